"""The part of `benchmarks.coach` that runs the real app."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from big2.store.matches import MatchStore
from big2_qt import driver, launch
from big2_qt.app import App
from tests.support.played import played_match, study_all

DEALS = 10


def save_match(folder: Path) -> None:
    with closing(MatchStore(folder)) as store:
        store.save(played_match(0, DEALS, match_id="0").record, complete=True)
        study_all(store)


async def until(condition: Callable[[], object]) -> None:
    while not condition():
        await asyncio.sleep(0.005)


async def press(app: App, name: str) -> None:
    await until(lambda: driver.find(app.window, name))
    await asyncio.sleep(0.6)
    driver.find(app.window, name).click()


async def holds(folder: Path) -> None:
    """CPU time of the UI thread in each callback and each step, with the QML work it set off."""
    save_match(folder)
    app, held, run = App(folder), [], asyncio.Handle._run
    review = (await app.model.lazy_coach.get()).review_view
    for name in ("coach", "history", "match:0", "deal:1", "replay"):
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
    for deal in range(1, DEALS + 1):
        review.open("0", deal)
        await until(lambda: review.pages)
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
        launch.run(lambda: holds(Path(scratch)))
