"""What a player costs `big2-server`, beside a bare WebSocket echo in the same run. Linux only.

python -m benchmarks.server [--players 500 2000 5000] [--seconds 20] [--nodes N]

The servers share one core and the players take the others. Each table of four moves every 2 s.
With --nodes it runs on PostgreSQL and Valkey, which must be installed.
"""

import argparse
import asyncio
import contextlib
import gc
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from websockets.asyncio.client import connect

from benchmarks.server_crowd import MOVE_SECONDS, SEATS, Crowd
from tests.server.processes import (
    ServerProcess,
    await_port,
    cpu_seconds,
    enrol_guests,
    free_port,
    peak_megabytes,
)
from tests.server.services import Postgres, Valkey

CORES = sorted(os.sched_getaffinity(0))
NEWCOMERS = 500
MOST_WAITING = 200
ECHO_SECONDS = 6


@contextlib.contextmanager
def on_the_servers_core():
    os.sched_setaffinity(0, CORES[:1])
    yield
    os.sched_setaffinity(0, CORES[1:] or CORES)


async def echo_cost():
    """CPU seconds a round trip, with the echo kept busy, which is when it is cheapest."""
    port, trips = free_port(), 0
    with on_the_servers_core():
        echo = subprocess.Popen([sys.executable, "-m", "benchmarks.server_echo", str(port)])

    async def chatter(socket, until):
        nonlocal trips
        while time.monotonic() < until:
            await socket.send('{"type":"move","deal":1,"moves":12,"cards":"3D 3S"}')
            await socket.recv()
            trips += 1
        await socket.close()

    try:
        await_port(port, echo)
        sockets = [await connect(f"ws://127.0.0.1:{port}/", proxy=None) for _ in range(50)]
        before, until = cpu_seconds(echo.pid), time.monotonic() + ECHO_SECONDS
        await asyncio.gather(*(chatter(socket, until) for socket in sockets))
        return (cpu_seconds(echo.pid) - before) / trips
    finally:
        echo.kill()
        echo.wait()


def family(pid):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [pid, *map(int, children)]


def percentiles(latencies):
    if len(latencies) < 2:
        return "made too few moves to time"
    cuts = statistics.quantiles(latencies, n=100)
    return f"p50 {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms"


async def measure(crowd, groups, seconds):
    """CPU seconds a move, for each group of processes."""
    crowd.latencies.clear()
    before = {name: sum(map(cpu_seconds, pids)) for name, pids in groups.items()}
    await asyncio.sleep(seconds)
    spent = {name: sum(map(cpu_seconds, pids)) - before[name] for name, pids in groups.items()}
    return {name: total / len(crowd.latencies) for name, total in spent.items()}


async def overfill(crowd, tokens, first):
    async def knock(number, token):
        await asyncio.sleep(number % 100 / 20)
        socket, answer = await crowd.greet(number, token)
        socket.transport.close()
        return answer.get("reason", "admitted")

    crowd.latencies.clear()
    answers = Counter(await asyncio.gather(*(knock(n, t) for n, t in enumerate(tokens, first))))
    print(f"  {len(tokens)} more in 5 s: {dict(answers)}; tables {percentiles(crowd.latencies)}")


@contextlib.asynccontextmanager
async def playing(crowd, tokens):
    """Seats a player for each token, and lasts while they move at a steady rate."""
    async with asyncio.TaskGroup() as group:
        attending = []
        for number, token in enumerate(tokens):
            attending.append(group.create_task(crowd.attend(number, token)))
            await asyncio.sleep(0.002)
            while number - crowd.seated > MOST_WAITING:  # Or a slow server would turn all away.
                await asyncio.sleep(0.05)
        while crowd.seated < len(tokens):
            await asyncio.sleep(0.1)
        crowd.playing.set()
        while not crowd.warm:
            await asyncio.sleep(0.1)
        gc.disable()  # The players' own pauses would count as the server's.
        crowd.steady.set()
        attending.append(group.create_task(crowd.ping_forever()))
        await asyncio.sleep(2 * MOVE_SECONDS)
        yield
        for task in attending:
            task.cancel()


async def load(nodes, stores, tokens, players, seconds):
    crowd, echo = Crowd([node.port for node in nodes]), await echo_cost()
    pids = [node.process.pid for node in nodes]
    async with playing(crowd, tokens[:players]):
        others = {name: family(store.process.pid) for name, store in stores.items()}
        costs = await measure(crowd, {"server": pids, **others}, seconds)
        move, rate = costs.pop("server"), len(crowd.latencies) / seconds
        print(f"{players} players, {rate:.0f} moves a second")
        print(f"  move to everyone: {percentiles(crowd.latencies)}")
        print(
            f"  CPU a move: {move * 1e6:.0f} µs = {move / echo:.1f} echoes of {echo * 1e6:.0f} µs"
        )
        for name, cost in costs.items():
            print(f"  {name}: {cost * 1e6:.0f} µs a move")
        full = SEATS * MOVE_SECONDS / move
        print(f"  core {move * rate:.0%} busy, so {full:,.0f} players would fill it")
        print(
            f"  memory: {' + '.join(f'{peak_megabytes(pid):.0f}' for pid in pids)} MB at its peak"
        )
        await overfill(crowd, tokens[players:], players)


def run(players, seconds, node_count):
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        options, stores, url = ["--max-players", str(players // (node_count or 1))], {}, None
        if node_count:
            stores = {kind.__name__: stack.enter_context(kind()) for kind in (Postgres, Valkey)}
            url = stores["Postgres"].url
            options += ["--database-url", url, "--valkey-url", stores["Valkey"].url]
        _, tokens = enrol_guests(players + NEWCOMERS, folder, url)
        with on_the_servers_core():
            nodes = [
                stack.enter_context(ServerProcess(folder, *options)) for _ in range(node_count or 1)
            ]
        asyncio.run(load(nodes, stores, tokens, players, seconds))
        gc.enable()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[500, 2000, 5000])
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--nodes", type=int, default=0)
    args = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    gc.set_threshold(100_000, 50, 100)
    for players in args.players:
        run(players - players % SEATS, args.seconds, args.nodes)


if __name__ == "__main__":
    main()
