"""Runs a `RoomHost` on asyncio: gives it the time, and carries out its effects, the saves first.

The room runs ahead in memory. All that it says waits behind its latest save, so nobody is told of
a move that a crash could take back.
"""

import asyncio
import logging
import math
import random
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Protocol

from big2.bots import Bot, MatchStanding
from big2.protocol.capabilities import missing
from big2.protocol.codec import ClientMessage, TableMessage
from big2.protocol.handshake import Denial
from big2.protocol.messages import Restored
from big2.rules import Cards, SeatView, deal, why_illegal
from big2.table import effects as fx
from big2.table import room_effects as rx
from big2.table.room_host import RoomHost, RoomOptions, RoomState
from big2.table.table import least_move

log = logging.getLogger(__name__)

ChooseMove = Callable[[Bot, SeatView, MatchStanding], Awaitable[Cards]]

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.1, 30.0
"""The pause after a fault doubles each time, so that one that keeps coming cannot fill the log.
It is short again once a room has run for as long as the longest."""


class Store(Protocol):
    def write(self, effect: rx.Stored) -> None: ...

    def then(self, action: Callable[[], object]) -> None:
        """Does it once all that was written so far is stored, in the order asked."""


class Member(Protocol):
    """The room's end of one person's connection. Neither method may wait."""

    def post(self, message: TableMessage) -> None: ...

    def dismiss(self, reason: Denial) -> None: ...


