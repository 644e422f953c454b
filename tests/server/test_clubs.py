"""Clubs, their booked tables and their standings, through real sockets."""

import csv
import io
import re
import time

import pytest

from big2.protocol import clubs as wire
from big2.protocol.codec import MAX_REPLY_LENGTH, encode
from big2.server.clubs.export import Sheet, as_csv
from big2.server.config import DAY
from big2.server.db import accounts
from big2.server.db.accounts import Identity
from tests.server.clubs import enter, play_deal, terms
from tests.server.operating import operate
from tests.server.people import PAIR, eventually, http

CLUB_TABLES = ("club", "member", "season", "booking", "attendance", "event")


def stored(server):
    return [sorted(server.rows(f"SELECT * FROM {table}"), key=str) for table in CLUB_TABLES]


def standings(member, club, **fields):
    rows = member.request("standings", club=club["id"], **fields)["rows"]
    return [(row["place"], row["member"]["name"], row["points"], row["matches"]) for row in rows]


def test_a_table_booked_days_ahead_counts_in_the_season_with_bots_in_it(server, member, person):
    ann, bob, guest = member(server), member(server, "=1+1<b>"), person(server, "Old app")
    club = ann.found()
    seen = bob.change("join-club", invite=club["invite"])
    assert (seen["name"], seen["online"], seen["organiser"]) == ("Jade Club", 2, False)
    assert "Jade Club" in http().get(f"{server.url}/c/{club['invite'].lower()}").text

    friday = time.time() + 3 * DAY + 25
    table = bob.book(club, name="Friday", starts_at=friday)
    early = ann.request("join", "not-yet", table=table)
    assert (early["name"], early["starts_at"]) == ("Friday", friday)
    assert guest.join(table)["reason"] == "no-such-table"
    assert "It begins in 3 d 0 h 0 min" in http().get(f"{server.url}/t/{table}").text

    server.execute(f"UPDATE booking SET starts_at = {time.time() + 600}")
    assert "is booked" not in http().get(f"{server.url}/t/{table}").text
    people = [ann, bob, guest]
    assert [each.join(table)["terms"]["name"] for each in people] == ["Friday"] * 3
    assert bob.change("call-off", booking=table) == "under-way"
    ann.send("seat-bot", seat=3, level="easy")
    ann.send("start")
    play_deal(people)
    totals = ann.view.totals
    points = {p.name: sum(totals[p.view.seat] >= t for t in totals) - 1 for p in (ann, bob)}
    assert {row[1:] for row in standings(ann, club)} == {(n, p, 1) for n, p in points.items()}

    page = http().get(f"{server.url}/standings/{club['page']}")
    assert "=1+1&lt;b&gt;" in page.text and "Old app" not in page.text
    assert page.headers["content-security-policy"].startswith("default-src 'none'")
    sheet = http().get(f"{server.url}/standings/{club['page']}/1.csv").content.decode("utf-8-sig")
    rows = {row["Name"]: int(row["Points"]) for row in csv.DictReader(io.StringIO(sheet))}
    assert rows == {"Ann": points["Ann"], "'=1+1<b>": points[bob.name]}

    first_season = standings(ann, club)
    assert ann.change("begin-season", club=club["id"], season="")["season"]["number"] == 2
    assert standings(ann, club) == [(None, bob.name, 0, 0), (None, "Ann", 0, 0)]
    assert standings(ann, club, number=1) == first_season


@pytest.mark.parametrize("language", ["zh-HK", "id"])
def test_a_clubs_pages_are_in_the_readers_language(server, member, language):
    ann = member(server)
    club = ann.found(name="<i>")
    table = ann.book(club, name="<i>", starts_at=time.time() + DAY + 3600)
    event = ann.book(club, name="<i>", format={"rounds": 1, "deals": 1})
    page = f"standings/{club['page']}"
    links = "", "f/x", "a/x", "i/x", "t/-", "c/x", f"c/{club['invite']}"
    for path in [*links, f"t/{table}", page, f"{page}/{event}"]:
        english, theirs = (
            http().get(f"{server.url}/{path}", headers={"Accept-Language": asked}).text
            for asked in ("en", language)
        )
        assert f'<html lang="{language}">' in theirs and "<i>" not in theirs
        assert not sentences(english) & sentences(theirs), path
    sheet = http().get(f"{server.url}/{page}.csv", headers={"Accept-Language": language}).text
    assert "Points" not in sheet and sheet.count(",") == 6


def sentences(page):
    texts = re.findall(r"<(?:h1|p|bdi)>([^<]+)", page)
    return {text for text in texts if re.search("[a-z]{3}", text) and text != "Winter"}


