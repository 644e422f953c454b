"""Duplicate events: their seating and scoring, and whole events through real sockets."""

import json
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest
from sqlalchemy import select

from big2.protocol.clubs import MAX_COMPARED
from big2.protocol.view import Player
from big2.rules import Cards, Double, apply, legal_moves
from big2.rules import start as start_game
from big2.rules.sampling import random_rules
from big2.server.clubs.matchpoints import Played, averages, places, season_points, shares
from big2.server.clubs.results import listed
from big2.server.clubs.seating import seat_round
from big2.server.db import accounts
from big2.server.db.schema import ACCOUNT, ATTENDANCE
from big2.table.duplicate import round_rules, sealed_result, set_commitment, set_hands
from tests.rules.test_any_rules import some_move
from tests.server.clubs import QUICK, enter, play_deal, seated
from tests.server.people import deal, eventually, http, play

TWOS_COST = replace(QUICK, doubles=frozenset({Double.HELD_TWO}))


def test_a_seat_is_compared_only_with_the_same_seat_and_bots_do_not_rank():
    first = [("ann", 5), ("bob", 5), (None, 9), ("cat", -3)]
    results = [Played(1, 1, table, 0, who, n, False) for table, (who, n) in enumerate(first)]
    results += [Played(1, 1, 0, 1, "dan", -40, False), Played(1, 1, 1, 1, "eve", -50, False)]
    results += [Played(2, 1, 0, 0, "ann", 7, True), Played(2, 1, 1, 0, "bob", 0, False)]
    means = averages(shares(results))
    assert means == {
        "ann": (Fraction(1, 2) + Fraction(2, 5)) / 2,  # A bot won her second deal.
        "bob": Fraction(1, 4),
        "cat": 0,  # Leaving does not lift a poor score.
        "dan": (1 + Fraction(2, 5)) / 2,
        "eve": 0,
    }
    assert places(means) == {"dan": 1, "ann": 2, "bob": 3, "cat": 4, "eve": 4}
    assert [season_points(place, 5, 3) for place in range(1, 6)] == [9, 6, 4, 2, 0]
    assert season_points(2, 64, 1) < season_points(1, 64, 1) == 3


@pytest.mark.parametrize(("count", "seats"), [(2, 4), (9, 4), (20, 4), (64, 4), (8, 3), (9, 2)])
def test_everybody_has_a_seat_and_bots_are_spread(count, seats):
    people, met, rng = list(map(str, range(count))), Counter(), random.Random(count)
    for _ in range(2):
        tables = seat_round(people, seats, met, rng)
        assert sorted(filter(None, (key for table in tables for key in table))) == sorted(people)
        assert len(tables) >= 2 and {len(table) for table in tables} == {seats}
        bots = [table.count(None) for table in tables]
        assert max(bots) - min(bots) <= 1
        met.update(frozenset(pair) for t in tables for pair in combinations(filter(None, t), 2))
    assert count < 20 or max(met.values()) == 1


def begin(server, member, count=8, terms=(), **plan):
    people = [member(server, f"P{number}") for number in range(count)]
    club = people[0].found(**dict(terms))
    event = people[0].book(club, format={"rounds": 1, "deals": 1, "interval": 0} | plan)
    enter(club, event, *people[1:])
    return club, event, people


def test_no_card_is_given_away_until_every_table_has_played_the_deal(server, member):
    # An ordinary table's host who only watches is shown the leftovers.
    terms = {"rules": TWOS_COST, "host_watches": True, "rotation": "in-turn"}
    club, event, people = begin(server, member, terms=terms, deals=2)
    fast, slow = seated(people)
    watcher = member(server, "Watcher")
    watcher.change("join-club", invite=club["invite"])
    assert watcher.join(fast[0].lobby["id"])["reason"] == "started"
    promised = watcher.request("event", event=event)["rounds"][0]["commitments"]

    deal(fast)
    hands = {each.view.seat: each.view.hand for each in fast}
    play(fast)
    ann, first = fast[0], {"event": event, "round": 1, "deal": 1}
    ann.send("fetch-deal", match=ann.view.match_id, deal=1)
    assert ann.expect("rejected", "deal")["type"] == "rejected"
    played = Cards.of(card for _, cards in ann.view.cards.board.history for card in cards)
    hidden = {str(card) for seat in hands if seat != ann.view.seat for card in hands[seat] - played}
    heard = json.dumps(ann.heard)
    assert hidden and not hidden & set(heard.replace('"', " ").split())
    assert not any(each.doubles for each in ann.view.result.penalties)

    play_deal(fast)
    assert ann.ask("history") == []
    for who in (ann, watcher):
        assert who.request("comparison", **first) == "sealed"
        assert {who.request("replay", **first, table=number) for number in (1, 2)} == {"sealed"}
        report = who.request("event", event=event)
        assert (report["playing"], {row["percent"] for row in report["rows"]}) == (1, {None})
    assert "P0" not in http().get(f"{server.url}/standings/{club['page']}/{event}.csv").text

    deal(slow)
    assert {each.view.seat: each.view.hand for each in slow} == hands
    play(slow)
    shown = watcher.request("comparison", **first)
    assert list(map(Cards.parse, shown["hands"])) == [hands[seat] for seat in range(4)]
    assert set_commitment(1, shown["secret"]) == promised[0]
    assert set_hands(TWOS_COST, 1, shown["secret"]) == tuple(hands[seat] for seat in range(4))
    table = next(row["table"] for row in shown["rows"] if row["member"]["id"] == slow[0].id)
    moves = ann.request("replay", **first, table=table)["record"]["moves"]
    assert [move[0] for move in moves] == [str(c) for _, c in slow[0].view.cards.board.history]
    assert ann.request("comparison", **first | {"deal": 2}) == "sealed"

    # A table that everybody gives up will never play the deal, so it holds nothing back.
    for each in slow:
        each.send("leave")
    ann.await_stage(event, "over")
    assert {row["percent"] for row in ann.request("comparison", **first | {"deal": 2})["rows"]} == {
        50
    }


