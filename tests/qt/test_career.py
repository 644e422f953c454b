from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from big2.bots import Rival
from big2.career.challenge import Challenge, challenge_code, challenge_from
from big2.career.daily import daily_record, hard_score
from big2.protocol.view import Player
from big2.store.matches import MatchStore
from big2.table.match import Match
from big2.wording.scores import signed
from big2_qt.viewmodels.career import logbook
from big2_qt.wording.daily import against_friend, against_hard
from tests.support.clocks import Device
from tests.support.deals import HONG_KONG
from tests.support.ladder import finish_deal, ladder_match
from tests.support.played import at_random, played_match, played_out


@pytest.fixture
def device(monkeypatch):
    device = Device()
    monkeypatch.setattr(logbook, "read_clock", device.read)
    return device


def clipboard():
    return QGuiApplication.clipboard()


def test_a_win_opens_the_next_rival_and_a_prize_and_both_are_kept(launch):
    player = launch(rules=HONG_KONG)
    player.tap("rivals", "rival:koi")
    assert player.text("standing") == "Beat Panda to open this table."
    player.press(Qt.Key.Key_Left)
    assert player.text("rivalName") == "Panda"
    player.tap("playRival")
    player.until(lambda: "Race you!" in player.words())
    assert player.text("progress") == "Deal 1 of 4"
    assert [each.bot_level for each in player.view.players[1:]] == ["rabbit"] * 3
    player.table.leave()
    player.resume(ladder_match(Rival.PANDA, won=True))
    player.tap("resultNext")
    assert "Koi will play you now." in player.text("matchRemark")
    player.until(lambda: player.item("resultNext").property("ready"))
    player.tap("resultNext", "usePrize")
    assert (player.text("playRival"), player.table.session) == ("Challenge Koi", None)
    player.quit()
    player = launch()
    player.tap("settings")
    prizes = [player.item(f"prize:{name}") for name in ("bamboo", "chestnut")]
    assert [(p.property("lit"), p.isEnabled()) for p in prizes] == [(True, True), (False, False)]


def test_the_deal_of_the_day_is_one_unaided_try_with_a_verdict(launch, device, tmp_path):
    # Yesterday's was played in a version without a calendar.
    yesterday = daily_record(HONG_KONG, "", Player("", 0), device.read().day)
    yesterday = replace(yesterday, started_at=device.clock)
    store = MatchStore(tmp_path)
    store.save(played_out(Match.of(yesterday), Random(0), bot=at_random).record, complete=True)
    store.close()
    device.wait(24)
    player = launch(rules=HONG_KONG)
    player.until(lambda: "Streak: 1" in player.words())
    player.tap("daily", "playDaily")
    player.await_turn()
    assert not any(map(player.sees, ("hint", "undo")))
    player.press(Qt.Key.Key_H)
    player.tap("menu")
    assert not player.sees("restart")
    player.tap("leave")
    player.model.settings_view.change(rules=replace(HONG_KONG, players=3))
    player.tap("daily", "playDaily")
    own = finish_deal(player)
    record = daily_record(HONG_KONG, "", Player("", 0), device.read().day)
    verdict = against_hard(own, hard_score(record))
    assert player.view.match_id == record.id
    assert player.text("resultRemark").startswith(verdict)
    assert not player.sees("resultUndo")
    player.tap("resultNext", "copyResult")
    assert (player.text("verdict"), player.sees("playDaily")) == (verdict, False)
    player.until(lambda: "2027-03-02" in clipboard().text())
    *words, squares = clipboard().text().split(" · ")
    assert words == ["Big 2 deal of the day, 2027-03-02", "Hong Kong", verdict, "Streak: 2"]
    assert set(squares) <= {"🟨", "⬛"}
    saved = player.model.storage.with_matches(lambda store: store.read(record.id))
    player.until(saved.done)
    assert saved.result().match.record.deals[0].hints == 0

    device.wait(24)
    player.tap("back", "daily", "playDaily", "menu", "leave", "savedMatches", "delete:0", "confirm")
    player.tap("back", "daily")
    assert (player.text("verdict"), player.sees("playDaily")) == ("Given up", False)


def played_daily(day):
    record = daily_record(HONG_KONG, "", Player("", 3), day)
    return played_out(Match.of(record), Random(0), bot=at_random)


def test_a_deal_that_ends_after_midnight_shows_its_own_verdict(launch, device):
    player = launch(rules=HONG_KONG)
    player.tap("daily", "playDaily")
    player.await_turn()
    hard = player.load("career").logbook.progress.days[0].hard
    device.wait(5)
    verdict = against_hard(finish_deal(player), hard)
    player.tap("resultNext")
    assert (player.text("verdict"), player.sees("playDaily")) == (verdict, True)
    player.tap("sendChallenge", "back")
    player.until(lambda: not player.sees("challengesScreen"))
    assert player.text("verdict") == verdict
    player.tap("back", "daily")
    assert player.text("verdict") == "Can you beat Hard?"


def test_a_friends_deal_of_the_day_has_both_verdicts_and_is_played_once(launch, device):
    today = device.read().day
    sent = [Challenge.of(played_daily(day).record, 1) for day in (today, today + timedelta(1))]
    player = launch(rules=HONG_KONG)
    career = player.load("career")
    clipboard().setText(challenge_code(sent[0]))
    player.tap("daily", "challenges", "enterChallenge", "playChallenge")
    own = finish_deal(player)
    verdicts = [line.split(" · ")[0] for line in player.text("resultRemark").splitlines()]
    assert verdicts[0] == against_hard(own, career.logbook.progress.days[0].hard)
    player.tap("resultNext", "copyChallenge")
    assert player.text("verdict") == verdicts[1] == against_friend(own, sent[0].points)
    assert clipboard().text().startswith("I played your")

    # The friend's day begins sooner, so these are tomorrow's cards.
    career.finished(played_out(Match.of(sent[1].record(Player("", 0))), Random(0), bot=at_random))
    device.wait(24)
    player.tap("back", "daily", "playDaily")
    player.until(lambda: player.table.session and player.table.session.cards)
    assert player.view.hand != sent[1].hands[0]


def test_a_friend_plays_a_challenge_and_both_see_both_results(launch, tmp_path):
    played = played_match(2, bot=at_random)
    sent = played.sheet[0].scores[0]
    sender = launch(folder=tmp_path / "sender")
    sender.resume(played)
    sender.tap("resultChallenge", "back", "resultReview", "reviewSend", "copyChallenge")
    message = clipboard().text()
    assert message.endswith(challenge_code(Challenge.of(played.record, 1)))
    sender.quit()

    friend = launch((390, 844), folder=tmp_path / "friend")
    friend.tap("daily", "challenges", "challengeField")
    friend.type(message.split()[-1][:-1])
    friend.press(Qt.Key.Key_Return)
    assert "mistyped" in friend.text("challengeProblem")
    friend.item("challengeField").setProperty("text", "")
    friend.tap("enterChallenge")
    assert signed(sent) not in friend.words()
    friend.tap("playChallenge")
    friend.until(lambda: friend.table.session and friend.table.session.cards)
    assert friend.view.hand == played.record.deals[0].hands[0]
    own = finish_deal(friend)
    friend.tap("resultNext", "copyChallenge")
    assert friend.text("verdict") == against_friend(own, sent)
    assert challenge_from(clipboard().text()).points == own
    friend.quit()

    sender = launch(folder=tmp_path / "sender")
    sender.tap("daily", "challenges", "enterChallenge")
    assert {signed(own), signed(sent), against_friend(sent, own)} <= set(sender.words())
    assert not sender.sees("playChallenge")
