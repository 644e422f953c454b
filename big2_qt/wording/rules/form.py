"""The rules editor's options: how they are grouped, and what each one's control shows."""

from typing import Any

from big2.rules import RUNS, Ruleset
from big2_qt.wording import translate
from big2_qt.wording.cards import rank_sign, run_sign
from big2_qt.wording.rules.choices import Choices, double_choices, option_choices, option_titles
from big2_qt.wording.rules.examples import PLACES, laid, shown_cards
from big2_qt.wording.rules.lessons import Lesson, lesson, straight

# Each group's common options, then those that are folded away.
GROUPS = {
    "deal": (("players", "hand_size", "suit_order"), ("direction", "dragon", "redeal")),
    "plays": (("bombs", "five_card_follow", "flushes", "triples"), ("two_pair", "four_of_a_kind")),
    "straights": (("straights",), ("straight_tiebreak",)),
    "turns": (("passing", "opening", "later_deals"), ("last_card", "finish_on_two")),
    "scoring": (("settlement", "multipliers", "doubles", "match_deals"), ("match_points",)),
}


def group_titles() -> dict[str, str]:
    return {
        "deal": translate("Rules", "Deal"),
        "plays": translate("Rules", "Plays"),
        "straights": translate("Rules", "Straights"),
        "turns": translate("Rules", "Turns"),
        "scoring": translate("Rules", "Scoring"),
    }


def changes(rules: Ruleset, preset: Ruleset, keys: list[str]) -> list[dict[str, str]]:
    titles, choices = option_titles(), option_choices()
    groups = {key: name for name, (common, rare) in GROUPS.items() for key in common + rare}

    def detail(key: str) -> str:
        if key not in choices:
            return ""
        was, now = (choices[key][getattr(each, key)].label for each in (preset, rules))
        return translate("Rules", "{was} → {now}").format(was=was, now=now)

    return [
        {"key": key, "title": titles[key], "detail": detail(key), "group": groups[key]}
        for key in keys
    ]


def options(rules: Ruleset, preset: Ruleset, group: str) -> dict[str, dict[str, Any]]:
    titles, choices = option_titles(), option_choices()
    common, rare = GROUPS[group]
    return {
        key: {
            "title": titles[key],
            "usual": choices[key][getattr(preset, key)].label if key in choices else "",
            "lesson": _lesson(rules, key, choices).shown(),
            **_control(rules, key, choices),
        }
        for key in common + rare
    }


def _lesson(rules: Ruleset, key: str, choices: Choices) -> Lesson:
    """Less what the control itself already says."""
    whole = lesson(rules, key, choices)
    if key == "suit_order":
        return Lesson(whole.text, whole.examples[1:])
    if key == "hand_size" and rules.players == 4:
        return Lesson(
            translate(
                "Rules", "Four players hold 13 cards each. For 17, choose two or three players."
            )
        )
    return whole


def _control(rules: Ruleset, key: str, choices: Choices) -> dict[str, Any]:
    value = getattr(rules, key)
    match key:
        case "suit_order":
            return {"control": "order", "items": _suits(rules), "spare": [], "removable": False}
        case "straights":
            items = [_item(rules, run, run_sign(run), straight(run)) for run in reversed(value)]
            spare = [{"id": run, "text": run_sign(run)} for run in RUNS if run not in value]
            return {"control": "order", "items": items, "spare": spare, "removable": True}
        case "straight_tiebreak":
            return {"control": "deciders", "items": _deciders(rules)}
        case "multipliers":
            items = [{"cards": cards, "factor": factor} for cards, factor in value]
            return {"control": "multipliers", "items": items}
        case "doubles":
            items = [
                {"id": str(double), "text": label, "detail": meaning, "on": double in value}
                for double, (label, meaning) in double_choices().items()
            ]
            return {"control": "doubles", "items": items}
        case "match_deals":
            return {"control": "number", "value": value, "from": 1, "to": 100, "step": 1}
        case "match_points":
            return {"control": "number", "value": value, "from": 0, "to": 10_000, "step": 10}
    items = [
        {
            "value": option,
            "text": choice.label,
            "chosen": option == value,
            "possible": (key, option, rules.players) != ("hand_size", 17, 4),
        }
        for option, choice in choices[key].items()
    ]
    return {"control": "choice", "items": items}


def _item(rules: Ruleset, name: str, text: str, cards: str) -> dict[str, Any]:
    return {"id": name, "text": text, "hand": shown_cards(laid(rules, cards))}


def _suits(rules: Ruleset) -> list[dict[str, Any]]:
    names = {
        "D": translate("Rules", "Diamonds"),
        "C": translate("Rules", "Clubs"),
        "H": translate("Rules", "Hearts"),
        "S": translate("Rules", "Spades"),
    }
    places = zip(rules.suit_order, PLACES, strict=True)
    return [_item(rules, suit, names[suit], f"2{place}") for suit, place in places][::-1]


def _deciders(rules: Ruleset) -> list[dict[str, Any]]:
    deciding = dict(rules.straight_tiebreak)
    return [
        {
            "id": run,
            "text": run_sign(run),
            "ranks": [{"value": rank, "text": rank_sign(rank)} for rank in run],
            "deciding": deciding.get(run, run[-1]),
        }
        for run in reversed(rules.straights)
    ]
