"""What the HTTP routes share: a page for people, and bodies of a bounded size."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar
from urllib.parse import parse_qsl

from fastapi import HTTPException, Request
from fastapi.responses import HTMLResponse
from starlette.requests import ClientDisconnect

from big2.net.page import CONTENT_POLICY, html_page
from big2.protocol.codec import decode
from big2.protocol.wire import WireError
from big2.wording import translating
from big2.wording.languages import preferred_language, translator_for

T = TypeVar("T")

MAX_BODY_BYTES = 8 * 1024
_BODY_SECONDS = 10.0


def page(title: str, text: str, status: int = 200) -> HTMLResponse:
    return HTMLResponse(html_page(title, text), status, {"Content-Security-Policy": CONTENT_POLICY})


def language_of(request: Request) -> str:
    return preferred_language(request.headers.get("accept-language", ""))


def speaking(language: str) -> AbstractContextManager[None]:
    """It does not reach into a query, which runs on another thread."""
    return translating(translator_for(language))


def worded_page(
    request: Request, words: Callable[[], tuple[str, str]], status: int = 200
) -> HTMLResponse:
    """`words` gives its title and its text."""
    with speaking(language := language_of(request)):
        page = html_page(*words(), language)
    headers = {"Content-Security-Policy": CONTENT_POLICY, "Vary": "Accept-Language"}
    return HTMLResponse(page, status, headers)


async def read_body(request: Request) -> str:
    body = b""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY_BYTES:
                    raise HTTPException(413, f"the body is longer than {MAX_BODY_BYTES} bytes")
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "the body did not arrive") from None
    return body.decode(errors="replace")


async def read_json(request: Request, declared: type[T]) -> T:
    try:
        return decode(declared, await read_body(request), MAX_BODY_BYTES)
    except WireError as error:
        raise HTTPException(400, str(error)) from None


async def read_form(request: Request) -> dict[str, str]:
    return dict(parse_qsl(await read_body(request)))
