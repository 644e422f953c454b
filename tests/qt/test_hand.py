"""The hand, by finger and by keyboard."""

import time
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from big2.rules import PASS, Card, Cards
from big2_qt import driver
from tests.support.deals import TAIWAN, match_with

HAND = "3D 5C 6D 7H 9D 9H 9S TC JD QC QH KS 2H"
BY_SUIT = "3D 6D 9D JD 5C TC QC 7H 9H QH 2H 9S KS"
BY_COMBINATION = "3D 5C 6D 7H QH 2H 9H 9S 9D TC JD QC KS"
UP = QPointF(0, -110)


@pytest.fixture
def leading(launch):
    """It is the player's turn, to open the deal."""

    def leading(size=(1280, 800), **settings):
        player = launch(size, **settings)
        player.resume(match_with(HAND))
        return player

    return leading


@pytest.fixture
def answering(launch):
    """It is the player's turn, against a single 8."""
    player = launch()
    player.resume(match_with(HAND, "", "", "8S", moves=["3D", "pass", "pass", "8S"]))
    return player


def card_is(player, card, state):
    return player.item(f"hand:{int(Card.parse(card))}").property(state)


def first_move(player):
    player.until(lambda: player.view.turn.moves)
    return str(player.view.cards.board.history[0][1])


@pytest.mark.parametrize("size", [(1280, 800), (390, 844), (844, 390)])
def test_a_tap_selects_the_card_under_it_and_one_tap_clears(leading, size):
    player = leading(size)
    for card in HAND.split():
        player.tap_cards(card)
    assert player.selection == Cards.parse(HAND)
    player.tap("clearSelection")
    assert player.selection == PASS


def test_the_play_button_names_the_selection_and_a_refusal_says_why(leading):
    player = leading()
    player.tap_cards("9D 9H 9S QC QH")
    assert player.text("playCards") == "Play full house, nines"
    player.tap("playCards")
    assert player.text("message") == "Your first play must include 3♦"
    assert player.view.turn.moves == 0


def test_swiping_up_plays_the_card_under_the_finger_which_follows_it(leading):
    player = leading()
    start = player.corner_of("3D")
    player.touch("press", start)
    for part in (0.5, 1):
        player.touch("move", start + UP * part)
    player.until(lambda: player.corner_of("3D").y() < start.y() + UP.y() + 1)
    player.touch("release", start + UP)
    assert first_move(player) == "3D"


def test_swiping_up_plays_the_selection_but_a_short_swipe_plays_nothing(answering):
    answering.tap_cards("KS")
    start = answering.corner_of("6D")
    answering.swipe(start, start + UP / 4)
    assert answering.table.session.my_turn
    answering.swipe(start, start + UP)
    answering.until(lambda: "KS" not in answering.hand)


def flick(player, start, end):
    """A busy machine can slow the stroke into a slide. It is then made again."""
    before = player.hand
    for _ in range(20):
        began = time.monotonic()
        player.swipe(start, end, steps=3)
        if player.hand != before or time.monotonic() - began < 0.02:
            return
        player.table.hand_view.clearSelection()


def test_a_flick_switches_the_sort_and_selects_nothing(leading):
    player = leading()
    start = player.corner_of("7H")
    flick(player, start, start + QPointF(300, 0))
    assert (player.hand, player.selection) == (BY_SUIT, PASS)
    flick(player, start + QPointF(300, 0), start)
    assert player.hand == HAND


def test_a_slow_slide_selects_the_cards_it_crosses(leading):
    player = leading()
    ends = player.corner_of("9D"), player.corner_of("TC")
    player.swipe(*ends, linger_until=lambda: card_is(player, "TC", "crossed"))
    assert (player.hand, player.selection) == (HAND, Cards.parse("9D 9H 9S TC"))


def test_a_quick_slide_that_stops_selects_even_if_it_set_off_upward(leading):
    player = leading()
    start, end = player.corner_of("5C"), player.corner_of("TC")
    player.touch("press", start)
    for place in (start + QPointF(8, -14), start + QPointF(50, -20), end):
        player.touch("move", place)
        player.frame()
    player.wait(120)
    player.touch("release", end)
    assert (player.hand, player.selection) == (HAND, Cards.parse("5C 6D 7H 9D 9H 9S TC"))


def test_an_order_made_by_dragging_survives_a_sort_and_a_restart(leading, launch):
    player = leading()
    ends = player.corner_of("2H"), player.corner_of("5C")
    player.swipe(*ends, hold_until=lambda: card_is(player, "2H", "carried"))
    own = "3D 2H 5C 6D 7H 9D 9H 9S TC JD QC QH KS"
    assert player.hand == own
    for expected in (HAND, BY_SUIT, BY_COMBINATION, own):
        player.tap("sort")
        assert player.hand == expected
    player.quit()
    player = launch()
    player.tap("continue")
    player.until(lambda: player.table.session and player.hand == own)


def test_by_combination_a_tab_selects_its_group_by_tap_key_or_screen_reader(leading):
    player = leading((390, 844), sort="combination")
    player.until(lambda: player.hand == BY_COMBINATION)
    player.tap_cards("3D")
    player.tap("group:8")
    assert player.selection == Cards.parse("9D TC JD QC KS")
    player.press(Qt.Key.Key_G)
    assert player.selection == Cards.parse("9H 9S")
    tab = QAccessible.queryAccessibleInterface(player.item("group:6"))
    assert tab.text(QAccessible.Text.Name).startswith("Pair: ") and tab.state().checked
    tab.actionInterface().doAction("Toggle")
    assert player.selection == PASS


