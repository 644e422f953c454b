"""One player's WebSocket: sending never waits, so a slow reader delays nobody."""

import asyncio
import ipaddress
import time
from collections.abc import Callable

from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket, WebSocketDisconnect

from big2.protocol.codec import encode
from big2.protocol.handshake import Denial, Dismissed
from big2.protocol.wire import WireError
from big2.server.metrics import Metrics
from big2.server.transports import DirectSocket

_FAREWELL_SECONDS = 2.0


def address_of(connection: HTTPConnection) -> str:
    """Whom a limit applies to. A home is given a whole /64 of IPv6 addresses."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host[:64]
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class PlayerSocket:
    def __init__(
        self, socket: WebSocket, unsent_limit: int, lifetime: asyncio.Timeout, metrics: Metrics
    ) -> None:
        """`lifetime` surrounds the handler, and is brought forward to cut it off."""
        self.address = address_of(socket)
        self.dismissed = False
        self.opened = time.monotonic()
        self.overhear: Callable[[str], None] | None = None
        self._socket = socket
        self._direct = DirectSocket.under(socket)
        self._unsent_limit = unsent_limit
        self._lifetime = lifetime
        self._metrics = metrics
        self._closing: asyncio.Task[None] | None = None

    def post_text(self, text: str) -> None:
        if not self.dismissed:
            self._direct.post(text, self._unsent_limit)
            if self.overhear is not None:
                self.overhear(text)

    def dismiss(self, reason: Denial, detail: str = "") -> None:
        """Says why, and hangs up. Nothing that it sends from now on counts."""
        if not self.dismissed:
            self._metrics.denials.labels(reason).inc()
            self.post_text(encode(Dismissed(reason, detail)))
            self.dismissed = True
            self._closing = asyncio.ensure_future(self._hang_up())
            if not self._lifetime.expired():
                self._lifetime.reschedule(asyncio.get_running_loop().time() + _FAREWELL_SECONDS)

    async def receive(self) -> str:
        """Raises `WireError`, or `WebSocketDisconnect`."""
        event = await self._direct.receive()
        if event["type"] != "websocket.receive" or self.dismissed:
            raise WebSocketDisconnect
        if (text := event.get("text")) is None:
            raise WireError("the message must be text")
        return text

    async def close(self) -> None:
        """Lets a farewell get out first."""
        self.dismissed = True
        if self._closing is not None:
            await self._closing

    async def _hang_up(self) -> None:
        try:
            async with asyncio.timeout(_FAREWELL_SECONDS):
                await self._socket.close()
        except (TimeoutError, WebSocketDisconnect, RuntimeError):
            self._direct.transport.abort()
