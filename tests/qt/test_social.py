from contextlib import ExitStack, closing
from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication

from big2.protocol.messages import Phrase, Said, Say
from big2.wording.phrases import phrase_text
from tests.server.operating import listed
from tests.server.people import PAIR
from tests.server.running import servers
from tests.server.social import Neighbour
from tests.support.friends import Friend
from tests.support.online import arrive, guest, paste, play_out, says


@pytest.fixture
def server(tmp_path):
    with servers(tmp_path) as start:
        yield start()


@pytest.fixture
def neighbour(server):
    with ExitStack() as stack:
        yield lambda name: stack.enter_context(closing(Neighbour(server, name)))


def enter(player, text):
    player.item("entry").setProperty("text", text)
    player.tap("useEntry")


def test_one_person_is_muted_at_a_nearby_table(launch):
    host = launch((1024, 600), rules=replace(PAIR, players=3))
    host.load("nearby").host("", 0)
    ann, ben = Friend(host, "Ann", 1), Friend(host, "Ben", 2)
    host.tap("seated:1", "mutePerson")
    assert not host.sees("report")
    host.tap("closePerson", "startMatch")
    host.until(lambda: host.table.session and host.table.session.cards)
    heard, overheard = [], []
    for seat in host.table.seat_views:
        seat.said.connect(heard.append)
    ben.visit.match.open(overheard.append)
    ann.visit.send(Say(Phrase.OH_NO))
    host.until(lambda: Said(1, Phrase.OH_NO) in overheard)
    ben.visit.send(Say(Phrase.HELLO))
    host.until(lambda: heard)
    assert heard == [phrase_text(Phrase.HELLO)]
    host.model.visit.closeTable()
    host.until(lambda: ann.attending.done() and ben.attending.done())


def test_a_friend_is_added_invited_muted_reported_blocked_and_forgiven(
    launch, server, neighbour, tmp_path
):
    kai, mei = neighbour("<b>Kai"), guest(launch, server.url, tmp_path / "mei", name="Mei")
    mei.tap("friends")
    own = mei.item("friendCode").property("code")
    mei.tap("addFriend")
    enter(mei, own)
    says(mei, "That is your own code.")
    enter(mei, f"Add me! {server.url}/f/{kai.code()}")
    says(mei, "You and <b>Kai are now friends.")
    mei.tap("dismissNotice", "invite:0")
    mei.item("startMatch")
    kai.join(kai.expect("invited")["table"])
    says(mei, "<b>Kai")
    mei.tap("startMatch")
    mei.until(lambda: mei.table.session)
    kai.send("ready", deal=1)
    mei.until(lambda: mei.table.session and mei.table.session.cards)

    mei.table.seat_views[2].tapped.emit()
    mei.tap("mutePerson")
    mei.until(lambda: server.rows("SELECT 1 FROM tie WHERE kind = 'mute'"))
    mei.tap("report", "offence:harassment", "blockToo")
    mei.item("reportNote").setProperty("text", "Rude")
    mei.tap("sendReport")
    says(mei, "Your report has gone")
    assert {"harassment", "Rude"} <= set(listed(server, "reports")[0].values())
    assert not mei.sees("mutePerson")
    assert mei.model.visit.connection.visit.muted == {kai.lobby["evening"]["you"]}
    mei.tap("closePerson")

    kai.leave()
    play_out(mei)
    mei.tap("resultLeave", "online", "friends", "list:silenced", "unblock:0", "unmute:0")
    says(mei, "Nobody is blocked or muted")
    kai.change("befriend", person={"id": mei.model.online.state.me.person.id}, on=True)
    mei.tap("back", "acceptRequest")
    says(mei, "Friends on: 1")
    mei.tap("onlineHistory", "rematch:0")
    mei.item("startMatch")
    assert kai.expect("invited")["rematch"]


def test_an_account_is_renamed_moved_and_recovered(launch, server, tmp_path):
    old = guest(launch, server.url, tmp_path / "old", name="Mei")
    old.tap("account", "changeName")
    enter(old, " ")
    says(old, "Type a name first.")
    enter(old, "Mei Ling")
    old.tap("recoveryCode")
    says(old, "Write it down")
    recovery = old.item("accountCode").property("code")
    old.tap("codeDone")
    says(old, "Replace your recovery code")
    old.tap("moveAccount")
    says(old, "within 10 minutes")
    old.tap("copyAccountLink")
    link = QGuiApplication.clipboard().text()

    new = arrive(launch, link, tmp_path / "new", name="Tablet")
    assert new.text("account") == "Mei Ling"
    says(old, "in use on another device")
    paste(new, link)
    says(new, "already has an account there")
    new.tap("close", "account", "signOut", "confirm", "haveAccount")
    enter(new, link)
    says(new, "That code does not work.")
    enter(new, recovery.lower())
    assert new.text("account") == "Mei Ling"
    old.tap("retry")
    says(old, "Your session has ended.")
    assert server.rows("SELECT name FROM account") == [("Mei Ling",)]
