"""What an operator can look up. Each gives rows of named values, for a table or for JSON."""

import time
from argparse import Namespace
from collections import Counter

from sqlalchemy import Connection, func, select

from big2.protocol.text import appearance
from big2.rules.sealing import spaced
from big2.server.db import actions, invitations, reports
from big2.server.db.room_format import room_from_json
from big2.server.db.schema import ACCOUNT, MATCH, REPORT, ROOM, SESSION
from big2.table.room import Room

Rows = list[dict[str, str | int]]
"""The columns that players wrote come last, where their width and direction disturb no other."""


def people(db: Connection, args: Namespace) -> Rows:
    seen = select(func.max(SESSION.c.used_at)).where(SESSION.c.account_id == ACCOUNT.c.id)
    query = select(ACCOUNT, seen.scalar_subquery().label("seen"))
    if args.banned:
        query = query.where(ACCOUNT.c.banned_at.is_not(None))
    wanted = appearance(args.text or "")
    found = [
        p for p in db.execute(query) if wanted in appearance(p.name) or p.id.startswith(wanted)
    ]
    found.sort(key=lambda person: (person.room_id is None, -(person.seen or 0)))
    reported = Counter(db.scalars(select(REPORT.c.account_id).filter_by(resolved_at=None)))
    return [
        {
            "id": person.id,
            "sign-in": "guest" if person.facebook_id is None else "facebook",
            "rating": person.rating,
            "matches": person.matches,
            "seen": _when(person.seen)[:10],
            "table": spaced(person.room_id or ""),
            "reports": reported[person.id],
            "state": "banned" if person.banned_at else "renamed" if person.name_fixed else "",
            "name": person.name,
        }
        for person in found[: args.limit + 1]
    ]


def tables(db: Connection, args: Namespace) -> Rows:
    unfinished = set(db.scalars(select(MATCH.c.id).where(MATCH.c.finished_at.is_(None))))
    states = db.scalars(select(ROOM.c.state).order_by(ROOM.c.id).limit(args.limit + 1))
    return [
        {
            "code": spaced(room.id),
            "kind": _kind(room),
            "state": "playing" if room.match_id in unfinished else "waiting",
            "played": room.played,
            "name": room.terms.name,
            "people": ", ".join(
                f"{chair.player.name} ({key:.8})"
                for key, chair in room.everyone.items()
                if key in room.members
            ),
        }
        for room in map(room_from_json, states)
    ]


def list_reports(db: Connection, args: Namespace) -> Rows:
    return [
        {
            "made": _when(report.made_at),
            "state": "resolved" if report.resolved_at else "open",
            "reason": report.reason,
            "about": report.account_id,
            "name": report.name,
            "from": f"{report.reporter} ({report.reporter_id:.8})" if report.reporter_id else "",
            "note": report.note,
        }
        for report in reports.latest(db, args.limit + 1, resolved_too=args.all)
    ]


def list_invitations(db: Connection, args: Namespace) -> Rows:
    return [
        {
            "code": spaced(row.code),
            "uses": row.uses_left,
            "expires": _when(row.expires_at),
            "label": row.label,
        }
        for row in invitations.usable(db)
    ]


def log(db: Connection, args: Namespace) -> Rows:
    return [
        {"made": _when(row.made_at)}
        | {name: getattr(row, name) for name in ("operator", "kind", "subject", "detail")}
        for row in actions.latest(db, args.limit + 1)
    ]


def _kind(room: Room) -> str:
    if room.quick:
        return "event" if room.event else "quick"
    return "listed" if room.listed else "private"


def _when(seconds: float | None) -> str:
    return time.strftime("%Y-%m-%d %H:%MZ", time.gmtime(seconds)) if seconds else ""
