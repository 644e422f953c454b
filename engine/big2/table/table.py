"""The table: a state machine with no I/O, no clock and no randomness of its own.

    waiting ──all ready──▶ Shuffle ──▶ playing ──the last play───▶ deal over ─┬─▶ match over
                              ▲                                               │
                              └──────────────────all ready────────────────────┘

Each input changes the state and returns effects in the order they must happen: the save, the
updates, then whatever keeps the game moving (a shuffle, a bot's thought, an alarm).

`now` is in seconds on a steady clock, which setting the system's clock does not move. The time of
day is only ever written into the record.
"""

from dataclasses import dataclass, replace

from big2.bots import Bot, Level, MatchStanding, bot_named
from big2.protocol.messages import (
    Command,
    Event,
    EventKind,
    HintUsed,
    Move,
    Phrase,
    Ready,
    Rejected,
    Rejection,
    RestartDeal,
    Said,
    Say,
    Undo,
    Update,
    Watched,
)
from big2.protocol.view import Phase, Presence, PublicView, TableView, Turn, totals
from big2.rules import PASS, Board, Cards, Refusal, SeatView, legal_moves, why_illegal
from big2.table import effects as fx
from big2.table.match import Match
from big2.table.record import Mover

SECONDS_BETWEEN_PHRASES = 2.0

News = list[fx.Send | fx.Show]


@dataclass(frozen=True, slots=True)
class TableOptions:
    practice: bool = False
    turn_seconds: float | None = None
    bot_seconds: float = 0.0
    """The least time a bot takes, so that people at a shared table can follow."""
    grace_seconds: float | None = None
    """How long a person may be away before a bot covers. None waits for ever."""
    ready_seconds: float | None = None
    """With a turn clock, how long the first person who is ready waits for the others."""
    cover_level: Bot = Level.MEDIUM
    """Of a bot that covers for a person, where the table has no other bot to go by."""


SOLO = TableOptions(practice=True)


def least_move(view: SeatView) -> Cards:
    """The move that commits a player to least: a pass, or else their weakest, smallest lead."""
    moves = legal_moves(view)
    if PASS in moves:
        return PASS
    return min(moves, key=lambda move: (len(move), max(map(view.rules.strength, move))))


def _people_in(match: Match) -> set[int]:
    return {seat for seat, player in enumerate(match.record.players) if player.bot_level is None}


