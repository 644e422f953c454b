"""Positions to solve. Each tempts the player into one habit, and is set only if that is a mistake.

They come from deals between bots, or from the player's own.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from math import log2
from random import Random

from big2.bots import Level, choose_move, hint
from big2.bots.stakes import stakes_for
from big2.review.endgames import Refutation, refutation, solution, winning_moves
from big2.review.facts import fewest_plays, shortest_rival
from big2.review.grades import Grade, grade_of, judge
from big2.review.habits import Habit, habit_at, habit_of
from big2.review.turns import positions, review
from big2.rules import PASS, Cards, Ending, Game, Ruleset, SeatView, apply, deal, legal_moves, start
from big2.table.record import MatchRecord

# In stake units: well past the line for a mistake, so that the answer is not a matter of taste.
_CLEAR_COST = 0.2
_EASY_TRIES = 4


class Theme(StrEnum):
    MIXED = "mixed"
    SURE_WINS = "sure-wins"
    BLOCKING = "blocking"
    PASSING = "passing"
    BREAKING = "breaking"


_OPPOSITES = {
    Habit.RARELY_PASSES: Habit.HOARDS_HIGH_CARDS,
    Habit.PASSES_TOO_MUCH: Habit.RARELY_PASSES,
    Habit.BREAKS_COMBINATIONS: Habit.CLINGS_TO_COMBINATIONS,
    Habit.CLINGS_TO_COMBINATIONS: Habit.BREAKS_COMBINATIONS,
    Habit.SPENDS_HIGH_CARDS: Habit.HOARDS_HIGH_CARDS,
    Habit.HOARDS_HIGH_CARDS: Habit.RARELY_PASSES,
}
# No bot is tempted to these, so their puzzles are easy ones, and only for those who need them.
_NO_BOT_HAS = Habit.PASSES_TOO_MUCH, Habit.SPENDS_HIGH_CARDS
_HABITS = {
    Theme.SURE_WINS: Habit.MISSES_WINS,
    Theme.BLOCKING: Habit.FAILS_TO_BLOCK,
    Theme.PASSING: Habit.RARELY_PASSES,
    Theme.BREAKING: Habit.CLINGS_TO_COMBINATIONS,
}


@dataclass(frozen=True, slots=True)
class Puzzle:
    """It is for the seat on turn."""

    game: Game
    habit: Habit | None
    tempting: Cards
    rating: int | None
    """None for one of the player's own mistakes, which they have seen before."""

    @property
    def view(self) -> SeatView:
        return self.game.view(self.game.board.turn)

    @property
    def proved(self) -> bool:
        """Then it is played to the last card. Any other is one move."""
        return self.habit is Habit.MISSES_WINS

    def answer(self, view: SeatView) -> Cards:
        return solution(view) if self.proved else hint(view)


class Outcome(Enum):
    ON_TRACK = auto()
    SOLVED = auto()
    CLOSE = auto()
    """An inaccuracy: not the answer, and not held against the player."""
    WRONG = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Outcome
    cost: float = 0.0
    refutation: Refutation | None = None


def habits_to_draw(subject: Theme | Habit) -> tuple[Habit, ...]:
    """One draw in three is of the opposite fault, or the subject would give the answer away."""
    if subject is Theme.MIXED:
        return tuple(habit for habit in Habit if habit not in _NO_BOT_HAS)
    habit = _HABITS[subject] if isinstance(subject, Theme) else subject
    return habit, habit, _OPPOSITES.get(habit, habit)


def verdict(puzzle: Puzzle, view: SeatView, move: Cards) -> Verdict:
    """`move` must be legal."""
    if puzzle.proved:
        if found := refutation(view, move):
            return Verdict(Outcome.WRONG, refutation=found)
        return Verdict(Outcome.SOLVED if move == view.hand else Outcome.ON_TRACK)
    judgement = judge(view, move)
    outcomes = {Grade.MISTAKE: Outcome.WRONG, Grade.INACCURATE: Outcome.CLOSE}
    return Verdict(outcomes.get(judgement.grade, Outcome.SOLVED), judgement.cost)


