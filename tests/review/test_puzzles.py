import random
from dataclasses import replace

import pytest

from big2.protocol.view import Player
from big2.review.facts import breaks_up
from big2.review.habits import CHOICES, Habit, costliest_habits, habit_of
from big2.review.puzzle_rating import PuzzleRating
from big2.review.puzzle_table import puzzle_record
from big2.review.puzzles import Outcome, puzzle_of_a_deal, verdict
from big2.rules import PASS, Board, Cards, SeatView, apply, classify
from big2.table.match import Match
from tests.support.deals import HONG_KONG
from tests.support.played import at_random
from tests.support.puzzles import first_puzzle

HAND = "4D 5C 6D 7H 8S 9D 9C JC KH 2S"


@pytest.mark.parametrize(
    ("table", "next_holds", "better", "made", "habit"),
    [
        ("3S", 1, "2S", "JC", Habit.FAILS_TO_BLOCK),
        ("", 1, "9D 9C", "JC", Habit.FAILS_TO_BLOCK),
        ("AS", 9, "", "2S", Habit.RARELY_PASSES),
        ("3S", 9, "JC", "", Habit.PASSES_TOO_MUCH),
        ("3S", 9, "JC", "5C", Habit.BREAKS_COMBINATIONS),
        ("3S", 9, "5C", "JC", Habit.CLINGS_TO_COMBINATIONS),
        ("3S", 9, "JC", "2S", Habit.SPENDS_HIGH_CARDS),
        ("AS", 9, "2S", "", Habit.HOARDS_HIGH_CARDS),
        ("", 9, "9D 9C", "JC", Habit.LEADS_BADLY),
        ("3S", 9, "KH", "JC", None),
    ],
)
def test_a_fault_is_given_the_name_that_a_player_would(table, next_holds, better, made, habit):
    board = Board.opening((10, next_holds, 9, 9), 0, winner_leads=True)
    if table:
        board = replace(board, to_beat=classify(HONG_KONG, Cards.parse(table)), played_by=3)
    view = SeatView(HONG_KONG, 0, Cards.parse(HAND), board)
    assert habit_of(view, Cards.parse(better), Cards.parse(made)) is habit


def test_a_habit_takes_ten_deals_and_three_repeats():
    once, often, dear = Habit.MISSES_WINS, Habit.LEADS_BADLY, Habit.RARELY_PASSES
    totals = {once.fact: (2, 9.0), often.fact: (8, 1.0), dear.fact: (3, 2.0)}
    assert costliest_habits({CHOICES: (9, 70), **totals}) == []
    assert [each.habit for each in costliest_habits({CHOICES: (10, 70), **totals})] == [dear, often]


@pytest.mark.parametrize(
    "habit", [Habit.FAILS_TO_BLOCK, Habit.RARELY_PASSES, Habit.CLINGS_TO_COMBINATIONS]
)
def test_a_puzzle_turns_on_its_theme(habit):
    puzzle = first_puzzle(habit)
    view, right = puzzle.view, puzzle.answer(puzzle.view)
    assert verdict(puzzle, view, right).outcome is Outcome.SOLVED
    assert verdict(puzzle, view, puzzle.tempting).outcome is Outcome.WRONG
    assert {
        Habit.FAILS_TO_BLOCK: min(view.board.counts) <= 2 and right != PASS,
        Habit.RARELY_PASSES: right == PASS,
        Habit.CLINGS_TO_COMBINATIONS: breaks_up(view, right),
    }[habit]
    record = puzzle_record(puzzle.game, "", Player("Mei", 0), random.Random(0))
    assert Match.of(record).game.view(record.own_seat).board == view.board
    assert [seat for seat, each in enumerate(record.players) if not each.bot_level] == [view.seat]


def test_a_sure_win_can_be_lost_and_its_answer_wins_against_any_defence():
    puzzle, rng = first_puzzle(Habit.MISSES_WINS), random.Random(0)
    assert verdict(puzzle, puzzle.view, puzzle.tempting).outcome is Outcome.WRONG
    for _ in range(5):
        game = puzzle.game
        while game.board.winner is None:
            now = game.view(game.board.turn)
            own = now.seat == puzzle.view.seat
            game = apply(game, puzzle.answer(now) if own else at_random(now, rng))
        assert game.board.winner == puzzle.view.seat


def test_a_puzzle_under_places_ends_with_the_first_empty_hand():
    rules, rng = replace(HONG_KONG, ending="places"), random.Random(0)
    sifted = (puzzle_of_a_deal(rules, Habit.BREAKS_COMBINATIONS, rng) for _ in range(99))
    assert next(filter(None, sifted)).game.rules == HONG_KONG


@pytest.mark.parametrize("skill", [800, 1700])
def test_the_rating_finds_a_solvers_level(skill):
    rng, rating = random.Random(skill), PuzzleRating()
    for _ in range(80):
        puzzle = rating.rating + rng.randint(-200, 200)
        solved = rng.random() < 1 / (1 + 10 ** ((puzzle - skill) / 400))
        rating = rating.after(puzzle, solved=solved)
    assert abs(rating.rating - skill) < 150


def test_a_damaged_rating_keeps_what_can_be_read():
    assert PuzzleRating.read({"rating": "high", "tried": 3, "other": 1}) == PuzzleRating(tried=3)
