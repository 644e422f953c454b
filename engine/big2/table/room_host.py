"""The room: the one authority over who sits at a table, and over one match after another.

    lobby ──the host starts──▶ in play ──the last deal ends──▶ result
      ▲                                                          │
      └────────── somebody asks again, or a newcomer joins ──────┘

Like `Table`, which it holds during a match, it is a state machine with no I/O and no clock: each
input returns the effects to carry out. Solo play, a nearby host and the server all run this one,
and differ only in their `RoomOptions` and in where the effects go.
"""

import math
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from big2.bots import bot_named
from big2.protocol.capabilities import missing
from big2.protocol.codec import ClientMessage, TableMessage
from big2.protocol.deals import Commitment, FetchDeal, FinishedDeal, Seed
from big2.protocol.evening import CloseTable, Excuse, Remove, WatchOnly
from big2.protocol.handshake import Denial, Denied
from big2.protocol.lobby import Again, ChangeTerms, Leave, SeatBot, Start, Terms
from big2.protocol.messages import Command, Rejected, Rejection
from big2.protocol.view import Phase
from big2.table import effects as fx
from big2.table import room_effects as rx
from big2.table import turns
from big2.table.admission import unwanted, with_newcomer
from big2.table.dealer import CommittedShuffle, Dealer, MatchState
from big2.table.duplicate import DuplicateDealer
from big2.table.lobbies import lobbies
from big2.table.match import Match
from big2.table.result import result_of
from big2.table.room import LOCAL_KEY, MAX_FORMER_PLAYERS, Room
from big2.table.room_clock import Patience, RoomClock
from big2.table.room_requests import granted, may_take_sides, may_take_terms, runs
from big2.table.table import TableOptions


@dataclass(frozen=True, slots=True)
class RoomState:
    """All that must be stored to carry a room on."""

    room: Room
    match: MatchState | None = None


@dataclass(frozen=True, slots=True)
class RoomOptions:
    table: TableOptions
    """The turn clock and the level of a covering bot come from the room."""
    online: bool = False
    """Lobbies have their online details, and a seat that is given up cannot be taken back."""
    shuffle: CommittedShuffle | None = None
    patience: Patience = field(default_factory=Patience)
    new_id: Callable[[], str] = lambda: uuid.uuid4().hex


