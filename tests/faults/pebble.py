"""Pebble, the test authority of Let's Encrypt, which checks a name as the real one does."""

import json
import subprocess

from tests.server.people import eventually, http
from tests.server.processes import free_port
from tests.server.services import Service, program


class Pebble(Service):
    def __init__(self, seconds):
        """Its certificates last so long."""
        super().__init__()
        self.root, self._own = self.folder / "root.pem", self.folder / "own.pem"
        self._management = f"127.0.0.1:{free_port()}"
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=pebble"
        request += " -keyout own.key -out own.pem -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(
            ["openssl", *request.split()], cwd=self.folder, check=True, capture_output=True
        )
        settings = {
            "listenAddress": f"127.0.0.1:{self.port}",
            "managementListenAddress": self._management,
            "certificate": "own.pem",
            "privateKey": "own.key",
            "httpPort": 80,
            "tlsPort": 443,
            "certificateValidityPeriod": seconds,
        }
        (self.folder / "pebble.json").write_text(json.dumps({"pebble": settings}))

    @property
    def caddy_options(self):
        """All that differs from a real installation."""
        directory = f"https://127.0.0.1:{self.port}/dir"
        return f"acme_ca {directory}\nacme_ca_root {self._own}\nrenew_interval 1s"

    def command(self):
        steady = ["PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0", "PEBBLE_AUTHZREUSE=0"]
        return ["env", *steady, program("pebble"), "-config", "pebble.json"]

    def start(self):
        super().start()
        eventually(lambda: "Root CA certificate available" in self.log.read_text())
        root = http().get(f"https://{self._management}/roots/0", verify=self._own)
        self.root.write_bytes(root.content)
