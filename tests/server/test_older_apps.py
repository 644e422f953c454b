"""An app that lacks a capability plays where it is not needed, and is told to update elsewhere."""

from dataclasses import replace

from big2.protocol import capabilities
from big2.protocol.capabilities import Capability
from big2.rules import Bombs
from tests.server.people import PAIR, play, started


def test_an_older_app_is_refused_only_at_a_table_that_it_cannot_read(server, person, monkeypatch):
    bombs = Capability("bombs", adds=(Bombs.BEAT_ANYTHING,))
    monkeypatch.setattr(capabilities, "CAPABILITIES", [*capabilities.CAPABILITIES, bombs])
    newer, older = person(server, "Ann", capabilities=["bombs"]), person(server, "Bo")
    table = newer.open(replace(PAIR, bombs=Bombs.BEAT_ANYTHING), listed=True)
    assert [row["id"] for row in older.ask("tables")] == [table]
    older.send("join", table=table)
    assert older.expect("denied", "lobby")["reason"] == "update-needed"

    recent = person(server, "Di", capabilities=["evening"])
    assert recent.join(table) == {"type": "refused", "reason": "update-needed"}
    assert [row["id"] for row in recent.ask("tables")] == [table]

    older = person(server, "Bo", older.token)
    assert older.welcome["table"] is None
    assert person(server, "Cy", capabilities=["bombs"]).join(table)["type"] == "lobby"
    newer.send("leave")
    newer.expect("left")
    started(newer, older)
    play([newer, older], moves=2)


def test_a_quick_match_for_places_seats_those_who_have_the_rules(server, person):
    people = [person(server, name, capabilities=["rules-2"]) for name in ("Ann", "Bo", "Cy", "Di")]
    for each in people:
        each.send("search", preset="philippines-places")
    assert all(each.expect("lobby")["terms"]["rules"]["ending"] == "places" for each in people)


def test_points_for_places_that_are_not_played_for_keep_nobody_out(server, person):
    newer = person(server, "Ann", capabilities=["rules-2"])
    table = newer.open(replace(PAIR, place_points=(9, 1)), listed=True)
    assert "place_points" not in person(server, "Bo").join(table)["terms"]["rules"]
