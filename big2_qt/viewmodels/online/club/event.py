"""One duplicate event: how far it has got, who leads, and the deals that can be looked at."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.protocol.clubs import Entrant, EventReport, EventStage, GetEvent
from big2.wording.names import rules_title
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.online.club.export import StandingsExport
from big2_qt.viewmodels.online.club.link import ClubLink
from big2_qt.viewmodels.online.club.rows import ClubBooking, booking_row, name_of, rules_text
from big2_qt.viewmodels.online.rows import ListEntry
from big2_qt.viewmodels.rows import Row, row_property
from big2_qt.viewmodels.snapshot import publish
from big2_qt.wording import clubs as words


class EventDeal(Row):
    round: int
    deal: int
    title: str
    percent: str
    good: bool
    sealed: bool


class ShownEvent(Row):
    booking: ClubBooking
    terms: str
    status: str
    begun: bool
    takes_entries: bool
    has_rounds_left: bool
    rows: Sequence[ListEntry]
    deals: Sequence[EventDeal]
    columns: int
    """Of the grid of deals: a round to a line, where it fits."""


@QmlElement
class EventViewModel(QObject):
    changed = Signal()

    def __init__(self, link: ClubLink, parent: QObject) -> None:
        super().__init__(parent)
        self.state: ShownEvent | None = None
        self.export_view = StandingsExport(link, lambda: self.id, self)
        self.id = ""
        self._link = link

    shown = row_property(ShownEvent, lambda self: self.state, changed)
    exporting = Property(StandingsExport, lambda self: self.export_view, constant=True)

    @Slot(str)
    def follow(self, event_id: str) -> None:
        self.id = event_id
        self.export_view.stop()
        self.refresh()
        self.lookUp()

    @Slot()
    def lookUp(self) -> None:
        if self.id:
            self._link.look_up(GetEvent(self.id))

    def refresh(self) -> None:
        publish(self, self._state())

    def _state(self) -> ShownEvent | None:
        club, report, server = self._link.clubs.club, self._link.clubs.event, self._link.server
        if not (club and server and report and report.booking.id == self.id):
            return None
        if (event := report.booking.event) is None:
            return None
        rounds_left = event.round < event.format.rounds
        rules = rules_text(report.rules, report.rules_name, rules_title)
        return ShownEvent(
            booking=booking_row(report.booking, club, server),
            terms=f"{rules}\n{words.format_text(event.format)}",
            status=words.event_status(report, math.ceil(report.seconds_left or 0)),
            begun=event.round > 0,
            takes_entries=rounds_left and not report.booking.coming,
            has_rounds_left=rounds_left,
            rows=[self._entry(row, event.stage) for row in report.rows],
            deals=_deals(report, event.format.deals),
            columns=event.format.deals if 3 <= event.format.deals <= 5 else 4,
        )

    def _entry(self, entrant: Entrant, stage: EventStage) -> ListEntry:
        member = entrant.member
        return ListEntry(
            member.id,
            name_of(member),
            words.entrant_detail(entrant, stage),
            member.avatar,
            rank=entrant.place or 0,
            note="" if entrant.percent is None else words.percent_text(entrant.percent),
            lit=member.id == self._link.own_id,
        )


def _deals(report: EventReport, in_each: int) -> list[EventDeal]:
    rows = []
    for number, begun in enumerate(report.rounds, start=1):
        for deal in range(1, in_each + 1):
            sealed = deal > len(begun.percents)
            own = None if sealed else begun.percents[deal - 1]
            percent = "–" if own is None else f"{round(own)}%"
            title = words.deal_title(number, deal)
            rows.append(EventDeal(number, deal, title, percent, (own or 0) >= 50, sealed))
    return rows
