"""How long History and the profile take to open with 100,000 deals saved.

QT_QPA_PLATFORM=offscreen python -m benchmarks.long_history [--deals N] [--match-length N]
"""

import argparse
import asyncio
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from benchmarks.coach_window import press, until
from big2.store.database import FILE_NAME
from big2.store.matches import MatchStore
from big2_qt import driver, launch
from big2_qt.app import App
from big2_qt.viewmodels.coach.history import HistoryViewModel
from big2_qt.viewmodels.profile_page import Standing
from tests.support.deals import HONG_KONG, TAIWAN
from tests.support.played import like_medium, played_match, study_all

REAL_DEALS = 40
OPENINGS = 5
STUDIED_AGAIN = 100
TICK = 0.01


def save_history(folder: Path, deals: int, match_length: int) -> None:
    """A few real matches, studied, and later copies of all their rows, moves included."""
    with closing(MatchStore(folder)) as store:
        for seed in range(REAL_DEALS // match_length):
            rules = replace((HONG_KONG, TAIWAN)[seed % 2], match_deals=match_length)
            options = {"rules": rules, "level": ("easy", "medium", "hard")[seed % 3]}
            match = played_match(
                seed, match_length, person=like_medium, match_id=f"{seed:025}", **options
            )
            store.save(match.record, complete=True)
        study_all(store)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF")
        for table in ("match", "seat", "deal", "fact", "move"):
            names = [row[1] for row in database.execute(f'PRAGMA table_info("{table}")')]
            database.execute(f'CREATE TEMP TABLE real AS SELECT * FROM "{table}"')
            copy = f'INSERT INTO "{table}" SELECT {", ".join(map(copied, names))} FROM real'
            database.executemany(copy, ([number] for number in range(1, deals // REAL_DEALS)))
            database.execute("DROP TABLE real")


def copied(column: str) -> str:
    if column in ("id", "match_id"):
        return f"printf('%07d', ?1) || {column}"
    return f"{column} + 10000 * ?1" if column.endswith("_at") else column


async def opening(app: App, name: str, button: str, view_model: object) -> tuple[float, float]:
    """Milliseconds from the tap to a frame with the content: by the clock, and of CPU."""
    await until(lambda: driver.find(app.window, button))
    await asyncio.sleep(1.5)
    drawn = asyncio.Event()
    if isinstance(view_model, HistoryViewModel):
        view_model.state = None
    began = time.perf_counter(), time.process_time()
    driver.find(app.window, button).click()
    await until(lambda: view_model.state and driver.find(app.window, f"{name}Screen"))
    app.window.frameSwapped.connect(drawn.set)
    app.window.update()
    await drawn.wait()
    return 1000 * (time.perf_counter() - began[0]), 1000 * (time.process_time() - began[1])


async def studying(app: App, folder: Path) -> None:
    """How late the UI thread's timers are while the latest deals are studied again."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        latest = f"SELECT rowid FROM deal ORDER BY rowid DESC LIMIT {STUDIED_AGAIN}"
        database.execute(f"UPDATE deal SET studied = 0 WHERE rowid IN ({latest})")
    profile, late, began = app.model.lazy_profile.value, [], time.perf_counter()
    profile.refresh()
    await until(lambda: profile._standing.unstudied)
    while profile._standing.unstudied:
        due = time.perf_counter() + TICK
        await asyncio.sleep(TICK)
        late.append(1000 * (time.perf_counter() - due))
    print(
        f"Studying: {STUDIED_AGAIN / (time.perf_counter() - began):.0f} deals a second, with the UI"
        f" {statistics.quantiles(late, n=100)[98]:.0f} ms late at the 99th percentile"
    )


async def measure(folder: Path) -> None:
    began = time.perf_counter()
    app = App(folder)
    profile = await app.model.lazy_profile.get()
    await until(lambda: profile.state)
    print(f"Home shows the rating {time.perf_counter() - began:.1f} s after the start")
    began = time.perf_counter()
    await app.model.storage.with_matches(Standing.read)
    print(
        f"Home reads the profile in the background: {1000 * (time.perf_counter() - began):.0f} ms"
    )
    history = (await app.model.lazy_coach.get()).history_view
    for name, button, view_model in ("Profile", "you", profile), ("History", "history", history):
        times = []
        for _ in range(1 + OPENINGS):
            times.append(await opening(app, name.lower(), button, view_model))
            await press(app, "back")
        later = [statistics.median(column) for column in zip(*times[1:], strict=True)]
        for which, (clock, cpu) in ("first", times[0]), ("later", later):
            print(f"{name}, {which}: {clock:.0f} ms ({cpu:.0f} ms of CPU)")
        await press(app, "you" if view_model is profile else "back")
    await studying(app, folder)
    app.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=100_000)
    parser.add_argument("--match-length", type=int, choices=(1, 10), default=10)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        save_history(Path(scratch), arguments.deals, arguments.match_length)
        print(f"{arguments.deals:,} deals take {Path(scratch, FILE_NAME).stat().st_size >> 20} MB")
        launch.run(lambda: measure(Path(scratch)))
