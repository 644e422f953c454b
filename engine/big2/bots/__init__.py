"""Computer players. Each sees only a `SeatView`, and plays for its own score alone.

Everything here is thread-safe and gives the same answer for the same view and seed. numpy is
imported only when Hard first has a choice to make.
"""

from big2.bots.levels import analyse, choose_move, hint
from big2.bots.roster import Bot, Level, Rival, bot_named
from big2.bots.values import MatchStanding, MoveValue

__all__ = [
    "Bot",
    "Level",
    "MatchStanding",
    "MoveValue",
    "Rival",
    "analyse",
    "bot_named",
    "choose_move",
    "hint",
]
