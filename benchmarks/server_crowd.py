"""Thousands of players in one process. They do as little as they can, to keep out of the way."""

import asyncio
import json
import random
import time
from collections import defaultdict
from dataclasses import dataclass, field

from websockets.asyncio.client import connect
from websockets.asyncio.server import broadcast

from big2.net.online.client import INTERNET
from big2.protocol.shuffle import fresh_value
from big2.protocol.view_codec import read_view
from big2.protocol.wire import Value
from big2.rules import legal_moves

SEATS = 4
MOVE_SECONDS = 2.0
LONGEST_HEAD_START = 60


@dataclass
class Table:
    head_start: int = field(default_factory=lambda: random.randrange(LONGEST_HEAD_START))
    """Moves made at once, so that the tables are measured at every stage of a deal."""
    phase: float = field(default_factory=lambda: random.uniform(0, MOVE_SECONDS))
    sent_at: float = 0.0
    unaware: int = 0


class Crowd:
    def __init__(self, ports):
        self.tables = defaultdict(Table)
        self.latencies = []
        self.seated = 0
        self.playing = asyncio.Event()
        self._ports = ports
        self._hurrying = asyncio.Semaphore(40)

    @property
    def warm(self):
        return not any(table.head_start for table in self.tables.values())

    async def greet(self, number, token):
        """Each from an address of its own, so that the server's usual limits can stay on."""
        socket = await connect(
            f"ws://127.0.0.1:{self._ports[number % len(self._ports)]}/play",
            local_addr=(f"127.1.{number // 250}.{number % 250 + 1}", 0),
            proxy=None,
            compression=None,
            open_timeout=None,
            ping_interval=INTERNET.ping,
            ping_timeout=None,
        )
        await socket.recv()
        player = {"name": f"Guest {number}", "avatar": number % 8}
        _send(socket, "hello", version=1, token=token, player=player)
        return socket, json.loads(await socket.recv())

    async def attend(self, number, token):
        while True:
            socket, welcome = await self.greet(number, token)
            if welcome["type"] == "account":
                break
            await asyncio.sleep(1)
        _send(socket, "search", preset="hong-kong")
        table, answered = None, None
        async for text in socket:
            message = json.loads(text)
            kind = message["type"]
            if kind == "update":
                answered = await self._hear(socket, table, message, answered)
            elif kind == "lobby" and table is None:
                table = self.tables[message["id"]]
                self.seated += 1
            elif kind == "commit":
                _send(socket, "seed", deal=message["deal"], seed=fresh_value())
            elif kind == "refused":
                await asyncio.sleep(1)
                _send(socket, "search", preset="hong-kong")
            elif kind == "denied":
                raise RuntimeError(text)

    async def _hear(self, socket, table, update, answered):
        view, now = update["view"], time.perf_counter()
        if table.unaware and update["events"]:
            table.unaware -= 1
            if not table.unaware and table.head_start:
                table.head_start -= 1
                self._hurrying.release()
            elif not table.unaware:
                self.latencies.append(now - table.sent_at)
        board = view["board"]
        moment = view["deal"], board and len(board["history"])
        if moment == answered:
            return answered
        if view["phase"] == "playing" and board["turn"] == view["seat"]:
            asyncio.ensure_future(self._move(socket, table, view))  # noqa: RUF006
        elif view["phase"] in ("waiting", "deal-over"):
            if view["deal"]:
                _send(socket, "fetch-deal", match=view["match"], deal=view["deal"])
            await self.playing.wait()
            _send(socket, "ready", deal=view["deal"] + 1)
        return moment

    async def _move(self, socket, table, view):
        await asyncio.sleep(0.1)
        while table.unaware:
            await asyncio.sleep(0.05)
        if table.head_start:
            await self._hurrying.acquire()
        else:
            await asyncio.sleep((table.phase - time.perf_counter()) % MOVE_SECONDS)
        seen = read_view(Value(view, "view"))
        cards = max(legal_moves(seen.cards), key=len)
        table.sent_at, table.unaware = time.perf_counter(), SEATS
        _send(socket, "move", deal=seen.deal, moves=seen.turn.moves, cards=str(cards))


def _send(socket, kind, **fields):
    broadcast([socket], json.dumps({"type": kind, **fields}))
