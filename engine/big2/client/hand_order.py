"""The order in which a player holds their cards, and the groups that they lie in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from typing import Self

from big2.client.tricks import as_laid
from big2.rules import Card, Cards, Combination, Ruleset, classify

_LARGEST_PLAY = 5


class Sort(StrEnum):
    RANK = "rank"
    SUIT = "suit"
    COMBINATION = "combination"


@dataclass(frozen=True, slots=True)
class CardGroup:
    """Neighbours in the hand that make a combination. `first` is the slot where they begin."""

    first: int
    play: Combination

    @property
    def slots(self) -> range:
        return range(self.first, self.first + len(self.play.cards))


@dataclass(frozen=True, slots=True)
class HandOrder:
    sort: Sort = Sort.RANK
    arrangement: tuple[Card, ...] = ()
    """The player's own order. It keeps played cards, so an undo puts them back where they were."""
    arranged: bool = False
    """The arrangement is in force, and not just remembered."""
    own_groups: tuple[Cards, ...] = ()
    """The groups of the arrangement, which keep played cards too."""
    best_groups: tuple[Cards, ...] = ()
    """The groups of the sort by combination."""

    def lay_out(self, rules: Ruleset, hand: Cards) -> tuple[Card, ...]:
        cards = sorted(hand, key=rules.strength)
        if self.arranged:
            places = {card: place for place, card in enumerate(self.arrangement)}
            cards.sort(key=lambda card: places.get(card, len(places)))
        elif self.sort is Sort.SUIT:
            cards.sort(key=lambda card: rules.strength(card) % 4)
        elif self.sort is Sort.COMBINATION:
            plays = [play for group in self.best_groups if (play := classify(rules, group))]
            plays.sort(key=lambda play: (len(play.cards), play.strength))
            grouped = [card for play in plays for card in as_laid(rules, play.cards)]
            cards = [card for card in cards if card not in grouped]
            cards += [card for card in grouped if card in hand]
        return tuple(cards)

    def groups(self, rules: Ruleset, hand: Cards) -> list[CardGroup]:
        """From left to right. Of a group that has lost cards, whatever is still a play."""
        laid, found = self.lay_out(rules, hand), []
        for kept, run in groupby(laid, lambda card: next((g for g in self._kept if card in g), 0)):
            for play in _plays_in(rules, list(run)) if kept else ():
                found.append(CardGroup(min(map(laid.index, play.cards)), play))
        return found

    def flicked(self, step: int) -> Self:
        """The next sort or the one before; from an arrangement, the sort that was last used."""
        sorts = list(Sort)
        other = sorts[(sorts.index(self.sort) + step) % len(sorts)]
        return replace(self, sort=self.sort if self.arranged else other, arranged=False)

    def cycled(self) -> Self:
        """Rank, suit, combination, then the player's own order if they made one."""
        if self.arranged:
            return replace(self, sort=Sort.RANK, arranged=False)
        if self.sort is Sort.COMBINATION and self.arrangement:
            return replace(self, arranged=True)
        return self.flicked(1)

    def moved(self, rules: Ruleset, dealt: Cards, hand: Cards, card: Card, slot: int) -> Self:
        """Puts `card` at `slot` among the cards still held, and groups it with its neighbours."""
        order = [other for other in self.lay_out(rules, dealt) if other != card]
        held = [other for other in order if other in hand]
        place = order.index(held[max(0, slot)]) if slot < len(held) else len(order)
        order.insert(place, card)
        kept = tuple(group - Cards.of([card]) for group in self._kept)
        moved = replace(self, arrangement=tuple(order), arranged=True, own_groups=kept)
        return moved._with_group_around(rules, hand, card)

    @property
    def _kept(self) -> tuple[Cards, ...]:
        if self.arranged:
            return self.own_groups
        return self.best_groups if self.sort is Sort.COMBINATION else ()

    def _with_group_around(self, rules: Ruleset, hand: Cards, card: Card) -> Self:
        """Groups the largest play that `card` makes where it lies, if that cuts no other group."""
        laid = self.lay_out(rules, hand)
        slot = laid.index(card)
        others = [group.play.cards for group in self.groups(rules, hand)]
        for size in range(_LARGEST_PLAY, 1, -1):
            for first in range(max(0, slot - size + 1), min(slot, len(laid) - size) + 1):
                cards = Cards.of(laid[first : first + size])
                if classify(rules, cards) and not any(g & cards and g - cards for g in others):
                    return self._with_group(laid[first : first + size])
        return self

    def _with_group(self, members: tuple[Card, ...]) -> Self:
        """Any played cards that lay among them move aside, so that an undo cannot part them."""
        start, group = self.arrangement.index(members[0]), Cards.of(members)
        after = (card for card in self.arrangement[start:] if card not in group)
        others = (other - group for other in self.own_groups if len(other - group) > 1)
        order = (*self.arrangement[:start], *members, *after)
        return replace(self, arrangement=order, own_groups=(*others, group))


def second_row(groups: Sequence[CardGroup], count: int) -> int:
    """Where a hand held in two rows is parted: near its middle, and never inside a group."""
    partings = set(range(count + 1)).difference(*(group.slots[1:] for group in groups))
    return min(partings, key=lambda slot: (abs(2 * slot - count), -slot))


def _plays_in(rules: Ruleset, run: Sequence[Card]) -> list[Combination]:
    """The run as one play, or else the pairs and triples that lie together in it."""
    whole = classify(rules, Cards.of(run))
    by_rank = (Cards.of(same) for _, same in groupby(run, lambda card: card.rank))
    plays = [whole] if whole else [classify(rules, cards) for cards in by_rank]
    return [play for play in plays if play and len(play.cards) > 1]
