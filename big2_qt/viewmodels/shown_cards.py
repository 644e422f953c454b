"""A few cards as QML draws them, by their numbers."""

from collections.abc import Sequence

from big2.rules import Card
from big2_qt.viewmodels.rows import Row

FACE_DOWN = -1


class ShownCards(Row):
    cards: Sequence[int]
    spoken: str


def pictured(text: str) -> list[int]:
    """The cards of an emblem, in the order written. A question mark is a card's back."""
    return [FACE_DOWN if card == "?" else int(Card.parse(card)) for card in text.split()]
