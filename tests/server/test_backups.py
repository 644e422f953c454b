"""Each test runs on SQLite, and again on PostgreSQL when .ci/services runs it."""

import contextlib
import sqlite3
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import MetaData, select

from big2.server.db import opening
from tests.server.operating import Refusal, command, listed, operate
from tests.server.people import PAIR, SignIn, catch_up, eventually, play, sign_up, started
from tests.server.running import DATABASE_URL, RunningServer, new_database

FIXTURES = sorted(Path(__file__).with_name("fixtures").glob("server-v*.sql"))


def rows_in(place):
    """Of every table, less what names a node."""
    with opening.visit(place, writing=False, any_revision=True) as db:
        (schema := MetaData()).reflect(db)
        return {
            name: sorted(({**row, "owner": None} for row in rows.mappings()), key=repr)
            for name, table in schema.tables.items()
            if name not in ("node", "alembic_version") and (rows := db.execute(select(table)))
        }


def assert_kept(before, after):
    """An upgrade may add tables and columns."""
    for name, rows in before.items():
        columns = rows[0].keys() if rows else ()
        kept = [{column: row[column] for column in columns} for row in after[name]]
        assert sorted(kept, key=repr) == rows, name


@pytest.fixture
def elsewhere(tmp_path):
    """The options that name a second, empty store, and the place itself."""
    with new_database(DATABASE_URL) if DATABASE_URL else contextlib.nullcontext() as url:
        folder = tmp_path / "elsewhere"
        yield (["--database-url", url], url) if url else (["--data-dir", folder], folder)


def test_a_backup_taken_in_mid_match_restores_accounts_ratings_and_the_match(
    social, person, tmp_path, elsewhere
):
    people = [person(social, token=SignIn(social).token()), person(social, "阿寶")]
    started(*people)
    play(people)
    for each in people:
        each.send("leave")
        each.expect("left")
    people = [person(social, each.name, each.token) for each in people]
    started(*people)
    play(people, moves=3)
    operate(social, "notice", "Hello")
    assert "accounts: 2, matches: 2, tables: 1" in operate(social, "backup", tmp_path)
    views, ratings = [each.view.cards for each in people], people[0].ask("leaders")
    before = rows_in(social.node.config.database_url or social.node.config.data_dir)
    play(people)

    (file,), (options, place) = tmp_path.glob("big2-*"), elsewhere
    assert file.stat().st_mode & 0o077 == 0 or sys.platform == "win32"
    command("restore", file, *options)
    assert rows_in(place) == before
    restored = RunningServer(place) if isinstance(place, Path) else RunningServer(None, place)
    try:
        people = [person(restored, each.name, each.token, returning=True) for each in people]
        for each in people:
            each.expect("update")
        assert [each.view.cards for each in people] == views
        assert people[0].ask("leaders") == ratings
        play(people)
    finally:
        restored.stop()


def test_backups_taken_while_people_play_are_whole_and_hold_nobody_up(server, person, tmp_path):
    people = [person(server, "Ann"), person(server, "Bo")]
    started(*people)
    playing, taken = threading.Thread(target=play, args=[people]), 0
    playing.start()
    while playing.is_alive() or not taken:
        operate(server, "backup", file := tmp_path / f"{taken}.sqlite3")
        taken += 1
        with contextlib.closing(sqlite3.connect(file)) as db:
            ((moves, last),) = db.execute("SELECT count(*), coalesce(max(number), 0) FROM move")
            ((finished,),) = db.execute("SELECT count(finished_at) FROM match")
            ((rated,),) = db.execute("SELECT sum(matches) FROM account")
            assert (moves, rated) == (last, 2 * finished)
    catch_up(people)
    assert people[0].view.phase == "match-over"


def test_no_backup_is_written_of_nothing_or_over_another(server, tmp_path):
    (out := tmp_path / "out").mkdir()
    with pytest.raises(Refusal, match=r"no server\.sqlite3"):
        command("backup", out, "--data-dir", out)
    with pytest.raises(Refusal, match="no accounts"):
        operate(server, "backup", out)
    sign_up(server)
    with pytest.raises(Refusal, match="cannot write in"):
        operate(server, "backup", out / "missing/file")
    assert list(out.iterdir()) == []
    (out / "old").write_text("precious")
    with pytest.raises(Refusal, match="exists already"):
        operate(server, "backup", out / "old")
    assert [file.read_text() for file in out.iterdir()] == ["precious"]