def own_mistakes(record: MatchRecord, number: int) -> list[Puzzle]:
    played = record.deals[number - 1]
    games = positions(record.rules, played)
    return [
        Puzzle(games[turn.index], habit_at(turn), turn.judgement.made.move, None)
        for turn in review(record.rules, played, record.own_seat)
        if turn.chosen and turn.judgement.grade is Grade.MISTAKE
    ]


def puzzle_of_a_deal(rules: Ruleset, habit: Habit, rng: Random) -> Puzzle | None:
    """Plays one deal between bots, as far as its first position that tempts to `habit`."""
    rules = replace(rules, ending=Ending.FIRST_OUT)  # A puzzle ends with the first empty hand.
    game = start(rules, deal(rules, rng))
    while game.board.winner is None:
        view = game.view(game.board.turn)
        moves, natural = legal_moves(view), choose_move(Level.MEDIUM, view, rng)
        if len(moves) > 1 and view.hand not in moves and _may_tempt(view, habit):
            tries = [natural, *(choose_move(Level.EASY, view, rng) for _ in range(_EASY_TRIES))]
            found = (
                _sure_win(game, tries)
                if habit is Habit.MISSES_WINS
                else _choice(game, tries, habit)
            )
            if found:
                return found
        game = apply(game, natural)
    return None


def _may_tempt(view: SeatView, habit: Habit) -> bool:
    """Spares most positions the network."""
    if habit is Habit.FAILS_TO_BLOCK:
        return view.board.counts[shortest_rival(view)] <= 2
    if habit in (Habit.RARELY_PASSES, Habit.HOARDS_HIGH_CARDS, *_NO_BOT_HAS):
        return view.board.to_beat is not None
    return habit is not Habit.LEADS_BADLY or view.board.to_beat is None


def _sure_win(game: Game, tries: list[Cards]) -> Puzzle | None:
    view = game.view(game.board.turn)
    winning = winning_moves(view)
    slip = next((move for move in tries if move not in winning), None) if winning else None
    if slip is None:
        return None
    length = 60 * (fewest_plays(view.rules, view.hand) - 2)
    return Puzzle(game, Habit.MISSES_WINS, slip, _rating(view, tries, winning) + length)


def _choice(game: Game, tries: list[Cards], habit: Habit) -> Puzzle | None:
    view = game.view(game.board.turn)
    values, unit = judge(view, tries[0], quick=True).values, stakes_for(view.rules).unit
    costs = {value.move: values[0].score - value.score for value in values}
    right = [move for move, cost in costs.items() if grade_of(view.rules, cost).is_sound]
    if 2 * len(right) > len(costs):
        return None
    for move in _temptations(tries, habit, costs):
        turns_on_it = costs[move] >= _CLEAR_COST * unit and all(
            habit_of(view, answer, move) is habit for answer in right
        )
        if turns_on_it and judge(view, move).cost >= _CLEAR_COST * unit:
            return Puzzle(game, habit, move, _rating(view, tries, right))
    return None


def _temptations(tries: list[Cards], habit: Habit, moves: Collection[Cards]) -> Iterator[Cards]:
    yield from dict.fromkeys(tries)
    if habit is Habit.PASSES_TOO_MUCH and PASS in moves:
        yield PASS
    if habit is Habit.SPENDS_HIGH_CARDS and PASS in moves:
        yield max(moves)


def _rating(view: SeatView, tries: list[Cards], right: Collection[Cards]) -> int:
    """By who gets it wrong: Medium, whose try is the first, Easy, and a blind guess."""
    medium, *easy = (move not in right for move in tries)
    guess = log2(len(legal_moves(view)) / len(right))
    return int(round(600 + 450 * medium + 400 * sum(easy) / len(easy) + 110 * guess, -1))
