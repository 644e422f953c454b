import threading
import time
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication

from big2.protocol.answers import Left, ServerReason
from big2.protocol.deals import Proof
from big2.protocol.lobby import Leave
from big2.protocol.shuffle import fresh_value, shuffled_hands
from big2.store.online import OnlineFile
from big2.table import dealer
from big2_qt.services.tokens import system_keyring
from tests.server.facebook import FakeFacebook
from tests.server.people import PAIR, Person, SignIn, dialog_links, http, play, started
from tests.server.running import servers
from tests.support.online import arrive, clicking, guest, paste, play_out, says


class MemoryKeyring(dict):
    def get_password(self, service, username):
        return self.get(username)

    def set_password(self, service, username, password):
        self[username] = password

    def delete_password(self, service, username):
        del self[username]


@pytest.fixture
def facebook():
    fake = FakeFacebook()
    yield fake
    fake.close()


@pytest.fixture
def start(tmp_path, facebook):
    with servers(tmp_path) as start_server:

        def start(**settings):
            server = start_server(facebook=facebook.app, **settings)
            facebook.register(server.url)
            return server

        yield start


@pytest.fixture
def server(start):
    return start()


def with_easy_bot(player):
    player.tap("newTable")
    player.tap("openTable")
    player.item("startMatch")
    player.model.visit.lobby_view.seatBot(1, "easy")
    player.tap("startMatch")
    player.until(lambda: player.table.session and player.table.session.cards)


def test_two_windows_sign_in_and_finish_a_rated_match(launch, server, tmp_path):
    mei, keyring = arrive(launch, server.url, tmp_path / "mei"), MemoryKeyring()
    login = mei.model.online.login
    login.open_browser, login.tokens.keyring = clicking("allow"), lambda: keyring
    mei.tap("facebook")
    mei.tap("newTable")
    mei.tap("openTable")
    mei.tap("copyInvite")
    assert len(keyring) == 1
    assert OnlineFile(tmp_path / "mei").load().sessions[0].token is None

    ann = guest(launch, f"Come! {QGuiApplication.clipboard().text()}.", tmp_path / "ann")
    says(ann, "Waiting for the host to start")
    says(mei, "This match is rated.")
    mei.tap("startMatch")
    play_out(mei, ann)
    for player in (mei, ann):
        says(player, "Shuffle verified")
        says(player, "Your rating is now")
    ann.until(lambda: any(seat.property("picture") for seat in ann.table.seat_views))
    saved = ann.model.storage.with_matches(lambda store: store.load(ann.view.match_id))
    ann.until(saved.done)
    assert saved.result().match.phase == "match-over"

    mei.tap("resultNext")
    assert ", deal 1: " in mei.text("bestMoment:0")
    mei.table.rematch()
    mei.tap("startMatch")
    ann.until(lambda: ann.table.session.cards and ann.view.phase == "playing")


def test_an_online_deal_is_reviewed_from_ones_own_seat(launch, server, tmp_path):
    ann = guest(launch, server.url, tmp_path / "ann")
    with_easy_bot(ann)
    play_out(ann)
    ann.tap("resultReview")
    review = ann.load("coach").review_view
    ann.until(lambda: review.summary.exists)
    assert [seat.seat for seat in review.moment.seats.items if seat.held] == [ann.view.seat]
    assert review.summary.decisions.count


def test_a_restarted_app_and_a_restarted_server_find_the_same_seat(launch, start, tmp_path):
    server = start()
    ann = guest(launch, server.url, tmp_path / "ann")
    with_easy_bot(ann)
    ann.await_turn()
    hand = ann.hand
    ann.quit()
    ann = launch((1024, 600), folder=tmp_path / "ann")
    ann.until(lambda: ann.table.session and ann.table.session.cards)
    assert ann.hand == hand

    server.stop()
    says(ann, "Reconnecting")
    start(port=server.port)
    play_out(ann)
    says(ann, "Shuffle verified")


def test_a_rigged_deal_is_reported_loudly(launch, server, tmp_path, monkeypatch):
    def rigged(rules, match_id, number, proof, leader):
        return shuffled_hands(rules, match_id, number, Proof(fresh_value(), proof.seeds), leader)

    monkeypatch.setattr(dealer, "shuffled_hands", rigged)
    ann = guest(launch, server.url, tmp_path / "ann")
    with_easy_bot(ann)
    play_out(ann)
    says(ann, "Do not trust its deals")
    assert "cheating" in ann.table.property("banner")


