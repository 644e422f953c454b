"""`big2-server` as a process of its own, for what a thread cannot show: signals, CPU and memory."""

import atexit
import contextlib
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

from big2.protocol.view import Player
from big2.server.db import accounts, opening

_RESERVATIONS = contextlib.ExitStack()
atexit.register(_RESERVATIONS.close)


def free_port():
    """Linux gives a bound port to nobody else, yet lets a server that names it listen there."""
    holder = _RESERVATIONS.enter_context(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform != "linux":
        holder.close()
    return port


def await_port(port, process=None):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline and (process is None or process.poll() is None):
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    raise RuntimeError(f"nothing came to listen on port {port}")


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    status = dict(line.split(":") for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) * 1024 / 1e6


def enrol_guests(count, folder, database_url=None):
    """Straight into the store, before a server runs. Returns its id and their tokens."""
    engine = opening.open_postgres(database_url) if database_url else opening.open_sqlite(folder)
    with engine.begin() as db:
        opening.allow_long_work(db)
        tokens = [accounts.add_guest(db, Player(f"Guest {n}", n % 8)) for n in range(count)]
        server_id = opening.server_id(db)
    engine.dispose()
    return server_id, tokens


class ServerProcess:
    def __init__(self, folder, *options, port=None, environment=()):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._log = folder / f"{self.port}.log"
        self._command = [sys.executable, "-m", "big2.server", "--data-dir", folder]
        self._command += ["--port", str(self.port), *options]
        inherited = {key: value for key, value in os.environ.items() if "BIG2_" not in key}
        self._environment = inherited | dict(environment)
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(self._command, stderr=log, env=self._environment)
        await_port(self.port, self.process)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        return [json.loads(line) for line in self._log.read_text().splitlines() if line[:1] == "{"]