class RoomHost:
    def __init__(self, state: RoomState, options: RoomOptions, now: float = 0.0) -> None:
        self.room = state.room
        self.present: dict[str, rx.Connected] = {}
        self.closed = False
        self._options = options
        self._clock = RoomClock(options.patience, now)
        self._time_of_day = now
        self._effects: list[rx.RoomEffect] = []
        self._willing: set[str] = set()
        """Those who have asked for a rematch."""
        self._promised: dict[str, Commitment] = {}
        self._seeds: dict[str, Seed] = {}
        """These two are for the queue, whose people have a part in the shuffle that seats them."""
        self._dealer: Dealer | None = None
        self._earlier: Dealer | None = None
        """Of the match before, whose deals may still be asked for."""
        if state.match is not None:
            self._take_up(state.match)

    @property
    def state(self) -> RoomState:
        return RoomState(self.room, self._dealer.state if self._dealer else None)

    @property
    def match(self) -> Match | None:
        return self._dealer.table.match if self._dealer else None

    @property
    def in_play(self) -> bool:
        return self._dealer is not None and self._dealer.table.match.phase is not Phase.MATCH_OVER

    def handle(self, given: rx.RoomInput, now: float, time_of_day: float) -> list[rx.RoomEffect]:
        if self.closed:
            return [rx.Dismiss(given.key, Denial.CLOSED)] if isinstance(given, rx.Connected) else []
        self._clock.now, self._time_of_day = now, time_of_day
        match given:
            case rx.Requested():
                if given.key in self.present or given.key in self.room.members:
                    self._clock.note_activity()
                    self._obey(given.key, given.request)
            case rx.Connected():
                self._connect(given)
            case rx.Disconnected(key):
                self._disconnect(key)
                self._show_lobby()
            case _:
                self._play(given)
        self._keep_moving()
        effects, self._effects = self._effects, []
        return effects

    def _connect(self, person: rx.Connected) -> None:
        newcomer = person.key not in self.room.members
        try:
            room = self._admitted(person)
        except Denied as denied:
            self._effects.append(rx.SaveSeat(person.key, seated=not newcomer))
            self._dismiss(person.key, denied.reason)
            return
        if newcomer:
            self._clock.note_activity()
            self._effects.append(rx.SaveSeat(person.key, seated=True))
        self.present[person.key] = person
        self._clock.note_empty(False)
        self._promised.pop(person.key, None)
        self._change(room)
        if (seat := self.room.seat_of(person.key)) is not None:
            self._play(fx.Arrived(seat))
        elif self._dealer is not None:
            self._tell(person.key, self._dealer.table.watched())

    def _admitted(self, person: rx.Connected) -> Room:
        room, key = self.room, person.key
        if key in room.banned:
            raise Denied(Denial.REMOVED)
        known = key in (room.members if self._options.online else room.everyone)
        unseated = known and room.seat_of(key) is None
        if missing(room.terms, person.capabilities) or (unseated and not person.can_wait):
            raise Denied(Denial.UPDATE_NEEDED)
        if known:
            return replace(room, deserters=room.deserters - {key})
        if not person.wants_seat:
            raise Denied(Denial.REMOVED)
        if room.quick or (self.in_play and key in room.deserters):
            raise Denied(Denial.STARTED if self.in_play else Denial.CLOSED)
        return with_newcomer(self._reopened(), person, self.present)

    def _disconnect(self, key: str, *, covered: bool = False) -> None:
        was_present, seat = self.present.pop(key, None), self.room.seat_of(key)
        self._clock.note_empty(not self.present)
        if seat is not None and (was_present or covered):
            self._play(fx.Excused(seat) if covered else fx.Departed(seat))

    def _dismiss(self, key: str, reason: Denial, *, covered: bool = False) -> None:
        self._effects.append(rx.Dismiss(key, reason))
        self._disconnect(key, covered=covered)

    def _obey(self, key: str, request: ClientMessage) -> None:
        room, dealer, seat = self.room, self._dealer, self.room.seat_of(key)
        match request:
            case _ if isinstance(request, Command) and seat is not None:
                self._play(fx.Commanded(seat, request))
                if dealer is None:
                    self._tell(key, Rejected(Rejection.STALE))
            case Seed() if dealer and seat is not None:
                dealer.take_seed(seat, request)
                self._play(fx.Woken())
            case Seed() if dealer:
                self._seeds[key] = request
            case FetchDeal():
                self._tell(key, self._finished(key, request) or Rejected(Rejection.NOT_ALLOWED))
            case Leave() if key != LOCAL_KEY:
                keeps_seat = self.in_play and seat is not None
                self._remove(key, Denial.EXCUSED if keeps_seat else Denial.REMOVED)
            case Again() if room.quick and room.deserters and not self.in_play:
                self._remove(key, Denial.CLOSED)
            case Again() if not self.in_play:
                self._willing.add(key)
                self._change(self._reopened())
            case _ if runs(room, key) and self._obey_host(key, request):
                pass
            case _ if changed := granted(room, key, request, self.present, in_play=self.in_play):
                self._change(changed)
            case _:
                self._tell(key, Rejected(Rejection.NOT_ALLOWED))

    def _obey_host(self, key: str, request: ClientMessage) -> bool:
        """Whether it was carried out. These are the requests that can send people away."""
        room, gathering = self.room, self._dealer is None
        others = {seat: owner for seat, owner in enumerate(room.lineup) if owner != key}
        free_hand = may_take_sides(room, key, in_play=self.in_play)
        match request:
            case Start() if gathering and room.people:
                self._start()
            case SeatBot(seat, level) if gathering and seat in others:
                if guest := others[seat]:
                    self._remove(guest, Denial.REMOVED, tell_later=guest not in self.present)
                if self.room.lineup[seat] is None:
                    self._change(self.room.with_bot(seat, level))
            case ChangeTerms(terms) if may_take_terms(room, terms, online=self._options.online):
                self._change_terms(terms)
            case WatchOnly(on):
                if not self._obey_host(key, ChangeTerms(replace(room.terms, host_watches=on))):
                    return False
            case Excuse(seat) if self.in_play and free_hand and (guest := others.get(seat)):
                self._excuse(guest)
            case Remove(person) if (guest := room.key_of(person)) and guest != key:
                if guest in room.keys and not free_hand:
                    return False
                banned = (*room.banned, guest)[-MAX_FORMER_PLAYERS:]
                self._change(replace(room, banned=banned))
                self._remove(guest, Denial.REMOVED, tell_later=guest not in self.present)
            case CloseTable() if free_hand:
                self._close()
            case _:
                return False
        return True

    def _excuse(self, key: str) -> None:
        """Somebody who is connected stays, as if they had stepped away, if their app can."""
        if key in self.present and self.present[key].can_wait:
            self._change(replace(self.room, resting=self.room.resting | {key}))
        else:
            self._dismiss(key, Denial.EXCUSED, covered=True)
            self._show_lobby()

    def _finished(self, key: str, asked: FetchDeal) -> FinishedDeal | None:
        for dealer in filter(None, (self._dealer, self._earlier)):
            match = dealer.table.match
            # An older app that missed a latecomer would take their seed for one that a bot forged.
            unseen = dealer is self._earlier and match.seating.since and dealer.state.proofs
            misleads = unseen and key in self.present and not self.present[key].can_wait
            if match.record.id == asked.match_id and not misleads:
                return dealer.finished(asked.deal)
        return None

    def _change_terms(self, terms: Terms) -> None:
        for person in list(self.present.values()):
            if missing(terms, person.capabilities):
                self._remove(person.key, Denial.UPDATE_NEEDED)
        self._change(self.room.with_terms(terms))
        for key in unwanted(self.room):
            self._remove(key, Denial.REMOVED, tell_later=key not in self.present)

    def _remove(self, key: str, reason: Denial, *, tell_later: bool = False) -> None:
        """Takes a person's seat away. In mid-match a bot plays it out.

        With `tell_later`, the store still leads them to this room, which then says what happened.
        """
        if not tell_later:
            self._effects.append(rx.SaveSeat(key, seated=False))
        self._dismiss(key, reason, covered=self.in_play)
        self._change(self.room.without(key))
        if not self.room.members or (self.room.quick and self._dealer is None):
            self._close()

    def _start(self) -> None:
        record = self.room.new_record(self._options.new_id(), self._time_of_day)
        self._effects.append(rx.SaveStart(record, self.room.lineup))
        self._willing.clear()
        hints = bool(self.room.seats_of(self.room.hinted))
        self._change(replace(self.room, match_id=record.id, unrated=hints))
        self._take_up(MatchState(Match.of(record)))
        for seat, key in enumerate(self.room.lineup):
            if key in self.present:
                self._play(fx.Arrived(seat))

    def _take_up(self, state: MatchState) -> None:
        room, match, level = self.room, state.match, bot_named(self.room.usual_level)
        table = replace(
            self._options.table, turn_seconds=room.terms.turn_seconds, cover_level=level
        )
        # The room is stored when seats change hands, and the record only with the next deal.
        players = room.players if room.lineups else match.record.players
        state = replace(state, match=match.reseated(players, turns.seating(room)))
        if room.event:
            self._dealer = DuplicateDealer(state, table, self._clock.match_time)
        else:
            self._dealer = Dealer(state, table, self._options.shuffle, self._clock.match_time)
        self._arrange()
        for seat, key in enumerate(room.lineup):
            if key in room.deserters:
                self._play(fx.Excused(seat))

    def _reopened(self) -> Room:
        """The room as it will be once a finished match has been cleared away."""
        if self.match is None or self.in_play:
            return self.room
        return turns.after_match(self.room, self.present, self.match.sheet)

    def _play(self, given: fx.Input) -> None:
        if (dealer := self._dealer) is None:
            return
        self._clock.match_alarm, before, seats_due = math.inf, dealer.table.match, False
        for effect in dealer.handle(given, self._clock.match_time, self._time_of_day):
            match effect:
                case fx.Send():
                    self._tell(self.room.chairs[effect.seat].key or "", effect.reply)
                case fx.WakeAt():
                    self._clock.match_alarm = min(self._clock.match_alarm, effect.when)
                case fx.Show(message):
                    for key in turns.onlookers(self.room, self.present):
                        self._tell(key, message)
                case fx.SeatsDue():
                    seats_due = True
                case fx.Save() if effect.complete:
                    self._effects += [effect, result_of(self.room, dealer.table)]
                case _:
                    self._effects.append(effect)
        after = dealer.table.match
        queue_moves_on = self.room.queue and after.turn.deal != before.turn.deal
        if queue_moves_on or len(after.sheet) != len(before.sheet):
            self._show_lobby(only_evening=True)
        if seats_due:
            self._reseat(dealer)

    def _reseat(self, dealer: Dealer) -> None:
        before, match = self.room.lineup, dealer.table.match
        self._change(turns.before_deal(self.room, self.present, match.sheet))
        room = self.room
        taken = {seat: key for seat, key in enumerate(room.lineup) if key and key != before[seat]}
        if taken:
            self._effects.append(rx.SaveLineup(match.record.id, room.lineup))
        for seat, key in taken.items():
            if key in self._seeds:
                dealer.take_seed(seat, self._seeds[key])
        self._seeds.clear()
        arranged = turns.arrangement(room, self.present, match)
        self._play(fx.Reseated(room.players, turns.seating(room), frozenset(taken), arranged))

    def _arrange(self) -> None:
        """Tells the table what has changed around it, and the queue of the shuffle to come."""
        if (dealer := self._dealer) is None:
            return
        table = dealer.table
        while (
            arranged := turns.arrangement(self.room, self.present, table.match)
        ) != table.arranged:
            self._play(arranged)
        if self.room.queue and (promise := dealer.promise):
            waiting = turns.waiting(self.room, self.present)
            for key in (key for key in waiting if self._promised.get(key) != promise):
                self._tell(key, promise)
            self._promised = dict.fromkeys(waiting, promise)

    def _keep_moving(self) -> None:
        """Does all that is due, and asks to be woken for the next thing."""
        absent = set() if self.in_play else self.room.members - self.present.keys()
        for key in self._clock.given_up(absent):
            if not self.closed:
                self._remove(key, Denial.REMOVED)
        room = self.room
        over = self._clock.closing_time <= self._clock.now or (room.event and not self.in_play)
        if over and not self.closed:
            self._close()
        if self.closed:
            return
        if room.quick and not self._dealer and (not room.played or self._willing >= room.members):
            self._start()
        self._arrange()
        if (alarm := self._clock.next_alarm) < math.inf:
            self._effects.append(fx.WakeAt(alarm))

    def _close(self) -> None:
        self.closed = True
        self._effects += [
            rx.Close(self.room),
            *(rx.Dismiss(k, Denial.CLOSED) for k in self.present),
        ]
        self.present.clear()

    def _change(self, room: Room) -> None:
        if room.match_id is None and self._dealer is not None:
            self._earlier, self._dealer, self._clock.match_alarm = self._dealer, None, math.inf
        if self._dealer is None and room.match_id is None:
            room = turns.with_open_seats_filled(room, self.present)
        if room != self.room:
            self.room = room
            self._effects.append(rx.SaveRoom(room))
        self._show_lobby()

    def _show_lobby(self, *, only_evening: bool = False) -> None:
        room, present = self.room, self.present
        undecided = room.quick and room.match_id is None
        here = present.keys() & self._willing if undecided else present.keys()
        match = self._dealer.tallied if self._dealer else None
        for key, lobby in lobbies(room, match, present, here, online=self._options.online):
            if lobby.evening or not only_evening:
                self._tell(key, lobby)

    def _tell(self, key: str, message: TableMessage) -> None:
        if key in self.present:
            self._effects.append(rx.Tell(key, message))
