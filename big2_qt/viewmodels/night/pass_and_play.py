"""Pass and play: who sits round this device, their saved matches, and the cover between turns."""

import asyncio
import random
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.bots import Level
from big2.client.pass_and_play import PassAndPlay
from big2.protocol.codec import read, write
from big2.protocol.fields import AVATARS, MAX_NAME_LENGTH, MAX_SEATS
from big2.protocol.text import appearance, plain_text
from big2.protocol.view import Player, TableView
from big2.protocol.wire import WireError
from big2.rules import Ruleset
from big2.store.saved import MatchSummary
from big2.table.effects import Save
from big2.table.local import bots_on
from big2.table.match import Match
from big2.table.record import Venue
from big2.table.solo import new_record
from big2.wording.names import avatar_name, level_name, name_at, progress, rules_title
from big2_qt.services.storage import Storage
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.deal_log import LoggedMove, logged_move
from big2_qt.viewmodels.listed_table import ListedTable
from big2_qt.viewmodels.rows import Row, list_property, row_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.viewmodels.table import TableViewModel
from big2_qt.viewmodels.table_connection import TableConnection
from big2_qt.wording import translate

FEWEST_PEOPLE = 2
_LAST_SEATS = "pass-and-play", "seats"
_LEVELS = [level.value for level in Level]


class SharedSeat(Row):
    name: str
    avatar: int
    animal: str
    """What somebody who gives no name is called."""
    level: str
    """Empty for a person."""
    may_be_bot: bool


class Handover(Row):
    name: str
    avatar: int
    missed: Sequence[LoggedMove]
    """What has happened since this person last moved."""


@dataclass(frozen=True, slots=True)
class PassAndPlayState:
    seats: Sequence[SharedSeat] = ()
    unfinished: Sequence[ListedTable] = ()
    handover: Handover | None = None
    problem: str = ""


def _listed(match: MatchSummary) -> ListedTable:
    people = [seat for seat, player in enumerate(match.players) if player.bot_level is None]
    rules = rules_title(match.rules, match.rules_name)
    return ListedTable(
        id=match.id,
        name=" · ".join(name_at(match.players, seat) for seat in people),
        avatar=match.players[0].avatar,
        detail=f"{rules} · {progress(match.deal, match.rules)}",
        note=translate("Lan", "Resume"),
    )


def _remembered(stored: object) -> list[Player]:
    """Nobody, if it is not what `start` stores."""
    try:
        players = [read(Player, each) for each in stored] if isinstance(stored, list) else []
    except WireError:
        return []
    known = all(player.bot_level in (None, *_LEVELS) for player in players)
    return players if known and len(players) == MAX_SEATS and not players[0].bot_level else []


def _handover(view: TableView, seat: int) -> Handover:
    history = view.board.history if view.board else ()
    since = max((i + 1 for i, (mover, _) in enumerate(history) if mover == seat), default=0)
    missed = [logged_move(view, *move) for move in history[since:][-MAX_SEATS:]]
    return Handover(name_at(view.players, seat), view.players[seat].avatar, missed)


