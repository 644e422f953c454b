"""The whole way onto the internet: `sudo python -m tests.faults.https [PYTEST OPTIONS]`.

Caddy, with the shipped Caddyfile, gets a certificate from Pebble, and the app and a browser that
trust Pebble's root play through it. It makes namespaces of its own, with only loopback, in which
the server's name means this machine.
"""

import contextlib
import os
import socket
import ssl
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from big2.lan.scope import Everywhere
from tests.faults.pebble import Pebble
from tests.qt.conftest import launch, loop, qapp_cls
from tests.qt.test_online import facebook, play_out
from tests.server.operating import doctor
from tests.server.people import PAIR, dialog_links, eventually, http
from tests.server.processes import free_port
from tests.server.running import RunningServer
from tests.server.services import Balancer
from tests.support.online import paste, says

__all__ = ["facebook", "launch", "loop", "qapp_cls"]

NAME = "big2.example.org"
URL = f"https://{NAME}"
CERTIFICATE_SECONDS = 21
"""Caddy renews after two thirds of it."""
ISOLATE = 'ip link set lo up && mount --bind "$0" /etc/hosts && exec "$@"'


def serial_number(root):
    """Of the certificate that a new connection gets, or None if there is no good one."""
    tls = ssl.create_default_context(cafile=root)
    with (
        contextlib.suppress(OSError),
        socket.create_connection((NAME, 443), 5) as plain,
        tls.wrap_socket(plain, server_hostname=NAME) as secured,
    ):
        return secured.getpeercert()["serialNumber"]


@pytest.fixture
def stack():
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "run it as its docstring says"
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def site(stack, tmp_path, facebook, monkeypatch):
    def start(seconds=3600, proxies=("127.0.0.1",)):
        server = RunningServer(
            tmp_path / "server", public_url=URL, trusted_proxies=proxies, facebook=facebook.app
        )
        stack.callback(server.stop)
        pebble = stack.enter_context(Pebble(seconds))
        caddy = stack.enter_context(Balancer([server.port], URL, pebble.caddy_options))
        eventually(lambda: serial_number(pebble.root))
        return SimpleNamespace(server=server, caddy=caddy, root=pebble.root)

    facebook.register(URL)
    settings = {"BIG2_PUBLIC_URL": URL, "BIG2_SERVER_DATA_DIR": str(tmp_path / "server")}
    for setting in (facebook.settings | settings).items():
        monkeypatch.setenv(*setting)
    return start


def faults():
    return {part: remedy for part, remedy in doctor().items() if remedy}


def test_a_match_goes_on_while_the_certificate_is_renewed(site, launch, tmp_path, monkeypatch):
    def app(name):
        player = launch((1024, 600), folder=tmp_path / name, name=name, rules=PAIR)
        player.tap("online")
        player.until(lambda: player.model.online)
        player.model.online.login._scope = Everywhere()
        return player

    def allow_on_facebook(url):
        browser = http()
        browser.verify = site.root
        threading.Thread(target=lambda: browser.get(dialog_links(browser, url)["allow"])).start()
        return True

    mei, ann = app("Mei"), app("Ann")
    site = site(CERTIFICATE_SECONDS)
    paste(mei, NAME)
    says(mei, "certificate cannot be trusted")
    monkeypatch.setenv("SSL_CERT_FILE", str(site.root))
    mei.model.online.login.tls, mei.model.online.login.open_browser = None, allow_on_facebook
    mei.tap("usePasted", "facebook", "newTable", "openTable", "copyInvite")
    invite = mei.model.online.clipboardText()
    assert f"{URL}/t/" in invite
    paste(ann, invite)
    ann.tap("guest")
    says(mei, "This match is rated.")
    mei.tap("startMatch")
    ann.until(lambda: ann.table.session and ann.table.session.cards)

    connections, first = site.server.node.roster.entries(), serial_number(site.root)
    ann.until(lambda: serial_number(site.root) not in (None, first))
    assert ann.view.phase == "playing"
    play_out(mei, ann)
    says(ann, "Your rating is now")
    assert site.server.node.roster.entries() == connections, "somebody had to connect again"
    plain = http().get(f"http://{NAME}/t/AAAA-AAAA", allow_redirects=False)
    assert plain.headers["location"] == f"{URL}/t/AAAA-AAAA"


def test_the_doctor_passes_the_shipped_set_up_and_no_other(site, stack, monkeypatch):
    assert "Start the proxy" in faults()["address"]
    site = site(proxies=("192.0.2.9",))
    assert "public authority" in faults()["certificate"]
    monkeypatch.setenv("SSL_CERT_FILE", str(site.root))
    assert faults() == {"headers": "Set BIG2_TRUSTED_PROXIES=127.0.0.1, and restart the server."}
    assert "A record" in doctor("--public-url", "https://other.example.org")["address"]

    site.server.stop()
    config = site.server.node.config
    trusting = {"public_url": URL, "trusted_proxies": ("127.0.0.1",), "facebook": config.facebook}
    server = RunningServer(config.data_dir, port=site.server.port, **trusting)
    stack.callback(server.stop)
    assert faults() == {} and len(doctor()) == 10
    for path in ("/metrics", "/%6detrics", "//metrics", "/metrics/"):
        assert "big2_" not in http().get(URL + path, verify=site.root).text

    site.caddy.stop()
    caddyfile = site.caddy.folder / "Caddyfile"
    options = caddyfile.read_text().partition("import")[0]
    careless = "header_up -Upgrade\nheader_up -X-Forwarded-For"
    caddyfile.write_text(
        f"{options}{URL}\nreverse_proxy 127.0.0.1:{server.port} {{\n{careless}\n}}"
    )
    site.caddy.start()
    eventually(lambda: serial_number(site.root))
    assert faults().keys() == {"websocket", "headers", "metrics"}

    site.caddy.stop()
    no_authority = f"acme_ca https://127.0.0.1:{free_port()}/dir"
    stack.enter_context(Balancer([server.port], URL, no_authority))
    assert "ports 80 and 443" in faults()["certificate"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        (hosts := Path(folder, "hosts")).write_text(f"127.0.0.1 localhost {NAME}\n")
        tests = [sys.executable, "-m", "pytest", "-q", __file__, *sys.argv[1:]]
        isolated = ["unshare", "--net", "--mount", "sh", "-c", ISOLATE, hosts, *tests]
        sys.exit(subprocess.call(isolated, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}))
