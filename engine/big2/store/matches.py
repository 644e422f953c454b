"""Saves and loads matches. It blocks, so the app calls it from one worker thread."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, func, insert, select, update

from big2.review.progress import Performance
from big2.review.study import Study
from big2.rules import Ruleset
from big2.store import history, rows, studies
from big2.store.database import FAILURES, FILE_NAME, is_damage, is_on_disk, open_database
from big2.store.first_deal import FirstDealFile
from big2.store.past import Entry, PlayedMatch, RatedDeals, Selection, Status, Tally
from big2.store.problems import NONSENSE, StorageFault, StorageProblem, StoreError, write_fault
from big2.store.saved import Arrangement, MatchSummary, SavedMatch
from big2.store.schema import DealRow, EntryRow, MatchRow, MoveRow, SeatRow
from big2.table.match import Match
from big2.table.record import DealRecord, MatchRecord, Venue, move_values

T = TypeVar("T")

_ADD_MOVE = insert(MoveRow)
_TOUCH_MATCH = update(MatchRow).where(col(MatchRow.id) == bindparam("match"))
_END_DEAL = update(DealRow).filter_by(match_id=bindparam("match"), number=bindparam("deal"))


class MatchStore:
    def __init__(self, folder: Path | None, *, suspect: bool = False) -> None:
        """With no folder, matches last only as long as the store."""
        self.met_damage = False
        """Then it should be closed, and opened again as `suspect`."""
        self._engine, self._problems = open_database(folder, suspect=suspect)
        self._stored: MatchRecord | None = None
        if folder is not None:
            self._take_over(FirstDealFile(folder))

    def close(self) -> None:
        self._engine.dispose()

    def take_problems(self) -> list[StorageProblem]:
        problems, self._problems = self._problems, []
        return problems

    def save(self, record: MatchRecord, *, complete: bool) -> None:
        """Writes what differs from the last success, so one save makes up for any that failed."""
        known = self._stored if self._stored and self._stored.id == record.id else None
        status = Status.FINISHED if complete else Status.UNFINISHED
        if known and _is_one_more_move(known, record):
            self._append_last_move(record, status)
        else:
            self._write(record, known, status)
        self._stored = record

    def add_imported(self, record: MatchRecord) -> bool:
        """False if it was there already. It is never offered to be continued."""
        with self._transaction() as session:
            if session.get(MatchRow, record.id):
                return False
            row = rows.match_row(record, Status.IMPORTED.value)
            row.played_at = time.time()
            session.add(row)
            session.flush()
            session.add_all(rows.seat_rows(record))
            for number in range(1, len(record.deals) + 1):
                _write_deal(session, row, record, number, None)
        return True

    def next_to_study(self) -> tuple[Match, list[int]] | None:
        """The latest match that has finished deals without a study, and their numbers."""
        while waiting := self._ask(studies.next_waiting):
            match_id, numbers = waiting
            saved = self.read(match_id)
            if saved and set(numbers) <= set(range(1, len(saved.match.sheet) + 1)):
                return saved.match, numbers
            self._mark_damaged(match_id)
        return None

    def save_studies(self, record: MatchRecord, found: Mapping[int, Study]) -> int:
        """`found` goes by the deals' numbers. Gives how many there were."""
        with self._transaction() as session:
            for number, study in found.items():
                studies.keep(session, record, number, study)
        return len(found)

    def save_arrangement(self, match_id: str, arrangement: Arrangement) -> None:
        change = update(MatchRow).values(
            arrangement=arrangement.text,
            arrangement_deal=arrangement.deal,
            arranged=arrangement.in_force,
        )
        with self._transaction() as session:
            session.exec(change.filter_by(id=match_id))

    def unfinished(self, venue: Venue = Venue.SOLO) -> list[MatchSummary]:
        """The one played last comes first."""
        found, damaged = [], []
        with self._transaction() as session:
            query = select(MatchRow).filter_by(status=Status.UNFINISHED.value, venue=venue.value)
            for row in session.exec(query.order_by(col(MatchRow.played_at).desc())).all():
                try:
                    found.append(_summary(session, row))
                except NONSENSE:
                    damaged.append(row.id)
        for match_id in damaged:
            self._mark_damaged(match_id)
        return found

    def load(self, match_id: str) -> SavedMatch | None:
        """Like `read`, for a match that is about to be played on."""
        saved = self.read(match_id)
        self._stored = saved.match.record if saved else None
        return saved

    def read(self, match_id: str) -> SavedMatch | None:
        """None if it is gone, or damaged: then it is kept, marked, and among the problems."""
        try:
            with self._transaction() as session:
                row = session.get(MatchRow, match_id)
                return None if row is None else _saved_match(session, row)
        except NONSENSE:
            self._mark_damaged(match_id)
            return None

    def periods(self, selection: Selection) -> list[Performance]:
        return self._ask(history.periods, selection)

    def latest_points(self, selection: Selection, most: int) -> list[int]:
        return self._ask(history.latest_points, selection, most)

    def rule_sets(self) -> list[tuple[str, Ruleset, str]]:
        return self._ask(history.rule_sets)

    def past_matches(self, selection: Selection, skip: int, most: int) -> list[PlayedMatch]:
        return self._ask(history.past_matches, selection, skip, most)

    def stretches(self, match_id: str) -> list[str]:
        return self._ask(history.stretches, match_id)

    def with_mistakes(self, most: int) -> list[tuple[str, int]]:
        return self._ask(history.with_mistakes, most)

    def finished_named(self, prefix: str) -> list[str]:
        return self._ask(history.finished_named, prefix)

    def unstudied(self) -> int:
        return self._ask(studies.count_waiting)

    def rated_deals(self) -> RatedDeals:
        return self._ask(studies.rated_deals)

    def rated_before(self, match_id: str) -> int | None:
        return self._ask(studies.rated_before, match_id)

    def fact_totals(self, prefix: str, latest: int | None = None) -> dict[str, Tally]:
        """Of the facts whose names begin so, in all studied deals or in the `latest` of them."""
        return self._ask(studies.fact_totals, prefix, latest)

    def deals_with(self, fact: str, most: int) -> list[tuple[str, int]]:
        return self._ask(studies.deals_with, fact, most)

    def best_deal(self, fact: str) -> tuple[str, int] | None:
        return self._ask(studies.best_deal, fact)

    def put_entry(self, kind: str, key: str, data: Mapping[str, object]) -> None:
        """Replaces any entry of that kind and key."""
        with self._transaction() as session:
            session.merge(EntryRow(kind=kind, key=key, at=time.time(), data=json.dumps(data)))

    def entry(self, kind: str, key: str) -> Entry | None:
        return self._ask(_entry, kind, key)

    def delete(self, match_id: str) -> None:
        with self._transaction() as session:
            whole = col(MatchRow.id).in_([match_id, *history.stretches(session, match_id)])
            session.exec(delete(MatchRow).where(whole))
        self._stored = None

    def _take_over(self, file: FirstDealFile) -> None:
        """The file stays until its match is on the disk, and never takes a later move back."""
        try:
            if record := file.load():
                if self.read(record.id) is None:
                    self.save(record, complete=False)
                if is_on_disk(self._engine):
                    file.remove()
        except StoreError as error:
            self._problems.append(error.problem)
        self._problems += [file.problem] if file.problem else []

    def _append_last_move(self, record: MatchRecord, status: Status) -> None:
        """Nearly every save, so it goes round the ORM, which would be most of its cost."""
        number, moves = len(record.deals), record.deals[-1].moves
        touched = {"match": record.id, "played_at": time.time(), "status": status.value}
        with self._reported(), self._engine.begin() as connection:
            connection.execute(_ADD_MOVE, move_values(record.id, number, len(moves), moves[-1]))
            connection.execute(_TOUCH_MATCH, touched)
            if _last_move_empties_a_hand(record.deals[-1]):
                ended = rows.outcome(record, number)
                connection.execute(_END_DEAL, {"match": record.id, "deal": number, **ended})

    def _write(self, record: MatchRecord, known: MatchRecord | None, status: Status) -> None:
        stored = known.deals if known else ()
        with self._transaction() as session:
            row = session.get(MatchRow, record.id) or rows.match_row(record, status.value)
            row.status, row.played_at = status.value, time.time()
            session.add(row)
            session.flush()
            if known is None or known.players != record.players:
                for seat in rows.seat_rows(record):
                    session.merge(seat)
            for index, deal in enumerate(record.deals):
                before = stored[index] if index < len(stored) else None
                if deal is not before:
                    _write_deal(session, row, record, index + 1, before)

    def _ask(self, question: Callable[..., T], *arguments: object) -> T:
        try:
            with self._transaction() as session:
                return question(session, *arguments)
        except NONSENSE as error:
            raise StoreError(StorageFault.MATCH_DAMAGED, FILE_NAME) from error

    def _mark_damaged(self, match_id: str) -> None:
        self._problems.append(StorageProblem(StorageFault.MATCH_DAMAGED, FILE_NAME))
        with self._transaction() as session:
            session.exec(
                update(MatchRow).filter_by(id=match_id).values(status=Status.DAMAGED.value)
            )
            studies.stop_counting(session, match_id)

    @contextmanager
    def _transaction(self) -> Iterator[Session]:
        with self._reported(), Session(self._engine) as session, session.begin():
            yield session

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except FAILURES as error:
            self.met_damage |= is_damage(error)
            raise StoreError(write_fault(error), FILE_NAME) from error


