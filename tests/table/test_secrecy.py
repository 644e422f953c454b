"""Shuffle the cards that a seat cannot see: not one byte sent to that seat may change."""

import itertools
import random
from dataclasses import replace

import pytest

from big2.protocol.capabilities import supported
from big2.protocol.codec import encode
from big2.protocol.deals import FetchDeal
from big2.protocol.lobby import Start, Terms
from big2.protocol.messages import Move, Ready, Watched
from big2.protocol.view import Player, Turn
from big2.rules import DECK, PASS, PRESETS, Cards, Double, IllegalMove, ImpossibleDeal, start
from big2.table import duplicate
from big2.table import effects as fx
from big2.table.dealer import MatchState
from big2.table.match import Match
from big2.table.room import Chair, Room
from big2.table.room_effects import Connected, Requested, SaveScores, Tell
from big2.table.room_host import RoomHost, RoomOptions, RoomState
from big2.table.table import TableOptions
from tests.support.deals import new_match, out_first
from tests.support.evening import Evening
from tests.support.tables import Bench

RULES = [
    *PRESETS.values(),
    replace(PRESETS["taiwan"], players=2, hand_size=17),
    replace(PRESETS["classic"], players=2, hand_size=21, two_price=5, last_card="must-beat"),
]


def permuted(hands, left, rng, seen=1):
    """Deals all but the first `seen` hands again, undealt cards included. Played cards stay."""
    played = [dealt - held for dealt, held in zip(hands, left, strict=True)]
    hidden = [card for card in DECK if not any(card in cards for cards in (*played, *hands[:seen]))]
    rng.shuffle(hidden)
    others = zip(played[seen:], left[seen:], strict=True)
    return (*hands[:seen], *(gone | Cards.of(hidden.pop() for _ in held) for gone, held in others))


def bytes_for_seat_0(rules, hands, moves):
    bench = Bench(new_match(rules, people=range(rules.players)), TableOptions(turn_seconds=20))
    for seat in bench.people:
        bench.command(seat, Ready(1))
    bench.give(fx.Shuffled(hands))
    for move in moves:
        bench.command(0, Move(bench.match.turn, DECK))
        bench.command(move.seat, Move(bench.match.turn, move.cards, automatic=move.cards == PASS))
        bench.give(fx.Arrived(0))
    return list(map(encode, bench.replies(0)))


def bytes_for_a_spectator(rules, hands, moves):
    """All that a room tells them, while they keep coming back and asking for the deal."""
    evening = Evening(online=False, terms=Terms("Den", rules))
    keys = [evening.first, *"bcd"][: rules.players]
    for key in (*keys[1:], "spectator"):
        evening.connect(key)
    evening.ask(evening.first, Start())
    evening.next_hands = hands
    evening.step()
    for move in moves:
        evening.ask(keys[move.seat], Move(evening.host.match.turn, move.cards))
        evening.ask("spectator", FetchDeal("m0", 1))
        evening.connect("spectator")
    assert evening.heard("spectator", Watched)[-1].view.turn.moves == len(moves)
    return list(map(encode, evening.heard("spectator")))


def could_have_happened(rules, deal):
    try:
        deal.replay(rules)
        return start(rules, deal.hands).board.turn == deal.moves[0].seat
    except (IllegalMove, ImpossibleDeal):
        return False


@pytest.mark.parametrize("rules", RULES)
def test_hidden_hands_do_not_change_what_a_seat_or_a_spectator_is_sent(rules):
    bench = Bench(new_match(rules), seed=3)
    bench.deal()
    for _ in range(12):
        bench.random_move()
    (deal,) = bench.match.record.deals
    rng = random.Random(4)
    worlds = (permuted(deal.hands, bench.match.game.hands, rng) for _ in range(200))
    other = next(w for w in worlds if could_have_happened(rules, replace(deal, hands=w)))
    assert other != deal.hands
    sent = bytes_for_seat_0(rules, deal.hands, deal.moves)
    assert len(sent) > 3 * len(deal.moves)
    assert bytes_for_seat_0(rules, other, deal.moves) == sent

    worlds = (permuted(deal.hands, bench.match.game.hands, rng, seen=0) for _ in range(200))
    other = next(w for w in worlds if could_have_happened(rules, replace(deal, hands=w)))
    assert other[0] != deal.hands[0]
    watched = bytes_for_a_spectator(rules, deal.hands, deal.moves)
    assert bytes_for_a_spectator(rules, other, deal.moves) == watched


