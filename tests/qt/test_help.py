import random
from dataclasses import replace
from time import sleep

import pytest
from PySide6.QtCore import QTimer

from big2.rules import PRESETS, Cards, Kind, beats, classify, rules_from
from big2.rules.options import CHOICES
from big2.rules.ruleset import KEYS
from big2.rules.sampling import random_rules
from big2.wording.cards import kind_name
from big2.wording.rules.choices import option_choices
from big2.wording.rules.guide import chapter, chapter_titles
from big2.wording.rules.lessons import five_card_kinds, lesson
from big2_qt import driver
from big2_qt.viewmodels.rules import form
from big2_qt.viewmodels.rules.edits import with_option
from tests.support.deals import HONG_KONG, TAIWAN, match_with

SOME_RULES = [*PRESETS.values(), *(random_rules(random.Random(seed)) for seed in range(80))]


def whole_help(rules):
    topics = (topic for name in chapter_titles() for topic in chapter(rules, name))
    return [each for topic in topics for each in topic.lessons]


def examples_of(rules, key):
    return lesson(rules, key, option_choices()).examples


def test_under_any_rules_every_sentence_is_whole_and_every_example_true():
    names = set(map(kind_name, Kind))
    for rules in SOME_RULES:
        lessons = whole_help(rules) + [lesson(rules, key, option_choices()) for key in KEYS]
        assert not any("{" in each.text for each in lessons)
        for example in (example for each in lessons for example in each.examples):
            cards = example.cards + example.against
            assert len(set(cards)) == len(cards), example
            play = classify(rules, Cards.of(example.cards))
            if example.link in ("beats", "does not beat"):
                wins = beats(rules, play, classify(rules, Cards.of(example.against)))
                assert wins == example.verdict == (example.link == "beats")
            elif example.caption in names:
                assert kind_name(play.kind) == example.caption
            elif example.caption == "Not a play":
                assert play is None


def test_under_any_rules_what_is_shown_in_order_is_in_order():
    for rules in SOME_RULES:
        (straights,) = (topic for topic in chapter(rules, "plays") if topic.title == "Straights")
        assert len(straights.lessons[0].examples) == len(rules.straights)
        for ladder in (straights.lessons[0].examples, five_card_kinds(rules)):
            strengths = [classify(rules, Cards.of(each.cards)).strength for each in ladder]
            assert strengths == sorted(set(strengths))
        suits = examples_of(rules, "suit_order")[0].cards
        assert "".join(str(card)[1] for card in suits) == rules.suit_order


def test_under_any_rules_the_editor_offers_every_key_once():
    for rules in SOME_RULES:
        keys = [key for common, rare in form.GROUPS.values() for key in common + rare]
        assert sorted(keys) == sorted(KEYS)
        for option in form.options(rules, HONG_KONG, keys, []):
            if option.input.control == "choice":
                chosen = [entry.id for entry in option.input.entries if entry.on]
                assert chosen == [str(getattr(rules, option.id)).lower()]
    assert all(set(option_choices()[key]) == set(values) for key, values in CHOICES.items())


@pytest.mark.parametrize("key", KEYS)
def test_the_help_follows(key):
    base = replace(HONG_KONG, players=3, ending="places" if key == "place_points" else "first-out")
    values = (getattr(rules, key) for rules in SOME_RULES)
    others = {with_option(base, key, value) for value in list(values)[:24]} - {base}
    assert others
    assert all(whole_help(other) != whole_help(base) for other in others)


@pytest.mark.parametrize(
    ("key", "value", "verdicts"),
    [
        ("opening", "includes-lowest", [True, True, False]),
        ("opening", "lowest-alone", [True, False, False]),
        ("opening", "free", [True, True, True]),
        ("passing", "re-enter", [True]),
        ("passing", "locked-out", [False]),
        ("last_card", "free", [True, True]),
        ("last_card", "highest-single", [False, True, True]),
        ("last_card", "must-beat", [False, True, False]),
        ("redeal", "never", [True]),
        ("redeal", "nothing-above-ten", [False]),
        ("redeal", "weak-hand", [False, True]),
        ("finish_on_two", "allowed", [True]),
        ("finish_on_two", "forbidden", [False]),
        ("bombs", "none", [False, False]),
        ("bombs", "beat-anything", [True, True, True]),
        ("bombs", "beat-all-but-top-two", [True, False, True]),
    ],
)
def test_examples_tell_the_values_apart(key, value, verdicts):
    assert [each.verdict for each in examples_of(rules_from({key: value}), key)] == verdicts


def test_the_worked_deal_adds_up():
    # In Taiwan ten cards or more count double, and so does a 2: 40 + 3 + 26.
    scores = [each.caption.rpartition(" ")[2] for each in examples_of(TAIWAN, "settlement")]
    assert scores == ["+69", "−40", "−3", "−26"]


def test_from_home_it_explains_the_next_match_and_draws_only_cards_near_the_view(launch):
    player = launch((390, 844), rules=PRESETS["indonesia"])
    player.tap("help")
    assert player.text("helpRules") == "Indonesia"
    assert any("a bot sees only its own cards" in words for words in player.words())
    assert player.item("chapter").width() > 0.9 * player.window.width()
    player.tap("chapter:plays")

    def drawn():
        items = driver.visible_items(player.window.contentItem())
        return sum(item.property("card") is not None for item in items)

    player.until(drawn)
    examples = (
        e for t in chapter(PRESETS["indonesia"], "plays") for x in t.lessons for e in x.examples
    )
    player.settle()
    assert drawn() < sum(len(each.cards + each.against) for each in examples) / 2
    player.tap("chapter:controls")
    assert "Swipe up" in player.words()


def test_from_the_table_it_explains_that_match(launch):
    player = launch(rules=HONG_KONG)
    player.resume(match_with("3C", rules=TAIWAN))
    player.tap("menu")
    player.tap("help")
    player.tap("chapter:scoring")
    assert "Taiwan" in player.text("helpRules")
    assert "Each loser pays their penalty to the winner." in player.words()


def test_a_device_that_stalls_as_the_chapter_changes_reads_no_row_that_has_gone(launch):
    player = launch((800, 1280))
    player.tap("help", "chapter:scoring")
    for name in ("plays", "scoring", "controls", "turns"):
        player.settle()
        point = driver.centre(player.item(f"chapter:{name}"))
        QTimer.singleShot(0, lambda point=point: (driver.click(player.window, point), sleep(1.1)))
        player.wait(1)
        player.settle()
        assert player.item("helpScreen").property("chapter") == name
