"""Several nodes as one service, on PostgreSQL and Valkey. Run by .ci/services:

python -m tests.server.services python -m pytest tests/faults/nodes.py
"""

import contextlib
from dataclasses import replace

import pytest

from big2.server.cluster.valkey import ValkeyBroker
from big2.server.config import Config, SetupError
from big2.server.db.moving import move_to_postgres
from big2.server.db.opening import open_postgres
from big2.server.node import Node
from tests.server.conftest import facebook, person, start
from tests.server.people import PAIR, SignIn, catch_up, deal, eventually, play, sign_up, started
from tests.server.processes import ServerProcess
from tests.server.running import DATABASE_URL, VALKEY_URL, RunningServer, new_database
from tests.support.release import unpacked

__all__ = ["facebook", "person", "start"]

assert DATABASE_URL, "needs PostgreSQL and Valkey: run it under `python -m tests.server.services`"


@pytest.fixture(scope="module")
def release():
    with unpacked() as folder:
        yield folder


def test_players_on_two_nodes_are_matched_play_and_share_limits(start, person):
    nodes = [start(limits={"guests_per_hour": 4}) for _ in range(2)]
    people = [person(nodes[n % 2], f"P{n}") for n in range(4)]
    assert {sign_up(node).status_code for node in nodes} == {429}
    for each in people:
        each.send("search", preset="classic")
    deal(people)
    assert sum(len(node.node.table_owner.tables) for node in nodes) == 1
    play(people)
    assert len(people[1].ask("leaders")) == 4
    person(nodes[1], "P0", people[0].token)
    assert people[0].expect("denied")["reason"] == "replaced"


def test_a_sign_in_presence_and_an_invitation_cross_nodes(start, facebook, person):
    one = start(facebook=facebook.app)
    two = start(facebook=facebook.app, public_url=one.url)
    facebook.register(one.url)
    attempt = SignIn(two)
    mei = person(one, token=attempt.token())
    facebook.logged_in = "2"
    kai = person(two, token=SignIn(one).token())
    eventually(lambda: mei.ask("friends")[0]["online"])
    table = mei.open()
    mei.send("invite", friend=kai.id)
    assert kai.join(kai.expect("invited")["table"])["id"] == table


def test_a_drained_node_hands_its_tables_over(start, person):
    one, two = start(), start()
    ann, bo = person(one, "Ann"), person(two, "Bo")
    started(ann, bo)
    play([ann, bo], moves=3)
    one.stop()
    assert ann.expect("denied")["reason"] == "paused"
    bo.expect("resync")
    people = [person(two, "Ann", ann.token, returning=True), bo]
    for each in people:
        each.expect("update")
    assert people[0].view.cards == ann.view.cards
    play(people)


def test_a_message_lost_between_nodes_is_noticed(start, person, monkeypatch):
    one, two = start(), start()
    people = [person(one, "Ann"), person(two, "Bo")]
    started(*people)
    if people[0].view.to_move == 1:
        play(people, moves=1)
    lost = []
    with monkeypatch.context() as patch:
        patch.setattr(one.node.broker, "publish", lambda _, text: lost.append(text))
        people[0].move()
        eventually(lambda: "update" in "".join(lost))
    people[1].expect("resync")
    catch_up(people)
    play(people)


@pytest.mark.parametrize("owner", ["released", "current"])
def test_a_released_node_and_a_current_one_share_a_table_and_hand_it_over(
    tmp_path, person, release, owner
):
    with new_database(DATABASE_URL) as url, contextlib.ExitStack() as stack:
        options = "--database-url", url, "--valkey-url", VALKEY_URL
        nodes = [
            stack.enter_context(ServerProcess(tmp_path, *options, environment=environment))
            for environment in ({"PYTHONPATH": str(release / "engine")}, {})
        ]
        eventually(lambda: all("valkey is connected" in str(node.log()) for node in nodes))
        first, second = nodes if owner == "released" else nodes[::-1]
        elsewhere = person(first, "Bo")
        ann, bo = person(first, "Ann"), person(second, "Bo", elsewhere.token)
        assert elsewhere.expect("denied")["reason"] == "replaced"
        started(ann, bo, rules=replace(PAIR, match_deals=2))
        play([ann, bo], moves=3)
        assert "resync" not in [message["type"] for message in bo.heard]

        first.process.terminate()
        bo.expect("resync")
        people = [person(second, "Ann", ann.token, returning=True), bo]
        for each in people:
            each.expect("update")
        assert people[0].view.cards == ann.view.cards
        play(people)
        first.kill()
        # Once the schema is upgraded, only a current node will start.
        nodes.append(first := stack.enter_context(ServerProcess(tmp_path, *options)))
        eventually(lambda: "valkey is connected" in str(first.log()))
        people[0] = person(first, "Ann", ann.token, returning=True)
        deal(people)
        play(people)
        assert people[0].ask("account")["profile"]["matches"] == 1
        people[0].send("leave")
        people[0].expect("left")
        bo.send("again")
        bo.until(lambda: bo.lobby["host"] == bo.lobby["seat"])
        assert [line for node in nodes for line in node.log() if line["level"] == "error"] == []


def test_a_url_with_an_option_that_its_driver_refuses_is_refused_at_the_start():
    with pytest.raises(SetupError, match="Valkey URL must look like"):
        ValkeyBroker("redis://127.0.0.1:1?sslmode=require", "")
    with pytest.raises(SetupError, match="database URL must look like"):
        open_postgres("postgresql://127.0.0.1/big2?port=x")


def test_a_database_that_cannot_be_written_is_refused_at_the_start(tmp_path):
    with new_database(DATABASE_URL) as url:
        engine = open_postgres(url)
        with engine.begin() as db:
            name = engine.url.database
            db.exec_driver_sql(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        engine.dispose()
        with pytest.raises(SetupError, match=r"cannot write.*read-only"):
            Node(Config(tmp_path, url))


def test_a_match_survives_the_move_from_sqlite(tmp_path, person):
    old = RunningServer(tmp_path)
    before = [person(old, "Ann"), person(old, "Bo")]
    started(*before)
    play(before, moves=4)
    with new_database(DATABASE_URL) as url:
        with pytest.raises(SetupError, match="another big2-server"):
            move_to_postgres(tmp_path, url)
        old.stop()
        assert move_to_postgres(tmp_path, url)["move"] == 4
        with pytest.raises(SetupError, match="already has players"):
            move_to_postgres(tmp_path, url)
        new = RunningServer(tmp_path, url)
        try:
            assert new.node.server_id == old.node.server_id
            after = [person(new, each.name, each.token, returning=True) for each in before]
            for was, now in zip(before, after, strict=True):
                now.expect("update")
                assert now.view.cards == was.view.cards
            play(after)
        finally:
            new.stop()
