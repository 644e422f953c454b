"""Cards that show a rule at work. The engine gives every verdict, so none can be false.

Here a suit is written as its place in the rules' order: `3a` is the lowest card, `2d` the highest.
"""

from dataclasses import dataclass

from big2.rules import (
    PASS,
    RANKS,
    Board,
    Card,
    Cards,
    Combination,
    DealScore,
    Game,
    Ruleset,
    SeatView,
    beats,
    classify,
    score,
    why_illegal,
)
from big2.rules.board import advance
from big2.rules.dealing import forces_redeal
from big2.rules.ruleset import in_effect
from big2.wording import translate
from big2.wording.cards import kind_name
from big2.wording.names import place_name
from big2.wording.scores import itemised, signed

PLACES = "abcd"
_LOSING_HANDS = (
    "3a 4b 5a 7c 8a 9b Jc Qa Ka 2b",
    "4a 9d Kc",
    "3b 3c 5d 6a 6b 6c 6d 8c Tb Td Qd Ab Ac",
)


@dataclass(frozen=True, slots=True)
class Example:
    """Reads as `cards`, `link`, `against`, above a caption that `verdict` ticks or crosses."""

    cards: tuple[Card, ...]
    caption: str = ""
    verdict: bool | None = None
    link: str = ""
    against: tuple[Card, ...] = ()


def laid(rules: Ruleset, text: str) -> tuple[Card, ...]:
    suits = dict(zip(PLACES, rules.suit_order, strict=True))
    return tuple(Card.parse(card[0] + suits[card[1]]) for card in text.split())


def suited(ranks: str, places: str) -> str:
    """`suited("345", "ab")` is `3a 4b 5a`."""
    return " ".join(rank + places[index % len(places)] for index, rank in enumerate(ranks))


def picture(rules: Ruleset, cards: str, caption: str = "") -> Example:
    return Example(laid(rules, cards), caption)


def rank_order(rules: Ruleset) -> Example:
    return picture(rules, suited(RANKS, PLACES), translate("Rules", "From lowest to highest"))


def shape(rules: Ruleset, cards: str) -> Example:
    """Whether the cards are a combination, and which."""
    play = classify(rules, _cards(rules, cards))
    caption = kind_name(play.kind) if play else translate("Rules", "Not a play")
    return Example(laid(rules, cards), caption, play is not None)


def duel(rules: Ruleset, play: str, table: str, caption: str = "") -> Example:
    """Whether `play` answers `table`."""
    wins = beats(rules, _combination(rules, play), _combination(rules, table))
    link = translate("Rules", "beats") if wins else translate("Rules", "does not beat")
    return Example(laid(rules, play), caption, wins, link, laid(rules, table))


def contest(rules: Ruleset, one: str, other: str, caption: str = "") -> Example:
    """Two plays of a kind, the stronger first."""
    example = duel(rules, one, other, caption)
    return example if example.verdict else duel(rules, other, one, caption)


def opening(rules: Ruleset, play: str) -> Example:
    view = SeatView(rules, 0, _cards(rules, "3a 3c 9b Kd"), Board.opening([4] * rules.players, 0))
    legal = why_illegal(view, _cards(rules, play)) is None
    caption = translate("Rules", "May open") if legal else translate("Rules", "May not open")
    return Example(laid(rules, play), caption, legal)


def answer(rules: Ruleset, play: str, table: str, *, kept: str = "", caption: str) -> Example:
    """Whether `play` is legal while `kept` stays in the hand and the next seat has one card."""
    view = _before_a_last_card(rules, table, f"{play} {kept}")
    legal = why_illegal(view, _cards(rules, play)) is None
    link = translate("Rules", "may follow") if legal else translate("Rules", "may not follow")
    return Example(laid(rules, play), caption, legal, link, laid(rules, table))


def passing_on(rules: Ruleset, table: str, hand: str, caption: str) -> Example:
    """Whether a seat with `hand` may pass while the next seat has one card."""
    legal = why_illegal(_before_a_last_card(rules, table, hand), PASS) is None
    link = translate("Rules", "may pass on") if legal else translate("Rules", "may not pass on")
    return Example(laid(rules, hand), caption, legal, link, laid(rules, table))


