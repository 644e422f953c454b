"""What Find my rules asks. The engine says how any rule set would answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from big2.rules import PRESETS, Bombs, Card, Ending, FiveCardFollow, Passing, Ruleset
from big2.wording.cards import run_sign
from big2.wording.rules.examples import Example, after_passing, duel, laid, shape
from big2.wording.rules.lessons import straight
from big2_qt.wording import translate

YES, NO = "yes", "no"
_FOUR_SEVENS = "7a 7b 7c 7d 3a"


@dataclass(frozen=True, slots=True)
class Answer:
    id: str
    text: str
    changes: Mapping[str, object]
    """They make any preset give this answer."""
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    text: str
    answers: list[Answer]
    answer_under: Callable[[Ruleset], str]
    shown: Callable[[Ruleset], Example] = lambda _: Example(())
    follows: str = ""
    """Another question, without a yes to which this one makes no sense."""


def questions() -> list[Question]:
    """Those that tell most come first."""
    may_follow = translate("Finder", "May you play these on the cards on the table?")
    return [
        _suits(),
        _straights(),
        _yes_or_no(
            "bomb",
            may_follow,
            lambda rules: duel(rules, _FOUR_SEVENS, "Ac Ad"),
            ("bombs", Bombs.BEAT_ANYTHING, Bombs.NONE),
        ),
        _yes_or_no(
            "top-two",
            translate("Finder", "May you play these on the highest card of all?"),
            lambda rules: duel(rules, _FOUR_SEVENS, "2d"),
            ("bombs", Bombs.BEAT_ANYTHING, Bombs.BEAT_ALL_BUT_TOP_TWO),
            follows="bomb",
        ),
        _yes_or_no(
            "passing",
            translate("Finder", "You passed earlier in this trick. May you still play this card?"),
            after_passing,
            ("passing", Passing.RE_ENTER, Passing.LOCKED_OUT),
        ),
        _ending(),
        _yes_or_no(
            "full-house",
            may_follow,
            lambda rules: duel(rules, "Qa Qb Qd 4a 4c", straight("56789")),
            ("five_card_follow", FiveCardFollow.STRONGER_KIND, FiveCardFollow.SAME_KIND),
        ),
        _yes_or_no(
            "triple",
            translate("Finder", "May these three be played on their own?"),
            lambda rules: shape(rules, "8a 8b 8d"),
            ("triples", True, False),
        ),
    ]


def _yes_or_no(
    name: str,
    text: str,
    example: Callable[[Ruleset], Example],
    option: tuple[str, object, object],
    follows: str = "",
) -> Question:
    key, if_yes, if_no = option
    answers = [
        Answer(YES, translate("Finder", "Yes"), {key: if_yes}),
        Answer(NO, translate("Finder", "No"), {key: if_no}),
    ]
    return Question(
        name, text, answers, lambda rules: YES if example(rules).verdict else NO, example, follows
    )


def _suits() -> Question:
    names = {
        "DCHS": translate("Finder", "Diamonds low, spades high"),
        "CDHS": translate("Finder", "Clubs low, spades high"),
        "CSHD": translate("Finder", "Clubs low, diamonds high"),
    }
    answers = [
        Answer(order, name, {"suit_order": order}, tuple(Card.parse(f"A{suit}") for suit in order))
        for order, name in names.items()
    ]
    text = translate("Finder", "How do the suits go, from lowest to highest?")
    return Question("suits", text, answers, lambda rules: rules.suit_order)


def _straights() -> Question:
    by_highest = {rules.straights[-1]: rules for rules in reversed([*PRESETS.values()])}
    answers = [
        Answer(
            run,
            run_sign(run),
            {"straights": rules.straights, "straight_tiebreak": rules.straight_tiebreak},
            laid(rules, straight(run)),
        )
        for run, rules in sorted(by_highest.items())
    ]
    text = translate("Finder", "Which is the highest straight?")
    return Question("straights", text, answers, lambda rules: rules.straights[-1])


def _ending() -> Question:
    texts = {
        Ending.FIRST_OUT: translate("Finder", "We count the cards left"),
        Ending.PLACES: translate("Finder", "We play on for second place"),
    }
    return Question(
        "ending",
        translate("Finder", "Somebody plays their last card. What happens next?"),
        [Answer(ending.value, text, {"ending": ending}) for ending, text in texts.items()],
        lambda rules: rules.ending.value,
        lambda rules: Example(laid(rules, "2d")),
    )
