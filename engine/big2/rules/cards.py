"""Cards and sets of cards. What a card is never depends on the rules; only its strength does."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from big2.rules.text import notation, quoted, visible

T = TypeVar("T")

RANKS = "3456789TJQKA2"
SUITS = "DCHS"
TWO = RANKS.index("2")


class CardError(ValueError):
    """Text that does not spell a card, or spells one twice."""


class Card(int):
    """One card, numbered `rank * 4 + suit`."""

    __slots__ = ()

    def __new__(cls, number: int) -> Card:
        if not 0 <= number < 52:
            raise CardError(f"cards are numbered 0 to 51, not {number}")
        return super().__new__(cls, number)

    @property
    def rank(self) -> int:
        """The index in `RANKS`: 0 for a 3, 12 for a 2."""
        return self >> 2

    @property
    def suit(self) -> int:
        """The index in `SUITS`, whatever order the rules give the suits."""
        return self & 3

    @staticmethod
    def parse(text: str) -> Card:
        """Read `TD`, `10d`, `10♦` or `♦10`."""
        card = _BY_NAME.get(text)
        if card is None:
            card = _BY_NAME.get("".join(notation(text).split()))
        if card is None:
            raise _not_a_card(text)
        return card

    def __bool__(self) -> bool:
        return True  # The 3 of diamonds is number 0.

    def __str__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


class Cards(int):
    """An immutable set of cards: bit `n` is `Card(n)`. Iteration is in that order."""

    __slots__ = ()

    @staticmethod
    def of(cards: Iterable[int]) -> Cards:
        mask = 0
        for card in cards:
            mask |= 1 << card
        return Cards(mask)

    @staticmethod
    def parse(text: str) -> Cards:
        """Read cards in any order, with spaces, commas or nothing between them."""
        mask, written = 0, notation(text)
        for found in _CARD_OR_MISTAKE.finditer(written):
            card = _BY_NAME.get(found[0].replace(" ", ""))
            if card is None:  # Quote the whole word, as it was typed.
                words_so_far = len(_WORD.findall(written, 0, found.end()))
                raise _not_a_card(_WORD.findall(visible(text))[words_so_far - 1])
            if mask >> card & 1:
                raise CardError(f"{card} is given twice")
            mask |= 1 << card
        return Cards(mask)

    def __iter__(self) -> Iterator[Card]:
        return iter(gathered(_CARDS_BY_BYTE, self))

    def __len__(self) -> int:
        return self.bit_count()

    def __contains__(self, item: object) -> bool:
        if isinstance(item, Cards):
            return not ~self & int(item)
        return isinstance(item, int) and item >= 0 and bool(self >> item & 1)

    # To these a `Card` is that one card, and any other number is a mask.
    def __or__(self, other: int) -> Cards:
        return Cards(int.__or__(self, 1 << other if type(other) is Card else other))

    def __and__(self, other: int) -> Cards:
        return Cards(int.__and__(self, 1 << other if type(other) is Card else other))

    def __sub__(self, other: int) -> Cards:
        return Cards(int.__and__(self, ~(1 << other if type(other) is Card else other)))

    def __str__(self) -> str:
        return " ".join(gathered(_NAMES_BY_BYTE, self)) if self else ""

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Cards.parse('{self}')"


def _not_a_card(text: str) -> CardError:
    return CardError(
        f"{quoted(text)} is not a card: write a rank ({' '.join(RANKS)}) "
        f"and then a suit ({' '.join(SUITS)}), as in TD"
    )


def refuse_bare_card(move: object) -> None:
    """A card's number would pass for the mask of some other cards."""
    if type(move) is Card:
        raise TypeError(f"a move is a Cards, not a Card: use Cards.of([card]) to play {move}")


def by_byte(within_a_rank: Callable[[list[Card]], Iterable[T]]) -> list[list[tuple[T, ...]]]:
    """A table for `gathered`, of what each rank's cards give. A byte of a mask is two ranks."""
    choices = [[suit for suit in range(4) if held >> suit & 1] for held in range(16)]
    ranks = [
        [tuple(within_a_rank([CARDS[first + suit] for suit in suits])) for suits in choices]
        for first in range(0, 52, 4)
    ]
    ranks.append([()])  # The last byte has only the 2s.
    two_ranks = zip(ranks[::2], ranks[1::2], strict=True)
    return [[low + high for high in highs for low in lows] for lows, highs in two_ranks]


def gathered(table: list[list[tuple[T, ...]]], mask: int) -> list[T]:
    """All that the ranks in `mask` give, lowest first, at a fraction of the cost of a loop."""
    a, b, c, d, e, f, g = table
    s, t, u, v, w, x, y = mask.to_bytes(7, "little")
    return [*a[s], *b[t], *c[u], *d[v], *e[w], *f[x], *g[y]]


CARDS = tuple(map(Card, range(52)))
_NAMES = tuple(map(str, CARDS))
_CARDS_BY_BYTE = by_byte(iter)
_NAMES_BY_BYTE = by_byte(lambda cards: map(_NAMES.__getitem__, cards))
# Chinese puts the suit first.
_BY_NAME = {name: card for card in CARDS for name in (str(card), str(card)[::-1])}
_WORD = re.compile(r"[^\s,;、]+")
_CARD_OR_MISTAKE = re.compile(f"[{RANKS}] ?[{SUITS}]|[{SUITS}][{RANKS}]|{_WORD.pattern}")

PASS = Cards(0)
DECK = Cards.of(CARDS)

# Plain masks, for the loops where making a `Cards` at each step would be most of the cost.
RANK_MASKS = tuple(0b1111 << 4 * rank for rank in range(len(RANKS)))
SUIT_MASKS = tuple(int(Cards.of(CARDS[suit::4])) for suit in range(len(SUITS)))
DIAMONDS = SUIT_MASKS[0]
