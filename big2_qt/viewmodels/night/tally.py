"""The evening's standings and transfers. They outlast the table, and the app."""

import time
from collections.abc import Sequence

from PySide6.QtCore import Property, QDateTime, QLocale, QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication

from big2.protocol.evening import Evening, Transfer
from big2.protocol.lobby import Lobby
from big2.store.tallies import KeptTally, keep_tally, last_tallies
from big2.wording import evening as words
from big2.wording import paragraph
from big2.wording.scores import signed
from big2_qt.services.storage import Storage
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.pictures import PicturesViewModel
from big2_qt.viewmodels.rows import Row, row_property
from big2_qt.viewmodels.snapshot import publish

BOTS = -1
"""In place of an avatar."""


class TallyStanding(Row):
    id: str
    name: str
    avatar: int
    mine: bool
    rank: int
    score: str
    share: float
    """Of the largest score, from -1 to 1."""
    spoken: str


class TallyTransfer(Row):
    payer: str
    payer_avatar: int
    payee: str
    payee_avatar: int
    points: int
    spoken: str


class TallyReport(Row):
    headline: str
    occasion: str
    remark: str
    match_remark: str
    standings: Sequence[TallyStanding]
    settling: str
    transfers: Sequence[TallyTransfer]
    text: str


def _transfer(evening: Evening, transfer: Transfer) -> TallyTransfer:
    avatars: dict[str | None, int] = {each.id: each.player.avatar for each in evening.people}
    return TallyTransfer(
        payer=words.person_name(evening, transfer.payer),
        payer_avatar=avatars.get(transfer.payer, BOTS),
        payee=words.person_name(evening, transfer.payee),
        payee_avatar=avatars.get(transfer.payee, BOTS),
        points=transfer.points,
        spoken=words.transfer_text(evening, transfer),
    )


def _occasion(tally: KeptTally) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(tally.at)).date()
    return f"{tally.title} · {QLocale().toString(day, QLocale.FormatType.ShortFormat)}"


def _report(tally: KeptTally, ending: str = "") -> TallyReport:
    evening = tally.evening
    begun = tally.played or any(person.score for person in evening.people)
    people = words.ranked(evening) if begun else []
    largest = max((abs(person.score) for person in people), default=0) or 1
    standings = [
        TallyStanding(
            id=person.id,
            name=words.person_name(evening, person.id),
            avatar=person.player.avatar,
            mine=person.id == evening.you,
            rank=person.rank or 0,
            score=signed(person.score),
            share=person.score / largest,
            spoken=words.standing_text(evening, person),
        )
        for person in people
    ]
    occasion = _occasion(tally)
    return TallyReport(
        headline=words.tally_headline(evening, over=tally.closed),
        occasion=occasion,
        remark=paragraph(ending, words.bots_text(evening)),
        match_remark=paragraph(words.match_text(evening), words.bots_text(evening)),
        standings=standings,
        settling=words.settling_text(evening),
        transfers=[_transfer(evening, transfer) for transfer in evening.transfers],
        text=words.tally_text(evening, occasion),
    )


@QmlElement
class TallyViewModel(QObject):
    changed = Signal()

    def __init__(self, storage: Storage, parent: QObject) -> None:
        super().__init__(parent)
        self.state: TallyReport | None = None
        self.pictures_view = PicturesViewModel("big2-tally", storage, self)
        self._storage = storage
        self._shown: KeptTally | None = None
        self._kept: dict[bool, KeptTally] = {}
        """By whether the table was online."""

    report = row_property(TallyReport, lambda self: self.state, changed)
    pictures = Property(PicturesViewModel, lambda self: self.pictures_view, constant=True)
    lastNearby = Property(str, lambda self: self._last(online=False), notify=changed)
    lastOnline = Property(str, lambda self: self._last(online=True), notify=changed)

    @property
    def begun(self) -> bool:
        return self.state is not None and bool(self.state.standings)

    def show(self, lobby: Lobby | None, title: str, ending: str | None = None) -> None:
        """With an `ending`, even an empty one, the evening is over."""
        self._shown, closed = None, ending is not None
        if lobby and lobby.evening:
            self._shown = KeptTally(title, time.time(), lobby.played, closed, lobby.evening)
        publish(self, self._shown and _report(self._shown, ending or ""))

    def keep(self, lobby: Lobby | None) -> None:
        """Stores what is shown, as the player leaves this table. A quick match is no evening."""
        if lobby is None or (lobby.online and lobby.online.quick):
            return
        if (tally := self._shown) and self.begun:
            online = lobby.online is not None
            self._kept[online] = tally
            self._storage.with_matches(lambda store: keep_tally(store, tally, online=online))
            self.changed.emit()

    async def recall(self) -> None:
        self._kept = await self._storage.with_matches(last_tallies) or {}

    @Slot(bool)
    def showLast(self, online: bool) -> None:
        if tally := self._kept.get(online):
            publish(self, _report(tally))

    @Slot()
    def copyText(self) -> None:
        if self.state is not None:
            QGuiApplication.clipboard().setText(self.state.text)

    def _last(self, *, online: bool) -> str:
        return _occasion(self._kept[online]) if online in self._kept else ""
