"""Tries a move and the coach's own side by side, before the move is called a mistake.

The network's estimates are least sure for moves that Hard itself would never make. A couple of
rounds later both lines are back in positions that it knows well.
"""

from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from big2.bots import Level, analyse, choose_move
from big2.bots.blocking import sample_world
from big2.rules import Cards, Game, SeatView, apply, score

_LAYOUTS = 10
_OWN_TURNS = 2


class Gain(NamedTuple):
    """In points, over some layouts of the unseen cards."""

    mean: float
    least: float
    """Two standard errors below the mean."""


def gain_in_play(view: SeatView, better: Cards, made: Cards) -> Gain:
    rng = Random(int(view.hand))  # A position always gets the same verdict.
    layouts = [sample_world(view, rng) for _ in range(_LAYOUTS)]
    gains = [
        _worth(apply(game, better), view.seat, rng) - _worth(apply(game, made), view.seat, rng)
        for game in layouts
    ]
    return Gain(fmean(gains), fmean(gains) - 2 * stdev(gains) / sqrt(_LAYOUTS))


def _worth(game: Game, seat: int, rng: Random) -> float:
    turns = 0
    while game.board.winner is None:
        view = game.view(game.board.turn)
        if view.seat != seat:
            game = apply(game, choose_move(Level.MEDIUM, view, rng))
            continue
        best, turns = analyse(view)[0], turns + 1
        if turns == _OWN_TURNS:
            return best.score
        game = apply(game, best.move)
    return score(game).scores[seat]