@QmlElement
class PassAndPlayViewModel(QObject):
    changed = Signal()

    def __init__(
        self,
        table: TableViewModel,
        settings: SettingsViewModel,
        storage: Storage,
        bot_thread: Executor,
        rng: random.Random | None,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.state = PassAndPlayState()
        self._table = table
        self._settings = settings
        self._storage = storage
        self._bots = bots_on(bot_thread, rng)
        self._rng = rng
        self._tasks = Tasks()
        self._link: PassAndPlay | None = None
        self._saved: list[MatchSummary] = []
        own, level = settings.player, settings.state.level
        self._players = [own] + [
            Player("", (own.avatar + seat) % AVATARS, level if seat >= FEWEST_PEOPLE else None)
            for seat in range(1, MAX_SEATS)
        ]
        table.framed.connect(self._show_handover)
        settings.changed.connect(self._show)
        self._show()

    seats = list_property(SharedSeat, shown("seats"), changed)
    unfinished = list_property(ListedTable, shown("unfinished"), changed)
    handover = row_property(Handover, shown("handover"), changed)
    problem = Property(str, shown("problem"), notify=changed)

    @Slot(int, str)
    def rename(self, seat: int, name: str) -> None:
        self._change(seat, replace(self._players[seat], name=plain_text(name, MAX_NAME_LENGTH)))

    @Slot(int)
    def nextAvatar(self, seat: int) -> None:
        player, taken = self._players[seat], {player.avatar for player in self._players}
        in_turn = ((player.avatar + step) % AVATARS for step in range(AVATARS))
        self._change(seat, replace(player, avatar=next(a for a in in_turn if a not in taken)))

    @Slot(int)
    def toggleBot(self, seat: int) -> None:
        player = self._players[seat]
        if player.bot_level or self.state.seats[seat].may_be_bot:
            level = None if player.bot_level else self._settings.state.level
            self._change(seat, replace(player, bot_level=level))

    @Slot(int)
    def stepLevel(self, seat: int) -> None:
        if level := self._players[seat].bot_level:
            stronger = _LEVELS[(_LEVELS.index(level) + 1) % len(_LEVELS)]
            self._change(seat, replace(self._players[seat], bot_level=stronger))

    @Slot()
    def start(self) -> None:
        players = [replace(p, name="") if p.bot_level else p for p in self._seated]
        names = [appearance(player.name) for player in players if player.name]
        if sum(player.bot_level is None for player in players) < FEWEST_PEOPLE:
            self._show(translate("PassAndPlay", "Pass and play needs at least two people."))
        elif len(set(names)) < len(names):
            self._show(translate("PassAndPlay", "Two players have the same name. Change one."))
        elif self._table.session is None:
            seats = {"players": [write(player) for player in self._players]}
            self._storage.with_matches(lambda store: store.put_entry(*_LAST_SEATS, seats))
            self._deal(*self._settings.state.hosted_rules, players)

    @Slot(str)
    def resume(self, match_id: str) -> None:
        self._tasks.start(self._resume(match_id))

    @Slot(str)
    def discard(self, match_id: str) -> None:
        self._storage.with_matches(lambda store: store.delete(match_id))
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        self._tasks.start(self._refresh())

    @Slot()
    def uncover(self) -> None:
        session = self._table.session
        if self._link and session and session.frame and self.state.handover:
            self._link.uncover(session.frame.view.turn)

    @Slot()
    def cover(self) -> None:
        if self._link is not None:
            self._link.cover()

    async def recall(self) -> None:
        """The people of the last match are likely to play the next."""
        entry = await self._storage.with_matches(lambda store: store.entry(*_LAST_SEATS))
        if entry and (players := _remembered(entry.data.get("players"))):
            self._players = players
            self._show()

    def sit(self, match: Match) -> None:
        record, link = match.record, PassAndPlay(match, self._bots, self._rng, self._save)

        def leave() -> None:
            self._link = None
            self._show_handover()

        def rematch() -> None:
            self._deal(record.rules, record.rules_name, record.players)

        self._table.sit(TableConnection(link, leave, rematch, passed_round=True))
        self._link = link

    def retranslate(self) -> None:
        self._show()

    def stop(self) -> None:
        self._tasks.cancel()

    @property
    def _seated(self) -> list[Player]:
        return self._players[: self._settings.state.hosted_rules[0].players]

    def _change(self, seat: int, player: Player) -> None:
        self._players[seat] = player
        self._show()

    def _deal(self, rules: Ruleset, rules_name: str, players: Sequence[Player]) -> None:
        self.sit(Match.of(replace(new_record(rules, rules_name, players), venue=Venue.SHARED)))

    def _save(self, save: Save) -> asyncio.Future[None]:
        return self._storage.with_matches(lambda s: s.save(save.record, complete=save.complete))

    async def _resume(self, match_id: str) -> None:
        saved = await self._storage.with_matches(lambda store: store.load(match_id))
        if saved is None:
            self.refresh()
        elif self._table.session is None:
            self.sit(saved.match)

    async def _refresh(self) -> None:
        self._saved = await self._storage.with_matches(lambda s: s.unfinished(Venue.SHARED)) or []
        self._show()

    def _show(self, problem: str = "") -> None:
        spare = sum(player.bot_level is None for player in self._seated) > FEWEST_PEOPLE
        seats = [
            SharedSeat(
                name=player.name,
                avatar=player.avatar,
                animal=avatar_name(player.avatar),
                level=level_name(player.bot_level or ""),
                # The first seat is the one that History and the coach call "you".
                may_be_bot=spare and seat > 0,
            )
            for seat, player in enumerate(self._seated)
        ]
        unfinished = list(map(_listed, self._saved))
        publish(self, replace(self.state, seats=seats, unfinished=unfinished, problem=problem))

    def _show_handover(self) -> None:
        session, handover = self._table.session, None
        if self._link and session and (frame := session.frame) and frame.settled:
            seat = self._link.awaited_at(frame.view.turn)
            handover = None if seat is None else _handover(frame.view, seat)
        publish(self, replace(self.state, handover=handover))
