"""Cards and combinations by name."""

from big2.client.tricks import as_laid, run_of
from big2.rules import RANKS, Card, Cards, Combination, Kind, Ruleset
from big2.wording import translate

_SUIT_SIGNS = "♦♣♥♠"


def rank_sign(rank: str) -> str:
    return "10" if rank == "T" else rank


def card_sign(card: Card) -> str:
    return rank_sign(RANKS[card.rank]) + _SUIT_SIGNS[card.suit]


def run_sign(run: str) -> str:
    return "-".join(map(rank_sign, run))


def spoken_card(card: Card) -> str:
    """For screen readers, which stumble over suit signs."""
    ranks = {
        "J": translate("Cards", "jack"),
        "Q": translate("Cards", "queen"),
        "K": translate("Cards", "king"),
        "A": translate("Cards", "ace"),
    }
    names = (
        translate("Cards", "{rank} of diamonds"),
        translate("Cards", "{rank} of clubs"),
        translate("Cards", "{rank} of hearts"),
        translate("Cards", "{rank} of spades"),
    )
    rank = RANKS[card.rank]
    return names[card.suit].format(rank=ranks.get(rank, rank_sign(rank)))


def spoken_cards(rules: Ruleset, cards: Cards) -> str:
    return ", ".join(map(spoken_card, as_laid(rules, cards)))


def kind_name(kind: Kind) -> str:
    return {
        Kind.SINGLE: translate("Cards", "Single"),
        Kind.PAIR: translate("Cards", "Pair"),
        Kind.TRIPLE: translate("Cards", "Triple"),
        Kind.TWO_PAIR: translate("Cards", "Two pair"),
        Kind.STRAIGHT: translate("Cards", "Straight"),
        Kind.FLUSH: translate("Cards", "Flush"),
        Kind.FULL_HOUSE: translate("Cards", "Full house"),
        Kind.FOUR_OF_A_KIND: translate("Cards", "Four of a kind"),
        Kind.STRAIGHT_FLUSH: translate("Cards", "Straight flush"),
    }[kind]


def combination_name(rules: Ruleset, play: Combination) -> str:
    """As it stands inside a sentence: "full house, nines"."""
    run = run_of(rules, play) or "??"
    return {
        Kind.SINGLE: "{card}",
        Kind.PAIR: translate("Cards", "pair of {ranks}"),
        Kind.TRIPLE: translate("Cards", "three {ranks}"),
        Kind.TWO_PAIR: translate("Cards", "two pair, {ranks} up"),
        Kind.STRAIGHT: translate("Cards", "straight, {first} to {last}"),
        Kind.FLUSH: translate("Cards", "flush, {card} high"),
        Kind.FULL_HOUSE: translate("Cards", "full house, {ranks}"),
        Kind.FOUR_OF_A_KIND: translate("Cards", "four {ranks}"),
        Kind.STRAIGHT_FLUSH: translate("Cards", "straight flush, {first} to {last}"),
    }[play.kind].format(
        card=card_sign(play.deciding),
        ranks=_ranks(play.deciding),
        first=rank_sign(run[0]),
        last=rank_sign(run[-1]),
    )


def _ranks(card: Card) -> str:
    return (
        translate("Cards", "threes"),
        translate("Cards", "fours"),
        translate("Cards", "fives"),
        translate("Cards", "sixes"),
        translate("Cards", "sevens"),
        translate("Cards", "eights"),
        translate("Cards", "nines"),
        translate("Cards", "tens"),
        translate("Cards", "jacks"),
        translate("Cards", "queens"),
        translate("Cards", "kings"),
        translate("Cards", "aces"),
        translate("Cards", "twos"),
    )[card.rank]
