"""The rivals below Dragon: a style and a beginner's instinct, both held in check by Hard.

A rival makes the move that its style fancies, or else the one that Easy would make, unless Hard
values that too far below the best. So its mistakes are those that people make, none is a throw of
the dice among all legal moves, and none costs more than the rival's tolerance.
"""

from random import Random
from typing import NamedTuple

from big2.bots import easy, styles
from big2.bots.roster import Rival
from big2.bots.stakes import stakes_for
from big2.bots.values import MoveValue
from big2.rules import PASS, Cards, SeatView
from big2.rules.board import next_has_one_card


class Character(NamedTuple):
    """The most that it gives up for its style, and for its instinct, in stake units."""

    style: styles.Style
    for_style: float
    for_instinct: float
    patience: float = 0.0
    """Its chance to take a pass that costs nothing, since people pass more than Hard does."""


CHARACTERS = {
    Rival.RABBIT: Character(styles.race, 1.3, 1.3),
    Rival.PANDA: Character(styles.hoard_twos, 0.45, 1.3),
    Rival.KOI: Character(styles.lie_low, 0.22, 0.5),
    Rival.OX: Character(styles.keep_sets, 0.27, 0.34),
    Rival.MONKEY: Character(styles.show_off, 0.6, 0.38, patience=0.6),
    Rival.CRANE: Character(styles.save_the_best, 0.35, 0.16, patience=0.5),
    Rival.TIGER: Character(styles.block, 0.15, 0.01),
}


def choose(rival: Rival, view: SeatView, values: list[MoveValue], rng: Random) -> Cards:
    """`values` are Hard's, with its choice first."""
    best, character = values[0], CHARACTERS[rival]
    # A slip here would hand somebody the deal, which looks like throwing it.
    if best.next_out == 1 or best.move == view.hand or next_has_one_card(view.rules, view.board):
        return best.move
    unit = stakes_for(view.rules).unit
    costs = {value.move: (best.score - value.score) / unit for value in values}
    plain = easy.choose(view, list(costs), rng)
    if costs.get(PASS) == 0 and rng.random() < character.patience:
        plain = PASS
    elif costs[plain] > character.for_instinct:
        plain = best.move
    fancied = character.style(view, [plain, *(move for move in costs if move != plain)])
    return next((move for move in fancied if costs[move] <= character.for_style), plain)