def test_a_refused_request_changes_nothing(server, member):
    ann, bob, stranger = member(server), member(server, "Bob"), member(server, "Eve")
    club = ann.found()
    bob.change("join-club", invite=club["invite"])
    plan, ours = {"rounds": 2, "deals": 1}, {"club": club["id"]}
    event, table = ann.book(club, format=plan, starts_at=time.time() + DAY), ann.book(club)
    for _ in range(3):
        bob.book(club)
    before = stored(server)
    for who, kind, fields, reason in [
        (stranger, "join-club", {"invite": club["page"]}, "no-such-club"),
        (stranger, "standings", ours, "no-such-club"),
        (stranger, "event", {"event": event}, "no-such-club"),
        (stranger, "attend", {"booking": event, "coming": True}, "no-such-club"),
        (stranger, "found-club", {"terms": terms(), "season": "", "ends_at": 1}, "bad-time"),
        (bob, "change-club", ours | {"terms": terms("Mine")}, "not-organiser"),
        (bob, "set-role", ours | {"member": bob.id, "role": "organiser"}, "not-organiser"),
        (bob, "renew-links", ours, "not-organiser"),
        (bob, "begin-season", ours | {"season": ""}, "not-organiser"),
        (bob, "book", ours | {"name": "", "format": plan}, "not-organiser"),
        (bob, "book", ours | {"name": ""}, "too-many-bookings"),
        (bob, "call-off", {"booking": table}, "not-organiser"),
        (ann, "call-off", {"booking": "nothing"}, "no-such-booking"),
        (ann, "event", {"event": table}, "no-such-booking"),
        (ann, "comparison", {"event": event, "round": 1, "deal": 1}, "sealed"),
        (ann, "book", ours | {"name": "", "starts_at": time.time() + 91 * DAY}, "bad-time"),
        (ann, "begin-season", ours | {"season": "", "ends_at": time.time() - 1}, "bad-time"),
        (ann, "set-role", ours | {"member": stranger.id, "role": "member"}, "no-such-member"),
        (ann, "leave-club", ours, "last-organiser"),
    ]:
        assert who.request(kind, "club", **fields) == reason, kind
    for kind, fields, cause in [
        ("found-club", {"terms": terms("\u200b"), "season": ""}, "terms.name"),
        ("found-club", {"terms": terms(turn_seconds=None), "season": ""}, "terms.turn_seconds"),
        ("book", ours | {"name": "", "format": plan | {"rounds": 9}}, "format.rounds"),
        ("book", ours | {"name": "x" * 41}, "name"),
    ]:
        sender = member(server, token=ann.token)
        sender.send(kind, **fields)
        assert sender.expect("denied")["detail"].startswith(cause)
    for path in ["c/%00", "c/AAAA", "standings/x", f"standings/{club['page']}/2.csv"]:
        assert http().get(f"{server.url}/{path}").status_code == 404
    assert stored(server) == before


def test_a_booking_that_nobody_came_to_lapses(start, member):
    server = start(timing={"sweep": 0.05})
    ann = member(server)
    club = ann.found()
    used, _, _ = ann.book(club), ann.book(club), ann.book(club, format={"rounds": 1, "deals": 1})
    ann.join(used)
    server.execute(f"UPDATE booking SET starts_at = {time.time() - DAY}")
    eventually(lambda: server.rows("SELECT id FROM booking") == [(used,)])


def test_changes_and_pages_have_a_rate(start, member):
    server = start(limits={"club_changes_per_minute": 3, "clubs_per_hour": 1})
    ann = member(server)
    club = ann.found()
    assert ann.found() == "too-often"
    renewed = ann.change("renew-links", club=club["id"])
    assert ann.change("renew-links", club=club["id"]) == "too-often"
    object.__setattr__(server.node.config.limits, "club_pages_per_minute", 2)
    pages = [f"{server.url}/standings/{each['page']}" for each in (club, renewed, renewed)]
    assert [http().get(page).status_code for page in pages] == [404, 200, 429]


def test_a_club_outlives_its_organiser_and_goes_with_its_last_member(server, member):
    ann, bob, eve = member(server), member(server, "Bob"), member(server, "Eve")
    club = ann.found(rules=PAIR)
    for each in (bob, eve):
        each.change("join-club", invite=club["invite"])
    ann.send("delete-account")
    ann.expect("denied")
    assert bob.request("club")["club"]["organiser"]

    bob.change("set-role", club=club["id"], member=eve.id, role="removed")
    assert eve.change("join-club", invite=club["invite"]) == "no-such-club"
    bob.close()
    known = Identity("77", "Robert", None, None)
    server.query(accounts.sign_in, known, None)
    robert = member(server, token=server.query(accounts.sign_in, known, bob.token)[0])
    assert robert.request("club")["club"]["organiser"]
    assert robert.change("leave-club", club=club["id"]) is None
    assert stored(server) == [[]] * len(CLUB_TABLES)


