import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from big2.protocol.handshake import Denial
from big2.protocol.lobby import SeatBot, Terms
from big2.protocol.messages import Move, Restored, Update
from big2.protocol.view import Player, Turn
from big2.rules import PASS, Cards
from big2.table import local
from big2.table.local import LocalLink, LocalRoom, bots_on, solo_room
from big2.table.room import LOCAL_KEY, Chair, Room
from big2.table.room_effects import Connected
from big2.table.room_host import RoomState
from big2.table.table import Table, TableOptions
from tests.net.party import until
from tests.support.deals import HONG_KONG, match_with


async def one_round(log):
    """Opens with 3D, and waits until the three bots have answered."""

    async def journal(save):
        await asyncio.sleep(0.002)
        log.append(("stored", len(save.record.deals[0].moves)))

    back = asyncio.Event()

    def receive(update):
        log.append(("shown", update.view.turn.moves))
        if update.view.turn.moves == 4:
            back.set()

    with ThreadPoolExecutor(1) as bots:
        runner = solo_room(match_with("3D"), bots_on(bots), save_match=journal)
        link = LocalLink(runner)
        link.open(receive)
        link.send(Move(Turn(1, 0), Cards.parse("3D")))
        await asyncio.wait_for(back.wait(), 30)
        runner.stop()
    return runner.host.match


def test_each_move_is_stored_before_it_is_shown():
    log = []
    asyncio.run(one_round(log))
    assert log[1:] == [(what, move) for move in (1, 2, 3, 4) for what in ("stored", "shown")]


def test_bots_think_off_the_loops_thread(monkeypatch):
    threads = []
    monkeypatch.setattr(
        local, "choose_move", lambda *_: threads.append(threading.current_thread()) or PASS
    )
    asyncio.run(one_round([]))
    assert len(threads) == 3
    assert threading.main_thread() not in threads


@pytest.mark.parametrize("faulty", [lambda *_: 1 / 0, lambda *_: Cards.parse("3D")])
def test_a_faulty_bot_cannot_stall_the_table(monkeypatch, caplog, faulty):
    monkeypatch.setattr(local, "choose_move", faulty)
    match = asyncio.run(one_round([]))
    assert [move.cards for move in match.record.deals[0].moves[1:]] == [PASS] * 3
    assert "the easy bot" in caplog.text


@pytest.mark.parametrize("where", ["table", "save"])
def test_after_an_exception_the_player_is_told_and_the_match_resumes(monkeypatch, caplog, where):
    faults, saved, heard = [2], [], []

    def fail_once(place, moves):
        if place == where and moves in faults:
            faults.clear()
            raise RuntimeError("a slip")

    def handle(table, *arguments, handle=Table.handle):
        effects = handle(table, *arguments)
        fail_once("table", table.match.turn.moves)
        return effects

    async def save(effect):
        fail_once("save", len(effect.record.deals[0].moves))
        saved.append(len(effect.record.deals[0].moves))

    async def play():
        back = asyncio.Event()

        def receive(reply):
            heard.append(reply.view.turn.moves if isinstance(reply, Update) else reply)
            if heard[-1] == 4:
                back.set()

        with ThreadPoolExecutor(1) as bots:
            runner = solo_room(match_with("3D"), bots_on(bots), save_match=save)
            link = LocalLink(runner)
            link.open(receive)
            link.send(Move(Turn(1, 0), Cards.parse("3D")))
            await asyncio.wait_for(back.wait(), 30)
            runner.stop()

    monkeypatch.setattr(Table, "handle", handle)
    asyncio.run(play())
    assert (heard, saved) == ([0, 1, Restored(), 1, 2, 3, 4], [1, 2, 3, 4])
    assert "a slip" in caplog.text


def test_the_pause_after_a_fault_grows_and_is_short_again_after_a_quiet_time(monkeypatch, caplog):
    async def pauses():
        loop, skipped, found = asyncio.get_running_loop(), 0.0, []
        room = Room.opened("den", Terms("Den", HONG_KONG), Player("Ann", 0), "easy")
        runner = LocalRoom(RoomState(room), TableOptions(), None)
        with monkeypatch.context() as patch:
            patch.setattr(loop, "time", lambda now=loop.time: now() + skipped)
            patch.setattr(loop, "call_later", lambda pause, then: (found.append(pause), then()))
            for quiet in (0, 1, 1, 60, 1):
                skipped += quiet
                runner.fail(RuntimeError("a slip"))
        return found

    assert asyncio.run(pauses()) == [0.1, 0.2, 0.4, 0.1, 0.2]
    assert "a slip" in caplog.text


class Listening:
    def __init__(self):
        self.heard = []
        self.post = self.dismiss = self.heard.append


@pytest.mark.parametrize("where", ["room", "save"])
def test_a_guest_whose_removal_fails_is_not_left_unanswered(monkeypatch, caplog, where):
    faults, ann, bo = [where], Listening(), Listening()

    def fail_once(place):
        if place in faults:
            faults.clear()
            raise RuntimeError("a slip")

    def without(room, key, without=Room.without):
        fail_once("room")
        return without(room, key)

    async def save(room):
        if room.people == 1:
            fail_once("save")

    async def play():
        room = Room.opened("den", Terms("Den", HONG_KONG), Player("Ann", 0), "easy")
        room = room.joined(Chair(Player("Bo", 1), "bo"))
        runner = LocalRoom(RoomState(room), TableOptions(), None, save_room=save)
        runner.connect(ann, Connected(LOCAL_KEY, Player("Ann", 0)))
        runner.connect(bo, Connected("bo", Player("Bo", 1)))
        bo.heard.clear()
        runner.request(ann, LOCAL_KEY, SeatBot(1, "medium"))
        await until(lambda: bo.heard)
        assert [seat.here for seat in bo.heard[-1].seats] == [True] * 4
        runner.request(ann, LOCAL_KEY, SeatBot(1, "medium"))
        await until(lambda: bo.heard[-1] is Denial.REMOVED)

    monkeypatch.setattr(Room, "without", without)
    asyncio.run(asyncio.wait_for(play(), 30))
    assert "a slip" in caplog.text