class RoomRunner:
    def __init__(
        self,
        state: RoomState,
        options: RoomOptions,
        store: Store,
        choose_move: ChooseMove,
        rng: random.Random | None = None,
    ) -> None:
        """`rng` makes deals repeatable; without it they use the system's random source."""
        self.host = RoomHost(state, options)
        self.members: dict[str, Member] = {}
        self._connections: dict[str, tuple[Member, rx.Connected]] = {}
        """Unlike `members`, this waits for the saves: a fault can take a dismissal back."""
        self._stored = state
        self._options = options
        self._store = store
        self._choose_move = choose_move
        self._rng = rng or random.SystemRandom()
        self._loop = asyncio.get_running_loop()
        self._began = self._loop.time()
        self._held_at: float | None = None
        self._inputs: deque[rx.RoomInput] = deque()
        self._busy = self._broken = self._stopped = False
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._restored_at = self._began
        self._thought: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = math.inf
        self._submit(fx.Woken())

    def connect(self, member: Member, person: rx.Connected) -> None:
        """Binds a connection to a person, in place of any earlier one."""
        earlier, self.members[person.key] = self.members.get(person.key), member
        self._connections[person.key] = member, person
        if earlier not in (None, member):
            earlier.dismiss(Denial.REPLACED)
        self._submit(person)

    def disconnect(self, member: Member, key: str) -> None:
        self._forget(member, key)
        if self.members.get(key) is member:
            del self.members[key]
            self._submit(rx.Disconnected(key))

    def request(self, member: Member | None, key: str, request: ClientMessage) -> None:
        """Ignored from a connection that has been replaced. None speaks for the person."""
        if member is None or self.members.get(key) is member:
            self._submit(rx.Requested(key, request))

    def hold_clocks(self, held: bool) -> None:
        """No wait runs out while they are held."""
        if held and self._held_at is None:
            self._held_at = self._loop.time()
        elif not held and self._held_at is not None:
            self._began += self._loop.time() - self._held_at
            self._held_at = None
            self._wake()

    def fail(self, error: BaseException) -> None:
        """Starts again from what was last stored, with everybody who is connected."""
        log.error("a table failed, and resumes from its record", exc_info=error)
        if not self._broken and self._loop.time() - self._restored_at >= LONGEST_RETRY_SECONDS:
            self._retry_seconds = FIRST_RETRY_SECONDS
        self._broken = True
        self._cancel_waits()
        self._store.then(lambda: self._loop.call_later(self._retry_seconds, self._restore))

    def stop(self) -> None:
        self._stopped = True
        self.members.clear()
        self._connections.clear()
        self._cancel_waits()

    @property
    def _now(self) -> float:
        return (self._loop.time() if self._held_at is None else self._held_at) - self._began

    def _forget(self, member: Member, key: str) -> None:
        if key in self._connections and self._connections[key][0] is member:
            del self._connections[key]

    def _submit(self, given: rx.RoomInput) -> None:
        """Carrying an effect out can cause another input, which waits its turn."""
        self._inputs.append(given)
        if self._busy:
            return
        self._busy = True
        while self._inputs and not (self._broken or self._stopped):
            try:
                self._carry_out(self.host.handle(self._inputs.popleft(), self._now, time.time()))
            except Exception as error:
                self.fail(error)
        self._busy = False

    def _carry_out(self, effects: list[rx.RoomEffect]) -> None:
        letters: list[tuple[Member, rx.Tell | rx.Dismiss]] = []
        thought: fx.Think | None = None
        for effect in effects:
            match effect:
                case rx.Tell():
                    if member := self.members.get(effect.key):
                        letters.append((member, effect))
                case rx.Dismiss():
                    if member := self.members.pop(effect.key, None):
                        letters.append((member, effect))
                case fx.WakeAt(when):
                    self._wake_at(when)
                case fx.Think():
                    thought = effect
                case fx.Shuffle(rules, leader):
                    self._inputs.append(fx.Shuffled(deal(rules, self._rng, leader)))
                case _:
                    self._store.write(effect)
        state = self.host.state
        self._store.then(lambda: self._after_storing(state, letters, thought))

    def _after_storing(
        self,
        state: RoomState,
        letters: list[tuple[Member, rx.Tell | rx.Dismiss]],
        thought: fx.Think | None,
    ) -> None:
        self._stored = state
        for member, letter in letters:
            if self._stopped:
                return
            try:
                if isinstance(letter, rx.Tell):
                    member.post(letter.message)
                else:
                    self._forget(member, letter.key)
                    member.dismiss(letter.reason)
            except Exception:
                log.exception("a player could not be sent a message; the others play on")
        if thought is not None and not (self._broken or self._stopped):
            if self._thought is not None:
                self._thought.cancel()
            self._thought = self._loop.create_task(self._think(thought))

    async def _think(self, request: fx.Think) -> None:
        """A bot's fault is logged, and costs it one poor move instead of stalling the table."""
        due = self._loop.time() + request.at_least_seconds
        try:
            cards = await self._choose_move(request.level, request.view, request.standing)
            if why_illegal(request.view, cards) is not None:
                raise ValueError("it chose an illegal move")
        except Exception:
            log.exception("the %s bot failed", request.level)
            cards = least_move(request.view)
        await asyncio.sleep(due - self._loop.time())
        self._thought = None
        self._submit(fx.BotChose(request.turn, cards))

    def _wake_at(self, when: float) -> None:
        """An early alarm is harmless, so the timer is not set anew for every move."""
        if when < self._alarm_at and self._held_at is None:
            if self._alarm is not None:
                self._alarm.cancel()
            self._alarm_at = when
            self._alarm = self._loop.call_later(max(0.0, when - self._now), self._wake)

    def _wake(self) -> None:
        self._alarm_at = math.inf
        self._submit(fx.Woken())

    def _cancel_waits(self) -> None:
        self._alarm_at = math.inf
        for pending in (self._thought, self._alarm):
            if pending is not None:
                pending.cancel()

    def _restore(self) -> None:
        if not self._broken:
            return
        self.members = {key: member for key, (member, _) in self._connections.items()}
        present = [person for _, person in self._connections.values()]
        self._retry_seconds = min(2 * self._retry_seconds, LONGEST_RETRY_SECONDS)
        self._restored_at = self._loop.time()
        self.host, self._broken = RoomHost(self._stored, self._options, self._now), False
        told = (person.key for person in present if not missing(Restored(), person.capabilities))
        self._carry_out([rx.Tell(key, Restored()) for key in told])
        self._inputs.extendleft(present)
        self._wake()
