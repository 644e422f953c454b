"""Thousands of players in one process. They do as little as they can, to keep out of the way."""

import asyncio
import contextlib
import itertools
import json
import random
import time
from collections import defaultdict
from dataclasses import dataclass, field

from benchmarks.server_socket import LeanSocket
from big2.online.client import INTERNET
from big2.protocol.shuffle import fresh_value
from big2.rules import PRESETS, Board, Cards, SeatView, classify, legal_moves

PRESET = "hong-kong"
SEATS = 4
MOVE_SECONDS = 2.0
LONGEST_HEAD_START = 45
LONGEST_REST = 15.0
PING_TURNS = 300


@dataclass
class TimedTable:
    head_start: int = field(default_factory=lambda: random.randrange(LONGEST_HEAD_START))
    """Moves made at once, so that the tables are measured at every stage of a deal."""
    phase: float = field(default_factory=lambda: random.uniform(0, MOVE_SECONDS))
    sent_at: float = 0.0
    unaware: int = 0


class Crowd:
    def __init__(self, ports):
        self.tables = defaultdict(TimedTable)
        self.latencies = []
        self.seated = 0
        self.playing = asyncio.Event()
        self.steady = asyncio.Event()
        self._sockets = []
        self._ports = ports
        self._hurrying = asyncio.Semaphore(40)

    @property
    def warm(self):
        return not any(table.head_start for table in self.tables.values())

    async def greet(self, number, token):
        """Each from an address of its own, so that the server's usual limits can stay on."""
        _, socket = await asyncio.get_running_loop().create_connection(
            LeanSocket,
            "127.0.0.1",
            self._ports[number % len(self._ports)],
            local_addr=(f"127.1.{number // 250}.{number % 250 + 1}", 0),
        )
        await socket.receive()
        player = {"name": f"Guest {number}", "avatar": number % 8}
        _send(socket, "hello", version=1, token=token, player=player)
        return socket, json.loads(await socket.receive())

    async def attend(self, number, token):
        while True:
            socket, welcome = await self.greet(number, token)
            if welcome["type"] == "account":
                break
            await asyncio.sleep(1)
        _send(socket, "search", preset=PRESET)
        self._sockets.append(socket)
        table, seat, answered = None, None, None
        while text := await socket.receive():
            if text.startswith('{"type":"update"'):
                self._note_arrival(table, text)
                if '"phase":"playing"' not in text or f'"turn":{seat},' in text:
                    answered = await self._answer(socket, table, json.loads(text)["view"], answered)
                continue
            message = json.loads(text)
            kind = message["type"]
            if kind == "lobby" and table is None:
                table, seat = self.tables[message["id"]], message["seat"]
                self.seated += 1
            elif kind == "commit":
                _send(socket, "seed", deal=message["deal"], seed=fresh_value())
            elif kind == "refused":
                await asyncio.sleep(1)
                _send(socket, "search", preset=PRESET)
            elif kind in ("denied", "rejected"):
                raise RuntimeError(text)

    async def ping_forever(self):
        """As often as the app does, but with no task and timer for each ping."""
        for turn in itertools.cycle(range(PING_TURNS)):
            for socket in self._sockets[turn::PING_TURNS]:
                socket.ping()
            await asyncio.sleep(-time.monotonic() % (INTERNET.ping / PING_TURNS))

    def _note_arrival(self, table, update):
        if table.unaware and '"events":[]' not in update:
            table.unaware -= 1
            if not table.unaware and table.head_start:
                table.head_start -= 1
                self._hurrying.release()
            elif not table.unaware:
                self.latencies.append(time.perf_counter() - table.sent_at)

    async def _answer(self, socket, table, view, answered):
        moment = view["deal"], view["board"] and len(view["board"]["history"])
        if moment != answered and view["phase"] == "playing":
            asyncio.ensure_future(self._move(socket, table, view))  # noqa: RUF006
        elif moment != answered:
            if view["deal"]:
                _send(socket, "fetch-deal", match=view["match"], deal=view["deal"])
            await self.playing.wait()
            _send(socket, "ready", deal=view["deal"] + 1)
        return moment

    async def _move(self, socket, table, view):
        while table.unaware:
            await asyncio.sleep(0.02)
        if table.head_start:
            await self._hurrying.acquire()
        else:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_REST):
                    await self.steady.wait()
            await asyncio.sleep((table.phase - time.perf_counter()) % MOVE_SECONDS)
        cards, moves = _largest_move(view), len(view["board"]["history"])
        table.sent_at, table.unaware = time.perf_counter(), SEATS
        _send(socket, "move", deal=view["deal"], moves=moves, cards=str(cards))


def _largest_move(view):
    """Reads only what the choice depends on: the codec would cost more than the server's move."""
    rules, seat, board = PRESETS[PRESET], view["seat"], view["board"]
    to_beat = board["to_beat"] and classify(rules, Cards.parse(board["to_beat"]))
    seen = Board(**board | {"to_beat": to_beat})
    return max(legal_moves(SeatView(rules, seat, Cards.parse(view["hand"]), seen)), key=len)


def _send(socket, kind, **fields):
    socket.send(json.dumps({"type": kind, **fields}))
