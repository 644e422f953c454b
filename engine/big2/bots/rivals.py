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
from big2.rules import Cards, SeatView
from big2.rules.board import next_has_one_card


class Character(NamedTuple):
    """The most that it gives up for its style, and for its instinct, in stake units."""

    style: styles.Style
    for_style: float
    for_instinct: float


CHARACTERS = {
    Rival.RABBIT: Character(styles.race, 0.5, 0.5),
    Rival.PANDA: Character(styles.hoard_twos, 0.4, 0.4),
    Rival.MONKEY: Character(styles.show_off, 0.15, 0.2),
    Rival.OX: Character(styles.keep_sets, 0.2, 0.15),
    Rival.KOI: Character(styles.lie_low, 0.08, 0.1),
    Rival.CRANE: Character(styles.save_the_best, 0.12, 0.05),
    Rival.TIGER: Character(styles.block, 0.1, 0.02),
}


def choose(rival: Rival, view: SeatView, values: list[MoveValue], rng: Random) -> Cards:
    """`values` are Hard's, with its choice first."""
    best, character = values[0], CHARACTERS[rival]
    # A slip here would hand somebody the deal, which looks like throwing it.
    if best.next_out == 1 or best.move == view.hand or next_has_one_card(view.rules, view.board):
        return best.move
    unit = stakes_for(view.rules).unit
    costs = {value.move: (best.score - value.score) / unit for value in values}
    moves = list(costs)
    for move in character.style(view, moves):
        if costs[move] <= character.for_style:
            return move
    instinct = easy.choose(view, moves, rng)
    return instinct if costs[instinct] <= character.for_instinct else best.move
