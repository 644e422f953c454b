"""Shuffling, and which sets of hands a shuffle can give."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from big2.rules.cards import CARDS, DECK, RANK_MASKS, RANKS, Cards
from big2.rules.options import Dragon, Redeal
from big2.rules.ranking import ranking
from big2.rules.ruleset import Ruleset

if TYPE_CHECKING:
    from random import Random

_ABOVE_TEN = sum(RANK_MASKS[RANKS.index("J") :])
_ACES_AND_TWOS = sum(RANK_MASKS[RANKS.index("A") :])


class ImpossibleDeal(ValueError):
    """Hands or a position that the rules could not have produced."""


def deal(rules: Ruleset, rng: Random, leader: int | None = None) -> tuple[Cards, ...]:
    """One hand a seat, dealt again for as long as the rules ask.

    `leader`, the last winner's seat when they open, is dealt to first.
    """
    deck = list(CARDS)
    size = rules.hand_size
    starts = [(seat - (leader or 0)) % rules.players * size for seat in range(rules.players)]
    while True:
        rng.shuffle(deck)
        hands = [Cards.of(deck[start : start + size]) for start in starts]
        if has_spare_card(rules):
            hands[lowest_holder(rules, hands)] |= Cards.of(deck[-1:])
        if not any(forces_redeal(rules, hand) for hand in hands):
            return tuple(hands)


def has_spare_card(rules: Ruleset) -> bool:
    """Whether one card is left over, for the holder of the lowest card to take."""
    return rules.players * rules.hand_size == len(DECK) - 1


def lowest_holder(rules: Ruleset, hands: Sequence[Cards]) -> int:
    """The seat that holds the lowest card among `hands`."""
    weakest = ranking(rules).weakest
    return min(range(len(hands)), key=lambda seat: rules.strength(weakest(hands[seat])))


def is_dragon(rules: Ruleset, hand: Cards) -> bool:
    return rules.hand_size == len(RANKS) and all(hand & rank for rank in RANK_MASKS)


def check_hands(rules: Ruleset, hands: Sequence[Cards]) -> None:
    """Raise `ImpossibleDeal` unless `hands` could be dealt together, redeals aside."""
    if len(hands) != rules.players:
        raise ImpossibleDeal(f"{rules.players} players need as many hands, not {len(hands)}")
    seen = 0
    for seat, hand in enumerate(hands):
        if not 0 < hand <= DECK:
            raise ImpossibleDeal(f"the hand of seat {seat} holds no cards of the deck")
        if seen & hand:
            raise ImpossibleDeal(f"more than one hand holds {Cards(seen & hand)}")
        seen |= hand
    # Whoever took the spare card holds the lowest: either they had it, or it was the spare.
    taker = lowest_holder(rules, hands) if has_spare_card(rules) else None
    for seat, hand in enumerate(hands):
        size = rules.hand_size + (seat == taker)
        if len(hand) != size:
            note = "" if taker is None else " (the 52nd goes with the lowest card)"
            raise ImpossibleDeal(f"the hand of seat {seat} has {len(hand)} cards, not {size}{note}")


def check_seat(rules: Ruleset, seat: int, name: str) -> None:
    if not 0 <= seat < rules.players:
        raise ImpossibleDeal(f"{name} must be a seat from 0 to {rules.players - 1}")


def forces_redeal(rules: Ruleset, hand: Cards) -> bool:
    if rules.redeal is Redeal.NOTHING_ABOVE_TEN and not hand & _ABOVE_TEN:
        return True
    if rules.redeal is Redeal.WEAK_HAND and not hand & _ACES_AND_TWOS:
        return len(hand & _ABOVE_TEN) <= 2
    return rules.dragon is Dragon.REDEAL and is_dragon(rules, hand)
