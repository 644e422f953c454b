"""Solving one puzzle after another: endgames of a difficulty, or the player's own mistakes."""

from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from big2.rules import PASS, Cards, Ruleset
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.coach.desk import Desk

if TYPE_CHECKING:
    from big2_qt.viewmodels.coach.pages import Puzzle

QML_IMPORT_NAME = "Big2.Backend"
QML_IMPORT_MAJOR_VERSION = 1

MISTAKES = "mistakes"
_DEALS_TO_SIFT = 600
_DEALS_TO_RECALL = 40


@QmlElement
class PuzzlesViewModel(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.puzzle: Puzzle | None = None
        self._desk = desk
        self._tasks = Tasks()
        self._busy = False
        self._supply: AsyncIterator[Puzzle] | None = None
        self._spare: defaultdict[tuple[Ruleset, str], list[Puzzle]] = defaultdict(list)

    busy = Property(bool, lambda self: self._busy, notify=changed)
    page = Property(dict, lambda self: self.puzzle.page() if self.puzzle else {}, notify=changed)

    @Slot(str)
    def begin(self, kind: str) -> None:
        """`kind` is a difficulty, or `MISTAKES`."""
        self.stop()
        self._supply = self._mistakes() if kind == MISTAKES else self._endgames(kind)
        self.next()

    @Slot()
    def stop(self) -> None:
        self._tasks.cancel()
        self._busy = False

    @Slot()
    def next(self) -> None:
        if self._supply and not self._busy:
            self.puzzle = None
            self._work(partial(self._take, self._supply))

    @Slot(int)
    def toggle(self, card: int) -> None:
        if self.puzzle and not self._busy:
            self.puzzle = self.puzzle.toggled(Cards.of([card]))
            self.changed.emit()

    @Slot(bool)
    def answer(self, passing: bool) -> None:
        if (puzzle := self.puzzle) and not self._busy:
            move = PASS if passing else puzzle.selection
            self._work(partial(self._desk.think, puzzle.answered, move))

    @Slot()
    def showAnswer(self) -> None:
        if self.puzzle and not self._busy:
            self._work(partial(self._desk.think, self.puzzle.revealed))

    def retranslate(self) -> None:
        self._spare.clear()

    def _work(self, job: "Callable[[], Awaitable[Puzzle | None]]") -> None:
        async def work() -> None:
            self.puzzle, self._busy = await job(), False
            self.changed.emit()

        self._busy = True
        self.changed.emit()
        self._tasks.start(work())

    async def _take(self, supply: "AsyncIterator[Puzzle]") -> "Puzzle | None":
        await self._desk.load_pages()
        return await anext(supply, None)

    async def _endgames(self, difficulty: str) -> "AsyncIterator[Puzzle]":
        """Those of other difficulties that turn up are kept for when they are asked for."""
        from big2_qt.viewmodels.coach import pages

        desk, rules, fruitless = self._desk, self._desk.settings.state.rules, 0
        while fruitless < _DEALS_TO_SIFT:
            while self._spare[rules, difficulty]:
                fruitless = 0
                yield self._spare[rules, difficulty].pop()
            fruitless += 1
            found = await desk.think(pages.endgames, rules, desk.settings.player, desk.rng)
            for grade, puzzle in found.items():
                self._spare[rules, grade].append(puzzle)

    async def _mistakes(self) -> "AsyncIterator[Puzzle]":
        from big2_qt.viewmodels.coach import pages

        desk = self._desk
        async for _ in desk.mark_deals(_DEALS_TO_RECALL):
            pass
        deals = await desk.storage.with_matches(lambda store: store.with_mistakes(_DEALS_TO_RECALL))
        for match_id, number in deals or ():
            if record := await desk.record(match_id):
                for puzzle in await desk.think(pages.mistakes, record, number):
                    yield puzzle
