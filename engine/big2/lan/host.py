"""A room in a player's own app, which guests on the local network can find and join."""

import asyncio
import random
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass

from big2.lan.addresses import Address
from big2.lan.discovery import Beacon
from big2.lan.listener import Listener
from big2.lan.listing import encode_listing
from big2.lan.scope import Scope
from big2.net.limits import LIMITS, Limits
from big2.protocol.handshake import Denial
from big2.table.dealer import MatchState
from big2.table.local import LocalConnection, LocalRoom, MatchSaver, RoomSaver, bots_on
from big2.table.match import Match
from big2.table.room import Room
from big2.table.room_host import RoomState
from big2.table.table import TableOptions

SHARED_TABLE = TableOptions(bot_seconds=0.9, grace_seconds=20.0, ready_seconds=60.0)


@dataclass(frozen=True, slots=True)
class HostSetup:
    """What a host needs from the app around it."""

    scope: Scope
    bot_thread: Executor
    save_match: MatchSaver
    save_room: RoomSaver
    network_changed: Callable[[], None]
    options: TableOptions = SHARED_TABLE
    limits: Limits = LIMITS
    rng: random.Random | None = None


class LanHost:
    def __init__(self, room: Room, setup: HostSetup) -> None:
        self.port = 0
        self._room = room
        self._setup = setup
        self._runner: LocalRoom | None = None
        self._listener: Listener | None = None
        self._beacon = Beacon(setup.scope, self._describe, setup.network_changed)
        self._answering: asyncio.Task[None] | None = None

    @property
    def room(self) -> Room:
        return self._runner.host.room if self._runner else self._room

    @property
    def in_play(self) -> bool:
        return self._runner.host.in_play if self._runner else self._room.match_id is not None

    @property
    def addresses(self) -> list[Address]:
        """Loopback is among them only when there is nothing else."""
        every = [interface.address.ip for interface in self._beacon.interfaces]
        outer = [ip for ip in every if not ip.is_loopback]
        return [Address(str(ip), self.port) for ip in outer or every]

    @property
    def discoverable(self) -> bool:
        return self._beacon.audible

    async def open(self, port: int | None = None, match: Match | None = None) -> LocalConnection:
        """Returns the hosting player's own connection to the room. Raises `OSError`.

        With a saved room's port and match, it carries on from them.
        """
        setup, room = self._setup, self._room
        socket = setup.scope.listen(port)
        self.port = socket.getsockname()[1]
        if match is None:
            room = room.without_match()
        state = RoomState(room, MatchState(match) if match else None)
        bots, savers = bots_on(setup.bot_thread, setup.rng), (setup.save_match, setup.save_room)
        self._runner = LocalRoom(state, setup.options, bots, setup.rng, *savers)
        self._listener = Listener(self._runner, setup.limits)
        setup.save_room(room)
        await self._listener.open(socket)
        self._answering = asyncio.ensure_future(self._beacon.run())
        return LocalConnection(self._runner)

    def close(self, farewell: Denial) -> None:
        if self._runner is not None and self._listener is not None:
            for member in self._runner.members.values():
                member.dismiss(farewell)
            self._runner.stop()
            self._listener.close()
        if self._answering is not None:
            self._answering.cancel()

    def _describe(self) -> bytes:
        return encode_listing(self.room, self.port, started=self.in_play)
