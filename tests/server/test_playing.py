import itertools
import json
import random
from dataclasses import replace

from big2.protocol.codec import encode
from big2.protocol.deals import Proof
from big2.protocol.messages import Move, Ready, Update
from big2.protocol.shuffle import NO_SEED, commitment, shuffled_hands
from big2.protocol.updates import UpdateEncoder
from big2.protocol.view import Player
from big2.rules import PRESETS, legal_moves
from big2.rules import deal as deal_hands
from big2.table import effects as fx
from big2.table.match import Match
from big2.table.record import MatchRecord
from big2.table.table import Table, TableOptions
from tests.server.people import PAIR, catch_up, deal, eventually, play, started


def test_a_match_is_dealt_as_promised_rated_once_and_listed(server, person):
    ann, bo = people = [person(server, "Ann"), person(server, "Bo")]
    bo.join(ann.open())
    ann.send("start")
    promise = ann.expect("commit")
    ann.send("seed", deal=1, seed="7" * 64)
    deal(people)
    match_id, hands = ann.view.match_id, tuple(each.view.cards.hand for each in people)
    ann.send("fetch-deal", match=match_id, deal=1)
    assert ann.expect("rejected", "deal")["type"] == "rejected"
    play(people)

    ann.send("fetch-deal", match=match_id, deal=1)
    reveal = ann.expect("deal")
    assert commitment(match_id, 1, reveal["secret"]) == promise["commitment"]
    assert hands == shuffled_hands(
        PAIR, match_id, 1, Proof(reveal["secret"], ("7" * 64, NO_SEED)), None
    )
    assert reveal["secret"] not in json.dumps(ann.heard[:-1])

    winner, loser = people if ann.view.sheet[0].winner == 0 else people[::-1]
    leaders = ann.ask("leaders")
    assert [(row["name"], row["matches"], row["wins"]) for row in leaders] == [
        (winner.name, 1, 1),
        (loser.name, 1, 0),
    ]
    (past,) = loser.ask("history")
    assert (past["place"], past["others"]) == (2, [winner.name])
    assert past["rating_change"] == leaders[1]["rating"] - 1000 < 0

    for each in people:
        each.send("again")
    ann.until(lambda: ann.lobby["played"] == 1)
    ann.send("start")
    bo.until(lambda: bo.view.match_id != match_id)


def test_nobody_sees_or_plays_another_seat_and_a_repeated_move_counts_once(server, person):
    people = [person(server, "Ann"), person(server, "Bo")]
    started(*people)
    mover, other = people if people[0].view.to_move == 0 else people[::-1]
    cards = str(legal_moves(mover.view.cards)[0])
    other.send("move", deal=1, moves=0, cards=cards, seat=mover.view.seat)
    assert other.expect("rejected")["reason"] == "not-your-turn"
    heard = json.dumps(other.heard)
    assert mover.token not in heard
    assert not [card for card in map(str, mover.view.cards.hand) if f"{card} " in heard]
    for _ in range(2):
        mover.send("move", deal=1, moves=0, cards=cards)
    assert mover.expect("rejected")["reason"] == "stale"
    assert server.rows("SELECT cards FROM move") == [(cards,)]


def test_whoever_leaves_is_covered_and_comes_last(start, person):
    server = start(timing={"grace": 0.05})
    ann, bo = person(server, "Ann"), person(server, "Bo")
    table = started(ann, bo)
    bo.send("leave")
    assert bo.expect("left")["reason"] == "asked"
    assert bo.join(table)["reason"] == "started"
    while ann.view.phase == "playing":
        if ann.view.to_move == 0:
            ann.move(min)
        else:
            ann.expect("update")
    (past,) = bo.ask("history")
    assert (past["place"], past["left"], past["rating_change"] < 0) == (2, True, True)
    assert ann.ask("history")[0]["place"] == 1


def test_the_clock_moves_for_a_sleeper_and_a_dawdler_is_dealt_in(start, person):
    server = start(timing={"quick_turn": 1, "ready": 0.01, "seed": 0.01})
    people = [person(server, name) for name in "ABCD"]
    for each in people:
        each.send("search", preset="taiwan")
    people[0].expect("update")
    people[0].send("ready", deal=1)
    people[0].until(lambda: people[0].view.turn.moves == 1)
    assert server.rows("SELECT DISTINCT made_by FROM move") == [("clock",)]
    assert people[0].view.rules == replace(PRESETS["taiwan"], match_deals=1)


def test_an_overdue_deal_waits_for_the_seed_of_someone_who_has_just_come(start, person):
    server = start(timing={"ready": 0, "seed": 60})
    ann, bo = person(server, "Ann"), person(server, "Bo")
    bo.join(ann.open())
    ann.send("start")
    ann.send("ready", deal=1)
    bo.until(lambda: bo.view and bo.view.ready)
    bo.send("seed", deal=1, seed="7" * 64)
    bo.until(lambda: bo.view.deal == 1)
    assert server.rows("SELECT seeds FROM deal") == [(f"{NO_SEED} {'7' * 64}",)]


