"""The room in memory, with a clock that the test drives."""

from dataclasses import replace

import pytest

from big2.protocol.deals import Seed
from big2.protocol.evening import Excuse
from big2.protocol.handshake import Denial
from big2.protocol.lobby import Again, ChangeTerms, Leave, Lobby, SeatBot, Start, Swap
from big2.protocol.messages import Move, Ready, Rejected, Update
from big2.protocol.view import Phase, Presence
from big2.rules import legal_moves
from big2.table import room_effects as rx
from big2.table.record import Mover
from tests.support.evening import MIDNIGHT, TERMS, Evening


@pytest.fixture(params=[False, True], ids=["nearby", "online"])
def evening(request):
    evening = Evening(online=request.param)
    evening.connect("bo")
    return evening


@pytest.fixture
def online():
    evening = Evening(online=True)
    evening.connect("bo")
    return evening


@pytest.mark.parametrize("request_", [Start(), Swap((0, 1)), SeatBot(2, "hard"), Excuse(0)])
def test_only_the_host_runs_the_lobby(evening, request_):
    before = evening.room
    evening.ask("bo", request_)
    assert (evening.room, len(evening.heard("bo", Rejected))) == (before, 1)


def test_terms_with_too_few_seats_are_refused(evening):
    evening.connect("cy")
    pair = replace(TERMS, rules=replace(TERMS.rules, players=2))
    evening.ask(evening.first, ChangeTerms(pair))
    assert evening.room.terms == TERMS
    evening.ask("cy", Leave())
    evening.ask(evening.first, ChangeTerms(pair))
    assert [seat.player.name for seat in evening.heard("bo", Lobby)[-1].seats] == ["Ann", "Ann 2"]


def test_a_seat_given_up_in_mid_match_can_be_taken_back_only_nearby(evening):
    evening.deal()
    evening.ask("bo", Leave())
    presence = [update.view.presence[1] for update in evening.heard(evening.first, Update)]
    assert presence[-1] is Presence.COVERED
    assert Presence.AWAY not in presence[presence.index(Presence.HERE) :]
    evening.connect("bo")
    assert ("bo" in evening.host.present) is not evening.options.online


def test_a_newcomer_to_a_reopened_lobby_hears_nothing_of_the_last_match(online):
    online.deal()
    online.finish()
    online.give(rx.Disconnected("bo"))
    online.ask("ann", Again())
    online.ask("ann", Leave())
    online.connect("cy")
    online.wait(60)
    assert online.room.seat_of("cy") == 0
    assert online.heard("cy") == online.heard("cy", Lobby) != []


def test_a_long_wait_for_friends_survives_a_lost_connection_but_not_for_ever():
    evening = Evening(online=True)
    evening.wait(1790)
    evening.give(rx.Disconnected("ann"))
    evening.wait(1)
    evening.connect("bo")
    evening.wait(1790)
    assert (evening.room.keys, evening.dismissals("bo")) == (["bo"], [])
    evening.wait(20)
    assert evening.dismissals("bo") == [Denial.CLOSED]


def test_a_matchs_clocks_stand_still_while_nobody_is_there_and_moves_keep_the_true_time(online):
    online.deal()
    online.wait(10)
    turn = online.host.match.turn
    for key in ("ann", "bo"):
        online.give(rx.Disconnected(key))
    online.wait(500)
    for key in ("ann", "bo"):
        online.connect(key, wants_seat=False)
    view = online.heard("bo", Update)[-1].view
    assert (view.turn, view.seconds_left) == (turn, 20)
    online.wait(21)
    move = online.host.match.record.deals[0].moves[turn.moves]
    assert (move.by, move.at) == (Mover.CLOCK, pytest.approx(MIDNIGHT + 530, abs=0.01))


def test_a_room_that_nobody_comes_back_to_is_closed(online):
    online.deal()
    for key in ("ann", "bo"):
        online.give(rx.Disconnected(key))
    online.wait(599)
    assert not online.host.closed
    online.wait(2)
    assert isinstance(online.effects[-1], rx.Close)


def test_an_overdue_deal_waits_for_the_seed_of_someone_who_has_just_come(online):
    online.ask("ann", Start())
    online.ask("ann", Ready(1))
    online.wait(29)
    online.connect("bo")
    online.wait(2)
    assert online.host.match.phase is Phase.WAITING
    online.ask("bo", Seed(1, "7" * 64))
    assert online.host.state.match.proofs[0].seeds[1] == "7" * 64


@pytest.mark.parametrize("gone_out", [True, False])
def test_to_leave_after_ones_last_card_of_the_match_is_not_to_desert(gone_out):
    evening = Evening(
        online=False, terms=replace(TERMS, rules=replace(TERMS.rules, ending="places"))
    )
    for key in ("bo", "cy"):
        evening.connect(key)
    evening.deal()
    while not evening.host.match.game.board.out:
        match = evening.host.match
        move = max(legal_moves(match.game.view(match.to_move)), key=len)
        evening.ask(evening.room.chairs[match.to_move].key, Move(match.turn, move))
    out = evening.host.match.game.board.out
    seat = next(seat for seat in (1, 2) if (seat in out) == gone_out)
    evening.ask(evening.room.chairs[seat].key, Leave())
    evening.finish()
    (result,) = (effect for effect in evening.effects if isinstance(effect, rx.SaveResult))
    assert (seat in result.absent) != gone_out
