"""uvicorn's connections, extended with what an ASGI app cannot do, or cannot do cheaply.

An app never sees pings, a request that is half sent, or how much a peer has left unread.
"""

import asyncio
import math

from starlette.websockets import WebSocket
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

from big2.net.limits import Allowance, Rate

SILENCE_SECONDS = 10.0
"""Only a peer that has sent nothing for so long is pinged."""
_READ_BYTES = 16 * 1024


class DirectSocket(WebSocketsSansIOProtocol):
    """A WebSocket that the app opens and closes through ASGI, and otherwise uses directly."""

    incoming_bytes: Rate

    @staticmethod
    def under(socket: WebSocket) -> "DirectSocket":
        direct: DirectSocket = socket.scope["state"].pop("direct")
        return direct

    def post(self, text: str, unsent_limit: int) -> None:
        """Never waits. A peer that has fallen too far behind is cut off."""
        transport = self.transport
        if self.close_sent or transport.is_closing():
            return
        transport.write(_text_frame(text.encode()))
        if transport.get_write_buffer_size() > unsent_limit:
            transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._bytes = Allowance(self.incoming_bytes)
        self._heard_at = self.loop.time()
        # asyncio would allocate 256 KiB for every read.
        transport.max_size = _READ_BYTES  # type: ignore[attr-defined]

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["state"]["direct"] = self

    def data_received(self, data: bytes) -> None:
        self._heard_at = self.loop.time()
        if self._bytes.spend(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading until a message is taken. Here only a backlog stops it."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True  # So it sees no need to.
            super().send_receive_event_to_app()
            self.read_paused = False

    def schedule_ping(self) -> None:
        """On a tenth of a second: connections share a wake-up, but too few to hold moves up."""
        due = math.ceil((self._heard_at + SILENCE_SECONDS) * 10) / 10
        self.ping_timer = self.loop.call_at(due, self._ping_if_silent, self._heard_at)

    def _ping_if_silent(self, since: float) -> None:
        if self._heard_at == since:
            self.send_keepalive_ping()
        else:
            self.schedule_ping()


def _text_frame(data: bytes) -> bytes:
    """The library takes several times as long over an update, whose length fits two bytes."""
    if 126 <= len(data) < 2**16:
        return b"\x81\x7e" + len(data).to_bytes(2) + data
    return Frame(Opcode.TEXT, data).serialize(mask=False)


def metered_sockets(rate: Rate) -> type[DirectSocket]:
    class Metered(DirectSocket):
        incoming_bytes = rate

    return Metered


def impatient_http(seconds: float) -> type[H11Protocol]:
    class Impatient(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self.loop.call_later(seconds, self._hang_up_if_idle)

        def _hang_up_if_idle(self) -> None:
            if self.transport.is_closing() or self.transport.get_protocol() is not self:
                return
            if self.cycle is None or self.cycle.response_complete:
                self.transport.close()
            else:
                self.loop.call_later(seconds, self._hang_up_if_idle)

    return Impatient