class Table:
    def __init__(self, match: Match, options: TableOptions, now: float = 0.0) -> None:
        self._match = match
        self._options = options
        self._now = self._time_of_day = now
        self._seq = 0
        self.arranged = fx.AS_USUAL
        self._paused_at = now
        self._people = _people_in(match)
        self._away_since = dict.fromkeys(self._people, now)
        self._given_up: set[int] = set()
        """The seats of those who are away and no longer waited for."""
        self._ready: set[int] = set()
        self._ready_since = now
        self._spoke_at: dict[int, float] = {}
        self._turn_began = now
        self._reseated = False
        self._shuffling = False
        self._thinking = False

    @property
    def match(self) -> Match:
        return self._match

    def handle(self, given: fx.Input, now: float, time_of_day: float = 0.0) -> list[fx.Effect]:
        self._now, self._time_of_day = now, time_of_day or now
        before = self._match.record
        replies = self._react(given)
        saves: list[fx.Effect] = []
        if self._match.record.deals is not before.deals:
            saves.append(fx.Save(self._match.record, self._match.phase is Phase.MATCH_OVER))
        return [*saves, *replies, *self._keep_moving()]

    def here(self) -> list[int]:
        """The seats of the people who are connected."""
        return sorted(self._people - self._away_since.keys())

    def view(self, seat: int) -> TableView:
        return self._from_seat(self._public(), seat)

    def watched(self) -> Watched:
        return Watched(self._seq, (), self._public())

    @property
    def _covered(self) -> set[int]:
        return self._given_up | self.arranged.resting

    def _person_plays(self, seat: int | None) -> bool:
        resting = self.arranged.resting
        return seat in self._people and seat not in self._given_up and seat not in resting

    def _from_seat(self, public: PublicView, seat: int) -> TableView:
        match = self._match
        can_undo = self._options.practice and match.last_choice_of(seat) is not None
        hand = match.game.hands[seat] if match.game else None
        return public.from_seat(seat, hand, can_undo=can_undo)

    def _public(self) -> PublicView:
        match, record, deadline = self._match, self._match.record, self._turn_deadline()
        return PublicView(
            match_id=record.id,
            rules=record.rules,
            rules_name=record.rules_name,
            players=record.players,
            practice=self._options.practice,
            presence=self._presence(),
            phase=match.phase,
            deal=len(record.deals),
            board=match.game.board if match.game else None,
            result=match.result,
            sheet=match.shown_sheet,
            ready=frozenset(self._ready),
            seconds_left=None if deadline is None else round(max(0.0, deadline - self._now), 2),
            paused=self.arranged.paused,
            hinted=self.arranged.hinted,
            takes_turns=match.seating.takes_turns,
            since=match.seating.since,
        )

    def _react(self, given: fx.Input) -> News:
        match given:
            case fx.Commanded():
                return self._obey(given.seat, given.command)
            case fx.Arrived(seat):
                return self._arrive(seat)
            case fx.Departed(seat):
                self._away_since.setdefault(seat, self._now)
                return self._announce()
            case fx.Excused(seat):
                self._away_since.setdefault(seat, self._now)
                self._given_up.add(seat)
                return self._announce()
            case fx.Shuffled(hands):
                return self._deal(hands) if self._shuffling else []
            case fx.BotChose(turn, cards):
                return self._move(cards, Mover.BOT) if self._awaits_bot(turn, cards) else []
            case fx.Woken():
                return self._enforce_deadlines()
            case fx.Arranged():
                return self._arrange(given)
            case fx.Reseated():
                return self._reseat(given)

    def _awaits_bot(self, turn: Turn, cards: Cards) -> bool:
        """After an undo the same turn comes again, and a late answer to the old one may not fit."""
        game = self._match.game
        if game is None or not self._thinking or turn != self._match.turn:
            return False
        return why_illegal(game.view(game.board.turn), cards) is None

    def _arrive(self, seat: int) -> News:
        if seat in self._given_up - self.arranged.resting and seat == self._match.to_move:
            self._begin_turn()
        self._away_since.pop(seat, None)
        self._given_up.discard(seat)
        return self._announce()

    def _arrange(self, arranged: fx.Arranged) -> News:
        before, covered, self.arranged = self.arranged, self._covered, arranged
        if arranged.paused and not before.paused:
            self._paused_at, self._thinking = self._now, False
        elif before.paused and not arranged.paused:
            self._turn_began += self._now - max(self._paused_at, self._turn_began)
            self._ready_since += self._now - max(self._paused_at, self._ready_since)
        if self._match.to_move in covered ^ self._covered:
            self._begin_turn()
        unseen = replace(before, someone_waits=arranged.someone_waits) == arranged
        return [] if unseen else self._announce()

    def _reseat(self, change: fx.Reseated) -> News:
        """Nothing is announced: the new people come with the new cards."""
        self._match = self._match.reseated(change.players, change.seating)
        self._people = _people_in(self._match)
        self._away_since = {s: at for s, at in self._away_since.items() if s not in change.seats}
        self._given_up -= change.seats
        self._ready |= change.seats
        self.arranged = change.arranged
        self._reseated, self._shuffling = True, False
        return []

    def _obey(self, seat: int, command: Command) -> News:
        reason = self._objection(seat, command)
        if reason is not None:
            return [fx.Send(seat, Rejected(reason))]
        match command:
            case Ready():
                if not self._ready:
                    self._ready_since = self._now
                self._ready.add(seat)
                return self._announce()
            case Move(_, cards, automatic):
                forced = automatic and cards == PASS
                return self._move(cards, Mover.AUTO_PASS if forced else Mover.PERSON)
            case Undo():
                return self._rewind(self._match.undo_point(seat), EventKind.UNDONE, seat)
            case RestartDeal():
                return self._rewind(0, EventKind.RESTARTED, seat)
            case HintUsed():
                if self._options.practice or seat == self._match.record.own_seat:
                    self._match = self._match.hinted()
                return []
            case Say(phrase):
                return self._say(seat, phrase)

    def _say(self, seat: int, phrase: Phrase) -> News:
        if seat in self._spoke_at and self._now - self._spoke_at[seat] < SECONDS_BETWEEN_PHRASES:
            return []
        self._spoke_at[seat] = self._now
        said = Said(seat, phrase)
        news: News = [fx.Send(listener, said) for listener in self.here()]
        return [*news, fx.Show(said)] if self.arranged.watched else news

    def _objection(self, seat: int, command: Command) -> Refusal | Rejection | None:
        match = self._match
        if isinstance(command, Say):
            return None
        if isinstance(command, Ready):
            awaited = self._between_deals() and command.deal == match.turn.deal + 1
            return None if awaited and seat not in self._ready else Rejection.STALE
        rewinding = isinstance(command, Undo | RestartDeal)
        current = match.unanswered(seat, command.turn) if rewinding else command.turn == match.turn
        if match.game is None or not current or self._shuffling:
            return Rejection.STALE
        if self.arranged.paused:
            return Rejection.NOT_ALLOWED
        if isinstance(command, Move):
            return why_illegal(match.game.view(seat), command.cards)
        hinted = isinstance(command, HintUsed) and seat in self.arranged.hinted
        return None if self._options.practice or hinted else Rejection.NOT_ALLOWED

    def _deal(self, hands: tuple[Cards, ...]) -> News:
        self._reseated = self._shuffling = False
        self._ready.clear()
        self._match = self._match.dealt(hands)
        self._begin_turn()
        leader = self._match.game.board.turn if self._match.game else 0
        return self._announce(Event(EventKind.DEALT, leader), *self._outcome())

    def _move(self, cards: Cards, by: Mover) -> News:
        seat = self._match.to_move
        if seat is None:
            return []
        self._match = self._match.moved(cards, by, self._time_of_day)
        self._begin_turn()
        kind = EventKind.PASSED if cards == PASS else EventKind.PLAYED
        return self._announce(Event(kind, seat), *self._outcome())

    def _rewind(self, moves: int | None, kind: EventKind, seat: int) -> News:
        if moves is None:
            return [fx.Send(seat, Rejected(Rejection.NOT_ALLOWED))]
        self._match = self._match.rewound(moves)
        self._begin_turn()
        return self._announce(Event(kind, seat), *self._outcome())

    def _outcome(self) -> list[Event]:
        board = self._match.game.board if self._match.game else None
        if board and board.winner is not None:
            return [Event(EventKind.DEAL_WON, board.winner)]
        if board and board.history and board.to_beat is None:
            return [Event(EventKind.TRICK_WON, board.turn)]
        return []

    def _begin_turn(self) -> None:
        self._turn_began = self._now
        self._thinking = False

    def _announce(self, *events: Event) -> News:
        self._seq += 1
        seq, public = self._seq, self._public()
        news: News = [
            fx.Send(seat, Update(seq, events, self._from_seat(public, seat)))
            for seat in self.here()
        ]
        return [*news, fx.Show(Watched(seq, events, public))] if self.arranged.watched else news

    def _enforce_deadlines(self) -> News:
        overdue = {seat for seat, when in self._cover_times().items() if when <= self._now}
        self._given_up |= overdue
        deadline, game = self._turn_deadline(), self._match.game
        if game and deadline is not None and deadline <= self._now:
            return self._move(least_move(game.view(game.board.turn)), Mover.CLOCK)
        return self._announce() if overdue else []

    def _keep_moving(self) -> list[fx.Effect]:
        effects: list[fx.Effect] = []
        deal_at = self._ready_deadline()
        overdue = deal_at is not None and deal_at <= self._now
        if self._between_deals() and not self._shuffling and self._may_deal(overdue=overdue):
            self._shuffling = True
            if self.arranged.someone_waits and not self._reseated:
                return [fx.SeatsDue()]
            effects.append(fx.Shuffle(self._match.record.rules, self._match.next_leader))
        level, game = self._bot_to_move(), self._match.game
        if level and game and not self._thinking:
            self._thinking = True
            view = game.view(game.board.turn)
            sheet, seconds = self._match.shown_sheet, self._bot_seconds(game.board)
            standing = MatchStanding(totals(sheet, game.rules.players), len(sheet))
            effects.append(fx.Think(self._match.turn, level, view, seconds, standing))
        alarms = list(self._cover_times().values())
        if (turn_ends := self._turn_deadline()) is not None:
            alarms.append(turn_ends)
        if deal_at is not None and not overdue:
            alarms.append(deal_at)
        return [*effects, fx.WakeAt(min(alarms))] if alarms else effects

    def _may_deal(self, *, overdue: bool) -> bool:
        """Bots do not play deal after deal with nobody there to play them."""
        wanted = self.arranged.someone_waits or set(self.here()) - self.arranged.resting
        ready = overdue or self._ready >= self._people - self._covered
        return self._reseated or bool(wanted and ready and not self.arranged.paused)

    def _bot_to_move(self) -> Bot | None:
        seat = self._match.to_move
        if seat is None or self.arranged.paused or self._person_plays(seat):
            return None
        levels = [player.bot_level for player in self._match.record.players]
        if seat in self._covered:
            return bot_named(next(filter(None, levels), self._options.cover_level))
        return bot_named(level) if (level := levels[seat]) else None

    def _bot_seconds(self, board: Board) -> float:
        """Once the people are all out, bots finish at once, and each screen sets its own pace."""
        watched = board.out and self._people - self._covered <= set(board.out)
        return 0.0 if watched else self._options.bot_seconds

    def _turn_deadline(self) -> float | None:
        seconds = self._options.turn_seconds
        timed = self._person_plays(self._match.to_move) and not self.arranged.paused
        return self._turn_began + seconds if timed and seconds is not None else None

    def _ready_deadline(self) -> float | None:
        seconds = self._options.ready_seconds
        timed = self._ready and self._options.turn_seconds is not None and not self.arranged.paused
        return self._ready_since + seconds if timed and seconds is not None else None

    def _cover_times(self) -> dict[int, float]:
        grace = self._options.grace_seconds
        if grace is None or not self._away_since:
            return {}
        waited_for = self._away_since.keys() - self._given_up
        return {seat: self._away_since[seat] + grace for seat in waited_for}

    def _between_deals(self) -> bool:
        return self._match.phase in (Phase.WAITING, Phase.DEAL_OVER)

    def _presence(self) -> tuple[Presence, ...]:
        presence = [Presence.HERE] * len(self._match.record.players)
        for seat in self._away_since:
            presence[seat] = Presence.AWAY
        for seat in self._covered:
            presence[seat] = Presence.COVERED
        return tuple(presence)
