"""How good one move was."""

from dataclasses import dataclass, replace
from enum import StrEnum

from big2.bots import MoveValue, analyse, hint
from big2.bots.stakes import stakes_for
from big2.review.facts import is_unbeatable
from big2.review.second_look import gain_in_play
from big2.rules import PASS, Cards, Ruleset, SeatView
from big2.rules.board import advance


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    INACCURATE = "inaccurate"
    MISTAKE = "mistake"

    @property
    def is_sound(self) -> bool:
        return self in (Grade.BEST, Grade.FINE)


# Costs as shares of the usual spread of a deal's score, so that they suit any scoring.
_CLOSE_CALL = 0.06
_MISTAKE = 0.15


@dataclass(frozen=True, slots=True)
class Judgement:
    made: MoveValue
    best: MoveValue
    grade: Grade
    forced: bool
    values: tuple[MoveValue, ...]
    """The network's, of every legal move, best first."""

    @property
    def cost(self) -> float:
        """In expected points."""
        return max(0.0, self.best.score - self.made.score)


def grade_of(rules: Ruleset, cost: float) -> Grade:
    """For any move but the coach's own."""
    share = cost / stakes_for(rules).unit
    if share < _CLOSE_CALL:
        return Grade.FINE
    return Grade.INACCURATE if share < _MISTAKE else Grade.MISTAKE


def judge(view: SeatView, move: Cards, *, quick: bool = False) -> Judgement:
    """`move` must be legal. Unless `quick`, a mistake's cost has to fit a second look."""
    values = analyse(view)
    best, made = values[0], next(value for value in values if value.move == move)
    grade = Grade.BEST if made is best else grade_of(view.rules, best.score - made.score)
    if not grade.is_sound and _is_a_change_of_order(view, move, best.move):
        grade, made = Grade.FINE, replace(best, move=move)
    if grade is Grade.MISTAKE and not quick:
        gain = gain_in_play(view, best.move, move)
        cost = max(0.0, gain.least, min(best.score - made.score, gain.mean))
        grade, made = grade_of(view.rules, cost), replace(made, score=best.score - cost)
    return Judgement(made, best, grade, forced=len(values) == 1, values=tuple(values))


def _is_a_change_of_order(view: SeatView, one: Cards, other: Cards) -> bool:
    """Runs of unbeatable plays that leave the same hand are equal, whatever the estimates say."""
    if not (is_unbeatable(view, one) and is_unbeatable(view, other)):
        return False
    left = _left_after_the_run(view, one)
    # An empty hand proves nothing: the play that goes out can double the score.
    return bool(left) and left == _left_after_the_run(view, other)


def _left_after_the_run(view: SeatView, move: Cards) -> Cards:
    """The hand once Hard, after `move`, has made every unbeatable play that it wants to."""
    while move != view.hand and is_unbeatable(view, move):
        board = advance(view.rules, view.board, move)
        while board.turn != view.seat:
            board = advance(view.rules, board, PASS)
        view = replace(view, hand=view.hand - move, board=board)
        move = hint(view)
    return PASS if move == view.hand else view.hand
