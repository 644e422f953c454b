"""One deal, from its hands to its winner. No clock, no randomness, nothing mutable."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from big2.rules.board import Board, SeatView, advance
from big2.rules.cards import Cards
from big2.rules.dealing import check_hands, check_seat, is_dragon, lowest_holder
from big2.rules.legality import why_illegal_on_turn
from big2.rules.options import Dragon
from big2.rules.refusals import IllegalMove
from big2.rules.ruleset import Ruleset


@dataclass(frozen=True, slots=True)
class Game:
    """The whole truth about a deal. Players and bots get a `view` of it, never this."""

    rules: Ruleset
    hands: tuple[Cards, ...]
    board: Board

    def view(self, seat: int) -> SeatView:
        return SeatView(self.rules, seat, self.hands[seat], self.board)


def start(rules: Ruleset, hands: Sequence[Cards], leader: int | None = None) -> Game:
    """The deal before its first move; already over if a dragon wins it.

    `leader` is the last winner's seat, when they open. Raises `ImpossibleDeal` for hands that
    could not have been dealt together.
    """
    check_hands(rules, hands)
    first = lowest_holder(rules, hands) if leader is None else leader
    check_seat(rules, first, "leader")
    board = Board.opening(map(len, hands), first, winner_leads=leader is not None)
    if rules.dragon is Dragon.WINS:
        in_turn = ((first + step) % rules.players for step in range(rules.players))
        winner = next((seat for seat in in_turn if is_dragon(rules, hands[seat])), None)
        if winner is not None:
            board = replace(board, turn=winner, winner=winner)
    return Game(rules, tuple(hands), board)


def apply(game: Game, move: Cards) -> Game:
    """The deal after the seat on turn makes `move`. Raises `IllegalMove`."""
    rules, hands, board = game.rules, game.hands, game.board
    seat = board.turn
    if refusal := why_illegal_on_turn(rules, hands[seat], board, move):
        raise IllegalMove(refusal)
    if move:
        after = list(hands)
        after[seat] = Cards(hands[seat] ^ move)
        hands = tuple(after)
    return Game(rules, hands, advance(rules, board, move))
