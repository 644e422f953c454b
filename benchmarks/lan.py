"""How fast a move reaches the other seats, and how fast a guest is back after an outage.

python -m benchmarks.lan [moves] [outages]

Four apps without windows play over loopback, each in its own process. A move's time includes the
host's save to disk. Playback runs at no pace, since its waits are there on purpose.
"""

import asyncio
import contextlib
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from statistics import median, quantiles
from unittest import mock

from benchmarks.lan_seat import SEATS, host, join, new_app, run, seated, start, until
from big2_qt.viewmodels.app import AppViewModel

OUTAGES = 8


class Cable:
    """Carries a guest's connections. While it is out, what is under way is lost for good."""

    def __init__(self, port: int) -> None:
        self.out = False
        self._port = port
        self._carrying: list[asyncio.Task | None] = []

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._carrying.append(asyncio.current_task())
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        with contextlib.suppress(OSError, asyncio.CancelledError):
            await asyncio.gather(self._pump(reader, far_writer), self._pump(far_reader, writer))

    async def _pump(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        dead = False
        while data := await reader.read(65536):
            dead |= self.out
            if not dead:
                writer.write(data)


def moves() -> None:
    """From a player's Play or Pass until the last other seat's view models show it."""
    with contextlib.ExitStack() as stack:

        def launch(*arguments: str) -> subprocess.Popen[str]:
            command = [sys.executable, "-m", "benchmarks.lan_seat", *arguments]
            pipe = subprocess.PIPE
            return stack.enter_context(
                subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
            )

        apps = [launch()]
        port = apps[0].stdout.readline().strip()
        apps += [launch(port) for _ in range(SEATS - 1)]
        seats = [json.loads(app.stdout.readline()) for app in apps]
    by_turn = {
        turn: 1000 * (max(other["shown"][turn] for other in seats if other is not mover) - made)
        for mover in seats
        for turn, made in mover["made"].items()
    }
    times, slowest = by_turn.values(), Counter(by_turn).most_common(8)
    print(
        f"move to all other seats, {len(times)} moves: "
        f"median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[98]:.1f} ms"
    )
    print("slowest, by deal and move:", ", ".join(f"{turn} {ms:.0f} ms" for turn, ms in slowest))


async def time_reconnects(guest: AppViewModel, cable: Cable) -> list[float]:
    """From the end of an outage that the guest has noticed, until its banner comes down."""
    times, rng = [], random.Random(1)
    for _ in range(OUTAGES):
        cable.out = True
        await until(lambda: guest.table_view.property("banner"))
        await asyncio.sleep(rng.uniform(0, 2))
        cable.out, began = False, time.perf_counter()
        await until(lambda: not guest.table_view.property("banner"))
        times.append(time.perf_counter() - began)
    return times


async def with_a_cabled_guest() -> list[float]:
    with contextlib.ExitStack() as stack:
        apps = [new_app(stack.enter_context(tempfile.TemporaryDirectory()), 2) for _ in range(2)]
        for app in apps:
            stack.callback(app.close)
        cable = Cable(await host(apps[0]))
        server = await asyncio.start_server(cable.carry, "127.0.0.1", 0)
        stack.callback(server.close)
        # Or the guest would find the host by discovery, and go round the cable.
        stack.enter_context(mock.patch("big2.lan.scope.Loopback.ports", []))
        await join(apps[1], server.sockets[0].getsockname()[1])
        await start(apps[0], 1)
        await seated(apps[1])
        return await time_reconnects(apps[1], cable)


def outages() -> None:
    back = run(with_a_cabled_guest())
    print(f"reconnect, {len(back)} outages: median {median(back):.2f} s, worst {max(back):.2f} s")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("moves", "outages"):
        {"moves": moves, "outages": outages}[name]()