def _is_one_more_move(known: MatchRecord, record: MatchRecord) -> bool:
    if not record.deals or not record.deals[-1].moves:
        return False
    deal = record.deals[-1]
    return record.with_last_deal(replace(deal, moves=deal.moves[:-1])) == known


def _last_move_empties_a_hand(deal: DealRecord) -> bool:
    mover = deal.moves[-1].seat
    return sum(move.cards for move in deal.moves if move.seat == mover) == deal.hands[mover]


def _write_deal(
    session: Session, row: MatchRow, record: MatchRecord, number: int, before: DealRecord | None
) -> None:
    match_id, deal = record.id, record.deals[number - 1]
    session.merge(rows.deal_row(row, record, number))
    session.flush()
    studies.forget_facts(session, match_id, number)
    pairs = zip(before.moves if before else (), deal.moves, strict=False)
    shared = min(len(before.moves) if before else 0, len(deal.moves))
    kept = next((i for i, (old, new) in enumerate(pairs) if old != new), shared)
    undone = delete(MoveRow).filter_by(match_id=match_id, deal=number)
    session.exec(undone.where(col(MoveRow.number) > kept))
    added = enumerate(deal.moves[kept:], start=kept + 1)
    if values := [move_values(match_id, number, *move) for move in added]:
        session.connection().execute(_ADD_MOVE, values)


