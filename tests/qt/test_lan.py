"""Real windows playing each other over loopback."""

import asyncio
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from big2.net import reconnecting
from big2.protocol.view import Presence
from big2.rules import legal_moves
from big2.table.record import Venue
from tests.support.deals import HONG_KONG

HEADS_UP = replace(HONG_KONG, players=2, match_deals=1)


@pytest.fixture
def person(launch, loop, qtbot, tmp_path):
    people = []

    def person(name, folder=None, **settings):
        people.append(launch((844, 390), folder=tmp_path / (folder or name), name=name, **settings))
        return people[-1]

    yield person
    for player in people:
        player.quit()
    # Quitting must end every connection and search.
    qtbot.waitUntil(lambda: not asyncio.all_tasks(loop))


def seated_together(person, rules=HEADS_UP):
    host, guest = person("Host", rules=rules), person("Guest")
    host.load("nearby").host("", 0)
    lobby = host.load("visit").lobby_view
    host.until(lambda: lobby.state.codes)
    guest.load("nearby").joinTyped(lobby.state.codes[0].code)
    guest.item("lobbyStatus")
    return host, guest


def dealt(*players):
    players[0].until(
        lambda: all(p.table.session and p.table.session.cards for p in players),
    )


def play_out(*players):
    def step():
        for session in (player.table.session for player in players):
            if session.my_turn:
                session.select(max(legal_moves(session.cards), key=len))
                session.play() or session.pass_turn()
        return all(player.table.scores_view.state.match_over for player in players)

    players[0].until(step)


def on_disk(player, job):
    done = player.model.storage.with_matches(job)
    player.until(done.done)
    return done.result()


def test_an_evening_from_the_home_screen_to_a_rematch(person):
    host, guest = person("Host", rules=HEADS_UP), person("Guest")
    guest.tap("nearby")
    guest.item("advice")
    host.window.requestActivate()
    for name in ("nearby", "hostTable", "tableName"):
        host.tap(name)
    host.type("<b>Den")
    host.tap("clock:60")
    host.tap("openTable")
    guest.item("table:0")
    assert {"<b>Den", "1 of 2 seats"} <= set(guest.words())
    guest.tap("table:0")
    assert guest.text("lobbyTerms").endswith("1 deal · 60 s a turn")
    host.tap("moveUp:1")
    host.tap("startMatch")
    dealt(host, guest)
    assert (host.view.seat, guest.view.seat, guest.view.practice) == (1, 0, False)
    play_out(host, guest)
    match_id, totals = host.view.match_id, host.view.totals
    hosted = on_disk(host, lambda store: store.load(match_id)).match
    visited = on_disk(guest, lambda store: store.load(guest.view.match_id)).match
    assert hosted.sheet == visited.sheet == host.view.sheet
    assert (hosted.record.venue, visited.record.venue) == (Venue.HOST, Venue.GUEST)
    for player in (guest, host):
        player.tap("resultNext")
        assert ", deal 1: " in player.text("bestMoment:0")
        player.until(lambda player=player: player.item("resultNext").property("ready"))
        player.tap("resultNext")
    assert int(guest.text("runningScore:0").replace("−", "-")) == totals[0]
    host.tap("startMatch")
    dealt(host, guest)
    assert (guest.view.sheet, host.view.sheet) == ((), ())
    assert host.view.match_id != match_id
    play_out(host, guest)
    host.tap("resultLeave", "confirm")
    assert guest.text("tallyHeadline") == host.text("tallyHeadline")
    assert guest.text("tallyRemark") == "The host has closed the table."


