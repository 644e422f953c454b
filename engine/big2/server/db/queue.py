"""The quick-match queue. It is in the database, where seating four people is all or nothing."""

import random
import time
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from sqlalchemy import Connection, select

from big2.protocol.answers import Profile
from big2.protocol.lobby import Terms
from big2.rules import PRESETS
from big2.server.config import Config
from big2.server.db import rooms, ties
from big2.server.db.accounts import profile_of
from big2.server.db.database import insert_new
from big2.server.db.leases import fence
from big2.server.db.room_format import new_room
from big2.server.db.schema import ACCOUNT, TICKET
from big2.server.db.ties import Pair

RATING_WINDOW, WIDENING_PER_SECOND = 100, 25
_TABLES_PER_ROUND = 25
_LONGEST_QUEUE = 1000


@dataclass(frozen=True, slots=True)
class Ticket:
    profile: Profile
    preset: str
    since: float
    bots_since: float | None = None
    """When the player agreed to play with bots."""


def post(db: Connection, node: str, tickets: Sequence[Ticket]) -> None:
    """Makes the node's tickets these, less those of people who have a seat by now."""
    fence(db, node)
    listed = ACCOUNT.c.id.in_([ticket.profile.id for ticket in tickets])
    free = set(db.scalars(select(ACCOUNT.c.id).where(listed, ACCOUNT.c.room_id.is_(None))))
    rows = [
        {
            "account_id": ticket.profile.id,
            "node_id": node,
            "preset": ticket.preset,
            "since": ticket.since,
            "bots_since": ticket.bots_since,
        }
        for ticket in tickets
        if ticket.profile.id in free
    ]
    # Whoever has just reconnected may still have a ticket of the node that they left.
    db.execute(TICKET.delete().where((TICKET.c.node_id == node) | TICKET.c.account_id.in_(free)))
    insert_new(db, TICKET, rows)


def withdraw(db: Connection, account_id: str) -> str | None:
    """The table that the player was given, if it is too late."""
    db.execute(TICKET.delete().where(TICKET.c.account_id == account_id))
    return db.execute(select(ACCOUNT.c.room_id).where(ACCOUNT.c.id == account_id)).scalar()


def is_rated(db: Connection, room_id: str) -> bool:
    room = rooms.stored(db, room_id)
    return room is not None and room.seat_of(None) is None


def pair(
    db: Connection, config: Config, ours: Sequence[str]
) -> tuple[dict[str, str], Counter[str]]:
    """Seats whom it can. Returns the tables of `ours`, and how many still wait for each preset."""
    query = select(ACCOUNT, TICKET).join(TICKET).order_by(TICKET.c.since).limit(_LONGEST_QUEUE)
    queues: defaultdict[str, list[Ticket]] = defaultdict(list)
    rows = db.execute(query.with_for_update(of=TICKET, skip_locked=True)).all()
    nodes = {row.id: row.node_id for row in rows}
    apart = ties.blocks_among(db, select(TICKET.c.account_id))
    for row in rows:
        queues[row.preset].append(Ticket(profile_of(row), row.preset, row.since, row.bots_since))
    for preset in queues.keys() & PRESETS.keys():
        rules = replace(PRESETS[preset], match_deals=config.quick_deals)
        terms = Terms("", rules, "", config.timing.quick_turn)
        bot_wait = config.timing.offer_bots / 2
        found = parties(queues[preset], rules.players, time.time(), bot_wait, apart)
        for party in islice(found, _TABLES_PER_ROUND):
            # In any order, so that friends cannot choose who sits before whom.
            people = random.sample([ticket.profile for ticket in party], len(party))
            room = new_room(terms, people, listed=False, quick=True)
            # Left unowned, every table would go to the node that happens to do the pairing.
            rooms.create(db, room, owner=nodes[people[0].id])
    seated = select(ACCOUNT.c.id, ACCOUNT.c.room_id).where(ACCOUNT.c.room_id.is_not(None))
    tables = {row.id: row.room_id for row in db.execute(seated.where(ACCOUNT.c.id.in_(ours)))}
    return tables, Counter(db.scalars(select(TICKET.c.preset)))


def parties(
    tickets: Sequence[Ticket], seats: int, now: float, bot_wait: float, apart: Container[Pair] = ()
) -> Iterator[list[Ticket]]:
    """Neighbours in rating, within a window that widens with the wait. Then those who take bots."""
    waiting, unmatched = sorted(tickets, key=lambda ticket: ticket.profile.rating), []
    while len(waiting) >= seats:
        party = _first_party(waiting, seats, apart)
        waited = now - min(ticket.since for ticket in party)
        spread = party[-1].profile.rating - party[0].profile.rating
        if len(party) == seats and spread <= RATING_WINDOW + WIDENING_PER_SECOND * max(0.0, waited):
            yield party
            _take_out(party, waiting)
        else:
            unmatched.append(waiting.pop(0))
    unmatched += waiting
    willing = [ticket for ticket in unmatched if ticket.bots_since is not None]
    # A little patience, in case the others who wait are about to take bots too.
    patient = all(now - (ticket.bots_since or now) < bot_wait for ticket in willing)
    if len(willing) == len(unmatched) or not patient:
        while willing:
            yield (party := _first_party(willing, seats, apart))
            _take_out(party, willing)


def _first_party(tickets: Sequence[Ticket], seats: int, apart: Container[Pair]) -> list[Ticket]:
    """Passes over whoever has blocked somebody in it, or is blocked by them."""
    party: list[Ticket] = []
    for ticket in tickets:
        if not any(Pair((ticket.profile.id, each.profile.id)) in apart for each in party):
            party.append(ticket)
        if len(party) == seats:
            break
    return party


def _take_out(party: Sequence[Ticket], tickets: list[Ticket]) -> None:
    for ticket in party:
        tickets.remove(ticket)