def _entry(session: Session, kind: str, key: str) -> Entry | None:
    row = session.get(EntryRow, (kind, key))
    return Entry(row.key, float(row.at), dict(json.loads(row.data))) if row else None


def _seats(session: Session, match_id: str) -> list[SeatRow]:
    query = select(SeatRow).filter_by(match_id=match_id).order_by(col(SeatRow.seat))
    return list(session.exec(query))


def _summary(session: Session, row: MatchRow) -> MatchSummary:
    rules = rows.read_rules(row)
    players = rows.read_players(_seats(session, row.id), rules)
    deals = session.exec(select(func.count()).where(DealRow.match_id == row.id)).one()
    return MatchSummary(row.id, float(row.played_at), rules, row.rules_name, players, deals)


def _saved_match(session: Session, row: MatchRow) -> SavedMatch:
    deals = select(DealRow).filter_by(match_id=row.id).order_by(col(DealRow.number))
    moves = select(MoveRow).filter_by(match_id=row.id).order_by(col(MoveRow.number))
    seats = _seats(session, row.id)
    record = rows.read_record(row, seats, session.exec(deals).all(), session.exec(moves).all())
    arrangement = Arrangement.parse(row.arrangement_deal, row.arrangement, row.arranged)
    return SavedMatch(Match.of(record), arrangement)
