from dataclasses import replace
from random import Random

import pytest

from big2.bots import hint
from big2.review.achievements import Achievement as A
from big2.review.achievements import Best
from big2.review.study import study
from big2.rules import PRESETS
from big2.table.match import Match
from big2.table.record import Mover
from big2_qt.wording.profile import achievement_words
from tests.support.deals import HONG_KONG, match_with, out_first
from tests.support.played import at_random, played_match, played_out

TWO_OF_US = replace(HONG_KONG, players=2, hand_size=13)
SWEEP = ("3C 3D 3H", "4C 5C 6D 7H 8S", "9C 9D 9H KC KD")


def earned(match, number=1):
    facts = study(match, number).facts
    return {each for each in A if each in facts}


def swept(*plays, **options):
    """Seat 0 makes these plays, and nobody answers."""
    moves = [move for play in plays for move in (play, "pass", "pass", "pass")]
    return match_with(" ".join(plays), moves=moves[:-3], **options)


def duel(script):
    """Two seats take turns, and hold what they play."""
    moves = script.split(", ")
    hands = (" ".join(move for move in moves[seat::2] if move != "pass") for seat in (0, 1))
    return match_with(*hands, moves=moves, rules=TWO_OF_US)


def with_deal(match, index, **changes):
    deals = list(match.record.deals)
    deals[index] = replace(deals[index], **changes)
    return Match.of(replace(match.record, deals=tuple(deals)))


def test_a_sweep_earns_what_it_should_and_sets_records():
    match = swept(*SWEEP)
    assert earned(match) - {A.LONG_ODDS} == {
        *(A.FIRST_OUT, A.BIG_FINISH, A.NO_TWOS, A.NO_PASSES),
        *(A.CLEAN_RUN, A.EXPRESS, A.FROZEN_OUT, A.FULL_NET),
    }
    facts = study(match, 1).facts
    assert [facts.get(best) for best in Best] == [match.sheet[0].scores[0], None, 1, 39, 13]


def test_a_deal_for_places_is_judged_as_the_winner_goes_out():
    match = played_out(out_first(), Random(0), bot=at_random)
    assert earned(match) >= {A.FULL_NET, A.FROZEN_OUT, A.BIG_FINISH}


def test_big_hands_and_a_last_three():
    found = earned(swept("3D 4D 5D 6D 7D", "9C 9D 9H 9S JC", "2H 2S", "3C"))
    assert found >= {A.STRAIGHT_FLUSH, A.FOUR_OF_A_KIND, A.SMALLEST_LAST}
    assert not found & {A.NO_TWOS, A.BIG_FINISH, A.TWO_OVER_TWO}


def test_waiting_and_then_shutting_out_a_last_card():
    found = earned(
        duel(
            "3D, 4D, pass, 5C 6C 7C 8C 9C, pass, 5H 6H 7H 8H 9H, pass, 2D, 2S, pass, "
            "TD TC TH JD JC, pass, QD QC, pass, KD KC, pass, AD AC"
        )
    )
    assert found >= {A.TWO_OVER_TWO, A.PATIENCE, A.FROM_BEHIND, A.GATEKEEPER, A.CLEAN_RUN}
    assert not found & {A.NO_PASSES, A.FROZEN_OUT, A.FULL_NET, A.EXPRESS}


def test_a_hopeless_hand_that_wins_beat_long_odds():
    plays = ["3D", "3C", "4D", "4C", "5H", "6S", "6H", "8D", "8C", "9H", "TS", "JD", "JC"]
    assert A.LONG_ODDS in earned(swept(*plays))
    assert A.LONG_ODDS not in earned(swept("3D 3C 3H 2D 2C", "AD AC AH KD KC", "2H 2S", "AS"))


def test_only_a_long_deal_without_a_fault_is_flawless():
    def like_hard(view, _):
        return hint(view)

    found = [study(played_match(seed, person=like_hard), 1) for seed in range(6)]
    long = [each.marks.decisions >= 8 for each in found]
    assert [A.FLAWLESS in each.facts for each in found] == long
    assert set(long) == {True, False}


@pytest.fixture(scope="module")
def comeback():
    """Seat 1 sweeps two deals, and then seat 0 three, against Hard."""
    won = swept(
        *SWEEP, level="hard", rules=replace(HONG_KONG, match_deals=5, later_deals="lowest-card")
    )
    mine = won.record.deals[0]
    moves = tuple(replace(move, seat=(move.seat + 1) % 4, by=Mover.BOT) for move in mine.moves)
    moves = tuple(replace(move, by=Mover.PERSON) if move.seat == 0 else move for move in moves)
    theirs = replace(mine, hands=(mine.hands[-1], *mine.hands[:-1]), moves=moves)
    return Match.of(replace(won.record, deals=(theirs, theirs, mine, mine, mine)))


def test_a_match_gives_its_feats_with_its_last_deal(comeback):
    of_a_match = {A.HAT_TRICK, A.LAST_TO_FIRST, A.GIANT_KILLER}
    assert earned(comeback, 5) >= of_a_match
    assert not earned(comeback, 4) & of_a_match
    assert study(comeback, 5).facts[Best.MATCH] == sum(line.scores[0] for line in comeback.sheet)
    players = (*comeback.record.players[:3], replace(comeback.record.players[3], bot_level="tiger"))
    assert A.GIANT_KILLER not in earned(Match.of(replace(comeback.record, players=players)), 5)


@pytest.mark.parametrize("help_", ["hints", "undos"])
def test_help_spoils_its_deal_its_streak_and_its_match(comeback, help_):
    helped = with_deal(comeback, 3, **{help_: 1})
    assert (earned(helped, 4), study(helped, 4).evidence) == (set(), None)
    assert earned(helped, 5) == earned(comeback, 3)


def test_any_rules_can_be_studied():
    for seed, rules in enumerate(PRESETS.values()):
        match = played_match(seed, rules=rules, bot=at_random)
        assert (A.FIRST_OUT in earned(match)) == (match.sheet[0].winner == 0)


def test_every_achievement_has_words_in_its_order():
    assert list(achievement_words()) == list(A)
