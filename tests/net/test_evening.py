"""Gathering, playing and coming back."""

from dataclasses import replace

import pytest

from big2.client.visit import Outage
from big2.lan.addresses import Address, read_typed
from big2.lan.discovery import Finder
from big2.lan.scope import Loopback
from big2.protocol.handshake import Denial
from big2.protocol.lobby import Again, ChangeTerms, Leave, SeatBot, Start, Swap
from big2.protocol.messages import Move, Phrase, Said, Say
from big2.protocol.view import Phase, Presence
from big2.rules import legal_moves, rules_from
from big2.table.match import Match
from big2.table.record import Mover, Venue
from tests.net.party import TWO_DEALS, Seat, until, with_party
from tests.support.needs import require

HEADS_UP = replace(TWO_DEALS, players=2)


async def finished(*seats):
    await until(lambda: all(seat.view and seat.view.phase is Phase.MATCH_OVER for seat in seats))


@with_party
async def test_four_people_finish_a_match_and_each_keeps_all_of_it(party):
    await party.open()
    guests = [await party.join(name) for name in "abc"]
    await finished(*await party.deal(*guests))
    await until(lambda: all(guest.saves and guest.saves[-1].complete for guest in guests))
    for seat, guest in enumerate(guests, start=1):
        record = guest.saves[-1].record
        assert record.deals == party.saves[-1].record.deals
        assert (record.venue, record.own_seat) == (Venue.GUEST, seat)
    assert len({player.avatar for player in record.players}) == 4


@with_party
async def test_a_rematch_keeps_a_running_score_and_lets_newcomers_in(party):
    await party.open(replace(TWO_DEALS, match_deals=1))
    guest = await party.join("a")
    seats = await party.deal(guest)
    assert (await (await party.raw()).hello("o"))["reason"] == "started"
    await finished(*seats)
    first = guest.visit.match
    party.ask(Again())
    await party.join("late")
    await until(lambda: guest.visit.lobby.seats[2].player.name == "late")
    assert [seat.score for seat in guest.visit.lobby.seats[:2]] == list(first.view.totals[:2])
    assert (guest.visit.lobby.seats[2].score, guest.visit.lobby.played) == (0, 1)
    party.ask(Start())
    await until(lambda: guest.visit.match is not first)
    assert guest.visit.match.view.phase is Phase.WAITING


@with_party
async def test_the_host_moves_and_removes_people(party):
    host = await party.open(rules_from({"players": 3}))
    a, b = await party.join("a"), await party.join("b")
    assert (await (await party.raw()).hello("c"))["reason"] == "full"
    party.ask(Swap((0, 1)))
    await until(lambda: (a.visit.lobby.seat, a.visit.lobby.host) == (0, 1))
    party.ask(ChangeTerms(replace(host.room.terms, rules=HEADS_UP)))
    assert host.room.terms.rules.players == 3
    party.ask(SeatBot(2, "hard"))
    assert await b.task is Denial.REMOVED
    assert await party.call("b", returning=True).task is Denial.REMOVED
    a.visit.send(Leave())
    await until(lambda: host.room.people == 1)
    assert party.rooms[-1] == host.room


@with_party
async def test_a_bot_covers_for_a_dead_app_and_hands_the_seat_back(party):
    await party.open(grace=0.1)
    guest = await party.join("a")
    own, gone = await party.deal(guest, playing=False)
    guest.task.cancel()
    await until(lambda: own.view.presence[1] is Presence.COVERED)
    own.play_on()
    await until(lambda: own.view.deal == 2)
    own.playing = False
    back = await party.join("a", table_id="table", returning=True)
    seat = Seat(await until(lambda: back.visit.match))
    assert (seat.view.seat, seat.view.presence[1]) == (gone.view.seat, Presence.HERE)
    own.play_on()
    await finished(own, seat)
    await until(lambda: back.saves and back.saves[-1].complete)
    movers = [{m.by for m in deal.moves if m.seat == 1} for deal in back.saves[-1].record.deals]
    assert movers[0] == {Mover.BOT}
    assert Mover.PERSON in movers[1]


