"""More people than seats, in the real window."""

from dataclasses import replace

from PySide6.QtGui import QGuiApplication

from big2.protocol.evening import StepAway
from big2.protocol.handshake import Denial
from big2.protocol.view import Presence
from big2.wording.scores import signed
from big2_qt.viewmodels.lobby import JoinCode
from tests.server.running import servers
from tests.support.deals import HONG_KONG
from tests.support.friends import Friend, go_home, play_to_the_result
from tests.support.online import guest, says

HEADS_UP = replace(HONG_KONG, players=2, match_deals=4)


def test_the_table_in_the_middle_runs_an_evening_and_ends_with_its_tally(launch):
    host = launch((844, 390), name="Telly", rules=HEADS_UP)
    host.load("visit").hosting_view.setRotation("in-turn")
    host.model.visit.hosting_view.setInTheMiddle(True)
    host.load("nearby").host("", 0)
    assert not host.item("startMatch").isEnabled()
    lobby, longest = host.model.visit.lobby_view, JoinCode("WWWW-WWWW", "192.168.100.200:22822")
    lobby.show(replace(lobby.state, codes=(longest,)))
    host.until(lambda: host.text("pageAddress") == longest.address)
    assert not any(host.item(name).property("truncated") for name in ("pageAddress", "joinCode"))
    ann, ben = Friend(host, "<b>Ann", 1), Friend(host, "Ben", 2)
    host.tap("startMatch")
    assert host.text("middleCode") == host.model.visit.lobby_view.state.codes[0].code
    late = Friend(host, "Cy", 3)
    says(host, "Next in: Cy")
    assert not any(row.zone == "hand" for row in host.table.cards_model.rows)

    host.tap("people", "lockTable", "pauseTable")
    assert Friend(host, "Di", 4).attending.result() is Denial.LOCKED
    assert ann.visit.match.view.paused
    host.tap("endHold")
    play_to_the_result(host, ann, ben)
    assert host.text("resultComingIn") == "Cy comes in for <b>Ann at the next deal."
    assert "Every two players settle the difference in penalty." in host.words()
    scores = {person.player.name: person.score for person in ben.visit.lobby.evening.people}
    host.tap("resultPeople", "person:Cy", "removePerson", "confirm")
    host.until(late.attending.done)

    host.tap("closeTable", "confirm", "copyTally")
    loser, winner = sorted(("<b>Ann", "Ben"), key=scores.get)
    assert host.text("tallyHeadline") == f"{winner} wins the evening"
    text = QGuiApplication.clipboard().text()
    assert f"1. {winner} {signed(scores[winner])}" in text
    assert text.endswith(f"{loser} → {winner}: {scores[winner]}")
    host.tap("copyPicture")
    host.item("pictureNotice")
    assert QGuiApplication.clipboard().image().width() == 1080
    assert ben.attending.result() is Denial.CLOSED
    assert host.load("nearby").state.unfinished == ()
    go_home(host)

    host = launch((844, 390))
    host.tap("nearby", "lastTally", "copyTally")
    assert host.text("tallyHeadline") == f"{winner} wins the evening"
    assert QGuiApplication.clipboard().text() == text
    go_home(host)


def test_a_host_steps_away_gets_hints_and_finds_the_tally_after_a_restart(launch):
    host = launch((844, 390), name="Mei", auto_pass=False, rules=replace(HEADS_UP, match_deals=1))
    host.load("nearby").host("", 0)
    ann = Friend(host, "Ann", 1)
    host.model.visit.evening_view.allowHints(ann.visit.lobby.evening.host, True)
    host.model.visit.lobby_view.start()
    host.tap("menu", "beRightBack")
    host.until(lambda: ann.visit.match.view.presence[0] is Presence.COVERED)
    assert ann.visit.match.view.hinted == {0}
    host.tap("endHold")
    ann.visit.send(StepAway(True))
    host.until(lambda: host.table.session.my_turn)
    host.tap("hint")
    host.until(lambda: host.table.hand_view.state.message.startswith("Hint"))
    play_to_the_result(host)
    host.table.rematch()
    score = host.text("runningScore:0")
    go_home(host, ann)

    host = launch((844, 390))
    nearby = host.load("nearby")
    nearby.resume(nearby.state.unfinished[0].id)
    host.tap("lobbyTally")
    assert host.item("standing:Mei")
    assert score in host.words()
    go_home(host)


def test_a_player_who_took_turns_finds_one_match_in_history(launch):
    host = launch((844, 390), name="Kai", rules=replace(HEADS_UP, match_deals=3))
    host.load("visit").hosting_view.setRotation("in-turn")
    host.load("nearby").host("", 0)
    friends = [Friend(host, "Ann", 1), Friend(host, "Ben", 2)]
    host.model.visit.lobby_view.start()
    for deal in (1, 2, 3):
        host.until(lambda deal=deal: host.table.session and host.view.deal == deal)
        play_to_the_result(host, *friends)
        for friend in friends:
            friend.deals = deal + 1
            friend.act()
        host.table.nextDeal()
    score = signed(host.model.visit.connection.visit.lobby.me.score)
    go_home(host, *friends)

    host = launch((844, 390))
    history = host.load("coach").history_view
    history.open()
    host.until(lambda: history.state)
    (match,) = history.state.matches
    assert [line.title[:6] for line in match.deals] == ["Deal 1", "Deal 3"]
    assert (match.result.score, "Part of a match" in match.result.detail) == (score, True)
    go_home(host)


def test_a_private_online_table_has_no_clock_and_changes_its_rules(launch, tmp_path):
    with servers(tmp_path) as start:
        mei = guest(launch, start().url, tmp_path / "mei", "Mei")
        mei.tap("newTable", "clock:0", "openTable", "changeTable", "length:4", "openTable")
        mei.until(lambda: mei.text("lobbyTerms").endswith("4 deals · No turn clock"))
        mei.model.visit.lobby_view.start()
        play_to_the_result(mei)
        mei.model.visit.closeTable()
        assert mei.text("tallyHeadline") == "Mei wins the evening"
        assert "The bots together" in mei.text("tallyRemark")
        mei.tap("back", "lastTally")
        assert mei.text("tallyHeadline") == "Mei wins the evening"
        mei.quit()
