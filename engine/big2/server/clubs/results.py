"""What an event has come to so far. Nothing here tells of a deal that a table may yet play.

`revealed` is the one gate: every score, card and secret that leaves this module has passed it.
"""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from sqlalchemy import Connection, func, select

from big2.protocol import clubs as wire
from big2.protocol.clubs import ClubReason, Entrant, EventReport, EventRound, Member, SeatResult
from big2.protocol.view import Player
from big2.rules import rules_to_code
from big2.server.clubs import bookings
from big2.server.clubs.matchpoints import Played, as_percent, averages, places, shares
from big2.server.clubs.membership import NOT_BANNED, Membership, Refusal, terms_of
from big2.server.db.database import insert_new
from big2.server.db.schema import (
    ACCOUNT,
    DEAL,
    EVENT_SCORE,
    EVENT_TABLE,
    MATCH,
    MOVE,
    SEAT,
)
from big2.table.deals import finished_deal
from big2.table.duplicate import set_commitment, set_hands, set_proof
from big2.table.record import DealRecord, moves_by_deal
from big2.table.room_effects import SaveScores

_FILLING_BOT = "medium"
_SCOREBOARDS_KEPT = 32


def add_scores(db: Connection, saved: SaveScores) -> None:
    """In the transaction of the deal's last move."""
    deal = {"match_id": saved.match_id, "deal": saved.deal}
    rows = [
        deal | {"seat": seat, "score": score, "covered": seat in saved.covered}
        for seat, score in enumerate(saved.scores)
    ]
    insert_new(db, EVENT_SCORE, rows)


def tables(db: Connection, event_id: str) -> Sequence[Any]:
    """Each with how many deals it has `played`, and its `finished_at` if it will play no more."""
    last = select(func.max(EVENT_SCORE.c.deal)).where(EVENT_SCORE.c.match_id == MATCH.c.id)
    played = func.coalesce(last.scalar_subquery(), 0).label("played")
    query = select(EVENT_TABLE, MATCH.c.finished_at, played).join(MATCH)
    return db.execute(query.where(EVENT_TABLE.c.event_id == event_id)).all()


def revealed(event: Any, all_tables: Iterable[Any]) -> dict[int, int]:
    """For each round that has begun, how many of its deals no table has still to finish."""
    deals = dict.fromkeys(range(1, event.round + 1), event.deals)
    for table in all_tables:
        if table.finished_at is None and table.round in deals:
            deals[table.round] = min(deals[table.round], table.played)
    return deals


def played(db: Connection, event: Any, shown: dict[int, int]) -> list[Played]:
    scores = EVENT_TABLE.join(EVENT_SCORE, EVENT_SCORE.c.match_id == EVENT_TABLE.c.match_id)
    where = EVENT_TABLE.c.round, EVENT_SCORE.c.deal, EVENT_TABLE.c.number, EVENT_SCORE.c.seat
    query = select(*where, SEAT.c.account_id, EVENT_SCORE.c.score, EVENT_SCORE.c.covered)
    query = query.select_from(scores.join(SEAT)).where(EVENT_TABLE.c.event_id == event.id)
    found = (Played(*row) for row in db.execute(query.where(EVENT_TABLE.c.round.in_(shown))))
    return [result for result in found if result.deal <= shown.get(result.round, 0)]


@dataclass(frozen=True, slots=True)
class Scoreboard:
    means: dict[str, Fraction]
    percents: dict[str | None, dict[tuple[int, int], float]]
    """Of each account, by round and deal."""


class Scoreboards:
    """Counts an event once for all the players who keep asking, until another deal is revealed."""

    def __init__(self) -> None:
        self._counted: dict[object, Scoreboard] = {}

    def of(self, db: Connection, event: Any, shown: dict[int, int]) -> Scoreboard:
        # The minute is there for a result that has passed to another account.
        key = event.id, tuple(shown.items()), time.monotonic() // 60
        if (board := self._counted.get(key)) is None:
            earned = shares(played(db, event, shown))
            board = Scoreboard(averages(earned), {})
            for result, share in earned.items():
                own = board.percents.setdefault(result.account_id, {})
                own[result.round, result.deal] = as_percent(share)
            self._counted = dict([*self._counted.items(), (key, board)][-_SCOREBOARDS_KEPT:])
        return board


def ranking(db: Connection, event: Any, boards: Scoreboards) -> list[Entrant]:
    """The best first, and then those with no result. Nobody is marked as online."""
    return _ranked(db, event, boards.of(db, event, revealed(event, tables(db, event.id))))


