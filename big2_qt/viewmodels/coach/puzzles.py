"""One puzzle after another at the real table, and the player's rating at them."""

from collections.abc import AsyncIterator
from random import Random

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.review.habits import Habit
from big2.review.puzzle_rating import PuzzleRating
from big2.review.puzzle_table import puzzle_record
from big2.review.puzzles import Outcome, Puzzle, Theme
from big2_qt.services.tasks import Tasks, Worker
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.coach.pages.diagram import laid_out
from big2_qt.viewmodels.coach.puzzle_attempt import PuzzleAttempt
from big2_qt.viewmodels.coach.puzzle_supply import PuzzleSupply
from big2_qt.viewmodels.coach.saved_deals import SavedDeals
from big2_qt.viewmodels.rows import Row, row_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.shown_cards import ShownCards
from big2_qt.viewmodels.table import TableViewModel
from big2_qt.viewmodels.table_connection import TableConnection
from big2_qt.wording import paragraph, translate
from big2_qt.wording import puzzles as words

MISTAKES = "mistakes"
_SUBJECTS: dict[str, Theme | Habit] = {each.value: each for each in (*Theme, *Habit)}
_ENTRY = "puzzle-rating", ""


class SolvedPuzzle(Row):
    first_try: bool
    answer: ShownCards
    tempting: ShownCards
    own: bool
    explanation: str
    rating: str


@QmlElement
class PuzzlesViewModel(QObject):
    changed = Signal()

    def __init__(
        self,
        deals: SavedDeals,
        worker: Worker,
        table: TableViewModel,
        settings: SettingsViewModel,
        rng: Random,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.attempt: PuzzleAttempt | None = None
        self.supply = PuzzleSupply(deals, worker, rng)
        self.record = PuzzleRating()
        self._storage = deals.storage
        self._worker = worker
        self._table = table
        self._settings = settings
        self._rng = rng
        self._tasks = Tasks()
        self._subject: Theme | Habit | None = None
        self._coming: AsyncIterator[Puzzle] | None = None
        self._searching = False
        self._problem = ""
        self._first_try: bool | None = None
        """How the puzzle on the table went, once that is settled."""
        self._rating_change = ""

    rating = Property(int, lambda self: self.record.rating, notify=changed)
    tried = Property(int, lambda self: self.record.tried, notify=changed)
    solvedAtOnce = Property(int, lambda self: self.record.solved, notify=changed)
    searching = Property(bool, lambda self: self._searching, notify=changed)
    problem = Property(str, lambda self: self._problem, notify=changed)
    solved = row_property(SolvedPuzzle, lambda self: self._solved(), changed)

    @Slot()
    def refresh(self) -> None:
        self._tasks.start(self._load_rating())

    @Slot(str)
    def begin(self, subject: str) -> None:
        """`subject` is a theme, a habit or `MISTAKES`."""
        self.stop()
        self._subject = None if subject == MISTAKES else _SUBJECTS[subject]
        self.next()

    @Slot()
    def next(self) -> None:
        if not self._searching:
            self._searching = True
            self.changed.emit()
            self._tasks.start(self._set_next())

    @Slot()
    def stop(self) -> None:
        """Gives up a search, or takes down the word that it failed."""
        self._tasks.cancel()
        self._coming, self._searching, self._problem = None, False, ""
        self.changed.emit()

    @Slot()
    def playOn(self) -> None:
        if self.attempt:
            self.attempt.may_play_on.set()
            self.changed.emit()

    @Slot()
    def getUp(self) -> None:
        self._table.get_up()

    async def _load_rating(self) -> None:
        if entry := await self._storage.with_matches(lambda store: store.entry(*_ENTRY)):
            self.record = PuzzleRating.read(entry.data)
            self.changed.emit()

    async def _set_next(self) -> None:
        await self._load_rating()
        subject, rules = self._subject, self._settings.state.rules
        if self._coming is None and subject:
            self._coming = self.supply.about(subject, rules, lambda: self.record.rating)
        self._coming = self._coming or self.supply.own()
        puzzle = await anext(self._coming, None)
        self._searching = False
        if puzzle is None:
            self._problem = words.none_found(own=subject is None)
        elif self.attempt or self._table.session is None:
            self._sit(puzzle)
        self.changed.emit()

    def _sit(self, puzzle: Puzzle) -> None:
        settings = self._settings.state
        name = settings.rules_name if puzzle.game.rules == settings.rules else ""
        record = puzzle_record(puzzle.game, name, self._settings.player, self._rng)
        attempt = PuzzleAttempt(puzzle, record, self._worker, self._rng, self._hear)

        def leave() -> None:
            attempt.room.stop()
            self.attempt = None
            if self._searching:
                self.stop()
            self.changed.emit()

        self._table.sit(
            TableConnection(
                attempt.link,
                on_leave=leave,
                on_rematch=self.next,
                title=words.title(puzzle, self._subject),
                verdict=lambda _: self._verdict(attempt),
                guide=attempt,
                adviser=attempt.hint,
                reviewable=False,
                onward=translate("Puzzles", "Next puzzle"),
                podium=False,
                puzzle=True,
            )
        )
        self.attempt, self._first_try, self._rating_change = attempt, None, ""

    def _hear(self, outcome: Outcome) -> None:
        if outcome in (Outcome.WRONG, Outcome.CLOSE):
            self._table.hand_view.refused.emit()
        if outcome in (Outcome.WRONG, Outcome.SOLVED) and self._first_try is None:
            self._first_try = outcome is Outcome.SOLVED
            self._rate(solved=self._first_try)
        self.changed.emit()

    def _rate(self, *, solved: bool) -> None:
        if self.attempt and (difficulty := self.attempt.puzzle.rating) is not None:
            before, after = self.record, self.record.after(difficulty, solved=solved)
            self.record = after
            self._rating_change = words.puzzle_rating_change(before.rating, after.rating)
            self._storage.with_matches(lambda store: store.put_entry(*_ENTRY, after._asdict()))

    def _verdict(self, attempt: PuzzleAttempt) -> str:
        return paragraph(attempt.explanation, self._rating_change) if attempt.puzzle.proved else ""

    def _solved(self) -> SolvedPuzzle | None:
        """A proved win has the deal's own result in place of this."""
        attempt = self.attempt
        if attempt is None or attempt.answer is None or attempt.may_play_on.is_set():
            return None
        puzzle = attempt.puzzle
        return SolvedPuzzle(
            first_try=bool(self._first_try),
            answer=laid_out(puzzle.game.rules, attempt.answer),
            tempting=laid_out(puzzle.game.rules, puzzle.tempting),
            own=puzzle.rating is None,
            explanation=attempt.explanation,
            rating=self._rating_change,
        )
