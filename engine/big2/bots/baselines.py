"""Two players too simple to ship, whose only use is as fixed points to measure against."""

from random import Random

from big2.rules import Cards, SeatView, legal_moves
from big2.rules.ranking import ranking


def random_move(view: SeatView, rng: Random) -> Cards:
    """Any legal move, a pass included."""
    return rng.choice(legal_moves(view))


def greedy_move(view: SeatView) -> Cards:
    """The largest play and, of those, the weakest. A pass only when nothing else is legal."""
    known = ranking(view.rules)

    def order(move: Cards) -> tuple[int, int, int]:
        if not move:
            return 0, 0, 0
        return -len(move), known[move].strength, sum(map(view.rules.strength, move))

    return min(legal_moves(view), key=order)
