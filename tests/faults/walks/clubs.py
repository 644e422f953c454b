"""A club, its standings and a duplicate event."""

import time
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from big2.online.invites import read_invite
from big2.server.config import DAY
from tests.server.clubs import Member, end_interval, enter
from tests.server.running import servers
from tests.support.online import paste, play_out, says

NAMES = ("Kai", "阿美", "Siti Nurhaliza", "Budi", "Wing", "Grandma Lau", "Joe")


def walk_club(player):
    with ExitStack() as stack:
        server = stack.enter_context(servers(Path(stack.enter_context(TemporaryDirectory()))))()
        player.tap("online")
        paste(player, server.url)
        player.tap("guest", "club")
        yield "clubs"
        player.tap("foundClub")
        player.item("clubName").setProperty("text", "Jade Garden Club")
        yield "start-a-club"
        player.tap("saveClub")
        player.item("clubAction")
        yield "club-new"
        player.tap("planEvent")
        yield "plan-an-event"
        player.tap("back")

        view = player.model.online.club
        others = [stack.enter_context(closing(Member(server, name))) for name in NAMES]
        for number, other in enumerate(others):
            club = other.change("join-club", invite=read_invite(view.state.club.invite).club)
            server.execute(f"UPDATE account SET avatar = {number + 1} WHERE id = '{other.id}'")
        table = others[0].book(club, name="Friday night", starts_at=time.time() + 3 * DAY)
        view.bookEvent("Winter Open", 1, 20 * 60, 2, 2, 600)
        player.until(lambda: len(view.state.club.bookings) == 2)
        event = view.state.club.bookings[0].id
        enter(club, event, *others)
        player.tap(f"booking:{table}")
        yield "booked-table"
        player.tap("close", f"booking:{event}")
        player.item("row:7")
        yield "event-booked"

        for other in others:
            other.play_unattended()
        end_interval(server)
        yield from _play_event(player, server)
        player.tap("back")
        player.item("clubAction")
        yield "club"
        player.tap("standings")
        yield "club-standings"
        player.tap("member:1")
        yield "club-member"
        player.tap("close", "newSeason")
        yield "new-season"
        player.tap("close", "back", "clubs")
        yield "club-menu"


def _play_event(player, server):
    for number in range(4):
        player.until(lambda: player.table.session and player.table.session.cards)
        play_out(player)
        if number == 0:
            yield "sealed-result"
        finished = player.view.match_id, player.view.deal
        if number % 2 == 0:
            player.table.nextDeal()
        if number == 1:
            player.until(lambda: end_interval(server))
        if number < 3:
            player.until(lambda done=finished: _shown_deal(player) not in (None, done))
    player.until(lambda: player.model.online.login.client.visit is None)
    player.tap("resultNext")
    player.item("deal:2:2")
    says(player, "%")
    yield "event-over"
    player.tap("deal:1:1")
    says(player, "%")
    yield "event-deal"
    player.tap("back")


def _shown_deal(player):
    session = player.table.session
    return (player.view.match_id, player.view.deal) if session and session.cards else None
