import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event, exc, text

from big2.protocol.answers import Profile
from big2.server.config import SetupError
from big2.server.db import leases, opening, queue, rooms, sweeping
from big2.server.db.committer import Committer
from big2.server.db.database import Unavailable
from big2.server.db.queue import Ticket, parties
from big2.server.db.schema import METADATA
from tests.server.people import catch_up, eventually, play, started
from tests.server.running import RunningServer

FIXTURE = Path(__file__).with_name("fixtures") / "server-v1.sql"


def full_disk(*_):
    raise exc.OperationalError("", {}, OSError("database or disk is full"))


def test_the_migrations_give_the_declared_schema(server):
    assert server.query(lambda db: compare_metadata(MigrationContext.configure(db), METADATA)) == []


def test_the_first_stored_format_still_plays(tmp_path, person):
    with closing(sqlite3.connect(tmp_path / opening.FILE_NAME)) as db:
        db.executescript(FIXTURE.read_text(encoding="utf-8"))
    server = RunningServer(tmp_path, timing={"session": 1e12})
    try:
        people = [person(server, name, name * 32, returning=True) for name in "AB"]
        for each in people:
            each.expect("update")
        assert people[0].view.turn.moves == 3
        play(people)
        assert people[0].ask("account")["profile"]["matches"] == 1
    finally:
        server.stop()


def test_a_busy_newer_or_damaged_file_is_refused_and_left_alone(tmp_path):
    path, engine = tmp_path / opening.FILE_NAME, opening.open_sqlite(tmp_path)
    with pytest.raises(SetupError, match="another big2-server"):
        opening.open_sqlite(tmp_path)
    with engine.begin() as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    engine.dispose()
    for content, complaint in ((path.read_bytes(), "newer"), (b"nonsense" * 99, "not a database")):
        path.write_bytes(content)
        with pytest.raises(SetupError, match=complaint):
            opening.open_sqlite(tmp_path)
        assert path.read_bytes() == content


def test_nobody_hears_of_a_move_until_it_is_stored(server, person, monkeypatch):
    people = [person(server, "Ann"), person(server, "Bo")]
    started(*people)
    mover = people[people[0].view.to_move]
    with monkeypatch.context() as patch:
        patch.setattr(Committer, "_write", full_disk)
        mover.send("move", deal=1, moves=0, cards=str(next(iter(mover.view.cards.hand))))
        eventually(lambda: not server.node.healthy)
        with pytest.raises(TimeoutError):
            mover.socket.recv(0)
    mover.expect("update")
    assert server.rows("SELECT number FROM move") == [(1,)]


def test_nothing_that_waited_for_a_commit_follows_a_player_who_has_left(
    server, person, monkeypatch
):
    ann, bo = person(server, "Ann"), person(server, "Bo")
    table = ann.open()
    bo.join(table)
    with monkeypatch.context() as patch:
        patch.setattr(Committer, "_write", full_disk)
        ann.send("swap", seats=[0, 1])
        eventually(lambda: server.node.table_owner.tables[table]._runner.host.room.host == 1)
        bo.send("leave")
        bo.expect("left")
    ann.until(lambda: ann.lobby["seat"] == 1)
    bo.send("account")
    assert bo.receive()["type"] == "account"


def test_a_commit_whose_answer_is_lost_is_harmless_to_repeat(server, person, monkeypatch):
    run, lost = server.node.database.run_urgently, set()

    async def forgetful(query):
        answer = await run(query)
        batch = query.args[0] if getattr(query, "args", ()) else None
        if batch and batch[0].journal and (marker := batch[0].afterwards[0]) not in lost:
            lost.add(marker)
            raise Unavailable
        return answer

    monkeypatch.setattr(server.node.database, "run_urgently", forgetful)
    monkeypatch.setattr("big2.server.db.committer._RETRY_SECONDS", 0)
    people = [person(server, "Ann"), person(server, "Bo")]
    started(*people)
    play(people)
    assert len(lost) > people[0].view.turn.moves
    assert server.rows("SELECT count(*) FROM move") == [(people[0].view.turn.moves,)]
    assert server.rows("SELECT matches FROM account") == [(1,), (1,)]


def test_a_table_that_is_dropped_twice_leaves_its_successor_alone(server, person):
    async def drop(room):
        room.drop()

    people = [person(server, "Ann"), person(server, "Bo")]
    table, tables = started(*people), server.node.table_owner.tables
    first = tables[table]
    server._await(drop(first))
    for each in people:
        each.expect("resync")
        each.expect("update")
    second = tables[table]
    server._await(drop(first))
    assert tables[table] is second is not first


def test_a_node_that_lost_its_lease_writes_nothing_and_its_players_carry_on(server, person):
    people = [person(server, "Ann"), person(server, "Bo")]
    table, lease = started(*people), server.node.table_owner.lease
    play(people, moves=2)
    server.query(leases.release, lease)
    with pytest.raises(leases.LeaseLost):
        server.query(rooms.take, table, lease)
    for each in people:
        each.expect("resync")
        each.expect("update")
    catch_up(people)
    play(people)
    assert server.rows("SELECT owner FROM room") == [(server.node.table_owner.lease,)] != [(lease,)]


def test_a_search_follows_its_player_to_another_node(server, person):
    ticket = Ticket(Profile(**person(server).welcome["profile"]), "classic", 0)
    for node in ("old", "new"):
        server.query(leases.acquire, node, 600)
        server.query(queue.post, node, [ticket])
    server.query(queue.post, "old", [])
    assert server.rows("SELECT node_id FROM ticket") == [("new",)]


def test_the_sweep_keeps_a_match_whole_until_thirty_days_after_its_end(server, person):
    def moves_after_a_sweep():
        server.query(sweeping.sweep, server.node.config.timing)
        return len(server.rows("SELECT number FROM move"))

    people = [person(server, "Ann"), person(server, "Bo")]
    started(*people)
    play(people, moves=2)
    server.execute("UPDATE deal SET drawn_at = 0")
    assert moves_after_a_sweep() == 2
    play(people)
    assert moves_after_a_sweep() == people[0].view.turn.moves
    server.execute("UPDATE match SET finished_at = 0")
    assert moves_after_a_sweep() == 0


def test_the_queue_pairs_by_rating_more_loosely_with_time_and_bots_only_by_consent():
    def ticket(rating, bots_since=None):
        return Ticket(Profile("", "", 0, None, rating, 0, 0), "classic", 0, bots_since)

    def ratings(tickets, now):
        return [[t.profile.rating for t in party] for party in parties(tickets, 2, now, 5)]

    assert ratings(list(map(ticket, [1000, 1500, 1020, 1900])), 0) == [[1000, 1020]]
    assert ratings(list(map(ticket, [1500, 1900])), 12) == [[1500, 1900]]
    assert ratings([ticket(1000, 1)], 1) == [[1000]]
    assert ratings([ticket(1000, 1), ticket(5000)], 2) == []
    assert ratings([ticket(1000, 1), ticket(5000)], 6) == [[1000]]


def test_a_table_that_its_owner_frees_during_a_claim_is_taken(server, person):
    table = person(server).open()

    def claim(db):
        def let_go_once(_, __, statement, *rest):
            if statement.startswith("UPDATE room") and not freed:
                freed.append(True)
                db.execute(text("UPDATE room SET owner = NULL"))

        freed = []
        event.listen(db, "after_cursor_execute", let_go_once)
        return leases.claim(db, table, server.node.table_owner.lease)

    assert server.query(claim) == server.node.table_owner.lease
