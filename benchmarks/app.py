"""Start-up, memory, smoothness and idle cost of the game, beside a bare QML window. Linux.

xvfb-run -s '-screen 0 1280x800x24' python -m benchmarks.app [start play memory holds late idle]

Set QT_QUICK_BACKEND=software for Qt's software renderer.
"""

import compileall
import json
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BARE = [sys.executable, "-m", "benchmarks.bare_window"]
STARTS = 9
TAPS = 5
SLICE_SECONDS = 0.002


def probe(name: str, folder: str, *options: str) -> list[str]:
    return [sys.executable, "-m", "benchmarks.app_probe", name, folder, *options]


def measure(name: str, *options: str) -> list:
    with tempfile.TemporaryDirectory() as folder:
        return json.loads(subprocess.check_output(probe(name, folder, *options)))


def first_frame(command: list[str], **where) -> tuple[float, float]:
    """Seconds from starting the process, and its resident megabytes by then."""
    began = time.perf_counter()
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **where
    ) as process:
        process.stdout.readline()
        seconds = time.perf_counter() - began
        pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return seconds, pages * 4096 / 2**20


def start() -> None:
    with tempfile.TemporaryDirectory() as folder:
        commands = BARE, probe("first_frame", folder)
        runs = [[first_frame(command)[0] for command in commands] for _ in range(STARTS + 1)]
    bare, game = map(statistics.median, zip(*runs[1:], strict=True))
    print(f"first frame: {game:.2f} s, bare window {bare:.2f} s, ratio {game / bare:.2f}")


def play() -> None:
    """Each tap is a new process's first, with an empty data folder."""
    for pause in ("2", "0"):
        runs = [(first_frame(BARE)[0], *measure("play", pause)) for _ in range(TAPS)]
        bare, game = map(statistics.median, zip(*runs, strict=True))
        print(
            f"Play to dealt cards, {pause} s after the first frame: {game:.2f} s, "
            f"bare window's first frame {bare:.2f} s, ratio {game / bare:.2f}"
        )


def memory() -> None:
    bare = first_frame(BARE)[1]
    after = ", ".join(f"{reading - bare:+.0f}" for reading in measure("memory"))
    print(f"memory: bare window {bare:.0f} MB; the game {after} MB after 10, 55 and 100 deals")


def holds() -> None:
    held = measure("holds")
    for clock, times in zip(("held", "CPU time"), zip(*held, strict=True), strict=True):
        cuts = statistics.quantiles(times, n=100, method="inclusive")
        print(
            f"UI thread {clock}, over {len(held)} changes of the table: median {cuts[49]:.1f} ms, "
            f"99th percentile {cuts[98]:.1f} ms, longest {max(times):.1f} ms"
        )


def late() -> None:
    """The game has one core, and is stopped for every other slice of time."""
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            ["taskset", "-c", str(max(os.sched_getaffinity(0))), *probe("late", folder)],
            stdout=subprocess.PIPE,
        ) as game,
    ):
        while game.poll() is None:
            for order in (signal.SIGSTOP, signal.SIGCONT):
                game.send_signal(order)
                time.sleep(SLICE_SECONDS)
        due, missed = json.load(game.stdout)
    print(f"on half a core: {missed} of {due} frames late, {missed / due:.1%}")


def idle() -> None:
    percent, frames = measure("idle")
    print(f"waiting for the player: {percent:.2f}% of a core, {frames} frames in 10 s")


if __name__ == "__main__":
    for source in ("big2_qt", "engine/big2", "benchmarks", "tests/support"):
        compileall.compile_dir(source, quiet=1)
    for benchmark in (start, play, memory, holds, late, idle):
        if benchmark.__name__ in (sys.argv[1:] or [benchmark.__name__]):
            benchmark()
