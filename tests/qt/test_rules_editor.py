import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from big2.rules import (
    PRESETS,
    RUNS,
    Problem,
    RulesError,
    rules_from,
    rules_from_code,
    rules_from_file,
    rules_to_code,
    rules_to_toml,
)
from big2.rules.sampling import random_rules
from big2.wording.rules.choices import option_choices
from big2_qt import driver
from big2_qt.viewmodels.app import AppViewModel
from big2_qt.viewmodels.rules import edits
from big2_qt.viewmodels.rules.form import GROUPS
from big2_qt.viewmodels.rules.rules import RulesViewModel
from big2_qt.wording.rules.problems import import_problem
from tests.support.deals import HONG_KONG, TAIWAN

FAMILY = rules_from({"preset": "taiwan", "players": 3, "two_pair": True})


@pytest.fixture
def reopen(loop, tmp_path):
    """The view models without a window. Each call closes the app and starts it again."""
    models = []

    def reopen():
        if models:
            models.pop().close()
        models.append(AppViewModel(tmp_path, 0, None))
        setup = models[0].setup_view
        rules = RulesViewModel(setup.library, models[0].storage, models[0])
        setup.editor, setup.sharing = rules.editor, rules.sharing
        return setup

    yield reopen
    models.pop().close()


def tap(player, *names):
    for name in names:
        player.tap(name)


def drag(player, item, onto):
    player.settle()
    player.scroll_to(player.item(f"{item}:grip"))
    ends = (driver.centre(player.item(f"{name}:grip")) for name in (item, onto))
    player.swipe(*ends)


def rules_of(player):
    return player.model.settings_view.state.rules


def names(setup):
    """Of all but the presets, with a star on the chosen one."""
    return [each.name + "*" * each.chosen for each in setup.choices.items[len(PRESETS) :]]


def play_a_deal(player, expected):
    tap(player, "back", "deal")
    player.until(lambda: player.table.session and player.table.session.cards)
    assert player.view.rules == rules_from(expected)
    player.play_out_deal()


def test_two_players_with_seventeen_cards_by_touch(launch):
    player = launch((844, 390), pace=0)
    tap(player, "newMatch", "editRules", "players:2", "hand_size:17")
    tap(player, "group:plays", "moreOptions", "two_pair:true", "four_of_a_kind:bare")
    play_a_deal(player, {"players": 2, "hand_size": 17, "two_pair": True, "four_of_a_kind": "bare"})


def test_three_players_with_their_own_stakes_by_touch(launch):
    player = launch((390, 844), pace=0)
    tap(player, "newMatch", "rules:taiwan", "editRules", "players:3", "hand_size:17")
    tap(player, "group:scoring", "addStep", "stepCards:0:less", "stepFactor:1:more")
    tap(player, "doubles:finish-bomb", "match_deals:less")
    stakes = {"multipliers": {9: 2, 12: 4}, "doubles": ["held-two", "finish-bomb"]}
    play_a_deal(
        player, {"preset": "taiwan", "players": 3, "hand_size": 17, "match_deals": 9} | stakes
    )


def test_odd_orders_by_touch(launch):
    player = launch((1024, 600), pace=0)
    tap(player, "newMatch", "editRules")
    drag(player, "suit_order:H", onto="suit_order:D")
    tap(player, "suit_order:S:down", "group:straights")
    drag(player, "straights:TJQKA", onto="straights:A2345")
    tap(player, "straights:23456:remove", "addRun:KA234", "moreOptions", "deciding:KA234:2")
    orders = {"suit_order": "HDSC", "straights": [*RUNS[2:9], "A2345", "TJQKA", "KA234"]}
    play_a_deal(player, orders | {"straight_tiebreak": {"A2345": "2", "KA234": "2"}})


def test_from_settings_with_the_keyboard_then_saving_and_resetting(launch):
    player = launch((1024, 600), pace=0)
    tap(player, "settings", "editRules")
    player.item("suit_order:D:up").forceActiveFocus()
    player.settle()
    for _ in range(2):
        player.press(Qt.Key.Key_Space)
    assert rules_of(player).suit_order == "CHDS"
    tap(player, "saveRules", "rulesName")
    player.type("ours")
    tap(player, "confirmName", "saveRules")
    assert player.text("confirmName") == "Replace"
    tap(player, "close", "players:3", "showChanges", "change:suit_order", "reset:suit_order")
    assert rules_of(player) == replace(HONG_KONG, players=3)
    tap(player, "showChanges", "resetAll", "confirm")
    assert rules_of(player) == HONG_KONG
    tap(player, "pickRules", "rules:saved:ours", "picked", "deleteRules", "confirm")
    assert names(player.model.setup_view) == []


