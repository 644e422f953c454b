"""A match as a value: its record, with the game and score sheet that the record folds into."""

from dataclasses import dataclass, replace
from typing import Self

from big2.protocol.view import DealResult, Phase, Player, SheetLine, Turn
from big2.rules import Cards, Game, apply, legal_moves, score, start
from big2.table.record import DealRecord, MatchRecord, Mover, MoveRecord, is_complete, sheet_line


@dataclass(frozen=True, slots=True)
class Seating:
    """How the people who have the seats now came by them, in a match where that can change."""

    takes_turns: bool = False
    since: tuple[int, ...] = ()
    origins: tuple[tuple[int | None, ...], ...] = ()
    """For each deal before the last change, where each of them sat in it, if anywhere."""

    def followed(self, sheet: tuple[SheetLine, ...]) -> tuple[SheetLine, ...]:
        if not self.origins:
            return sheet
        return (*map(_followed, sheet, self.origins), *sheet[len(self.origins) :])


def _followed(line: SheetLine, origins: tuple[int | None, ...]) -> SheetLine:
    scores = tuple(0 if seat is None else line.scores[seat] for seat in origins)
    left = line.winner not in origins
    return SheetLine(line.winner if left else origins.index(line.winner), scores, left)


@dataclass(frozen=True, slots=True)
class Match:
    record: MatchRecord
    game: Game | None
    sheet: tuple[SheetLine, ...]
    """By the seats as they were in each deal."""
    seating: Seating = Seating()

    @classmethod
    def of(cls, record: MatchRecord) -> Self:
        """Replays every deal, which for a long match is work for a thread."""
        game = record.deals[-1].replay(record.rules) if record.deals else None
        return cls(record, game, record.sheet())

    @property
    def shown_sheet(self) -> tuple[SheetLine, ...]:
        """By the people who have the seats now. It is the one that decides the match."""
        return self.seating.followed(self.sheet)

    @property
    def phase(self) -> Phase:
        if self.game is None:
            return Phase.WAITING
        if self.game.board.winner is None:
            return Phase.PLAYING
        complete = is_complete(self.record.rules, self.shown_sheet)
        return Phase.MATCH_OVER if complete else Phase.DEAL_OVER

    @property
    def turn(self) -> Turn:
        deals = self.record.deals
        return Turn(len(deals), len(deals[-1].moves) if deals else 0)

    @property
    def to_move(self) -> int | None:
        return self.game.board.turn if self.game and self.game.board.winner is None else None

    @property
    def result(self) -> DealResult | None:
        if self.game is None or self.game.board.winner is None:
            return None
        return DealResult.of(score(self.game), self.game.hands)

    @property
    def next_leader(self) -> int | None:
        last = self.shown_sheet[-1] if self.sheet else None
        winner_leads = self.record.rules.later_deals == "winner"
        return last.winner if winner_leads and last and not last.winner_left else None

    def reseated(self, players: tuple[Player, ...], seating: Seating) -> Self:
        return replace(self, record=replace(self.record, players=players), seating=seating)

    def last_choice_of(self, seat: int) -> int | None:
        """Where undo goes back to. An auto pass was no choice, and would only fire again."""
        moves = self.record.deals[-1].moves if self.record.deals else ()
        chosen = (i for i, move in enumerate(moves) if (move.seat, move.by) == (seat, Mover.PERSON))
        return max(chosen, default=None)

    def undo_point(self, seat: int) -> int | None:
        """From a result, it passes over forced moves too, which could only end the same way."""
        if self.phase is Phase.PLAYING or not self.record.deals:
            return self.last_choice_of(seat)
        deal, point = self.record.deals[-1], self.last_choice_of(seat)
        game = start(self.record.rules, deal.hands, deal.leader)
        for number, move in enumerate(deal.moves):
            if move.seat == seat and len(legal_moves(game.view(seat))) > 1:
                point = number
            game = apply(game, move.cards)
        return point

    def unanswered(self, seat: int, turn: Turn) -> bool:
        """Whether the seat has chosen nothing since `turn`, though bots may have moved on."""
        last = self.last_choice_of(seat)
        earliest = 0 if last is None else last + 1
        return turn.deal == self.turn.deal and earliest <= turn.moves <= self.turn.moves

    def dealt(self, hands: tuple[Cards, ...]) -> Self:
        return self.opened(DealRecord(hands, self.next_leader))

    def opened(self, deal: DealRecord) -> Self:
        record = replace(self.record, deals=(*self.record.deals, deal))
        return self._at(record, start(record.rules, deal.hands, deal.leader))

    def moved(self, cards: Cards, by: Mover, now: float) -> Self:
        if self.game is None:
            raise ValueError("no cards have been dealt")
        deal = self.record.deals[-1].with_move(MoveRecord(self.game.board.turn, cards, now, by))
        return self._at(self.record.with_last_deal(deal), apply(self.game, cards))

    def rewound(self, moves: int) -> Self:
        deal = self.record.deals[-1]
        deal = replace(deal, moves=deal.moves[:moves], undos=deal.undos + 1)
        return self._at(self.record.with_last_deal(deal), deal.replay(self.record.rules))

    def hinted(self) -> Self:
        deal = self.record.deals[-1]
        return replace(self, record=self.record.with_last_deal(replace(deal, hints=deal.hints + 1)))

    def _at(self, record: MatchRecord, game: Game) -> Self:
        earlier = self.sheet[: len(record.deals) - 1]
        sheet = earlier if game.board.winner is None else (*earlier, sheet_line(game))
        return type(self)(record, game, sheet, self.seating)
