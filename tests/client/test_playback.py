"""Pacing, on a loop whose clock the test moves."""

import asyncio

import pytest

from big2.client.playback import Playback
from big2.protocol.messages import Move, Undo
from big2.rules import PASS, Cards
from big2.table import effects as fx
from big2.table.table import SOLO, TableOptions
from tests.support.deals import match_with
from tests.support.tables import Bench


class Viewer(asyncio.SelectorEventLoop):
    """Watches seat 0 open with 3D and everyone pass, all of which the table has already done."""

    def __init__(self, options, step):
        super().__init__()
        self.now, self.seen = 0.0, []
        self.bench = bench = Bench(match_with("3D"), options)
        bench.command(0, Move(bench.match.turn, Cards.parse("3D")))
        for _ in range(3):
            bench.give(fx.BotChose(bench.match.turn, PASS))

        async def watch():
            self.playback = Playback(self.note, step)
            for update in bench.updates(0):
                self.playback.receive(update)

        self.run_until_complete(watch())

    def note(self, frame):
        if frame.event:
            self.seen.append((frame.event.kind.value, round(self.now, 2)))

    def time(self):
        return self.now

    def wait(self, seconds):
        for _ in range(round(seconds * 100)):
            self.now += 0.01
            self.run_until_complete(asyncio.sleep(0))


@pytest.fixture
def viewer():
    viewers = []
    yield lambda options=SOLO, step=0.4: viewers.append(Viewer(options, step)) or viewers[-1]
    viewers[0].close()


@pytest.mark.parametrize("step", [1.6, 0.9, 0.4])
def test_your_own_move_shows_at_once_and_each_bots_takes_a_step(viewer, step):
    watching = viewer(step=step)
    watching.wait(4 * step)
    kinds, times = zip(*watching.seen, strict=True)
    assert kinds == ("played", "passed", "passed", "passed", "trick-won")
    assert times[:4] == pytest.approx([0, step, 2 * step, 3 * step], abs=0.04)
    assert watching.playback.caught_up


def test_a_change_of_speed_applies_to_the_step_in_progress(viewer):
    watching = viewer(step=1.6)
    watching.wait(0.5)
    watching.playback.set_step(0.4)
    assert watching.seen[-1] == ("passed", 0.5)


def test_nothing_is_shown_while_paused(viewer):
    watching = viewer()
    watching.playback.set_paused(True)
    watching.wait(2)
    watching.playback.set_paused(False)
    assert len(watching.seen) == 1
    watching.wait(0.45)
    assert len(watching.seen) == 2


def test_an_undo_drops_what_was_not_yet_shown(viewer):
    watching = viewer()
    watching.bench.command(0, Undo(watching.bench.match.turn))
    watching.playback.receive(watching.bench.updates(0)[-1])
    watching.wait(2)
    assert [kind for kind, _ in watching.seen] == ["played", "undone"]


def test_it_hurries_when_your_own_clock_is_running(viewer):
    watching = viewer(TableOptions(turn_seconds=20), step=1.6)
    watching.wait(0.7)
    assert watching.playback.caught_up