def test_a_restore_loses_nothing_whatever_it_is_given(server, tmp_path):
    def names():
        return sorted(row["name"] for row in listed(server, "people"))

    sign_up(server, "Ann")
    operate(server, "backup", good := tmp_path / "good #1?")
    sign_up(server, "Bo")
    with pytest.raises(Refusal, match="stop"):
        operate(server, "restore", good, "--replace")
    server.stop()
    with pytest.raises(Refusal, match="add --replace"):
        operate(server, "restore", good)
    whole, bad = good.read_bytes(), tmp_path / "bad"
    for content in (b"", b"nonsense" * 99, whole[:-8192], whole[:-8192] + b"\7" * 8192, None):
        bad.unlink() if content is None else bad.write_bytes(content)
        with pytest.raises(Refusal, match="cannot restore"):
            operate(server, "restore", bad, "--replace")
    bad.write_bytes(whole)
    with contextlib.closing(sqlite3.connect(bad)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = 'later'")
    with pytest.raises(Refusal, match="newer"):
        operate(server, "restore", bad, "--replace")
    assert names() == ["Ann", "Bo"]

    kept = Path(operate(server, "restore", good, "--replace").rpartition(" is in ")[2][:-1])
    assert (names(), good.read_bytes()) == (["Ann"], whole)
    with contextlib.closing(
        sqlite3.connect(kept / "server.sqlite3" if kept.is_dir() else kept)
    ) as db:
        assert db.execute("SELECT count(*) FROM account").fetchall() == [(2,)]


def test_a_restore_keeps_later_bans_and_deletions_or_says_that_it_cannot(
    start, person, tmp_path, elsewhere
):
    server = start()
    ann, bo, cy = (person(server, name) for name in ("Ann", "Bo", "Cy"))
    started(ann, bo, cy, rules=replace(PAIR, players=3))
    operate(server, "backup", file := tmp_path / "backup")
    operate(server, "ban", "Bo", "--reason", "Stalling")
    cy.send("delete-account")
    cy.expect("denied")
    server.stop()

    assert "Repeat any ban" in command("restore", file, *elsewhere[0])
    assert "(bans: 1, deleted accounts: 1)" in operate(server, "restore", file, "--replace")
    server = start()
    assert server.rows("SELECT count(*) FROM deletion") == [(1,)], "for the next restore"
    assert sorted(server.rows("SELECT name, ban_reason FROM account")) == [
        ("Ann", None),
        ("Bo", "Stalling"),
    ]
    assert person(server, "Cy", cy.token).welcome["type"] == "denied"
    eventually(lambda: server.rows("SELECT name FROM account WHERE room_id IS NULL") == [("Bo",)])
    ann = person(server, "Ann", ann.token, returning=True)
    assert ann.expect("update")


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_every_stored_format_is_backed_up_as_it_is_and_upgraded_whole(fixture, tmp_path, elsewhere):
    with contextlib.closing(sqlite3.connect(tmp_path / opening.FILE_NAME)) as db:
        db.executescript(fixture.read_text(encoding="utf-8"))
    before, (options, place) = rows_in(tmp_path), elsewhere
    command("backup", tmp_path / "copy", "--data-dir", tmp_path)
    assert rows_in(tmp_path) == before
    command("restore", tmp_path / "copy", *options)
    opening.open_sqlite(tmp_path).dispose()
    for upgraded in (tmp_path, place):
        assert_kept(before, rows_in(upgraded))


def test_a_damaged_database_is_not_backed_up_and_is_set_aside_by_a_restore(tmp_path):
    with contextlib.closing(sqlite3.connect(file := tmp_path / opening.FILE_NAME)) as db:
        db.executescript(FIXTURES[0].read_text(encoding="utf-8"))
    command("backup", good := tmp_path / "good", "--data-dir", tmp_path)
    file.write_bytes(damaged := file.read_bytes()[:-4096] + b"\7" * 4096)
    with pytest.raises(Refusal, match=r"damaged|malformed"):
        command("backup", tmp_path / "bad", "--data-dir", tmp_path)
    with pytest.raises(Refusal, match="add --replace"):
        command("restore", good, "--data-dir", tmp_path)
    command("restore", good, "--data-dir", tmp_path, "--replace")
    assert len(rows_in(tmp_path)["account"]) == 2 and not (tmp_path / "bad").exists()
    assert [kept.read_bytes() for kept in tmp_path.glob("replaced-*/*.sqlite3")] == [damaged]
    command("restore", good, "--data-dir", tmp_path, "--replace")  # Within the same second.
    assert len(list(tmp_path.glob("replaced-*/*.sqlite3"))) == 2
