"""Several people at one device, which they hand round.

    covered ──its person asks──▶ one hand on show ──they move, or hide it──▶ covered

The screen is sent an `OnlookerView` unless a hand is on show, so it never holds a card that it
would have to hide.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from big2.client.onlooker import OnlookerView
from big2.client.unbeatable import last_play_is_unbeatable
from big2.protocol.lobby import Terms
from big2.protocol.messages import Command, Move, Ready, Reply, Update
from big2.protocol.view import Phase, TableView, Turn
from big2.rules import PASS, Bombs
from big2.table.dealer import MatchState
from big2.table.local import LocalLink, LocalRoom, MatchSaver
from big2.table.match import Match
from big2.table.room import LOCAL_KEY, Chair, Room
from big2.table.room_host import RoomState
from big2.table.runner import ChooseMove
from big2.table.table import TableOptions

SMALLEST_BOMB = 4


def plainly_must_pass(view: TableView) -> bool:
    """Everyone can tell that the seat to move has no answer, so skipping it gives nothing away."""
    board, rules = view.board, view.rules
    if board is None or board.to_beat is None or view.to_move is None:
        return False
    needed = len(board.to_beat.cards)
    if rules.bombs is not Bombs.NONE:
        needed = min(needed, SMALLEST_BOMB)
    return board.counts[board.turn] < needed or last_play_is_unbeatable(rules, board)


class PassAndPlay:
    """The `Link` of every person in a match."""

    def __init__(
        self,
        match: Match,
        bots: ChooseMove,
        rng: random.Random | None = None,
        save_match: MatchSaver | None = None,
    ) -> None:
        record = match.record
        people = [seat for seat, player in enumerate(record.players) if player.bot_level is None]
        keys = {seat: f"seat-{seat}" for seat in people} | {people[0]: LOCAL_KEY}
        chairs = tuple(Chair(player, keys.get(seat)) for seat, player in enumerate(record.players))
        room = Room(record.id, Terms("", record.rules, record.rules_name), chairs, record.id)
        state = RoomState(room, MatchState(match))
        self._runner = LocalRoom(state, TableOptions(), bots, rng, save_match)
        self._links = {seat: LocalLink(self._runner, keys[seat]) for seat in people}
        self._last = people[-1]
        self._nearest = people[0]
        self._updates: dict[int, Update] = {}
        self._receive: Callable[[Reply], None] = lambda _: None
        self._on_show: Turn | None = None
        """The turn for which the nearest seat's hand is uncovered."""
        self._due: tuple[int, Turn] | None = None

    def awaited_at(self, turn: Turn) -> int | None:
        """Whom to hand the device to, if the table stands at this turn and no hand is on show."""
        waiting = self._due is not None and self._due[1] == turn and self._on_show is None
        return self._due[0] if self._due and waiting else None

    def uncover(self, turn: Turn) -> None:
        """It names the turn, so that a late or repeated tap shows nobody else's hand."""
        if (seat := self.awaited_at(turn)) is not None:
            self._nearest, self._on_show = seat, turn
            self._show(replace(self._updates[seat], events=()))

    def cover(self) -> None:
        if self._on_show is not None:
            self._on_show = None
            self._show(replace(self._updates[self._nearest], events=()))

    def open(self, receive: Callable[[Reply], None]) -> None:
        self._receive = receive
        for seat, link in self._links.items():
            link.open(partial(self._take, seat))

    def send(self, command: Command) -> None:
        if isinstance(command, Ready):
            for link in self._links.values():
                link.send(command)
        elif self._on_show is not None:
            self._links[self._nearest].send(command)

    def close(self) -> None:
        self._runner.stop()
        for link in self._links.values():
            link.close()

    def _take(self, seat: int, reply: Reply) -> None:
        if not isinstance(reply, Update):
            if seat == self._nearest:
                self._receive(reply)
            return
        self._updates[seat] = reply
        # The table tells the seats in order, so by now every view is of the same moment.
        if seat == self._last:
            self._follow(reply.view)
            self._show(self._updates[self._nearest])

    def _follow(self, view: TableView) -> None:
        self._due = None
        if view.turn != self._on_show:
            self._on_show = None
        if view.phase is Phase.WAITING and not view.ready:
            self.send(Ready(1))
        elif (seat := view.to_move) is not None and seat in self._links:
            if plainly_must_pass(view):
                self._links[seat].send(Move(view.turn, PASS, automatic=True))
            else:
                self._due = seat, view.turn

    def _show(self, update: Update) -> None:
        if self._on_show is None:
            update = replace(update, view=OnlookerView.of(update.view, self._nearest))
        self._receive(update)
