"""How a deal or a match went for one seat. Colour, motion, sound and words all follow this."""

from enum import StrEnum

from big2.protocol.view import DealResult, TableView
from big2.rules import Ending

HEAVY_SHARE = 0.75
"""To be left with this much of a hand is a heavy loss, whatever it costs."""


class Fortune(StrEnum):
    WON = "won"
    GAINED = "gained"
    """Somebody else won, but this seat still came out ahead."""
    LOST = "lost"
    LOST_HEAVILY = "lost-heavily"


def deal_fortune(view: TableView, result: DealResult) -> Fortune:
    """An onlooker cheers whoever won."""
    seat, size = view.seat, view.rules.hand_size
    if view.you in (None, result.winner):
        return Fortune.WON
    caught = view.board is not None and view.board.counts[seat] >= HEAVY_SHARE * size
    if place := deal_place(view, seat):
        ahead, heavy = 2 * place <= view.rules.players, caught
    else:
        ahead = result.scores[seat] > 0
        # Nothing is paid by a seat whose penalty somebody else has taken on.
        costly = result.scores[seat] < 0 and (caught or result.penalties[seat].points >= size)
        heavy = costly or result.pays_for_all == seat
    return Fortune.GAINED if ahead else Fortune.LOST_HEAVILY if heavy else Fortune.LOST


def deal_place(view: TableView, seat: int) -> int | None:
    """Counted from 1, in a deal that was played for places. A dragon leaves the rest last."""
    if view.rules.ending is not Ending.PLACES or view.board is None:
        return None
    return view.board.place(seat) or view.rules.players


def finishing_order(view: TableView, result: DealResult) -> list[int]:
    """The seats, from the deal's winner to whoever did worst."""
    return sorted(
        range(view.rules.players),
        key=lambda s: (s != result.winner, deal_place(view, s) or 0, result.penalties[s].points),
    )


def match_rank(totals: tuple[int, ...], seat: int) -> int:
    """Counted from 1. Equal totals share a rank."""
    return 1 + sum(total > totals[seat] for total in totals)
