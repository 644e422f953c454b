"""Two moves, each played out to the end of the deal with the same cards."""

from random import Random
from typing import NamedTuple

from big2.bots import hint
from big2.bots.blocking import sample_world
from big2.rules import Cards, Game, SeatView, apply, score


class Line(NamedTuple):
    games: tuple[Game, ...]
    """Before the move, after it, and after every later one."""
    points: int
    """What the seat that made the move scores."""


class Lines(NamedTuple):
    made: Line
    better: Line

    @property
    def gain(self) -> int:
        return self.better.points - self.made.points


def both_lines(game: Game, made: Cards, better: Cards) -> Lines:
    """Hard plays every seat from then on, so that the lines differ by that one choice alone."""
    return Lines(_line(game, made), _line(game, better))


def lines_with_other_cards(view: SeatView, made: Cards, better: Cards, rng: Random) -> Lines:
    """With the cards that the seat had not seen dealt again."""
    return both_lines(sample_world(view, rng), made, better)


def _line(game: Game, move: Cards) -> Line:
    games = [game, apply(game, move)]
    while (now := games[-1]).board.winner is None:
        games.append(apply(now, hint(now.view(now.board.turn))))
    return Line(tuple(games), score(games[-1]).scores[game.board.turn])
