"""Where every installed build starts. Android insists on this file's name."""

import os
import sys
from pathlib import Path

HERE = Path(__file__).absolute().parent


def start() -> int:
    # A Windows program that has no console has no streams either.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    if sys.platform == "linux" and hasattr(sys, "frozen"):
        # The browser that sign-in starts must not load the game's libraries.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if before := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = before
    # The style of Qt's own file dialog. The desktop builds carry no other.
    os.environ["QT_QUICK_CONTROLS_STYLE"] = "Fusion"

    if sys.argv[1:] == ["--check-parts"]:
        from parts import check_parts

        return 0 if check_parts(HERE) else 1

    from big2_qt.main import main

    return main()


if __name__ == "__main__":
    sys.exit(start())
