"""Kills one server on SQLite again and again, then checks what players were told against its store.

python -m tests.faults.server [--tables 20] [--kills 5]
"""

import argparse
import asyncio
import random
import tempfile
from pathlib import Path

from big2.server.db.opening import open_sqlite
from tests.faults.server_crowd import Crowd
from tests.server.processes import ServerProcess, enrol_guests


async def torment(server, crowd, kills):
    await crowd.gather()
    for _ in range(kills):
        await asyncio.sleep(random.random())
        server.kill()
        await asyncio.to_thread(server.start)
        await crowd.report("killed and started again")
    await crowd.disperse()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--kills", type=int, default=5)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        crowd_of = enrol_guests(4 * args.tables, folder)
        with ServerProcess(folder, "--quick-deals", "1", "--sockets-per-address", "9999") as server:
            crowd = Crowd(server.port, *crowd_of, think=0.1)
            asyncio.run(torment(server, crowd, args.kills))
        crowd.check(open_sqlite(folder))


if __name__ == "__main__":
    main()