def test_dragged_groups_survive_a_play_by_their_tab_and_a_restart(leading, launch):
    player = leading(auto_pass=False)
    player.tap("arrange")
    for card, beside in (("QH", "5C"), ("QC", "5C"), ("9S", "9D")):
        player.swipe(player.corner_of(card), player.corner_of(beside))
        player.settle()
    player.tap("arrange")
    player.tap_cards("3D")
    player.tap("playCards")
    player.await_turn()
    player.quit()
    player = launch()
    player.tap("continue")
    assert [player.text("group:0"), player.text("group:5")] == ["Pair", "Triple"]


def test_a_swipe_up_from_a_tab_plays_its_group(launch):
    player = launch(sort="combination")
    player.resume(match_with(HAND, moves=["3D", "pass", "pass", "pass"]))
    start = driver.centre(player.item("group:7"))
    player.swipe(start, start + UP)
    player.until(lambda: player.hand == "5C 6D 7H QH 2H 9H 9S")


def test_the_mouse_lifts_the_card_under_it(leading):
    player = leading()
    resting = player.corner_of("7H")
    QTest.mouseMove(player.window, resting.toPoint())
    player.until(lambda: player.corner_of("7H").y() < resting.y() - 5)
    QTest.mouseMove(player.window, QPoint(5, 300))
    player.until(lambda: player.corner_of("7H") == resting)


def test_the_table_says_why_an_unbeatable_play_took_the_trick(launch):
    player = launch(auto_pass=False)
    player.resume(match_with(HAND, "", "", "2S", moves=["3D", "pass", "pass", "2S"]))
    assert player.text("caption") == "Crane · nothing left can beat it"
    assert player.table.session.must_pass


def test_a_quick_trick_passes_for_the_player_without_calling_them(launch):
    player, cues = launch(), []
    player.table.cued.connect(cues.append)
    player.resume(match_with(HAND, "2S", moves=["3D", "2S"]))
    player.until(lambda: "play" in cues)
    assert cues[: cues.index("play")] == ["pass", "pass", "pass", "sweep"]


def test_cards_can_be_arranged_with_buttons(leading):
    player = leading()
    player.tap("arrange")
    player.tap_cards("3D 5C")
    player.tap("shift:1")
    assert player.hand.startswith("6D 3D 5C 7H")


def test_a_new_hand_arrives_in_the_sort_last_used(launch):
    player = launch(sort="suit")
    player.tap("play")
    player.await_turn()
    suits = [card.suit for card in player.table.session.hand]
    assert suits == sorted(suits)


def test_a_chip_cycles_through_the_legal_plays_of_its_kind(answering):
    assert not answering.sees("chip:pair") or not answering.item("chip:pair").isEnabled()
    offered = []
    for _ in range(3):
        answering.tap("chip:single")
        offered.append(str(answering.selection))
    assert offered == ["9D", "9H", "9S"]


def test_a_pass_with_a_legal_play_selected_needs_more_than_a_double_tap(answering, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr("big2.client.session.time", clock)
    answering.tap_cards("KS")
    answering.press(Qt.Key.Key_P)
    answering.press(Qt.Key.Key_P)
    assert answering.table.session.my_turn
    assert "Pass again" in answering.text("message")
    clock.monotonic = lambda: 0.4
    answering.tap("pass")
    answering.until(lambda: answering.view.turn.moves > 4)
    assert answering.view.cards.board.history[4] == (0, PASS)


def test_a_hint_selects_a_legal_play_and_undo_takes_it_back(leading):
    player = leading(auto_pass=False)
    player.tap("hint")
    player.until(lambda: player.selection)
    hinted = str(player.selection)
    player.tap("playCards")
    assert first_move(player) == hinted
    player.tap("undo")
    player.until(lambda: player.hand == HAND and player.table.session.my_turn)


def test_the_keyboard_selects_arranges_sorts_and_plays(leading):
    player = leading()
    player.press(Qt.Key.Key_Right)
    player.press(Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert player.hand.startswith("5C 3D")
    player.press(Qt.Key.Key_Space)
    player.press(Qt.Key.Key_S)
    assert player.hand == HAND
    player.press(Qt.Key.Key_Return)
    assert first_move(player) == "3D"


def test_rotating_in_mid_deal_keeps_the_selection(leading):
    player = leading()
    player.tap_cards("3D")
    player.resize(390, 844)
    player.tap("playCards")
    assert first_move(player) == "3D"


def test_auto_pass_waits_for_its_switch_and_shows_a_beat(launch):
    player = launch(auto_pass=False, quick_tricks=False, pace=0.2)
    player.resume(match_with(HAND, "", "", "2S", moves=["3D", "pass", "pass", "2S"]))
    assert player.table.session.must_pass
    assert not player.table.session.auto_passing
    player.tap("autoPass")
    assert player.text("message") == "You cannot beat it, so you pass"
    player.until(lambda: player.view.turn.moves > 4)


def test_auto_pass_does_not_fire_for_the_holder_of_a_bomb(launch):
    player = launch()
    moves = ["3C", "pass", "pass", "2S"]
    player.resume(match_with("3C 5D 5C 5H 5S", "", "", "2S", moves=moves, rules=TAIWAN))
    assert player.table.session.my_turn
    assert not player.table.session.auto_passing
    player.tap("chip:four-of-a-kind")
    player.tap("playCards")
    player.until(lambda: "5S" not in player.hand)
