"""What to tell a player about their turn: what is wanted, and why a selection will not do."""

from big2.client.hand_order import HandOrder, Sort
from big2.rules import PASS, Cards, Kind, Refusal, SeatView, classify, opening_card, why_illegal
from big2.rules.options import Opening
from big2.wording import translate
from big2.wording.cards import card_sign, combination_name
from big2.wording.names import place_name


def prompt(view: SeatView) -> str:
    table, lowest = view.board.to_beat, opening_card(view)
    if why_illegal(view, PASS) is Refusal.MUST_BEAT_SINGLE:
        return refusal(Refusal.MUST_BEAT_SINGLE, view, PASS)
    if table is not None:
        text = translate("Turns", "Your turn: beat the {play}")
        return text.format(play=combination_name(view.rules, table))
    if lowest is None:
        return translate("Turns", "Your lead: play any combination")
    if view.rules.opening is Opening.LOWEST_ALONE:
        return translate("Turns", "You open: play {card} alone").format(card=card_sign(lowest))
    return translate("Turns", "You open: include {card}").format(card=card_sign(lowest))


def watching(place: int) -> str:
    return translate("Turns", "{place} is yours. The others play on").format(
        place=place_name(place)
    )


def sorted_by(order: HandOrder) -> str:
    if order.arranged:
        return translate("Turns", "Back in your own order")
    if order.sort is Sort.SUIT:
        return translate("Turns", "Sorted by suit")
    if order.sort is Sort.COMBINATION:
        return translate("Turns", "Sorted by combination")
    return translate("Turns", "Sorted by rank")


def refusal(reason: Refusal, view: SeatView, selection: Cards) -> str:
    rules, table = view.rules, view.board.to_beat
    if reason is Refusal.WRONG_SIZE and table:
        return _wrong_size(len(table.cards))
    if reason is Refusal.WRONG_KIND and table:
        return _wrong_kind(table.kind)
    play = classify(rules, selection)
    if reason is Refusal.TOO_WEAK and table and play and play.deciding.rank == table.deciding.rank:
        names = [combination_name(rules, each) for each in (play, table)]
        if names[0] == names[1]:
            text = translate("Turns", "The suit decides: {theirs} beats your {yours}")
            return text.format(theirs=card_sign(table.deciding), yours=card_sign(play.deciding))
    return _reasons()[reason].format(
        lowest=card_sign(min(view.hand, key=rules.strength)) if view.hand else "",
        highest=card_sign(max(view.hand, key=rules.strength)) if view.hand else "",
        table=combination_name(rules, table) if table else "",
    )


def _reasons() -> dict[Refusal, str]:
    return {
        Refusal.DEAL_OVER: translate("Turns", "This deal is over"),
        Refusal.NOT_YOUR_TURN: translate("Turns", "It is not your turn yet"),
        Refusal.NOT_HELD: translate("Turns", "You do not hold those cards"),
        Refusal.LEADER_CANNOT_PASS: translate("Turns", "You lead, so you cannot pass"),
        Refusal.NOT_A_COMBINATION: translate("Turns", "These cards do not make a combination"),
        Refusal.TRIPLES_BANNED: translate("Turns", "These rules do not allow a triple on its own"),
        Refusal.TWO_PAIR_BANNED: translate("Turns", "These rules do not allow two pair"),
        Refusal.FLUSHES_BANNED: translate("Turns", "These rules do not allow flushes"),
        Refusal.RUN_NOT_LISTED: translate("Turns", "That run is not a straight in these rules"),
        Refusal.FOUR_NEEDS_KICKER: translate("Turns", "Four of a kind needs a fifth card"),
        Refusal.FOUR_TAKES_NO_KICKER: translate("Turns", "Play four of a kind with no fifth card"),
        Refusal.MUST_INCLUDE_LOWEST: translate("Turns", "Your first play must include {lowest}"),
        Refusal.MUST_BE_LOWEST_ALONE: translate("Turns", "Your first play must be {lowest} alone"),
        Refusal.WRONG_SIZE: translate("Turns", "Play as many cards as are on the table"),
        Refusal.WRONG_KIND: translate("Turns", "Only the same kind of hand can answer"),
        Refusal.TOO_WEAK: translate("Turns", "That does not beat the {table}"),
        Refusal.ONLY_A_BOMB_ANSWERS: translate("Turns", "Only a higher bomb beats a bomb"),
        Refusal.TOP_TWO_IS_SAFE: translate("Turns", "Not even a bomb beats the {table}"),
        Refusal.MUST_PLAY_HIGHEST_SINGLE: translate(
            "Turns", "The next player has one card, so a single must be your highest: {highest}"
        ),
        Refusal.MUST_BEAT_SINGLE: translate(
            "Turns", "The next player has one card, so you may not pass while {highest} beats this"
        ),
        Refusal.CANNOT_FINISH_ON_TWOS: translate("Turns", "You may not go out with only 2s"),
    }


def _wrong_size(size: int) -> str:
    if size == 1:
        return translate("Turns", "Answer a single with one card")
    return translate("Turns", "Answer with {count} cards, as many as on the table").format(
        count=size
    )


def _wrong_kind(kind: Kind) -> str:
    return {
        Kind.STRAIGHT: translate("Turns", "In these rules, answer a straight with a straight"),
        Kind.FLUSH: translate("Turns", "In these rules, answer a flush with a flush"),
        Kind.FULL_HOUSE: translate("Turns", "In these rules, answer a full house with another"),
    }.get(kind, _reasons()[Refusal.WRONG_KIND])
