"""The way in to each level and rival."""

from random import Random

from big2.bots import easy, medium, rivals
from big2.bots.roster import Bot, Level, Rival, bot_named
from big2.bots.values import MatchStanding, MoveValue
from big2.rules import Cards, SeatView, legal_moves


def choose_move(
    level: Bot, view: SeatView, rng: Random, standing: MatchStanding | None = None
) -> Cards:
    """The move of a level or a rival. Raises `ValueError` when it is not the seat's turn.

    Given the `standing`, Hard takes the match into account.
    """
    if standing and len(standing.totals) != view.rules.players:
        raise ValueError(f"the standing needs a total for each of {view.rules.players} seats")
    match bot_named(level):
        case Level.EASY:
            return easy.choose(view, _moves(view), rng)
        case Level.MEDIUM:
            return medium.choose(view, _moves(view))
        case Level.HARD | Rival.DRAGON:
            return _hard_move(view, standing)
        case rival:
            moves = _moves(view)
            return moves[0] if len(moves) == 1 else rivals.choose(rival, view, analyse(view), rng)


def hint(view: SeatView) -> Cards:
    """Hard's move. Raises `ValueError` when it is not the seat's turn."""
    return _hard_move(view, None)


def analyse(view: SeatView) -> list[MoveValue]:
    """Every legal move with Hard's estimate of it, best first. Empty out of turn."""
    from big2.bots import hard  # Brings in numpy, which would delay the first frame.

    moves = legal_moves(view)
    return hard.appraise(view, moves) if moves else []


def _hard_move(view: SeatView, standing: MatchStanding | None) -> Cards:
    moves = _moves(view)
    if len(moves) == 1:
        return moves[0]
    from big2.bots import hard

    return hard.appraise(view, moves, standing)[0].move


def _moves(view: SeatView) -> list[Cards]:
    moves = legal_moves(view)
    if not moves:
        raise ValueError(f"seat {view.seat} has no move to make: it is not its turn")
    return moves