def bytes_in_an_event(rules, hands, moves, monkeypatch):
    """All that seat 0 is told up to the end of the deal, and when it comes back and asks for it."""
    monkeypatch.setattr(duplicate, "set_hands", lambda *_: hands)
    keys, terms = "abcd"[: rules.players], Terms("", duplicate.round_rules(rules, 2))
    chairs = tuple(Chair(Player(key, 0), key) for key in keys)
    room = Room("room", terms, chairs, match_id="m", host_key="a", quick=True, event="event")
    state = MatchState(Match.of(room.new_record("m", 0)), set_secrets=("0" * 64,) * 2)
    host = RoomHost(RoomState(room, state), RoomOptions(TableOptions(), online=True))
    comings = [Connected(key, Player(key, 0), capabilities=supported()) for key in keys]
    inputs = [*comings, *(Requested(key, Ready(1)) for key in keys)]
    inputs += [Requested(keys[m.seat], Move(Turn(1, n), m.cards)) for n, m in enumerate(moves)]
    inputs += [Requested("a", FetchDeal("m", 1)), comings[0]]
    effects = [effect for given in inputs for effect in host.handle(given, 0, 0)]
    told = [encode(e.message) for e in effects if isinstance(e, Tell) and e.key == "a"]
    return told, next(effect.scores for effect in effects if isinstance(effect, SaveScores))


@pytest.mark.parametrize("last_card", ["free", "pays-for-all", "takes-penalties"])
def test_the_result_of_an_events_deal_tells_nothing_of_the_cards_left(last_card, monkeypatch):
    costly = {"doubles": frozenset(Double), "two_price": 1, "last_card": last_card}
    if last_card == "free":
        costly |= {"doubles": frozenset(), "two_price": 5}
    rules, rng = replace(PRESETS["hong-kong"], **costly), random.Random(4)
    for seed in itertools.count():
        bench = Bench(new_match(rules), seed=seed)
        bench.play_deal()
        (deal,) = bench.match.record.deals
        other = permuted(deal.hands, bench.match.game.hands, rng)
        if could_have_happened(rules, replace(deal, hands=other)):
            sent, scores = bytes_in_an_event(rules, deal.hands, deal.moves, monkeypatch)
            sent_there, scores_there = bytes_in_an_event(rules, other, deal.moves, monkeypatch)
            assert sent_there == sent and '"deal-over"' in sent[-1]
            if scores != scores_there:
                break


def test_a_seat_that_is_out_sees_no_more_than_before():
    bench = Bench(out_first())
    for _ in range(16):
        bench.random_move()
    assert bench.table.view(0).watching
    rules, (deal,) = bench.match.record.rules, bench.match.record.deals
    other = permuted(deal.hands, bench.match.game.hands, random.Random(4))
    assert other != deal.hands
    sent = bytes_for_seat_0(rules, deal.hands, deal.moves)
    assert len(sent) > 2 * len(deal.moves)
    assert bytes_for_seat_0(rules, other, deal.moves) == sent


def test_a_bot_is_asked_with_its_own_view_alone():
    bench = Bench(new_match())
    bench.play_deal()
    (deal,) = bench.match.record.deals
    thoughts = [effect.view for effect in bench.effects if isinstance(effect, fx.Think)]
    assert {view.seat for view in thoughts} == {1, 2, 3}
    assert all(not view.hand - deal.hands[view.seat] for view in thoughts)
