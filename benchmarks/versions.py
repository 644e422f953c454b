"""The first frame, the server's costs and random deals, beside another commit's. Linux only.

xvfb-run -s '-screen 0 1280x800x24' python -m benchmarks.versions [start] [server] [deals]
python -m benchmarks.versions capacity --players 6000

Apps start and deals are played in turn, and servers run at once on one core, so that a noisy
machine disturbs both versions alike. `capacity` tries one server at a time, and needs an idle
machine with two cores.
"""

import argparse
import asyncio
import compileall
import contextlib
import gc
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.app import STARTS, first_frame, probe
from benchmarks.rules import DEALS
from benchmarks.server import measure, on_the_servers_core, percentiles, playing
from benchmarks.server_crowd import Crowd
from tests.server.processes import ServerProcess
from tests.support.release import RELEASE, ROOT, python_path, unpacked

DEALS_A_TURN = 10
IN_TIME = 0.1
LONGEST_TRIAL = 240
# Prints the tokens of new guests, in a database of that version's own format.
ENROL = """
import pathlib, sys
from tests.server.processes import enrol_guests
print(*enrol_guests(int(sys.argv[1]), pathlib.Path(sys.argv[2]))[1])
"""


def start(roots, _):
    with tempfile.TemporaryDirectory() as folder:

        def seconds(root):
            command = probe("first_frame", f"{folder}/{root.name}")
            return first_frame(command, cwd=root, env=os.environ | python_path(root))[0]

        runs = [list(map(seconds, roots)) for _ in range(2 * STARTS + 1)][1:]
    theirs, ours = map(statistics.median, zip(*runs, strict=True))
    print(f"first frame: {ours:.2f} s against {theirs:.2f} s, ratio {ours / theirs:.2f}")


def output_of(root, code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    environment = os.environ | python_path(root)
    return subprocess.check_output(command, cwd=root, env=environment, text=True).split()


@contextlib.contextmanager
def serving(root, players):
    """That version's server, and the tokens of as many guests."""
    with tempfile.TemporaryDirectory() as folder:
        tokens = output_of(root, ENROL, players, folder)
        limit = "--max-players", str(players)
        with on_the_servers_core():
            node = ServerProcess(Path(folder), *limit, environment=python_path(root))
        with node:
            yield node, tokens


def server(roots, options):
    async def cost(node, tokens, together):
        crowd = Crowd([node.port])
        async with playing(crowd, tokens):
            await together.wait()
            return (await measure(crowd, {"server": [node.process.pid]}, options.seconds))["server"]

    async def costs(servers):
        together = asyncio.Barrier(len(servers))
        return await asyncio.gather(*(cost(*each, together) for each in servers))

    with contextlib.ExitStack() as stack:
        servers = [stack.enter_context(serving(root, options.players)) for root in roots]
        theirs, ours = asyncio.run(costs(servers))
    print(
        f"server CPU a move, {options.players} players: {ours * 1e6:.0f} µs "
        f"against {theirs * 1e6:.0f} µs, ratio {ours / theirs:.2f}"
    )


def keeps_up(root, players, seconds):
    """Whether 99 moves in 100 reach everyone in time, on a server with a core to itself."""

    async def trial(node, tokens):
        crowd, pids = Crowd([node.port]), {"server": [node.process.pid], "players": [os.getpid()]}
        async with asyncio.timeout(LONGEST_TRIAL + seconds), playing(crowd, tokens):
            costs = await measure(crowd, pids, seconds)
            return crowd.latencies.copy(), costs

    name = f"  {'this checkout' if root == ROOT else 'the other'}, {players} players"
    try:
        with serving(root, players) as (node, tokens):
            latencies, costs = asyncio.run(trial(node, tokens))
    except TimeoutError:
        print(f"{name}: they never all came to play", flush=True)
        return False
    finally:
        gc.enable()
    busy = (f"{who} {cost * len(latencies) / seconds:.0%} busy" for who, cost in costs.items())
    print(f"{name}: {percentiles(latencies)}, {', '.join(busy)}", flush=True)
    return statistics.quantiles(latencies, n=100)[98] < IN_TIME


def most_players(root, guess, options):
    """Goes up or down from the guess, two steps at a time, and then tries the step between."""
    step = options.step
    passes = partial(keeps_up, root, seconds=options.seconds)
    players = max(round(guess / step), 1) * step
    if passes(players):
        while passes(players + 2 * step):
            players += 2 * step
    else:
        players = max(players - 2 * step, 0)
        while players and not passes(players):
            players = max(players - 2 * step, 0)
    return players + step if passes(players + step) else players


def capacity(roots, options):
    theirs = most_players(roots[0], options.players, options)
    ours = most_players(roots[1], 1.5 * theirs, options)
    ratio = f"{ours / theirs:.2f}" if theirs else "unknown"
    print(f"players on one core: {ours} against {theirs}, ratio {ratio}")


def deals(roots, _):
    """Today's benchmark on each commit's rules, a few deals at a time and in turn."""
    command = [sys.executable, ROOT / "benchmarks/rules.py", "--deals-on-request"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}

    def seconds(run, preset):
        print(DEALS_A_TURN, preset, file=run.stdin, flush=True)
        return float(run.stdout.readline())

    with contextlib.ExitStack() as stack, on_the_servers_core():
        runs = [
            stack.enter_context(subprocess.Popen(command, env=os.environ | python_path(r), **pipes))
            for r in roots
        ]
        for preset in output_of(roots[0], "from big2.rules import PRESETS; print(*PRESETS)"):
            turns = [[seconds(run, preset) for run in runs] for _ in range(DEALS // DEALS_A_TURN)]
            theirs, ours = map(sum, zip(*turns, strict=True))
            print(f"random deals a second, {preset}: {DEALS / ours:.0f}, ratio {theirs / ours:.2f}")


BENCHMARKS = {"start": start, "server": server, "capacity": capacity, "deals": deals}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmarks", nargs="*", default=["start", "server", "deals"])
    parser.add_argument("--commit", default=RELEASE)
    parser.add_argument("--players", type=int, default=1000, help="on each server, at first")
    parser.add_argument(
        "--step", type=int, default=500, help="of capacity's search; a multiple of 4"
    )
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with unpacked(options.commit) as other:
        for root in (other, ROOT):
            for source in ("big2_qt", "engine/big2", "benchmarks", "tests/support"):
                compileall.compile_dir(root / source, quiet=1)
        for name in options.benchmarks:
            BENCHMARKS[name]((other, ROOT), options)


if __name__ == "__main__":
    main()
