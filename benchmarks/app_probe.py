"""Runs inside the real app for `benchmarks.app`, and prints one measurement."""

import asyncio
import json
import sys
import time
from pathlib import Path

# The command's own imports belong to the start-up that is timed.
from big2_qt.main import why_no_window  # isort: skip
from big2_qt import launch
from big2_qt.app import App
from tests.support.autoplay import autoplay


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 2**20


async def play_deals(app: App, deals: int) -> None:
    table, finished = app.model.table_view, set()

    def enough() -> bool:
        if table.scores_view.state.deal_over and table.session and table.session.frame:
            finished.add((table.session.frame.view.match_id, table.session.frame.view.deal))
        return len(finished) >= deals

    await autoplay(app, enough)


async def first_frame(folder: Path) -> None:
    app, drawn = App(folder), asyncio.Event()
    app.window.frameSwapped.connect(drawn.set)
    await drawn.wait()
    print("first frame", flush=True)
    app.close()


async def memory(folder: Path) -> None:
    app = App(folder, pace=0.01, audible=True)
    app.model.settings_view.change(level="hard", volume=0)
    readings = []
    for deals in (10, 45, 45):
        await play_deals(app, deals + bool(readings))
        readings.append(megabytes())
    print(json.dumps(readings))
    app.close()


async def holds(folder: Path) -> None:
    """Times each asyncio callback that changed the screen, with the QML work that it set off."""
    app = App(folder)
    app.model.settings_view.change(level="hard", speed="fast")
    table, held, run = app.model.table_view, [], asyncio.Handle._run

    def timed(handle: asyncio.Handle) -> None:
        before, began = (table.log_view.state, table.hand_view.state), time.perf_counter()
        run(handle)
        took = time.perf_counter() - began
        if before[0] is not table.log_view.state or before[1] is not table.hand_view.state:
            held.append(took * 1000)

    app.model.solo_view.play()
    asyncio.Handle._run = timed
    await play_deals(app, 5)
    print(json.dumps(held))
    app.close()


async def idle(folder: Path) -> None:
    app, frames = App(folder), []
    app.model.settings_view.change(auto_pass=False)
    await autoplay(app, lambda: app.model.table_view.hand_view.state.my_turn)
    await asyncio.sleep(4)
    app.window.frameSwapped.connect(lambda: frames.append(1))
    began = time.process_time()
    await asyncio.sleep(10)
    print(json.dumps([(time.process_time() - began) * 10, len(frames)]))
    app.close()


if __name__ == "__main__":
    probes = {probe.__name__: probe for probe in (first_frame, memory, holds, idle)}
    sys.exit(why_no_window() or launch.run(lambda: probes[sys.argv[1]](Path(sys.argv[2]))))
