"""A guest who lacks a capability plays where it is not needed, and is told to update elsewhere."""

from dataclasses import replace

import pytest

from big2.protocol import capabilities
from big2.protocol.capabilities import Capability
from big2.protocol.lobby import ChangeTerms, Terms
from big2.rules import Bombs
from tests.net.party import TWO_DEALS, until, with_party

LATER_RULES = replace(TWO_DEALS, bombs=Bombs.BEAT_ANYTHING)


@pytest.fixture(autouse=True)
def bombs_are_new(monkeypatch):
    bombs = Capability("bombs", adds=(Bombs.BEAT_ANYTHING,))
    monkeypatch.setattr(capabilities, "CAPABILITIES", [bombs])


@with_party
async def test_only_a_guest_who_knows_the_rules_is_seated(party):
    await party.open(LATER_RULES)
    assert (await (await party.raw()).hello("a"))["reason"] == "update-needed"
    lobby = (await party.join("b")).visit.lobby
    assert [seat.player.name for seat in lobby.seats] == ["Host", "b", "", ""]


@with_party
async def test_an_older_guest_is_told_to_update_and_never_shown_the_new_rules(party):
    await party.open()
    older, newer = await party.raw(), await party.join("b")
    assert (await older.hello("a"))["type"] == "lobby"
    party.ask(ChangeTerms(Terms("Kitchen", LATER_RULES)))
    assert (await older.next("denied"))["reason"] == "update-needed"
    assert not any(Bombs.BEAT_ANYTHING in text for text in older.heard)
    await until(lambda: newer.visit.lobby.terms.rules == LATER_RULES)
    assert [seat.player.name for seat in newer.visit.lobby.seats] == ["Host", "b", "", ""]


@with_party
async def test_a_message_of_a_later_version_is_rejected_and_costs_nothing(party):
    await party.open()
    later = await party.raw()
    await later.hello("a", capabilities=["teleporting"])
    for _ in range(2):
        await later.send(type="teleport")
        assert (await later.next("rejected", "denied"))["reason"] == "not-allowed"