def test_apps_that_died_at_a_table_come_back_to_it_unasked(person, tmp_path):
    host, guest = seated_together(person)
    host.tap("startMatch")
    dealt(host, guest)
    hands = host.hand, guest.hand
    for name, player in (("Host", host), ("Guest", guest)):
        on_disk(player, lambda _: None)
        lock = shutil.ignore_patterns("*.lock", "*-shm")
        shutil.copytree(tmp_path / name, tmp_path / f"dead {name}", ignore=lock)
    host.quit()
    guest.until(lambda: "stepped away" in guest.table.property("banner"))
    guest.quit()
    guest = person("Guest", "dead Guest")
    assert guest.text("calling").startswith("Looking for the host")
    host = person("Host", "dead Host")
    dealt(host, guest)
    assert (host.hand, guest.hand) == hands


def test_apps_that_the_system_stopped_come_back_unasked(person):
    host, guest = seated_together(person)
    host.tap("startMatch")
    dealt(host, guest)
    hands = host.hand, guest.hand
    for player in (guest, host):
        player.load("nearby").break_off()
        player.quit()
    guest, host = person("Guest"), person("Host")
    dealt(host, guest)
    assert (host.hand, guest.hand) == hands


def test_leaving_a_match_keeps_the_way_back_for_both(person):
    host, guest = seated_together(person)
    host.tap("startMatch")
    dealt(host, guest)
    guest.table.leave()
    host.until(lambda: host.view.presence[1] is Presence.COVERED)
    host.table.leave()
    for player in (host, guest):
        player.tap("nearby")
        player.tap("resumeTable:0")
    dealt(host, guest)
    assert (guest.view.seat, guest.table.property("banner")) == (1, "")


def test_the_host_lets_a_bot_play_for_a_guest_who_wandered_off(person):
    host, guest = seated_together(person, replace(HEADS_UP, match_deals=2))
    guest.model.settings_view.change(auto_pass=False)
    host.tap("startMatch")
    dealt(host, guest)
    if host.view.to_move == 0:
        host.await_turn()
        host.take_turn()
    guest.await_turn()
    guest.tap("menu")
    assert not guest.sees("excuse:0")
    guest.tap("resume")
    for name in ("menu", "excuse:1", "confirm"):
        host.tap(name)
    host.play_out_deal()
    assert host.view.presence[1] is Presence.COVERED
    guest.tap("endHold")
    host.until(lambda: host.view.presence[1] is Presence.HERE)

    for name in ("resultNext", "excuse:1", "confirm"):
        host.tap(name)
    host.until(lambda: host.view.deal == 2)
    assert host.view.presence[1] is Presence.COVERED


def test_a_solo_match_that_opens_over_a_lobby_leaves_it(person):
    host, guest = seated_together(person)
    # As when Continue is tapped just before the app goes back to a table by itself.
    guest.model.solo_view.play()
    host.until(lambda: host.model.visit.lobby_view.state.guests == 0)
    guest.await_turn()


def test_each_way_of_losing_a_seat_is_explained(person):
    host, guest = seated_together(person, replace(HEADS_UP, players=3))
    for name in ("changeTable", "length:4", "openTable", "botLevel:2"):
        host.tap(name)
    guest.until(lambda: "4 deals" in guest.text("lobbyTerms"))
    guest.until(lambda: "Hard bot" in guest.words())
    host.tap("seated:1", "unseatPerson")
    host.tap("confirm")
    assert guest.text("notice") == "The host has removed you from the table."
    for name in ("dismissNotice", "nearby", "enterCode", "typedCode"):
        guest.tap(name)
    guest.type(host.text("joinCode").lower()[:-1])
    guest.press(Qt.Key.Key_Return)
    assert "not a join code" in guest.text("codeProblem")
    guest.type(host.text("joinCode")[-1])
    guest.tap("joinTyped")
    guest.item("lobbyStatus")
    host.tap("back")
    host.tap("confirm")
    assert guest.text("notice") == "The host has closed the table."
    guest.item("nearbyScreen")
    assert guest.load("nearby").state.unfinished == ()


