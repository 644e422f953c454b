"""A transcript as a stream of words, since editors and chat apps do not keep its lines."""

import re
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from big2.review.transcript.errors import TranscriptError, TranscriptFault
from big2.rules.text import quoted, visible

QUOTES = '"“”„«»＂'
_LETTERS = rf"[^\s,;，、(){QUOTES}]+"
_WORD = rf"(?P<word>{_LETTERS}(?:(?<=\w-)\n[> ]*{_LETTERS})*)"  # It may be wrapped at a hyphen.
# A name or a remark may be wrapped too, but an unclosed one must not swallow the next seat's line.
_WRAP = r"\n(?![^\w\n]*(?i:seat)\s)"
_NAME = rf"[{QUOTES}](?P<name>(?:[^{QUOTES}\n]|{_WRAP})*)[{QUOTES}]"
_REMARK = rf"\((?:[^()\n]|{_WRAP})*\)"
_TOKEN = re.compile(f"{_NAME}|{_REMARK}|{_WORD}")
_BARE_WORD = re.compile(_WORD)
_DASHES = str.maketrans("‐‑‒–—−", "------")
_DECORATION = "*_`~>|.:\x1a"
# Both are far beyond any hand or share code. They keep nonsense from costing seconds.
_LONGEST_WORD = 500
_MOST_WORDS = 200


class _Token(NamedTuple):
    text: str
    line: int
    is_name: bool = False


def _tokens(text: str, start: int) -> Iterator[_Token]:
    line, counted = 1, 0
    for found in _TOKEN.finditer(text, start):
        is_name = found.lastgroup == "name"
        word = unquote(_unwrapped(found["name"], " ")) if is_name else _plain(found["word"] or "")
        if word or is_name:
            line += text.count("\n", counted, found.start())
            counted = found.start()
            yield _Token(word, line, is_name)


@lru_cache(maxsize=512)
def _plain(word: str) -> str:
    folded = visible(_unwrapped(word[:_LONGEST_WORD], ""))
    return folded.translate(_DASHES).strip(_DECORATION).casefold()


def _unwrapped(text: str, gap: str) -> str:
    first, *rest = text.split("\n")
    return gap.join([first, *(line.lstrip("> ") for line in rest)])


class TokenReader:
    """Reads without regard to case, commas, spacing, quoting marks or (remarks in brackets).

    It starts where `skip_past` leaves it.
    """

    def __init__(self, text: str) -> None:
        self._text = re.sub(r"\r\n?", "\n", text)
        self._rest: Iterator[_Token] = iter(())
        self._next: _Token | None = None
        self.line = 1
        """Of the word that was read last."""

    def skip_past(self, phrase: str) -> bool:
        """Goes to just after the first `phrase`. Quotes and brackets before it mean nothing."""
        wanted = deque(phrase.split())
        recent = deque[str](maxlen=len(wanted))
        for found in _BARE_WORD.finditer(self._text):
            if word := _plain(found[0]):
                recent.append(word)
                if recent == wanted:
                    self.line = 1 + self._text.count("\n", 0, found.start())
                    self._read_from(found.end())
                    return True
        return False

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
            raise self.error(
                TranscriptFault.UNEXPECTED, f"expected {description}, not {quoted(token.text)}"
            )
        return token.text

    def number(self, least: int, most: int) -> int:
        description = f"a number from {least} to {most}" if least < most else str(least)
        number = int(self.matching(r"[+-]?\d{1,9}", description))
        if not least <= number <= most:
            raise self.error(TranscriptFault.UNEXPECTED, f"expected {description}, not {number}")
        return number

    def name(self) -> str:
        """The text in quotes that comes next, if any does."""
        return self._take("").text if self._next and self._next.is_name else ""

    def until(self, *keywords: str) -> str:
        found: list[str] = []
        while (token := self._next) and not token.is_name and token.text not in keywords:
            # Only what a line break can have cut off carries on: a misspelt keyword does not.
            cut_off = len(token.text) <= len("10d") or "-" in token.text
            if len(found) == _MOST_WORDS or (found and token.line != self.line and not cut_off):
                break
            found.append(self._take("").text)
        return " ".join(found)

    def error(self, fault: TranscriptFault, message: str) -> TranscriptError:
        return TranscriptError(fault, message, self.line)

    def _read_from(self, start: int) -> None:
        self._rest = _tokens(self._text, start)
        self._next = next(self._rest, None)

    def _take(self, description: str) -> _Token:
        token, self._next = self._next, next(self._rest, None)
        if token is None:
            raise self.error(
                TranscriptFault.CUT_SHORT, f"the text ends where {description} should follow"
            )
        self.line = token.line
        return token
