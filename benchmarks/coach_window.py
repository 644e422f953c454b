"""The parts of `benchmarks.coach` that run the real app."""

import asyncio
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from benchmarks.app import first_frame, probe
from big2.store.database import FILE_NAME
from big2.store.matches import MatchStore
from big2_qt import driver, launch
from big2_qt.app import App
from tests.support.played import played_match, study_all

MATCHES, DEALS_IN_EACH = 1000, 10


def save_matches(folder: Path, matches: int) -> None:
    """One real match, and copies of its rows under other ids."""
    record = played_match(0, DEALS_IN_EACH, match_id="0").record
    with closing(MatchStore(folder)) as store:
        store.save(record, complete=True)
        study_all(store)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        for table in ("match", "seat", "deal", "move"):
            rows = database.execute(f'SELECT * FROM "{table}"').fetchall()
            copies = ((str(copy), *row[1:]) for copy in range(1, matches) for row in rows)
            marks = ", ".join("?" * len(rows[0]))
            database.executemany(f'INSERT INTO "{table}" VALUES ({marks})', copies)


async def until(condition: Callable[[], object]) -> None:
    while not condition():
        await asyncio.sleep(0.005)


async def press(app: App, name: str) -> None:
    await until(lambda: driver.find(app.window, name))
    await asyncio.sleep(0.6)
    driver.find(app.window, name).click()


async def open_history(app: App) -> tuple[float, float]:
    """Milliseconds from the tap to a frame with the matches in it: by the clock, and of CPU."""
    await asyncio.sleep(0.6)
    history, drawn = (await app.model.lazy_coach.get()).history_view, asyncio.Event()
    history.state = None
    began = time.perf_counter(), time.process_time()
    driver.find(app.window, "history").click()
    await until(lambda: history.state)
    app.window.frameSwapped.connect(drawn.set)
    await drawn.wait()
    return 1000 * (time.perf_counter() - began[0]), 1000 * (time.process_time() - began[1])


async def history(folder: Path) -> None:
    save_matches(folder, MATCHES)
    with tempfile.TemporaryDirectory() as empty:
        commands = [probe("first_frame", each) for each in (empty, str(folder))]
        runs = [[first_frame(command)[0] for command in commands] for _ in range(5)]
    without, with_deals = map(min, zip(*runs, strict=True))
    print(f"first frame: {with_deals:.2f} s with 10,000 deals, {without:.2f} s with none")
    app, times = App(folder), []
    await press(app, "coach")
    await until(lambda: app.model.coach and app.model.coach.state)
    await asyncio.sleep(2)
    for _ in range(6):
        times.append(await open_history(app))
        await press(app, "back")
    later = [statistics.median(column) for column in zip(*times[1:], strict=True)]
    for name, (clock, cpu) in ("first", times[0]), ("later", later):
        print(f"History, {name}: {clock:.0f} ms ({cpu:.0f} ms of CPU)")
    app.close()


async def holds(folder: Path) -> None:
    """CPU time of the UI thread in each callback and each step, with the QML work it set off."""
    save_matches(folder, 1)
    app, held, run = App(folder), [], asyncio.Handle._run
    review = (await app.model.lazy_coach.get()).review_view
    for name in ("coach", "history", "match:0", "deal:1"):
        await press(app, name)
    await asyncio.sleep(1)

    def timed(handle: asyncio.Handle) -> None:
        seen, began = len(signals), time.thread_time()
        run(handle)
        if len(signals) > seen:
            held.append(1000 * (time.thread_time() - began))

    signals = []
    for signal in (review.changed, review.moved):
        signal.connect(lambda: signals.append(1))
    asyncio.Handle._run = timed
    for deal in range(1, DEALS_IN_EACH + 1):
        review.open("0", deal)
        await asyncio.sleep(0.7)
        review.setAllUp(deal % 2 == 0)
        for move in range(review.pages.moves):
            await asyncio.sleep(0.03)
            review.goTo(move)
    cuts = statistics.quantiles(held, n=100, method="inclusive")
    print(
        f"UI thread held, over {len(held)} changes of the review: median {cuts[49]:.1f} ms, "
        f"99th percentile {cuts[98]:.1f} ms, longest {max(held):.1f} ms"
    )
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        launch.run(lambda: {"history": history, "holds": holds}[sys.argv[1]](Path(scratch)))
