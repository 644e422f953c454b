"""Giving a seat up, and coming to a table late."""

import time
from dataclasses import replace

import pytest

from big2.protocol.lobby import Again, ChangeTerms, Leave
from big2.protocol.view import Phase, Presence
from big2.table import local
from tests.net.party import TWO_DEALS, until, with_party

ONE_DEAL = replace(TWO_DEALS, match_deals=1, players=2)


async def after_a_match(party):
    host = await party.open(ONE_DEAL)
    guest = await party.join("a")
    own, _ = await party.deal(guest)
    await until(lambda: own.view.phase is Phase.MATCH_OVER and guest.visit.match.over)
    return host, guest, own.view.totals


@with_party
async def test_a_bot_of_the_tables_level_takes_a_seat_over_at_once(party, monkeypatch):
    levels, choose = set(), local.choose_move
    monkeypatch.setattr(local, "choose_move", lambda *ask: levels.add(ask[0]) or choose(*ask))
    await party.open(ONE_DEAL, grace=600)
    guest = await party.join("a")
    own, _ = await party.deal(guest, playing=False)
    guest.visit.send(Leave())
    await until(lambda: own.view.presence[1] is Presence.COVERED)
    own.play_on()
    await until(lambda: own.view.phase is Phase.MATCH_OVER)
    assert levels == {"easy"}


@pytest.mark.parametrize("reopened_first", [True, False])
@with_party
async def test_leaving_and_coming_back_does_not_erase_a_score(party, reopened_first):
    _host, guest, totals = await after_a_match(party)
    if reopened_first:
        party.ask(Again())
    guest.visit.send(Leave())
    await guest.task
    party.ask(Again())
    back = await party.join("a")
    assert tuple(seat.score for seat in back.visit.lobby.seats) == totals != (0, 0)


@with_party
async def test_a_newcomer_is_seated_once_the_match_has_ended(party):
    _, guest, _ = await after_a_match(party)
    assert (await (await party.raw()).hello("o"))["reason"] == "full"
    guest.visit.send(Leave())
    await guest.task
    late = await party.join("late")
    assert (late.visit.lobby.match_id, late.visit.lobby.played) == (None, 1)


@pytest.mark.parametrize("jump", [3600, -3600])
@with_party
async def test_a_turn_clock_ignores_the_system_clock(party, monkeypatch, jump):
    host = await party.open(ONE_DEAL)
    party.ask(ChangeTerms(replace(host.room.terms, turn_seconds=60)))
    guest = await party.join("a")
    own, _ = await party.deal(guest, playing=False)
    true_time = time.time
    monkeypatch.setattr(time, "time", lambda: true_time() + jump)
    guest.task.cancel()
    await until(lambda: own.view.presence[1] is Presence.AWAY)
    assert 0 < own.view.seconds_left <= 60
