"""A nearby host's port. It keeps every limit before the room hears of anything."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any, cast

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from big2.lan.page_requests import PageRequests
from big2.net.conversation import Hear, converse
from big2.net.limits import Allowance, Allowances, Limits
from big2.net.sockets import CLOSE_SECONDS, QUIET, next_text, post
from big2.protocol.codec import MAX_COMMAND_LENGTH, ClientMessage, TableMessage
from big2.protocol.handshake import Denial, Denied, Dismissed, Hello, key_of
from big2.protocol.updates import UpdateEncoder
from big2.table.room_effects import Connected
from big2.table.runner import RoomRunner
from big2.web.presenter import with_scenes

PING_SECONDS = 2.0
SILENCE_SECONDS = 4.0


class GuestSocket(ServerConnection):
    def __init__(
        self,
        limits: Limits,
        pages: Allowances,
        updates: UpdateEncoder,
        arrived: Callable[["GuestSocket"], None],
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.address = ""
        self.dismissed = False
        self.overhear: Callable[[str], None] | None = None
        self._limits = limits
        self._pages = PageRequests(lambda: pages.spend(self.address))
        self._updates = updates
        self._arrived = arrived
        self._bytes = Allowance(limits.incoming_bytes)
        self._closing: asyncio.Task[None] | None = None

    @property
    def idle(self) -> bool:
        """It has had its file of the page, and a browser only keeps it in case of another."""
        return self._pages.answered and not self.transport.get_write_buffer_size()

    def post(self, message: TableMessage) -> None:
        self.post_text(self._updates.encode(message))

    def post_text(self, text: str) -> None:
        if not self.dismissed:
            post(self, text, self._limits.unsent_bytes)
            if self.overhear is not None:
                self.overhear(text)

    async def receive(self) -> str:
        text = await next_text(self)
        if self.dismissed:
            raise ConnectionAbortedError
        return text

    def dismiss(self, reason: Denial, detail: str = "") -> None:
        """Says why, and hangs up. Nothing that it sends from now on counts."""
        if not self.dismissed:
            self.post(Dismissed(reason, detail))
            self.dismissed = True
            self._closing = asyncio.ensure_future(self.close())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (transport.get_extra_info("peername") or [""])[0]
        self._arrived(self)

    def data_received(self, data: bytes) -> None:
        if not self._bytes.spend(len(data)):
            self.transport.abort()
        elif rest := self._pages.answer(data, self.transport, self._limits.unsent_bytes):
            super().data_received(rest)


class Listener:
    def __init__(self, runner: RoomRunner, limits: Limits) -> None:
        self._runner = runner
        self._limits = limits
        self._hellos = Allowances(limits.hellos_per_address)
        self._pages = Allowances(limits.pages_per_address)
        self._strangers: list[GuestSocket] = []
        self._server: Server | None = None

    async def open(self, listener: socket.socket) -> None:
        self._server = await serve(
            self._attend,
            sock=listener,
            compression=None,
            server_header=None,
            max_size=MAX_COMMAND_LENGTH,
            open_timeout=self._limits.handshake_seconds,
            ping_interval=PING_SECONDS,
            ping_timeout=SILENCE_SECONDS,
            close_timeout=CLOSE_SECONDS,
            logger=QUIET,
            create_connection=cast(
                type[GuestSocket],
                partial(
                    GuestSocket, self._limits, self._pages, UpdateEncoder(), self._make_room_for
                ),
            ),
        )

    def close(self) -> None:
        for stranger in self._strangers:
            stranger.transport.abort()
        if self._server is not None:
            # Frees the port now; `Server.close` would do it only on a later turn of the loop.
            self._server.server.close()
            self._server.close()

    def _make_room_for(self, guest: GuestSocket) -> None:
        """The oldest goes, not the newest, so that idle connections cannot keep a guest out."""
        waiting = [other for other in self._strangers if not other.transport.is_closing()]
        waiting.sort(key=lambda other: not other.idle)
        alike = [other for other in waiting if other.address == guest.address]
        if len(alike) >= self._limits.strangers_per_address:
            alike[0].transport.abort()
        elif len(waiting) >= self._limits.strangers:
            waiting[0].transport.abort()
        self._strangers = [*waiting, guest]

    async def _attend(self, connection: ServerConnection) -> None:
        guest, limits = cast(GuestSocket, connection), self._limits
        try:
            with contextlib.suppress(ConnectionClosed, ConnectionAbortedError, TimeoutError):
                await converse(
                    guest,
                    self._runner.host.room.id,
                    with_scenes(partial(self._welcome, guest), guest),
                    handshake_seconds=limits.handshake_seconds,
                    messages=limits.messages,
                    max_length=MAX_COMMAND_LENGTH,
                )
        except Exception as error:
            # websockets would report it to a logger that is switched off.
            guest.loop.call_exception_handler({"message": "a guest failed", "exception": error})

    @contextlib.asynccontextmanager
    async def _welcome(self, guest: GuestSocket, hello: Hello) -> AsyncIterator[Hear]:
        if not self._hellos.spend(guest.address):
            raise Denied(Denial.TOO_FAST)
        self._strangers = [other for other in self._strangers if other is not guest]
        key, runner = key_of(hello.token), self._runner

        async def hear(message: ClientMessage) -> None:
            runner.request(guest, key, message)
            # Messages that are already here would otherwise be read without a break for the rest.
            await asyncio.sleep(0)

        runner.connect(guest, Connected(key, hello.player, not hello.returning, hello.capabilities))
        try:
            yield hear
        finally:
            runner.disconnect(guest, key)
