"""The standings of a season or an event, worded for its page and its CSV file."""

from typing import Any

from sqlalchemy import Connection, select

from big2.protocol.clubs import Member
from big2.protocol.view import Player
from big2.server.clubs import bookings, league, results
from big2.server.clubs import membership as clubs
from big2.server.clubs.export import Link, Sheet
from big2.server.db.schema import BOOKING, EVENT
from big2.wording import clubs as words
from big2.wording.names import player_name

_MOST_EVENTS = 50


def season_sheet(db: Connection, club: Any, number: int | None) -> Sheet | None:
    season, page = clubs.season(db, club.id, number), _page(club)
    if number not in (None, season.number):
        return None
    held = select(BOOKING).join(EVENT).where(league.during(season, EVENT.c.began_at))
    latest = held.where(BOOKING.c.club_id == club.id).order_by(EVENT.c.began_at.desc())
    links = [
        Link(words.event_name(row.name), f"{page}/{row.id}", row.starts_at)
        for row in db.execute(latest.limit(_MOST_EVENTS))
    ]
    if season.number > 1:
        links.append(Link(words.earlier_season_link(), f"{page}/{season.number - 1}"))
    return Sheet(
        clubs.terms_of(club).name,
        words.season_name(season),
        words.season_headings(),
        [
            (row.place, _name(row.member), row.points, row.matches, row.wins, row.events, row.total)
            for row in league.standings(db, club.id, season)
            if row.place
        ],
        (season.began_at, season.ends_at),
        [*links, Link(words.download_link(), f"{page}/{season.number}.csv")],
    )


def event_sheet(
    db: Connection, club: Any, event_id: str, boards: results.Scoreboards
) -> Sheet | None:
    try:
        event = bookings.find(db, event_id)
    except clubs.Refusal:
        return None
    if event.club_id != club.id or (progress := bookings.progress(event)) is None:
        return None
    ranked, page = (row for row in results.ranking(db, event, boards) if row.place), _page(club)
    return Sheet(
        clubs.terms_of(club).name,
        f"{words.event_name(event.name)} · {words.progress_text(progress)}",
        words.event_headings(),
        [(row.place, _name(row.member), row.percent, row.played) for row in ranked],
        (event.starts_at,),
        [Link(words.season_link(), page), Link(words.download_link(), f"{page}/{event_id}.csv")],
    )


def _page(club: Any) -> str:
    return f"/standings/{club.page}"


def _name(member: Member) -> str:
    return player_name(Player(member.name, member.avatar))