def test_quick_match_offers_bots_and_a_seat_can_be_given_up(launch, server, tmp_path):
    ann = guest(launch, server.url, tmp_path / "ann")
    ann.tap("quickMatch")
    ann.tap("acceptBots")
    ann.until(lambda: ann.table.session and ann.table.session.cards)
    assert [player.bot_level for player in ann.view.players] == [None, *["medium"] * 3]
    ann.table.leave()
    ann.tap("online")
    ann.tap("giveUp")
    ann.tap("confirm")
    ann.item("quickMatch")


def test_a_guest_links_facebook_is_invited_and_deletes_the_account(
    launch, server, facebook, tmp_path
):
    mei = guest(launch, server.url, tmp_path / "mei")
    login = mei.model.online.login
    mei.tap("account")
    assert "no keyring" in mei.text("keeping")
    before = server.rows("SELECT id FROM account")
    login.open_browser = clicking("cancel")
    mei.tap("linkFacebook")
    says(mei, "was cancelled")
    login.open_browser = clicking("allow")
    mei.tap("account")
    mei.tap("linkFacebook")
    mei.until(lambda: mei.sees("account") and mei.text("account") == "Mei")
    assert server.rows("SELECT id FROM account") == before

    facebook.logged_in = "2"
    kai = Person(server, token=SignIn(server).token())
    kai.open()
    kai.send("invite", friend=before[0][0])
    mei.tap("acceptInvitation")
    mei.item("lobbyScreen")
    kai.close()
    mei.tap("leaveLobby")
    mei.tap("account")
    mei.tap("deleteAccount")
    mei.tap("confirm")
    says(mei, "Your account is deleted.")
    assert server.rows("SELECT name FROM account") == [("Kai",)]


def test_the_lists_show_a_match_and_a_friend_is_invited(launch, server, facebook, tmp_path):
    own = Person(server, token=SignIn(server).token())
    facebook.logged_in = "2"
    kai = Person(server, token=SignIn(server).token())
    started(own, kai)
    play([own, kai])
    for person in (own, kai):
        person.send("leave")
        person.expect("left")
    own.close()

    facebook.logged_in = "1"
    mei = arrive(launch, server.url, tmp_path / "mei")
    mei.model.online.login.open_browser = clicking("allow")
    mei.tap("facebook")
    for button, words in (("leaders", "Won 1 of 1"), ("onlineHistory", "Kai"), ("friends", "Kai")):
        mei.tap(button)
        mei.item("row:0")
        says(mei, words)
        mei.tap("back")
    for button in ("newTable", "openTable", "inviteFriends", "invite:0"):
        mei.tap(button)
    says(mei, "Invited")
    assert kai.expect("invited")["from"]["name"] == "Mei"
    kai.close()


def test_on_android_a_sign_in_returns_by_the_apps_link(launch, server, tmp_path, monkeypatch):
    def browse(url):
        browser = http()
        url = dialog_links(browser, url)["allow"]
        while url.startswith("http:"):
            url = browser.get(url, allow_redirects=False).headers["Location"]
        QDesktopServices.openUrl(QUrl(url))

    monkeypatch.setenv("ANDROID_PRIVATE", str(tmp_path))
    mei = arrive(launch, server.url, tmp_path / "data")
    login = mei.model.online.login
    login.open_browser = lambda url: threading.Thread(target=browse, args=[url]).start() or True
    login.tokens.keyring = system_keyring
    mei.tap("facebook")
    mei.item("newTable")
    assert OnlineFile(tmp_path / "data").load().sessions[0].token


def test_each_dead_end_has_words_and_a_way_on(launch, start, tmp_path):
    server = start()
    ann = arrive(launch, "http://big2.example.org", tmp_path / "ann")
    assert "not encrypted" in ann.text("pasteProblem")
    ann.item("pasted").setProperty("text", f"127.0.0.1:{server.port}")
    ann.tap("usePasted")
    ann.tap("facebook")
    says(ann, "No web browser")
    ann.tap("guest")
    says(ann, "Type a name first.")
    ann.model.settings_view.rename("Ann")
    ann.tap("guest")
    paste(ann, "AAAA-AAAA")
    says(ann, "No table has that code")

    server.execute("UPDATE session SET used_at = 0")
    server.stop()
    ann.tap("back")
    ann.tap("online")
    says(ann, "does not answer")
    ann.tap("botsInstead", "back")
    start(port=server.port)
    ann.tap("retry")
    says(ann, "Your session has ended")
    ann.item("guest")


def wait_without_events(condition):
    """The server goes on, while the app hears nothing."""
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline


