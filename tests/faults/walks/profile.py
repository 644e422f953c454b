"""The profile, from its first day to a settled rating."""

from dataclasses import replace
from random import Random
from time import time

from PySide6.QtQml import QQmlExpression, qmlContext

from big2.review.achievements import Achievement, Best
from big2.review.progress import Marks
from big2.review.rating import Evidence
from big2.review.study import Study
from tests.qt.test_profile import win
from tests.support.played import played_match


def keep_studied(player, ratings, feats):
    """A deal a day that was played to about each rating. Real studies would take too long."""
    record, rng = played_match().record, Random(1)
    deal = record.deals[0]

    def save(store):
        for number, rating in enumerate(ratings):
            at = time() - (len(ratings) - number) * 86400
            moves = tuple(replace(move, at=at) for move in deal.moves)
            copy = replace(
                record.with_last_deal(replace(deal, moves=moves)), id=str(rng.random() + at)
            )
            seen = 1.5 * rng.gauss(rating, 600)
            store.save(copy, complete=True)
            found = Study(Marks(8, 6, 1), Evidence(1.5, seen, seen), {} if number else feats)
            store.save_studies(copy, {1: found})

    player.until(player.model.storage.with_matches(save).done)
    profile = player.load("profile")
    before = profile.state
    profile.refresh()
    player.until(lambda: profile.state != before)


def walk_profile(player):
    player.tap("you")
    player.item("place")
    yield "profile-empty"
    keep_studied(player, [1100] * 9, {Achievement.FIRST_OUT: 1, Best.DEAL: 24})
    yield "profile-settling"
    feats = dict.fromkeys(list(Achievement)[::2], 1) | dict(
        zip(Best, (117, 264, 4, 34, 12), strict=True)
    )
    keep_studied(player, range(1100, 1900, 9), feats)
    yield "profile"
    player.tap("medal:big-finish")
    yield "profile-medal"
    player.tap("close", "medal:full-net")
    yield "profile-medal-unearned"
    player.tap("close", "back")
    yield "home-rated"


def walk_achievement(player):
    win(player)
    player.until(lambda: player.item("medalNews").opacity() == 1)
    news = player.item("medalNews")
    QQmlExpression(qmlContext(news), news, "visit.pause()").evaluate()
    yield "achievement"
    player.tap("resultNext")
    yield "podium-rating"
