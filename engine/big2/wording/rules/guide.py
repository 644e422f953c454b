"""How to play, in chapters, under one rule set."""

from dataclasses import dataclass, field, replace
from functools import partial

from big2.rules import RUNS, Dragon, Ending, LastCard, Redeal, Ruleset
from big2.wording import paragraph, translate
from big2.wording.rules.choices import option_choices
from big2.wording.rules.examples import contest, duel, picture, rank_order
from big2.wording.rules.lessons import (
    Lesson,
    double_lessons,
    five_card_kinds,
    is_set_aside,
    lesson,
    run_in_text,
    straight,
)
from big2.wording.rules.titles import option_titles


@dataclass(frozen=True, slots=True)
class Topic:
    title: str
    lessons: list[Lesson] = field(default_factory=list)
    terms: list[tuple[str, str]] = field(default_factory=list)
    """Gestures or keys, each with what it does."""


def chapter_titles() -> dict[str, str]:
    return {
        "basics": translate("Help", "Basics"),
        "plays": translate("Help", "Plays"),
        "turns": translate("Help", "Turns"),
        "scoring": translate("Help", "Scoring"),
        "controls": translate("Help", "Controls"),
    }


def chapter(rules: Ruleset, name: str) -> list[Topic]:
    if name == "controls":
        return _controls()
    return {"basics": _basics, "plays": _plays, "turns": _turns, "scoring": _scoring}[name](rules)


def _lessons(rules: Ruleset, *keys: str) -> list[Lesson]:
    choices = option_choices()
    return [lesson(rules, key, choices) for key in keys]


def _basics(rules: Ruleset) -> list[Topic]:
    about = partial(_lessons, rules)
    goal = translate(
        "Help",
        "Be the first to play all your cards. Everyone else is penalised for the cards they still "
        "hold.",
    )
    if rules.ending is Ending.PLACES:
        goal = translate(
            "Help",
            "Play all your cards as soon as you can. The others play on for the places that are "
            "left, and an earlier place scores more.",
        )
    trick = translate(
        "Help",
        "The leader plays any combination. In turn, each player beats it with as many cards, or "
        "passes. When everyone else has passed, the trick is over and whoever played last leads "
        "the next.",
    )
    ranks = translate(
        "Help",
        "The 3 is the lowest rank. The 2 is the highest, above the ace: that is the big two.",
    )
    seating = paragraph(*(each.text for each in about("players", "hand_size", "direction")))
    special = {
        "dragon": rules.dragon is not Dragon.NONE and rules.hand_size == 13,
        "redeal": rules.redeal is not Redeal.NEVER,
    }
    in_force = about(*(key for key, applies in special.items() if applies))
    fair = translate(
        "Help",
        "At every level, a bot sees only its own cards and what has been played. Bots never team "
        "up.",
    )
    return [
        Topic(
            translate("Help", "The goal"),
            [
                Lesson(goal),
                Lesson(
                    trick,
                    [
                        duel(rules, "8a", "5c"),
                        duel(rules, "Ja Jc", "6b 6d"),
                        duel(rules, "2b", "4a 4c"),
                    ],
                ),
            ],
        ),
        Topic(
            translate("Help", "Ranks and suits"),
            [Lesson(ranks, [rank_order(rules)]), *about("suit_order")],
        ),
        Topic(translate("Help", "The deal"), [Lesson(seating), *in_force]),
        Topic(translate("Help", "The bots play fair"), [Lesson(fair)]),
    ]


def _plays(rules: Ruleset) -> list[Topic]:
    about, titles = partial(_lessons, rules), option_titles()
    small = Lesson(
        translate(
            "Help",
            "Any card is a single, and two of one rank are a pair. Between pairs of the same "
            "rank, the one with the highest suit wins.",
        ),
        [contest(rules, "Qa Qd", "Qb Qc")],
    )
    kinds = Lesson(
        translate("Help", "These are the five-card hands, from weakest to strongest."),
        five_card_kinds(rules),
    )
    full_house = Lesson(
        translate(
            "Help", "A full house is three of one rank and two of another. Only the three count."
        ),
        [contest(rules, "9a 9b 9c 4a 4b", "8b 8c 8d Ac Ad")],
    )
    return [
        Topic(translate("Help", "Small plays"), [small, *about("triples", "two_pair")]),
        Topic(translate("Help", "Five-card hands"), [kinds, *about("five_card_follow")]),
        Topic(
            translate("Help", "Straights"), [_straight_order(rules), *about("straight_tiebreak")]
        ),
        Topic(titles["flushes"], about("flushes")),
        Topic(
            translate("Help", "Full house and four of a kind"),
            [full_house, *about("four_of_a_kind")],
        ),
        Topic(titles["bombs"], about("bombs")),
    ]


