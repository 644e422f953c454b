"""Nearby and online play."""

import random
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from big2_qt.app import App
from tests.server.facebook import FakeFacebook
from tests.server.people import Person, SignIn, play, started
from tests.server.running import servers
from tests.support.deals import HONG_KONG
from tests.support.online import clicking, paste, says
from tests.support.player import WindowPlayer


@contextmanager
def neighbour(player):
    with TemporaryDirectory() as folder:
        app = App(Path(folder), pace=0.02, rng=random.Random(1))
        app.model.settings_view.change(name="Kai", avatar=2)
        other = WindowPlayer(app, player._qtbot)
        try:
            yield other
        finally:
            other.quit()


@contextmanager
def server_with_facebook():
    with (
        TemporaryDirectory() as folder,
        servers(Path(folder)) as start,
        closing(FakeFacebook()) as facebook,
    ):
        server = start(facebook=facebook.app)
        facebook.register(server.url)
        yield server, facebook


def walk_nearby(player):
    player.tap("nearby")
    player.item("advice")
    yield "nearby-nothing-found"
    player.tap("enterCode")
    yield "enter-code"
    player.tap("close", "hostTable")
    yield "host-table"
    player.tap("openTable")
    yield "lobby"
    player.tap("ticket")
    yield "lobby-qr-code"
    player.tap("close")


def walk_nearby_guest(player):
    with neighbour(player) as host:
        host.load("nearby").host("", 0)
        player.tap("nearby")
        player.item("table:0")
        yield "nearby-found"
        player.tap("table:0")
        player.item("lobbyStatus")
        yield "lobby-as-guest"
        host.model.visit.lobby_view.start()
        player.until(lambda: player.table.session and player.table.session.cards)
        player.table.leave()
        player.tap("nearby")
        yield "nearby-unfinished"
    player.tap("resumeTable:0")
    player.item("calling")
    yield "calling"


def walk_no_server(player):
    player.tap("online")
    player.item("noServer")
    yield "no-server"
    player.tap("ownServer")
    yield "own-server"
    player.tap("enterOwnAddress")
    yield "enter-address"
    player.tap("close", "pasteInvite")
    yield "paste-invite"


def walk_online(player):
    with server_with_facebook() as (server, _):
        player.tap("online")
        paste(player, server.url)
        player.item("guest")
        yield "sign-in"
        player.tap("guest")
        player.item("quickMatch")
        yield "hub"
        player.tap("account")
        yield "account"
        for button in ("friends", "leaders", "onlineHistory"):
            player.tap("back", button)
            yield f"{button}-empty"
        player.tap("back", "newTable")
        yield "new-table"
        player.tap("back", "quickMatch")
        player.item("acceptBots")
        yield "searching"
        player.tap("acceptBots")
        player.until(lambda: player.table.session and player.table.session.cards)
        player.table.leave()
        player.tap("online")
        player.item("rejoin")
        yield "hub-with-a-seat"
        player.tap("back")
    player.tap("online")
    player.item("retry")
    yield "server-trouble"


def walk_online_friends(player):
    with server_with_facebook() as (server, facebook):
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
        kai.open(HONG_KONG, listed=True)
        player.tap("online")
        paste(player, server.url)
        player.model.online.login.open_browser = clicking("allow")
        player.tap("facebook")
        player.item("table:0")
        kai.send("invite", friend=own.id)
        player.item("acceptInvitation")
        yield "hub-invited"
        player.tap("declineInvitation")
        for button in ("friends", "leaders", "onlineHistory"):
            player.tap(button)
            player.item("row:0")
            yield button
            player.tap("back")
        kai.send("leave")
        kai.expect("left")
        player.model.settings_view.change(rules=replace(HONG_KONG, match_deals=1))
        player.tap("newTable", "openTable")
        player.item("joinCode")
        kai.join(player.model.visit.connection.visit.lobby.id)
        says(player, "Kai")
        yield "online-lobby"
        player.tap("startMatch")
        player.until(lambda: player.table.session)
        kai.send("leave")
        player.play_out_deal()
        player.table.rematch()
        player.item("runningScore:0")
        yield "lobby-with-scores"
        kai.close()
        player.quit()
