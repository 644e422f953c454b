"""The rivals' ways of playing. Each names the moves that it fancies, the favourite first.

A style fancies nothing at a turn that it has no opinion about. It never judges a move: the rival
checks what it fancies against Hard's values.
"""

from collections.abc import Callable

from big2.rules import PASS, Cards, SeatView, is_bomb
from big2.rules.cards import RANK_MASKS, RANKS, TWO
from big2.rules.ranking import ranking

Style = Callable[[SeatView, list[Cards]], list[Cards]]
"""Takes the legal moves, with the one that the rival would otherwise make first, then by value."""

_KING, _ACE = RANKS.index("K"), RANKS.index("A")
FEW_CARDS = 5
"""A hand that is this short may go out at any moment."""


def race(view: SeatView, moves: list[Cards]) -> list[Cards]:
    """Never waits, and grabs the trick with an ace or a 2 whenever it has one."""
    if not view.board.to_beat:
        return []
    plays = sorted(_ordinary(view, moves), key=lambda play: height(view, play))
    return [play for play in reversed(plays) if min(play).rank >= _ACE] + plays


def hoard_twos(view: SeatView, moves: list[Cards]) -> list[Cards]:
    """Keeps its 2s until its hand is short."""
    if len(view.hand) <= FEW_CARDS or not moves[0] & RANK_MASKS[TWO]:
        return []
    return [move for move in moves if not move & RANK_MASKS[TWO]]


def show_off(view: SeatView, moves: list[Cards]) -> list[Cards]:
    """Plays a five-card hand at the first chance, whatever that leaves behind."""
    return [move for move in _ordinary(view, moves) if len(move) == 5]


def keep_sets(view: SeatView, moves: list[Cards]) -> list[Cards]:
    """Would sooner pass than split a pair or a triple."""
    if not splits_a_set(view, moves[0]):
        return []
    return [move for move in moves if not splits_a_set(view, move)]


def lie_low(view: SeatView, moves: list[Cards]) -> list[Cards]:
    """Passes when it could take the trick, while nobody is near the end."""
    table = view.board.to_beat
    waits = table and PASS in moves and not threatened(view) and len(view.hand) > FEW_CARDS
    return [PASS] if waits and any(card.rank >= _KING for card in moves[0]) else []


def save_the_best(view: SeatView, moves: list[Cards]) -> list[Cards]:
    """Leads small, and keeps its five-card hands for a sudden finish."""
    if view.board.to_beat or len(view.hand) <= FEW_CARDS + 1:
        return []
    big = next((move for move in moves if len(move) == 5), None)
    return [move for move in moves if len(move) < 5 and not move & big] if big else []


def block(view: SeatView, moves: list[Cards]) -> list[Cards]:
    """Answers with its highest cards as soon as anybody's hand is short."""
    plays = _ordinary(view, moves)
    if not (view.board.to_beat and plays and threatened(view)):
        return []
    return [max(plays, key=lambda play: height(view, play))]


def threatened(view: SeatView) -> bool:
    counts = view.board.counts
    return any(0 < count <= FEW_CARDS for seat, count in enumerate(counts) if seat != view.seat)


def splits_a_set(view: SeatView, move: Cards) -> bool:
    return len(move) < 4 and any((view.hand - move) & RANK_MASKS[card.rank] for card in move)


def height(view: SeatView, play: Cards) -> int:
    return sum(map(view.rules.strength, play))


def _ordinary(view: SeatView, moves: list[Cards]) -> list[Cards]:
    """No style is worth a bomb."""
    known = ranking(view.rules)
    return [move for move in moves if move and not is_bomb(view.rules, known[move])]
