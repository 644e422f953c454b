"""A client's connection that comes back by itself. It knows the handshake and nothing of tables."""

import asyncio
import contextlib
import logging
import socket
import ssl
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Protocol

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from big2.client.visit import Outage
from big2.net.limits import LIMITS, Allowance, Rate
from big2.net.sockets import CLOSE_SECONDS, QUIET, next_text, post
from big2.protocol import codec
from big2.protocol.capabilities import SCENES, missing, supported
from big2.protocol.codec import (
    MAX_REPLY_LENGTH,
    ClientMessage,
    TableMessage,
    Unknown,
    decode,
    decode_from_table,
    encode,
)
from big2.protocol.handshake import VERSION, Denial, Denied, Dismissed, Greeting, Hello
from big2.protocol.wire import WireError

log = logging.getLogger(__name__)

_READING = Rate(300, 100)
"""Beyond this the socket reads more slowly, so that a flood leaves the screen its time."""


class Failure(Enum):
    """Why a socket ended, when the other side gave no reason."""

    UNREACHABLE = auto()
    NONSENSE = auto()
    UPDATE_HERE = auto()
    UPDATE_THERE = auto()


Ending = Failure | Denial


@dataclass(frozen=True, slots=True)
class Timeouts:
    """In seconds. The defaults suit a local network."""

    redial: float = 0.4
    """Attempts overlap: waiting for TCP to retry one would take seconds after a long outage."""
    attempt: float = 3.0
    ping: float = 0.75
    silence: float = 2.0
    first_answer: float | None = 6.0
    """After this, a socket that has never been answered gives up. None tries for ever."""


class SocketOwner(Protocol):
    def urls(self) -> Sequence[str]:
        """Where to try now. They are tried together, and the first to greet rightly wins."""

    def expects(self, greeting: Greeting) -> bool: ...

    def hello(self, greeting: Greeting, url: str) -> Hello: ...

    def hear(self, message: TableMessage) -> None:
        """May raise `WireError`, which ends the socket."""

    def lost(self, outage: Outage) -> None:
        """The socket is dialling again. Called once more whenever the cause seems another."""


