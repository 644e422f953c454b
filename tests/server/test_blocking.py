"""Blocked people never meet, and reports reach the operator."""

import random
from itertools import combinations

from big2.protocol.answers import Profile
from big2.server.clubs.seating import seat_round
from big2.server.db.queue import Ticket, parties
from tests.server.operating import listed
from tests.server.people import deal, eventually, play
from tests.server.social import have_played


def test_no_party_or_event_table_holds_a_blocked_pair_and_nobody_is_left_out():
    for seed in range(60):
        rng = random.Random(seed)
        people, seats = [str(n) for n in range(rng.randint(2, 14))], rng.randint(2, 4)
        chance = rng.choice((0.05, 0.3, 1))
        apart = {frozenset(pair) for pair in combinations(people, 2) if rng.random() < chance}
        profiles = [Profile(each, "", 0, None, rng.randint(900, 1300), 0, 0) for each in people]
        found = parties([Ticket(each, "", 0, 0) for each in profiles], seats, 5, 1, apart)
        quick = [[ticket.profile.id for ticket in party] for party in found]
        event = [list(filter(None, t)) for t in seat_round(people, seats, {}, rng, apart)]
        for tables in (quick, event):
            assert sorted(each for table in tables for each in table) == sorted(people)
            assert all(0 < len(table) <= seats for table in tables)
            assert not apart & {frozenset(pair) for t in tables for pair in combinations(t, 2)}


def test_a_block_keeps_two_apart_everywhere_until_it_is_undone(nodes, neighbour, person):
    ann, bo = neighbour(nodes[0]), neighbour(nodes[1], "Bo")
    have_played(ann, bo)
    code, match = ann.code(), bo.contacts()["Ann"]["rematch"]
    bo.change("add-friend", code=code)
    assert ann.do("block", bo) | {"blocked": True, "friendship": "none"} == ann.contacts()["Bo"]
    assert not bo.contacts()["Ann"]["blocked"] and bo.friends() == {}
    assert bo.change("add-friend", code=code) == "no-such-code"
    assert bo.change("rematch", match=match) == "nobody-free"
    assert bo.do("befriend", ann)["friendship"] == "asked"
    assert ann.contacts()["Bo"]["friendship"] == "none"
    assert ann.do("befriend", bo) == "unblock-first"

    for host, guest, reason in ((ann, bo, "full"), (bo, ann, "blocked")):
        table = host.open(listed=True)
        assert guest.ask("tables") == [] and guest.join(table)["reason"] == reason
        assert guest.ask("account")["table"] is None
        host.send("invite", friend=guest.id)
        assert host.expect("refused")["reason"] == "not-a-friend"
        host.leave()

    for each in (ann, bo):
        each.send("search", preset="hong-kong")
        each.until(lambda e=each: e.heard[-1]["type"] == "searching")
    for each in (ann, bo):
        each.send("accept-bots")
    assert ann.expect("lobby")["id"] != bo.expect("lobby")["id"]
    ann.leave()
    bo.leave()

    table = bo.open(listed=True)
    older = person(nodes[0], token=ann.token)
    assert older.join(table)["reason"] == "full"
    ann = neighbour(nodes[0], token=ann.token)
    ann.do("block", bo, on=False)
    assert len(ann.ask("tables")) == 1 and ann.join(table)["type"] == "lobby"


def test_of_two_who_join_at_once_only_one_gets_in(nodes, neighbour):
    host, ann, bo = neighbour(nodes[0], "Host"), neighbour(nodes[0]), neighbour(nodes[1], "Bo")
    ann.do("block", bo)
    table = host.open()
    for _ in range(5):
        for each in (ann, bo):
            each.send("join", table=table)
        answers = sorted(each.expect("lobby", "refused")["type"] for each in (ann, bo))
        assert answers == ["lobby", "refused"]
        ann.leave()
        bo.leave()
        eventually(lambda: len(nodes[0].rows("SELECT 1 FROM account WHERE room_id > ''")) == 1)


def test_a_report_and_a_block_at_a_quick_table_let_the_match_end_but_not_restart(nodes, neighbour):
    people = [neighbour(nodes[n % 2], name) for n, name in enumerate(("Ann", "Bo", "Cy", "Di"))]
    ann, outsider = people[0], neighbour(nodes[0], "Ed")
    for each in people:
        each.send("search", preset="hong-kong")
    deal(people)
    bo = ann.at_table("Bo")
    assert outsider.change("block", person=bo, on=True) == "no-such-person"
    assert ann.change("report", person=ann.at_table("Ann"), reason="other") == "yourself"
    assert ann.change("mute", person={"id": "nobody"}, on=True) == "no-such-person"
    assert ann.change("report", person=bo, reason="stalling", note="a\n\u202eb", block=True)[
        "blocked"
    ]
    (report,) = listed(nodes[0], "reports")
    assert {"stalling", "a b", "Bo"} <= set(report.values())
    ann.send("again")
    ann.expect("rejected")
    play(people)
    for each in people[::-1]:
        each.send("again")
        assert each.expect("left")["reason"] == "closed"


def test_a_malformed_request_changes_nothing(server, neighbour):
    bo = neighbour(server, "Bo")
    for request in (
        {"kind": "report", "reason": "boo"},
        {"kind": "report", "reason": "other", "note": "x" * 201},
        {"kind": "block", "on": "yes"},
        {"kind": "add-friend", "code": "7" * 65},
        {"kind": "rename", "name": "x" * 25},
    ):
        ann = neighbour(server)
        ann.send(person={"id": bo.id}, **request)
        assert ann.expect("denied")["reason"] == "bad-message", request
    assert server.rows("SELECT * FROM tie") == server.rows("SELECT * FROM report") == []
