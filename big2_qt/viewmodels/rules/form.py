"""The rules editor's options: how they are grouped, and what each one's control shows."""

from collections.abc import Sequence

from big2.rules import RUNS, Ending, Ruleset
from big2.rules.ruleset import in_effect
from big2.rules.values import PLACE_POINTS
from big2.wording.cards import rank_sign, run_sign
from big2.wording.names import place_name
from big2.wording.rules.choices import Choices, double_choices, option_choices
from big2.wording.rules.examples import PLACES, laid
from big2.wording.rules.lessons import Lesson, is_set_aside, lesson, straight
from big2.wording.rules.titles import option_titles
from big2_qt.viewmodels.rows import Row, TextOption
from big2_qt.viewmodels.rules.edits import is_possible
from big2_qt.viewmodels.rules.help import (
    ShownExplanation,
    shown_cards,
    shown_explanation,
)
from big2_qt.viewmodels.shown_cards import ShownCards
from big2_qt.wording import translate

# Each group's common options, then those that are folded away.
GROUPS = {
    "deal": (("players", "hand_size", "suit_order"), ("direction", "dragon", "redeal")),
    "plays": (("bombs", "five_card_follow", "flushes", "triples"), ("two_pair", "four_of_a_kind")),
    "straights": (("straights",), ("straight_tiebreak",)),
    "turns": (("passing", "opening", "later_deals"), ("last_card", "finish_on_two")),
    "scoring": (
        ("ending", "place_points", "settlement", "multipliers", "doubles", "match_deals"),
        ("two_price", "match_points"),
    ),
}


class OptionEntry(Row):
    """A value, a suit, a run, a double or a place. Each control reads the fields that it needs."""

    id: str
    text: str
    on: bool = False
    possible: bool = True
    detail: str = ""
    hand: ShownCards | None = None
    ranks: Sequence[TextOption] = ()
    deciding: str = ""
    points: int = 0


class MultiplierStep(Row):
    cards: int
    factor: int


class OptionInput(Row):
    control: str
    entries: Sequence[OptionEntry] = ()
    spare: Sequence[OptionEntry] = ()
    removable: bool = False
    steps: Sequence[MultiplierStep] = ()
    value: int = 0
    lowest: int = 0
    highest: int = 0
    step: int = 1


class RuleOption(Row):
    id: str
    title: str
    usual: str
    differs: bool
    explanation: ShownExplanation
    input: OptionInput


class RuleChange(Row):
    id: str
    title: str
    detail: str
    group: str
    rare: bool


class RulesForm(Row):
    title: str
    name: str
    preset: str
    saved: bool
    unsaved: bool
    changes: list[RuleChange]
    groups: list[TextOption]
    common: list[RuleOption]
    rare: list[RuleOption]


def group_titles() -> dict[str, str]:
    return {
        "deal": translate("Rules", "Deal"),
        "plays": translate("Rules", "Plays"),
        "straights": translate("Rules", "Straights"),
        "turns": translate("Rules", "Turns"),
        "scoring": translate("Rules", "Scoring"),
    }


def changes(rules: Ruleset, preset: Ruleset, keys: list[str]) -> list[RuleChange]:
    titles, choices = option_titles(), option_choices()
    groups = {key: name for name, (common, rare) in GROUPS.items() for key in common + rare}

    def detail(key: str) -> str:
        if key not in choices:
            return ""
        was, now = (choices[key][getattr(each, key)].label for each in (preset, rules))
        return translate("Rules", "{was} → {now}").format(was=was, now=now)

    return [
        RuleChange(key, titles[key], detail(key), groups[key], key in GROUPS[groups[key]][1])
        for key in keys
    ]


def options(
    rules: Ruleset, preset: Ruleset, keys: Sequence[str], changed: list[str]
) -> list[RuleOption]:
    """An option with nothing to do is left out, unless there is a change to it to take back."""
    titles, choices = option_titles(), option_choices()
    return [
        RuleOption(
            id=key,
            title=titles[key],
            usual=choices[key][getattr(preset, key)].label if key in choices else "",
            differs=key in changed,
            explanation=shown_explanation(_lesson(rules, key, choices)),
            input=_input(rules, key, choices),
        )
        for key in keys
        if key in changed or not is_set_aside(rules, key)
    ]


def entry_id(value: str | int) -> str:
    return str(value).lower()


def _lesson(rules: Ruleset, key: str, choices: Choices) -> Lesson:
    """Less what the control itself already says."""
    whole = lesson(rules, key, choices)
    if key == "suit_order":
        return Lesson(whole.text, whole.examples[1:])
    if key == "hand_size" and rules.players == 4:
        return Lesson(
            translate(
                "Rules", "Four players hold 13 cards each. Three may hold 17, and two 17 or 21."
            )
        )
    return whole


def _input(rules: Ruleset, key: str, choices: Choices) -> OptionInput:
    value = getattr(rules, key)
    match key:
        case "suit_order":
            return OptionInput("order", _suits(rules))
        case "straights":
            runs = [_item(rules, run, run_sign(run), straight(run)) for run in reversed(value)]
            spare = [OptionEntry(run, run_sign(run)) for run in RUNS if run not in value]
            return OptionInput("order", runs, spare, removable=True)
        case "straight_tiebreak":
            return OptionInput("deciders", _deciders(rules))
        case "multipliers":
            return OptionInput("multipliers", steps=[MultiplierStep(*step) for step in value])
        case "doubles":
            doubles = [
                OptionEntry(str(double), label, double in value, detail=meaning)
                for double, (label, meaning) in double_choices().items()
            ]
            return OptionInput("doubles", doubles)
        case "match_deals":
            return OptionInput("number", value=value, lowest=1, highest=100)
        case "match_points":
            return OptionInput("number", value=value, highest=10_000, step=10)
        case "two_price":
            return OptionInput("number", value=value, lowest=1, highest=10)
        case "place_points":
            return OptionInput(
                "places", _places(rules), lowest=PLACE_POINTS[0], highest=PLACE_POINTS[-1]
            )
    entries = [
        OptionEntry(
            entry_id(option), choice.label, option == value, is_possible(rules, key, option)
        )
        for option, choice in choices[key].items()
    ]
    return OptionInput("choice", entries)


def _item(rules: Ruleset, name: str, text: str, cards: str) -> OptionEntry:
    return OptionEntry(name, text, hand=shown_cards(laid(rules, cards)))


def _places(rules: Ruleset) -> list[OptionEntry]:
    if rules.ending is not Ending.PLACES:
        return []
    earned = enumerate(in_effect(rules).place_points, start=1)
    return [OptionEntry(str(place), place_name(place), points=points) for place, points in earned]


def _suits(rules: Ruleset) -> list[OptionEntry]:
    names = {
        "D": translate("Rules", "Diamonds"),
        "C": translate("Rules", "Clubs"),
        "H": translate("Rules", "Hearts"),
        "S": translate("Rules", "Spades"),
    }
    places = zip(rules.suit_order, PLACES, strict=True)
    return [_item(rules, suit, names[suit], f"2{place}") for suit, place in places][::-1]


def _deciders(rules: Ruleset) -> list[OptionEntry]:
    deciding = dict(rules.straight_tiebreak)
    return [
        OptionEntry(
            id=run,
            text=run_sign(run),
            ranks=[TextOption(rank, rank_sign(rank)) for rank in run],
            deciding=deciding.get(run, run[-1]),
        )
        for run in reversed(rules.straights)
    ]
