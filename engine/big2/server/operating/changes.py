"""An operator's orders. Each checks its input, changes the database, and says what it did."""

import time
from argparse import Namespace
from typing import Any

from sqlalchemy import Connection, Row, select

from big2.net.pasted import as_code
from big2.online.invites import admission_link
from big2.protocol.text import appearance
from big2.server.clubs import bookings
from big2.server.config import DAY, SetupError
from big2.server.db import invitations, reports
from big2.server.db.actions import Action, Kind
from big2.server.db.schema import ACCOUNT, ROOM, SERVER, TICKET

Outcome = tuple[Action, str]
"""What to log, and what to tell the operator."""

_SHORTEST_ID = 6


def rename(db: Connection, args: Namespace) -> Outcome:
    who = _person(db, args.who)
    if args.free:
        _change(db, who, name_fixed=False)
        return Action(Kind.FREE_NAME, who.id), f"{_called(who)} may choose a name again."
    _change(db, who, name=args.name, name_fixed=True)
    told = f"{_called(who)} is now {args.name}, and cannot change that name."
    return Action(Kind.RENAME, who.id, args.name, who.room_id), told + _resolved(db, who)


def ban(db: Connection, args: Namespace) -> Outcome:
    who = _person(db, args.who)
    if who.banned_at is not None:
        raise SetupError(f"{_called(who)} is already banned")
    _change(db, who, banned_at=time.time(), ban_reason=args.reason)
    db.execute(TICKET.delete().where(TICKET.c.account_id == who.id))
    told = f"{_called(who)} is banned.{_resolved(db, who)}"
    return Action(Kind.BAN, who.id, args.reason or "", who.room_id), told


def unban(db: Connection, args: Namespace) -> Outcome:
    who = _person(db, args.who)
    if who.banned_at is None:
        raise SetupError(f"{_called(who)} is not banned")
    _change(db, who, banned_at=None, ban_reason=None)
    return Action(Kind.UNBAN, who.id), f"{_called(who)} may play again."


def resolve(db: Connection, args: Namespace) -> Outcome:
    who = _person(db, args.who)
    if not (told := _resolved(db, who)):
        raise SetupError(f"there is no open report of {_called(who)}")
    return Action(Kind.RESOLVE, who.id), told.strip()


def close(db: Connection, args: Namespace) -> Outcome:
    code = _code_in(args.table)
    booked = bookings.drop_table(db, code)
    table = db.execute(select(ROOM.c.id).where(ROOM.c.id == code)).scalar()
    if table is None and not booked:
        raise SetupError(f"no table has the code {args.table}; see big2-server tables")
    return Action(Kind.CLOSE, code, "", table), "The table is closed."


def notice(db: Connection, args: Namespace) -> Outcome:
    db.execute(SERVER.update().values(notice=args.text))
    told = "The notice is up." if args.text else "The notice is taken down."
    return Action(Kind.NOTICE, detail=args.text or ""), told


def invitation_only(db: Connection, args: Namespace) -> Outcome:
    on = args.state == "on"
    db.execute(SERVER.update().values(invitation_only=on))
    told = "Newcomers need a link from big2-server invite." if on else "Anybody can sign up."
    return Action(Kind.INVITATION_ONLY, detail=args.state), told


def invite(db: Connection, args: Namespace) -> Outcome:
    if not args.public_url:
        raise SetupError("an invitation is a link, so it needs --public-url")
    if not db.execute(select(SERVER.c.invitation_only)).scalar_one():
        raise SetupError("anybody can sign up here; first run big2-server invitation-only on")
    label = args.label or ""
    code = invitations.add(db, label, args.uses, args.days * DAY)
    terms = f"{label} (uses: {args.uses}, days: {args.days})".strip()
    return Action(Kind.INVITE, detail=terms), admission_link(args.public_url, code)


def uninvite(db: Connection, args: Namespace) -> Outcome:
    if (label := invitations.withdraw(db, _code_in(args.code))) is None:
        raise SetupError("there is no such invitation; see big2-server invitations")
    return Action(Kind.UNINVITE, detail=label), "The invitation no longer works."


def _person(db: Connection, who: str) -> Row[Any]:
    """By a whole name, or by the start of an id. A name cannot pose as another person's id."""
    by_id = select(ACCOUNT.c.id).where(ACCOUNT.c.id.startswith(who, autoescape=True))
    found = list(db.scalars(by_id)) if len(who) >= _SHORTEST_ID else []
    if not found:
        look, names = appearance(who), db.execute(select(ACCOUNT.c.id, ACCOUNT.c.name))
        found = [row.id for row in names if appearance(row.name) == look]
    if len(found) > 1:
        raise SetupError(f"{len(found)} people fit {who}; give an id from big2-server people")
    this = select(ACCOUNT).where(ACCOUNT.c.id.in_(found)).with_for_update(key_share=True)
    if (person := db.execute(this).first()) is None:
        raise SetupError(f"nobody has the name or the id {who}; see big2-server people")
    return person


def _called(who: Row[Any]) -> str:
    return f"{who.name} ({who.id})".strip()


def _change(db: Connection, who: Row[Any], **values: object) -> None:
    db.execute(ACCOUNT.update().where(ACCOUNT.c.id == who.id).values(**values))


def _resolved(db: Connection, who: Row[Any]) -> str:
    count = reports.resolve(db, who.id)
    return f" Reports resolved: {count}." if count else ""


def _code_in(text: str) -> str:
    """Of a code or of a whole link."""
    return as_code(text.rstrip("/").rpartition("/")[2]) or ""
