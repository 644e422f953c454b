"""A room on the node that owns it: its saves go to the database, and its messages to routes."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from sqlalchemy import Connection

from big2.protocol.answers import Profile, ServerReason
from big2.protocol.capabilities import missing
from big2.protocol.codec import ClientMessage, TableMessage, encode
from big2.protocol.handshake import Denial, Dismissed
from big2.protocol.lobby import Leave
from big2.protocol.shuffle import fresh_value
from big2.protocol.updates import UpdateEncoder
from big2.protocol.view import Player
from big2.server.clubs import bookings, results
from big2.server.config import Timing
from big2.server.db import rooms
from big2.server.db.committer import Committer
from big2.server.tables.bots import Bots
from big2.table import room_effects as rx
from big2.table.dealer import CommittedShuffle
from big2.table.effects import Save
from big2.table.room import Room
from big2.table.room_clock import Patience
from big2.table.room_host import RoomOptions, RoomState
from big2.table.runner import RoomRunner
from big2.table.table import TableOptions

log = logging.getLogger(__name__)


class RoutedPlayer(Protocol):
    """A player's connection, on this node or through another."""

    profile: Profile
    capabilities: frozenset[str]
    joining: bool
    """Wants a seat, if they have none."""
    remote: bool

    def post(self, text: str) -> None: ...

    def part(self, reason: ServerReason | None) -> None:
        """With no reason, the seat is still theirs and the table must be looked for again."""


@dataclass(frozen=True, slots=True)
class _OnlineMember:
    player: RoutedPlayer
    updates: UpdateEncoder
    attached: dict[RoutedPlayer, "_OnlineMember"]

    def post(self, message: TableMessage) -> None:
        self.player.post(self.updates.encode(message))

    def dismiss(self, reason: Denial) -> None:
        """Online, the connection outlasts the seat, so a player is told in another message."""
        self.attached.pop(self.player, None)
        capabilities = self.player.capabilities
        match reason:
            case Denial.REPLACED:
                pass  # The roster has told them.
            case Denial.UPDATE_NEEDED if missing(ServerReason.UPDATE_NEEDED, capabilities):
                # An app of the first release has no other word for it, and hangs up on this one.
                self.player.post(encode(Dismissed(reason)))
                self.player.part(ServerReason.REMOVED)
            case Denial.EXCUSED:
                self.player.part(ServerReason.ASKED)
            case _:
                self.player.part(ServerReason(reason.value))


def online_options(timing: Timing, room: Room) -> RoomOptions:
    idle, abandoned = timing.idle, timing.abandoned
    if room.event:
        abandoned = timing.event_absence
        idle = abandoned + 2 * (room.terms.turn_seconds or 0)
    return RoomOptions(
        TableOptions(False, None, timing.bot_move, timing.grace, timing.ready),
        online=True,
        shuffle=CommittedShuffle(fresh_value, timing.seed),
        patience=Patience(timing.lobby_grace, idle, abandoned),
    )


class ServerRoom:
    """It is its own runner's `Store`."""

    def __init__(
        self,
        state: RoomState,
        committer: Committer,
        bots: Bots,
        timing: Timing,
        gone: Callable[[str], object],
    ) -> None:
        self._id = state.room.id
        self._gone = gone
        self.journal = committer.journal(self.drop)
        self._updates = UpdateEncoder()
        self._attached: dict[RoutedPlayer, _OnlineMember] = {}
        self._closing = False
        self._runner = RoomRunner(state, online_options(timing, state.room), self, bots.choose)

    def attach(self, player: RoutedPlayer) -> None:
        self._attached[player] = member = _OnlineMember(player, self._updates, self._attached)
        profile = player.profile
        person = Player(profile.name, profile.avatar)
        self._runner.connect(
            member,
            rx.Connected(profile.id, person, player.joining, player.capabilities, profile.picture),
        )

    def detach(self, player: RoutedPlayer) -> None:
        if member := self._attached.pop(player, None):
            self._runner.disconnect(member, player.profile.id)

    def hear(self, player: RoutedPlayer, message: ClientMessage) -> None:
        if member := self._attached.get(player):
            self._runner.request(member, player.profile.id, message)

    def release(self, account_id: str) -> None:
        """Gives a person's seat up, whether they are connected or not."""
        self._runner.request(None, account_id, Leave())

    def rewrite(self, change: Callable[[Connection], object]) -> None:
        """Changes what is stored of the room, which is then loaded afresh if it is still there."""
        self._runner.stop()
        self.journal.write(change)
        self.journal.then(self.drop)

    def note_outage(self, *, stalled: bool, cut_off: bool) -> None:
        """Nobody loses time while the database is away, or the nodes that they are on."""
        remote = cut_off and any(player.remote for player in self._attached)
        self._runner.hold_clocks(stalled or remote)

    def drop(self) -> None:
        """Forgets all that is not stored. Whoever owns the table next carries on from there."""
        if self.journal.closed:  # By now, its id may belong to the same table loaded afresh.
            return
        self.journal.closed = True
        self._runner.stop()
        self._gone(self._id)
        while self._attached:
            self._attached.popitem()[0].part(None)

    def write(self, effect: rx.Stored) -> None:
        write = self.journal.write
        match effect:
            case Save(record):
                # A deal that has only been dealt is stored with its proof.
                if record.deals[-1].moves:
                    self.journal.write_move(rooms.last_move(record))
            case rx.SaveRoom(room):
                write(rooms.save, room)
            case rx.SaveSeat(key, seated):
                write(rooms.reserve if seated else rooms.unseat, key, self._id)
            case rx.SaveStart(record, keys):
                write(rooms.begin_match, record, keys)
                write(bookings.count_match, self._id, record.id)
            case rx.SaveLineup(match_id, keys):
                write(rooms.change_lineup, match_id, keys)
            case rx.SaveSecret(match_id, deal, secret):
                write(rooms.add_secret, match_id, deal, secret)
            case rx.SaveProof(record, proof):
                write(rooms.add_hands, record, proof)
            case rx.SaveScores():
                write(results.add_scores, effect)
            case rx.SaveResult(match_id, totals, absent, rated):
                write(rooms.finish_match, match_id, totals, absent, rated)
                log.info("match finished", extra={"match": match_id, "rated": rated})
            case rx.Close(room):
                write(rooms.close, room)
                self._closing = True

    def then(self, action: Callable[[], object]) -> None:
        self.journal.then(action)
        if self._closing:
            self.journal.then(self.drop)
