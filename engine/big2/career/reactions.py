"""When a rival speaks up.

Only the board is read, which every seat sees, so nothing that is said can give a card away. Koi,
for one, remarks on a pass whether or not it could have played.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from big2.bots import Rival
from big2.bots.styles import FEW_CARDS
from big2.protocol.view import Player
from big2.rules import Board, Cards
from big2.rules.cards import RANK_MASKS, TWO

_EARLY_CARDS = 9
_KOI_WAITS = 8


class Reaction(Enum):
    GREETING = auto()
    SIGNATURE = auto()
    """It has just played in its style."""
    WON = auto()
    BEATEN = auto()
    """The player has won the deal."""


def reaction(
    players: Sequence[Player], host: Rival, deal: int, board: Board
) -> tuple[int, Rival, Reaction] | None:
    """Who says what about the board's last move. `host` is the rival whose table it is.

    The host speaks at most twice in a deal after its greeting, and the others only in turn.
    """
    names = [player.bot_level for player in players]
    if not board.history:
        return (names.index(host), host, Reaction.GREETING) if deal == 1 else None
    seat = board.history[-1][0] if board.winner is None else board.winner
    if (name := names[seat]) is None:
        return None if board.winner is None else (names.index(host), host, Reaction.BEATEN)
    rival = Rival(name)
    if board.winner is not None:
        return seat, rival, Reaction.WON
    may_speak = seat in (names.index(host), deal % len(players))
    first = next(_signatures(rival, seat, board), None)
    speaks = may_speak and first == len(board.history) - 1
    return (seat, rival, Reaction.SIGNATURE) if speaks else None


def _signatures(rival: Rival, seat: int, board: Board) -> Iterator[int]:
    """The numbers of the seat's moves that look like its style."""
    counts = list(board.counts)
    for mover, cards in board.history:
        counts[mover] += len(cards)
    for number, (mover, cards) in enumerate(board.history):
        counts[mover] -= len(cards)
        shortest = min(count for other, count in enumerate(counts) if other != seat)
        if mover == seat and _in_style(rival, cards, number, counts[seat], shortest):
            yield number


def _in_style(rival: Rival, cards: Cards, number: int, left: int, shortest: int) -> bool:
    twos = bool(cards & RANK_MASKS[TWO])
    return {
        Rival.RABBIT: twos and left >= _EARLY_CARDS,
        Rival.PANDA: twos and left < FEW_CARDS,
        Rival.MONKEY: len(cards) == 5,
        Rival.OX: len(cards) in (2, 3),
        Rival.KOI: not cards and number >= _KOI_WAITS,
        Rival.CRANE: len(cards) == 5 and left <= FEW_CARDS + 1,
        Rival.TIGER: bool(cards) and shortest <= FEW_CARDS,
        Rival.DRAGON: bool(cards) and left < FEW_CARDS,
    }[rival]
