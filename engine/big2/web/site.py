"""The page's files as HTTP responses, for a nearby host and a server alike.

The list of files is fixed, so no part of a request ever reaches the file system.
"""

import gzip
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from importlib.resources import files
from string import Template
from urllib.parse import parse_qsl, quote

import fontpkg_nunito

from big2.net.page import CONTENT_POLICY, html_page
from big2.web.origins import own_origins
from big2.wording import translating
from big2.wording.languages import NAMES, preferred_language, translator_for
from big2.wording.page import page_words

PREFIX = "/page/"
MODULES = (
    *("main.js", "connection.js", "nearby.js", "online.js", "account.js", "state.js", "dom.js"),
    *("parts.js", "rooms.js", "table.js", "hand.js", "results.js", "sheets.js", "generated/art.js"),
    *("people.js", "moving.js"),
)
_PAGE = files("big2.web") / "page"
_ART = files("big2_resources") / "art"
_PICTURES = ("felt-light", "felt-weave", "backs/lacquer-small")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self' {sockets}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HTML = "text/html; charset=utf-8"


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: dict[str, str]
    body: bytes


def document(
    query: str, headers: Mapping[str, str], table: str = "", public_url: str | None = None
) -> Response:
    """The page itself. `table` is the code of an online table. Headers' names are in lower case."""
    language = dict(parse_qsl(query)).get("lang", "")
    if language not in NAMES:
        language = preferred_language(headers.get("accept-language", ""))
    page = Template(_document(language)).safe_substitute(table=quote(table)).encode()
    return _found(_HTML, partial(_packed, page), headers, public_url)


def file(path: str, headers: Mapping[str, str], public_url: str | None = None) -> Response:
    if not path.startswith(PREFIX) or (name := path.removeprefix(PREFIX)) not in _FILES:
        return refusal(404, "There is no such page", "Check the address on the host’s screen.")
    return _found(_FILES[name][0], partial(_packed_file, name), headers, public_url)


def refusal(status: int, title: str, text: str) -> Response:
    headers = {"Content-Type": _HTML, "Content-Security-Policy": CONTENT_POLICY}
    return Response(status, headers, html_page(title, text).encode())


def _found(
    media_type: str,
    body: Callable[[bool], bytes],
    asked: Mapping[str, str],
    public_url: str | None,
) -> Response:
    if not (origins := own_origins(asked.get("host", ""), public_url)):
        text = "Use the address that the game shows. A server’s name must be its public URL."
        return refusal(403, "Big 2 does not answer to this name", text)
    # Before version 16, Safari's 'self' leaves WebSockets out.
    sockets = " ".join(origin.replace("http", "ws", 1) for origin in origins if "[" not in origin)
    headers = {
        "Content-Type": media_type,
        "Content-Security-Policy": _POLICY.format(sockets=sockets),
        "Cross-Origin-Resource-Policy": "same-origin",
    }
    if zipped := "gzip" in asked.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
    return Response(200, headers, body(zipped))


def _packed(body: bytes, zipped: bool) -> bytes:
    return gzip.compress(body, 6) if zipped else body


@cache
def _packed_file(name: str, zipped: bool) -> bytes:
    return _packed(_FILES[name][1](), zipped)


@cache
def _document(language: str) -> str:
    """With its words and the names of all its modules, so that one more round trip loads it."""
    with translating(translator_for(language)):
        words = json.dumps(page_words(language), ensure_ascii=False, separators=(",", ":"))
    return Template((_PAGE / "index.html").read_text("utf-8")).safe_substitute(
        language=language.replace("_", "-"),
        words=words.replace("<", r"\u003c"),
        modules="".join(f'<link rel="modulepreload" href="{PREFIX}{name}">' for name in MODULES),
    )


def _style() -> bytes:
    """The app's pictures go in as classes, since a request for each would take longer."""
    names = [*_PICTURES]
    for folder, ending in (("avatars", ".svg"), ("logo", ".svg"), ("courts", "-small.svg")):
        found = (each.name for each in (_ART / folder).iterdir() if each.name.endswith(ending))
        names += sorted(f"{folder}/{name.removesuffix('.svg')}" for name in found)
    rules = [(_PAGE / name).read_text("utf-8") for name in ("generated/theme.css", "style.css")]
    for name in names:
        drawing = " ".join((_ART / f"{name}.svg").read_text("utf-8").split())
        # Qt stretches a picture to its item, and a browser must be told to.
        drawing = drawing.replace("<svg ", '<svg preserveAspectRatio="none" ', 1)
        address = "data:image/svg+xml," + quote(drawing, safe=" <>=/:;,()")
        rules.append(f'[data-art="{name}"]{{background-image:url("{address}")}}')
    return "\n".join(rules).encode()


_FILES: dict[str, tuple[str, Callable[[], bytes]]] = {
    **{name: ("text/javascript; charset=utf-8", (_PAGE / name).read_bytes) for name in MODULES},
    "style.css": ("text/css; charset=utf-8", _style),
    "icon.svg": ("image/svg+xml", (_ART / "icon.svg").read_bytes),
    "nunito.ttf": ("font/ttf", (fontpkg_nunito.ROOT / "files/Nunito[wght].ttf").read_bytes),
}
PATHS = tuple(PREFIX + name for name in _FILES)
