"""One player's WebSocket: sending never waits, so a slow reader delays nobody."""

import asyncio
import contextlib
import ipaddress
import time
from collections import deque
from collections.abc import Callable

from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket, WebSocketDisconnect

from big2.protocol.codec import encode
from big2.protocol.handshake import Denial, Dismissed
from big2.protocol.wire import WireError
from big2.server.metrics import Metrics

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
        self._unsent_limit = unsent_limit
        self._lifetime = lifetime
        self._metrics = metrics
        self._outbox: deque[str] = deque()
        self._unsent = 0
        self._posted = asyncio.Event()
        self._sending = asyncio.ensure_future(self._send_forever())

    def post_text(self, text: str) -> None:
        if self.dismissed:
            return
        self._outbox.append(text)
        self._unsent += len(text)
        self._posted.set()
        if self.overhear is not None:
            self.overhear(text)
        if self._unsent > self._unsent_limit:
            self._cut_off_after(0)

    def dismiss(self, reason: Denial, detail: str = "") -> None:
        """Says why, and hangs up. Nothing that it sends from now on counts."""
        if not self.dismissed:
            self._metrics.denials.labels(reason).inc()
            self.post_text(encode(Dismissed(reason, detail)))
            self._cut_off_after(_FAREWELL_SECONDS)

    async def receive(self) -> str:
        """Raises `WireError`, or `WebSocketDisconnect`."""
        event = await self._socket.receive()
        if event["type"] != "websocket.receive" or self.dismissed:
            raise WebSocketDisconnect
        if event.get("text") is None:
            raise WireError("the message must be text")
        return str(event["text"])

    async def close(self) -> None:
        """Lets a farewell get out first."""
        try:
            if self.dismissed:
                await self._sending
        finally:
            self.dismissed = True
            self._sending.cancel()

    def _cut_off_after(self, seconds: float) -> None:
        self.dismissed = True
        if not self._lifetime.expired():
            self._lifetime.reschedule(asyncio.get_running_loop().time() + seconds)

    async def _send_forever(self) -> None:
        outbox = self._outbox
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while not self.dismissed or outbox:
                await self._posted.wait()
                self._posted.clear()
                while outbox:
                    text = outbox.popleft()
                    await self._socket.send({"type": "websocket.send", "text": text})
                    self._unsent -= len(text)
            await self._socket.close()
