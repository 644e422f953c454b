"""The order in which a player holds their cards."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from big2.rules import Card, Cards, Ruleset


class Sort(StrEnum):
    RANK = "rank"
    SUIT = "suit"


@dataclass(frozen=True, slots=True)
class HandOrder:
    sort: Sort = Sort.RANK
    arrangement: tuple[Card, ...] = ()
    """The player's own order. It keeps played cards, so an undo puts them back where they were."""
    arranged: bool = False
    """The arrangement is in force, and not just remembered."""

    def lay_out(self, rules: Ruleset, hand: Cards) -> tuple[Card, ...]:
        cards = sorted(hand, key=rules.strength)
        if self.sort is Sort.SUIT:
            cards.sort(key=lambda card: rules.strength(card) % 4)
        if self.arranged:
            places = {card: place for place, card in enumerate(self.arrangement)}
            cards.sort(key=lambda card: places.get(card, len(places)))
        return tuple(cards)

    def flicked(self) -> Self:
        """The other sort; from an arrangement, the sort that was last used."""
        other = Sort.SUIT if self.sort is Sort.RANK else Sort.RANK
        return replace(self, sort=self.sort if self.arranged else other, arranged=False)

    def cycled(self) -> Self:
        """Rank, suit, then the player's own order if they made one."""
        if self.arranged:
            return replace(self, sort=Sort.RANK, arranged=False)
        if self.sort is Sort.SUIT and self.arrangement:
            return replace(self, arranged=True)
        return self.flicked()

    def moved(self, rules: Ruleset, dealt: Cards, hand: Cards, card: Card, slot: int) -> Self:
        """Puts `card` at `slot` among the cards still held."""
        order = [other for other in self.lay_out(rules, dealt) if other != card]
        held = [other for other in order if other in hand]
        place = order.index(held[max(0, slot)]) if slot < len(held) else len(order)
        order.insert(place, card)
        return replace(self, arrangement=tuple(order), arranged=True)
