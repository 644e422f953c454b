"""The coach, the puzzles, the history and the review of a deal."""

from dataclasses import replace
from datetime import date
from random import Random
from time import time

from big2.review.practice import daily_record
from big2.review.puzzles import refutation, solution
from big2.rules import PRESETS, deal, legal_moves
from big2.table.match import Match
from big2_qt.viewmodels.coach.pages.puzzle import endgames
from tests.support.deals import HONG_KONG, TAIWAN, new_match
from tests.support.played import like_medium, played_match, played_out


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
    player.item("daily")
    yield "coach"
    player.tap("history")
    player.item("noResults")
    yield "history-empty"
    today = daily_record(HONG_KONG, "", player.model.settings_view.player, date.today())
    keep(player, played_out(Match.of(today), Random(0), like_medium))
    player.tap("back")
    player.until(lambda: player.load("coach").state.done)
    yield "coach-daily-done"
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


def review(player, rules):
    keep(player, played_match(1, rules=rules))
    player.tap("coach", "history", "historyNext")
    player.item("reason")
    return player.load("coach").review_view


def walk_review(player):
    reviewed = review(player, HONG_KONG)
    yield "review"
    reviewed.goTo(3)
    player.tap("allUp")
    yield "review-all-hands"


def walk_review_for_places(player):
    reviewed = review(player, PRESETS["philippines-places"])
    reviewed.goTo(reviewed.pages.moves)
    yield "review-places"


def walk_puzzle(player):
    player.tap("coach", "puzzles:mistakes")
    player.item("puzzlePlay")
    yield "puzzle-none"
    # The first deal of this seed holds an easy endgame, which spares a long search.
    puzzle = endgames(HONG_KONG, player.model.settings_view.player, Random(17))["easy"]
    puzzles = player.load("coach").puzzles_view
    puzzles._spare[HONG_KONG, "easy"].append(puzzle)
    player.tap("puzzlePlay")
    player.item("puzzleMessage")
    yield "puzzle"
    slip = next(move for move in legal_moves(puzzle.view) if refutation(puzzle.view, move))
    puzzles.puzzle = puzzle.answered(slip)
    puzzles.changed.emit()
    yield "puzzle-wrong"
    while puzzle.status != "solved":
        puzzle = puzzle.answered(solution(puzzle.view))
    puzzles.puzzle = puzzle
    puzzles.changed.emit()
    yield "puzzle-solved"
