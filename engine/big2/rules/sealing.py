"""Digits as a short text that survives a chat app, and shows when it has been mistyped.

A code is a prefix and then digits in Crockford's base 32:

    version | length of the body (2) | body | checksum of all before it (4)

The length lets a code be cut out of the text around it, and stands outside the version so that
a newer code can be told from a damaged one.
"""

import re
from binascii import crc32
from collections.abc import Iterator

from big2.rules.text import squeezed

CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
_HEADER_DIGITS = 3
_CHECK_DIGITS = 4


def sealed(prefix: str, version: int, body: list[int]) -> str:
    text = _spelt([version, *to_digits(len(body), 2), *body])
    text += _checksum(text)
    return f"{prefix}-{spaced(text)}"


def spaced(code: str) -> str:
    """In groups of four, as every code is shown."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def intact_codes(prefix: str, text: str) -> Iterator[tuple[int, list[int]]]:
    """The version and the body of each code whose checksum holds, whatever its case and spacing."""
    text = squeezed(text).upper()
    digits = text.translate(LOOKALIKES)
    for found in re.finditer(prefix, text):
        header = digits[found.end() : found.end() + _HEADER_DIGITS]
        if not re.fullmatch(f"[{CODE_ALPHABET}]{{{_HEADER_DIGITS}}}", header):
            continue
        end = found.end() + _HEADER_DIGITS + from_digits(map(CODE_ALPHABET.index, header[1:]), 2)
        code = digits[found.end() : end]
        if digits[end : end + _CHECK_DIGITS] == _checksum(code) and set(code) <= set(CODE_ALPHABET):
            values = list(map(CODE_ALPHABET.index, code))
            yield values[0], values[_HEADER_DIGITS:]


def to_digits(number: int, count: int) -> list[int]:
    return [number >> 5 * place & 31 for place in reversed(range(count))]


def from_digits(digits: Iterator[int], count: int) -> int:
    number = 0
    for _ in range(count):
        number = number * 32 + next(digits)
    return number


def _spelt(digits: list[int]) -> str:
    return "".join(CODE_ALPHABET[digit] for digit in digits)


def _checksum(text: str) -> str:
    return _spelt(to_digits(crc32(text.encode(errors="replace")), _CHECK_DIGITS))
