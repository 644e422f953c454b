import csv
import time
from contextlib import ExitStack, closing

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication

from big2.online.invites import read_invite
from big2.server.config import DAY
from tests.server.clubs import Member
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
    assert "(UTC" in copied()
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
