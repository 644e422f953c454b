"""A club's pages, in the browser's language: its invite, its standings and a booked table."""

import re
import time

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from sqlalchemy import Connection

from big2.net.page import CONTENT_POLICY, html_page
from big2.net.pasted import as_code
from big2.server.clubs import bookings, local_time, results
from big2.server.clubs import membership as clubs
from big2.server.clubs.export import as_csv, as_html
from big2.server.clubs.sheets import event_sheet, season_sheet
from big2.server.db.schema import CLUB
from big2.server.node import Node
from big2.server.pages import language_of, speaking, worded_page
from big2.server.player_socket import address_of
from big2.wording import clubs as words
from big2.wording.links import club_page

_STANDINGS = re.compile(
    r"(?P<key>[0-9a-f]{20})(/(?P<season>[1-9][0-9]{0,3})|/(?P<event>[0-9A-Z]{8}))?(?P<csv>\.csv)?"
)
_REFRESH_SECONDS = 60
# The address is all that keeps the standings private.
_PRIVATE = {
    "Content-Security-Policy": f"{CONTENT_POLICY}; {local_time.SCRIPT_POLICY}",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def club_router(node: Node) -> APIRouter:
    router = APIRouter()

    @router.get("/c/{code}")
    async def invite(code: str, request: Request) -> Response:
        if not await _allowed(node, request):
            return worded_page(request, words.too_often_page, 429)
        invited = CLUB.c.invite == (as_code(code[:64]) or "")
        if (club := await node.database.run(clubs.club_where, invited)) is None:
            return worded_page(request, words.dead_link_page, 404)
        page = worded_page(request, lambda: club_page(clubs.terms_of(club).name))
        page.headers.update(_PRIVATE)
        return page

    @router.get("/standings/{path:path}")
    async def standings(path: str, request: Request) -> Response:
        if not await _allowed(node, request):
            return worded_page(request, words.too_often_page, 429)
        if asked := _STANDINGS.fullmatch(path):
            language = language_of(request)
            if found := await node.database.run(_standings, asked, language, node.scoreboards):
                return found
        return worded_page(request, words.dead_link_page, 404)

    return router


async def booked_notice(node: Node, request: Request, table: str) -> Response | None:
    """For whoever opens a table's invite days ahead. It reloads itself until the table opens."""
    allowed, language = await _allowed(node, request), language_of(request)
    if not (booked := await node.database.run(bookings.not_yet, table) if allowed else None):
        return None
    with speaking(language):
        title, text = words.booked_page(booked.name, round((booked.starts_at - time.time()) / 60))
    when = f"<p><b>{local_time.moment_element(booked.starts_at)}</b></p>{local_time.SCRIPT}"
    headers = _PRIVATE | {"Refresh": str(_REFRESH_SECONDS)}
    return HTMLResponse(html_page(title, text, language) + when, headers=headers)


async def _allowed(node: Node, request: Request) -> bool:
    most = node.config.limits.club_pages_per_minute
    return await node.within(most, 60, "club-page", address_of(request))


def _standings(
    db: Connection, asked: re.Match[str], language: str, boards: results.Scoreboards
) -> Response | None:
    if (club := clubs.club_where(db, CLUB.c.page == asked["key"])) is None:
        return None
    with speaking(language):
        if asked["event"]:
            sheet = event_sheet(db, club, asked["event"], boards)
        else:
            sheet = season_sheet(db, club, int(asked["season"]) if asked["season"] else None)
        if sheet is None:
            return None
        if not asked["csv"]:
            return HTMLResponse(as_html(sheet, language), headers=_PRIVATE)
    saved = {"Content-Disposition": 'attachment; filename="standings.csv"'}
    return Response(as_csv(sheet), headers=_PRIVATE | saved, media_type="text/csv")
