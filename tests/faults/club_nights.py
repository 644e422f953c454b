"""Whole club nights, which take too long for the everyday suite.

python -m pytest tests/faults/club_nights.py
"""

import time

from tests.qt.conftest import kept_pictures, launch, loop, qapp_cls
from tests.server.clubs import end_interval, enter, play_deal, seated
from tests.server.conftest import member, person, server, start
from tests.server.people import PAIR, deal, play
from tests.server.recount import recount
from tests.server.test_events import begin
from tests.support.online import guest, play_out, says

__all__ = ["kept_pictures", "launch", "loop", "member", "person", "qapp_cls", "server", "start"]


def test_an_event_takes_late_arrivals_and_leavers_and_outlasts_a_restart(start, member):
    server = start()
    club, event, people = begin(server, member, 7, rounds=3)
    ann, late = people[0], member(server, "Late")
    assert ann.request("event", event=event)["seconds_left"] == 0
    assert ann.stage(event) == "booked"
    people.append(member(server, "Eighth"))
    enter(club, event, people[-1])
    tables = seated(people)
    enter(club, event, late)
    people.pop().change("attend", booking=event, coming=False)
    people.pop(1).change("attend", booking=event, coming=False)
    play_deal(*tables)

    tables = seated([*people, late])
    assert sorted(map(len, tables)) == [3, 4]
    ann.change("call-off", booking=event)
    for table in tables:
        deal(table)
        play(table, moves=2)
    server.stop()
    server = start(port=server.port)
    tables = [[member(server, p.name, p.token, returning=True) for p in table] for table in tables]
    for table in tables:
        for each in table:
            each.until(lambda each=each: each.view)
        play(table)

    ann = tables[0][0]
    ann.await_stage(event, "over")
    rows = ann.request("event", event=event)["rows"]
    counted = server.query(recount, event)
    assert {row["member"]["id"]: (row["place"], row["percent"]) for row in rows} == counted
    assert sorted(row["played"] for row in rows) == [1, 1, 1, 2, 2, 2, 2, 2, 2]
    season = ann.request("standings", club=club["id"])["rows"]
    assert (season[0]["points"], {row["events"] for row in season}) == (6, {1})
    assert server.rows("SELECT sum(matches) FROM account") == [(0,)]
    assert ann.change("attend", booking=event, coming=True) == "over"


def test_a_member_is_called_to_each_round_and_then_sees_how_the_others_played(
    launch, server, member, tmp_path
):
    others = [member(server, f"P{number}") for number in range(7)]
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


def test_an_organiser_manages_a_club_from_the_app(launch, server, member, tmp_path):
    bob, eve = member(server, "Bob"), member(server, "Eve")
    club = bob.found(rules=PAIR)
    eve.change("join-club", invite=club["invite"])
    ann = guest(launch, f"{server.url}/c/{club['invite']}", tmp_path / "ann")
    ann.item("clubAction")
    assert not ann.sees("planEvent")
    own = ann.model.online.login.client.account.profile.id
    bob.change("set-role", club=club["id"], member=own, role="organiser")

    def club_has(condition):
        ann.until(lambda: condition(bob.request("club")["club"]))

    ann.tap("planEvent", "earlierTime", "laterWeek", "rounds:more", "book")
    club_has(lambda now: now["bookings"])
    (event,) = bob.request("club")["club"]["bookings"]
    assert event["event"]["format"] == {"rounds": 4, "deals": 4, "interval": 30}
    ann.tap(f"booking:{event['id']}", "leaveEvent")
    club_has(lambda now: now["bookings"][0]["people"] == 0)
    ann.tap("callOff", "confirm")
    club_has(lambda now: not now["bookings"])
    ann.item("clubAction")
    clock = time.localtime()
    ten_minutes_ago = 60 * clock.tm_hour + clock.tm_min - 10
    assert ann.model.online.club.timeText(*divmod(ten_minutes_ago, 24 * 60)) == "Now"
    ann.model.online.club.bookTable("", *divmod(ten_minutes_ago, 24 * 60))
    club_has(lambda now: [each["open"] for each in now["bookings"]] == [True])
    says(ann, "Open now")

    ann.tap("clubs", "changeClub")
    ann.item("clubName").setProperty("text", "Pearl Club")
    ann.tap("clock:60", "saveClub", "standings", "newSeason", "weeks:0", "beginSeason")
    says(ann, "Season 2")
    now = bob.request("club")["club"]
    assert (now["name"], now["turn_seconds"], now["rules"]) == ("Pearl Club", 60, club["rules"])
    ann.tap("earlierSeason")
    says(ann, "Winter")
    ann.tap("member:2", "removeMember", "confirm")
    club_has(lambda now: now["members"] == 2)
    ann.tap("done", "clubs", "renewLinks", "confirm")
    club_has(lambda now: now["page"] != club["page"])

    ann.tap("otherGames")
    ann.item("quickMatch")
    ann.tap("club", "clubs", "leaveClub", "confirm")
    ann.item("quickMatch")
    club_has(lambda now: now["members"] == 1)
