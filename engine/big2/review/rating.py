"""The player's rating: what their choices cost, corrected slowly by how their deals ended.

A choice is priced against every move that was open, so a good or a bad hand drops out. Results are
far noisier, but owe nothing to the coach's opinion: over hundreds of deals they make up for a way
of playing that the coach misjudges.
"""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from big2.bots import MoveValue, analyse
from big2.bots.roster import STRENGTHS, Bot
from big2.bots.stakes import stakes_for
from big2.review.turns import ReviewedTurn
from big2.rules import Cards, Game, score

HARD = 2000
LOWEST = 100
_FIRST_GUESS = 1200
_PER_POINT = 100
"""For each point a deal that a bot is behind Hard under `hong-kong`."""

# The next five are fitted to bots of known strength. `benchmarks.rating` checks the fit.
_RANDOM_PLAY = 2300
"""How far below Hard it is to lose as much by each choice as a move picked blindly would."""
_PER_LEAD = 4400
"""The rating that leads by one unit of the stakes, in a deal of weight one."""
_CHOICES_NOISE = 850**2
_RESULTS_NOISE = 3200**2
_MISJUDGEMENT = 80**2
"""How far from the truth the choices alone may put a way of playing."""

_FIRST_DOUBT = 400**2
_DRIFT = 6**2
"""How much a player may change in a deal. It gives the rating a memory of some 120 deals."""
_SETTLED = 240


class Evidence(NamedTuple):
    """What one deal says. `weight` is how much its choices mattered, about 1.5 in a usual deal.

    The other two are ratings times that weight, which keeps a deal without a choice meaningful.
    """

    weight: float
    by_choices: float
    by_result: float


class Rating(NamedTuple):
    """The truth is within `margin` of `value` 19 times in 20."""

    value: int
    margin: int

    @property
    def settled(self) -> bool:
        return self.margin <= _SETTLED


UNRATED = Rating(_FIRST_GUESS, round(2 * sqrt(_FIRST_DOUBT + _MISJUDGEMENT)))


class Course(NamedTuple):
    """A rating over time. `points` pairs a number of deals with the rating after them."""

    points: list[tuple[int, Rating]]
    highest: int | None
    """While it was settled."""

    @property
    def deals(self) -> int:
        return self.points[-1][0] if self.points else 0

    @property
    def latest(self) -> Rating | None:
        return self.points[-1][1] if self.points else None


def rating_of(bot: Bot) -> int:
    return round(HARD + _PER_POINT * STRENGTHS[bot])


def evidence(
    games: Sequence[Game], seat: int, turns: Sequence[ReviewedTurn], rivals: Iterable[Bot]
) -> Evidence:
    """`games` are the positions of a finished deal in which every seat had a turn."""
    unit = stakes_for(games[0].rules).unit
    weight = lost = 0.0
    for judgement in (turn.judgement for turn in turns if turn.chosen):
        costs = _costs(judgement.values, unit)
        weight += fmean(costs.values())
        lost += costs[judgement.made.move]
    lead = _lead_beyond_the_cards(games, seat, turns[0].judgement.values[0].score) / unit
    return Evidence(
        weight,
        by_choices=HARD * weight - _RANDOM_PLAY * lost,
        by_result=fmean(map(rating_of, rivals)) * weight + _PER_LEAD * lead,
    )


def course(deals: Sequence[tuple[float, float, float]], most_points: int = 1) -> Course:
    """Folds each deal's `Evidence`, oldest first, through two Kalman filters.

    One follows the rating by choices. The other finds how far the results lie above that.
    """
    choices, doubt = float(_FIRST_GUESS), float(_FIRST_DOUBT)
    correction, correction_doubt = 0.0, float(_MISJUDGEMENT)
    points, highest, done = [], 0.0, 0
    settled = (_SETTLED / 2) ** 2
    steps = min(most_points, len(deals))
    for end in (len(deals) * step // steps for step in range(1, steps + 1)):
        for weight, by_choices, by_result in deals[done:end]:
            doubt += _DRIFT
            gain = doubt / (doubt * weight + _CHOICES_NOISE)
            choices += gain * (by_choices - choices * weight)
            doubt = gain * _CHOICES_NOISE
            gain = correction_doubt / (correction_doubt * weight + _RESULTS_NOISE)
            correction += gain * (by_result - by_choices - correction * weight)
            correction_doubt = gain * _RESULTS_NOISE
            if choices + correction > highest and doubt + correction_doubt <= settled:
                highest = choices + correction
        done, margin = end, round(2 * sqrt(doubt + correction_doubt))
        points.append((end, Rating(max(LOWEST, round(choices + correction)), margin)))
    return Course(points, max(LOWEST, round(highest)) if highest else None)


def _costs(values: Sequence[MoveValue], unit: float) -> dict[Cards, float]:
    """By square roots, so that one blunder does not drown twenty careful choices."""
    return {each.move: sqrt(max(0.0, values[0].score - each.score) / unit) for each in values}


def _lead_beyond_the_cards(games: Sequence[Game], seat: int, own_prospect: float) -> float:
    """The seat's lead over the others, less the lead that their hands foretold at first."""
    prospects = {seat: own_prospect}
    for game in games[:-1]:
        if (turn := game.board.turn) not in prospects:
            prospects[turn] = analyse(game.view(turn))[0].score
    gains = [points - prospects[each] for each, points in enumerate(score(games[-1]).scores)]
    return gains.pop(seat) - fmean(gains)
