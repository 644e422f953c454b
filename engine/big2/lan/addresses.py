"""Where a table listens, as people pass it on: a join code, or an address typed out."""

import ipaddress
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from big2.net import pasted
from big2.rules.sealing import CODE_ALPHABET, from_digits, spaced, to_digits

PORTS = (22822, 23822, 24822)
"""Far apart, since Windows reserves ports in blocks. A short code holds an index into these."""

_SHORT, _LONG = 8, 11
_PORT_BITS = {_SHORT: 2, _LONG: 16}


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"ws://{self}/"


class AddressFault(Enum):
    EMPTY = auto()
    MISTYPED_CODE = auto()
    BAD_PORT = auto()
    NOT_AN_ADDRESS = auto()


class AddressError(ValueError):
    def __init__(self, fault: AddressFault) -> None:
        super().__init__(fault.name)
        self.fault = fault


def join_code(address: Address) -> str:
    """For an IPv4 address: eight characters on a usual port, and eleven on any other."""
    length = _SHORT if address.port in PORTS else _LONG
    port = PORTS.index(address.port) if length == _SHORT else address.port
    body = int(ipaddress.IPv4Address(address.host)) << _PORT_BITS[length] | port
    number = _checked(body, length)
    return spaced("".join(CODE_ALPHABET[digit] for digit in to_digits(number, length)))


def read_typed(text: str, usual_ports: Sequence[int] = PORTS) -> list[Address]:
    """The places to try for a code or an address, in any sentence. Raises `AddressError`.

    A host on several networks has a code for each, so all that the text holds are returned.
    """
    if not (text := pasted.tidied(text)):
        raise AddressError(AddressFault.EMPTY)
    codes = pasted.find_codes(text)
    found = [[address] for address in map(_read_code, codes) if address] or [
        [Address(each.host, port) for port in (usual_ports if each.port is None else [each.port])]
        for each in pasted.find_addresses(text)
        if each.host and each.scheme in ("", "ws") and each.path in ("", "/")
    ]
    if not found:
        like_a_code = codes or not set(text) & set(".:")
        raise AddressError(
            AddressFault.MISTYPED_CODE if like_a_code else AddressFault.NOT_AN_ADDRESS
        )
    addresses = [address for each in found for address in each]
    if not all(0 < address.port < 2**16 for address in addresses):
        raise AddressError(AddressFault.BAD_PORT)
    return addresses


def _checked(body: int, length: int) -> int:
    bits = 5 * length - 32 - _PORT_BITS[length]
    return body << bits | zlib.crc32(body.to_bytes(6)) % (1 << bits)


def _read_code(code: str) -> Address | None:
    number = from_digits(map(CODE_ALPHABET.index, code), len(code))
    port_bits = _PORT_BITS[len(code)]
    body = number >> 5 * len(code) - 32 - port_bits
    host, port = divmod(body, 1 << port_bits)
    if len(code) == _SHORT:
        port = PORTS[port] if port < len(PORTS) else 0
    if _checked(body, len(code)) != number or port == 0:
        return None
    return Address(str(ipaddress.IPv4Address(host)), port)
