"""The cheapest way to split a hand, or any part of it, into plays.

Singles, pairs and triples stay within a rank, so each rank is solved alone. What remains to be
searched is which plays of four and five cards to take out first.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from big2.bots.outlook import Part
from big2.rules.cards import RANK_MASKS

# Packings kept for each number of big plays. It bounds the work on a hand full of flushes.
_BEAM = 48


class _Packing(NamedTuple):
    """Disjoint big plays. Only big plays from index `resume` on may still be added."""

    cards: int
    cost: int
    whole_cost: int
    parts: tuple[Part, ...]
    resume: int


class Splitter:
    """`parts` are all the plays in `hand`, by rising mask. Each one used costs `surcharge` more."""

    def __init__(self, hand: int, parts: Sequence[Part], surcharge: int = 0) -> None:
        self._hand = hand
        self._ranks = [rank for rank in RANK_MASKS if hand & rank]
        self._group_cost = {0: 0}
        self._group_parts: dict[int, tuple[Part, ...]] = {0: ()}
        for part in parts:
            if part.size <= 3:
                self._add_to_groups(part, part.cost + surcharge)
        nothing = _Packing(0, 0, 0, (), 0)
        big = _best([self._with(nothing, p, p.cost + surcharge, 0) for p in parts if p.size > 3])
        level = [packing._replace(resume=index + 1) for index, packing in enumerate(big)]
        self._packings = [nothing]
        while level:
            self._packings += level
            level = _best(
                [
                    self._with(base, extra.parts[0], extra.cost, index + 1)
                    for base in level
                    for index, extra in enumerate(big[base.resume :], base.resume)
                    if not base.cards & extra.cards
                ]
            )

    def split(self, cards: int) -> list[Part]:
        absent = ~cards
        fitting = [packing for packing in self._packings if not packing.cards & absent]
        best = fitting[0]
        if len(fitting) > 1:
            best = min(fitting, key=lambda p: p.cost + self._loose_cost(cards ^ p.cards))
        loose = cards ^ best.cards
        parts = list(best.parts)
        for rank in self._ranks:
            parts += self._group_parts[loose & rank]
        return parts

    def _add_to_groups(self, part: Part, cost: int) -> None:
        """Try `part` on top of each set of lower cards of its rank, which are solved by now."""
        top = part.cards.bit_length() - 1
        spare = self._hand & RANK_MASKS[top // 4] & ~part.cards & (1 << top) - 1
        rest = spare
        while True:
            group, total = part.cards | rest, cost + self._group_cost[rest]
            if total < self._group_cost.get(group, total + 1):
                self._group_cost[group] = total
                self._group_parts[group] = (part, *self._group_parts[rest])
            if not rest:
                return
            rest = rest - 1 & spare

    def _loose_cost(self, cards: int) -> int:
        costs = self._group_cost
        return sum([costs[cards & rank] for rank in self._ranks])

    def _with(self, base: _Packing, part: Part, part_cost: int, resume: int) -> _Packing:
        cards, cost = base.cards | part.cards, base.cost + part_cost
        whole_cost = cost + self._loose_cost(self._hand ^ cards)
        return _Packing(cards, cost, whole_cost, (*base.parts, part), resume)


def _best(packings: list[_Packing]) -> list[_Packing]:
    return sorted(packings, key=attrgetter("whole_cost"))[:_BEAM]


def cost_of(parts: Sequence[Part]) -> int:
    return sum([part.cost for part in parts])