class _Connection(ClientConnection):
    def data_received(self, data: bytes) -> None:
        # Each ping is answered, so a peer could fill the memory by pinging and never reading.
        if self.transport.get_write_buffer_size() > LIMITS.unsent_bytes:
            self.transport.abort()
        else:
            super().data_received(data)


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A redirect could aim the app at any address."""
        return exc


@dataclass(frozen=True, slots=True)
class _Greeted:
    connection: ClientConnection
    greeting: Greeting
    url: str


class ReconnectingSocket:
    def __init__(
        self, owner: SocketOwner, timeouts: Timeouts, tls: ssl.SSLContext | None = None
    ) -> None:
        """`tls` is for `wss://` addresses, in place of the system's trust."""
        self._owner = owner
        self._timeouts = timeouts
        self._tls = tls
        self._connection: ClientConnection | None = None
        self._route: tuple[str, Any] | None = None
        """This device's address and the other side's, in the last connection."""
        self._paused = False
        self.capabilities: frozenset[str] = frozenset()
        """Those that both sides have."""
        self._peer_too_old = False
        self._outage: Outage | None = None

    def send(self, message: Hello | ClientMessage) -> None:
        """Dropped while there is no connection. One that the other side is too old for ends it."""
        if self._connection is None:
            return
        if missing(message, self.capabilities):
            self._peer_too_old = True
            self._connection.transport.abort()
        else:
            post(self._connection, encode(message), LIMITS.unsent_bytes)

    async def run(self) -> Ending:
        """Until it is cancelled, or there is no point in trying again."""
        # On a cold start, building these can take longer than the other side has to answer.
        codec.adapter(Greeting)
        codec.adapter(Hello)
        try:
            async with asyncio.timeout(self._timeouts.first_answer) as deadline:
                while True:
                    reason = await self._exchange(await self._dial(), deadline)
                    self._paused, self._outage = reason is Denial.PAUSED, None
                    self._report_outage()
                    await asyncio.sleep(self._timeouts.redial / 4)
        except TimeoutError:
            return Failure.UNREACHABLE
        except WireError:
            return Failure.NONSENSE
        except Denied as denied:
            return denied.reason
        except _OtherVersion as other:
            return Failure.UPDATE_HERE if other.args[0] > VERSION else Failure.UPDATE_THERE
        except Exception:
            log.exception("a message was well formed, and still could not be acted on")
            return Failure.NONSENSE

    async def _exchange(self, answer: _Greeted, deadline: asyncio.Timeout) -> Denial | None:
        self._connection = connection = answer.connection
        if connection.local_address and connection.remote_address:
            self._route = connection.local_address[0], connection.remote_address
        allowance = Allowance(_READING)
        try:
            if answer.greeting.version != VERSION:
                raise _OtherVersion(answer.greeting.version)
            self.capabilities = answer.greeting.capabilities & (supported() - {SCENES})
            hello = self._owner.hello(answer.greeting, answer.url)
            self.send(replace(hello, capabilities=self.capabilities))
            while True:
                message = decode_from_table(await next_text(connection))
                if isinstance(message, Dismissed):
                    if (reason := message.reason).final:
                        raise Denied(reason)
                    return reason
                deadline.reschedule(None)
                if not isinstance(message, Unknown):
                    self._owner.hear(message)
                if not allowance.spend():
                    await asyncio.sleep(2 / _READING.per_second)
        except ConnectionClosed:
            if self._peer_too_old:
                raise _OtherVersion(VERSION) from None
            return None
        finally:
            self._connection = None
            connection.transport.abort()

    def _report_outage(self) -> None:
        outage = Outage.PAUSED if self._paused else Outage.NO_ANSWER
        if self._route and source_towards(self._route[1]) != self._route[0]:
            outage = Outage.OWN_NETWORK
        if outage is not self._outage:
            self._outage = outage
            self._owner.lost(outage)

    async def _dial(self) -> _Greeted:
        first: asyncio.Future[_Greeted] = asyncio.get_running_loop().create_future()
        attempts: set[asyncio.Task[None]] = set()
        try:
            while not first.done():
                attempts = {attempt for attempt in attempts if not attempt.done()}
                attempts |= {asyncio.create_task(self._try(u, first)) for u in self._owner.urls()}
                await asyncio.wait([first], timeout=self._timeouts.redial)
                if self._outage and not first.done():
                    self._report_outage()
            return first.result()
        except asyncio.CancelledError:
            if first.done():
                first.result().connection.transport.abort()
            raise
        finally:
            for attempt in attempts:
                attempt.cancel()

    async def _try(self, url: str, first: asyncio.Future[_Greeted]) -> None:
        connection = None
        try:
            with contextlib.suppress(OSError, EOFError, ValueError, WebSocketException):
                async with asyncio.timeout(self._timeouts.attempt):
                    connection = await self._connect(url)
                    greeting = decode(Greeting, await next_text(connection))
                if self._owner.expects(greeting) and not first.done():
                    first.set_result(_Greeted(connection, greeting, url))
                    connection = None
        finally:
            if connection is not None:
                connection.transport.abort()

    def _connect(self, url: str) -> connect:
        return _Connect(
            url,
            ssl=(self._tls or True) if url.startswith("wss:") else None,
            proxy=None,
            compression=None,
            user_agent_header=None,
            max_size=MAX_REPLY_LENGTH,
            open_timeout=None,
            ping_interval=self._timeouts.ping,
            ping_timeout=self._timeouts.silence,
            close_timeout=CLOSE_SECONDS,
            logger=QUIET,
            create_connection=_Connection,
        )


def source_towards(address: Any) -> str | None:
    """The address that this device would send from, or None with no route. Nothing is sent."""
    family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
    with contextlib.suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect(address)
        return str(probe.getsockname()[0])
    return None


class _OtherVersion(Exception):
    pass