@pytest.mark.parametrize(("hosts", "shown"), [("Host", "Dragon"), ("dragon", "Dragon 2")])
def test_a_guest_with_no_name_has_one_name_on_every_screen(person, hosts, shown):
    host, guest = person(hosts, rules=HEADS_UP), person("", "Guest")
    guest.tap("nearby")
    assert guest.text("profile") == "Add your name"
    for name in ("nearby", "hostTable", "openTable"):
        host.tap(name)
    guest.tap("table:0")
    assert guest.text("renamed").endswith(f"you are {shown}.")
    host.until(lambda: shown in host.words())
    host.tap("startMatch")
    dealt(host, guest)
    assert {seat.state.name for seat in host.table.seat_views} == {"", "You", shown}


def test_everyone_is_told_when_the_table_recovers_from_a_fault(person, caplog):
    host, guest = seated_together(person)
    host.tap("startMatch")
    dealt(host, guest)
    host.model.visit.connection.host._runner.fail(RuntimeError())
    caplog.clear()
    for player in (host, guest):
        player.until(lambda p=player: "had a fault" in p.table.hand_view.state.message)
    play_out(host, guest)
    assert host.table.session.remark is guest.table.session.remark is None


def cut_off(guest, patch):
    """Until `patch` is undone."""
    away = guest.load("visit").connection.guest
    patch.setattr(away, "urls", list)
    away._socket._connection.transport.abort()


def test_a_guest_is_told_whose_network_dropped_and_what_happened_meanwhile(person, monkeypatch):
    host, guest = seated_together(person)
    cut_off(guest, monkeypatch)
    guest.until(lambda: "connection is lost" in guest.text("lobbyStatus"))
    monkeypatch.setattr(reconnecting, "source_towards", lambda _: None)
    guest.until(lambda: "This device has lost its network" in guest.text("lobbyStatus"))
    host.tap("seated:1", "unseatPerson")
    host.tap("confirm")
    monkeypatch.undo()
    assert guest.text("notice") == "The host removed you from the table while you were away."


def test_a_guest_who_left_a_match_is_not_waited_for_and_can_come_back_after_it(person):
    host, guest = seated_together(person)
    host.tap("startMatch")
    dealt(host, guest)
    guest.table.leave()
    host.until(lambda: host.view.presence[1] is not Presence.HERE)
    assert host.view.presence[1] is Presence.COVERED
    play_out(host)
    host.table.rematch()
    host.until(lambda: host.model.visit.lobby_view.state.guests == 0)
    guest.tap("nearby")
    guest.tap("resumeTable:0")
    guest.item("lobbyStatus")


def test_network_code_is_not_loaded_with_the_window():
    check = "import sys, big2_qt.app; print({'websockets', 'ifaddr', 'big2.lan'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"


def test_what_is_chosen_for_a_table_leaves_solo_play_as_it_was(person):
    host = person("Host", rules=HONG_KONG)
    for name in ("nearby", "hostTable", "rules:taiwan", "length:1", "openTable", "botLevel:1"):
        host.tap(name)
    assert host.text("lobbyTerms").startswith("Taiwan · 1 deal")
    host.tap("back")
    host.tap("back")
    host.until(lambda: host.model.setup_view.library.rules == HONG_KONG)
    host.quit()
    host = person("Host")
    for name in ("nearby", "hostTable", "openTable"):
        host.tap(name)
    assert host.text("lobbyTerms").startswith("Taiwan · 1 deal")
    host.model.solo_view.play()
    host.await_turn()
    assert (host.view.rules, host.view.players[1].bot_level) == (HONG_KONG, "medium")


def test_house_rules_edited_for_a_table_are_shelved_once_beside_those_of_solo_play(person):
    solo, hosted = replace(HONG_KONG, players=3), replace(HONG_KONG, players=2)
    library = person("Host", rules=solo).model.setup_view.library
    library.choose_for_hosting(True)
    library.edit(hosted)
    for hosting in (False, True) * 3:
        library.choose_for_hosting(hosting)
        assert library.current.rules == (hosted if hosting else solo)
    assert [each.rules for each in (*library.house.saved, library.house.draft)] == [hosted, solo]