def test_a_typed_number_counts_on_leaving_and_is_kept_in_range(launch):
    player = launch((1024, 600), pace=0)
    tap(player, "newMatch", "editRules", "group:scoring", "moreOptions", "match_deals:field")
    player.settle()
    player.type("250")
    player.tap("match_points:field")
    player.settle()
    player.type("75")
    player.tap("group:turns")
    assert rules_of(player) == replace(HONG_KONG, match_deals=100, match_points=75)


def test_the_open_editor_follows_any_rules(launch):
    player = launch((1024, 600), pace=0)
    tap(player, "newMatch", "editRules")
    setup, rng = player.model.setup_view, random.Random(5)
    for group in GROUPS:
        tap(player, f"group:{group}", "moreOptions")
        for _ in range(3):
            setup.library.edit(random_rules(rng))
            form = player.load("rules").editor.form.row
            texts = {option.explanation.text for option in form.common + form.rare}
            assert texts - {""} <= set(player.words())


def type_into_file_dialog(player, name):
    """Qt's own dialog, which stands in where the system has none."""
    windows = QGuiApplication.allWindows()
    (dialog,) = (each for each in windows if each.isVisible() and each is not player.window)
    driver.find(dialog, "fileNameTextField").forceActiveFocus()
    for key in (*name, Qt.Key.Key_Return):
        QTest.keyClick(dialog, key)


