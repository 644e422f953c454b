"""The table screen. It takes any `Link`, and reads what it may offer from the view, not a mode."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from big2.client.hand_order import HandOrder, Sort
from big2.client.playback import DEALING_STEPS, Frame
from big2.client.session import Session
from big2.protocol.link import Link
from big2.protocol.messages import EventKind, Phrase, Said
from big2.protocol.view import Phase
from big2.rules import PRESETS, Direction, Ruleset, is_bomb, rules_to_dict
from big2.store.saved import Arrangement
from big2_qt.viewmodels.cards_model import CardsModel
from big2_qt.viewmodels.deal_log import DealLogViewModel
from big2_qt.viewmodels.hand import HandViewModel
from big2_qt.viewmodels.scores import ScoresViewModel
from big2_qt.viewmodels.seat import Place, SeatViewModel, place_of
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.wording import translate
from big2_qt.wording.cards import combination_name
from big2_qt.wording.names import progress, rules_title, seat_name
from big2_qt.wording.phrases import phrase_text

QML_IMPORT_NAME = "Big2.Backend"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class Sitting:
    """A seat at a table, and what whoever arranged it wants to hear about."""

    link: Link
    on_leave: Callable[[], None]
    on_rematch: Callable[[], None] | None = None
    on_arrange: Callable[[Arrangement], object] | None = None
    arrangement: Arrangement = Arrangement()  # noqa: RUF009 (it is frozen)


@dataclass(frozen=True, slots=True)
class TableState:
    rules: Ruleset = PRESETS["hong-kong"]
    title: str = ""
    progress: str = ""
    players: int = 4
    hand_size: int = 13
    clockwise: bool = False
    practice: bool = True
    can_restart: bool = False
    caption: str = ""


def _table_state(frame: Frame) -> TableState:
    view = frame.view
    return TableState(
        rules=view.rules,
        title=rules_title(view.rules, view.rules_name),
        progress=progress(view.deal, view.rules),
        players=view.rules.players,
        hand_size=view.rules.hand_size,
        clockwise=view.rules.direction is Direction.CLOCKWISE,
        practice=view.practice,
        can_restart=view.practice and view.phase is Phase.PLAYING,
        caption=_caption(frame),
    )


def _caption(frame: Frame) -> str:
    view = frame.view
    board = view.cards.board if view.cards else None
    if board is None:
        return "" if view.practice else translate("Table", "Waiting for everyone")
    if board.to_beat is None and board.winner is not None:
        return ""
    if board.to_beat is not None and board.played_by is not None:
        name, play = seat_name(view, board.played_by), combination_name(view.rules, board.to_beat)
        return translate("Table", "{name} · {play}").format(name=name, play=play)
    if board.turn == view.seat:
        won = translate("Table", "You take the trick")
        return won if board.history and not frame.settled else ""
    text = translate("Table", "{name} leads")
    if not frame.settled:
        text = translate("Table", "{name} takes the trick")
    return text.format(name=seat_name(view, board.turn))


@QmlElement
class TableViewModel(QObject):
    changed = Signal()
    bannerChanged = Signal()
    opened = Signal()
    closed = Signal()
    dealing = Signal(int)
    """With how long it should take, in milliseconds."""
    bombed = Signal()
    won = Signal(int)
    """With the winner's place."""

    def __init__(self, settings: SettingsViewModel, bot_thread: Executor, parent: QObject) -> None:
        super().__init__(parent)
        self.state = TableState()
        self.session: Session | None = None
        self.hand_view = HandViewModel(self)
        self.scores_view = ScoresViewModel(self)
        self.cards_model = CardsModel(self)
        self.seat_views = [SeatViewModel(place, self) for place in Place]
        self.log_view = DealLogViewModel(self)
        self._settings = settings
        self._bot_thread = bot_thread
        self._sitting: Sitting | None = None
        self._order = HandOrder()
        self._paused = False
        self._banner = ""
        settings.changed.connect(self._configure)

    hand = Property(HandViewModel, lambda self: self.hand_view, constant=True)
    scores = Property(ScoresViewModel, lambda self: self.scores_view, constant=True)
    log = Property(DealLogViewModel, lambda self: self.log_view, constant=True)
    cards = Property(QObject, lambda self: self.cards_model, constant=True)
    seats = Property(list, lambda self: self.seat_views, constant=True)
    title = Property(str, shown("title"), notify=changed)
    progress = Property(str, shown("progress"), notify=changed)
    players = Property(int, shown("players"), notify=changed)
    handSize = Property(int, shown("hand_size"), notify=changed)
    clockwise = Property(bool, shown("clockwise"), notify=changed)
    practice = Property(bool, shown("practice"), notify=changed)
    canRestart = Property(bool, shown("can_restart"), notify=changed)
    caption = Property(str, shown("caption"), notify=changed)
    rules = Property(dict, lambda self: rules_to_dict(self.state.rules), notify=changed)
    banner = Property(str, lambda self: self._banner, notify=bannerChanged)
    phrases = Property(
        list, lambda _: [{"id": p.value, "text": phrase_text(p)} for p in Phrase], constant=True
    )
    canRematch = Property(
        bool, lambda self: bool(self._sitting and self._sitting.on_rematch), notify=changed
    )

    def sit(self, sitting: Sitting) -> None:
        """Gets up from any other table first, without leaving the screen."""
        self.get_up()
        self._sitting = sitting
        kept = sitting.arrangement
        self._order = HandOrder(Sort(self._settings.state.sort), kept.cards, kept.in_force)
        step = self._settings.step_seconds
        self.session = Session(
            sitting.link, self._bot_thread, self._order, step, self._show, self._hear
        )
        self._show_frame(None)
        self.opened.emit()
        self._show(self.session.frame)
        self._configure()

    def show_banner(self, text: str) -> None:
        """Says across the table why play has stopped. Empty text takes the banner down."""
        self._banner = text
        self.bannerChanged.emit()

    def get_up(self) -> None:
        self.show_banner("")
        session, sitting, self.session, self._sitting = self.session, self._sitting, None, None
        self.hand_view.show(None)
        if session and sitting:
            session.close()
            sitting.on_leave()

    @Slot()
    def leave(self) -> None:
        self.get_up()
        self.closed.emit()

    @Slot(bool)
    def setPaused(self, paused: bool) -> None:
        self._paused = paused
        self._configure()

    @Slot()
    def nextDeal(self) -> None:
        if self.session:
            self.session.ready()

    @Slot()
    def restartDeal(self) -> None:
        if self.session:
            self.session.restart_deal()

    @Slot()
    def rematch(self) -> None:
        if self._sitting and self._sitting.on_rematch and self.scores_view.state.match_over:
            self._sitting.on_rematch()

    @Slot(str)
    def say(self, phrase: str) -> None:
        if self.session:
            self.session.say(Phrase(phrase))

    def _hear(self, said: Said) -> None:
        frame = self.session.frame if self.session else None
        if frame and (said.seat == frame.view.seat or not self._settings.state.mute_phrases):
            self.seat_views[place_of(frame.view, said.seat)].said.emit(phrase_text(said.phrase))

    def _configure(self) -> None:
        if self.session:
            self.session.configure(
                step_seconds=self._settings.step_seconds,
                auto_pass=self._settings.state.auto_pass,
                paused=self._paused,
            )

    def _show(self, frame: Frame | None) -> None:
        session = self.session
        if session is None:
            return
        if frame is not None:
            self._show_frame(frame)
        self.hand_view.show(session)
        self.cards_model.show_hand(session.hand, session.selection)
        if session.order != self._order:
            self._remember(session)

    def _show_frame(self, frame: Frame | None) -> None:
        if frame is None or frame.deals_cards:
            self.cards_model.clear()
        publish(self, _table_state(frame) if frame else TableState())
        if frame is not None:
            self._announce(frame)
            self.cards_model.show_frame(frame)
        for seat in self.seat_views:
            seat.show(frame)
        self.scores_view.show(frame)
        self.log_view.show(frame.view if frame else None)

    def _announce(self, frame: Frame) -> None:
        view = frame.view
        board = view.cards.board if view.cards else None
        if frame.deals_cards:
            self.dealing.emit(round(self._settings.step_seconds * DEALING_STEPS * 1000))
        if board and frame.shows(EventKind.PLAYED) and board.to_beat:
            if is_bomb(view.rules, board.to_beat):
                self.bombed.emit()
            if board.winner is not None:
                self.won.emit(place_of(view, board.winner).value)

    def _remember(self, session: Session) -> None:
        self._order = order = session.order
        if self._sitting and self._sitting.on_arrange and session.frame:
            deal = session.frame.view.deal
            self._sitting.on_arrange(Arrangement(deal, order.arrangement, order.arranged))
        self._settings.change(sort=order.sort.value)
