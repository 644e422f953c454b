"""A player's time at one table, from its lobby through any number of matches.

It does no I/O. Whatever connects it to the table, be that a socket or the host's own app, feeds it
messages and carries its requests.
"""

from collections.abc import Callable
from enum import Enum, auto

from big2.client.onlooker import OnlookerView
from big2.client.remote_match import RemoteMatch
from big2.protocol.codec import TableMessage
from big2.protocol.deals import FetchDeal, FinishedDeal
from big2.protocol.evening import StepAway, WatchOnly
from big2.protocol.lobby import Again, Lobby, LobbyRequest
from big2.protocol.messages import Command, Rejected, Restored, Said, Update, Watched
from big2.protocol.wire import WireError
from big2.table.effects import Save

TableRequest = Command | LobbyRequest | FetchDeal


class Outage(Enum):
    """Why there is no connection for now."""

    NO_ANSWER = auto()
    OWN_NETWORK = auto()
    """This device is no longer on the network by which it reached the table."""
    PAUSED = auto()


class Visit:
    def __init__(
        self,
        send: Callable[[TableRequest], None],
        keep: Callable[[Save], object] | None,
        *,
        has_original: bool = False,
    ) -> None:
        """`keep` stores a copy of each finished deal that the player sat in.

        A nearby host `has_original`, and needs a copy only where people take turns.
        """
        self.send = send
        self.changed: Callable[[], None] = lambda: None
        self.lobby: Lobby | None = None
        self.match: RemoteMatch | None = None
        """The latest one, which outlives its end so that its result can be read.

        There is another whenever the player gets a seat in it, or gives theirs up.
        """
        self.outage: Outage | None = Outage.NO_ANSWER
        """None from the first lobby of each connection."""
        self.muted: set[str] = set()
        """The people whose phrases are dropped, by their ids at this table."""
        self.remember_mute: Callable[[str, bool], None] = lambda person, on: None
        self._keep = keep
        self._has_original = has_original
        self._wants_to_watch = False
        self._earlier: RemoteMatch | None = None
        self._wants_rematch = False
        self._interrupted = False

    @property
    def matches(self) -> set[RemoteMatch]:
        """Those whose deals may still come."""
        return {match for match in (self.match, self._earlier) if match}

    @property
    def in_play(self) -> bool:
        """True also while that is not yet known."""
        if self.match is not None:
            return not self.match.over
        return self.lobby is None or self.lobby.match_id is not None

    def play_again(self) -> None:
        """At a nearby table only the host asks, and the guests just wait in the lobby."""
        if self.lobby and (self.lobby.online or self.lobby.hosting):
            self._wants_rematch = True
            self.send(Again())

    def watch_only(self) -> None:
        """Asks for no seat. Before the table has answered, it asks as soon as it has."""
        self._wants_to_watch = self.lobby is None
        if self.lobby and self.lobby.evening:
            self.send(WatchOnly(True))

    def mute(self, person: str, on: bool) -> None:
        self.muted = self.muted | {person} if on else self.muted - {person}
        self.remember_mute(person, on)
        self.changed()

    def step_out(self) -> None:
        """Before hanging up on a seat that is kept, so that nobody waits for a reconnection.

        With nobody else there, the match just stands still.
        """
        evening = self.lobby.evening if self.lobby else None
        if evening and any(person.here and person.id != evening.you for person in evening.people):
            self.send(StepAway(True))

    def receive(self, message: TableMessage) -> None:
        """Raises `WireError` if it contradicts what the table said before."""
        match message:
            case Lobby():
                self._take_lobby(message)
            case Watched(seq, events, view):
                self.receive(Update(seq, events, OnlookerView.of(view, 0)))
            case Update() if self.lobby is None or message.view.match_id != self.lobby.match_id:
                raise WireError("the update is of another match")
            case Update() if not self.match or not self.match.goes_on_with(message.view):
                self._begin(message)
            case Said(seat) if self._is_muted(seat):
                pass
            case Update() | Rejected() | Said() if self.match:
                self.match.take_reply(message)
            case Restored():
                self.interrupt(None)
                if self.match is not None:
                    self.match.take_reply(message)
            case FinishedDeal():
                for match in self.matches:
                    match.take_deal(message)

    def interrupt(self, outage: Outage | None) -> None:
        """The last things sent may have been lost, even with no outage. A lobby will come again."""
        self.outage, self._interrupted = outage, True
        for match in self.matches:
            match.interrupt()
        self.changed()

    def _is_muted(self, seat: int) -> bool:
        lobby = self.lobby
        return lobby is not None and seat < len(lobby.seats) and lobby.person_id(seat) in self.muted

    def _begin(self, first: Update) -> None:
        view, before = first.view, self.match
        if before and before.view.match_id == view.match_id and before.view.you is not None:
            if not (view.takes_turns or view.since):
                raise WireError("the seat changed during the match")
            self._earlier = before
        original = self._has_original and view.first_deal == 1 and not view.takes_turns
        copied = view.you is not None and not (original or view.sealed)
        self.match = RemoteMatch(first, self.send, self._keep if copied else None)
        self._wants_rematch = False
        self.changed()

    def _take_lobby(self, lobby: Lobby) -> None:
        self.lobby, self.outage = lobby, None
        if self.match and lobby.match_id != self.match.view.match_id:
            self._earlier, self.match = self.match, self.match if self.match.over else None
            self._wants_rematch &= lobby.match_id is None
        if self._earlier is not None:
            self._earlier.catch_up()
        if self._interrupted and self._wants_rematch:
            self.send(Again())
        if self._wants_to_watch:
            self.watch_only()
        self._interrupted = False
        self.changed()