def test_sharing_by_touch(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("big2_qt.services.files.documents", lambda: str(tmp_path))
    player = launch((1024, 600), pace=0, rules=FAMILY)
    tap(player, "newMatch", "editRules", "shareRules", "copyCode")
    assert rules_from_code(QGuiApplication.clipboard().text()) == FAMILY

    player.tap("exportFile")
    type_into_file_dialog(player, "ours")
    player.until(lambda: "ours.toml" in player.text("sent"))
    assert rules_from_file(tmp_path / "ours.toml") == FAMILY

    theirs = replace(HONG_KONG, triples=False)
    QGuiApplication.clipboard().setText(rules_to_toml(theirs, "Uncle Wei"))
    tap(player, "paste", "importText")
    assert rules_of(player) == theirs
    assert names(player.model.setup_view) == ["Uncle Wei*", "Taiwan, changed"]


def test_unsaved_changes_outlive_another_choice_a_restart_and_new_changes(reopen):
    setup = reopen()
    setup.editor.setOption("triples", False)
    setup.choose("taiwan")
    setup = reopen()
    assert names(setup) == ["Hong Kong, changed"]
    told = []
    setup.editor.draftNamed.connect(told.append)
    setup.editor.setOption("players", 2)
    assert told == ["Hong Kong, changed"]
    setup = reopen()
    assert names(setup) == ["Hong Kong, changed", "Taiwan, changed*"]
    setup.choose("saved:Hong Kong, changed")
    assert setup.library.rules == replace(HONG_KONG, triples=False)


def test_a_saved_set_changes_only_when_it_is_saved_again(reopen):
    setup = reopen()
    setup.editor.setOption("players", 3)
    setup.editor.save("  <b>Ours</b> ")
    setup.editor.setOption("players", 2)
    assert names(setup) == ["<b>Ours</b>", "<b>Ours</b>, changed*"]
    setup.editor.discard()
    assert (names(setup), setup.library.rules.players) == (["<b>Ours</b>*"], 3)
    setup.editor.setOption("players", 2)
    setup.editor.save("<b>ours</b>")
    setup = reopen()
    assert (names(setup), setup.library.rules.players) == (["<b>ours</b>*"], 2)


def test_renaming_takes_no_name_that_is_in_use(reopen):
    setup = reopen()
    for name in ("One", "Two"):
        setup.editor.save(name)
    for name in ("one", "Taiwan", " ", "\u200d", "\u3164", "One\u2800"):
        setup.editor.rename(name)
    assert names(setup) == ["One", "Two*"]
    setup.editor.rename("Three")
    setup = reopen()
    assert (names(setup), setup.rulesTitle) == (["One", "Three*"], "Three")


def test_no_edit_makes_impossible_rules():
    big_hands = rules_from({"players": 2, "hand_size": 17})
    assert edits.with_option(big_hands, "players", 4) == HONG_KONG
    assert edits.reset(big_hands, HONG_KONG, "players") == HONG_KONG
    assert edits.with_option(HONG_KONG, "hand_size", 17) == HONG_KONG
    assert edits.with_step(HONG_KONG, 8, 10, 5) == HONG_KONG
    rules = HONG_KONG
    for run in RUNS:
        rules = edits.with_run(rules, HONG_KONG, run, on=False)
    assert len(rules.straights) == 1
    for _ in range(20):
        rules = edits.with_new_step(rules)
    assert len(rules.multipliers) == 18


def test_a_run_comes_back_as_it_was():
    for preset in PRESETS.values():
        for run in preset.straights:
            without = edits.with_run(preset, preset, run, on=False)
            assert edits.changed_options(without, preset) == ["straights"]
            assert edits.with_run(without, preset, run, on=True) == preset


def test_resetting_each_change_arrives_at_the_preset():
    for seed in range(100):
        rules = replace(random_rules(random.Random(seed)), match_deals=10)
        for key in edits.changed_options(rules, TAIWAN):
            rules = edits.reset(rules, TAIWAN, key)
        assert rules == TAIWAN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('boms = "none"', "Did you mean “bombs”?"),
        ("players = 4\nhand_size = 17", "“hand_size” (17) does not go with “players”"),
        ("players = 3\nbombs = none", "Line 2"),
        (rules_to_code(FAMILY)[:-2], "cut short"),
        ("see you at eight {value}", "no rules in that text"),
        ("x" * 70_000, "64 KB"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_text_names_its_cause_and_changes_nothing(reopen, text, cause):
    setup = reopen()
    setup.sharing.importText(text)
    assert cause in setup.sharing.received
    assert (setup.library.rules, names(setup)) == (HONG_KONG, [])


def test_every_refusal_has_words():
    messages = {import_problem(RulesError(problem, "", line=1)) for problem in Problem}
    assert len(messages) == len(Problem)


def test_files_and_codes_are_imported_once_and_failures_are_named(reopen, qtbot, tmp_path):
    setup = reopen()
    sharing = setup.sharing
    (tmp_path / "Family.toml").write_text(rules_to_toml(FAMILY), encoding="utf-16")
    sharing.importFile(QUrl.fromLocalFile(tmp_path / "Family.toml"))
    qtbot.waitUntil(lambda: names(setup) == ["Family*"])
    setup.choose("classic")
    sharing.importText(f"Try ours: {rules_to_code(FAMILY).lower()}!")
    assert names(setup) == ["Family*"]
    sharing.importFile(QUrl.fromLocalFile(tmp_path / "gone.toml"))
    qtbot.waitUntil(lambda: "gone.toml could not be opened" in sharing.received)
    sharing.exportFile(QUrl.fromLocalFile(tmp_path / "nowhere" / "ours.toml"))
    qtbot.waitUntil(lambda: "ours.toml could not be saved" in sharing.sent)
    assert setup.library.rules == FAMILY


def test_a_code_after_an_equals_sign_is_not_taken_for_a_file(reopen):
    setup = reopen()
    setup.sharing.importText(f"我們家的規則＝{rules_to_code(FAMILY)}。")
    assert not setup.sharing.failed


def test_imported_rules_cannot_pass_for_a_preset(reopen):
    setup = reopen()
    setup.sharing.importText(rules_to_toml(FAMILY, "Taiwan"))
    assert names(setup) == ["Taiwan 2*"]


def test_an_edit_that_has_no_effect_yet_is_shown_and_kept(reopen):
    editor = reopen().editor
    editor.setOption("players", 2)
    editor.setOption("passing", "locked-out")
    editor.setStep(8, 8, 1)
    editor.setStep(8, 7, 1)
    rules = reopen().parent().settings_view.state.rules
    assert (rules.passing, rules.multipliers[0]) == ("locked-out", (7, 1))


def test_no_choice_in_the_editor_leads_into_a_contradiction():
    rng = random.Random(0)
    values = [(key, value) for key, choices in option_choices().items() for value in choices]
    for _ in range(25):
        rules = random_rules(rng)
        for key, value in values:
            if edits.is_possible(rules, key, value):
                assert getattr(edits.with_option(rules, key, value), key) == value
    pair = rules_from(
        {"players": 2, "hand_size": 21, "multipliers": {10: 2, 21: 5}, "place_points": [3, 1]}
    )
    three = edits.with_option(edits.with_option(pair, "ending", "places"), "players", 3)
    assert (three.hand_size, three.multipliers, three.place_points) == (17, ((10, 2),), (3, 1, 1))
    assert edits.with_place_points(three, 3, 2).place_points == (3, 2, 2)


@pytest.mark.parametrize(
    "options",
    [
        {"hand_size": 21, "players": 3},
        {"multipliers": {21: 2}, "hand_size": 13},
        {"place_points": [1, 0], "players": 4, "ending": "places"},
    ],
)
def test_a_contradiction_is_refused_naming_both_options(options):
    with pytest.raises(RulesError) as refused:
        rules_from(options)
    assert all(f"“{key}”" in import_problem(refused.value) for key in list(options)[:2])


def test_playing_for_places_swaps_the_stakes_for_the_points_of_each_place(launch):
    player = launch(rules=HONG_KONG)
    player.tap("newMatch", "editRules", "group:scoring", "ending:places", "place:4:less")
    assert not player.sees("option:settlement")
    assert player.model.setup_view.library.rules.place_points == (5, 3, 2, -1)
    assert "Fourth place\nScore: −1" in player.words()
