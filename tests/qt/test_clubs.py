import csv
import time
from contextlib import ExitStack, closing

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication

from big2.online.invites import read_invite
from big2.server.config import DAY
from tests.server.clubs import Member, end_interval, enter
from tests.server.people import PAIR
from tests.server.running import servers
from tests.support.online import guest, paste, play_out, says


@pytest.fixture
def server(tmp_path):
    with servers(tmp_path) as start:
        yield start()


@pytest.fixture
def member(server):
    with ExitStack() as stack:
        yield lambda name: stack.enter_context(closing(Member(server, name)))


def copied():
    return QGuiApplication.clipboard().text()


def test_an_organiser_starts_a_club_books_a_table_and_exports_the_standings(
    launch, server, member, tmp_path
):
    mei = guest(launch, server.url, tmp_path / "mei", name="=Mei")
    mei.tap("club", "foundClub", "saveClub")
    says(mei, "Give the club a name.")
    mei.item("clubName").setProperty("text", "<b>Jade</b>")
    mei.tap("saveClub", "copyClubInvite")
    says(mei, "<b>Jade</b>")
    bob = member("Bob")
    bob.change("join-club", invite=read_invite(copied()).club)

    mei.tap("bookTable", "day:3", "book")
    says(mei, "Members online: 2 of 2")
    (booking,) = bob.request("club")["club"]["bookings"]
    assert booking["starts_at"] - time.time() == pytest.approx(3 * DAY, abs=DAY)
    mei.tap(f"booking:{booking['id']}", "copyBooking", "close", "clubs")
    paste(mei, copied(), by="pasteClub")
    says(mei, "It opens 15 minutes early.")

    mei.tap("clubAction")
    mei.item("startMatch")
    mei.model.visit.lobby_view.seatBot(1, "easy")
    mei.tap("startMatch")
    play_out(mei)
    won = int(mei.view.result.winner == mei.view.seat)
    mei.tap("resultLeave", "online", "standings")
    says(mei, f"Matches: 1 · Wins: {won}")
    file = tmp_path / "standings.csv"
    mei.model.online.club.standings.exporting.save(QUrl.fromLocalFile(file))
    says(mei, "Saved as standings.csv")
    with file.open(encoding="utf-8-sig", newline="") as saved:
        assert list(csv.reader(saved))[1][:3] == ["1", "'=Mei", str(won)]


def test_a_member_is_called_to_each_round_and_then_sees_how_the_others_played(
    launch, server, member, tmp_path
):
    others = [member(f"P{number}") for number in range(7)]
    club = others[0].found(rules=PAIR)
    event = others[0].book(club, format={"rounds": 2, "deals": 1, "interval": 600})
    enter(club, event, *others[1:])
    for other in others[1:]:
        other.play_unattended()
    ann = guest(launch, f"Join us: {server.url}/c/{club['invite']}", tmp_path / "ann")
    ann.tap("clubAction")
    says(ann, "It begins once 8 players are here. So far: 7")
    ann.tap("eventAction")
    others[0].play_unattended()

    play_out(ann)
    first_match = ann.view.match_id
    ann.until(lambda: end_interval(server))
    ann.until(lambda: ann.table.session.cards and ann.view.match_id != first_match)
    play_out(ann)
    says(ann, "are hidden until all tables finish")
    loser = ann.table.scores_view.state.result.rows[1]
    assert set(loser.cards) == {-1} and not ann.sees("resultReview")
    saved = ann.model.storage.with_matches(lambda store: store.load(ann.view.match_id))
    ann.until(saved.done)
    assert saved.result() is None

    ann.until(lambda: ann.model.online.login.client.visit is None)
    ann.tap("resultNext")
    says(ann, "Final standings")
    ann.tap("deal:2:1")
    comparison = ann.model.online.club.comparison
    ann.until(lambda: comparison.state and sum(bool(h.plays) for h in comparison.state.holders))
    shown = comparison.state
    rival = next(h for h in shown.holders if h.unfolded and not h.person.lit)
    ann.item(f"review:{rival.id}")
    rival = next(h for h in comparison.state.holders if h.id == rival.id)
    groups = [*rival.plays, *filter(None, [rival.left])]
    assert sorted(card for group in groups for card in group.cards) == sorted(shown.hand.cards)
    assert len(shown.holders) == 4
    says(ann, "These are the cards that the server fixed before the round.")
    ann.tap(f"review:{rival.id}")
    ann.item("replay")
