"""A result in words: who won, how each penalty came about, and who pays whom."""

from collections import Counter

from big2.client.outcome import Fortune, deal_fortune, deal_place
from big2.client.payments import Payment
from big2.protocol.view import DealResult, TableView
from big2.rules import DealScore, Double, Ending, LastCard, Penalty
from big2.rules.ruleset import in_effect
from big2.wording import translate
from big2.wording.names import name_at, place_name


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def deal_headline(view: TableView, score: DealScore) -> str:
    if score.winner == view.you:
        if score.dragon:
            return translate("Scores", "A dragon! You win the deal")
        return translate("Scores", "You win the deal")
    text = translate("Scores", "{name} wins the deal")
    if score.dragon:
        text = translate("Scores", "A dragon! {name} wins the deal")
    return text.format(name=name_at(view.players, score.winner))


def own_outcome(view: TableView, result: DealResult) -> str:
    """Under the headline, which names the winner."""
    fortune = deal_fortune(view, result)
    if fortune is Fortune.WON:
        return ""
    if place := deal_place(view, view.seat):
        return own_place(place)
    if fortune is Fortune.GAINED:
        return translate("Scores", "You still come out ahead")
    if fortune is Fortune.LOST:
        return translate("Scores", "You lose this one")
    return translate("Scores", "Ouch! That is a heavy loss")


def own_place(place: int) -> str:
    """For any place but the first, which has a headline."""
    return {
        2: translate("Scores", "You finish second"),
        3: translate("Scores", "You finish third"),
        4: translate("Scores", "You finish fourth"),
    }[place]


def how_it_ended(view: TableView, result: DealResult, seat: int) -> str:
    if seat == result.winner and result.dragon:
        return translate("Scores", "One card of every rank")
    if place := deal_place(view, seat):
        return place_name(place)
    if seat == result.winner:
        return translate("Scores", "Out first")
    return itemised(result.penalties[seat])


def match_ending(view: TableView) -> str:
    """Only when the match ended, or can end, before its last deal."""
    limit = in_effect(view.rules).match_points
    if not limit:
        return ""
    if min(view.totals) <= -limit:
        text = translate("Scores", "The match ended because a total fell to {limit}.")
    else:
        text = translate("Scores", "The match ends early if a total falls to {limit}.")
    return text.format(limit=signed(-limit))


def settlement(view: TableView, score: DealScore) -> str:
    if view.rules.ending is Ending.PLACES:
        points = map(signed, in_effect(view.rules).place_points)
        text = translate("Scores", "The places score {points}.")
        return text.format(points=translate("Scores", ", ").join(points))
    if score.pays_for_all is not None and view.rules.last_card is LastCard.TAKES_PENALTIES:
        text = translate(
            "Scores", "{name} could have blocked the last card, so takes every penalty."
        )
        if score.pays_for_all == view.you:
            text = translate(
                "Scores", "You could have blocked the last card, so you take every penalty."
            )
        return text.format(name=name_at(view.players, score.pays_for_all))
    if score.pays_for_all is not None and score.pays_for_all == view.you:
        return translate("Scores", "You could have blocked the last card, so you pay for everyone.")
    if score.pays_for_all is not None:
        text = translate("Scores", "{name} could have blocked the last card, so pays for everyone.")
        return text.format(name=name_at(view.players, score.pays_for_all))
    return {
        "penalty": translate("Scores", "Each loser loses their penalty."),
        "winner-takes-all": translate("Scores", "Each loser pays their penalty to the winner."),
        "pairwise": translate("Scores", "Every two players settle the difference in penalty."),
    }[view.rules.settlement]


def itemised(penalty: Penalty) -> str:
    """Such as "10 cards × 2 × 4 (2s held) = 80"."""
    parts = [translate("Scores", "{count} cards").format(count=penalty.cards)]
    if penalty.cards == 1:
        parts = [translate("Scores", "1 card")]
    if penalty.extra_cards:
        text = translate("Scores", "({cards} + {extra} for 2s)")
        parts = [text.format(cards=parts[0], extra=penalty.extra_cards)]
    if penalty.multiplier > 1:
        parts.append(f"×\u00a0{penalty.multiplier}")
    for double, times in Counter(penalty.doubles).items():
        parts.append(f"×\u00a0{2**times}\u00a0({_double(double, times)})")
    if len(parts) == 1 and not penalty.extra_cards:
        return translate("Scores", "{cards} left").format(cards=parts[0])
    return f"{' '.join(parts)} =\u00a0{penalty.points}"


def payments_of(view: TableView, seat: int, payments: list[Payment]) -> str:
    debts = [_debt(view, payment) for payment in payments if payment.payer == seat]
    if not debts:
        return ""
    text = translate("Scores", "Pays {debts}")
    if seat == view.you:
        text = translate("Scores", "You pay {debts}")
    return text.format(debts=translate("Scores", ", ").join(debts))


def collections_of(view: TableView, seat: int, payments: list[Payment]) -> str:
    dues = [_due(view, payment) for payment in payments if payment.payee == seat]
    text = translate("Scores", "Collects {dues}")
    if seat == view.you:
        text = translate("Scores", "You collect {dues}")
    return text.format(dues=translate("Scores", ", ").join(dues)) if dues else ""


def _due(view: TableView, payment: Payment) -> str:
    if payment.payer == view.you:
        return translate("Scores", "{points}\u00a0from\u00a0you").format(points=payment.points)
    text = translate("Scores", "{points}\u00a0from\u00a0{name}")
    return text.format(name=name_at(view.players, payment.payer), points=payment.points)


def _debt(view: TableView, payment: Payment) -> str:
    if payment.payee == view.you:
        return translate("Scores", "you\u00a0{points}").format(points=payment.points)
    name = name_at(view.players, payment.payee)
    return translate("Scores", "{name}\u00a0{points}").format(name=name, points=payment.points)


def _double(double: Double, times: int) -> str:
    if times > 1 and double is Double.HELD_TWO:
        return translate("Scores", "{count} twos held").format(count=times)
    if times > 1:
        return translate("Scores", "both bombs held")
    return {
        Double.HELD_TWO: translate("Scores", "a two held"),
        Double.HELD_BOMB: translate("Scores", "a bomb held"),
        Double.FINISH_TWO: translate("Scores", "won with a two"),
        Double.FINISH_BOMB: translate("Scores", "won with a bomb"),
    }[double]
