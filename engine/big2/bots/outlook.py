"""How safe a play is against the cards that a seat cannot see."""

from collections.abc import Sequence
from itertools import accumulate
from math import comb
from typing import NamedTuple

from big2.bots.ladder import (
    FLUSH,
    FOUR,
    FULL_HOUSE,
    KINDS,
    PAIR,
    RUNGS,
    SINGLE,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPLE,
    TWO_PAIR,
    Ladder,
    Play,
)
from big2.rules import RANKS, Flushes

# Chances are whole numbers of this unit, so that every platform splits a hand the same way.
_CERTAIN = 1 << 24
# By kind: the cards that make the play (a kicker is any card), and how many such plays tend to
# turn up in a hand that has one.
_CORE = (1, 2, 3, 4, 5, 5, 5, 4, 5)
_CLUMPING = (1, 1, 1, 3, 3, 3, 2, 1, 1)
_SUITS_IN = tuple(tuple(suit for suit in range(4) if held >> suit & 1) for held in range(16))


class Part(NamedTuple):
    """A play that a hand could be split into.

    `hold` is a rough chance that it takes the trick, and exactly 1 when nothing can beat it.
    `level` is the share of its unseen rivals that it beats. `cost` is the trouble of getting rid
    of it: negative for a play that wins the lead.
    """

    cards: int
    size: int
    cost: int
    hold: float
    level: float
    bomb: bool

    @property
    def sure(self) -> bool:
        return self.hold == 1


class Outlook:
    """Counts the plays among `unseen`, and weighs them by the chance that one rival holds each."""

    def __init__(self, ladder: Ladder, unseen: int, rival_counts: Sequence[int]) -> None:
        counts = _count_sets(ladder, unseen)
        _count_runs(ladder, unseen, counts)
        self._above = [list(accumulate(reversed(rungs), initial=0))[::-1] for rungs in counts]
        self._chance = []
        for kind, core in enumerate(_CORE):
            size = ladder.size(kind)
            ways = sum(comb(count, core) for count in rival_counts if count >= size)
            draws = comb(unseen.bit_count(), core) * _CLUMPING[kind]
            self._chance.append(ways * _CERTAIN // draws if draws else 0)

    def assess(self, play: Play) -> Part:
        above, chance = self._above, self._chance
        rivals, stronger = above[play.kind][0], above[play.kind][play.rung + 1]
        answers = stronger * chance[play.kind]
        for kind in play.outranked_by:
            answers += above[kind][0] * chance[kind]
        danger = answers / _CERTAIN
        hold = 1 / (1 + danger + danger * danger / 2)
        level = (rivals - stronger + 0.5) / (rivals + 1)
        if play.kind >= STRAIGHT:
            level = (play.kind - STRAIGHT + level) / 5
        cost = int(180 - 150 * hold - 30 * level) - 50
        return Part(play.cards, play.size, cost, hold, level, play.bomb)


def _count_sets(ladder: Ladder, unseen: int) -> list[list[int]]:
    """How many unseen plays stand on each rung of each kind, runs apart."""
    rules = ladder.rules
    counts = [[0] * RUNGS for _ in KINDS]
    held = [_SUITS_IN[unseen >> 4 * rank & 15] for rank in range(len(RANKS))]
    all_pairs = sum(comb(len(suits), 2) for suits in held)
    lower_pairs = 0
    lower_in_suit = [0] * 4
    rank_step, suit_step, floor = {
        Flushes.SUIT_FIRST: (1, len(RANKS), 0),
        Flushes.ALL_RANKS: (4, 0, 3),
    }.get(rules.flushes, (4, 1, 0))
    flushes = counts[FLUSH] if rules.flushes is not Flushes.BANNED else [0] * RUNGS
    for rank, suits in enumerate(held):
        for below, suit in enumerate(suits):
            card = 4 * rank + suit
            counts[SINGLE][card] = 1
            counts[PAIR][card] = below
            counts[TWO_PAIR][card] = rules.two_pair * below * lower_pairs
            flushes[floor + rank * rank_step + suit * suit_step] += comb(lower_in_suit[suit], 4)
            lower_in_suit[suit] += 1
        top, pairs, triples = 4 * rank + 3, comb(len(suits), 2), comb(len(suits), 3)
        lower_pairs += pairs
        counts[TRIPLE][top] = rules.triples * triples
        counts[FULL_HOUSE][top] = triples * (all_pairs - pairs)
        counts[FOUR][top] = len(suits) // 4
    return counts


def _count_runs(ladder: Ladder, unseen: int, counts: list[list[int]]) -> None:
    for place, (deciding, *others) in enumerate(ladder.runs):
        ways, whole_suits = 1, 15
        for rank in others:
            suits = unseen >> 4 * rank & 15
            ways *= suits.bit_count()
            whole_suits &= suits
        for suit in _SUITS_IN[unseen >> 4 * deciding & 15]:
            suited = whole_suits >> suit & 1
            counts[STRAIGHT][4 * place + suit] = ways - suited
            counts[STRAIGHT_FLUSH][4 * place + suit] = suited
