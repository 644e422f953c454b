"""Questions about finished deals. They read narrow columns only, so years of play stay quick."""

from functools import lru_cache
from itertools import pairwise
from math import inf
from typing import Any

from sqlalchemy import ColumnElement, Select, String, bindparam, select, tuple_
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func

from big2.review.progress import Performance, period_lengths
from big2.rules import Ruleset, rules_from_code
from big2.store import rows
from big2.store.past import DealSummary, PlayedMatch, Selection, Status
from big2.store.schema import COUNTED, DealRow, MatchRow
from big2.table.record import Venue, stretch_of

_FINISHED = col(DealRow.finished_at).is_not(None)
_READABLE = (col(MatchRow.status) != Status.DAMAGED.value) & (col(MatchRow.venue) != Venue.TABLE)

_rules = lru_cache(maxsize=64)(rules_from_code)


def periods(session: Session, selection: Selection) -> list[Performance]:
    """The player's own deals, oldest first, in runs of equal length. SQLite adds each one up."""
    chosen, when = (COUNTED, *_conditions(DealRow, selection)), col(DealRow.finished_at)
    connection = session.connection()
    sums = (func.total(getattr(DealRow, name)) for name in ("won", "points", "decisions", "sound"))
    since = when >= bindparam("start")
    add_up = select(func.count(), func.max(when), *sums)
    add_up = add_up.where(*chosen, since, when < bindparam("end"))
    skip = select(when).where(*chosen, since).order_by(when).limit(1).offset(bindparam("deals"))
    cuts = [-inf]
    for deals in period_lengths(connection.scalar(select(func.count()).where(*chosen)) or 0)[:-1]:
        cuts.append(connection.scalar(skip, {"start": cuts[-1], "deals": deals}) or inf)
    spans = ({"start": start, "end": end} for start, end in pairwise([*cuts, inf]))
    found = (Performance(*connection.execute(add_up, span).one()) for span in spans)
    return [period for period in found if period.deals]


def latest_points(session: Session, selection: Selection, most: int) -> list[int]:
    """Oldest first."""
    query = _latest(most, DealRow.points).where(*_conditions(DealRow, selection))
    return [int(points) for points in session.scalars(query)][::-1]


def rule_sets(session: Session) -> list[tuple[str, Ruleset, str]]:
    """The code, rules and name of each rule set that was played, the latest first."""
    latest = func.max(MatchRow.played_at)
    query = select(col(MatchRow.rules_code), col(MatchRow.rules_name), latest).where(_READABLE)
    query = query.group_by(col(MatchRow.rules_code)).order_by(latest.desc())
    return [(code, _rules(code), name) for code, name, _ in session.connection().execute(query)]


def past_matches(session: Session, selection: Selection, skip: int, most: int) -> list[PlayedMatch]:
    """Those with a finished deal, the latest first. The last stretch of one stands for them all."""
    has_a_deal = select(col(DealRow.number)).where(col(DealRow.match_id) == MatchRow.id, _FINISHED)
    query = select(MatchRow).where(_READABLE, *_conditions(MatchRow, selection))
    query = query.where(has_a_deal.exists(), ~_has_later_stretch())
    query = query.order_by(col(MatchRow.played_at).desc()).offset(skip).limit(most)
    return [_past_match(session, row) for row in session.scalars(query).all()]


def stretches(session: Session, record_id: str) -> list[str]:
    """The ids of all the records of one match, in the order that they were played."""
    if (stretch := stretch_of(record_id)) is None:
        return [record_id]
    same_match = col(MatchRow.id).between(f"{stretch[0]}.0", f"{stretch[0]}.:")
    found = session.scalars(select(col(MatchRow.id)).where(same_match, _READABLE))
    return sorted(found, key=_deals_before)


def with_mistakes(session: Session, most: int) -> list[tuple[str, int]]:
    """Match ids with deal numbers, the latest first."""
    query = _latest(most, DealRow.match_id, DealRow.number).where(col(DealRow.mistakes) > 0)
    return [(row.match_id, row.number) for row in session.connection().execute(query)]


def finished_named(session: Session, prefix: str) -> list[str]:
    """The ids of the player's finished matches that begin so, in the order they were begun."""
    named = col(MatchRow.id).between(prefix, prefix + "~")
    query = select(col(MatchRow.id)).where(named, col(MatchRow.status) == Status.FINISHED.value)
    return list(session.scalars(query.order_by(col(MatchRow.started_at))))


def _latest(most: int, *columns: Any) -> Select[Any]:
    return select(*columns).where(COUNTED).order_by(col(DealRow.finished_at).desc()).limit(most)


def _conditions(table: type[MatchRow | DealRow], selection: Selection) -> list[Any]:
    wanted = (table.opponents, selection.opponents), (table.rules_code, selection.rules_code)
    # As an expression, or SQLite would find a rule set's matches by index and sort them all.
    return [col(column).concat("") == value for column, value in wanted if value]


def _has_later_stretch() -> ColumnElement[bool]:
    """Their ids are MATCH.DEAL.guest, and a colon sorts just after the digits."""
    own, later = col(MatchRow.id), aliased(MatchRow)
    stem = func.substr(own, 1, func.instr(own, "."), type_=String)
    same_match = col(later.id).between(stem + "0", stem + ":")
    is_later = tuple_(col(later.played_at), col(later.id)) > tuple_(col(MatchRow.played_at), own)
    found = select(col(later.id)).where(same_match, is_later, col(later.status) != Status.DAMAGED)
    return own.like("%.%.guest") & found.exists()


def _deals_before(record_id: str) -> int:
    stretch = stretch_of(record_id)
    return stretch[1] - 1 if stretch else 0


def _summary(deal: DealRow) -> DealSummary:
    number, saved_as = _deals_before(deal.match_id) + deal.number, (deal.match_id, deal.number)
    marks = rows.read_marks(deal)
    return DealSummary(number, deal.won, int(deal.points), deal.hints, deal.undos, marks, saved_as)


def _past_match(session: Session, match: MatchRow) -> PlayedMatch:
    in_it = col(DealRow.match_id).in_(stretches(session, match.id))
    deals = map(_summary, session.scalars(select(DealRow).where(in_it, _FINISHED)))
    partly = stretch_of(match.id) and match.status == Status.UNFINISHED
    return PlayedMatch(
        id=match.id,
        played_at=float(match.played_at),
        status=Status.PART if partly else Status(match.status),
        rules=_rules(match.rules_code),
        rules_name=match.rules_name,
        opponents=match.opponents,
        deals=tuple(sorted(deals, key=lambda deal: deal.number)),
    )
