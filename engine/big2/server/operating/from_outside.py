"""The doctor's checks of the public address, which it calls as the app does."""

import ipaddress
import socket
import ssl
import time
from collections.abc import Iterator
from typing import Any

import requests
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from big2.net.sockets import QUIET
from big2.online.invites import Server, read_invite
from big2.online.web import secure, trusted_roots
from big2.protocol.answers import AboutServer
from big2.protocol.codec import decode
from big2.protocol.handshake import Greeting
from big2.protocol.wire import WireError
from big2.server.config import DAY, Config
from big2.server.operating.findings import Finding

_SECONDS = 8.0
_MADE_UP_CALLER = "192.0.2.1"
_LEAST_LIFE_LEFT = 1 / 6
"""Of a certificate's whole life. ACME clients renew with a third left."""
_CADDYS_LOG = "Caddy's log says why (journalctl -u caddy)."


def check_from_outside(config: Config, server_id: str | None) -> Iterator[Finding]:
    """Stops at a fault that would make every later check fail too."""
    server = read_invite(config.public_url).server if config.public_url else None
    if server is None:
        yield Finding("address", "With no --public-url, it serves only its own network.")
        return
    tls = trusted_roots()
    yield (finding := _address(server))
    if server.secure and not finding.remedy:
        yield (finding := _certificate(server, tls))
    if finding.remedy:
        return
    with requests.Session() as session:
        secure(session, tls)

        def get(path: str, **headers: str) -> requests.Response:
            url = server.url + path
            return session.get(url, headers=headers, timeout=_SECONDS, allow_redirects=False)

        try:
            yield (finding := _identity(get("/api/server"), config, server_id))
            if finding.remedy:
                return
            yield _socket(server, tls)
            yield _page(get("/t/0000-0000"))
            if server.secure:
                caller = get("/api/caller", **{"X-Forwarded-For": _MADE_UP_CALLER})
                yield _forwarding(caller.json())
                yield _metrics(get("/metrics"))
        except (requests.RequestException, KeyError) as error:
            seen = f"A request to {server.url} failed ({type(error).__name__})."
            yield Finding("proxy", seen, "Pass every path but /metrics on to the server.")


def _address(server: Server) -> Finding:
    try:
        found = socket.getaddrinfo(server.host, server.port, type=socket.SOCK_STREAM)
    except OSError:
        remedy = "Give the name an A record with this machine's address. It can take some minutes."
        return Finding("address", f"{server.host} has no address in DNS.", remedy)
    addresses = sorted({str(each[4][0]) for each in found})
    silent = [address for address in addresses if not _answers(address, server.port)]
    if silent and (silent == addresses or not server.on_this_machine):
        remedy = (
            f"Start the proxy, and open port {server.port} in the firewall. "
            "Remove any A or AAAA record that is not this machine's."
        )
        seen = f"Nothing answers on port {server.port} of {', '.join(silent)}."
        return Finding("address", seen, remedy)
    public = any(ipaddress.ip_address(address).is_global for address in addresses)
    caveat = "" if public else " From here that is a private address, so try from outside too."
    return Finding("address", f"{server.host} answers at {', '.join(addresses)}.{caveat}")


def _answers(address: str, port: int) -> bool:
    try:
        socket.create_connection((address, port), _SECONDS).close()
    except OSError:
        return False
    return True


def _certificate(server: Server, tls: ssl.SSLContext) -> Finding:
    try:
        with (
            socket.create_connection((server.host, server.port), _SECONDS) as plain,
            tls.wrap_socket(plain, server_hostname=server.host) as secured,
        ):
            certificate: Any = secured.getpeercert()
    except ssl.SSLCertVerificationError as error:
        remedy = f"Have the proxy get a current one for {server.host} from a public authority."
        return Finding("certificate", f"The app would refuse it: {error.verify_message}", remedy)
    except OSError:
        remedy = f"It needs ports 80 and 443 open to the internet. {_CADDYS_LOG}"
        return Finding("certificate", f"The proxy has none for {server.host}.", remedy)
    start, end = (ssl.cert_time_to_seconds(certificate[key]) for key in ("notBefore", "notAfter"))
    left = end - time.time()
    late = left < (end - start) * _LEAST_LIFE_LEFT
    remedy = f"It should have been renewed by now. {_CADDYS_LOG}" if late else ""
    return Finding("certificate", f"It is trusted. Days left: {left / DAY:.0f}.", remedy)


def _identity(answer: requests.Response, config: Config, server_id: str | None) -> Finding:
    try:
        about = decode(AboutServer, answer.text)
    except WireError:
        seen = f"It answers with status {answer.status_code}, and not as a Big 2 server."
        return Finding("proxy", seen, "Start the server, and point the proxy at its host and port.")
    if server_id not in (None, about.id):
        remedy = "Point the name and the proxy at this server, or give that server's --data-dir."
        return Finding("proxy", "It leads to a Big 2 server with another database.", remedy)
    if (about.public_url, bool(about.facebook_url)) != (config.public_url, bool(config.facebook)):
        seen = "The running server has another public URL or Facebook setting than these."
        return Finding("proxy", seen, "Restart the server, so that it reads its settings.")
    return Finding("proxy", f"{config.public_url} leads to this server.")


def _socket(server: Server, tls: ssl.SSLContext) -> Finding:
    trust = tls if server.secure else None
    try:
        with connect(
            server.socket_url, ssl=trust, proxy=None, open_timeout=_SECONDS, logger=QUIET
        ) as connection:
            decode(Greeting, str(connection.recv(_SECONDS)))
    except (OSError, WebSocketException, WireError):
        remedy = "Have the proxy pass the Upgrade and Connection headers, over HTTP/1.1."
        return Finding("websocket", f"{server.socket_url} does not greet a player.", remedy)
    return Finding("websocket", f"{server.socket_url} greets a player.")


def _page(answer: requests.Response) -> Finding:
    if answer.status_code == 200:
        return Finding("page", "An invite opens the game in a browser.")
    seen = f"An invite answers a browser with status {answer.status_code}."
    return Finding("page", seen, "Have the proxy pass /t/ and /page/ on, with the Host header.")


def _forwarding(caller: dict[str, Any]) -> Finding:
    if caller["forwarded_for"] in ("", _MADE_UP_CALLER):
        remedy = "Have the proxy set X-Forwarded-For to the address that called it."
        return Finding("headers", "The proxy does not say who is calling.", remedy)
    if not caller["believed"]:
        seen = "The server ignores X-Forwarded-For, so all players share one address's limits."
        remedy = f"Set BIG2_TRUSTED_PROXIES={caller['address']}, and restart the server."
        return Finding("headers", seen, remedy)
    return Finding("headers", "The server is told each player's own address.")


def _metrics(answer: requests.Response) -> Finding:
    if answer.ok and "big2_" in answer.text:
        return Finding("metrics", "Anybody can read /metrics.", "Have the proxy refuse that path.")
    return Finding("metrics", "/metrics is private.")
