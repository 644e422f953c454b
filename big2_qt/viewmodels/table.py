"""The table screen. It takes any `Link`, and reads what it may offer from the view, not a mode."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from dataclasses import replace
from typing import ParamSpec, TypeVar

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.client.cues import Cue, cues
from big2.client.hand_order import HandOrder, Sort
from big2.client.pass_timing import PassTiming
from big2.client.playback import DEALING_STEPS, Frame
from big2.client.session import Session
from big2.protocol.messages import EventKind, Phrase, Said
from big2.protocol.view import Phase
from big2.rules import rules_to_toml
from big2.store.saved import Arrangement
from big2.wording.commentary import announcement
from big2.wording.phrases import phrase_text
from big2_qt.services.advice import adviser
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.cards_model import CardsModel
from big2_qt.viewmodels.deal_log import DealLogViewModel
from big2_qt.viewmodels.hand import HandViewModel
from big2_qt.viewmodels.moments import MomentsViewModel
from big2_qt.viewmodels.rows import TextOption, list_property
from big2_qt.viewmodels.scores import ScoresViewModel
from big2_qt.viewmodels.seat import Place, SeatViewModel, place_of
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.snapshot import FieldProperty, publish
from big2_qt.viewmodels.table_connection import TableConnection
from big2_qt.viewmodels.table_state import AwaitedGuest, TableState, table_state

P = ParamSpec("P")
T = TypeVar("T")


@QmlElement
class TableViewModel(QObject):
    changed = Signal()
    bannerChanged = Signal()
    retranslated = Signal()
    seated = Signal()
    """The connection is another one."""
    opened = Signal()
    closed = Signal()
    framed = Signal()
    """Another frame is on show."""
    dealing = Signal(int)
    """With how long it should take, in milliseconds."""
    won = Signal()
    """The last play of a deal is on show."""
    recorded = Signal()
    """A match with other people is being saved whole, which can be after its result is shown."""
    cued = Signal(str)
    announced = Signal(str)

    def __init__(self, settings: SettingsViewModel, bot_thread: Executor, parent: QObject) -> None:
        super().__init__(parent)
        self.state = TableState()
        self.session: Session | None = None
        self.hand_view = HandViewModel(self)
        self.scores_view = ScoresViewModel(self)
        self.moments_view = MomentsViewModel(self)
        self.cards_model = CardsModel(self)
        self.seat_views = [SeatViewModel(place, self) for place in Place]
        self.log_view = DealLogViewModel(self)
        self._settings = settings
        self._adviser = adviser(bot_thread)
        self._bot_thread = bot_thread
        self._connection: TableConnection | None = None
        self._order = HandOrder()
        self._paused = False
        self._moving_until = 0.0
        self._banner = ""
        self._pictures: dict[int, str] = {}
        self._auto_pass = False
        self._pass_timing = PassTiming()
        settings.changed.connect(self._configure)

    hand = Property(HandViewModel, lambda self: self.hand_view, constant=True)
    scores = Property(ScoresViewModel, lambda self: self.scores_view, constant=True)
    moments = Property(MomentsViewModel, lambda self: self.moments_view, constant=True)
    log = Property(DealLogViewModel, lambda self: self.log_view, constant=True)
    cards = Property(CardsModel, lambda self: self.cards_model, constant=True)
    seats = list_property(SeatViewModel, lambda self: self.seat_views, None)
    matchId = FieldProperty(str, "match_id")
    deal = FieldProperty(int, "deal")
    title = FieldProperty(str, "title")
    progress = FieldProperty(str, "progress")
    players = FieldProperty(int, "players")
    handSize = FieldProperty(int, "hand_size")
    clockwise = FieldProperty(bool, "clockwise")
    practice = FieldProperty(bool, "practice")
    canRestart = FieldProperty(bool, "can_restart")
    retrying = FieldProperty(bool, "retrying")
    caption = FieldProperty(str, "caption")
    earlierPlays = FieldProperty(int, "earlier_plays")
    playSize = FieldProperty(int, "play_size")
    excusable = FieldProperty(list[AwaitedGuest], "excusable")
    rules = Property(str, lambda self: rules_to_toml(self.state.rules), notify=changed)
    banner = Property(str, lambda self: self._banner, notify=bannerChanged)
    phrases = list_property(
        TextOption, lambda _: [TextOption(p.value, phrase_text(p)) for p in Phrase], retranslated
    )
    canReview = Property(
        bool, lambda self: bool(self._connection and self._connection.reviewable), notify=seated
    )
    teaching = Property(
        bool,
        lambda self: bool(self._connection and self._connection.guide and not self.puzzling),
        notify=seated,
    )
    puzzling = Property(
        bool, lambda self: bool(self._connection and self._connection.puzzle), notify=seated
    )
    passedRound = Property(
        bool, lambda self: bool(self._connection and self._connection.passed_round), notify=seated
    )
    aided = Property(bool, lambda self: not self.session or self.session.aided, notify=seated)
    onward = Property(
        str, lambda self: self._connection.onward if self._connection else "", notify=seated
    )
    hasPodium = Property(
        bool, lambda self: not self._connection or self._connection.podium, notify=seated
    )
    visited = Property(
        bool, lambda self: bool(self._connection and self._connection.visited), notify=seated
    )
    takesTurns = FieldProperty(bool, "takes_turns")
    mayHint = FieldProperty(bool, "may_hint")
    handless = FieldProperty(bool, "handless")
    spectating = Property(bool, lambda self: self._spectating(), notify=changed)
    canRematch = Property(
        bool, lambda self: bool(self._connection and self._connection.on_rematch), notify=seated
    )

    def sit(self, connection: TableConnection) -> None:
        """Gets up from any other table first, without leaving the screen."""
        self.get_up()
        self._connection = connection
        kept = connection.arrangement
        sort = Sort(self._settings.state.sort)
        self._order = HandOrder(sort, kept.cards, kept.in_force, kept.groups)
        step = self._settings.step_seconds
        self.session = Session(
            connection.link,
            connection.adviser or self._adviser,
            self._order,
            step,
            self._show,
            self._hear,
            self._pass_timing,
            self._bot_thread,
        )
        self.session.aided = connection.aided
        self._show_frame(None)
        self.seated.emit()
        self.session.watch_fast(connection.guide is not None)
        self.opened.emit()
        self._show(self.session.frame)
        self._configure()

    def between_animations(self, work: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[T]]:
        """On a slow device, a bot that thought while cards flew would cost them frames."""

        async def later(*arguments: P.args, **named: P.kwargs) -> T:
            await asyncio.sleep(self._moving_until - time.monotonic())
            return await work(*arguments, **named)

        return later

    def show_banner(self, text: str) -> None:
        """Says across the table why play has stopped. Empty text takes the banner down."""
        self._banner = text
        self.bannerChanged.emit()

    def show_assurance(self, text: str, alarming: bool = False) -> None:
        """Says on this deal's result whether its shuffle was found honest."""
        self.scores_view.remark_on_result(text, alarming)

    def show_pictures(self, pictures: dict[int, str]) -> None:
        """Players' photos, as local file URLs by seat, in place of their avatars."""
        self._pictures = pictures
        for seat in self.seat_views:
            seat.show_picture(pictures.get(seat.state.seat, ""))

    def retranslate(self) -> None:
        self.retranslated.emit()
        self.hand_view.retranslated.emit()
        self.scores_view.forget_words()
        if self.session and self.session.frame:
            self._show(replace(self.session.frame, event=None))

    def get_up(self) -> None:
        self.show_pictures({})
        self.show_banner("")
        session, connection, self.session, self._connection = (
            self.session,
            self._connection,
            None,
            None,
        )
        self.hand_view.show(None)
        if session and connection:
            session.close()
            connection.on_leave()

    @Slot()
    def clear(self) -> None:
        """Leaves nothing of the last table for a new screen to build."""
        self.cards_model.empty()
        self._show_frame(None)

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
    def undoLoss(self) -> None:
        if self.session and self.scores_view.state.can_undo:
            self.session.undo_loss()

    @Slot()
    def rematch(self) -> None:
        if self._connection and self._connection.on_rematch and self.scores_view.state.match_over:
            self._connection.on_rematch()

    @Slot(int)
    def excuse(self, seat: int) -> None:
        if self._connection and self._connection.on_excuse:
            self._connection.on_excuse(seat)

    @Slot(str)
    def say(self, phrase: str) -> None:
        if self.session:
            self.session.say(Phrase(phrase))

    def _spectating(self) -> bool:
        return self.state.handless and bool(self._connection and self._connection.visited)

    def _hear(self, said: Said) -> None:
        frame = self.session.frame if self.session else None
        if frame and (said.seat == frame.view.you or not self._settings.state.mute_phrases):
            self.seat_views[place_of(frame.view, said.seat)].said.emit(phrase_text(said.phrase))

    def _configure(self) -> None:
        if self.session:
            self._auto_pass = self._wants_auto_pass()
            self.session.configure(
                step_seconds=self._settings.step_seconds,
                auto_pass=self._auto_pass,
                paused=self._paused,
                quick_tricks=self._settings.state.quick_tricks and not self.teaching,
            )

    def _wants_auto_pass(self) -> bool:
        guide = self._connection.guide if self._connection else None
        return self._settings.state.auto_pass and (guide is None or guide.allows_auto_pass)

    def _show(self, frame: Frame | None) -> None:
        session = self.session
        if session is None:
            return
        if frame is not None:
            self._show_frame(frame)
        guide = self._connection.guide if self._connection else None
        self.hand_view.show(session, guide.advice(session) if guide else "")
        self.cards_model.show_hand(session.hand, session.selection)
        if replace(session.order, best_groups=()) != self._order:
            self._remember(session)
        if self._auto_pass != self._wants_auto_pass():
            self._configure()

    def _show_frame(self, frame: Frame | None) -> None:
        if frame is None or frame.deals_cards:
            self.cards_model.clear()
            self.scores_view.remark_on_result("")
        title = self._connection.title if self._connection else ""
        may_excuse = bool(self._connection and self._connection.on_excuse)
        state = table_state(frame, title, may_excuse=may_excuse) if frame else TableState()
        if self.puzzling:
            state = replace(state, can_restart=False)
        if self._connection and self._connection.retry_of:
            match_id, deal = self._connection.retry_of
            state = replace(state, match_id=match_id, deal=deal, retrying=True)
        publish(self, state)
        if frame is not None:
            self._announce(frame)
            self.cards_model.show_frame(frame)
        for seat in self.seat_views:
            seat.show(frame)
        self.show_pictures(self._pictures)
        if frame and frame.view.result and self._connection:
            self._conclude(self._connection, frame)
        # A deal that gets a verdict is a test, which undoing with the hands known would spoil.
        final = bool(self._connection and self._connection.verdict)
        self.scores_view.show(frame, final=final, spectating=self._spectating())
        self.log_view.show(frame.view if frame else None)
        self.framed.emit()

    def _conclude(self, connection: TableConnection, frame: Frame) -> None:
        if connection.verdict and frame.settled:
            self.scores_view.remark_on_result(connection.verdict(frame.view))
        if connection.on_finish and frame.view.phase is Phase.MATCH_OVER:
            connection.on_finish()

    def _announce(self, frame: Frame) -> None:
        if frame.event is None:
            return
        self._moving_until = time.monotonic() + frame.moving_steps * self._settings.step_seconds
        for cue in cues(frame):
            if cue is Cue.YOUR_TURN and frame.unbeatable and self._auto_pass:
                continue  # The turn is over before the player could look up.
            self.cued.emit(cue.value)
            if cue is Cue.DEAL:
                self.dealing.emit(round(self._settings.step_seconds * DEALING_STEPS * 1000))
            elif cue is Cue.WIN:
                self._settings.change(lesson_wanted=False)
        if frame.shows(EventKind.PLAYED) and frame.view.result:
            self.won.emit()
        self.moments_view.show(frame)
        chatter = self._connection.chatter if self._connection else None
        if chatter and not self._settings.state.mute_phrases and (said := chatter(frame)):
            self.seat_views[place_of(frame.view, said[0])].said.emit(said[1])
        self.announced.emit(announcement(frame))

    def _remember(self, session: Session) -> None:
        self._order = order = replace(session.order, best_groups=())
        if self._connection and self._connection.on_arrange and session.frame:
            deal = session.frame.view.deal
            self._connection.on_arrange(
                Arrangement(deal, order.arrangement, order.arranged, order.own_groups)
            )
        # The lesson asks for a sort only to show the gesture, and a guest's is not the owner's.
        if not self.teaching and not self.passedRound:
            self._settings.change(sort=order.sort.value)
