import random
from dataclasses import replace

import pytest

from big2.review.endgames import Refutation, refutation, solution
from big2.review.proof import OutOfSteps, Prover, is_sure_win
from big2.rules import DECK, Board, Cards, SeatView, legal_moves
from big2.rules.options import GUARDING
from big2.rules.sampling import random_rules
from tests.review.layouts import layouts, wins_in_all
from tests.support.deals import HONG_KONG, TAIWAN


def endgame(rules, hand, others, counts):
    """Seat 0 leads, and every card but `hand` and `others` is gone."""
    gone = ((0, DECK - hand - others),)
    board = replace(Board.opening((len(hand), *counts), 0), history=gone)
    return SeatView(rules, 0, hand, board)


@pytest.mark.parametrize("seed", range(6))
def test_the_prover_agrees_with_playing_out_every_layout(seed):
    rng, verdicts = random.Random(seed), set()
    for _ in range(12):
        rules = random_rules(rng)
        counts = [rng.randint(1, 2) for _ in range(rules.players - 1)]
        cards = rng.sample(list(DECK)[-20:], 4 + sum(counts) + (rules.players < 4))
        view = endgame(rules, Cards.of(cards[:4]), Cards.of(cards[4:]), counts)
        games = layouts(view)
        for move in legal_moves(view):
            proved, real = Prover(view, 10**6).wins(move), wins_in_all(games, 0, move)
            # The prover lets a rival hold a high single back where that is not allowed.
            assert proved == real or (real and rules.last_card in GUARDING)
            verdicts.add(proved)
    assert verdicts == {True, False}


def test_a_win_may_give_the_lead_away_and_a_slip_names_what_punishes_it():
    view = endgame(HONG_KONG, Cards.parse("3D 4C 2S"), Cards.parse("5D 6D 7H 8H 9S TS"), (2, 2, 2))
    assert refutation(view, Cards.parse("3D")) is None
    assert refutation(view, Cards.parse("2S")) == Refutation(stopper=None)
    view = endgame(HONG_KONG, Cards.parse("3D 2S"), Cards.parse("5D 6D 7H"), (1, 1, 1))
    assert refutation(view, Cards.parse("3D")).stopper == (1, Cards.parse("7H"))
    assert solution(view) == Cards.parse("2S")


def test_a_possible_bomb_spoils_a_proof():
    hand, others = Cards.parse("3D 2S"), Cards.parse("5D 5C 5H 5S 7H 8H 9H")
    top = Cards.parse("2S")
    assert is_sure_win(endgame(HONG_KONG, hand, others, (5, 1, 1)), top)
    assert not is_sure_win(endgame(TAIWAN, hand, others, (5, 1, 1)), top)
    assert is_sure_win(endgame(TAIWAN, hand, others, (4, 2, 1)), top)


def test_a_search_out_of_steps_claims_nothing():
    view = endgame(HONG_KONG, Cards.parse("3D 2S"), Cards.parse("5D 6D 7H"), (1, 1, 1))
    with pytest.raises(OutOfSteps):
        Prover(view, 1).wins(Cards.parse("2S"))
    assert not is_sure_win(view, Cards.parse("2S"), steps=1)
