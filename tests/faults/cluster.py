"""Two nodes behind Caddy, on PostgreSQL and Valkey, while each part fails in turn.

python -m tests.faults.cluster [--tables 200] [--think 2]

Everything runs on loopback, as children of this script. At the end, what players were told is
checked against the database.
"""

import argparse
import asyncio
import contextlib
import gc
import resource
import signal
import tempfile
from pathlib import Path

from sqlalchemy import text

from big2.server.db.opening import open_postgres
from tests.faults.server_crowd import Crowd
from tests.server.people import eventually, http
from tests.server.processes import ServerProcess, enrol_guests
from tests.server.services import Balancer, Postgres, Valkey

FROZEN_SECONDS = 12
OUTAGE_SECONDS = 1
BALANCER_CHECK_SECONDS = 2
"""An operator too must let Caddy see that one node is back before draining the other."""


def await_health(node):
    eventually(lambda: http().get(f"{node.url}/healthz").ok)


def owned_tables(url):
    engine = open_postgres(url)
    with engine.begin() as db:
        counts = db.scalars(text("SELECT count(*) FROM room GROUP BY owner")).all()
    engine.dispose()
    return counts


async def torment(crowd, one, two, postgres, valkey):
    await crowd.gather()
    print("Tables on each node:", await asyncio.to_thread(owned_tables, postgres.url), flush=True)

    for name, service in (("Valkey restarted empty", valkey), ("PostgreSQL restarted", postgres)):
        await asyncio.to_thread(service.stop)
        await asyncio.sleep(OUTAGE_SECONDS)
        await asyncio.to_thread(service.start)
        await crowd.report(name)

    one.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(FROZEN_SECONDS)
    await crowd.report("A node frozen")
    one.process.send_signal(signal.SIGCONT)
    await asyncio.to_thread(eventually, lambda: "the lease was lost" in str(one.log()))
    await asyncio.to_thread(await_health, one)
    await crowd.report("That node thawed")

    two.kill()
    await crowd.report("The other killed")
    await asyncio.to_thread(two.start)
    await asyncio.to_thread(await_health, two)
    await asyncio.sleep(BALANCER_CHECK_SECONDS)

    one.process.terminate()
    await crowd.report("A node drained")
    if await asyncio.to_thread(one.process.wait):
        crowd.complaints.append("the drained node did not exit cleanly")
    await crowd.disperse()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--think", type=float, default=2.0, help="mean seconds a move")
    args = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    gc.set_threshold(100_000, 50, 100)
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres, valkey = stack.enter_context(Postgres()), stack.enter_context(Valkey())
        guests = enrol_guests(4 * args.tables, folder, postgres.url)
        options = ["--database-url", postgres.url, "--valkey-url", valkey.url, "--quick-deals", "1"]
        options += ["--trusted-proxies", "127.0.0.1", "--sockets-per-address", "9999"]
        nodes = [stack.enter_context(ServerProcess(folder, *options)) for _ in range(2)]
        for node in nodes:
            await_health(node)
        balancer = stack.enter_context(Balancer([node.port for node in nodes]))
        crowd = Crowd(balancer.port, *guests, args.think)
        asyncio.run(torment(crowd, *nodes, postgres, valkey))
        crowd.complaints += [str(line) for node in nodes for line in node.log() if "trace" in line]
        crowd.check(open_postgres(postgres.url))


if __name__ == "__main__":
    main()
