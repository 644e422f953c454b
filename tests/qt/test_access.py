"""Contrast, the keyboard and what a screen reader is told."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtQml import qmlEngine

from big2_qt import driver
from tests.support.deals import match_with

AA = 4.5


def luminance(colour):
    parts = (colour.redF(), colour.greenF(), colour.blueF())
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(luminance(QColor(colour)) + 0.05 for colour in (one, other))
    return light / dark


def controls(player):
    items = driver.visible_items(player.window.contentItem())
    kinds = ("QQuickAbstractButton", "QQuickTextInput", "QQuickSlider")
    return [item for item in items if item.isEnabled() and any(map(item.inherits, kinds))]


def test_text_meets_wcag_aa_on_every_table(launch):
    player = launch(four_colours=True)
    theme = qmlEngine(player.window).singletonInstance("Big2", "Theme").property
    for table in ("jade", "midnight", "plum", "chestnut", "obsidian"):
        player.model.settings_view.change(table=table)
        inks = ("text", "textSoft", "gold", "loss", "gain")
        pairs = [(ink, ground) for ink in inks for ground in ("felt", "deep")]
        pairs += [("ink", "gold"), ("ink", "cardFace"), ("text", "alarm"), ("alarm", "cardFace")]
        assert [p for p in pairs if contrast(*map(theme, p)) < AA] == [], table


@pytest.mark.parametrize(
    "way", [[], ["newMatch"], ["settings"], ["help"], ["play", "menu"], ["rivals"], ["daily"]]
)
def test_tab_reaches_every_control_and_each_has_a_name(launch, way):
    player = launch(auto_pass=False)
    for name in way:
        player.tap(name)
    # A screen may have to wait for its view models.
    player.until(lambda: not (way and player.sees("homeScreen")))
    player.settle()
    reached = []
    while (focused := player.window.activeFocusItem()) not in reached or len(reached) < 2:
        reached.append(focused)
        player.press(Qt.Key.Key_Tab)
    modal = way[-1:] == ["menu"]
    missed = [item.objectName() for item in controls(player) if item not in reached]
    assert ("menu" in missed and "resume" not in missed) if modal else missed == []
    names = [
        QAccessible.queryAccessibleInterface(c).text(QAccessible.Text.Name)
        for c in controls(player)
    ]
    assert all(names)


def test_a_deal_is_finished_by_keyboard_alone_and_each_move_is_announced(launch):
    player, heard = launch(auto_pass=False), []
    player.table.announced.connect(heard.append)
    player.press(Qt.Key.Key_Return)
    while player.await_turn():
        turn = player.view.turn
        player.press(Qt.Key.Key_1)
        player.press(Qt.Key.Key_Return if player.selection else Qt.Key.Key_P)
        player.until(lambda turn=turn: player.view.turn != turn)
    assert heard[0].startswith("Your cards: ")
    moves = [text for text in heard if text.endswith("pass.") or "Cards left" in text]
    assert len(moves) == player.view.turn.moves
    assert heard[-1].endswith("the deal")
    player.item("dealResult")
    player.settle()
    player.press(Qt.Key.Key_Return)
    player.until(lambda: player.view.deal == 2)


def test_left_handed_puts_play_on_the_left(launch):
    player = launch(left_handed=True)
    player.resume(match_with("3D"))
    places = [driver.centre(player.item(name)).x() for name in ("playCards", "pass", "hint")]
    assert places == sorted(places)


def test_with_reduced_motion_a_card_is_in_place_at_once(launch):
    player = launch(reduced_motion=True, pace=1)
    player.resume(match_with("3D"))
    before = player.item("hand:0").y()
    player.tap_cards("3D")
    assert player.item("hand:0").y() < before - 20
