"""What one option means under a whole rule set: a few sentences, and cards that show it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from big2.rules import (
    DECK,
    RANKS,
    Bombs,
    Double,
    Dragon,
    Ending,
    FiveCardFollow,
    Flushes,
    FourOfAKind,
    Redeal,
    Ruleset,
)
from big2.rules.options import GUARDING, PUNISHING
from big2.rules.ruleset import SET_ASIDE_BY_PLACES
from big2.wording import paragraph, translate
from big2.wording.cards import card_sign, rank_sign, run_sign
from big2.wording.rules import examples
from big2.wording.rules.choices import Choices, double_choices
from big2.wording.rules.examples import PLACES, Example, contest, duel, picture, shape, suited
from big2.wording.scores import signed

_FLUSH = suited("368JK", "c")
_LARGEST_HAND = "3a 8b Kc 5d Ja 6c Qb 9a 4b Td 7a Ac 3c 8d Kd 5a Jb 6b 9d 4c Tb"


@dataclass(frozen=True, slots=True)
class Lesson:
    text: str
    examples: Sequence[Example] = ()


def lesson(rules: Ruleset, key: str, choices: Choices) -> Lesson:
    """`choices` is `option_choices()`, which a caller works out once for many lessons."""
    if is_set_aside(rules, key):
        return Lesson(_set_aside(rules))
    particular = _PARTICULARS[key](rules) if key in _PARTICULARS else Lesson("")
    if key not in choices:
        return particular
    top = card_sign(examples.laid(rules, "2d")[0])
    meaning = choices[key][getattr(rules, key)].meaning.format(top=top)
    if (key, rules.dragon, rules.ending) == ("dragon", Dragon.WINS, Ending.PLACES):
        meaning = translate(
            "Rules",
            "A dragon, a hand with one card of every rank, takes first place before anyone plays. "
            "The others all score as last.",
        )
    return Lesson(paragraph(meaning, particular.text), particular.examples)


def is_set_aside(rules: Ruleset, key: str) -> bool:
    """Whether the way that a deal ends leaves this option with nothing to do."""
    if rules.ending is Ending.FIRST_OUT:
        return key == "place_points"
    return key in SET_ASIDE_BY_PLACES or (key == "last_card" and rules.last_card in PUNISHING)


def _set_aside(rules: Ruleset) -> str:
    if rules.ending is Ending.FIRST_OUT:
        return translate("Rules", "This counts only when you play on for places.")
    return translate("Rules", "This does not count when you play on for places.")


def straight(run: str) -> str:
    return suited(run, "abdab")


def run_in_text(run: str) -> str:
    """With word joiners, so that a line never breaks inside it."""
    return run_sign(run).replace("-", "-\u2060")


def five_card_kinds(rules: Ruleset) -> list[Example]:
    """One of each that the rules allow, from weak to strong."""
    run = rules.straights[0]
    hands = (straight(run), _FLUSH, _full_house(run), _four(rules), suited(run, "d"))
    shapes = (shape(rules, hand) for hand in hands)
    return [replace(each, verdict=None) for each in shapes if each.verdict and len(each.cards) == 5]


def _ranks_outside(run: str) -> list[str]:
    """So that two hands side by side never share a card."""
    return [rank for rank in "7Q5J86T3" if rank not in run]


def _full_house(run: str) -> str:
    three, two = _ranks_outside(run)[:2]
    return suited(three * 3 + two * 2, "abdac")


def _four(rules: Ruleset) -> str:
    four, kicker = _ranks_outside(rules.straights[0])[:2]
    with_kicker = rules.four_of_a_kind is FourOfAKind.WITH_KICKER
    return suited(four * 4 + kicker * with_kicker, PLACES)


def _hand_size(rules: Ruleset) -> Lesson:
    left = len(DECK) - rules.players * rules.hand_size
    if left == 1:
        return Lesson(
            translate("Rules", "Whoever holds the lowest card also takes the one card left over.")
        )
    if left:
        return Lesson(translate("Rules", "The other {count} cards stay unseen.").format(count=left))
    return Lesson("")


def _suit_order(rules: Ruleset) -> Lesson:
    return Lesson(
        translate("Rules", "Between cards of the same rank, the higher suit wins."),
        [
            picture(rules, suited("AAAA", PLACES), translate("Rules", "From lowest to highest")),
            duel(rules, "9d", "9c"),
            duel(rules, "Ta", "9d"),
        ],
    )


def _flushes(rules: Ruleset) -> Lesson:
    if rules.flushes is Flushes.BANNED:
        return Lesson("", [shape(rules, _FLUSH), shape(rules, suited(rules.straights[0], "d"))])
    return Lesson(
        "",
        [
            contest(rules, suited("469JA", "a"), suited("358TQ", "d")),
            contest(rules, suited("469QK", "a"), suited("358TK", "d")),
        ],
    )


def _four_of_a_kind(rules: Ruleset) -> Lesson:
    shapes = [shape(rules, "7a 7b 7c 7d"), shape(rules, "7a 7b 7c 7d 4b")]
    if rules.two_pair and rules.four_of_a_kind is FourOfAKind.BARE:
        text = translate("Rules", "It beats any two pair.")
        return Lesson(text, [*shapes, duel(rules, "7a 7b 7c 7d", "Ka Kb Ac Ad")])
    return Lesson("", shapes)


def _straights(rules: Ruleset) -> Lesson:
    lowest, highest = rules.straights[0], rules.straights[-1]
    if lowest == highest:
        text = translate("Rules", "The only straight is {highest}.")
        shown = shape(rules, straight(highest))
    else:
        text = translate(
            "Rules",
            "A straight is a run of five ranks. The highest is {highest} and the lowest is "
            "{lowest}. Straight flushes rank the same way.",
        )
        shown = duel(rules, suited(highest, "ab"), suited(lowest, "cd"))
    return Lesson(text.format(highest=run_in_text(highest), lowest=run_in_text(lowest)), [shown])


def _tiebreak(rules: Ruleset) -> Lesson:
    special = {run: rank for run, rank in rules.straight_tiebreak if rank != run[-1]}
    sentences = [
        translate(
            "Rules", "Between two straights of the same run, the suit of the last card decides."
        )
    ]
    exception = translate("Rules", "In {run} it is the {rank} instead.")
    sentences += (
        exception.format(run=run_in_text(run), rank=rank_sign(rank))
        for run, rank in special.items()
    )
    run = next(iter(special), rules.straights[-1])
    deciding = special.get(run, run[-1])
    one, other = (
        " ".join(rank + (key if rank == deciding else rest) for rank in run)
        for key, rest in (("c", "a"), ("b", "d"))
    )
    caption = translate("Rules", "The {rank} decides").format(rank=rank_sign(deciding))
    return Lesson(paragraph(*sentences), [contest(rules, one, other, caption)])


def _five_card_follow(rules: Ruleset) -> Lesson:
    run = rules.straights[0]
    excepted = rules.five_card_follow is FiveCardFollow.SAME_KIND and rules.bombs is not Bombs.NONE
    text = translate("Rules", "Bombs are the exception.") if excepted else ""
    return Lesson(text, [duel(rules, _full_house(run), straight(run))])


def _bombs(rules: Ruleset) -> Lesson:
    four = _four(rules)
    duels = [duel(rules, four, "Ac Ad"), duel(rules, four, "2d")]
    if rules.bombs is not Bombs.NONE:
        duels.append(duel(rules, suited(rules.straights[0], "d"), four))
    return Lesson("", duels)


def _opening(rules: Ruleset) -> Lesson:
    lowest = card_sign(examples.laid(rules, "3a")[0])
    text = translate("Rules", "That card is {card}.")
    if rules.players * rules.hand_size < len(DECK) - 1:
        text = translate("Rules", "That card is {card}, if it was dealt.")
    plays = [examples.opening(rules, play) for play in ("3a", "3a 3c", "9b")]
    return Lesson(text.format(card=lowest), plays)


def _passing(rules: Ruleset) -> Lesson:
    if rules.players == 2:
        return Lesson(
            translate("Rules", "With two players this never comes up: a pass ends the trick.")
        )
    return Lesson("", [examples.after_passing(rules)])


def _last_card(rules: Ruleset) -> Lesson:
    king = card_sign(examples.laid(rules, "Kd")[0])
    low = translate("Rules", "While you hold {card}")
    if rules.last_card in PUNISHING:
        low = translate("Rules", "At your own risk, while you hold {card}")
    high = translate("Rules", "Your highest card")
    shown = [
        examples.answer(rules, "6a", "4b", kept="Kd", caption=low.format(card=king)),
        examples.answer(rules, "Kd", "4b", kept="6a", caption=high),
    ]
    if rules.last_card in GUARDING:
        shown.append(examples.passing_on(rules, "4b", "6a Kd", translate("Rules", "Your hand")))
    return Lesson("", shown)


def _finish_on_two(rules: Ruleset) -> Lesson:
    caption = translate("Rules", "As your last card")
    return Lesson("", [examples.answer(rules, "2c", "Ab", caption=caption)])


def _dragon(rules: Ruleset) -> Lesson:
    if rules.hand_size != len(RANKS):
        text = translate("Rules", "With {count} cards in a hand, dragons do not count.")
        return Lesson(text.format(count=rules.hand_size))
    return Lesson("", [picture(rules, suited(RANKS, "acbd"), translate("Rules", "A dragon"))])


def _redeal(rules: Ruleset) -> Lesson:
    best = ("QK", "JQK") if rules.redeal is Redeal.WEAK_HAND else ("",)
    return Lesson("", [examples.dealt(rules, ranks) for ranks in best])


def _ending(rules: Ruleset) -> Lesson:
    if rules.ending is Ending.FIRST_OUT:
        return Lesson("")
    caption = translate("Rules", "Even if its player went out on it")
    return Lesson("", [duel(rules, "Aa", "Kd", caption)])


def _place_points(rules: Ruleset) -> Lesson:
    text = translate("Rules", "Each place has its points, however many cards are left.")
    return Lesson(text, examples.places(rules))


def _two_price(rules: Ruleset) -> Lesson:
    text = translate("Rules", "Each 2 left in your hand counts as {count} cards.")
    if rules.two_price == 1:
        text = translate("Rules", "A 2 left in your hand counts as one card, like any other.")
    elif rules.multipliers:
        real = translate("Rules", "Multipliers still go by the cards that you really hold.")
        text = paragraph(text, real)
    return Lesson(text.format(count=rules.two_price), [examples.caught_with(rules, "5a 9c Jb 2d")])


def _multipliers(rules: Ruleset) -> Lesson:
    sentences = [translate("Rules", "A loser’s penalty is one point for each card left.")]
    step = translate("Rules", "With {cards} or more left, it is multiplied by {factor}.")
    sentences += (step.format(cards=cards, factor=factor) for cards, factor in rules.multipliers)
    reachable = [cards for cards, _ in rules.multipliers if cards <= rules.hand_size]
    plain = replace(rules, doubles=frozenset())
    hands = (_LARGEST_HAND.split()[:size] for size in sorted({3, *reachable[:1], *reachable[-1:]}))
    in_order = (" ".join(sorted(hand, key=lambda card: RANKS.index(card[0]))) for hand in hands)
    return Lesson(paragraph(*sentences), [examples.caught_with(plain, hand) for hand in in_order])


def double_lessons(rules: Ruleset) -> list[Lesson]:
    """One for each double in force."""
    cases = {
        Double.HELD_TWO: (examples.caught_with, "8a 2a 2c"),
        Double.HELD_BOMB: (examples.caught_with, "6a 6b 6c 6d Jb"),
        Double.FINISH_TWO: (examples.beaten_by, "2d"),
        Double.FINISH_BOMB: (examples.beaten_by, _four(rules)),
    }
    lessons = [
        Lesson(double_choices()[double].meaning, [example(rules, cards)])
        for double, (example, cards) in cases.items()
        if double in rules.doubles
    ]
    return lessons or [Lesson(translate("Rules", "Nothing doubles a penalty."))]


def _doubles(rules: Ruleset) -> Lesson:
    """Only the cards: in the editor, each switch says its own meaning."""
    return Lesson("", [example for each in double_lessons(rules) for example in each.examples])


def _match_deals(rules: Ruleset) -> Lesson:
    text = translate(
        "Rules", "A match lasts {count} deals. The highest total wins, and a tie is shared."
    )
    if rules.match_deals == 1:
        text = translate("Rules", "A match is a single deal. The highest score wins.")
    return Lesson(text.format(count=rules.match_deals))


def _match_points(rules: Ruleset) -> Lesson:
    text = translate("Rules", "The match ends early if anyone’s total falls to {limit} or lower.")
    if not rules.match_points:
        text = translate("Rules", "There is no points limit: every deal of the match is played.")
    return Lesson(text.format(limit=signed(-rules.match_points)))


_PARTICULARS: dict[str, Callable[[Ruleset], Lesson]] = {
    "hand_size": _hand_size,
    "suit_order": _suit_order,
    "opening": _opening,
    "passing": _passing,
    "triples": lambda rules: Lesson("", [shape(rules, "8a 8b 8d"), shape(rules, "8a 8b 8d 4a 4c")]),
    "two_pair": lambda rules: Lesson("", [shape(rules, "5a 5c Jb Jd")]),
    "four_of_a_kind": _four_of_a_kind,
    "flushes": _flushes,
    "straights": _straights,
    "straight_tiebreak": _tiebreak,
    "five_card_follow": _five_card_follow,
    "bombs": _bombs,
    "last_card": _last_card,
    "finish_on_two": _finish_on_two,
    "dragon": _dragon,
    "redeal": _redeal,
    "multipliers": _multipliers,
    "doubles": _doubles,
    "settlement": lambda rules: Lesson("", examples.worked_deal(rules)),
    "match_deals": _match_deals,
    "match_points": _match_points,
    "ending": _ending,
    "place_points": _place_points,
    "two_price": _two_price,
}
