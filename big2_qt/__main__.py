"""Runs the game as `python -m big2_qt`."""

from big2_qt.main import main

raise SystemExit(main())
