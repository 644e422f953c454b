"""The history screen's content, made on the disk thread."""

from collections.abc import Callable, Sequence
from math import copysign
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime

from big2.bots import Level
from big2.review.progress import Performance
from big2.store.past import PEOPLE, DealSummary, PlayedMatch, Selection
from big2.wording.names import length_name, rules_title
from big2.wording.scores import signed
from big2_qt.viewmodels.rows import Row
from big2_qt.wording import history as words
from big2_qt.wording import translate
from big2_qt.wording.occasions import occasion_title
from big2_qt.wording.review import percent

if TYPE_CHECKING:
    from big2.store.matches import MatchStore

MATCHES_ON_A_PAGE = 8
LATEST_DEALS = 20


class HistoryFilter(Row):
    value: str
    text: str


class ChartPoint(Row):
    x: float
    y: float


class Trend(Row):
    title: str
    value: str
    ring: float
    """How much of a ring the value fills, from -1 for a loss to 1."""
    low: str
    high: str
    first_day: str
    last_day: str
    points: list[ChartPoint]


class ResultLine(Row):
    title: str
    detail: str
    points: int
    score: str
    match_id: str
    deal: int
    """These two say which saved deal to review."""


class ListedMatch(Row):
    id: str
    file_name: str
    result: ResultLine
    deals: list[ResultLine]


class HistoryPage(Row):
    opponents: str
    rules_code: str
    number: int
    opponent_choices: list[HistoryFilter]
    rules_choices: list[HistoryFilter]
    deals: str
    charts: list[Trend]
    latest: list[int]
    """The points of the latest deals, oldest first."""
    latest_scores: list[str]
    matches: list[ListedMatch]
    has_older: bool
    latest_match: str
    latest_deal: int


def history_page(store: "MatchStore", opponents: str, rules_code: str, page: int) -> HistoryPage:
    rule_sets = [
        HistoryFilter(code, rules_title(rules, name)) for code, rules, name in store.rule_sets()
    ]
    still_played = any(each.value == rules_code for each in rule_sets)
    selection = Selection(opponents, rules_code if still_played else "")
    periods = store.periods(selection)
    matches = store.past_matches(selection, page * MATCHES_ON_A_PAGE, MATCHES_ON_A_PAGE + 1)
    kinds = [HistoryFilter(str(kind), words.opponents_name(kind)) for kind in (*Level, PEOPLE)]
    newest = (store.past_matches(selection, 0, 1) if page else matches)[:1]
    latest = store.latest_points(selection, LATEST_DEALS)
    latest_match, latest_deal = newest[0].deals[-1].saved_as if newest else ("", 0)
    return HistoryPage(
        opponents=selection.opponents,
        rules_code=selection.rules_code,
        number=page,
        opponent_choices=[HistoryFilter("", translate("History", "All")), *kinds],
        rules_choices=[HistoryFilter("", translate("History", "All rules")), *rule_sets],
        deals=length_name(sum(period.deals for period in periods)),
        charts=_charts(periods),
        latest=latest,
        latest_scores=list(map(signed, latest)),
        matches=list(map(_match, matches[:MATCHES_ON_A_PAGE])),
        has_older=len(matches) > MATCHES_ON_A_PAGE,
        latest_match=latest_match,
        latest_deal=latest_deal,
    )


def _charts(periods: Sequence[Performance]) -> list[Trend]:
    whole = Performance.of(periods) if periods else None

    def chart(
        title: str,
        measure: Callable[[Performance], float | None],
        spell: Callable[[float], str],
        low: float,
        high: float,
    ) -> Trend:
        overall, last = measure(whole) if whole else None, max(len(periods) - 1, 1)
        return Trend(
            title=title,
            value="–" if overall is None else spell(overall),
            ring=copysign(1, overall) if overall and low < 0 else overall or 0,
            low=spell(low),
            high=spell(high),
            first_day=words.day_text(periods[0].until) if periods else "",
            last_day=words.day_text(periods[-1].until) if periods else "",
            points=[
                ChartPoint(index / last, (value - low) / (high - low))
                for index, value in enumerate(map(measure, periods))
                if value is not None
            ],
        )

    reach = 1 + int(max((abs(period.points) for period in periods), default=0))
    return [
        chart(translate("History", "Deals won"), lambda period: period.win_rate, percent, 0, 1),
        chart(
            translate("History", "Points per deal"),
            lambda period: period.points,
            _mean,
            -reach,
            reach,
        ),
        chart(translate("History", "Accuracy"), lambda period: period.accuracy, percent, 0, 1),
    ]


def _mean(points: float) -> str:
    return f"{round(points, 1):+g}".replace("-", "−") if round(points, 1) else "0"


def _match(match: PlayedMatch) -> ListedMatch:
    deals, rules = match.deals, rules_title(match.rules, match.rules_name)
    against = occasion_title(match.id) or words.opponents_name(match.opponents)
    helps = words.help_notes(sum(d.hints for d in deals), sum(d.undos for d in deals))
    day = words.day_text(match.played_at)
    notes = day, length_name(len(deals)), words.status_note(match.status), *helps
    played = QDateTime.fromSecsSinceEpoch(int(match.played_at)).toString("yyyy-MM-dd hh.mm")
    result = _line(f"{rules} · {against}", notes, sum(deal.points for deal in deals))
    return ListedMatch(match.id, f"Big 2 {played}.txt", result, list(map(_deal, deals)))


def _deal(deal: DealSummary) -> ResultLine:
    notes = words.accuracy_note(deal), *words.help_notes(deal.hints, deal.undos)
    return _line(words.deal_title(deal), notes, deal.points, deal.saved_as)


def _line(
    title: str, notes: Sequence[str], points: int, saved_as: tuple[str, int] = ("", 0)
) -> ResultLine:
    return ResultLine(title, " · ".join(filter(None, notes)), points, signed(points), *saved_as)
