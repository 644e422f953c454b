"""The whole way onto the internet: `sudo python -m tests.faults.https [PYTEST OPTIONS]`.

Caddy, with the shipped Caddyfile, gets a certificate from Pebble, and the app and a browser that
trust Pebble's root play through it. It makes namespaces of its own, with only loopback, in which
the server's name means this machine.
"""

import asyncio
import contextlib
import os
import socket
import ssl
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from big2.lan.scope import Everywhere
from tests.faults.pebble import Pebble
from tests.qt.conftest import kept_pictures, launch, loop, qapp_cls
from tests.qt.test_online import facebook, play_out
from tests.server.operating import command, doctor
from tests.server.people import PAIR, dialog_links, eventually, http
from tests.server.processes import free_port
from tests.server.running import RunningServer
from tests.server.services import Balancer, program
from tests.support.browser import phones
from tests.support.online import paste, says

__all__ = ["facebook", "kept_pictures", "launch", "loop", "qapp_cls"]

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


def trust_in_chromium(root, home, monkeypatch):
    (store := home / ".pki/nssdb").mkdir(parents=True)
    certutil = [program("certutil"), "-d", f"sql:{store}"]
    subprocess.run([*certutil, "-N", "--empty-password"], check=True)
    subprocess.run([*certutil, "-A", "-t", "C,,", "-n", "Pebble", "-i", root], check=True)
    monkeypatch.setenv("HOME", str(home))


def test_an_app_and_a_browser_play_on_while_the_certificate_is_renewed(
    site, stack, launch, tmp_path, monkeypatch
):
    def allow_on_facebook(url):
        browser = http()
        browser.verify = site.root
        threading.Thread(target=lambda: browser.get(dialog_links(browser, url)["allow"])).start()
        return True

    async def guest(invitation, invite):
        async with phones() as phone:
            ann = await phone("Ann")
            await ann.open(invitation)
            await ann.sees("text=You are invited")
            await ann.join(invite)
            await asyncio.to_thread(renewed.wait, 90)
            await ann.play_until(".result")

    def until(condition):
        mei.until(lambda: condition() or (browsing.done() and browsing.result()))

    mei, renewed = launch((1024, 600), folder=tmp_path / "mei", rules=PAIR), threading.Event()
    mei.tap("online")
    mei.until(lambda: mei.model.online)
    login = mei.model.online.login
    login._scope, login.open_browser = Everywhere(), allow_on_facebook
    site = site(CERTIFICATE_SECONDS)
    command("invitation-only", "on")
    invitation = command("invite", "--uses", 2)
    paste(mei, invitation)
    says(mei, "certificate cannot be trusted")
    monkeypatch.setenv("SSL_CERT_FILE", str(site.root))
    login.tls = None
    mei.tap("usePasted", "facebook", "newTable", "openTable", "copyInvite")
    invite = mei.model.online.pasting_view.clipboardText()
    assert invite.startswith(f"{URL}/t/")

    trust_in_chromium(site.root, tmp_path / "home", monkeypatch)
    browsing = stack.enter_context(ThreadPoolExecutor()).submit(
        asyncio.run, guest(invitation, invite)
    )
    stack.callback(renewed.set)
    until(lambda: "This match is rated." in " ".join(mei.words()))
    mei.tap("startMatch")
    until(lambda: mei.table.session and mei.table.session.cards)
    connections, first = site.server.node.roster.entries(), serial_number(site.root)
    until(lambda: serial_number(site.root) not in (None, first))
    assert mei.view.phase == "playing"
    assert site.server.node.roster.entries() == connections, "somebody had to connect again"
    renewed.set()
    play_out(mei)
    says(mei, "Your rating is now")
    until(browsing.done)
    browsing.result()
    assert site.server.node.roster.entries()[0] is connections[0]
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
    assert faults() == {} and len(doctor()) == 11
    for path in ("/metrics", "/%6detrics", "//metrics", "/metrics/"):
        assert "big2_" not in http().get(URL + path, verify=site.root).text

    site.caddy.stop()
    caddyfile = site.caddy.folder / "Caddyfile"
    options = caddyfile.read_text().partition("import")[0]
    careless = "header_up -Upgrade\nheader_up -X-Forwarded-For\nheader_up Host backend"
    caddyfile.write_text(
        f"{options}{URL}\nreverse_proxy 127.0.0.1:{server.port} {{\n{careless}\n}}"
    )
    site.caddy.start()
    eventually(lambda: serial_number(site.root))
    assert faults().keys() == {"websocket", "page", "headers", "metrics"}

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