def dealt(rules: Ruleset, best: str) -> Example:
    """Whether a hand is kept that has nothing above a 10 but the ranks in `best`."""
    low = "3456789T3468T4579356T"[: rules.hand_size - len(best)]
    hand = suited("".join(sorted(low + best, key=RANKS.index)), PLACES)
    kept = not forces_redeal(rules, _cards(rules, hand))
    caption = translate("Rules", "Played") if kept else translate("Rules", "Dealt again")
    return Example(laid(rules, hand), caption, kept)


def after_passing(rules: Ruleset) -> Example:
    """Seat 1 passes, seat 2 plays, and the rest pass. Needs three players or more."""
    board = Board.opening([5] * rules.players, 0)
    for move in ("5a", "", "9b", *[""] * (rules.players - 2)):
        board = advance(rules, board, _cards(rules, move))
    back_in = board.turn == 1
    link = translate("Rules", "may follow") if back_in else translate("Rules", "may not follow")
    caption = translate("Rules", "After you passed earlier in this trick")
    return Example(laid(rules, "Kc"), caption, back_in, link, laid(rules, "9b"))


def caught_with(rules: Ruleset, hand: str) -> Example:
    """The penalty for a hand, when the winner's last play doubles nothing."""
    penalty = _scored(rules, "4d", (hand,)).penalties[1]
    return picture(rules, hand, itemised(penalty))


def beaten_by(rules: Ruleset, last_play: str) -> Example:
    """The penalty for a small hand, when the winner goes out with `last_play`."""
    hand = _LOSING_HANDS[1]
    caption = itemised(_scored(rules, last_play, (hand,)).penalties[1])
    link = translate("Rules", "wins against")
    return Example(laid(rules, last_play), caption, None, link, laid(rules, hand))


def worked_deal(rules: Ruleset) -> list[Example]:
    """A finished deal, seat by seat, the winner first."""
    hands, last_play = _LOSING_HANDS[: rules.players - 1], "Ad"
    result = _scored(rules, last_play, hands)
    won = translate("Rules", "The winner’s last card\nScore: {score}")
    lost = translate("Rules", "{penalty}\nScore: {score}")
    examples = [picture(rules, last_play, won.format(score=signed(result.scores[0])))]
    for hand, penalty, points in zip(hands, result.penalties[1:], result.scores[1:], strict=True):
        caption = lost.format(penalty=itemised(penalty), score=signed(points))
        examples.append(picture(rules, hand, caption))
    return examples


def places(rules: Ruleset) -> list[Example]:
    """A deal played on for places: each seat's last card, and what the last seat is left with."""
    last_cards = ("2d", "Ab", "9c")[: rules.players - 1]
    text = translate("Rules", "{place}\nScore: {score}")
    earned = zip((*last_cards, "4a 7d"), in_effect(rules).place_points, strict=True)
    return [
        picture(rules, cards, text.format(place=place_name(place), score=signed(points)))
        for place, (cards, points) in enumerate(earned, start=1)
    ]


def _before_a_last_card(rules: Ruleset, table: str, held: str) -> SeatView:
    hand, last = _cards(rules, held), rules.players - 1
    history = ((last, _cards(rules, table)),)
    counts = (len(hand), *[1] * last)
    board = Board(counts, history, 0, _combination(rules, table), last, frozenset(), False, None)
    return SeatView(rules, 0, hand, board)


def _scored(rules: Ruleset, last_play: str, losers: tuple[str, ...]) -> DealScore:
    hands = (PASS, *(_cards(rules, hand) for hand in losers))
    play = _combination(rules, last_play)
    board = Board(tuple(map(len, hands)), ((0, play.cards),), 0, play, 0, frozenset(), False, 0)
    return score(Game(rules, hands, board))


def _cards(rules: Ruleset, text: str) -> Cards:
    return Cards.of(laid(rules, text))


def _combination(rules: Ruleset, text: str) -> Combination:
    play = classify(rules, _cards(rules, text))
    if play is None:
        raise ValueError(f"{text} is no combination under these rules")
    return play