def test_a_table_that_nobody_comes_to_does_not_hold_the_event_up(start, member):
    server = start(timing={"sweep": 0.05})
    _, event, people = begin(server, member)
    eventually(lambda: server.rows("SELECT count(*) FROM room") == [(2,)])
    table = server.rows(f"SELECT room_id FROM account WHERE id = '{people[0].id}'")[0][0]
    there = server.rows(f"SELECT id FROM account WHERE room_id = '{table}'")
    play_deal(*seated([each for each in people if (each.id,) in there]))
    server.hasten(event_absence=0.05)
    for room in list(server.node.table_owner.tables.values()):
        server._loop.call_soon_threadsafe(room.drop)
    people[0].await_stage(event, "over")
    rows = people[0].request("event", event=event)["rows"]
    assert [row["percent"] for row in rows] == [50] * 4 + [None] * 4


def test_an_event_that_cannot_go_on_holds_no_other_up(server, member, caplog):
    ann = member(server)
    club = ann.found()
    sound, broken = (ann.book(club, format={"rounds": 1, "deals": 1}) for _ in range(2))
    bob = member(server, "Bob")
    enter(club, broken, bob)
    server.execute(f"UPDATE event SET round = 1, rounds = 2, terms = '' WHERE id = '{broken}'")
    server.execute(f"UPDATE event SET round = 1 WHERE id = '{sound}'")
    ann.await_stage(sound, "over")
    server.stop()
    assert {vars(record).get("event") for record in caplog.records if record.exc_info} == {broken}
    caplog.clear()


@pytest.mark.parametrize("seed", range(4))
def test_a_sealed_result_is_the_same_whatever_cards_were_left(seed):
    rng = random.Random(seed)
    for rules in (round_rules(random_rules(rng), 1) for _ in range(25)):
        game = start_game(rules, set_hands(rules, 1, f"{seed:064x}"))
        while game.board.winner is None:
            game = apply(game, some_move(legal_moves(game.view(game.board.turn)), rng))
        left = [card for hand in game.hands for card in hand]
        rng.shuffle(left)
        others = tuple(Cards.of(left.pop() for _ in hand) for hand in game.hands)
        assert sealed_result(replace(game, hands=others)) == sealed_result(game)


def test_a_comparison_lists_every_person_however_many_tables_blocks_have_made():
    seats = [(table, seat) for table in range(32) for seat in range(4)]
    results = [Played(1, 1, t, s, f"{t}.{s}" if s < 2 else None, t, False) for t, s in seats]
    kept = listed(results)
    assert (len(kept), sum(each.account_id is not None for each in kept)) == (MAX_COMPARED, 64)


def test_an_event_is_full_at_64(server, member):
    ann, bob = member(server), member(server, "Bob")
    club = ann.found()
    event = ann.book(club, format={"rounds": 1, "deals": 1})
    bob.change("join-club", invite=club["invite"])
    server.query(crowd_in, event, 63)
    assert bob.change("attend", booking=event, coming=True) == "event-full"
    ann.change("attend", booking=event, coming=False)
    assert bob.change("attend", booking=event, coming=True)["bookings"][0]["people"] == 64


def crowd_in(db, event, count):
    for _ in range(count):
        accounts.add_guest(db, Player("Extra", 0))
    extras = db.scalars(select(ACCOUNT.c.id).where(ACCOUNT.c.name == "Extra")).all()
    rows = [{"booking_id": event, "account_id": key, "coming": True} for key in extras]
    db.execute(ATTENDANCE.insert(), rows)
