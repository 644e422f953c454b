import sys

from big2.server.main import main

if __name__ == "__main__":
    sys.exit(main())
