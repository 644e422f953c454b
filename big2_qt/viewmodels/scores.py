"""A deal's result, the score sheet and the match's standings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from PySide6.QtCore import Property, QObject, QTimer, Signal

from big2.client.playback import Frame
from big2.protocol.view import DealResult, Phase, SheetLine, TableView
from big2.wording import scores
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.deal_result import (
    ChipTransfer,
    PlayerStanding,
    SeatResult,
    ShownResult,
    shown_result,
    standing,
)
from big2_qt.viewmodels.rows import Row, list_property
from big2_qt.viewmodels.snapshot import publish, shown

# The first waits for the winning play to land.
_FIRST_DRAFT_MS, _NEXT_DRAFT_MS = 300, 30


class DealScores(Row):
    winner: int
    scores: list[str]


@dataclass(frozen=True, slots=True)
class ScoresState:
    result_id: str = ""
    """Tells one result from the next. It is empty while a deal is being played."""
    result_ready: bool = False
    """`result` is this deal's, which it can be a moment before it is shown."""
    match_over: bool = False
    waiting_for_others: bool = False
    can_undo: bool = False
    result: ShownResult = field(default_factory=ShownResult)
    match_ending: str = ""
    standings: Sequence[PlayerStanding] = ()
    lines: Sequence[DealScores] = ()

    @property
    def deal_over(self) -> bool:
        return bool(self.result_id)


def _line(deal: SheetLine) -> DealScores:
    return DealScores(
        -1 if deal.winner_left else deal.winner, list(map(scores.signed, deal.scores))
    )


def _scores_state(
    view: TableView, last: ScoresState, *, final: bool, spectating: bool
) -> ScoresState:
    """The last result outlives its deal, so that its panel does not empty as it fades."""
    result = view.result
    lost = result is not None and result.winner != view.you
    ready = view.you in view.ready and not view.practice
    return ScoresState(
        result_id=f"{view.match_id} {view.deal}" if result else "",
        result_ready=result is not None,
        match_over=view.phase is Phase.MATCH_OVER,
        waiting_for_others=view.phase is Phase.DEAL_OVER and (spectating or ready),
        can_undo=lost and view.can_undo and not final,
        result=shown_result(view, result) if result else last.result,
        match_ending=scores.match_ending(view),
        standings=[standing(view, seat) for seat in range(view.rules.players)],
        lines=list(map(_line, view.sheet)),
    )


def _drafts(view: TableView, coming: DealResult, last: ScoresState) -> Iterator[ScoresState]:
    """From the last result to the coming one, a row at a time."""
    result = shown_result(view, coming)
    for ready in range(len(result.rows)):
        rows = [*result.rows[:ready], *last.result.rows[ready:]]
        yield replace(last, result=replace(result, rows=rows))
    yield replace(last, result=result, result_ready=True)


def _of_result(name: str) -> Callable[[Any], Any]:
    return lambda view_model: getattr(view_model.state.result, name)


@QmlElement
class ScoresViewModel(QObject):
    changed = Signal()
    remarked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.state = ScoresState()
        self._derived_from: object = None
        self._remark = ("", False)
        self._drafts: Iterator[ScoresState] = iter(())
        self._drafting = QTimer(self, singleShot=True)
        self._drafting.timeout.connect(self._show_draft)

    dealOver = Property(bool, shown("deal_over"), notify=changed)
    matchOver = Property(bool, shown("match_over"), notify=changed)
    waitingForOthers = Property(bool, shown("waiting_for_others"), notify=changed)
    canUndo = Property(bool, shown("can_undo"), notify=changed)
    resultId = Property(str, shown("result_id"), notify=changed)
    fortune = Property(str, _of_result("fortune"), notify=changed)
    dealHeadline = Property(str, _of_result("headline"), notify=changed)
    ownOutcome = Property(str, _of_result("own_outcome"), notify=changed)
    winnerAvatar = Property(int, _of_result("winner_avatar"), notify=changed)
    settlement = Property(str, _of_result("settlement"), notify=changed)
    dealRows = list_property(SeatResult, _of_result("rows"), notify=changed)
    steps = Property(int, _of_result("steps"), notify=changed)
    transfers = list_property(ChipTransfer, _of_result("transfers"), notify=changed)
    matchEnding = Property(str, shown("match_ending"), notify=changed)
    standings = list_property(PlayerStanding, shown("standings"), notify=changed)
    lines = list_property(DealScores, shown("lines"), notify=changed)
    remark = Property(str, lambda self: self._remark[0], notify=remarked)
    alarming = Property(bool, lambda self: self._remark[1], notify=remarked)

    def remark_on_result(self, text: str, alarming: bool = False) -> None:
        self._remark = text, alarming
        self.remarked.emit()

    def forget_words(self) -> None:
        """Makes the next `show` word everything again."""
        self._derived_from = None

    def show(self, frame: Frame | None, *, final: bool, spectating: bool) -> None:
        """A `final` result cannot be undone."""
        self._drafting.stop()
        if frame is None:
            self._derived_from = None
            publish(self, ScoresState())
            return
        view = frame.view
        source = (view.match_id, view.deal, view.phase, view.ready, view.players)
        if (frame.settled or view.result is None) and source != self._derived_from:
            self._derived_from = source
            publish(self, _scores_state(view, self.state, final=final, spectating=spectating))
        elif view.result and not self.state.deal_over:
            self._derived_from = None
            self._drafts = _drafts(view, view.result, self.state)
            self._drafting.start(_FIRST_DRAFT_MS)

    def _show_draft(self) -> None:
        """Fills the closed sheet while the winning play is on show, so that it opens at once."""
        if draft := next(self._drafts, None):
            publish(self, draft)
            self._drafting.start(_NEXT_DRAFT_MS)
