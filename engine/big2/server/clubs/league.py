"""A season's standings. They are counted from the matches each time, so they cannot drift."""

from collections import defaultdict
from typing import Any

from sqlalchemy import ColumnElement, Connection, case, func, select

from big2.protocol.clubs import Season, Standing
from big2.server.clubs import membership as clubs
from big2.server.clubs.matchpoints import places
from big2.server.db.schema import ATTENDANCE, BOOKING, CLUB_MATCH, EVENT, MATCH, SEAT


def standings(db: Connection, club_id: str, season: Season) -> list[Standing]:
    """Every member, by points, then wins, then total score. Nobody is marked as online."""
    at_tables = defaultdict(lambda: (0, 0, 0, 0), _from_matches(db, club_id, season))
    in_events = defaultdict(lambda: (0, 0), _from_events(db, club_id, season))
    members, organisers = clubs.members(db, club_id), clubs.organisers(db, club_id)
    merits = {}
    for key in {member.id for member in members} & (at_tables.keys() | in_events.keys()):
        _, points, wins, total = at_tables[key]
        merits[key] = points + in_events[key][1], wins, total
    ranks, rows = places(merits), []
    for member in members:
        points, wins, total = merits.get(member.id, (0, 0, 0))
        played = at_tables[member.id][0], wins, in_events[member.id][0]
        standing = ranks.get(member.id), points, *played, total
        rows.append(Standing(member, *standing, member.id in organisers, online=False))
    return sorted(rows, key=lambda row: row.place or len(rows) + 1)


def during(season: Season, moment: ColumnElement[Any]) -> ColumnElement[bool]:
    began = moment >= season.began_at
    return began if season.ends_at is None else began & (moment < season.ends_at)


def _from_matches(
    db: Connection, club_id: str, season: Season
) -> dict[str, tuple[int, int, int, int]]:
    """Matches, points, wins and total. A point is a seat that did not finish ahead, bot or not."""
    others = SEAT.alias()
    seats = select(func.count()).where(others.c.match_id == SEAT.c.match_id).scalar_subquery()
    sums = seats - SEAT.c.place, case((SEAT.c.place == 1, 1), else_=0), SEAT.c.total
    query = (
        select(SEAT.c.account_id, func.count(), *map(func.sum, sums))
        .select_from(CLUB_MATCH.join(MATCH).join(SEAT))
        .where(CLUB_MATCH.c.club_id == club_id, SEAT.c.place > 0)
        .where(during(season, MATCH.c.started_at))
        .group_by(SEAT.c.account_id)
    )
    return {row[0]: (row[1], int(row[2]), row[3], row[4]) for row in db.execute(query)}


def _from_events(db: Connection, club_id: str, season: Season) -> dict[str, tuple[int, int]]:
    """Events and points."""
    query = (
        select(ATTENDANCE.c.account_id, func.count(), func.sum(ATTENDANCE.c.points))
        .select_from(BOOKING.join(EVENT).join(ATTENDANCE))
        .where(BOOKING.c.club_id == club_id, ATTENDANCE.c.points.is_not(None))
        .where(during(season, EVENT.c.began_at))
        .group_by(ATTENDANCE.c.account_id)
    )
    return {row[0]: (row[1], row[2]) for row in db.execute(query)}
