"""Adds what was saved while the data's drive was away to what is on that drive."""

import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

from big2.store import house_rules, settings
from big2.store.location import data_files
from big2.store.moving import remove_data
from big2.store.problems import StoreError

# Named here too, because importing `database` would make the first frame wait for SQLAlchemy.
_MATCHES = "matches.sqlite3"


class _NotNow(Exception):
    pass


def merge_data(source: Path, target: Path) -> bool:
    """False if it could not be finished. Then `source` is still whole, and can be merged again."""
    try:
        if (source / _MATCHES).exists():
            _merge_matches(source / _MATCHES, target / _MATCHES)
        _merge_house_rules(source, target)
        _merge_settings(source, target)
        merged = (_MATCHES, house_rules.FILE_NAME, settings.FILE_NAME)
        for name in data_files(source):
            if not name.name.startswith(merged):
                _put_in_place(source / name, target / name)
    except (OSError, sqlite3.Error, StoreError, _NotNow):
        return False
    remove_data(source)
    return True


def _merge_matches(source: Path, target: Path) -> None:
    """Where both hold a match, the one played later wins."""
    if not target.exists():
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)
        return
    with closing(sqlite3.connect(target, isolation_level=None)) as database:
        database.execute("ATTACH ? AS source", [str(source)])
        versions = (database.execute(f"PRAGMA {each}.user_version") for each in ("main", "source"))
        if len({version.fetchone() for version in versions}) > 1:
            raise _NotNow
        database.executescript(
            "PRAGMA synchronous=FULL; BEGIN IMMEDIATE;"
            "CREATE TEMP TABLE later AS SELECT id FROM source.match AS theirs WHERE NOT EXISTS"
            " (SELECT 1 FROM main.match WHERE id = theirs.id AND played_at >= theirs.played_at)"
        )
        tables = database.execute("SELECT name FROM source.sqlite_master WHERE type = 'table'")
        for (table,) in tables.fetchall():
            chosen = f"{'id' if table == 'match' else 'match_id'} IN later"
            database.execute(f'DELETE FROM main."{table}" WHERE {chosen}')
            rows = f'SELECT * FROM source."{table}" WHERE {chosen}'
            database.execute(f'INSERT INTO main."{table}" {rows}')
        database.execute("COMMIT")


def _merge_house_rules(source: Path, target: Path) -> None:
    """A set whose name is taken by other rules gets a numbered name."""
    added, file = house_rules.HouseRulesFile(source).load(), house_rules.HouseRulesFile(target)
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


def _merge_settings(source: Path, target: Path) -> None:
    """The stand-in may have started from the defaults, so only what differs from them counts."""
    changed, usual = settings.SettingsFile(source).load(), settings.Settings()
    values = {each.name: getattr(changed, each.name) for each in fields(usual)}
    chosen = {name: value for name, value in values.items() if value != getattr(usual, name)}
    if chosen:
        file = settings.SettingsFile(target)
        file.save(replace(file.load(), **chosen))


def _put_in_place(source: Path, target: Path) -> None:
    """For a file that cannot be merged. The one that was there is kept under another name."""
    target.parent.mkdir(source.parent.stat().st_mode, parents=True, exist_ok=True)
    if target.exists():
        target.rename(target.with_stem(f"{target.stem}.before-{time.time_ns()}"))
    shutil.copyfile(source, target)
