"""The first lesson's tips, in the terms of the rules in force."""

from big2.client.lesson import Tip
from big2.protocol.view import TableView
from big2.rules import Card, SeatView, opening_card
from big2_qt.wording import translate
from big2_qt.wording.cards import card_sign


def tip_text(tip: Tip, view: SeatView) -> str:
    rules = view.rules
    lowest = min(view.hand, key=rules.strength, default=Card(0))
    suits = sorted(map(Card, range(4)), key=rules.strength)
    return _template(tip, view).format(
        lowest=card_sign(lowest), suits="\u00a0<\u00a0".join(card_sign(card)[-1] for card in suits)
    )


def farewell(view: TableView) -> str:
    if view.result and view.result.score.winner == view.seat:
        return translate(
            "Lesson", "Well done! The others lose points for the cards they still hold."
        )
    return translate("Lesson", "Cards left in your hand cost points. Now you know the game!")


def _template(tip: Tip, view: SeatView) -> str:
    if tip is Tip.SELECT and opening_card(view) is None:
        return translate(
            "Lesson", "You open the deal. Tap your lowest card, {lowest}, to select it."
        )
    if tip is Tip.PASS and view.rules.passing == "locked-out":
        return translate(
            "Lesson", "You cannot beat it, so press Pass. You then sit out until the next trick."
        )
    if tip is Tip.BEAT and view.rules.bombs != "none":
        return translate(
            "Lesson",
            "Beat it with as many cards, but higher, or with a bomb. Ties go by suit: {suits}.",
        )
    if tip is Tip.LAST_CARD and view.rules.last_card != "free":
        return translate(
            "Lesson", "Someone has one card left. In these rules, block with your highest single."
        )
    return {
        Tip.SORT: translate(
            "Lesson",
            "Be the first to play all your cards. 3 is low and 2 is high. "
            "Flick sideways across your hand to sort it.",
        ),
        Tip.SELECT: translate(
            "Lesson", "The lowest card opens the deal. Tap {lowest} to select it."
        ),
        Tip.SWIPE: translate("Lesson", "Now swipe the card up to play it, or press Play."),
        Tip.WATCH: translate("Lesson", "In turn, each player beats the last play or passes."),
        Tip.PASS: translate(
            "Lesson", "You cannot beat it, so press Pass. You may play again on your next turn."
        ),
        Tip.BEAT: translate(
            "Lesson", "Beat it with as many cards, but higher, or pass. Ties go by suit: {suits}."
        ),
        Tip.LEAD: translate(
            "Lesson",
            "Everyone passed, so you may lead anything. Tap a button such as Pair to find a play.",
        ),
        Tip.LAST_CARD: translate(
            "Lesson", "Someone has one card left. Lead several cards at once, or a high single."
        ),
        Tip.ARRANGE: translate(
            "Lesson", "Press and hold a card, then drag it, to arrange your hand. Then play on."
        ),
        Tip.HINT: translate("Lesson", "Not sure? Press Hint. Undo takes a move back."),
        Tip.FINISH: translate(
            "Lesson", "Shed your low cards, and keep a high one to win the lead."
        ),
    }[tip]
