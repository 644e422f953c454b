"""A move and the better one, played out on the review's table, first one and then the other."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QObject, Signal, Slot

from big2.review.lines import Line, Lines, both_lines, lines_with_other_cards
from big2.review.turns import ReviewedTurn
from big2.wording.scores import signed
from big2_qt.services.tasks import Tasks, Worker
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.coach.pages.diagram import (
    DiagramSeat,
    diagram,
    laid_out,
    place_taken,
)
from big2_qt.viewmodels.coach.pages.review import ReviewPages
from big2_qt.viewmodels.coach.review import ReviewViewModel
from big2_qt.viewmodels.rows import Row, row_property
from big2_qt.viewmodels.shown_cards import ShownCards
from big2_qt.wording import review as words

_LAYOUTS_TO_TRY = 30


class PlayedLine(Row):
    move: ShownCards
    result: str
    points: int
    score: str


class LinesPage(Row):
    made: PlayedLine
    better: PlayedLine
    shows_better: bool
    seats: list[DiagramSeat]
    raised: Sequence[int]
    """The move, before it is made."""
    trick: str
    caption: str
    note: str
    at_start: bool
    at_end: bool
    passed: bool
    """The move just made was a pass."""
    busy: bool


@QmlElement
class LinesViewModel(QObject):
    changed = Signal()

    def __init__(
        self, review: ReviewViewModel, worker: Worker, rng: Random, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._review = review
        self._worker = worker
        self._rng = rng
        self._tasks = Tasks()
        self._lines: Lines | None = None
        self._real = True
        self._busy = False
        self._better = False
        self._step = 0

    page = row_property(LinesPage, lambda self: self._page(), changed)

    @Slot()
    def open(self) -> None:
        """For the decision that the review is at."""
        self.stop()
        self._lines = None
        self.changed.emit()
        if (pages := self._review.pages) and (turn := self._review.choice):
            self._tasks.start(self._play_real_cards(pages, turn))

    @Slot()
    def stop(self) -> None:
        self._tasks.cancel()
        self._busy = False

    @Slot()
    def tryOtherCards(self) -> None:
        if (turn := self._review.choice) and self._lines and not self._busy:
            self._busy = True
            self.changed.emit()
            self._tasks.start(self._play_other_cards(turn))

    @Slot(bool)
    def choose(self, better: bool) -> None:
        self._better, self._step = better, 0
        self.changed.emit()

    @Slot(int)
    def step(self, by: int) -> None:
        """The better line follows on from the end of the player's own."""
        if self._lines is None:
            return
        if 0 <= self._step + by < len(self._lines[self._better].games):
            self._step += by
            self.changed.emit()
        elif by > 0 and not self._better:
            self.choose(True)

    async def _play_real_cards(self, pages: ReviewPages, turn: ReviewedTurn) -> None:
        moves = turn.judgement.made.move, turn.judgement.best.move
        self._show(await self._worker.run(both_lines, pages.games[turn.index], *moves), real=True)

    async def _play_other_cards(self, turn: ReviewedTurn) -> None:
        """Until a layout turns up in which the better move gains."""
        moves = turn.judgement.made.move, turn.judgement.best.move
        for _ in range(_LAYOUTS_TO_TRY):
            lines = await self._worker.run(lines_with_other_cards, turn.view, *moves, self._rng)
            if lines.gain > 0:
                break
        self._show(lines, real=False)

    def _show(self, lines: Lines, *, real: bool) -> None:
        self._lines, self._real, self._busy = lines, real, False
        self.choose(False)

    def _page(self) -> LinesPage | None:
        if self._lines is None or self._review.pages is None:
            return None
        record, games = self._review.pages.record, self._lines[self._better].games
        game, seat = games[self._step], record.own_seat

        def played(line: Line) -> PlayedLine:
            end, move = line.games[-1], line.games[1].board.history[-1][1]
            result = place_taken(end, seat) or words.result(record.players, end.board.turn, seat)
            return PlayedLine(laid_out(end.rules, move), result, line.points, signed(line.points))

        made, better = map(played, self._lines)
        return LinesPage(
            made=made,
            better=better,
            shows_better=self._better,
            seats=diagram(game, record.players, seat, seat, all_up=True),
            raised=() if self._step else (better if self._better else made).move.cards,
            trick=words.trick_name(games[max(1, self._step)]),
            caption=words.last_move(record.players, game, seat),
            note=words.lines_note(self._lines, real=self._real),
            at_start=self._step == 0,
            at_end=self._step == len(games) - 1,
            passed=self._step > 0 and not game.board.history[-1][1],
            busy=self._busy,
        )
