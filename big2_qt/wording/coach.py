"""The coach's reasons. Each names the move that it speaks of: the advised one or the other."""

from collections.abc import Sequence

from big2.client.tricks import as_laid
from big2.protocol.view import Player
from big2.review.reasons import Reason, Why, split_kind
from big2.rules import Cards, Ending, Kind, Ruleset
from big2.wording.cards import card_sign
from big2.wording.names import name_at
from big2_qt.wording import translate


def card_signs(rules: Ruleset, cards: Cards) -> str:
    return " ".join(map(card_sign, as_laid(rules, cards)))


def reason_text(
    rules: Ruleset, players: Sequence[Player], reason: Reason, move: str = "", other: str = ""
) -> str:
    """`move` and `other` are what the screen calls the two moves. A move shown alone is "it"."""
    if reason.why in (Why.SPLITS_ONLY, Why.SPLITS_SET):
        text = _splitting(split_kind(rules, reason))
    elif reason.why is Why.GOES_OUT and rules.ending is Ending.PLACES:
        text = translate("Coach", "{move} empties your hand and takes the best place that is left.")
    elif reason.why is Why.FEWER_PLAYS and reason.count == 1:
        text = translate("Coach", "{move} leaves a hand that takes one play less to get rid of.")
    else:
        text = _sentences()[reason.why]
    name, cards = name_at(players, reason.seat), card_signs(rules, reason.cards)
    move = move or translate("Coach", "It")
    return text.format(move=move, other=other, name=name, cards=cards, count=reason.count)


def _splitting(kind: Kind) -> str:
    return {
        Kind.PAIR: translate("Coach", "{other} splits a pair: {cards}."),
        Kind.TRIPLE: translate("Coach", "{other} splits a triple: {cards}."),
        Kind.STRAIGHT: translate("Coach", "{other} splits your only straight: {cards}."),
        Kind.FLUSH: translate("Coach", "{other} splits your only flush: {cards}."),
        Kind.FULL_HOUSE: translate("Coach", "{other} splits your only full house: {cards}."),
        Kind.FOUR_OF_A_KIND: translate("Coach", "{other} splits your four of a kind: {cards}."),
        Kind.STRAIGHT_FLUSH: translate("Coach", "{other} splits your straight flush: {cards}."),
    }[kind]


def _sentences() -> dict[Why, str]:
    return {
        Why.GOES_OUT: translate("Coach", "{move} empties your hand and wins the deal."),
        Why.SURE_WIN: translate("Coach", "{move} lets you win, whatever the others hold."),
        Why.SURE_PLACE: translate(
            "Coach", "{move} gets you the best place that is left, whatever the others hold."
        ),
        Why.OUTSIZES_LAST_CARD: translate(
            "Coach", "{move} leads several cards, and {name} has only one."
        ),
        Why.GUARDS_LAST_CARD: translate(
            "Coach", "{move} is your highest single, and {name} has one card."
        ),
        Why.BLOCKS: translate("Coach", "{move} gets in the way of {name}, who is about to go out."),
        Why.TRIES_FOR_LEAD: translate(
            "Coach", "{move} fights for the lead: no unseen card is higher but {cards}."
        ),
        Why.UNBEATABLE: translate("Coach", "{move} cannot be beaten, so you lead next."),
        Why.LOWERS_MULTIPLIER: translate(
            "Coach", "{move} takes you below {count} cards, where each card costs less if you lose."
        ),
        Why.SHEDS_TWO: translate(
            "Coach", "{move} uses a 2 in time: being caught with it doubles your penalty."
        ),
        Why.SHEDS_PRICED_TWO: translate(
            "Coach", "{move} uses a 2 in time: being caught with it costs {count} cards."
        ),
        Why.LOOSE_CARD: translate(
            "Coach", "{move} gets rid of {cards}, which fits none of your combinations."
        ),
        Why.LEADS_LOW: translate("Coach", "{move} uses the lead to get rid of something low."),
        Why.SHEDS_CARDS: translate("Coach", "{move} gets rid of {count} cards at once."),
        Why.LOWEST_ANSWER: translate("Coach", "It is your lowest answer."),
        Why.SHORTEST_WAY: translate("Coach", "It keeps to the fewest plays that empty your hand."),
        Why.NOTHING_BEATS: translate("Coach", "You have nothing that you may play on this."),
        Why.ANSWERS_SPLIT: translate("Coach", "Any answer would break up a combination."),
        Why.ANSWERS_COST_HIGH_CARDS: translate(
            "Coach", "Any answer would cost you a king, an ace or a 2."
        ),
        Why.FEWER_PLAYS: translate(
            "Coach", "{move} leaves a hand that takes {count} fewer plays to get rid of."
        ),
        Why.KEEPS_CARD: translate("Coach", "{move} keeps {cards} for later."),
        Why.KEEPS_PLAY: translate("Coach", "{move} keeps {cards} for later."),
        Why.KEEPS_FIVE: translate("Coach", "{move} keeps {cards} for later."),
        Why.HARDER_TO_BEAT: translate("Coach", "{other} is easier to beat."),
        Why.USES_THE_TURN: translate("Coach", "{move} gets rid of a card, and a pass does not."),
        Why.NO_SIMPLE_FACT: translate("Coach", "{move} scores more, for no one simple reason."),
    }
