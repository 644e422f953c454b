"""Tables and their matches. Each write that a table's owner makes is harmless to repeat."""

import json
import time
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, select

from big2.protocol.answers import ServerReason
from big2.protocol.deals import Proof
from big2.rules import Cards, rules_to_dict
from big2.server.db import leases, ties
from big2.server.db.database import insert_new
from big2.server.db.ratings import Skill, places, rate
from big2.server.db.room_format import room_from_json, room_to_json
from big2.server.db.schema import ACCOUNT, DEAL, MATCH, MOVE, ROOM, SEAT, TICKET
from big2.table.dealer import MatchState
from big2.table.match import Match
from big2.table.record import DealRecord, MatchRecord, move_values, moves_by_deal
from big2.table.room import Chair, Room
from big2.table.room_host import RoomState


def create(db: Connection, room: Room, owner: str | None = None) -> bool:
    """False if one of its people has a seat elsewhere."""
    keys = list(room.everyone)
    free = select(ACCOUNT.c.id).where(ACCOUNT.c.id.in_(keys), ACCOUNT.c.room_id.is_(None))
    if len(db.execute(free.order_by(ACCOUNT.c.id).with_for_update()).all()) < len(keys):
        return False
    db.execute(ROOM.insert(), {"id": room.id, "owner": owner, **_columns(room)})
    db.execute(ACCOUNT.update().where(ACCOUNT.c.id.in_(keys)).values(room_id=room.id))
    db.execute(TICKET.delete().where(TICKET.c.account_id.in_(keys)))
    return True


def reserve(db: Connection, account_id: str, room_id: str) -> ServerReason | None:
    """An account is at one table at most, whichever nodes it asks."""
    room = select(ROOM.c.id).where(ROOM.c.id == room_id).with_for_update(read=True, key_share=True)
    if db.execute(room).first() is None:
        return ServerReason.NO_SUCH_TABLE
    free = ACCOUNT.c.room_id.is_(None) | (ACCOUNT.c.room_id == room_id)
    seated = ACCOUNT.update().where(ACCOUNT.c.id == account_id, free).values(room_id=room_id)
    return None if db.execute(seated).rowcount else ServerReason.SEATED


def admit(db: Connection, account_id: str, room_id: str) -> ServerReason | None:
    """Reserves a place for a newcomer, unless a block stands between them and somebody there."""
    return ties.bars_from(db, account_id, room_id) or reserve(db, account_id, room_id)


def unseat(db: Connection, account_id: str, room_id: str) -> None:
    there = ACCOUNT.update().where(ACCOUNT.c.id == account_id, ACCOUNT.c.room_id == room_id)
    db.execute(there.values(room_id=None))


def stored(db: Connection, room_id: str) -> Room | None:
    state = db.execute(select(ROOM.c.state).where(ROOM.c.id == room_id)).scalar()
    return None if state is None else room_from_json(state)


def save(db: Connection, room: Room) -> None:
    db.execute(ROOM.update().where(ROOM.c.id == room.id).values(_columns(room)))


def close(db: Connection, room: Room) -> None:
    if room.match_id is not None:
        _end_match(db, room.match_id)
    db.execute(ROOM.delete().where(ROOM.c.id == room.id))


def close_stored(db: Connection, room_id: str) -> None:
    if room := stored(db, room_id):
        close(db, room)


def rename(db: Connection, room_id: str, account_id: str, name: str) -> None:
    def renamed(chairs: Sequence[Chair]) -> tuple[Chair, ...]:
        return tuple(
            replace(c, player=replace(c.player, name=name)) if c.key == account_id else c
            for c in chairs
        )

    if room := stored(db, room_id):
        chairs, queue, spectators = map(renamed, (room.chairs, room.queue, room.spectators))
        save(db, replace(room, chairs=chairs, queue=queue, spectators=spectators))


def begin_match(db: Connection, record: MatchRecord, keys: Sequence[str | None]) -> None:
    rules = {"rules": json.dumps(rules_to_dict(record.rules)), "rules_name": record.rules_name}
    insert_new(db, MATCH, [{"id": record.id, "started_at": record.started_at, **rules}])
    seats = [
        {"match_id": record.id, "seat": seat, "account_id": owner, "deserted": False}
        for seat, owner in enumerate(_living(db, keys))
    ]
    insert_new(db, SEAT, seats)


def change_lineup(db: Connection, match_id: str, keys: Sequence[str | None]) -> None:
    """The match is listed in the history of those who have its seats at the end."""
    for seat, owner in enumerate(_living(db, keys)):
        this = SEAT.update().where(SEAT.c.match_id == match_id, SEAT.c.seat == seat)
        db.execute(this.values(account_id=owner))


