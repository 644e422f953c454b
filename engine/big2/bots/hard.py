"""Hard: the self-play network, overruled by exact search where a win can be forced."""

from math import tanh

import numpy as np

from big2.bots.blocking import reconsider
from big2.bots.endgame import forced_wins
from big2.bots.features import Encoder
from big2.bots.network import PREFERENCE, shipped
from big2.bots.situation import Situation
from big2.bots.stakes import stakes_for
from big2.bots.values import MoveValue
from big2.rules import Cards, Double, SeatView, Settlement


def appraise(view: SeatView, moves: list[Cards]) -> list[MoveValue]:
    """`moves` with their values, Hard's choice first and the rest by falling score."""
    situation = Situation(view)
    best, *others = reconsider(situation, _rank(situation, moves), _first_choice)
    # The policy tells close moves apart better than the appraiser does, so it has the last
    # word: no move is shown as worth more than the one that Hard makes.
    capped = [MoveValue(other.move, min(other.score, best.score), other.win) for other in others]
    values = [best, *sorted(capped, key=lambda value: -value.score)]
    if view.rules.settlement is Settlement.PENALTY:  # Even the winner scores only 0.
        return [MoveValue(value.move, min(value.score, 0.0), value.win) for value in values]
    return values


def _first_choice(view: SeatView, moves: list[Cards]) -> Cards:
    return _rank(Situation(view), moves)[0].move


def _rank(situation: Situation, moves: list[Cards]) -> list[MoveValue]:
    view = situation.view
    encoder = Encoder(situation)
    inputs = (
        np.array([encoder.state()], np.float32),
        np.array([encoder.move(move) for move in moves], np.float32),
        np.array([len(moves)]),
    )
    outputs = shipped().appraiser.evaluate(*inputs)
    outputs[:, PREFERENCE] = shipped().policy.evaluate(*inputs)[:, PREFERENCE]
    wins = forced_wins(situation, moves)
    unit = stakes_for(view.rules).unit
    ranked = []
    for move, (preference, score, win) in zip(moves, outputs.tolist(), strict=True):
        if move in wins:
            value = MoveValue(move, _winning_score(situation, wins[move], score * unit), 1.0)
        else:
            value = MoveValue(move, score * unit, 0.5 + 0.5 * tanh(win / 2))
        ranked.append(((wins.get(move, -1), move == view.hand, preference), value))
    return [value for _, value in sorted(ranked, key=lambda entry: entry[0], reverse=True)]


def _winning_score(situation: Situation, doubles: int, estimate: float) -> float:
    """Exact, unless the losers' unseen cards can double it."""
    rules = situation.view.rules
    if rules.settlement is Settlement.PENALTY:
        return 0.0
    penalties = stakes_for(rules).penalties
    least = float(sum(penalties[count] for count in situation.rival_counts) << doubles)
    return max(least, estimate) if rules.doubles & {Double.HELD_TWO, Double.HELD_BOMB} else least