def report(db: Connection, who: Membership, event: Any, boards: Scoreboards) -> EventReport:
    all_tables, terms = tables(db, event.id), terms_of(event)
    shown = revealed(event, all_tables)
    board = boards.of(db, event, shown)
    own = board.percents.get(who.account_id, {})
    promised = _secrets(db, all_tables, event.round)
    commitments = tuple(set_commitment(*numbered) for numbered in promised.items())
    rounds = tuple(
        EventRound(
            commitments if number == event.round else (),
            tuple(own.get((number, deal)) for deal in range(1, deals + 1)),
        )
        for number, deals in shown.items()
    )
    return EventReport(
        booking=bookings.shown(db, [event], who)[0],
        rules=rules_to_code(terms.rules),
        rules_name=terms.rules_name,
        seconds_left=event.due_at and round(max(0.0, event.due_at - time.time()), 1),
        playing=sum(table.finished_at is None for table in all_tables),
        rounds=rounds,
        rows=tuple(_ranked(db, event, board)[: wire.MAX_ENTRANTS]),
    )


def comparison(db: Connection, event: Any, asked: wire.GetComparison) -> wire.Comparison:
    all_tables, rules = tables(db, event.id), terms_of(event).rules
    secret = _revealed_secret(db, event, all_tables, asked.round, asked.deal)
    results = played(db, event, {asked.round: asked.deal})
    earned = shares(result for result in results if result.deal == asked.deal)
    people = _people(db, (result.account_id for result in earned))
    rows = tuple(
        SeatResult(
            r.table, r.seat, people.get(r.account_id), r.score, as_percent(earned[r]), r.covered
        )
        for r in listed(earned)
    )
    hands = set_hands(rules, asked.deal, secret)
    return wire.Comparison(event.id, asked.round, asked.deal, hands, rows, set_proof(rules, secret))


def listed(results: Iterable[Played]) -> list[Played]:
    """By seat, the best first. Blocks can add tables, so not every bot may fit in the message."""
    people_first = sorted(results, key=lambda r: (r.account_id is None, r.table, r.seat))
    return sorted(people_first[: wire.MAX_COMPARED], key=lambda r: (r.seat, -r.score, r.table))


def replay(db: Connection, event: Any, asked: wire.GetReplay) -> wire.Replay:
    all_tables, rules = tables(db, event.id), terms_of(event).rules
    secret = _revealed_secret(db, event, all_tables, asked.round, asked.deal)
    table = next((t for t in all_tables if (t.round, t.number) == (asked.round, asked.table)), None)
    if table is None or table.played < asked.deal:
        raise Refusal(ClubReason.NOT_KEPT)
    this = MOVE.c.match_id == table.match_id, MOVE.c.deal == asked.deal
    moves = moves_by_deal(db.execute(select(MOVE).where(*this).order_by(MOVE.c.number)))
    deal = DealRecord(set_hands(rules, asked.deal, secret), None, tuple(moves[asked.deal]))
    seats = select(SEAT.c.account_id).where(SEAT.c.match_id == table.match_id)
    keys = db.scalars(seats.order_by(SEAT.c.seat)).all()
    people = _people(db, keys)
    players = tuple(
        Player(person.name, person.avatar) if person else Player("", seat, _FILLING_BOT)
        for seat, person in enumerate(map(people.get, keys))
    )
    record = finished_deal(table.match_id, asked.deal, deal)
    return wire.Replay(event.id, asked.round, asked.table, players, record)


def _revealed_secret(
    db: Connection, event: Any, all_tables: Sequence[Any], round_number: int, deal: int
) -> str:
    if deal > revealed(event, all_tables).get(round_number, 0):
        raise Refusal(ClubReason.SEALED)
    if (secret := _secrets(db, all_tables, round_number).get(deal)) is None:
        raise Refusal(ClubReason.NOT_KEPT)
    return secret


def _secrets(db: Connection, all_tables: Sequence[Any], round_number: int) -> dict[int, str]:
    """By deal. Every table of the round has the same, until old moves are cleared away."""
    matches = [table.match_id for table in all_tables if table.round == round_number]
    drawn = select(DEAL.c.number, DEAL.c.secret).where(DEAL.c.match_id.in_(matches)).distinct()
    return dict(db.execute(drawn.order_by(DEAL.c.number)).all())


def _ranked(db: Connection, event: Any, board: Scoreboard) -> list[Entrant]:
    means, entered = board.means, bookings.entrants(db, event.id)
    people = _people(db, means.keys() | entered.keys())
    ranks = places({key: mean for key, mean in means.items() if key in people})
    rows = [
        Entrant(
            member=member,
            place=ranks.get(member.id),
            percent=as_percent(means[member.id]) if member.id in means else None,
            played=len(board.percents.get(member.id, ())),
            coming=entered.get(member.id, False),
            online=False,
        )
        for member in people.values()
    ]
    unplaced = len(rows) + 1
    return sorted(rows, key=lambda e: (e.place or unplaced, e.member.name.casefold(), e.member.id))


def _people(db: Connection, account_ids: Iterable[str | None]) -> dict[str | None, Member]:
    people = select(ACCOUNT.c.id, ACCOUNT.c.name, ACCOUNT.c.avatar).where(NOT_BANNED)
    rows = db.execute(people.where(ACCOUNT.c.id.in_(set(filter(None, account_ids)))))
    return {row.id: Member(*row) for row in rows}
