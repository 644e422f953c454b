"""The ladder of rivals, and the tables and card backs that it gives."""

from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.bots import Rival
from big2.career import ladder
from big2.career.ladder import MATCH_DEALS, PRIZES, RIVALS
from big2.career.occasions import rival_of
from big2.career.reactions import reaction
from big2.client.outcome import match_rank
from big2.client.playback import Frame
from big2.protocol.messages import EventKind
from big2.protocol.view import Phase, TableView, totals
from big2.review.rating import rating_of
from big2.table.match import Match
from big2.table.solo import face_of
from big2.wording import translate
from big2.wording.names import length_name, rules_title
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.career.logbook import Logbook
from big2_qt.viewmodels.rows import Row, list_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.shown_cards import pictured
from big2_qt.viewmodels.solo import SoloViewModel
from big2_qt.viewmodels.table_connection import TableConnection
from big2_qt.wording import rivals as words
from big2_qt.wording.occasions import rival_name

# What each style brings to mind.
_SIGNATURE_CARDS = {
    Rival.RABBIT: "4D AS 2H",
    Rival.PANDA: "2D 2C 2S",
    Rival.KOI: "? ? AH",
    Rival.OX: "9C 9H 9S",
    Rival.MONKEY: "7D 8C 9H TS JD",
    Rival.CRANE: "3D ? ? ? ?",
    Rival.TIGER: "KS AS",
    Rival.DRAGON: "TS JS QS KS AS",
}


class LadderPrize(Row):
    id: str
    is_table: bool
    name: str
    title: str
    won: bool
    in_use: bool
    condition: str


class LadderRung(Row):
    id: str
    name: str
    avatar: int
    style: str
    cards: list[int]
    rating: int
    open: bool
    beaten: bool
    starred: bool
    standing: str
    prize: LadderPrize | None


@QmlElement
class LadderViewModel(QObject):
    changed = Signal()

    def __init__(
        self, logbook: Logbook, solo: SoloViewModel, settings: SettingsViewModel, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._logbook = logbook
        self._solo = solo
        self._settings = settings
        self._just_climbed = False
        for source in (logbook, settings, solo):
            source.changed.connect(self.changed)

    rungs = list_property(LadderRung, lambda self: list(map(self._rung, RIVALS)), changed)
    prizes = list_property(LadderPrize, lambda self: list(map(self._prize, PRIZES)), changed)
    beaten = Property(int, lambda self: self._beaten, notify=changed)
    next = Property(int, lambda self: min(self._beaten, len(RIVALS) - 1), notify=changed)
    terms = Property(str, lambda self: self._terms(), notify=changed)
    unfinished = list_property(
        str, lambda self: [rival for rival in RIVALS if self._unfinished(rival)], changed
    )

    @Slot(str)
    def play(self, name: str) -> None:
        """Carries on with a match that was left at this table, if there is one."""
        rival, settings = Rival(name), self._settings.state
        if match_id := self._unfinished(rival):
            self._solo.resume(match_id)
        elif ladder.is_open(self._logbook.progress.rungs, rival):
            person = self._settings.player
            record = ladder.ladder_record(settings.rules, settings.rules_name, person, rival)
            self._solo.take_up(record)

    @Slot(str)
    def use(self, name: str) -> None:
        for rival, prize in PRIZES.items():
            if prize.name == name and self._prize(rival).won:
                self._settings.change(**{prize.look.value: name})

    @Slot(result=bool)
    def takeClimb(self) -> bool:
        """Whether a rung has been climbed since the ladder was last shown."""
        climbed, self._just_climbed = self._just_climbed, False
        return climbed

    def dressed(self, rival: Rival, plain: TableConnection) -> TableConnection:
        unbeaten = RIVALS.index(rival) >= self._beaten

        def verdict(view: TableView) -> str:
            won = match_rank(totals(view.sheet, view.rules.players), view.seat) == 1
            opens = unbeaten and won and view.phase is Phase.MATCH_OVER
            return words.first_win(rival) if opens else ""

        def chatter(frame: Frame) -> tuple[int, str] | None:
            view = frame.view
            if view.board and frame.shows(EventKind.DEALT, EventKind.PLAYED, EventKind.PASSED):
                said = reaction(view.players, rival, view.deal, view.board)
                return said and (said[0], words.remark(*said[1:]))
            return None

        onward = translate("Rivals", "Back to the rivals")
        return replace(plain, verdict=verdict, chatter=chatter, onward=onward)

    def finished(self, match: Match) -> None:
        progress, before = self._logbook.progress, self._beaten
        self._logbook.keep(replace(progress, rungs=ladder.after_match(progress.rungs, match)))
        self._just_climbed |= self._beaten > before

    @property
    def _beaten(self) -> int:
        return ladder.beaten(self._logbook.progress.rungs)

    def _unfinished(self, rival: Rival) -> str:
        matches = (match.id for match in self._solo.state.unfinished)
        return next((match_id for match_id in matches if rival_of(match_id) is rival), "")

    def _terms(self) -> str:
        settings = self._settings.state
        return f"{rules_title(settings.rules, settings.rules_name)} · {length_name(MATCH_DEALS)}"

    def _rung(self, rival: Rival) -> LadderRung:
        rungs = self._logbook.progress.rungs
        rung, is_open = ladder.rung_of(rungs, rival), ladder.is_open(rungs, rival)
        return LadderRung(
            id=rival.value,
            name=rival_name(rival),
            avatar=face_of(rival),
            style=words.style_line(rival),
            cards=pictured(_SIGNATURE_CARDS[rival]),
            rating=rating_of(rival),
            open=is_open,
            beaten=rung.won > 0,
            starred=rung.won_unaided > 0,
            standing=words.standing(rung, is_open=is_open),
            prize=self._prize(rival) if rival in PRIZES else None,
        )

    def _prize(self, rival: Rival) -> LadderPrize:
        prize = PRIZES[rival]
        return LadderPrize(
            id=prize.name,
            is_table=prize.look is ladder.Look.TABLE,
            name=words.prize_name(prize),
            title=words.prize_title(prize),
            won=RIVALS.index(rival) < self._beaten,
            in_use=getattr(self._settings.state, prize.look) == prize.name,
            condition=words.beat(rival),
        )
