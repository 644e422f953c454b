"""Matches against bots: starting one, and carrying on with those that were left unfinished."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import Property, QDateTime, QLocale, QObject, Signal, Slot

from big2.bots import Bot, bot_named
from big2.career.occasions import occasion_of
from big2.protocol.view import Phase, Player
from big2.rules import Direction, Ruleset
from big2.store.saved import Arrangement, MatchSummary, SavedMatch
from big2.table.match import Match
from big2.table.record import MatchRecord
from big2.table.solo import new_record, opponents
from big2.wording.names import levels_name, name_at, progress, rules_title
from big2_qt.services.storage import Storage
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import Row, list_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.viewmodels.table import TableViewModel
from big2_qt.viewmodels.table_connection import TableConnection
from big2_qt.wording import translate
from big2_qt.wording.occasions import occasion_title

if TYPE_CHECKING:
    from big2.store.matches import MatchStore
    from big2.table.effects import Save
    from big2.table.local import LocalRoom, MatchSaver


class Career(Protocol):
    """Runs the matches of the ladder, the deal of the day and challenges."""

    async def dressed(self, record: MatchRecord, plain: TableConnection) -> TableConnection: ...

    def finished(self, match: Match) -> None: ...

    def discarded(self, match_id: str) -> None: ...


class UnfinishedMatch(Row):
    id: str
    title: str
    played: str
    rules: str
    progress: str
    avatars: list[int]
    names: list[str]
    deal: int
    deals: int
    clockwise: bool


@dataclass(frozen=True, slots=True)
class SoloState:
    can_continue: bool
    unfinished: list[UnfinishedMatch]


def _levels(players: Sequence[Player]) -> list[Bot]:
    return [bot_named(player.bot_level) for player in players if player.bot_level]


def _describe(match: MatchSummary) -> UnfinishedMatch:
    played = QDateTime.fromSecsSinceEpoch(int(match.played_at))
    rules = rules_title(match.rules, match.rules_name)
    parts = [occasion_title(match.id) or levels_name(_levels(match.players))]
    if match.rules.match_deals > 1 or not occasion_of(match.id):
        parts.append(progress(match.deal, match.rules))
    return UnfinishedMatch(
        id=match.id,
        title=" · ".join((rules, *parts)),
        played=QLocale().toString(played, QLocale.FormatType.ShortFormat),
        rules=rules,
        progress=" · ".join(parts),
        avatars=[player.avatar for player in match.players],
        names=[name_at(match.players, seat) for seat in range(match.rules.players)],
        deal=max(match.deal, 1),
        deals=match.rules.match_deals,
        clockwise=match.rules.direction is Direction.CLOCKWISE,
    )


def _load(store: "MatchStore", match_id: str) -> SavedMatch | None:
    """With no id, the match played last."""
    chosen = [match_id] if match_id else [match.id for match in store.unfinished()[:1]]
    return store.load(chosen[0]) if chosen else None


@QmlElement
class SoloViewModel(QObject):
    changed = Signal()

    def __init__(
        self,
        table: TableViewModel,
        settings: SettingsViewModel,
        storage: Storage,
        career: Callable[[], Awaitable[Career]],
        open_room: "Callable[[Match, MatchSaver | None], LocalRoom]",
        can_continue: bool,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.state = SoloState(can_continue, [])
        self._table = table
        self._settings = settings
        self._storage = storage
        self._career = career
        self._open_room = open_room
        self._tasks = Tasks()
        self._loading = False

    canContinue = Property(bool, shown("can_continue"), notify=changed)
    unfinished = list_property(UnfinishedMatch, shown("unfinished"), notify=changed)

    @Slot()
    def play(self) -> None:
        """A match in progress is never replaced: it stays among the unfinished ones."""
        settings = self._settings.state
        if self._table.session is None and not self._loading:
            self.start(settings.rules, settings.rules_name, settings.bot_levels)

    @Slot(str)
    def resume(self, match_id: str) -> None:
        if self._table.session is None and not self._loading:
            self._loading = True
            self._tasks.start(self._resume(match_id))

    @Slot(str)
    def discard(self, match_id: str) -> None:
        self._storage.with_matches(lambda store: store.delete(match_id))
        if occasion_of(match_id):
            self._tasks.start(self._report_discarded(match_id))
        self.refresh()

    def start(self, rules: Ruleset, rules_name: str, levels: Sequence[Bot]) -> None:
        person = self._settings.player
        record = new_record(rules, rules_name, [person, *opponents(rules, person, levels)])
        self._table.sit(self._connection(SavedMatch(Match.of(record), Arrangement())))

    def take_up(self, record: MatchRecord) -> None:
        """Sits down to a match of the career, where it was left if it has been begun."""
        if self._table.session is None and not self._loading:
            self._loading = True
            self._tasks.start(self._take_up(record))

    def retry(self, record: MatchRecord, original: tuple[str, int]) -> None:
        """Plays on from a position, and saves nothing."""
        runner = self._open_room(Match.of(record), None)
        self._table.sit(
            TableConnection(
                runner.link(),
                on_leave=runner.stop,
                on_rematch=lambda: self.retry(record, original),
                title=translate("Coach", "Retry"),
                verdict=lambda _: translate("Coach", "This was a retry. Your record is unchanged."),
                reviewable=False,
                retry_of=original,
            )
        )

    def refresh(self) -> None:
        self._tasks.start(self.recall())

    def stop(self) -> None:
        self._tasks.cancel()

    async def recall(self) -> None:
        matches = await self._storage.with_matches(lambda store: store.unfinished()) or []
        publish(self, SoloState(bool(matches), list(map(_describe, matches))))
        if self._table.session is None:
            self._settings.change(can_continue=bool(matches))

    async def _resume(self, match_id: str) -> None:
        saved = await self._storage.with_matches(lambda store: _load(store, match_id))
        if saved is None:
            self._loading = False
            self.refresh()
        else:
            await self._sit(saved)

    async def _take_up(self, record: MatchRecord) -> None:
        saved = await self._storage.with_matches(lambda store: store.load(record.id))
        if saved is None and record.deals:
            self._save(record, complete=False)  # Its cards are about to be seen.
        await self._sit(saved or SavedMatch(Match.of(record), Arrangement()))

    async def _report_discarded(self, match_id: str) -> None:
        (await self._career()).discarded(match_id)

    async def _sit(self, saved: SavedMatch) -> None:
        record = saved.match.record
        try:
            career = await self._career() if occasion_of(record.id) else None
            connection = self._connection(saved, career)
            self._table.sit(await career.dressed(record, connection) if career else connection)
        finally:
            self._loading = False

    def _connection(self, saved: SavedMatch, career: Career | None = None) -> TableConnection:
        record = saved.match.record
        runner = self._open_room(saved.match, self._journal)
        levels = _levels(record.players)

        def finish() -> None:
            """The end may still be on the screen when the table has already taken it back."""
            if (match := runner.host.match or saved.match).phase is Phase.MATCH_OVER:
                self._save(match.record, complete=True)
                if career:
                    career.finished(match)

        def leave() -> None:
            """A player who has played their last card knows the end, even if it is not shown."""
            runner.stop()
            match = runner.host.match or saved.match
            if match.sheet and match.sheet[-1].winner == record.own_seat:
                finish()
            self.refresh()

        def arrange(order: Arrangement) -> asyncio.Future[None]:
            return self._storage.with_matches(lambda s: s.save_arrangement(record.id, order))

        current = saved.arrangement.deal == len(record.deals)
        return TableConnection(
            runner.link(),
            on_leave=leave,
            on_rematch=lambda: self.start(record.rules, record.rules_name, levels),
            on_finish=finish,
            on_arrange=arrange,
            arrangement=saved.arrangement if current else Arrangement(),
        )

    def _journal(self, save: "Save") -> asyncio.Future[None]:
        """The table runs ahead of the screen, so a match is unfinished until its end is seen."""
        self._settings.change(can_continue=True)
        return self._save(save.record, complete=False)

    def _save(self, record: MatchRecord, *, complete: bool) -> asyncio.Future[None]:
        return self._storage.save_match(record, complete=complete)
