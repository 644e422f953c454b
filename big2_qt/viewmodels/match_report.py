"""A finished match as rows: the podium, the chart of its totals, and its best moments."""

from collections.abc import Sequence

from PySide6.QtCore import QDate, QLocale

from big2.client.highlights import Feat, Highlight, running_totals
from big2.client.outcome import match_rank
from big2.client.tricks import as_laid
from big2.protocol.view import TableView
from big2.wording import podium as words
from big2.wording.names import length_name, place_name, rules_title
from big2.wording.scores import own_place, signed
from big2_qt.viewmodels.rows import Row

STEPS = 3


class PodiumPlace(Row):
    name: str
    avatar: int
    mine: bool
    rank: int
    points: int
    total: str
    spoken: str


class TotalsLine(Row):
    """A level runs from 0 at the foot of the chart to 1 at its top."""

    avatar: int
    mine: bool
    levels: Sequence[float]


class BestMoment(Row):
    avatar: int
    words: str
    where: str
    deal: int
    cards: Sequence[int]


class MatchReport(Row):
    won: bool
    """A picture celebrates whoever won."""
    headline: str
    own_outcome: str
    terms: str
    date: str
    steps: Sequence[PodiumPlace]
    """From left to right."""
    fourth: PodiumPlace | None
    story: str
    zero_level: float
    lines: Sequence[TotalsLine]
    """From the one that ends highest."""
    moments: Sequence[BestMoment]


def match_report(
    view: TableView, title: str, highlights: Sequence[Highlight], reader: int | None
) -> MatchReport:
    """`reader` is the seat to call "you". `title` is the table's, as in its top bar."""
    seats, own_rank = range(view.rules.players), match_rank(view.totals, view.seat)
    ranked = sorted(seats, key=lambda seat: -view.totals[seat])
    places = [_place(view, seat, reader) for seat in ranked]
    steps = [place for place in places if place.rank <= STEPS]
    runs = [running_totals(view.sheet, seat) for seat in seats]
    low, high = min(map(min, runs)), max(map(max, runs))
    levels = [[(total - low) / (high - low or 1) for total in run] for run in runs]
    rules = rules_title(view.rules, view.rules_name)
    return MatchReport(
        won=own_rank == 1 or reader is None,
        headline=words.headline(view, reader),
        own_outcome=own_place(own_rank) if own_rank > 1 and reader is not None else "",
        terms=f"{rules} · {length_name(len(view.sheet)) if title == rules else title}",
        date=QLocale().toString(QDate.currentDate(), QLocale.FormatType.ShortFormat),
        steps=[steps[i] for i in {3: (1, 0, 2), 4: (2, 0, 1, 3)}.get(len(steps), (1, 0))],
        fourth=places[-1] if len(steps) < len(places) else None,
        story=words.story(view, reader),
        zero_level=levels[0][0],
        lines=[TotalsLine(view.players[s].avatar, s == view.you, levels[s]) for s in ranked],
        moments=[_moment(view, highlight, reader) for highlight in highlights],
    )


def _place(view: TableView, seat: int, reader: int | None) -> PodiumPlace:
    name, points = words.label(view, seat, reader), view.totals[seat]
    rank, avatar = match_rank(view.totals, seat), view.players[seat].avatar
    spoken = f"{place_name(rank)}: {name}, {signed(points)}"
    return PodiumPlace(name, avatar, seat == view.you, rank, points, signed(points), spoken)


def _moment(view: TableView, highlight: Highlight, reader: int | None) -> BestMoment:
    rules, dragon = view.rules, highlight.feat is Feat.DRAGON
    cards = (
        sorted(highlight.cards, key=rules.strength) if dragon else as_laid(rules, highlight.cards)
    )
    return BestMoment(
        avatar=view.players[highlight.seat].avatar,
        words=words.feat(view, highlight, reader),
        where=words.occasion(view, highlight, reader),
        deal=highlight.deal,
        cards=list(cards),
    )
