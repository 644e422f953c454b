"""All that one seat may know of a match. Secrets stay out because no field could hold them."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Self

from big2.protocol.fields import (
    MAX_DEALS,
    MAX_HAND,
    MAX_MOVES,
    UNLESS_EMPTY,
    Avatar,
    BySeat,
    DealNumber,
    Flag,
    Hand,
    Maybe,
    Name,
    Played,
    PlayOrPass,
    Rules,
    Seat,
    SeatSet,
    Title,
    at_most,
    between,
    line,
)
from big2.protocol.wire import WireError, fields_as_in
from big2.rules import Board, Cards, DealScore, Double, Ending, Penalty, SeatView

_PHASE_MISFIT = "view.phase: does not fit the hand, the board and the result"
_MAX_POINTS = 10**7
_Points = Annotated[int, between(-_MAX_POINTS, _MAX_POINTS)]
_CardCount = Annotated[int, between(0, MAX_HAND)]


class _BoardFields:
    counts: BySeat[_CardCount]
    history: Annotated[tuple[tuple[Seat, PlayOrPass], ...], at_most(MAX_MOVES)]
    turn: Seat
    to_beat: Maybe[Played]
    played_by: Maybe[Seat]
    passed: SeatSet
    winner_leads: Flag
    winner: Maybe[Seat]


class _PenaltyFields:
    cards: _CardCount
    multiplier: Annotated[int, between(1, 100)]
    doubles: Annotated[tuple[Double, ...], at_most(8)]
    points: Annotated[int, between(0, _MAX_POINTS)]
    extra_cards: Annotated[int, between(0, 36)] = 0


class Phase(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    DEAL_OVER = "deal-over"
    MATCH_OVER = "match-over"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    COVERED = "covered"
    """Away for so long that a bot plays the seat until its owner is back."""


@dataclass(frozen=True, slots=True)
class Player:
    """Who sits in a seat. An empty name leaves the naming to the screen, in its language."""

    name: Name
    avatar: Avatar
    bot_level: Name | None = field(default=None, metadata={"alias": "bot"})


@dataclass(frozen=True, slots=True)
class Turn:
    """A moment of a match: the deal, counted from 1, and how many moves it has had."""

    deal: Annotated[int, between(0, MAX_DEALS + 1)]
    moves: Annotated[int, between(0, MAX_MOVES)]


@dataclass(frozen=True, slots=True)
class SheetLine:
    winner: Seat
    scores: BySeat[_Points]
    winner_left: Flag = field(default=False, metadata=UNLESS_EMPTY)
    """Where people take turns: the winner has no seat now, and `winner` is the one they had."""


@dataclass(frozen=True, slots=True)
class DealResult:
    """A deal's score, and the cards that each seat was left with."""

    winner: Seat
    scores: BySeat[_Points]
    penalties: BySeat[Annotated[Penalty, fields_as_in(_PenaltyFields)]]
    pays_for_all: Maybe[Seat]
    dragon: Flag
    leftovers: BySeat[Hand]

    @classmethod
    def of(cls, score: DealScore, hands: tuple[Cards, ...]) -> Self:
        return cls(
            score.winner, score.scores, score.penalties, score.pays_for_all, score.dragon, hands
        )

    @property
    def score(self) -> DealScore:
        return DealScore(self.winner, self.scores, self.penalties, self.pays_for_all, self.dragon)


