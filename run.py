#!/usr/bin/env python3
"""Sets Big 2 up in .venv beside this file, if it is not yet, and runs it.

python3 run.py [big2 options]       play
python3 run.py test [pytest options]  run the tests, with no screen
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(extras: str) -> None:
    """Does nothing, and so needs no network, when the same things were installed before."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    first = "Setting up Big 2 in .venv. This downloads a few hundred MB, once."
    print("Updating .venv." if PYTHON.exists() else first, file=sys.stderr)
    if not has_pip() and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Python's venv module failed. On Debian or Ubuntu: sudo apt install python3-venv")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "constraints.txt", "-e", f".{extras}"], cwd=ROOT):
        sys.exit("The download or install failed, as pip says above. Run this again to retry.")
    for done in (stamp, VENV / "installed"):
        done.write_text(wanted)


def has_pip() -> bool:
    probe = [str(PYTHON), "-m", "pip", "--version"]
    return PYTHON.exists() and subprocess.run(probe, capture_output=True).returncode == 0


def become(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Big 2 needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if arguments[:1] != ["test"]:
        install("")
        become("-m", "big2_qt", *arguments)
    install("[test]")
    os.chdir(ROOT)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    check = "import sys, big2_qt.services.system_check as c; sys.exit(c.why_no_window())"
    if subprocess.call([str(PYTHON), "-c", check]):
        sys.exit(1)
    # Or, where Python is set to keep no bytecode, every process would compile the game again.
    subprocess.call([str(PYTHON), "-m", "compileall", "-qq", "-j", "0", "engine", "big2_qt"])
    # Four even on two cores, since the window's tests spend much of their time waiting.
    become("-m", "pytest", "-n", "4", "--dist=worksteal", *arguments[1:])


if __name__ == "__main__":
    main(sys.argv[1:])
