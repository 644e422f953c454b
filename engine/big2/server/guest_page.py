"""The page in which a guest plays, at a table's invite."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter, Request, Response
from starlette.requests import HTTPConnection

from big2.net.pasted import as_code
from big2.server.config import Config
from big2.server.pages import worded_page
from big2.web import site
from big2.web.origins import may_connect
from big2.wording.order import broken_invitation_page

_LONGEST_CODE = 64


def guest_page_router(
    config: Config, instead: Callable[[Request, str], Awaitable[Response | None]]
) -> APIRouter:
    """`instead` gives the page of a table that cannot be joined yet."""
    router = APIRouter()

    @router.get("/t/{code}")
    async def invite(request: Request, code: str) -> Response:
        # Only `join`, which is rate-limited, tells whether a table is open.
        if not (table := as_code(code[:_LONGEST_CODE])):
            return worded_page(request, broken_invitation_page, 404)
        if notice := await instead(request, table):
            return notice
        return _sent(site.document(request.url.query, request.headers, table, config.public_url))

    @router.get(site.PREFIX + "{name:path}")
    async def file(request: Request, name: str) -> Response:
        return _sent(site.file(site.PREFIX + name, request.headers, config.public_url))

    return router


def from_another_site(connection: HTTPConnection, config: Config) -> bool:
    headers = connection.headers
    return not may_connect(headers.get("origin"), headers.get("host", ""), config.public_url)


def _sent(response: site.Response) -> Response:
    return Response(response.body, response.status, response.headers)