def test_a_banned_member_is_in_no_list_and_can_change_nothing(server, member, monkeypatch):
    ann, bob = member(server), member(server, "Bob")
    club = ann.found()
    event = ann.book(club, format={"rounds": 1, "deals": 1}, starts_at=time.time() + DAY)
    enter(club, event, bob)
    # As in the moment before her node hears of the ban, and hangs up.
    server.execute(f"UPDATE account SET banned_at = 1 WHERE id = '{ann.id}'")
    assert ann.change("leave-club", club=club["id"]) == "no-such-club"
    seen = bob.request("club")["club"]
    assert (seen["organiser"], seen["members"], seen["bookings"][0]["people"]) == (True, 1, 1)
    assert standings(bob, club) == [(None, "Bob", 0, 0)]
    assert [row["member"]["name"] for row in bob.request("event", event=event)["rows"]] == ["Bob"]
    monkeypatch.setattr(wire, "MAX_MEMBERS", 2)
    monkeypatch.setattr(wire, "MAX_ENTRANTS", 2)
    enter(club, event, member(server, "Cat"))

    server.execute("UPDATE account SET banned_at = 1")
    assert member(server, "Dan").change("join-club", invite=club["invite"]) == "no-such-club"
    pages = [f"{server.url}/c/{club['invite']}", f"{server.url}/standings/{club['page']}"]
    assert [http().get(page).status_code for page in pages] == [404, 404]
    operate(server, "unban", "Ann")
    assert ann.request("club")["club"]["organiser"]


def test_a_booked_table_that_an_operator_closes_stays_closed(server, member):
    ann = member(server)
    club = ann.found()
    tables = ann.book(club), ann.book(club, starts_at=time.time() + DAY)
    ann.join(tables[0])
    for table in tables:
        operate(server, "close", table)
    assert ann.expect("left")["reason"] == "closed"
    assert [ann.join(table)["reason"] for table in tables] == ["no-such-table"] * 2
    assert ann.request("club")["club"]["bookings"] == []


def test_the_club_chosen_last_is_the_one_that_opens_and_shows_who_is_on(server, member):
    ann, bob = member(server), member(server, "Bob")
    first, second = ann.found(name="First"), ann.found(name="Second")
    assert ann.request("club")["club"]["id"] == second["id"]
    ann.request("club", club=first["id"])
    bob.change("join-club", invite=first["invite"])
    assert [each["name"] for each in ann.request("club")["club"]["here"]] == ["Ann", "Bob"]
    bob.close()
    eventually(lambda: ann.request("club")["club"]["online"] == 1)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, name) for name in ("Ann", "阿美", "Guest 1", 'O"Neil, Jr', "Mary", "")),
        *((name, f"'{name}") for name in ("=A1", "+1", "-x", "@a", "＝1", "007", "1/2", "May 5")),
        ("TRUE", "'TRUE"),
        ("a;=1+1", "a;'=1+1"),
    ],
)
def test_a_spreadsheet_reads_a_name_as_text(name, cell):
    written = as_csv(Sheet("", "", ("Name", "Score"), [(name, -3)]))
    assert list(csv.reader(io.StringIO(written)))[1] == [cell, "-3"]


def test_the_longest_answers_fit_in_a_message():
    name, title, key, when, big = "🐼" * 24, "🐼" * 40, "f" * 24, time.time(), 10**7
    person, season = wire.Member(key, name, 7), wire.Season(1000, title, when, when)
    progress = wire.EventProgress(wire.EventFormat(8, 8, 1800), wire.EventStage.INTERVAL, 8)
    booking = wire.Booking("A" * 8, title, when, 200, False, False, False, progress)
    lists = [
        (item,) * count
        for item, count in [
            (person, wire.MAX_SHOWN_HERE),
            (booking, wire.MAX_BOOKINGS),
            (booking, wire.MAX_PAST_EVENTS),
        ]
    ]
    club = wire.Club(key, title, "R" * 300, title, 120, key, key, False, season, 200, 200, *lists)
    standing = wire.Standing(person, 200, big, big, big, big, -big, False, False)
    entrant = wire.Entrant(person, 64, 33.33, 64, False, False)
    rounds = (*[wire.EventRound((), (33.33,) * 8)] * 7, wire.EventRound(("0" * 64,) * 8, ()))
    for answer in [
        wire.ClubOverview(club, (wire.ClubName(key, title),) * wire.MAX_CLUBS, False),
        wire.Standings(key, season, 200, 150, (standing,) * wire.MAX_STANDINGS),
        wire.EventReport(booking, "R" * 300, title, when, 32, rounds, (entrant,) * 64),
    ]:
        assert len(encode(answer)) <= MAX_REPLY_LENGTH, type(answer)