def test_a_seat_that_is_on_its_way_when_the_player_leaves_is_given_up(launch, server, tmp_path):
    def seats():
        return server.rows("SELECT count(*) FROM account WHERE room_id IS NOT NULL")[0][0]

    ann, opened = guest(launch, server.url, tmp_path / "ann"), []
    ann.table.opened.connect(lambda: opened.append(True))
    ann.tap("quickMatch")
    ann.item("acceptBots")
    ann.model.online.acceptBots()
    wait_without_events(seats)
    ann.model.online.stopSearching()
    ann.until(lambda: not seats())
    ann.tap("newTable")
    ann.item("openTable")
    assert not opened
    ann.model.online.openTable("", 30, False)
    wait_without_events(seats)
    ann.model.online.exit()
    ann.until(lambda: not seats())


def test_a_guest_is_told_of_being_removed_there_or_away(launch, server, tmp_path, monkeypatch):
    mei = guest(launch, server.url, tmp_path / "mei", "Mei")
    mei.tap("newTable")
    mei.tap("openTable")
    mei.tap("copyInvite")
    invite = QGuiApplication.clipboard().text()
    ann = guest(launch, invite, tmp_path / "ann")
    mei.tap("seated:1", "unseatPerson")
    mei.tap("confirm")
    assert ann.text("notice") == "The host has removed you from the table."
    ann.tap("dismissNotice")
    paste(ann, invite)
    ann.item("lobbyStatus")
    client = ann.model.online.login.client
    monkeypatch.setattr(client, "urls", list)
    client._socket._connection.transport.abort()
    says(mei, "Not connected")
    mei.tap("seated:1", "unseatPerson")
    mei.tap("confirm")
    says(mei, "Free seat")
    monkeypatch.undo()
    assert "while you were away" in ann.text("notice").lower()


def test_a_namesake_keeps_one_name_and_a_score_and_gives_a_seat_up(launch, server, tmp_path):
    mei = guest(launch, server.url, tmp_path / "mei", rules=replace(PAIR, match_deals=4))
    for name in ("newTable", "length:1", "openTable", "copyInvite"):
        mei.tap(name)
    assert mei.model.settings_view.state.rules.match_deals == 4
    invite = QGuiApplication.clipboard().text()
    ann = guest(launch, invite, tmp_path / "ann")
    assert ann.text("renamed").endswith("you are Ann 2.")
    mei.tap("startMatch")
    play_out(mei, ann)
    says(mei, "Ann 2")
    for player in (mei, ann):
        player.table.rematch()
    score = ann.text("runningScore:1")
    ann.tap("leaveLobby")
    paste(ann, invite)
    assert ann.text("runningScore:1") == score != "0"

    mei.tap("startMatch")
    ann.until(lambda: ann.table.session and ann.table.session.cards)
    ann.table.leave()
    says(mei, "Bot covering")
    for name in ("online", "giveUp", "confirm"):
        ann.tap(name)
    ann.item("quickMatch")
    assert not any("Reconnecting" in text for text in (*mei.words(), *ann.words()))


def test_play_again_searches_anew_once_a_quick_table_has_closed(launch, server, tmp_path):
    ann = guest(launch, server.url, tmp_path / "ann")
    ann.tap("quickMatch")
    ann.tap("acceptBots")
    play_out(ann)
    client = ann.model.visit.connection._client
    client.hear(Left(ServerReason.CLOSED))
    client.ask(Leave())
    ann.item("resultNext")
    ann.table.rematch()
    ann.item("acceptBots")


def test_deleting_the_account_in_mid_deal_is_no_lost_connection(launch, server, tmp_path):
    ann, kai, seen = guest(launch, server.url, tmp_path / "ann"), Person(server, "Kai"), set()
    ann.item("quickMatch")
    ann.model.online.join(kai.open())
    ann.item("lobbyStatus")
    kai.send("start")
    ann.until(lambda: ann.table.session)
    ann.table.leave()
    for name in ("online", "account", "deleteAccount", "confirm"):
        ann.tap(name)
    ann.until(lambda: seen.update(ann.words()) or "Your account is deleted." in seen)
    assert not any("Reconnecting" in text or "closed" in text for text in seen)
    kai.until(lambda: kai.view and kai.view.presence[1] == "covered")
    kai.close()


def test_with_no_server_each_way_forward_leads_somewhere(launch, server):
    ann = launch((1024, 600), name="Ann")
    ann.tap("online", "nearbyInstead")
    ann.item("hostTable")
    ann.tap("back", "botsInstead", "deal")
    ann.await_turn()
    ann.table.leave()
    ann.tap("online", "ownServer", "copyCommands")
    manual = (Path(__file__).parents[2] / "docs/server.md").read_text(encoding="utf-8")
    install, run = QGuiApplication.clipboard().text().splitlines()
    assert install in manual
    assert run in manual
    paste(ann, f"127.0.0.1:{server.port}", by="enterOwnAddress")
    ann.tap("guest", "leaders", "fromList")
    ann.item("searching")
