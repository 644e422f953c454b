"""The app's HTTP calls to a server. They block, follow no redirect and read only so much."""

import contextlib
import hmac
import secrets
import ssl
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import Any, TypeVar
from urllib.parse import urlencode

import certifi
import requests
from requests.adapters import HTTPAdapter

from big2.online.invites import ADMISSION_HEADER, InviteError, Server, read_invite
from big2.protocol.address_proof import HINT_LENGTH, AddressProof, address_proof
from big2.protocol.answers import AboutServer, SignedUp, SignInFailure
from big2.protocol.codec import parse, read, write
from big2.protocol.handshake import VERSION, Person, Versioned, key_of
from big2.protocol.social import AccountCode, CodeShown, CodeWanted
from big2.protocol.view import Player
from big2.protocol.wire import WireError

T = TypeVar("T")

TIMEOUT_SECONDS = 10.0
_MAX_BYTES = 256 * 1024


class WebFault(Enum):
    UNREACHABLE = auto()
    CERTIFICATE = auto()
    NOT_A_SERVER = auto()
    UPDATE_HERE = auto()
    UPDATE_THERE = auto()
    TOO_MANY = auto()
    BUSY = auto()
    NO_BROWSER = auto()
    TIMED_OUT = auto()
    WRONG_ISSUER = auto()
    WRONG_CODE = auto()
    SIGNED_OUT = auto()
    TOO_MANY_CODES = auto()


_REFUSALS: dict[tuple[str, int], WebFault | SignInFailure] = {
    ("/api/guests", 401): SignInFailure.INVITATION_NEEDED,
    ("/api/codes", 401): WebFault.SIGNED_OUT,
    ("/api/codes", 429): WebFault.TOO_MANY_CODES,
    ("/api/sessions", 401): WebFault.WRONG_CODE,
    ("/api/sessions", 404): WebFault.UPDATE_THERE,
    ("/api/sessions", 429): WebFault.TOO_MANY_CODES,
}


class WebError(Exception):
    def __init__(self, why: WebFault | SignInFailure) -> None:
        super().__init__(why.name)
        self.why = why


def trusted_roots() -> ssl.SSLContext:
    """The system's and certifi's, since Python finds no system roots on macOS or Android."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class _Verified(HTTPAdapter):
    def __init__(self, tls: ssl.SSLContext) -> None:
        self._tls = tls
        super().__init__()

    def init_poolmanager(self, *args: Any, **kwargs: Any) -> None:
        super().init_poolmanager(*args, **kwargs, ssl_context=self._tls)


def secure(session: requests.Session, tls: ssl.SSLContext) -> None:
    """No proxy, as for the WebSocket, and the same trust."""
    session.trust_env = False
    session.max_redirects = 0
    session.mount("https://", _Verified(tls))


def fault_of(error: requests.RequestException) -> WebFault:
    if isinstance(error, requests.exceptions.SSLError):
        return WebFault.CERTIFICATE
    redirected = isinstance(error, requests.TooManyRedirects)
    return WebFault.NOT_A_SERVER if redirected else WebFault.UNREACHABLE


class Web:
    """Each call raises `WebError`."""

    def __init__(self, server: Server, tls: ssl.SSLContext) -> None:
        self.server = server
        self.tls = tls

    def about(self) -> AboutServer:
        try:
            about = self._json("GET", "/api/server")
            version = read(Versioned, about).version
            if version != VERSION:
                raise WebError(WebFault.UPDATE_HERE if version > VERSION else WebFault.UPDATE_THERE)
            return read(AboutServer, about)
        except WireError:
            raise WebError(WebFault.NOT_A_SERVER) from None

    def add_guest(self, player: Player, admission: str | None = None) -> str:
        who = Person(player.name, player.avatar)
        headers = {ADMISSION_HEADER: admission} if admission else {}
        return self._post("/api/guests", who, SignedUp, headers=headers).token

    def new_code(self, wanted: CodeWanted) -> AccountCode:
        return self._post("/api/codes", wanted, AccountCode)

    def use_code(self, code: str, player: Player) -> str:
        """Returns a token for the account that the code opens."""
        shown = CodeShown(code, Person(player.name, player.avatar))
        return self._post("/api/sessions", shown, SignedUp).token

    def knows(self, token: str) -> bool:
        """Whether the server that issued the token has this address. The token is not sent."""
        key, url, nonce = key_of(token), self.server.url, secrets.token_hex(32)
        query = urlencode({"session": key[:HINT_LENGTH], "nonce": nonce, "url": url})
        try:
            given = read(AddressProof, self._json("GET", f"/api/proof?{query}")).proof
        except WireError:
            return False
        except WebError as error:
            if error.why is WebFault.NOT_A_SERVER:
                return False
            raise
        return hmac.compare_digest(given, address_proof(key, url, nonce))

    def address_for_others(self, about: AboutServer, own_hosts: Iterable[str]) -> Server | None:
        """For a server on this machine: its public address, or else the first of this machine's
        network addresses at which it answers."""
        with contextlib.suppress(InviteError):
            public = read_invite(about.public_url or about.facebook_url or "").server
            if public and not public.on_this_machine:
                return public
        for host in own_hosts:
            with contextlib.suppress(InviteError, WebError):
                other = replace(self.server, host=host)
                if not other.on_this_machine and Web(other, self.tls).about().id == about.id:
                    return other
        return None

    def picture(self, picture_id: str) -> bytes:
        return self._call("GET", f"/pictures/{picture_id}")

    def standings(self, page: str, language: str) -> bytes:
        """As CSV, with its headings in the language of that tag."""
        return self._call("GET", f"/standings/{page}.csv", headers={"Accept-Language": language})

    def _post(self, path: str, body: object, answer: type[T], **options: Any) -> T:
        try:
            return read(answer, self._json("POST", path, json=write(body), **options))
        except WireError:
            raise WebError(WebFault.NOT_A_SERVER) from None

    def _json(self, method: str, path: str, **options: Any) -> dict[str, Any]:
        return parse(self._call(method, path, **options).decode(errors="replace"), _MAX_BYTES)

    def _call(self, method: str, path: str, **options: Any) -> bytes:
        url, data = self.server.url + path, b""
        try:
            with requests.Session() as session:
                secure(session, self.tls)
                answer = session.request(
                    method, url, timeout=TIMEOUT_SECONDS, stream=True, **options
                )
                if refusal := _REFUSALS.get((path, answer.status_code)):
                    raise WebError(refusal)
                if answer.status_code >= 300:
                    raise WebError(_fault_of_status(answer.status_code))
                for chunk in answer.iter_content(64 * 1024):
                    data += chunk
                    if len(data) > _MAX_BYTES:
                        raise WebError(WebFault.NOT_A_SERVER)
        except requests.RequestException as error:
            raise WebError(fault_of(error)) from None
        return data


def _fault_of_status(status: int) -> WebFault:
    if status == 429:
        return WebFault.TOO_MANY
    return WebFault.BUSY if status >= 500 else WebFault.NOT_A_SERVER
