"""Puts a table's values into the player's words, for the app and for a guest's browser alike.

Each message is whole, for translation.
"""

import contextlib
import re
from collections.abc import Callable, Iterator
from contextvars import ContextVar

Translator = Callable[[str, str], str]
"""From a context and the English text."""

_usual: list[Translator] = [lambda _, text: text]
_chosen: ContextVar[Translator] = ContextVar("translator")


def translate(context: str, text: str) -> str:
    return _chosen.get(_usual[0])(context, text)


def translate_with(translator: Translator) -> None:
    """For the whole program, in every thread."""
    _usual[0] = translator


@contextlib.contextmanager
def translating(translator: Translator) -> Iterator[None]:
    """For words that somebody else will read, in a language of their own."""
    before = _chosen.set(translator)
    try:
        yield
    finally:
        _chosen.reset(before)


def paragraph(*sentences: str) -> str:
    """Leaves out empty ones. Chinese puts no space after a sentence."""
    return re.sub("(?<=[。！？]) ", "", " ".join(filter(None, sentences)))
