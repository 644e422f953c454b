"""The coach, the puzzles, the history and the review of a deal."""

from dataclasses import replace
from random import Random
from time import time

from big2.review.habits import Habit
from big2.rules import PRESETS, deal
from big2.table.match import Match
from tests.support.deals import HONG_KONG, TAIWAN, new_match
from tests.support.played import like_medium, played_match, played_out
from tests.support.puzzles import answer, keep_habits, set_puzzle


def keep(player, match):
    saving = player.model.storage.with_matches(lambda s: s.save(match.record, complete=True))
    player.until(saving.done)


def three_deals(rules, days_ago):
    record, rng = new_match(rules, match_id=f"{days_ago}").record, Random(days_ago)
    match = Match.of(replace(record, started_at=time() - days_ago * 86400))
    for _ in range(3):
        match = played_out(match.dealt(deal(rules, rng, match.next_leader)), rng, like_medium)
    return match


def walk_coach(player):
    player.tap("coach")
    player.item("noHabits")
    yield "coach"
    player.tap("history")
    player.item("noResults")
    yield "history-empty"
    keep(player, played_match(0, person=like_medium))
    player.tap("back")
    player.tap("history")
    player.item("basis")
    yield "history-one-deal"
    for seed, rules in enumerate([HONG_KONG, TAIWAN] * 3):
        keep(player, three_deals(rules, days_ago=6 - seed))
    player.tap("opponents:")
    player.item("match:6")
    yield "history"
    player.tap("match:1")
    yield "history-match"
    player.tap("close", "import")
    yield "history-import"


def review(player, rules, seed=1, **options):
    keep(player, played_match(seed, rules=rules, **options))
    player.tap("coach", "history", "historyNext")
    player.item("story:0")
    return player.load("coach").review_view


def walk_review(player):
    reviewed = review(player, HONG_KONG)
    yield "review"
    player.tap("replay")
    yield "review-first-turn"
    player.tap("back", "moment:0")
    yield "review-mistake"
    player.tap("bothLines")
    page = player.load("coach").lines_view.page
    player.until(lambda: page.showsBetter and page.atEnd)
    player.tap("stepBack", "stepBack")
    yield "review-lines"
    player.tap("back")
    reviewed.goTo(3)
    player.tap("allUp")
    yield "review-all-hands"


def walk_quiet_review(player):
    review(player, HONG_KONG, seed=12, person=like_medium)
    yield "review-no-moment"


def walk_review_for_places(player):
    reviewed = review(player, PRESETS["philippines-places"])
    player.tap("replay")
    reviewed.goTo(reviewed.pages.moves)
    yield "review-places"


def walk_puzzle(player):
    player.tap("coach", "puzzles:mistakes")
    player.item("noPuzzle")
    yield "puzzle-none"
    player.tap("stopSearch")
    keep_habits(player, Habit.BREAKS_COMBINATIONS, Habit.FAILS_TO_BLOCK)
    player.item("habit:1")
    yield "coach-habits"
    puzzle = set_puzzle(player, "puzzles:breaking", Habit.BREAKS_COMBINATIONS)
    yield "puzzle"
    answer(player, puzzle.tempting)
    yield "puzzle-wrong"
    answer(player, puzzle.answer(puzzle.view))
    player.item("nextPuzzle")
    yield "puzzle-solved"
