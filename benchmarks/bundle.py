"""The built game's first frame, beside that of a run from source. Linux.

xvfb-run -s '-screen 0 1280x800x24' python -m benchmarks.bundle build/linux/frozen/big2/big2
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

STARTS = 9
# The same probe works from outside on both: Qt says when it has drawn a frame.
ENVIRONMENT = os.environ | {"QT_LOGGING_RULES": "qt.scenegraph.time.renderloop=true"}
ENVIRONMENT.pop("PYTHONDONTWRITEBYTECODE", None)


def first_frame(command: list[str]) -> float:
    began = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=ENVIRONMENT) as process:
        next(line for line in process.stderr if b"frame rendered" in line.lower())
        seconds = time.perf_counter() - began
        process.kill()
    return seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        commands = [sys.executable, "-m", "big2_qt"], [sys.argv[1]]
        runs = [
            [first_frame([*command, "--data-dir", folder]) for command in commands]
            for _ in range(STARTS + 1)
        ]
    source, built = map(statistics.median, zip(*runs[1:], strict=True))
    print(f"first frame: built {built:.2f} s, source {source:.2f} s, ratio {built / source:.2f}")
