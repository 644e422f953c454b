"""Keeps what the study of each deal found, and answers the profile from it.

All of it can be worked out again from the moves.
"""

import sys

from sqlalchemy import select
from sqlmodel import Session, col, delete, func, insert, update

from big2.review.rating import Evidence
from big2.review.study import VERSION, Study
from big2.store.past import RatedDeals, Tally
from big2.store.schema import COUNTED, DealRow, FactRow
from big2.table.record import MatchRecord

_RATED = COUNTED, col(DealRow.weight).is_not(None)


def next_waiting(session: Session) -> tuple[str, list[int]] | None:
    """A match with its deals that wait, the latest first. Those never studied come before all."""
    stalest = session.scalar(select(func.min(DealRow.studied)).where(COUNTED))
    if stalest is None or stalest >= VERSION:
        return None
    latest = select(col(DealRow.match_id)).where(COUNTED, col(DealRow.studied) == stalest)
    match_id = session.scalars(latest.order_by(col(DealRow.finished_at).desc()).limit(1)).one()
    deals = session.scalars(select(DealRow).filter_by(match_id=match_id))
    numbers = (deal.number for deal in deals if deal.counted and deal.studied < VERSION)
    return match_id, sorted(numbers, reverse=True)


def count_waiting(session: Session) -> int:
    return session.scalar(select(func.count()).where(COUNTED, col(DealRow.studied) < VERSION)) or 0


def keep(session: Session, record: MatchRecord, number: int, study: Study) -> None:
    """Does nothing if the deal was deleted or taken back while it was being studied."""
    evidence = study.evidence._asdict() if study.evidence else dict.fromkeys(Evidence._fields)
    undos = record.deals[number - 1].undos
    deal = update(DealRow).filter_by(match_id=record.id, number=number, undos=undos, counted=True)
    deal = deal.values(studied=VERSION, **study.marks._asdict(), **evidence)
    if not session.exec(deal).rowcount:
        return
    forget_facts(session, record.id, number)
    when = select(col(DealRow.finished_at)).filter_by(match_id=record.id, number=number)
    where = {"match_id": record.id, "deal": number, "finished_at": session.scalar(when)}
    if facts := [where | {"name": name, "value": value} for name, value in study.facts.items()]:
        session.connection().execute(insert(FactRow), facts)


def forget_facts(session: Session, match_id: str, number: int) -> None:
    session.exec(delete(FactRow).filter_by(match_id=match_id, deal=number))


def stop_counting(session: Session, match_id: str) -> None:
    session.exec(update(DealRow).filter_by(match_id=match_id).values(counted=False))
    session.exec(delete(FactRow).filter_by(match_id=match_id))


def rated_deals(session: Session) -> RatedDeals:
    when = col(DealRow.finished_at)
    columns = (getattr(DealRow, name) for name in Evidence._fields)
    found = session.connection().execute(select(*columns).where(*_RATED).order_by(when))
    # Straight from the driver, since SQLAlchemy's rows would double the time of a long history.
    evidence = found.cursor.fetchall()
    first, last = (
        session.scalar(select(when).where(*_RATED).order_by(order).limit(1)) if evidence else None
        for order in (when.asc(), when.desc())
    )
    return RatedDeals(evidence, float(first or 0), float(last or 0))


def rated_before(session: Session, match_id: str) -> int | None:
    """How many rated deals came before the match's first. None if it has none."""
    deals = session.scalars(select(DealRow).filter_by(match_id=match_id))
    times = [deal.finished_at or 0 for deal in deals if deal.weight is not None]
    if not times:
        return None
    return session.scalar(
        select(func.count()).where(*_RATED, col(DealRow.finished_at) < min(times))
    )


def fact_totals(session: Session, prefix: str, latest: int | None) -> dict[str, Tally]:
    name, value, when = col(FactRow.name), col(FactRow.value), col(FactRow.finished_at)
    query = select(name, func.count(), func.total(value), func.max(value), func.min(when))
    # A range, because SQLite would not use the index for LIKE.
    query = query.where(name.between(prefix, prefix + chr(sys.maxunicode))).group_by(name)
    if latest is not None:
        studied = select(col(DealRow.finished_at)).where(COUNTED, col(DealRow.studied) != 0)
        oldest = studied.order_by(col(DealRow.finished_at).desc()).offset(latest - 1).limit(1)
        query = query.where(when >= (session.scalar(oldest) or 0))
    return {
        found: Tally(deals, total, float(most), float(first))
        for found, deals, total, most, first in session.connection().execute(query)
    }


def deals_with(session: Session, name: str, most: int) -> list[tuple[str, int]]:
    """Match ids with deal numbers, the latest first."""
    query = select(FactRow).filter_by(name=name).order_by(col(FactRow.finished_at).desc())
    return [(fact.match_id, fact.deal) for fact in session.scalars(query.limit(most))]


def best_deal(session: Session, name: str) -> tuple[str, int] | None:
    """The match and the deal in which the fact first reached its greatest value."""
    order = col(FactRow.value).desc(), col(FactRow.finished_at)
    fact = session.scalar(select(FactRow).filter_by(name=name).order_by(*order).limit(1))
    return (fact.match_id, fact.deal) if fact else None
