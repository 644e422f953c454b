"""Runs inside the real app for `benchmarks.app`, and prints one measurement."""

import asyncio
import json
import random
import sys
import time
from itertools import pairwise
from operator import is_not
from pathlib import Path

# The command's own imports belong to the start-up that is timed.
from big2_qt.main import loading, why_no_window  # isort: skip
from tests.support.autoplay import autoplay

FRAME_SECONDS = 1 / 60


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 2**20


def opened(folder: Path, **options):
    from big2_qt.app import App

    return App(folder, audible=True, rng=random.Random(1), **options)


async def next_frame(app) -> None:
    drawn = asyncio.Event()
    connection = app.window.frameSwapped.connect(drawn.set)
    await drawn.wait()
    app.window.disconnect(connection)


async def play_deals(app, deals: int) -> None:
    table, finished = app.model.table_view, set()

    def enough() -> bool:
        if table.scores_view.state.deal_over and table.session and table.session.frame:
            finished.add((table.session.frame.view.match_id, table.session.frame.view.deal))
        return len(finished) >= deals

    await autoplay(app, enough)


async def first_frame(folder: Path) -> None:
    app, drawn = opened(folder), asyncio.Event()
    app.window.frameSwapped.connect(lambda: drawn.is_set() or print("first frame", flush=True))
    app.window.frameSwapped.connect(drawn.set)
    await drawn.wait()
    app.close()


async def play(folder: Path, pause: str) -> None:
    """From a click on Play, `pause` seconds after the first frame, to a frame with the hand."""
    app = opened(folder)
    await next_frame(app)
    due = time.perf_counter() + float(pause)
    await asyncio.sleep(float(pause))
    from big2_qt import driver

    driver.click(app.window, driver.centre(driver.find(app.window, "play")))
    while not app.model.table_view.hand_view.state.count:
        await asyncio.sleep(0.002)
    await next_frame(app)
    print(json.dumps([time.perf_counter() - due]))
    app.close()


async def memory(folder: Path) -> None:
    """The deals are played without a pause, and each reading waits for a result to be drawn."""
    from big2.client import playback

    playback.RESULT_SECONDS = 0
    app = opened(folder, pace=0.002)
    app.model.settings_view.change(level="hard", volume=0)
    await asyncio.sleep(3)
    readings = []
    for deals in (10, 45, 45):
        await play_deals(app, deals + bool(readings))
        await asyncio.sleep(2)
        readings.append(megabytes())
    print(json.dumps(readings))
    app.close()


async def holds(folder: Path) -> None:
    """Times each asyncio callback that changed the table, with the QML work that it set off."""
    app = opened(folder, pace=0.25)
    app.model.settings_view.change(level="hard", speed="fast", volume=0)
    await asyncio.sleep(3)
    table, held, run = app.model.table_view, [], asyncio.Handle._run

    def shown() -> tuple[object, object]:
        return table.session and table.session.frame, table.hand_view.state

    def timed(handle: asyncio.Handle) -> None:
        before = shown()
        began = time.perf_counter(), time.thread_time()
        run(handle)
        took = time.perf_counter() - began[0], time.thread_time() - began[1]
        if any(map(is_not, before, shown())):
            held.append([1000 * each for each in took])

    app.model.solo_view.play()
    asyncio.Handle._run = timed
    await play_deals(app, 8)
    asyncio.Handle._run = run
    print(json.dumps(held))
    app.close()


async def late(folder: Path) -> None:
    """The frames due while cards are dealt or fly to the pile, and how many of them came late."""
    app, swaps, moving = opened(folder), [], []
    app.model.settings_view.change(level="hard", speed="fast", volume=0)
    await asyncio.sleep(6)
    table = app.model.table_view

    def moves(milliseconds: float) -> None:
        moving.append((time.perf_counter(), time.perf_counter() + milliseconds / 1000))

    # A flight is `Theme.flight` at this speed.
    table.cued.connect(lambda cue: moves(200) if cue == "play" else None)
    table.dealing.connect(moves)
    app.window.frameSwapped.connect(lambda: swaps.append(time.perf_counter()))
    await play_deals(app, 3)
    due = missed = 0
    for began, ended in moving:
        gaps = [b - a for a, b in pairwise(swaps) if began < a < ended and b < ended + 0.2]
        due += round((ended - began) / FRAME_SECONDS)
        missed += sum(max(0, round(gap / FRAME_SECONDS) - 1) for gap in gaps)
    print(json.dumps([due, missed]))
    app.close()


async def idle(folder: Path) -> None:
    app, frames = opened(folder), []
    app.model.settings_view.change(auto_pass=False, volume=0)
    await autoplay(app, lambda: app.model.table_view.hand_view.state.my_turn)
    await asyncio.sleep(4)
    app.window.frameSwapped.connect(lambda: frames.append(1))
    began = time.process_time()
    await asyncio.sleep(10)
    print(json.dumps([(time.process_time() - began) * 10, len(frames)]))
    app.close()


def main(name: str, folder: str, *options: str) -> object:
    probe = {each.__name__: each for each in (first_frame, play, memory, holds, late, idle)}[name]
    if reason := why_no_window():
        return reason
    with loading.hurried():
        from big2_qt import launch

        return launch.run(lambda: probe(Path(folder), *options))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
