"""Adds what was saved while the data's drive was away to what is on that drive."""

import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

from big2.store import career, house_rules, nearby, settings
from big2.store.json_file import JsonFile
from big2.store.location import data_files
from big2.store.migrations import version_of
from big2.store.moving import remove_data
from big2.store.problems import StorageFault, StorageProblem, StoreError

# Named here too, because importing `database` would make the first frame wait for SQLAlchemy.
_MATCHES = "matches.sqlite3"
_MERGE_ENTRIES = """
    INSERT OR REPLACE INTO main.entry (kind, "key", at, data)
    SELECT kind, "key", at, data FROM source.entry AS theirs WHERE NOT EXISTS (
        SELECT 1 FROM main.entry
        WHERE kind = theirs.kind AND "key" = theirs."key" AND at >= theirs.at)"""


class _NotNow(Exception):
    pass


def merge_data(source: Path, target: Path) -> list[StorageProblem]:
    """If it cannot be finished, `source` is still whole, and can be merged again."""
    rules = house_rules.HouseRulesFile(source), house_rules.HouseRulesFile(target)
    choices = settings.SettingsFile(source), settings.SettingsFile(target)
    tables = nearby.NearbyFile(source), nearby.NearbyFile(target)
    progress = career.CareerFile(source), career.CareerFile(target)
    files: tuple[JsonFile, ...] = (*rules, *choices, *tables, *progress)
    unfinished = []
    try:
        if (source / _MATCHES).exists():
            _merge_matches(source / _MATCHES, target / _MATCHES)
        _merge_house_rules(*rules)
        _merge_settings(*choices)
        _merge_nearby(*tables)
        _merge_career(*progress)
        if any(file.problem and file.problem.fault is StorageFault.NEWER for file in files):
            raise _NotNow
        merged = (_MATCHES, *(file.path.name for file in files))
        for name in data_files(source):
            if not name.name.startswith(merged):
                _put_in_place(source / name, target / name)
    except (OSError, sqlite3.Error, StoreError, _NotNow):
        unfinished = [StorageProblem(StorageFault.NOT_MERGED, str(source))]
    else:
        remove_data(source)
    found = (file.problem for file in files if file.problem)
    return [problem for problem in found if problem.fault is StorageFault.DAMAGED] + unfinished


def _merge_matches(source: Path, target: Path) -> None:
    """Where both hold a match or an entry, the later one wins."""
    if not target.exists():
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)
        return
    if _version(source) != _version(target):
        from big2.store.database import bring_up_to_date

        if not (bring_up_to_date(target) and bring_up_to_date(source)):
            raise _NotNow
    with closing(sqlite3.connect(target, isolation_level=None)) as database:
        database.execute("ATTACH ? AS source", [str(source)])
        database.executescript(
            "PRAGMA synchronous=FULL; BEGIN IMMEDIATE;"
            "CREATE TEMP TABLE later AS SELECT id FROM source.match AS theirs WHERE NOT EXISTS"
            " (SELECT 1 FROM main.match WHERE id = theirs.id AND played_at >= theirs.played_at)"
        )
        tables = database.execute("SELECT name FROM source.sqlite_master WHERE type = 'table'")
        for (table,) in tables.fetchall():
            if table == "entry":
                database.execute(_MERGE_ENTRIES)
                continue
            chosen = f"{'id' if table == 'match' else 'match_id'} IN later"
            database.execute(f'DELETE FROM main."{table}" WHERE {chosen}')
            # By name, because a migrated table has its columns in another order than a new one.
            names = database.execute("SELECT name FROM pragma_table_info(?, 'source')", [table])
            columns = ", ".join(f'"{name}"' for (name,) in names)
            rows = f'SELECT {columns} FROM source."{table}" WHERE {chosen}'
            database.execute(f'INSERT INTO main."{table}" ({columns}) {rows}')
        database.execute("COMMIT")


def _version(path: Path) -> int:
    with closing(sqlite3.connect(path)) as connection:
        return version_of(connection)


def _merge_house_rules(
    source: house_rules.HouseRulesFile, file: house_rules.HouseRulesFile
) -> None:
    """A set whose name is taken by other rules gets a numbered name."""
    added = source.load()
    house = before = file.load()
    # There is room for one draft only, so the older one is saved.
    displaced = [house.draft] if house.draft and added.draft not in (None, house.draft) else []
    for entry in (*added.saved, *displaced):
        if not any(e.rules == entry.rules and e.name.startswith(entry.name) for e in house.saved):
            named = replace(entry, name=house.free_name(entry.name or entry.preset))
            house = replace(house, saved=(*house.saved, named))
    house = replace(house, draft=added.draft or house.draft)
    # A damaged file has been set aside, so what was sound in it must be written again.
    if house != before or file.problem is not None:
        file.save(house)
        if file.load() != house:
            raise _NotNow


def _merge_settings(source: settings.SettingsFile, file: settings.SettingsFile) -> None:
    """The stand-in may have started from the defaults, so only what differs from them counts."""
    changed, usual = source.load(), settings.Settings()
    values = {each.name: getattr(changed, each.name) for each in fields(usual)}
    chosen = {name: value for name, value in values.items() if value != getattr(usual, name)}
    if chosen:
        file.save(replace(file.load(), **chosen))


def _merge_nearby(source: nearby.NearbyFile, file: nearby.NearbyFile) -> None:
    """Every hosted table is kept. A visit goes with the secret that owns its seat."""
    if source.path.exists():
        added, kept = source.load(), file.load()
        known = {hosted.room.id for hosted in added.hosted}
        hosted = (*added.hosted, *(each for each in kept.hosted if each.room.id not in known))
        owner = added if added.visit else kept
        file.save(replace(added, hosted=hosted, secret=owner.secret, visit=owner.visit))


def _merge_career(source: career.CareerFile, file: career.CareerFile) -> None:
    if source.path.exists():
        file.save(file.load().merged(source.load()))


def _put_in_place(source: Path, target: Path) -> None:
    """For a backup or a damaged copy. One of the same name that was there is kept under another."""
    target.parent.mkdir(source.parent.stat().st_mode, parents=True, exist_ok=True)
    if target.exists():
        target.rename(target.with_stem(f"{target.stem}.before-{time.time_ns()}"))
    shutil.copyfile(source, target)
