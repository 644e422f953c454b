"""Shows a table's updates at a human pace. The table never waits for this.

`latest` is what the table last said and `shown` is what the player sees; a queue of frames lies
between. Each frame waits its lead-in, counted from when the frame before it was shown.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from big2.client.tricks import Trick, tricks
from big2.client.unbeatable import last_play_is_unbeatable
from big2.protocol.messages import Event, EventKind, Update
from big2.protocol.view import TableView
from big2.rules import PASS, Combination, classify

HURRIED_SECONDS = 0.15
DEALING_STEPS = 1.7
"""How long dealing takes, in steps."""
FLIGHT_STEPS = 0.55
"""A play has landed after this long, at any speed."""
SWEEP_STEPS = 0.75
QUICK_PASS_STEPS = 0.1
QUICK_SWEEP_STEPS = 1.3
"""After the quick passes, an unbeatable play stays long enough for the reason to be read."""
ONLOOKER_PACE = 0.4
"""For a player who is out and watches faster, moves take this share of their usual time."""
RESULT_SECONDS = 0.9
"""The winning play stays alone on the table this long, and for half a step more."""


@dataclass(frozen=True)
class Frame:
    view: TableView
    event: Event | None
    settled: bool = True
    """False while the same update has more to show: the pass before a sweep, say."""
    received_at: float = field(default_factory=time.monotonic, compare=False)
    unbeatable: bool = False
    """Quick tricks are on, and no card still out can beat the play on the table."""

    @property
    def deadline(self) -> float | None:
        """When the turn's clock runs out, by `time.monotonic`."""
        left = self.view.seconds_left
        return None if left is None else self.received_at + left

    def shows(self, *kinds: EventKind) -> bool:
        return self.event is not None and self.event.kind in kinds

    @cached_property
    def trick(self) -> Trick:
        """The moves that lie on the table. A won trick stays there until its sweep is shown."""
        board = self.view.board
        if board is None or not board.history or (board.to_beat is None and self.settled):
            return ()
        return tricks(self.view.rules, board)[-1]

    @property
    def top_play(self) -> tuple[int, Combination] | None:
        """The trick's last play, and whose it is. The board forgets one that nobody may answer."""
        seat, cards = next((move for move in reversed(self.trick) if move[1]), (0, PASS))
        play = classify(self.view.rules, cards)
        return (seat, play) if play else None

    @property
    def place_taken(self) -> int | None:
        """When play is for places, the place that this frame's play goes out in."""
        played = self.event if self.shows(EventKind.PLAYED) else None
        return self.view.finish_of(played.seat) if played else None

    @property
    def deals_cards(self) -> bool:
        return self.shows(EventKind.DEALT, EventKind.RESTARTED)

    @property
    def moving_steps(self) -> float:
        """How long its cards move with nothing else due to be shown."""
        if self.deals_cards:
            return DEALING_STEPS
        return FLIGHT_STEPS if self.shows(EventKind.PLAYED) and not self.unbeatable else 0


class Playback:
    def __init__(self, show: Callable[[Frame], None], step_seconds: float) -> None:
        self.latest: TableView | None = None
        self.shown: Frame | None = None
        self.quick_tricks = False
        self.watch_fast = False
        self._show = show
        self._step = step_seconds
        self._paused = False
        self._queue: deque[Frame] = deque()
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._last_event_at = self._loop.time()
        self._dealing = False

    @property
    def caught_up(self) -> bool:
        """Nothing that happened is still to be shown."""
        return all(frame.event is None for frame in self._queue)

    def set_step(self, seconds: float) -> None:
        self._step = seconds
        self._advance()

    def set_watch_fast(self, fast: bool) -> None:
        self.watch_fast = fast
        self._advance()

    def set_paused(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self._last_event_at = self._loop.time()
            self._advance()

    def receive(self, update: Update) -> None:
        previous, self.latest = self.latest, update.view
        last = len(update.events) - 1
        frames = [Frame(update.view, event, i == last) for i, event in enumerate(update.events)]
        frames = frames or [Frame(update.view, None)]
        missed_moves = not update.events and (previous is None or previous.turn != update.view.turn)
        if missed_moves or frames[0].shows(EventKind.UNDONE, EventKind.RESTARTED):
            self._queue = deque(frames)
            self._present()
        else:
            self._queue.extend(frames)
        self._advance()

    def stop(self) -> None:
        self._queue.clear()
        self._advance()

    def _advance(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        while self._queue and not self._paused:
            wait = self._last_event_at + self._lead_in(self._queue[0]) - self._loop.time()
            if wait > 0.001:
                self._timer = self._loop.call_later(wait, self._advance)
                return
            self._present()

    def _present(self) -> None:
        frame = self._queue.popleft()
        if self.quick_tricks and frame.view.board and frame.trick:
            unbeatable = last_play_is_unbeatable(frame.view.rules, frame.view.board)
            frame = replace(frame, unbeatable=unbeatable)
        self.shown = frame
        if frame.event is not None:
            self._last_event_at = self._loop.time()
            self._dealing = frame.deals_cards
        self._show(frame)

    def _lead_in(self, frame: Frame) -> float:
        if frame.event is None or frame.deals_cards:
            return 0.0
        if frame.shows(EventKind.PLAYED, EventKind.PASSED) and frame.event.seat == frame.view.you:
            return 0.0
        seconds = self._step
        quick = self.shown is not None and self.shown.unbeatable
        if frame.shows(EventKind.PASSED) and quick:
            seconds = self._step * QUICK_PASS_STEPS
        elif frame.shows(EventKind.TRICK_WON):
            seconds = self._step * (QUICK_SWEEP_STEPS if quick else SWEEP_STEPS)
        elif frame.shows(EventKind.DEAL_WON):
            seconds = RESULT_SECONDS + self._step / 2
        if self._watches_fast() and not frame.shows(EventKind.DEAL_WON):
            seconds *= ONLOOKER_PACE
        if self._dealing:
            seconds += self._step * DEALING_STEPS
        return min(seconds, HURRIED_SECONDS) if self._must_hurry() else seconds

    def _watches_fast(self) -> bool:
        """The play that took the player out keeps its full time."""
        shown = self.shown
        if shown is None or shown.event is None or shown.event.seat == shown.view.seat:
            return False
        return self.watch_fast and shown.view.watching

    def _must_hurry(self) -> bool:
        view = self.latest
        if view is None or view.practice or (view.you is not None and view.finish_of(view.you)):
            return False
        own_clock_runs = view.to_move == view.you and view.seconds_left is not None
        moves_behind = sum(f.shows(EventKind.PLAYED, EventKind.PASSED) for f in self._queue)
        return own_clock_runs or moves_behind > len(view.players)
