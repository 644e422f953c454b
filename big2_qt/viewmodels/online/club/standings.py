"""A season's standings, which are also the list of members that an organiser manages."""

import time
from collections.abc import Sequence

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.protocol.clubs import ClubRole, GetStandings, SetRole, Standing
from big2.wording.clubs import season_name
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.online.club.export import StandingsExport
from big2_qt.viewmodels.online.club.link import ClubLink
from big2_qt.viewmodels.online.club.rows import name_of
from big2_qt.viewmodels.online.rows import ListEntry
from big2_qt.viewmodels.rows import Row, row_property
from big2_qt.viewmodels.snapshot import publish
from big2_qt.wording import clubs as words

_LEADERS = 3


class ShownSeason(Row):
    number: int
    name: str
    span: str
    latest: bool
    rows: Sequence[ListEntry]
    leaders: Sequence[ListEntry]
    """The first few, and the player."""


@QmlElement
class StandingsViewModel(QObject):
    changed = Signal()

    def __init__(self, link: ClubLink, parent: QObject) -> None:
        super().__init__(parent)
        self.state: ShownSeason | None = None
        self.export_view = StandingsExport(link, lambda: self.state and self.state.number, self)
        self._link = link
        self._number: int | None = None

    season = row_property(ShownSeason, lambda self: self.state, changed)
    exporting = Property(StandingsExport, lambda self: self.export_view, constant=True)

    @Slot(int)
    def showSeason(self, number: int) -> None:
        """0 is the latest."""
        self._number = number or None
        self.export_view.stop()
        self.lookUp()

    @Slot()
    def lookUp(self) -> None:
        if club := self._link.clubs.club:
            self._link.look_up(GetStandings(club.id, self._number))

    @Slot(str, result=bool)
    def organises(self, member_id: str) -> bool:
        standings = self._link.clubs.standings
        rows = standings.rows if standings else ()
        return any(row.organiser for row in rows if row.member.id == member_id)

    @Slot(str, str)
    def setRole(self, member_id: str, role: str) -> None:
        if club := self._link.clubs.club:
            self._link.change(SetRole(club.id, member_id, ClubRole(role)))

    def refresh(self) -> None:
        publish(self, self._state())

    def _state(self) -> ShownSeason | None:
        club, standings = self._link.clubs.club, self._link.clubs.standings
        if club is None or standings is None or standings.club != club.id:
            return None
        season, rows = standings.season, list(map(self._entry, standings.rows))
        return ShownSeason(
            number=season.number,
            name=season_name(season),
            span=words.season_span(season, time.time()),
            latest=season.number == club.season.number,
            rows=rows,
            leaders=[row for at, row in enumerate(rows) if row.rank and (at < _LEADERS or row.lit)],
        )

    def _entry(self, standing: Standing) -> ListEntry:
        member = standing.member
        return ListEntry(
            member.id,
            name_of(member),
            words.standing_detail(standing),
            member.avatar,
            rank=standing.place or 0,
            note=str(standing.points) if standing.place else "",
            lit=member.id == self._link.own_id,
        )
