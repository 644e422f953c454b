"""Reads JSON from a peer that nobody trusts: each value is checked as it is taken out."""

import json
import re
import unicodedata
from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from typing import Any, TypeVar

from big2.rules import CardError, Cards

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

MAX_NESTING = 8
_STRINGS = re.compile(r'"(?:[^"\\]|\\.?)*+"?', re.DOTALL)
_LONGEST_CARDS = 52 * 3

# Each update repeats the deal's history, so the same plays are read and written again and again.
_parse_cards = lru_cache(maxsize=1024)(Cards.parse)
cards_text = lru_cache(maxsize=32768)(Cards.__str__)


class WireError(ValueError):
    """A message that is not what the protocol says. Its text never quotes the message."""


def dump(message: dict[str, Any]) -> str:
    return json.dumps(message, separators=(",", ":"))


def parse(text: str, max_length: int) -> "Value":
    if len(text) > max_length:
        raise WireError(f"the message is longer than {max_length} characters")
    depth = 0
    for bracket in re.findall(r"[\[\]{}]", _STRINGS.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise WireError(f"the message is nested more than {MAX_NESTING} deep")
    try:
        return Value(json.loads(text), "the message")
    except ValueError:
        raise WireError("the message is not JSON") from None


def plain_text(text: str, max_length: int) -> str:
    """One short line, without the characters that hide text or turn the rest of a line round."""
    visible = (
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char in "\u200c\u200d"
    )
    return "".join(visible)[:max_length].strip()


class Value:
    """A JSON value and its name, for the error. Unknown fields are ignored."""

    __slots__ = ("name", "raw")

    def __init__(self, raw: Any, name: str) -> None:
        self.raw = raw
        self.name = name

    def __getitem__(self, key: str) -> "Value":
        if not isinstance(self.raw, dict):
            raise self.error("an object")
        return Value(self.raw.get(key), key)

    def error(self, wanted: str) -> WireError:
        return WireError(f"{self.name} must be {wanted}")

    def optional(self, read: Callable[["Value"], T]) -> T | None:
        return None if self.raw is None else read(self)

    def items(self, most: int, least: int = 0) -> list["Value"]:
        if not isinstance(self.raw, list) or not least <= len(self.raw) <= most:
            raise self.error(f"a list of {least} to {most} items")
        return [Value(item, self.name) for item in self.raw]

    def whole(self, low: int, high: int) -> int:
        if type(self.raw) is not int or not low <= self.raw <= high:
            raise self.error(f"a whole number from {low} to {high}")
        return self.raw

    def number(self, low: float, high: float) -> float:
        if type(self.raw) not in (int, float) or not low <= self.raw <= high:
            raise self.error(f"a number from {low} to {high}")
        return float(self.raw)

    def flag(self) -> bool:
        """False when absent."""
        if self.raw is not None and not isinstance(self.raw, bool):
            raise self.error("true or false")
        return bool(self.raw)

    def text(self, max_length: int) -> str:
        if not isinstance(self.raw, str) or len(self.raw) > max_length:
            raise self.error(f"text of at most {max_length} characters")
        return plain_text(self.raw, max_length)

    def choice(self, choices: type[E]) -> E:
        try:
            return choices(self.raw)
        except ValueError:
            raise self.error(f"one of {', '.join(choices)}") from None

    def cards(self) -> Cards:
        """The empty text is no cards, and so a pass."""
        if isinstance(self.raw, str) and len(self.raw) <= _LONGEST_CARDS:
            try:
                return _parse_cards(self.raw)
            except CardError:
                pass
        raise self.error("different cards separated by spaces")
