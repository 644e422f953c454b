"""The way in for players: every limit on a connection is kept here."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator
from functools import partial

from starlette.websockets import WebSocket, WebSocketDisconnect

from big2.net.conversation import Hear, converse
from big2.protocol.answers import Banned
from big2.protocol.capabilities import missing
from big2.protocol.codec import MAX_REQUEST_LENGTH, encode
from big2.protocol.handshake import Denial, Denied, Hello
from big2.server.db import accounts, leases
from big2.server.db.database import Unavailable
from big2.server.db.leases import LeaseLost
from big2.server.guest_page import from_another_site
from big2.server.node import Node
from big2.server.player_session import PlayerSession
from big2.server.player_socket import PlayerSocket, address_of
from big2.web.presenter import with_scenes


class Gateway:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._limits = node.config.limits
        self._sockets: Counter[str] = Counter()
        self._open = 0

    async def attend(self, socket: WebSocket) -> None:
        address = address_of(socket)
        crowded = self._sockets[address] >= self._limits.sockets_per_address
        swamped = self._open >= 2 * self._limits.players + 100
        foreign = from_another_site(socket, self._node.config)
        if crowded or swamped or foreign or self._node.draining:
            await socket.close()
            return
        self._sockets[address] += 1
        self._open += 1
        try:
            with contextlib.suppress(TimeoutError, WebSocketDisconnect):
                await socket.accept()
                async with asyncio.timeout(None) as lifetime:
                    unsent = self._limits.unsent_bytes
                    player = PlayerSocket(socket, unsent, lifetime, self._node.metrics)
                    # In a task, or every message would resume each of FastAPI's middlewares.
                    await asyncio.create_task(self._serve(player))
        finally:
            self._open -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    async def _serve(self, socket: PlayerSocket) -> None:
        try:
            await converse(
                socket,
                self._node.server_id,
                with_scenes(partial(self._welcome, socket), socket),
                handshake_seconds=self._node.config.timing.handshake,
                messages=self._limits.messages,
                max_length=MAX_REQUEST_LENGTH,
            )
        except (Unavailable, LeaseLost):
            socket.dismiss(Denial.PAUSED)
        finally:
            await socket.close()

    @contextlib.asynccontextmanager
    async def _welcome(self, socket: PlayerSocket, hello: Hello) -> AsyncIterator[Hear]:
        node, limits = self._node, self._limits
        if not await node.within(limits.hellos_per_minute, 60, "hello", socket.address):
            raise Denied(Denial.TOO_FAST)
        since = await node.database.run(leases.clock) - (time.monotonic() - socket.opened)
        lifetime = node.config.timing.session
        found = await node.database.run(accounts.authenticate, hello.token, hello.player, lifetime)
        if found is None:
            raise Denied(Denial.REMOVED)
        if isinstance(found, Banned):
            if not missing(found, hello.capabilities):
                socket.post_text(encode(found))
            # After `removed`, an app would forget its token, and lose the account for good.
            raise Denied(Denial.CLOSED)
        if node.draining:
            raise Denied(Denial.PAUSED)
        if found.table is None and (len(node.roster) >= limits.players or node.overloaded):
            raise Denied(Denial.FULL)
        session = PlayerSession(node, socket, found, hello, since)
        try:
            await session.welcome()
            yield session.serve
        finally:
            session.end()
