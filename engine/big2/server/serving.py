"""Runs a node under uvicorn until it is told to stop."""

import asyncio
import contextlib
import gc
import logging
import signal
import socket
import sys
from collections.abc import Iterator

import uvicorn

from big2.protocol.codec import MAX_REQUEST_LENGTH
from big2.server.config import Config, SetupError
from big2.server.loop import BEAT, RELAYED_BEAT, new_loop
from big2.server.node import Node
from big2.server.transports import SILENCE_SECONDS, impatient_http, metered_sockets
from big2.server.web import create_app

log = logging.getLogger(__name__)

_PONG_SECONDS = 20.0
_BACKLOG = 4096
_HEADERS = [
    ("Cache-Control", "no-store"),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
]


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn would cut the players off before the node has drained."""
        yield


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        made = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:  # TypeError: a name that IDNA cannot encode.
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise SetupError(f"cannot listen on {host} port {port}: {cause}") from None
    # asyncio turns Nagle's 40 ms delay off only on sockets that name TCP as their protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, made.detach())


async def serve(node: Node, listener: socket.socket, stop: asyncio.Event) -> None:
    proxies = list(node.config.trusted_proxies)
    settings = uvicorn.Config(
        create_app(node),
        http=impatient_http(node.config.timing.handshake),
        ws=metered_sockets(node.config.limits.incoming_bytes),
        ws_max_size=MAX_REQUEST_LENGTH,
        ws_per_message_deflate=False,
        ws_ping_interval=SILENCE_SECONDS,
        ws_ping_timeout=_PONG_SECONDS,
        lifespan="off",
        log_config=None,
        # Callbacks' URLs hold one-time codes.
        access_log=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        server_header=False,
        headers=_HEADERS,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=3,
    )
    server = _Server(settings)
    host, port = listener.getsockname()[:2]
    try:
        await node.start()
        serving = asyncio.ensure_future(server.serve([listener]))
        serving.add_done_callback(lambda _: stop.set())
        facebook = node.config.facebook is not None
        log.info("listening", extra={"host": host, "port": port, "facebook": facebook})
        await stop.wait()
        await node.drain()
        server.should_exit = True
        await serving
    finally:
        await node.stop()
    log.info("stopped")


def run(config: Config, listener: socket.socket) -> None:
    """As the whole process, until SIGTERM or Ctrl+C. Raises `SetupError`."""
    node = Node(config)
    _allow_many_sockets()
    # A collection stops all tables, for a quarter of a second at 5,000 players, and finds little.
    gc.freeze()
    gc.set_threshold(250_000, 1, 3)

    async def until_signalled() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await serve(node, listener, stop)

    beat = RELAYED_BEAT if config.valkey_url else BEAT
    with asyncio.Runner(loop_factory=lambda: new_loop(beat)) as runner:
        runner.run(until_signalled())


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
