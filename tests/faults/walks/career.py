"""The ladder, the deal of the day and challenges."""

from dataclasses import replace
from datetime import timedelta

from big2.bots import Rival
from big2.career.challenge import Challenge, challenge_code
from big2.career.clock import DAY, Moment
from big2.career.streak import Attempt, Day
from tests.support.ladder import finish_deal, ladder_match
from tests.support.played import played_match


def walk_rivals(player):
    player.tap("rivals")
    player.item("rival:rabbit")
    yield "rivals-first"
    player.tap("back")
    for rival in list(Rival)[:3]:
        player.load("career").finished(ladder_match(rival, won=True))
    player.tap("rivals")
    player.item("rival:ox")
    yield "rivals-climbing"
    player.tap("back")
    player.resume(ladder_match(Rival.OX, won=True))
    player.tap("resultNext")
    player.item("matchRemark")
    yield "rival-beaten"
    player.tap("resultNext", "usePrize")
    player.wait(100)
    yield "rivals-prize"
    player.model.settings_view.change(table="obsidian", card_back="waves")
    player.tap("rival:crane")
    yield "rivals-locked"
    player.tap("back", "settings")
    player.scroll_to(player.item("prize:waves"))
    yield "settings-prizes"


def walk_daily(player):
    logbook = player.load("career").logbook
    days = [
        Day(logbook.now.day - timedelta(back), 4, back % 3 * 4, 1, Attempt(f"daily-{back}", begun))
        for back in (12, 11, 9, 8, 4, 3, 2, 1)
        if (begun := Moment.of(logbook.now.at - back * DAY))
    ]
    logbook.keep(replace(logbook.progress, days=tuple(days)))
    player.tap("daily")
    yield "daily"
    player.tap("playDaily")
    finish_deal(player)
    yield "daily-result"
    player.tap("resultNext")
    player.item("copyResult")
    yield "daily-done"
    player.tap("sendChallenge")
    player.item("copyChallenge")
    yield "challenge-send"
    player.tap("back", "back")
    yield "home-with-streak"


def walk_challenges(player):
    player.tap("daily", "challenges")
    challenges = player.load("career").challenges_view
    challenges.enter("DEAL-1234")
    yield "challenges-empty"
    for seed in range(2):
        friend = replace(Challenge.of(played_match(seed).record, 1), avatar=seed + 3, aided=True)
        challenges.enter(challenge_code(friend))
    yield "challenge-received"
    player.tap("playChallenge")
    finish_deal(player)
    player.tap("resultNext")
    player.item("copyChallenge")
    yield "challenge-verdict"