@with_party
async def test_a_guest_who_missed_the_end_of_a_match_still_gets_all_of_it(party):
    host = await party.open(HEADS_UP, grace=0)
    relay = await party.relay()
    # Or else, on a slow machine, discovery would lead the guest back before the match is over.
    party.scope = Loopback()
    guest = await party.join("a", relay.address)
    own, _ = await party.deal(guest, playing=False)
    relay.losing.add("down")
    host._runner.members[host.room.chairs[1].key].dismiss(Denial.TOO_FAST)
    own.play_on()
    await finished(own)
    party.ask(Again())
    relay.cut()
    await until(lambda: guest.saves and guest.saves[-1].complete)
    assert (guest.visit.match, guest.saves[-1].record.deals) == (None, party.saves[-1].record.deals)


@with_party
async def test_guests_find_a_resumed_host_on_another_port(party):
    host = await party.open()
    guest = await party.join("a")
    _, seat = await party.deal(guest, playing=False)
    hand = seat.view.cards.hand
    host.close(Denial.PAUSED)
    await until(lambda: guest.visit.outage is Outage.PAUSED)
    host = await party.open(room=party.rooms[-1], match=Match.of(party.saves[-1].record))
    await until(lambda: not guest.visit.outage)
    assert (guest.address.port, seat.view.cards.hand) == (host.port, hand)
    own = Seat(await until(lambda: party.own.match))
    seat.play_on()
    await finished(own, seat)
    assert own.view.sheet == seat.view.sheet


@pytest.mark.parametrize("lost", ["up", "down"])
@with_party
async def test_a_move_counts_once_whether_it_or_its_answer_is_lost(party, lost):
    await party.open(HEADS_UP)
    relay = await party.relay()
    own, seat = await party.deal(await party.join("a", relay.address), playing=False)
    if own.view.to_move == 0:
        own.link.send(Move(own.view.turn, legal_moves(own.view.cards)[0]))
    await until(lambda: seat.view.to_move == 1)
    before = seat.view.turn.moves
    relay.losing.add(lost)
    seat.link.send(Move(seat.view.turn, legal_moves(seat.view.cards)[0]))
    await until(lambda: len(relay.lost) > 40)  # More than a ping.
    relay.cut()
    await until(lambda: seat.view.turn.moves > before)
    # The table answers in order, so a repeated move would have counted before this is heard.
    seat.link.send(Say(Phrase.HELLO))
    await until(lambda: Said(1, Phrase.HELLO) in own.replies)
    assert seat.view.turn.moves == own.view.turn.moves == before + 1


@with_party
async def test_a_table_is_listed_with_its_host_rules_and_seats(party):
    host = await party.open()
    await party.join("a")
    finder = Finder(party.scope, lambda: None)
    party.start(finder.run())
    found = await until(lambda: finder.tables.get("table"))
    details = found.listing.details
    assert found.addresses == (party.address,) == tuple(host.addresses)
    assert (details.host.name, details.rules, details.people) == ("Host", TWO_DEALS, 2)


@with_party
async def test_a_typed_ipv6_address_works(party):
    party.scope = Loopback("::1")
    try:
        host = await party.open()
    except OSError:
        host = None
    require(host, "IPv6 on loopback")
    guest = await party.join("a", *read_typed(f"[::1]:{host.port}"))
    assert guest.visit.lobby.terms.name == "Kitchen"


@with_party
async def test_a_taken_port_is_no_obstacle(party):
    host = await party.open()
    with party.scope.listen(host.port) as listener:
        assert listener.getsockname()[1] != host.port


def test_the_loopback_scope_reaches_nothing_else():
    hosts = ["127.0.0.1", "::1", "192.0.2.1", "example.invalid"]
    assert list(filter(Loopback().reaches, hosts)) == hosts[:2]
    assert Address("::1", 5).url == "ws://[::1]:5/"
