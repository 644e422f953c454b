"""An evening at a private table, through the real server and its database."""

from dataclasses import replace

from big2.rules import rules_to_dict
from tests.server.people import PAIR, deal, play

EVENING = {"capabilities": ["evening"]}


def scores(person):
    return {each["player"]["name"]: each["score"] for each in person.lobby["evening"]["people"]}


def test_three_take_turns_with_no_clock_through_a_restart(start, person):
    server = start()
    ann, bo, cy = (person(server, name, **EVENING) for name in ("Ann", "Bo", "Cy"))
    table = ann.open(turn_seconds=None)
    terms = {"name": "", "rules": rules_to_dict(replace(PAIR, match_deals=2))}
    ann.send("change-terms", terms=terms | {"rotation": "in-turn"})
    ann.until(lambda: ann.lobby["terms"].get("rotation"))
    assert [guest.join(table)["seat"] for guest in (bo, cy)] == [1, None]
    ann.send("start")
    deal([ann, bo])
    play([ann, bo])
    first = bo.view.sheet[0].scores
    assert "hand" not in cy.expect("watched")["view"]
    ann.send("ready", deal=2)
    deal([bo])
    assert [player.name for player in bo.view.players] == ["Cy", "Bo"]

    server.stop()
    server = start()
    ann, bo, cy = (
        person(server, p.name, p.token, returning=True, **EVENING) for p in (ann, bo, cy)
    )
    for each in (bo, cy):
        each.expect("update")
    play([cy, bo])
    second = bo.view.sheet[1].scores
    expected = {"Ann": first[0], "Bo": first[1] + second[1], "Cy": second[0]}
    for each in (ann, bo, cy):
        each.until(lambda p=each: p.lobby and scores(p) == expected)
    (match,) = cy.ask("history")
    assert (match["total"], match["rating_change"]) == (second[0], None)

    ann.send("lock", on=True)
    ann.until(lambda: ann.lobby["evening"]["locked"])
    assert person(server, "Di", **EVENING).join(table)["reason"] == "locked"
    ann.send("close-table")
    assert [each.expect("left")["reason"] for each in (ann, bo, cy)] == ["closed"] * 3


def test_a_listed_table_must_have_a_clock(server, person):
    ann = person(server, "Ann", **EVENING)
    terms = {"name": "", "rules": rules_to_dict(PAIR), "turn_seconds": None}
    ann.send("open", terms=terms, listed=True)
    assert "turn_seconds" in ann.expect("denied")["detail"]
