"""The released files under a later release, which these tests make by adding real steps."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import Column, MetaData, String

from big2.store import database, migrations
from big2.store.database import FILE_NAME
from big2.store.matches import MatchStore
from big2.store.merging import merge_data
from big2.store.problems import StorageFault
from big2.store.settings import SettingsFile
from tests.store.test_matches import FIXTURES, MATCH, reopened

BACKUP_NAME = "matches.version-1.sqlite3"
ADD_NOTE = ("ALTER TABLE deal ADD note VARCHAR", "UPDATE deal SET note = 'deal ' || number")


def with_released_file(folder):
    folder.mkdir(exist_ok=True)
    shutil.copyfile(FIXTURES / "matches-v1.sqlite3", folder / FILE_NAME)
    return folder


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return migrations.version_of(connection), list(connection.iterdump())


@pytest.fixture
def released(tmp_path):
    """What the released file holds, and its match."""
    folder = with_released_file(tmp_path / "released")
    return contents(folder / FILE_NAME), reopened(folder, "v1")[0]


@pytest.fixture
def folder(tmp_path):
    return with_released_file(tmp_path / "data")


@pytest.fixture
def later_release(monkeypatch, released):
    """Gives each deal a note, in another place than ALTER TABLE puts it, by the steps given."""

    def release(*steps):
        metadata = MetaData()
        tables = [table.to_metadata(metadata) for table in database.TABLES]
        metadata.tables["deal"].insert_column(Column("note", String), 2)
        monkeypatch.setattr(database, "TABLES", tables)
        monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, *steps])

    return release


def test_the_steps_turn_the_released_file_into_what_a_new_one_is(folder, tmp_path):
    def shape(each):
        MatchStore(each).close()
        return query(
            each / FILE_NAME,
            """SELECT m.name, c.name, c.type, c."notnull", c.pk FROM sqlite_master AS m
            LEFT JOIN pragma_table_info(m.name) AS c
            UNION SELECT m.name, c.name, c.seqno, 0, 0 FROM sqlite_master AS m
            JOIN pragma_index_info(m.name) AS c ORDER BY 1, 2""",
        )

    assert shape(folder) == shape(tmp_path / "new")


def test_a_new_column_is_added_once_after_a_backup(folder, released, later_release):
    later_release(ADD_NOTE[:1], ADD_NOTE[1:])
    for _ in range(2):
        assert reopened(folder, "v1") == (released[1], [])
        assert contents(folder / BACKUP_NAME) == released[0]
    assert query(folder / FILE_NAME, "SELECT note FROM deal") == [("deal 1",), ("deal 2",)]
    assert contents(folder / FILE_NAME)[0] == migrations.latest_version()
    with closing(MatchStore(folder)) as store:
        store.save(MATCH.record, complete=False)
    assert reopened(folder) == (MATCH, [])


@pytest.mark.parametrize(
    "steps",
    [
        [ADD_NOTE, ("DELETE FROM move", "UPDATE no_such_table SET x = 1")],
        [("DELETE FROM move",)],
        [(*ADD_NOTE, "DELETE FROM deal")],
    ],
    ids=["a statement fails", "the column is forgotten", "moves lose their deal"],
)
def test_a_migration_that_fails_midway_changes_nothing(folder, released, later_release, steps):
    later_release(*steps)
    with closing(MatchStore(folder)) as store:
        store.save(MATCH.record, complete=False)
        assert store.load("match").match == MATCH
        assert [problem.fault for problem in store.take_problems()] == [StorageFault.NOT_UPGRADED]
    assert contents(folder / FILE_NAME) == released[0]
    assert not list(folder.glob("*damaged*"))


def test_nothing_is_migrated_without_a_backup(folder, released, later_release):
    later_release(ADD_NOTE)
    (folder / BACKUP_NAME / "in the way").mkdir(parents=True)
    match, problems = reopened(folder, "v1")
    assert (match, len(problems)) == (released[1], 1)
    assert contents(folder / FILE_NAME) == released[0]


def test_a_migration_that_is_killed_is_done_again(folder, released, later_release):
    # The large update spills out of SQLite's cache, so half a migration is really on the disk.
    steps = [(*ADD_NOTE, "UPDATE deal SET note = zeroblob(5000000)", "DELETE FROM move")]
    script = (
        "import os, pathlib, sys; from big2.store import migrations;"
        f"migrations.STEPS += {steps};"
        "migrations.migrate(pathlib.Path(sys.argv[1]), lambda _: os.kill(os.getpid(), 9))"
    )
    assert subprocess.call([sys.executable, "-c", script, folder / FILE_NAME]) in (-9, 9)
    assert Path(f"{folder / FILE_NAME}-wal").stat().st_size > 5_000_000
    later_release(ADD_NOTE)
    assert reopened(folder, "v1") == (released[1], [])
    assert contents(folder / BACKUP_NAME) == released[0]


@pytest.mark.parametrize("older", ["the drive", "the stand-in"])
def test_folders_of_two_versions_are_merged(folder, released, later_release, tmp_path, older):
    later_release(ADD_NOTE)
    with closing(MatchStore(tmp_path / "new")) as store:
        store.save(MATCH.record, complete=False)
    source, target = (tmp_path / "new", folder)[:: 1 if older == "the drive" else -1]
    assert merge_data(source, target) == []
    assert (reopened(target), reopened(target, "v1")) == ((MATCH, []), (released[1], []))


def test_a_json_file_goes_through_the_steps_that_it_lacks_after_a_backup(tmp_path):
    class LaterSettingsFile(SettingsFile):
        migrations = (
            *SettingsFile.migrations,
            lambda data: data | {"window_width": data["window_width"] // 2},
            lambda data: data | {"window_width": data["window_width"] + 1},
        )

    original = Path(shutil.copyfile(FIXTURES / "settings-v1.json", tmp_path / "settings.json"))
    before, file = SettingsFile(tmp_path).load(), LaterSettingsFile(tmp_path)
    expected = replace(before, window_width=before.window_width // 2 + 1)
    assert (file.load(), file.problem) == (expected, None)
    file.save(expected)
    assert LaterSettingsFile(tmp_path).load() == expected
    assert json.loads(original.read_bytes())["version"] == len(file.migrations) + 1
    backup = tmp_path / "settings.version-1.json"
    assert backup.read_bytes() == (FIXTURES / "settings-v1.json").read_bytes()


def test_a_json_file_that_a_step_cannot_read_is_kept_as_damaged(tmp_path):
    class LaterSettingsFile(SettingsFile):
        migrations = (*SettingsFile.migrations, lambda data: {"window_width": data["window_width"]})

    (tmp_path / "settings.json").write_text('{"version": 1}')
    file = LaterSettingsFile(tmp_path)
    file.load()
    assert file.problem.fault is StorageFault.DAMAGED
    assert (tmp_path / file.problem.file_name).read_text() == '{"version": 1}'
