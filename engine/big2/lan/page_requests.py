"""Plain HTTP on a table's port: the requests that a browser makes before it opens its WebSocket.

websockets could answer them too, but it hangs up after each, and does not wait for a slow link to
take a large file. A phone would pay a round trip for every module.
"""

import asyncio
import http.client
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus

from big2.web import site
from big2.web.origins import may_connect

_END_OF_HEAD = b"\r\n\r\n"
_REQUEST_LINE = re.compile(rb"([A-Z]+) (/[!->@-~]*)\??([!-~]*) HTTP/1\.[01]")
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True, slots=True)
class _Request:
    method: str
    path: str
    query: str
    headers: dict[str, str]
    """By their names in lower case."""


class PageRequests:
    """Those of one connection, up to the one that opens a WebSocket."""

    def __init__(self, allowed: Callable[[], bool]) -> None:
        """`allowed` counts a request against the limit."""
        self.answered = False
        self._allowed = allowed
        self._unread: bytes | None = b""
        """None once the connection is a WebSocket."""

    def answer(self, data: bytes, transport: asyncio.Transport, unsent_limit: int) -> bytes:
        """Gives back the bytes that belong to the WebSocket."""
        if self._unread is None:
            return data
        self._unread, self.answered = self._unread + data, False
        # Some browsers try TLS first, and fall back only once that has failed.
        if not self._unread[:1].isalpha():
            transport.abort()
        while _END_OF_HEAD in self._unread and not transport.is_closing():
            head, _, rest = self._unread.partition(_END_OF_HEAD)
            request = _read(head)
            if request is None or transport.get_write_buffer_size() > unsent_limit:
                transport.abort()
            elif (response := self._response(request)) is None:
                whole, self._unread = self._unread, None
                return whole
            else:
                transport.write(_as_bytes(response, request.method))
                self._unread, self.answered = rest, not rest
                if response.status != HTTPStatus.OK:
                    transport.close()
        return b""

    def _response(self, request: _Request) -> site.Response | None:
        """None if it may open a WebSocket."""
        headers = request.headers
        if headers.get("upgrade", "").lower() == "websocket":
            if may_connect(headers.get("origin"), headers.get("host", "")):
                return None
            return site.refusal(403, "This is a Big 2 table", "Only its own page may join it.")
        if not self._allowed():
            return site.refusal(429, "Too many requests", "Wait a moment, and load the page again.")
        if request.method not in ("GET", "HEAD"):
            return site.refusal(405, "This is a Big 2 table", "It answers only GET and HEAD.")
        if request.path == "/":
            return site.document(request.query, headers)
        return site.file(request.path, headers)


def _read(head: bytes) -> _Request | None:
    """None for what is not HTTP."""
    line, _, rest = head.partition(b"\r\n")
    if not (parts := _REQUEST_LINE.fullmatch(line)):
        return None
    try:
        fields = http.client.parse_headers(io.BytesIO(rest))
    except http.client.HTTPException:
        return None
    # A header that comes twice is joined, and then passes no check.
    headers = {name.lower(): ", ".join(fields.get_all(name, ())) for name in fields}
    return _Request(parts[1].decode(), parts[2].decode(), parts[3].decode(), headers)


def _as_bytes(response: site.Response, method: str) -> bytes:
    headers = _HEADERS | response.headers | {"Content-Length": str(len(response.body))}
    lines = [f"HTTP/1.1 {response.status} {HTTPStatus(response.status).phrase}"]
    lines += [f"{name}: {value}" for name, value in headers.items()]
    return "\r\n".join(lines).encode() + _END_OF_HEAD + (b"" if method == "HEAD" else response.body)
