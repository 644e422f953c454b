"""One match at a table with other people: the seat's `Link`, and its copy of finished deals.

Where seats change hands, it covers one stretch of the match: the deals that the player has in one
seat, or watches.
"""

import time
from collections.abc import Callable
from dataclasses import replace

from big2.bots import Level
from big2.protocol.deals import FetchDeal, FinishedDeal
from big2.protocol.messages import Command, Move, Ready, Rejected, Reply, Restored, Said, Update
from big2.protocol.view import Phase, SheetLine, TableView
from big2.protocol.wire import WireError
from big2.table.deals import deal_record
from big2.table.effects import Save
from big2.table.record import MatchRecord, Venue, copy_id, is_complete, sheet_line


class RemoteMatch:
    def __init__(
        self,
        first: Update,
        send: Callable[[Command | FetchDeal], None],
        keep: Callable[[Save], object] | None,
    ) -> None:
        """Without `keep`, no copy is made, and the match keeps its id."""
        view = first.view
        if any(player.bot_level not in (None, *Level) for player in view.players):
            raise WireError("a bot has an unknown level")
        self._latest = first
        self.first_deal = view.first_deal
        """The deal of the match that is the first in the copy."""
        stretch = self.first_deal if self.first_deal > 1 or view.takes_turns else None
        self._record = MatchRecord(
            copy_id(view.match_id, stretch) if keep else view.match_id,
            time.time(),
            view.rules,
            view.rules_name,
            view.players,
            Venue.GUEST,
            view.seat,
        )
        self._sheet: tuple[SheetLine, ...] = ()
        self._left_behind = False
        self._send = send
        self._keep = keep
        self._receive: Callable[[Reply], None] | None = None
        self._unanswered: Move | Ready | None = None
        self._resyncing = False
        self._asked_for = 0
        self._fetch_next_deal()

    @property
    def view(self) -> TableView:
        return self._latest.view

    @property
    def over(self) -> bool:
        return self.view.phase is Phase.MATCH_OVER

    def goes_on_with(self, view: TableView) -> bool:
        own = self.view
        same_seat = view.you == own.you and (own.you is None or view.first_deal == self.first_deal)
        return view.match_id == own.match_id and same_seat

    def awaits(self, deal: FinishedDeal) -> bool:
        return (deal.match_id, deal.deal) == (self.view.match_id, self._next_deal)

    def open(self, receive: Callable[[Reply], None]) -> None:
        self._receive = receive
        self._pass_on(replace(self._latest, events=()))

    def send(self, command: Command) -> None:
        if isinstance(command, Move | Ready):
            self._unanswered = command
        if not self._resyncing:
            self._send(command)

    def close(self) -> None:
        self._receive = None

    def interrupt(self) -> None:
        """The connection is lost, and with it perhaps the last things sent."""
        self._resyncing = True
        self._asked_for = 0

    def take_reply(self, reply: Reply) -> None:
        if isinstance(reply, Update):
            self._take_update(reply)
        elif isinstance(reply, Said) and reply.seat >= len(self.view.players):
            raise WireError("nobody sits in that seat")
        elif isinstance(reply, Rejected | Restored) and isinstance(self._unanswered, Move):
            # Not sent again, since it may be what the table failed on.
            self._unanswered = None
        self._pass_on(reply)

    def catch_up(self) -> None:
        """The table has moved on to its lobby or another match: fetches whatever was missed."""
        self._left_behind = True
        self._fetch_next_deal()

    def take_deal(self, message: FinishedDeal) -> None:
        record, number, view = self._record, message.deal, self.view
        if not self.awaits(message):
            return
        deal = deal_record(message, record.rules)
        line = sheet_line(deal.replay(record.rules))
        for shown in view.sheet[number - 1 : number]:
            own_score_fits = shown.scores[view.seat] == line.scores[view.seat]
            if not (own_score_fits if view.takes_turns else shown == line):
                raise WireError("the deal does not fit the score sheet")
        if number == self.first_deal and deal.moves:
            record = replace(record, started_at=min(record.started_at, deal.moves[0].at))
        self._record = replace(record, players=view.players, deals=(*record.deals, deal))
        self._sheet = (*self._sheet, line)
        if self._keep and number >= len(view.sheet):
            self._keep(Save(self._record, self._complete))
        self._fetch_next_deal()

    @property
    def _next_deal(self) -> int | None:
        """The first finished deal that the record lacks."""
        view, number = self.view, self.first_deal + len(self._sheet)
        # Where people take turns, a deal that the player never saw may have been another's.
        missed = self._left_behind and (number <= view.deal or not view.takes_turns)
        lacking = missed or number <= len(view.sheet)
        return number if self._keep and lacking and not self._complete else None

    @property
    def _complete(self) -> bool:
        """Whether the copy holds a whole match."""
        return self.first_deal == 1 and is_complete(self._record.rules, self._sheet)

    def _pass_on(self, reply: Reply) -> None:
        """The screen knows the match by the id that it is saved under, and so can review it."""
        if isinstance(reply, Update):
            reply = replace(reply, view=replace(reply.view, match_id=self._record.id))
        if self._receive is not None:
            self._receive(reply)

    def _take_update(self, update: Update) -> None:
        view, record = update.view, self._record
        if view.rules != record.rules:
            raise WireError("the rules changed during the match")
        self._latest = update
        if self._resyncing:
            self._resyncing = False
            # Safe even if the first one did arrive: a command names the moment it answers.
            if self._unanswered and _still_due(self._unanswered, view):
                self._send(self._unanswered)
        self._fetch_next_deal()

    def _fetch_next_deal(self) -> None:
        wanted = self._next_deal
        if wanted is not None and wanted > self._asked_for:
            self._asked_for = wanted
            self._send(FetchDeal(self.view.match_id, wanted))


def _still_due(command: Move | Ready, view: TableView) -> bool:
    if isinstance(command, Move):
        return command.turn == view.turn
    return command.deal == view.deal + 1 and view.seat not in view.ready