def add_secret(db: Connection, match_id: str, number: int, secret: str) -> None:
    row = {"match_id": match_id, "number": number, "secret": secret, "drawn_at": time.time()}
    insert_new(db, DEAL, [row])


def add_hands(db: Connection, record: MatchRecord, proof: Proof) -> None:
    deal = record.deals[-1]
    this = DEAL.update().where(DEAL.c.match_id == record.id, DEAL.c.number == len(record.deals))
    hands = "/".join(map(str, deal.hands))
    db.execute(this.values(seeds=" ".join(proof.seeds), hands=hands, leader=deal.leader))


def last_move(record: MatchRecord) -> dict[str, Any]:
    moves = record.deals[-1].moves
    return move_values(record.id, len(record.deals), len(moves), moves[-1])


def finish_match(
    db: Connection, match_id: str, totals: Sequence[int], deserters: Container[int], rated: bool
) -> None:
    """In the transaction of the last move. Only the first call for a match changes anything."""
    if not _end_match(db, match_id):
        return
    finish = places(totals, deserters)
    changes = _rate(db, match_id, finish) if rated else {}
    for seat, total in enumerate(totals):
        outcome = {"total": total, "place": finish[seat], "deserted": seat in deserters}
        this = SEAT.update().where(SEAT.c.match_id == match_id, SEAT.c.seat == seat)
        db.execute(this.values(**outcome, rating_change=changes.get(seat)))


def take(db: Connection, room_id: str, node: str) -> RoomState | str | None:
    """The table if it is now this node's, its owner if it is another's, or None if it is gone."""
    owner = leases.claim(db, room_id, node)
    if owner != node:
        return owner
    state = db.execute(select(ROOM.c.state).where(ROOM.c.id == room_id)).scalar_one()
    room = room_from_json(state)
    return RoomState(room, _load_match(db, room, room.match_id) if room.match_id else None)


def _living(db: Connection, keys: Sequence[str | None]) -> list[str | None]:
    """With None for an account that has been deleted."""
    living = select(ACCOUNT.c.id).where(ACCOUNT.c.id.in_(keys))
    known = set(db.scalars(living.with_for_update(read=True, key_share=True)))
    return [key if key in known else None for key in keys]


def _columns(room: Room) -> dict[str, Any]:
    joinable = room.listed and not room.locked and room.match_id is None and None in room.lineup
    return {"state": room_to_json(room), "joinable": joinable}


def _end_match(db: Connection, match_id: str) -> bool:
    unfinished = MATCH.update().where(MATCH.c.id == match_id, MATCH.c.finished_at.is_(None))
    return bool(db.execute(unfinished.values(finished_at=time.time())).rowcount)


def _rate(db: Connection, match_id: str, finish: Sequence[int]) -> dict[int, int]:
    """An account deleted in mid-match counts as a newcomer."""
    query = select(SEAT.c.seat, ACCOUNT).join(ACCOUNT).where(SEAT.c.match_id == match_id)
    locked = query.order_by(ACCOUNT.c.id).with_for_update(of=ACCOUNT, key_share=True)
    rows = {row.seat: row for row in db.execute(locked)}
    before = {seat: Skill(row.mu, row.sigma) for seat, row in rows.items()}
    after = rate([before.get(seat, Skill()) for seat in range(len(finish))], finish)
    for seat, row in rows.items():
        skill = after[seat]
        tally = {"matches": row.matches + 1, "wins": row.wins + (finish[seat] == 1)}
        this = ACCOUNT.update().where(ACCOUNT.c.id == row.id)
        db.execute(this.values(mu=skill.mu, sigma=skill.sigma, rating=skill.rating, **tally))
    return {seat: after[seat].rating - row.rating for seat, row in rows.items()}


def _load_match(db: Connection, room: Room, match_id: str) -> MatchState:
    started_at = db.execute(select(MATCH.c.started_at).where(MATCH.c.id == match_id)).scalar_one()
    made = select(MOVE).where(MOVE.c.match_id == match_id).order_by(MOVE.c.number)
    moves = moves_by_deal(db.execute(made))
    rows = db.execute(select(DEAL).where(DEAL.c.match_id == match_id).order_by(DEAL.c.number)).all()
    dealt = [row for row in rows if row.hands is not None]
    deals = tuple(
        DealRecord(
            tuple(map(Cards.parse, row.hands.split("/"))), row.leader, tuple(moves[row.number])
        )
        for row in dealt
    )
    return MatchState(
        Match.of(replace(room.new_record(match_id, started_at), deals=deals)),
        tuple(Proof(row.secret, tuple(row.seeds.split())) for row in dealt),
        next((row.secret for row in rows if row.hands is None), None),
        tuple(row.secret for row in rows) if room.event else (),
    )
