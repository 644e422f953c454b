"""What kind of fault a move was, and which kinds cost a player most over many deals."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from big2.bots.stakes import stakes_for
from big2.review.facts import blocks, breaks_up, top_rank
from big2.review.proof import is_sure_win
from big2.review.turns import ReviewedTurn
from big2.rules import RANKS, Cards, SeatView

FACTS = "habit."
"""How the names of the stored figures begin."""
CHOICES = f"{FACTS}choices"
FEWEST_DEALS = 10
_FEWEST_REPEATS = 3
_ACE = RANKS.index("A")
_NEARLY_SURE = 0.99


class Habit(StrEnum):
    """The values are stored."""

    MISSES_WINS = "misses-wins"
    FAILS_TO_BLOCK = "fails-to-block"
    RARELY_PASSES = "rarely-passes"
    PASSES_TOO_MUCH = "passes-too-much"
    BREAKS_COMBINATIONS = "breaks-combinations"
    CLINGS_TO_COMBINATIONS = "clings-to-combinations"
    SPENDS_HIGH_CARDS = "spends-high-cards"
    HOARDS_HIGH_CARDS = "hoards-high-cards"
    LEADS_BADLY = "leads-badly"

    @property
    def fact(self) -> str:
        return FACTS + self.value


class HabitCost(NamedTuple):
    habit: Habit
    deals: int
    """How many deals it came up in."""
    cost: float
    """Over all of those, in stake units, so that deals under different rules add up."""


def habit_of(view: SeatView, better: Cards, made: Cards, chance: float = 0.0) -> Habit | None:
    """`chance` is that of going out next after `better`. It spares most searches for a proof."""
    if chance > _NEARLY_SURE and is_sure_win(view, better) and not is_sure_win(view, made):
        return Habit.MISSES_WINS
    if blocks(view, better, made):
        return Habit.FAILS_TO_BLOCK
    if not better:
        return Habit.RARELY_PASSES
    if breaks_up(view, made) and not breaks_up(view, better):
        return Habit.BREAKS_COMBINATIONS
    # Nobody thinks of a pair of 2s as a combination to keep whole, so those go by their height.
    if view.board.to_beat and top_rank(better) >= _ACE > top_rank(made):
        return Habit.HOARDS_HIGH_CARDS
    if len(better) < 4 and breaks_up(view, better) and not breaks_up(view, made):
        return Habit.CLINGS_TO_COMBINATIONS
    if top_rank(made) >= _ACE > top_rank(better) and len(made) < 4:
        return Habit.SPENDS_HIGH_CARDS
    if not made:
        return Habit.PASSES_TOO_MUCH
    return None if view.board.to_beat else Habit.LEADS_BADLY


def habit_at(turn: ReviewedTurn) -> Habit | None:
    """None for a sound move, and for a fault of no named kind."""
    best, made = turn.judgement.best, turn.judgement.made
    return habit_of(turn.view, best.move, made.move, best.next_out) if turn.is_fault else None


def habit_costs(turns: Sequence[ReviewedTurn]) -> dict[str, float]:
    """One deal's figures, to be stored."""
    costs: defaultdict[str, float] = defaultdict(float)
    costs[CHOICES] = sum(turn.chosen for turn in turns)
    for turn in turns:
        if habit := habit_at(turn):
            costs[habit.fact] += turn.judgement.cost / stakes_for(turn.view.rules).unit
    return {name: cost for name, cost in costs.items() if cost}


def costliest_habits(totals: Mapping[str, tuple[int, float]]) -> list[HabitCost]:
    """At most two. `totals` has, for each stored figure, its number of deals and its sum."""
    if totals.get(CHOICES, (0, 0))[0] < FEWEST_DEALS:
        return []
    found = (HabitCost(habit, *totals[habit.fact]) for habit in Habit if habit.fact in totals)
    repeated = (each for each in found if each.deals >= _FEWEST_REPEATS)
    return sorted(repeated, key=lambda each: -each.cost)[:2]
