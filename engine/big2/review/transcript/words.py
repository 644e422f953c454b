"""A transcript as a stream of words, since editors and chat apps do not keep its lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from big2.review.transcript.errors import Flaw, TranscriptError
from big2.rules.text import quoted, visible

QUOTES = '"“”„«»＂'
_TOKEN = re.compile(
    rf"[{QUOTES}](?P<name>[^{QUOTES}]*)[{QUOTES}]|\([^()]*\)|(?P<word>[^\s,;，、(){QUOTES}]+)"
)
_DASHES = str.maketrans("‐‑‒–—−", "------")
_DECORATION = "*_`~>|.:\x1a"


class _Token(NamedTuple):
    text: str
    line: int
    is_name: bool = False


def _tokens(text: str) -> Iterator[_Token]:
    for line, content in enumerate(re.split(r"\r\n|[\r\n]", text), start=1):
        for found in _TOKEN.finditer(content):
            if found["name"] is not None:
                yield _Token(unquote(found["name"]), line, is_name=True)
            elif word := visible(found["word"] or "").translate(_DASHES).strip(_DECORATION):
                yield _Token(word.casefold(), line)


class Words:
    """Reads without regard to case, commas, spacing, quoting marks or (remarks in brackets)."""

    def __init__(self, text: str) -> None:
        self._rest = _tokens(text)
        self._next = next(self._rest, None)
        self.line = 1
        """Of the word that was read last."""

    def skip_past(self, phrase: str) -> bool:
        wanted, recent = phrase.split(), list[str]()
        while self._next is not None and recent != wanted:
            recent = [*recent, self._take("").text][-len(wanted) :]
        return recent == wanted

    def accept(self, *choices: str) -> str | None:
        """Reads the next word only if it is one of `choices`."""
        token = self._next
        return (
            self._take("").text if token and not token.is_name and token.text in choices else None
        )

    def expect(self, *choices: str) -> str:
        return self.accept(*choices) or self.matching("(?!)", " or ".join(map(repr, choices)))

    def matching(self, pattern: str, description: str) -> str:
        token = self._take(description)
        if token.is_name or not re.fullmatch(pattern, token.text, re.ASCII):
            raise self.error(Flaw.UNEXPECTED, f"expected {description}, not {quoted(token.text)}")
        return token.text

    def number(self, least: int, most: int) -> int:
        description = f"a number from {least} to {most}" if least < most else str(least)
        number = int(self.matching(r"[+-]?\d{1,9}", description))
        if not least <= number <= most:
            raise self.error(Flaw.UNEXPECTED, f"expected {description}, not {number}")
        return number

    def name(self) -> str:
        """The text in quotes that comes next, if any does."""
        return self._take("").text if self._next and self._next.is_name else ""

    def until(self, *keywords: str) -> str:
        found: list[str] = []
        while (token := self._next) and not token.is_name and token.text not in keywords:
            # Only what a line break can have cut off carries on: a misspelt keyword does not.
            if token.line != self.line and len(token.text) > len("10d") and found:
                break
            found.append(self._take("").text)
        return " ".join(found)

    def error(self, flaw: Flaw, message: str) -> TranscriptError:
        return TranscriptError(flaw, message, self.line)

    def _take(self, description: str) -> _Token:
        token, self._next = self._next, next(self._rest, None)
        if token is None:
            raise self.error(Flaw.CUT_SHORT, f"the text ends where {description} should follow")
        self.line = token.line
        return token
