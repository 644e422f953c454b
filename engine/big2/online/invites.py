"""A server's address and a table's invite, as people type and paste them."""

import contextlib
import ipaddress
from dataclasses import dataclass, field
from enum import Enum, auto

from big2.net import pasted
from big2.protocol.clubs import INVITE_LENGTH
from big2.protocol.social import FRIEND_CODE_LENGTH, MOVE_CODE_LENGTH, RECOVERY_CODE_LENGTH
from big2.rules.sealing import spaced

DEFAULT_PORT = 22880
ADMISSION_LENGTH = 12
"""Of the code in an operator's invitation to make an account."""
ADMISSION_HEADER = "Big2-Invitation"
_CODE_LENGTH = 8
_ACCOUNT_CODE_LENGTHS = MOVE_CODE_LENGTH, RECOVERY_CODE_LENGTH
_PRIVATE = tuple(
    map(
        ipaddress.ip_network,
        ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"),
    )
)


class InviteFault(Enum):
    EMPTY = auto()
    UNREADABLE = auto()
    SEVERAL = auto()
    UNENCRYPTED = auto()


class InviteError(ValueError):
    def __init__(self, fault: InviteFault) -> None:
        super().__init__(fault.name)
        self.fault = fault


@dataclass(frozen=True, slots=True)
class Server:
    """Plain text is only ever used with this machine, or a private address given in figures."""

    host: str
    port: int
    secure: bool

    def __post_init__(self) -> None:
        if not self.secure and not _is_near(self.host):
            raise InviteError(InviteFault.UNENCRYPTED)

    @property
    def name(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.secure and self.port == 443 else f"{host}:{self.port}"

    @property
    def url(self) -> str:
        return f"{'https' if self.secure else 'http'}://{self.name}"

    @property
    def socket_url(self) -> str:
        return f"{'wss' if self.secure else 'ws'}://{self.name}/play"

    @property
    def on_this_machine(self) -> bool:
        with contextlib.suppress(ValueError):
            return ipaddress.ip_address(self.host).is_loopback
        return self.host == "localhost"

    def invite(self, table: str) -> str:
        return f"{self.url}/t/{spaced(table)}"

    def club_invite(self, code: str) -> str:
        return f"{self.url}/c/{spaced(code)}"

    def friend_link(self, code: str) -> str:
        return f"{self.url}/f/{spaced(code)}"

    def account_link(self, code: str) -> str:
        return f"{self.url}/a/{spaced(code)}"


@dataclass(frozen=True, slots=True)
class ParsedInvite:
    server: Server | None
    table: str | None
    admission: str | None = None
    club: str | None = None
    friend: str | None = None
    account: str | None = field(default=None, repr=False)
    """A code that signs this device in."""


def admission_link(server_url: str, code: str) -> str:
    return f"{server_url}/i/{spaced(code)}"


def read_invite(text: str) -> ParsedInvite:
    """An address, a code or an invite, with any words around it. Raises `InviteError`."""
    if not (text := pasted.tidied(text)):
        raise InviteError(InviteFault.EMPTY)
    mentions = pasted.find_addresses(text)
    if admissions := [mention for mention in mentions if mention.path.startswith("/i/")]:
        server, code = _link(admissions, ADMISSION_LENGTH)
        return ParsedInvite(server, None, admission=code)
    if clubs := [mention for mention in mentions if mention.path.startswith("/c/")]:
        server, code = _link(clubs, INVITE_LENGTH)
        return ParsedInvite(server, None, club=code)
    if friends := [mention for mention in mentions if mention.path.startswith("/f/")]:
        server, code = _link(friends, FRIEND_CODE_LENGTH)
        return ParsedInvite(server, None, friend=code)
    if accounts := [mention for mention in mentions if mention.path.startswith("/a/")]:
        server, code = _link(accounts, *_ACCOUNT_CODE_LENGTHS)
        return ParsedInvite(server, None, account=code)
    invites = [mention for mention in mentions if mention.path.startswith("/t/")]
    servers = invites or [m for m in mentions if m.path.strip("/") in ("", "play")]
    codes = [pasted.as_code(m.path[3:].rstrip("/")) for m in invites] or pasted.find_codes(text)
    tables = {code for code in codes if code and len(code) == _CODE_LENGTH}
    if (invites or not servers) and not tables:
        raise InviteError(InviteFault.UNREADABLE)
    found = set(map(_server, servers))
    if len(found) > 1 or len(tables) > 1:
        raise InviteError(InviteFault.SEVERAL)
    return ParsedInvite(next(iter(found), None), next(iter(tables), None))


def read_account_code(text: str) -> ParsedInvite:
    """An account's code alone, or its link. Raises `InviteError`."""
    code = pasted.as_code(pasted.tidied(text))
    if code is not None and len(code) in _ACCOUNT_CODE_LENGTHS:
        return ParsedInvite(None, None, account=code)
    if (invite := read_invite(text)).account is None:
        raise InviteError(InviteFault.UNREADABLE)
    return invite


def _link(mentions: list[pasted.Mention], *code_lengths: int) -> tuple[Server, str]:
    if len(mentions) > 1:
        raise InviteError(InviteFault.SEVERAL)
    code = pasted.as_code(mentions[0].path[3:].rstrip("/"))
    if code is None or len(code) not in code_lengths:
        raise InviteError(InviteFault.UNREADABLE)
    return _server(mentions[0]), code


def _server(mention: pasted.Mention) -> Server:
    host, port = mention.host, mention.port
    if host is None or not (port is None or 0 < port < 2**16):
        raise InviteError(InviteFault.UNREADABLE)
    secure = mention.scheme in ("https", "wss") if mention.scheme else not _is_near(host)
    return Server(host, port or (443 if secure else DEFAULT_PORT), secure)


def _is_near(host: str) -> bool:
    with contextlib.suppress(ValueError):
        address = ipaddress.ip_address(host)
        return address.is_loopback or any(address in network for network in _PRIVATE)
    return host == "localhost"
