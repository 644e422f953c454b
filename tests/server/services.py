"""PostgreSQL, Valkey and Caddy as child processes on loopback, which a run can kill.

python -m tests.server.services COMMAND...   runs a command with the tests' two URLs set
"""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

from tests.server.processes import await_port, free_port


def program(*names):
    folders = [
        os.environ["PATH"],
        "/usr/sbin",
        *map(str, Path("/usr/lib/postgresql").glob("*/bin")),
    ]
    found = (shutil.which(name, path=os.pathsep.join(folders)) for name in names)
    return next(filter(None, found), None) or sys.exit(f"{names[0]} is not installed")


class Service(contextlib.AbstractContextManager):
    stop_signal = signal.SIGKILL
    user = None

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="big2-"))
        self.log = self.folder / "output.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=log, stderr=log
            )
        await_port(self.port, self.process)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()


class Postgres(Service):
    stop_signal = signal.SIGQUIT
    """Its immediate shutdown: no checkpoint, and recovery from the log at the next start."""
    user = "nobody" if os.geteuid() == 0 else None

    def __init__(self):
        super().__init__()
        self.url = f"postgresql://big2@127.0.0.1:{self.port}/postgres"
        self._programs = Path(program("initdb")).resolve().parent
        if self.user:
            shutil.chown(self.folder, self.user)
        initdb = [self._programs / "initdb", "-N", "-U", "big2", "-A", "trust", "-E", "UTF8", "."]
        subprocess.run(initdb, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        place = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [self._programs / "postgres", "-D", ".", *place]

    def start(self):
        super().start()
        ready = [self._programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        while subprocess.call(ready) and self.process.poll() is None:
            time.sleep(0.05)


class Valkey(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        server = program("valkey-server", "redis-server")
        return [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Balancer(Service):
    """Caddy, with the Caddyfile that operators are given. `options` are its global ones."""

    def __init__(self, ports, url=None, options=""):
        super().__init__()
        self.url = url or f"http://127.0.0.1:{self.port}"
        self.port = urlsplit(self.url).port or 443
        self._nodes = " ".join(f"127.0.0.1:{port}" for port in ports)
        shipped = Path(__file__).parents[2] / "installers/server/Caddyfile"
        own = f"admin off\ndefault_bind 127.0.0.1\n{options}"
        (self.folder / "Caddyfile").write_text(f"{{\n{own}\n}}\nimport {shipped}\n")

    def command(self):
        settings = [f"BIG2_PUBLIC_URL={self.url}", f"BIG2_NODES={self._nodes}"]
        return ["env", "-i", f"HOME={self.folder}", *settings, program("caddy"), "run"]


if __name__ == "__main__":
    with Postgres() as postgres, Valkey() as valkey:
        urls = {"BIG2_TEST_DATABASE_URL": postgres.url, "BIG2_TEST_VALKEY_URL": valkey.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | urls))
