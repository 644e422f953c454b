"""The six languages, and their translations for a program that has no Qt."""

import re
import struct
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from big2.wording import Translator

NAMES = {
    "en": ("English", "English"),
    "zh_HK": ("繁體中文（香港）", "Chinese (Hong Kong)"),
    "zh_TW": ("繁體中文（台灣）", "Chinese (Taiwan)"),
    "zh_CN": ("简体中文", "Chinese (Simplified)"),
    "id": ("Bahasa Indonesia", "Indonesian"),
    "ms": ("Bahasa Melayu", "Malay"),
}
"""In the language itself, and in English for a system that cannot draw that."""

_TAGS = (
    ("zh-(hans|cn|sg|my)", "zh_CN"),
    ("zh-(hant-)?(hk|mo)|yue", "zh_HK"),
    ("zh-(hant|tw)", "zh_TW"),
    ("zh", "zh_CN"),
    *((code, code) for code in ("en", "id", "ms")),
)
_MAGIC_LENGTH, _MESSAGES = 16, 0x69
_END, _TRANSLATION, _SOURCE, _CONTEXT = 1, 3, 6, 7


def preferred_language(accept_language: str) -> str:
    """The first that the game speaks, of a header that lists them in order of preference."""
    for tag in accept_language.lower().split(",")[:20]:
        for pattern, language in _TAGS:
            if re.match(rf"\s*({pattern})\b", tag):
                return language
    return "en"


def translator_for(language: str) -> Translator:
    """English, for a language that the game does not speak."""
    known = _catalogue(language) if language in NAMES and language != "en" else {}
    return lambda context, text: known.get((context, text), text)


@cache
def _catalogue(language: str) -> dict[tuple[str, str], str]:
    """Reads the very .qm file that the app loads, so that the two cannot differ."""
    data = (files("big2_resources") / "translations" / f"{language}.qm").read_bytes()
    found, parts = {}, {}
    for tag, value in _records(dict(_records(data[_MAGIC_LENGTH:]))[_MESSAGES]):
        parts[tag] = value
        if tag == _END:
            key = parts[_CONTEXT].decode(), parts[_SOURCE].decode()
            found[key] = parts[_TRANSLATION].decode("utf-16-be")
    return found


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Both the file and its section of messages are a run of tag, length and bytes."""
    at = 0
    while at < len(data):
        tag, at = data[at], at + 1
        if tag == _END:
            yield tag, b""
        else:
            length = max(0, struct.unpack_from(">i", data, at)[0])
            at += 4 + length
            yield tag, data[at - length : at]
