"""A club's pages: its invite, and the standings of its seasons and events."""

import re
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from sqlalchemy import Connection, select

from big2.net.page import CONTENT_POLICY
from big2.net.pasted import as_code
from big2.protocol.clubs import OPENS_EARLY_SECONDS, EventStage
from big2.server.clubs import bookings, league, results
from big2.server.clubs import membership as clubs
from big2.server.clubs.export import Sheet, as_csv, as_html
from big2.server.db.schema import BOOKING, CLUB, EVENT
from big2.server.node import Node
from big2.server.pages import page
from big2.server.player_socket import address_of

_STANDINGS = re.compile(
    r"(?P<key>[0-9a-f]{20})(/(?P<season>[1-9][0-9]{0,3})|/(?P<event>[0-9A-Z]{8}))?(?P<csv>\.csv)?"
)
_MOST_LINKS = 50
_REFRESH_SECONDS = 60
# The address is all that keeps the standings private.
_PRIVATE = {
    "Content-Security-Policy": CONTENT_POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def club_router(node: Node) -> APIRouter:
    router = APIRouter()

    async def too_often(request: Request) -> Response | None:
        if await _allowed(node, request):
            return None
        return page("Too many requests", "Try again in a minute.", 429)

    @router.get("/c/{code}")
    async def invite(code: str, request: Request) -> Response:
        if refusal := await too_often(request):
            return refusal
        name = await node.database.run(_invited_to, as_code(code[:64]) or "")
        if name is None:
            return page("This invite does not work", "Ask the club for its latest link.", 404)
        text = "To join, open Big 2, choose Play online, and paste this page’s address."
        return page(f"You are invited to {name}", text)

    @router.get("/standings/{path:path}")
    async def standings(path: str, request: Request) -> Response:
        if refusal := await too_often(request):
            return refusal
        asked = _STANDINGS.fullmatch(path)
        sheet = await node.database.run(_sheet, asked, node.scoreboards) if asked else None
        if asked is None or sheet is None:
            return page("There are no standings here", "Ask the club for its latest link.", 404)
        if not asked["csv"]:
            return HTMLResponse(as_html(sheet), headers=_PRIVATE)
        saved = {"Content-Disposition": 'attachment; filename="standings.csv"'}
        return Response(as_csv(sheet), headers=_PRIVATE | saved, media_type="text/csv")

    return router


async def booked_notice(node: Node, request: Request, table: str) -> Response | None:
    """For whoever opens a table's invite days ahead. It reloads itself until the table opens."""
    allowed = await _allowed(node, request)
    if not (booked := await node.database.run(bookings.not_yet, table) if allowed else None):
        return None
    moment, ahead = datetime.fromtimestamp(booked.starts_at, UTC), booked.starts_at - time.time()
    days, minutes = divmod(round(ahead / 60), 24 * 60)
    wait = f"{f'{days} d ' if days else ''}{minutes // 60} h {minutes % 60} min"
    notice = page(
        f"{booked.name} is booked",
        f"It begins in {wait}, on {_day(booked.starts_at)} at {moment:%H:%M} UTC. "
        f"This link leads to the table from {OPENS_EARLY_SECONDS // 60} minutes before that.",
    )
    notice.headers.update(_PRIVATE | {"Refresh": str(_REFRESH_SECONDS)})
    return notice


async def _allowed(node: Node, request: Request) -> bool:
    most = node.config.limits.club_pages_per_minute
    return await node.within(most, 60, "club-page", address_of(request))


def _invited_to(db: Connection, invite: str) -> str | None:
    row = clubs.club_where(db, CLUB.c.invite == invite)
    return clubs.terms_of(row).name if row else None


def _sheet(db: Connection, asked: re.Match[str], boards: results.Scoreboards) -> Sheet | None:
    club = clubs.club_where(db, CLUB.c.page == asked["key"])
    if club is None:
        return None

    def link(part: object) -> str:
        return f"/standings/{club.page}/{part}"

    if asked["event"]:
        return _event_sheet(db, club, asked["event"], link, boards)
    return _season_sheet(db, club, int(asked["season"]) if asked["season"] else None, link)


def _season_sheet(
    db: Connection, club: Any, number: int | None, link: Callable[[object], str]
) -> Sheet | None:
    season = clubs.season(db, club.id, number)
    if number not in (None, season.number):
        return None
    held = select(BOOKING).join(EVENT).where(league.during(season, EVENT.c.began_at))
    latest = held.where(BOOKING.c.club_id == club.id).order_by(EVENT.c.began_at.desc())
    links = [("Download as CSV", link(f"{season.number}.csv"))]
    links += [(_event_name(row), link(row.id)) for row in db.execute(latest.limit(_MOST_LINKS))]
    if season.number > 1:
        links.append(("The season before", link(season.number - 1)))
    until = f"to {_day(season.ends_at)}" if season.ends_at else "onwards"
    return Sheet(
        clubs.terms_of(club).name,
        f"{season.name or f'Season {season.number}'}, from {_day(season.began_at)} {until}",
        ("Place", "Name", "Points", "Matches", "Wins", "Events", "Score"),
        [
            (row.place, row.member.name, row.points, row.matches, row.wins, row.events, row.total)
            for row in league.standings(db, club.id, season)
            if row.place
        ],
        links,
    )


def _event_sheet(
    db: Connection,
    club: Any,
    event_id: str,
    link: Callable[[object], str],
    boards: results.Scoreboards,
) -> Sheet | None:
    try:
        event = bookings.find(db, event_id)
    except clubs.Refusal:
        return None
    if event.club_id != club.id or (progress := bookings.progress(event)) is None:
        return None
    state = f"after {event.round} of {event.rounds} rounds"
    if progress.stage is EventStage.PLAYING:
        state = f"during round {event.round} of {event.rounds}"
    ranked = (row for row in results.ranking(db, event, boards) if row.place)
    return Sheet(
        clubs.terms_of(club).name,
        f"{_event_name(event)}, {state}",
        ("Place", "Name", "Percent", "Deals"),
        [(row.place, row.member.name, row.percent, row.played) for row in ranked],
        [("Download as CSV", link(f"{event_id}.csv")), ("The season", f"/standings/{club.page}")],
    )


def _event_name(row: Any) -> str:
    return f"{row.name or 'Duplicate event'} ({_day(row.starts_at)})"


def _day(moment: float) -> str:
    day = datetime.fromtimestamp(moment, UTC)
    return f"{day.day} {day:%B %Y}"