def test_a_second_connection_takes_the_seat_over(server, person):
    ann, bo = person(server, "Ann"), person(server, "Bo")
    started(ann, bo)
    again = person(server, "Ann", ann.token, returning=True)
    assert ann.expect("denied")["reason"] == "replaced"
    again.expect("update")
    assert again.view.cards.hand == ann.view.cards.hand
    catch_up([again, bo])
    play([again, bo], moves=2)


def test_the_host_runs_the_lobby_and_hands_it_on(server, person):
    ann, bo, cy = (person(server, name) for name in ("Ann", "Bo", "Cy"))
    hidden = cy.open()
    table = ann.open(listed=True)
    assert [row["id"] for row in bo.ask("tables")] == [table]
    assert cy.join(table)["reason"] == "seated"
    cy.send("leave")
    eventually(lambda: server.rows("SELECT id FROM room") == [(table,)])
    assert cy.join(hidden)["reason"] == "no-such-table"

    bo.join(table)
    assert cy.join(table)["reason"] == "full"
    assert cy.ask("tables") == []
    bo.send("start")
    assert bo.expect("rejected")["reason"] == "not-allowed"
    ann.send("seat-bot", seat=1, level="hard")
    assert bo.expect("left")["reason"] == "removed"
    cy.join(table)
    ann.send("leave")
    cy.until(lambda: cy.lobby["host"] == cy.lobby["seat"])


def test_a_quick_table_plays_again_only_when_everyone_agrees(server, person):
    people = [person(server, name) for name in "ABCD"]
    for each in people:
        each.send("search", preset="hong-kong")
    deal(people)
    play(people)
    for each in people[:3]:
        each.send("again")
    first = people[0]
    first.until(lambda: sum(seat["here"] for seat in first.lobby["seats"]) == 3)
    assert first.lobby["match"] is None
    people[3].send("leave")
    assert first.expect("left")["reason"] == "closed"
    assert first.ask("account")["table"] is None


def test_abandoned_tables_old_sessions_and_old_moves_are_cleared_away(start, person):
    server = start(timing={"sweep": 0.05})
    people = [person(server, "Ann"), person(server, "Bo")]
    started(*people)
    play(people, moves=1)
    server.stop()
    server = start(timing={"sweep": 0.05, "abandoned": 0.05})
    eventually(lambda: not server.rows("SELECT id FROM room"))
    assert server.rows("SELECT matches FROM account") == [(0,), (0,)]
    server.execute("UPDATE session SET used_at = 0")
    server.execute("UPDATE deal SET drawn_at = 0")
    server.execute("UPDATE match SET finished_at = 0")
    eventually(lambda: not server.rows("SELECT id FROM account UNION SELECT cards FROM move"))


def test_updates_encoded_together_are_those_encoded_apart():
    rules, rng = replace(PRESETS["hong-kong"], match_deals=2), random.Random(1)
    record = MatchRecord("m", 0, rules, "", tuple(Player(f'"{n}', n) for n in range(4)))
    table = Table(Match.of(record), TableOptions(turn_seconds=30), 0)
    encoder = UpdateEncoder()

    def a_deal(number):
        yield from (fx.Commanded(seat, Ready(number)) for seat in range(4))
        yield fx.Shuffled(deal_hands(rules, rng))
        yield from (fx.Arranged(paused=True, hinted=frozenset({1})), fx.Arranged())
        yield from (fx.Departed(2), fx.Arrived(2))
        while (seat := table.match.to_move) is not None:
            cards = rng.choice(legal_moves(table.view(seat).cards))
            yield fx.Commanded(seat, Move(table.match.turn, cards))

    for given in itertools.chain(map(fx.Arrived, range(4)), a_deal(1), a_deal(2)):
        replies = [effect.reply for effect in table.handle(given, 1) if isinstance(effect, fx.Send)]
        assert all(isinstance(reply, Update) for reply in replies)
        apart = [json.loads(encode(reply)) for reply in replies]
        assert list(map(json.loads, map(encoder.encode, replies))) == apart
    assert table.match.phase == "match-over"


def test_a_table_that_fails_says_so_to_those_who_understand_and_plays_on(
    server, person, monkeypatch, caplog
):
    ann, old = person(server, "Ann", capabilities=["restored"]), person(server, "Bo")
    started(ann, old)
    play([ann, old], moves=2)
    with monkeypatch.context() as patch:
        patch.setattr(Table, "handle", lambda *_: patch.undo() or 1 / 0)
        ann.send("say", phrase="hello")
        ann.expect("restored")
    for each in (ann, old):
        each.expect("lobby")
        each.until(lambda each=each: each.heard[-1].get("view", {}).get("presence") == ["here"] * 2)
        assert each.view.turn.moves == 2
    play([ann, old])
    assert "restored" not in [message["type"] for message in old.heard]
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
