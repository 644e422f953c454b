"""A room inside the app: its saves, its bots, and its own player's connection to it."""

import asyncio
import random
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor

from big2.bots import Bot, MatchStanding, choose_move
from big2.protocol.capabilities import supported
from big2.protocol.codec import ClientMessage, TableMessage
from big2.protocol.handshake import Denial
from big2.protocol.lobby import Terms
from big2.protocol.messages import Reply
from big2.rules import Cards, SeatView
from big2.table.dealer import MatchState
from big2.table.effects import Save
from big2.table.match import Match
from big2.table.room import LOCAL_KEY, Chair, Room
from big2.table.room_effects import Connected, SaveRoom, Stored
from big2.table.room_host import RoomOptions, RoomState
from big2.table.runner import ChooseMove, RoomRunner
from big2.table.table import SOLO, TableOptions

MatchSaver = Callable[[Save], Awaitable[object]]
"""Begins to store a record. It reports a full disk and the like itself: play goes on unsaved."""
RoomSaver = Callable[[Room], Awaitable[object]]


def bots_on(thread: Executor, rng: random.Random | None = None) -> ChooseMove:
    seeds = rng or random.SystemRandom()

    def think(level: Bot, view: SeatView, standing: MatchStanding) -> Awaitable[Cards]:
        chance = random.Random(seeds.getrandbits(64))
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(thread, choose_move, level, view, chance, standing)

    return think


class LocalRoom(RoomRunner):
    """Without a way to save the match or the room, that one is not kept."""

    def __init__(
        self,
        state: RoomState,
        options: TableOptions,
        bots: ChooseMove,
        rng: random.Random | None = None,
        save_match: MatchSaver | None = None,
        save_room: RoomSaver | None = None,
    ) -> None:
        store = _DiskStore(save_match, save_room, self.fail)
        super().__init__(state, RoomOptions(options), store, bots, rng)

    def link(self) -> "LocalLink":
        """For this app's player, where there is a match and no lobby."""
        return LocalLink(self)


def solo_room(
    match: Match,
    bots: ChooseMove,
    rng: random.Random | None = None,
    save_match: MatchSaver | None = None,
) -> LocalRoom:
    """One practice match, whose only person is this app's player."""
    record = match.record
    chairs = tuple(Chair(each, None if each.bot_level else LOCAL_KEY) for each in record.players)
    room = Room(record.id, Terms("", record.rules, record.rules_name), chairs, record.id)
    return LocalRoom(RoomState(room, MatchState(match)), SOLO, bots, rng, save_match)


class LocalConnection:
    """Carries the messages of a socket, in memory."""

    def __init__(self, runner: RoomRunner, key: str = LOCAL_KEY) -> None:
        self._runner = runner
        self._key = key
        self._receive: Callable[[TableMessage], None] | None = None

    def open(self, receive: Callable[[TableMessage], None]) -> None:
        self._receive = receive
        player = self._runner.host.room.everyone[self._key].player
        self._runner.connect(self, Connected(self._key, player, capabilities=supported()))

    def send(self, request: ClientMessage) -> None:
        self._runner.request(self, self._key, request)

    def close(self) -> None:
        self._receive = None
        self._runner.disconnect(self, self._key)

    def post(self, message: TableMessage) -> None:
        """Later, so that no guest waits while this player's screen is redrawn."""
        asyncio.get_running_loop().call_soon(lambda: self._receive and self._receive(message))

    def dismiss(self, reason: Denial) -> None:
        self._receive = None


class LocalLink:
    """The `Link` to a match that has no lobby."""

    def __init__(self, runner: RoomRunner, key: str = LOCAL_KEY) -> None:
        self._connection = LocalConnection(runner, key)
        self.send, self.close = self._connection.send, self._connection.close

    def open(self, receive: Callable[[Reply], None]) -> None:
        self._connection.open(
            lambda message: receive(message) if isinstance(message, Reply) else None
        )


class _DiskStore:
    """Writes begin at once, in order, and what follows them waits in one queue."""

    def __init__(
        self,
        save_match: MatchSaver | None,
        save_room: RoomSaver | None,
        failed: Callable[[BaseException], None],
    ) -> None:
        self._save_match = save_match
        self._save_room = save_room
        self._failed = failed
        self._queue: deque[asyncio.Future[object] | Callable[[], object]] = deque()

    def write(self, effect: Stored) -> None:
        if isinstance(effect, Save) and self._save_match:
            writing = asyncio.ensure_future(self._save_match(effect))
        elif isinstance(effect, SaveRoom) and self._save_room:
            writing = asyncio.ensure_future(self._save_room(effect.room))
        else:
            return
        self._queue.append(writing)
        writing.add_done_callback(self._advance)

    def then(self, action: Callable[[], object]) -> None:
        self._queue.append(action)
        self._advance()

    def _advance(self, _: object = None) -> None:
        while self._queue and (callable(step := self._queue[0]) or step.done()):
            self._queue.popleft()
            if callable(step):
                step()
            elif not step.cancelled() and (error := step.exception()):
                self._queue.clear()
                self._failed(error)
