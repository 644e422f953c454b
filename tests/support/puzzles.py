"""Puzzles and habits for tests, which hold whatever Hard's weights are."""

from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

from big2.review.habits import CHOICES, FEWEST_DEALS, Habit
from big2.review.progress import Marks
from big2.review.puzzles import puzzle_of_a_deal
from big2.review.study import Study
from big2.rules import Cards
from tests.support.deals import HONG_KONG
from tests.support.played import played_match


@cache
def first_puzzle(habit):
    sifted = (puzzle_of_a_deal(HONG_KONG, habit, Random(seed)) for seed in count(11))
    return next(filter(None, sifted))


def set_puzzle(player, button, habit):
    """Spares the app its search: whichever habit it draws, it finds this puzzle waiting."""
    puzzles, puzzle = player.load("coach").puzzles_view, first_puzzle(habit)
    near = replace(puzzle, rating=puzzles.rating)
    for each in Habit:
        puzzles.supply.spare[HONG_KONG, each] = [near] * 3
    before = puzzles.attempt
    player.tap(button)
    player.until(lambda: puzzles.attempt is not before and player.table.session.my_turn)
    player.settle()
    return puzzles.attempt.puzzle


def answer(player, move):
    session = player.table.session
    player.settle()
    player.tap_cards(Cards(move ^ session.selection))
    player.tap("playCards" if move else "pass")
    player.until(lambda: not session.awaiting_reply)


def keep_habits(player, *habits):
    """Stores enough studied deals to show these habits, the costliest first."""
    record = played_match(1).record
    facts = {CHOICES: 8} | {habit.fact: 0.1 / place for place, habit in enumerate(habits, 1)}

    def save(store):
        for number in range(FEWEST_DEALS):
            store.save(copy := replace(record, id=f"habit-{number}"), complete=True)
            store.save_studies(copy, {1: Study(Marks(8, 6, 0), None, facts)})

    player.until(player.model.storage.with_matches(save).done)
    player.load("coach").habits_view.refresh()
