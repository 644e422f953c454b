"""What a deal came down to: the one or two moments that decided it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from random import Random

from big2.bots import Level, choose_move
from big2.bots.stakes import stakes_for
from big2.review.grades import Grade, judge
from big2.review.turns import ReviewedTurn
from big2.rules import PASS, Cards, Game, score

_MOST_MOMENTS = 2
# In stake units. A swing between the two is told only if the deal had nothing else.
_LEAST_SWING, _LARGE_SWING = 0.08, 0.3
_LASTING = 0.5


class Turning(StrEnum):
    MISTAKE = "mistake"
    FIND = "find"
    """A sound move, where the natural one was a mistake."""
    HELD = "held"
    """Nobody beat the player's play."""
    OPENING = "opening"
    """A rival's play that the player could beat, and did."""
    BLOW = "blow"
    """A rival's play that hurt."""


@dataclass(frozen=True, slots=True)
class Moment:
    kind: Turning
    index: int
    """How many moves of the deal came before it."""
    points: float
    """What it did to the player's expected score."""
    other: Cards = PASS
    """The better move after a mistake, and the natural one after a find."""


def deciding_moments(turns: Sequence[ReviewedTurn], end: Game) -> list[Moment]:
    """Mistakes come first, then finds, and then what happened to the player, each by weight."""
    if not turns:
        return []
    unit = stakes_for(end.rules).unit
    chosen = sorted(_mistakes(turns), key=_lightness) + sorted(_finds(turns), key=_lightness)
    swings = sorted(_swings(turns, end, {moment.index for moment in chosen}), key=_lightness)
    swings = [each for each in swings if _decided(each, turns[0], end, unit)]
    large = [moment for moment in swings if abs(moment.points) >= _LARGE_SWING * unit]
    return (chosen + large or swings[:1])[:_MOST_MOMENTS]


def _decided(swing: Moment, first: ReviewedTurn, end: Game, unit: float) -> bool:
    """It went the way that the deal did, and a fair part of it lasted to the end."""
    if abs(swing.points) < _LEAST_SWING * unit:
        return False
    if first.view.seat == end.board.winner:
        return swing.points > 0
    surprise = score(end).scores[first.view.seat] - first.judgement.best.score
    return surprise / swing.points >= _LASTING


def _lightness(moment: Moment) -> float:
    return -abs(moment.points)


def _mistakes(turns: Sequence[ReviewedTurn]) -> Iterator[Moment]:
    for turn in turns:
        if turn.chosen and turn.judgement.grade is Grade.MISTAKE:
            yield Moment(
                Turning.MISTAKE, turn.index, -turn.judgement.cost, turn.judgement.best.move
            )


def _finds(turns: Sequence[ReviewedTurn]) -> Iterator[Moment]:
    for turn in turns:
        if turn.chosen and turn.judgement.grade is Grade.BEST:
            natural = choose_move(Level.MEDIUM, turn.view, Random(0))
            if (avoided := judge(turn.view, natural)).grade is Grade.MISTAKE:
                yield Moment(Turning.FIND, turn.index, avoided.cost, natural)


def _swings(turns: Sequence[ReviewedTurn], end: Game, told: set[int]) -> Iterator[Moment]:
    """Between one turn of the player's and the next, where one play accounts for the change.

    What follows a choice that is `told` already is part of that choice.
    """
    history, seat = end.board.history, turns[0].view.seat
    marks = [(turn.index, turn.judgement.best.score) for turn in turns]
    answers = {turn.index for turn in turns if turn.view.board.to_beat and turn.judgement.made.move}
    marks.append((len(history), score(end).scores[seat]))
    for turn, ((at, _), (until, worth)) in zip(turns, pairwise(marks), strict=True):
        change, made = worth - turn.judgement.made.score, turn.judgement.made.move
        plays = [index for index in range(at + 1, until) if history[index][1]]
        if made == turn.view.hand or at in told:
            continue
        if plays and change < 0:
            blow = _blow(history, plays)
            # That a last card or two went out is how the deal ended, and not why.
            if blow < len(history) - 1 or len(history[blow][1]) > 2:
                yield Moment(Turning.BLOW, blow, change)
        elif plays and until in answers:
            yield Moment(Turning.OPENING, plays[-1], change)
        elif made and not plays and change > 0:
            yield Moment(Turning.HELD, at, change)


def _blow(history: Sequence[tuple[int, Cards]], plays: Sequence[int]) -> int:
    """The largest of `plays`, and among equals the first by the seat that ended up on top."""
    on_top = history[plays[-1]][0]
    return max(plays, key=lambda at: (len(history[at][1]), history[at][0] == on_top, -at))