def _straight_order(rules: Ruleset) -> Lesson:
    (order,) = _lessons(rules, "straights")
    sentences = [order.text]
    if len(rules.straights) == 1:
        return order
    if unlisted := [run_in_text(run) for run in RUNS if run not in rules.straights]:
        text = translate("Help", "These runs do not count: {runs}.")
        sentences.append(text.format(runs=translate("Help", ", ").join(unlisted)))
    captions = [str(place + 1) for place in range(len(rules.straights))]
    captions[0] = translate("Help", "1, the lowest")
    captions[-1] = translate("Help", "{place}, the highest").format(place=len(captions))
    ladder = zip(map(straight, rules.straights), captions, strict=True)
    return Lesson(paragraph(*sentences), [picture(rules, *rung) for rung in ladder])


def _turns(rules: Ruleset) -> list[Topic]:
    if is_set_aside(rules, "last_card"):
        rules = replace(rules, last_card=LastCard.FREE)
    about = partial(_lessons, rules)
    passing = Lesson(
        translate("Help", "You may pass even when you could play, but not when you lead.")
    )
    return [
        Topic(translate("Help", "Opening"), about("opening", "later_deals")),
        Topic(translate("Help", "Passing"), [passing, *about("passing")]),
        Topic(translate("Help", "The last card"), about("last_card", "finish_on_two")),
    ]


def _scoring(rules: Ruleset) -> list[Topic]:
    about = partial(_lessons, rules)
    if rules.ending is Ending.PLACES:
        return [
            Topic(translate("Help", "Playing on for places"), about("ending")),
            Topic(translate("Help", "A deal, scored"), about("place_points")),
            Topic(translate("Help", "The match"), about("match_deals")),
        ]
    priced = about("two_price") if rules.two_price > 1 else []
    penalties = [*about("multipliers"), *priced, *double_lessons(rules)]
    return [
        Topic(translate("Help", "Penalties"), penalties),
        Topic(translate("Help", "A deal, scored"), about("settlement")),
        Topic(translate("Help", "The match"), about("match_deals", "match_points")),
    ]


def _controls() -> list[Topic]:
    gestures = [
        (translate("Help", "Tap"), translate("Help", "Selects a card, or puts it back.")),
        (
            translate("Help", "Swipe up"),
            translate("Help", "Plays the selection, or the card under your finger."),
        ),
        (
            translate("Help", "Slide and stop"),
            translate("Help", "Selects every card that you cross."),
        ),
        (
            translate("Help", "Flick sideways"),
            translate("Help", "Let go at speed to sort by rank, suit or combination."),
        ),
        (
            translate("Help", "Hold and drag"),
            translate("Help", "Moves a card. Beside its fellows, it makes a group."),
        ),
        (
            translate("Help", "Tap a group’s tab"),
            translate("Help", "Selects the group. Swipe up from the tab to play it."),
        ),
        (
            translate("Help", "Tap a chip"),
            translate("Help", "Steps through your legal plays of that kind."),
        ),
    ]
    keys = [
        ("← →", translate("Help", "Move between your cards. With Shift, carry the card along.")),
        (translate("Help", "Space or ↑"), translate("Help", "Select the card, or put it back.")),
        (translate("Help", "Backspace or ↓"), translate("Help", "Clear the selection.")),
        (translate("Help", "Enter"), translate("Help", "Play the selection.")),
        ("1 – 9", translate("Help", "Step through the plays of that chip.")),
        ("P", translate("Help", "Pass.")),
        ("H", translate("Help", "Ask for a hint.")),
        ("S", translate("Help", "Sort your hand.")),
        ("G", translate("Help", "Select the next group.")),
        ("U", translate("Help", "Undo your last move.")),
        ("L", translate("Help", "List this deal’s plays.")),
        ("C", translate("Help", "Show the cards seen.")),
        ("T", translate("Help", "Show the scores.")),
        ("O", translate("Help", "Show the other people at the table.")),
        ("Esc", translate("Help", "Open the menu, or go back.")),
        ("Tab", translate("Help", "Move to the next button.")),
        ("F1", translate("Help", "Show this list.")),
        ("F11", translate("Help", "Fill the screen.")),
    ]
    return [
        Topic(translate("Help", "Touch and mouse"), terms=gestures),
        Topic(translate("Help", "Keyboard"), terms=keys),
    ]
