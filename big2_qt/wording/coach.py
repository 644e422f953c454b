"""The coach's reasons. Each speaks of the advised move, and calls the other one "your play"."""

from collections.abc import Sequence

from big2.client.tricks import as_laid
from big2.protocol.view import Player, TableView
from big2.review.reasons import Reason, Why
from big2.rules import Cards, Kind, Ruleset, classify
from big2_qt.wording import translate
from big2_qt.wording.cards import card_sign
from big2_qt.wording.names import player_name


def hint_reason(view: TableView, reason: Reason | None) -> str:
    return reason_text(view.rules, view.players, reason) if reason else ""


def card_signs(rules: Ruleset, cards: Cards) -> str:
    return " ".join(map(card_sign, as_laid(rules, cards)))


def reason_text(rules: Ruleset, players: Sequence[Player], reason: Reason) -> str:
    if reason.why in (Why.SPLITS_ONLY, Why.SPLITS_SET) and (play := classify(rules, reason.cards)):
        text = _splitting(play.kind)
    elif reason.why is Why.FEWER_PLAYS and reason.count == 1:
        text = translate("Coach", "It leaves a hand that takes one play less to get rid of.")
    else:
        text = _sentences()[reason.why]
    name, cards = player_name(players[reason.seat]), card_signs(rules, reason.cards)
    return text.format(name=name, cards=cards, count=reason.count)


def _splitting(kind: Kind) -> str:
    return {
        Kind.PAIR: translate("Coach", "Your play splits a pair: {cards}."),
        Kind.TRIPLE: translate("Coach", "Your play splits a triple: {cards}."),
        Kind.STRAIGHT: translate("Coach", "Your play splits your only straight: {cards}."),
        Kind.FLUSH: translate("Coach", "Your play splits your only flush: {cards}."),
        Kind.FULL_HOUSE: translate("Coach", "Your play splits your only full house: {cards}."),
        Kind.FOUR_OF_A_KIND: translate("Coach", "Your play splits your four of a kind: {cards}."),
        Kind.STRAIGHT_FLUSH: translate("Coach", "Your play splits your straight flush: {cards}."),
    }[kind]


def _sentences() -> dict[Why, str]:
    return {
        Why.GOES_OUT: translate("Coach", "It empties your hand and wins the deal."),
        Why.SURE_WIN: translate("Coach", "From there you can win, whatever the others hold."),
        Why.OUTSIZES_LAST_CARD: translate(
            "Coach", "{name} has one card, and cannot answer a lead of several."
        ),
        Why.GUARDS_LAST_CARD: translate("Coach", "{name} has one card: play your highest single."),
        Why.UNBEATABLE: translate("Coach", "Nobody can beat it, so you lead next."),
        Why.LOWERS_MULTIPLIER: translate(
            "Coach", "It takes you below {count} cards, where each card costs less if you lose."
        ),
        Why.SHEDS_TWO: translate("Coach", "A 2 left in your hand would double your penalty."),
        Why.LOOSE_CARD: translate(
            "Coach", "It gets rid of {cards}, which fits none of your combinations."
        ),
        Why.SHEDS_CARDS: translate("Coach", "It gets rid of {count} cards at once."),
        Why.LOWEST_ANSWER: translate("Coach", "It is your lowest answer."),
        Why.SHORTEST_WAY: translate("Coach", "It keeps to the fewest plays that empty your hand."),
        Why.NOTHING_BEATS: translate("Coach", "You have nothing that you may play on this."),
        Why.ANSWERS_SPLIT: translate("Coach", "Any answer would break up a combination."),
        Why.ANSWERS_COST_HIGH_CARDS: translate(
            "Coach", "Any answer would cost you a king, an ace or a 2."
        ),
        Why.FEWER_PLAYS: translate(
            "Coach", "It leaves a hand that takes {count} fewer plays to get rid of."
        ),
        Why.KEEPS_CARD: translate("Coach", "It keeps {cards} for later."),
        Why.HARDER_TO_BEAT: translate("Coach", "It is harder to beat than your play."),
        Why.USES_THE_TURN: translate("Coach", "It gets rid of a card, and a pass does not."),
    }