@dataclass(frozen=True, kw_only=True)
class PublicView:
    """What every player sees, and so all that a spectator does."""

    match_id: Annotated[str, *line(64)] = field(metadata={"alias": "match"})
    rules: Rules
    rules_name: Title
    players: BySeat[Player]
    practice: Flag
    """Hints, undo, restarting a deal and pausing are allowed."""
    presence: BySeat[Presence]
    phase: Phase
    deal: Annotated[int, between(0, MAX_DEALS)]
    """The deal on the table, or 0 before the first."""
    board: Maybe[Annotated[Board, fields_as_in(_BoardFields)]]
    result: Maybe[DealResult]
    sheet: Annotated[tuple[SheetLine, ...], at_most(MAX_DEALS)]
    ready: SeatSet
    seconds_left: Maybe[Annotated[float, between(0, 3600)]]
    """On the clock of the seat to move, when it has one."""
    paused: Flag = field(default=False, metadata=UNLESS_EMPTY)
    hinted: SeatSet = field(default=frozenset(), metadata=UNLESS_EMPTY)
    """The seats whose players the host allows hints."""
    takes_turns: Flag = field(default=False, metadata=UNLESS_EMPTY)
    """Each column of the sheet is that of the person who has the seat now, wherever they sat."""
    since: BySeat[DealNumber] = field(default=(), metadata=UNLESS_EMPTY)
    """The deal from which each seat's player has had it. Empty until a seat changes hands."""
    sealed: Flag = field(default=False, metadata=UNLESS_EMPTY)
    """Other tables have the same deals, so results leave out all that tells of unplayed cards."""

    @property
    def turn(self) -> Turn:
        return Turn(self.deal, len(self.board.history) if self.board else 0)

    @property
    def to_move(self) -> int | None:
        return self.board.turn if self.board and self.phase is Phase.PLAYING else None

    @property
    def totals(self) -> tuple[int, ...]:
        return totals(self.sheet, len(self.players))

    def from_seat(self, seat: int, hand: Cards | None, *, can_undo: bool) -> "TableView":
        """Copies the shared fields in one step, for a fraction of the constructor's work."""
        view = object.__new__(TableView)
        vars(view).update(vars(self), seat=seat, hand=hand, can_undo=can_undo)
        return view

    def finish_of(self, seat: int) -> int | None:
        """The place in which a seat has gone out, where the others play on."""
        board = self.board
        out = board is not None and self.rules.ending is Ending.PLACES and not board.counts[seat]
        return board.place(seat) if board and out else None

    def check(self) -> None:
        """Raises `WireError` unless the view is consistent enough for a screen to draw it."""
        dealt = self.phase is not Phase.WAITING
        over = dealt and self.phase is not Phase.PLAYING
        if self.deal != len(self.sheet) + (self.phase is Phase.PLAYING) or dealt != (self.deal > 0):
            raise WireError("view.deal: does not fit the score sheet")
        winner = self.board.winner if self.board else None
        if [part is not None for part in (self.board, self.result, winner)] != [dealt, over, over]:
            raise WireError(_PHASE_MISFIT)
        if self.board is not None:
            _check_board(self.board)


@dataclass(frozen=True, kw_only=True)
class TableView(PublicView):
    seat: Seat
    hand: Maybe[Hand]
    can_undo: Flag

    @property
    def you(self) -> int | None:
        """The seat that a screen calls "you". An onlooker has none."""
        return self.seat

    @property
    def cards(self) -> SeatView | None:
        if self.board is None or self.hand is None:
            return None
        return SeatView(self.rules, self.seat, self.hand, self.board)

    @property
    def may_hint(self) -> bool:
        return self.practice or self.you in self.hinted

    @property
    def first_deal(self) -> int:
        """From which the player has had this seat."""
        return self.since[self.seat] if self.since else 1

    @property
    def watching(self) -> bool:
        """This seat is out, and the deal goes on without it."""
        return self.phase is Phase.PLAYING and self.finish_of(self.seat) is not None

    @property
    def awaited(self) -> list[int]:
        """The other people that this seat is waiting for, to move or to be ready."""
        people = (seat for seat, player in enumerate(self.players) if player.bot_level is None)
        others = (s for s in people if s != self.seat and self.presence[s] is not Presence.COVERED)
        if self.seat in self.ready:
            return [seat for seat in others if seat not in self.ready]
        return [seat for seat in others if seat == self.to_move]

    def check(self) -> None:
        PublicView.check(self)
        board, hand = self.board, self.hand
        if (hand is None) != (board is None):
            raise WireError(_PHASE_MISFIT)
        if board is None or hand is None:
            return
        stuck = not hand and not board.over and board.turn == self.seat
        if len(hand) != board.counts[self.seat] or stuck:
            raise WireError("view.hand: does not fit its count")
        _check_history(board, hand)


def _check_board(board: Board) -> None:
    if (board.to_beat is None) != (board.played_by is None) or board.turn in board.passed:
        raise WireError("view.board: contradicts itself")
    _check_history(board, Cards(0))


def _check_history(board: Board, hand: Cards) -> None:
    """Masks that share a card carry when they are added, and so lose a bit."""
    parts = [hand, *(cards for _, cards in board.history)]
    if sum(parts).bit_count() != sum(map(int.bit_count, parts)):
        raise WireError("view.board.history: a card is in two places")


def totals(sheet: tuple[SheetLine, ...], players: int) -> tuple[int, ...]:
    return tuple(sum(line.scores[seat] for line in sheet) for seat in range(players))
