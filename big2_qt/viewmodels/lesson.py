"""Seats a newcomer at the lesson, and says what to point at. It is no match, and is not saved."""

import asyncio
import random
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.bots import Bot, Level, MatchStanding
from big2.client.hand_order import HandOrder
from big2.client.lesson import Gesture, GesturePractice, Instruction, LessonStep, instruction
from big2.client.lesson_deal import LEARNER, gentle_move, lesson_hands, own_moves, passive_move
from big2.client.session import NOTHING, Session
from big2.protocol.view import TableView
from big2.rules import PASS, Cards, Opening, Ruleset, SeatView
from big2.table.local import solo_room
from big2.table.match import Match
from big2.table.solo import solo_record
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import list_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.viewmodels.solo import SoloViewModel
from big2_qt.viewmodels.table import TableViewModel
from big2_qt.viewmodels.table_connection import TableConnection
from big2_qt.wording import translate
from big2_qt.wording.lesson import instruction_text, score_text, step_name


@dataclass(frozen=True, slots=True)
class LessonState:
    step: int = 1
    step_name: str = ""
    cards: tuple[int, ...] = ()
    shaded: tuple[int, ...] = ()
    """The cards that this move has no use for."""
    gesture: str = ""
    tab: int = -1
    wants_play: bool = False
    wants_pass: bool = False
    finished: bool = False


def _lesson_state(asked: Instruction, hand: Cards) -> LessonState:
    return LessonState(
        step=asked.step.value,
        step_name=step_name(asked.step),
        cards=tuple(map(int, asked.cards)),
        tab=-1 if asked.tab is None else asked.tab,
        shaded=() if asked.move is None else tuple(map(int, hand - asked.move)),
        gesture=asked.tip.value if isinstance(asked.tip, Gesture) else "",
        wants_play=bool(asked.move) and not asked.cards,
        wants_pass=asked.move == PASS,
        finished=asked == Instruction(LessonStep.GESTURES),
    )


@QmlElement
class LessonViewModel(QObject):
    """It is the table's `Guide`, for the deal and then for the gestures."""

    changed = Signal()

    def __init__(
        self,
        table: TableViewModel,
        solo: SoloViewModel,
        settings: SettingsViewModel,
        bot_thread: Executor,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.state = LessonState()
        self.allows_auto_pass = False
        self._table = table
        self._solo = solo
        self._settings = settings
        self._bot_thread = bot_thread
        self._gestures: GesturePractice | None = None

    step = Property(int, shown("step"), notify=changed)
    steps = Property(int, lambda _: len(LessonStep), constant=True)
    stepName = Property(str, shown("step_name"), notify=changed)
    cards = list_property(int, shown("cards"), changed)
    shaded = list_property(int, shown("shaded"), changed)
    gesture = Property(str, shown("gesture"), notify=changed)
    tab = Property(int, shown("tab"), notify=changed)
    wantsPlay = Property(bool, shown("wants_play"), notify=changed)
    wantsPass = Property(bool, shown("wants_pass"), notify=changed)
    finished = Property(bool, shown("finished"), notify=changed)

    def begin(self) -> None:
        if self._table.session is None:
            rules = self._settings.state.rules
            self._gestures, self.allows_auto_pass = None, False
            publish(self, _lesson_state(Instruction(LessonStep.SINGLE), NOTHING))
            self._sit(rules, partial(gentle_move, lesson_hands(rules)[LEARNER]))

    def advice(self, session: Session) -> str:
        view = session.cards
        if view is None:
            return ""
        # Sooner, auto pass would take the step about passing away before it had been read.
        self.allows_auto_pass = PASS in own_moves(view)
        if self._gestures:
            asked = self._gestures.follow(session, view)
        else:
            asked = instruction(view, session.selection, my_turn=session.my_turn)
        publish(self, _lesson_state(asked, view.hand - session.selection))
        return instruction_text(asked, view, session.selection)

    @Slot()
    def skip(self) -> None:
        self._settings.change(lesson_wanted=False)
        self._table.leave()

    @Slot()
    def playMatch(self) -> None:
        if self.state.finished:
            publish(self, LessonState())
            self._table.get_up()
            self._solo.play()

    def _practise_gestures(self) -> None:
        self._gestures = GesturePractice()
        self._sit(replace(self._settings.state.rules, opening=Opening.FREE), passive_move)

    def _explain_score(self, view: TableView) -> str:
        self._settings.change(lesson_wanted=False)
        return score_text(view)

    def _sit(self, rules: Ruleset, rival: Callable[[SeatView], Cards]) -> None:
        async def think(_level: Bot, view: SeatView, _standing: MatchStanding) -> Cards:
            return await asyncio.get_running_loop().run_in_executor(self._bot_thread, rival, view)

        settings, rules, rng = self._settings, replace(rules, match_deals=1), random.Random(0)
        record = solo_record(rules, settings.state.rules_name, settings.player, Level.EASY, rng)
        runner = solo_room(Match.of(record).dealt(lesson_hands(rules)), think, rng)
        self._table.sit(
            TableConnection(
                runner.link(),
                on_leave=runner.stop,
                on_rematch=self._practise_gestures,
                title=translate("Lesson", "First lesson"),
                verdict=self._explain_score,
                guide=self,
                reviewable=False,
            )
        )
        if self._table.session:
            self._table.session.reorder(HandOrder(), remark=None)
