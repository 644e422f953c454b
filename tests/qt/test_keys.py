"""Who gets the keys, and which keys count."""

import re
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

import big2_qml
from big2.rules import Cards
from tests.qt.test_hand import HAND
from tests.qt.test_lan import HEADS_UP, dealt, person  # noqa: F401
from tests.qt.test_match import LAST_CARDS, NEARLY_OUT
from tests.support.deals import HONG_KONG, match_with

Key, Modifier = Qt.Key, Qt.KeyboardModifier
TABLE_KEYS = [
    Key.Key_1,
    Key.Key_H,
    Key.Key_S,
    Key.Key_P,
    Key.Key_U,
    Key.Key_L,
    Key.Key_T,
    Key.Key_C,
]
NO_MODIFIER = Modifier.NoModifier
P, S, ONE = 25, 31, 2


@pytest.fixture
def answering(launch):
    player = launch((844, 390))
    player.resume(match_with(HAND, "", "", "8S", moves=["3D", "pass", "pass", "8S"]))
    return player


def position(player):
    session = player.table.session
    return session.hand, session.selection, session.my_turn, session.remark


def type_at(player, character, scan_code, modifier=NO_MODIFIER):
    """As the system reports a key of the layout in use. X11 and Wayland count from 8."""
    native = scan_code and scan_code + (8 if sys.platform == "linux" else 0)
    key = ord(character.upper())
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        event = QKeyEvent(kind, key, modifier, native, 0, 0, character)
        QCoreApplication.sendEvent(player.window, event)


def test_whatever_covers_the_table_gets_the_keys_and_gives_them_back(answering):
    player = answering
    ways = [
        (["menu"], "resume"),
        (["menu", "settings"], "settingsScreen"),
        (["menu", "help"], "helpScreen"),
        (["menu", "restart"], "confirm"),
        (["plays"], "playsList"),
        (["scores"], "close"),
        (["chart"], "seenChart"),
    ]
    for way, top in ways:
        player.table.session.select(Cards.parse("KS"))
        for name in way:
            player.tap(name)
        player.settle()
        before, words = position(player), player.words()
        for key in TABLE_KEYS:
            player.press(key)
        assert (position(player), player.words()) == (before, words), way
        player.press(Key.Key_Escape)
        player.settle()
        assert not any(map(player.sees, (top, "close"))), way
        assert position(player) == before
        player.press(Key.Key_Backspace)
        assert not player.selection, way


def test_a_notice_keeps_the_keys_when_the_screen_under_it_changes(answering):
    player = answering
    player.model.notices_view.tell("Mind the gap")
    player.settle()
    player.table.leave()
    player.item("homeScreen")
    player.settle()
    player.press(Key.Key_Return)
    player.until(lambda: not player.sees("notice"))
    assert player.table.session is None
    player.press(Key.Key_Return)
    player.item("hand")


def test_the_review_takes_the_keys_from_the_result_and_gives_them_back(launch):
    player = launch()
    player.resume(match_with(LAST_CARDS, moves=[*NEARLY_OUT, "2S"]))
    player.tap("resultReview")
    review = player.load("coach").review_view
    player.tap("replay")
    review.goTo(0)
    player.settle()
    for key in (Key.Key_Right, Key.Key_Right, Key.Key_Left):
        player.press(key)
    player.press(Key.Key_Right, Modifier.AltModifier)
    assert player.item("graph").property("value") == 1
    player.press(Key.Key_Escape)
    player.item("story:0")
    player.settle()
    player.press(Key.Key_Escape)
    player.item("dealResult")
    player.settle()
    assert not player.sees("resume")
    player.press(Key.Key_Return)
    player.item("reviewScreen")


def test_lobby_and_table_get_the_keys_after_joining_by_a_typed_code(person):  # noqa: F811
    host, guest = person("Host", rules=HEADS_UP), person("Guest")
    for name in ("nearby", "hostTable", "openTable"):
        host.tap(name)
    host.until(lambda: host.text("joinCode"))
    code = host.text("joinCode")
    guest.window.requestActivate()

    def join():
        guest.settle()
        if guest.sees("nearby"):
            guest.tap("nearby")
        for name in ("enterCode", "typedCode"):
            guest.tap(name)
        guest.type(code)
        guest.press(Key.Key_Return)

    join()
    guest.item("lobbyStatus")
    guest.settle()
    assert guest.item("lobbyScreen").hasActiveFocus()
    host.tap("startMatch")
    dealt(host, guest)
    guest.table.leave()
    join()
    dealt(host, guest)
    guest.settle()
    guest.press(Key.Key_T)
    guest.item("scoreTable")


def test_chords_are_not_plain_keys(answering):
    player = answering
    player.table.session.select(Cards.parse("KS"))
    before = position(player)
    for modifier in (Modifier.ControlModifier, Modifier.AltModifier, Modifier.MetaModifier):
        for key in (*TABLE_KEYS, Key.Key_Return, Key.Key_Backspace, Key.Key_Escape):
            player.press(key, modifier)
    player.settle()
    assert (position(player), player.sees("close")) == (before, False)
    player.tap("menu")
    player.settle()
    for key in (Key.Key_Return, Key.Key_Space):
        player.press(key, Modifier.AltModifier)
    player.settle()
    assert player.sees("resume")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS reports no scan codes")
def test_letters_and_digits_work_on_any_layout(answering):
    player = answering
    russian, greek, thai, georgian = "ы", "σ", "ห", "ს"
    dvorak_s, dvorak_o = ("s", 39), ("o", S)
    sorting = [(c, code) for c in (russian, greek, thai) for code in (S, 0)]
    for key in (*sorting, (georgian, S), dvorak_s, dvorak_o):
        before = player.hand
        type_at(player, *key)
        assert (player.hand != before) == (key != dvorak_o), key
    for azerty_or_thai in "&ๅ":
        before = player.selection
        type_at(player, azerty_or_thai, ONE)
        assert player.selection != before
    player.press(Key.Key_Backspace)
    type_at(player, "з", P, Modifier.ControlModifier)
    assert player.table.session.my_turn
    type_at(player, "з", P)
    assert not player.table.session.my_turn


def test_every_letter_key_is_known_on_other_layouts():
    qml = Path(big2_qml.__file__).parent
    sources = "".join(file.read_text("utf-8") for file in qml.rglob("*.qml"))
    table = (qml / "Big2/controls/keys.js").read_text("utf-8")
    assert set(re.findall(r"Qt\.Key_([A-Z])\b", sources)) <= set(re.findall(r"(\w): \[", table))


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Space])
def test_a_held_key_stops_at_the_result(launch, key):
    player = launch()
    rules = replace(HONG_KONG, match_deals=1)
    player.resume(match_with(LAST_CARDS, moves=[*NEARLY_OUT, "2S"], rules=rules))
    for _ in range(3):
        player.repeat(key)
        player.settle()
    assert "You win the deal" in player.words()
    player.until(lambda: player.item("resultNext").property("ready"))
    player.press(key)
    player.until(lambda: "You win the match" in player.words())


def test_a_held_escape_goes_back_once(answering):
    player = answering
    for name in ("menu", "settings"):
        player.tap(name)
    player.settle()
    player.repeat(Key.Key_Escape)
    player.settle()
    assert player.sees("settingsScreen")
    player.press(Key.Key_Escape)
    player.settle()
    player.repeat(Key.Key_Escape)
    player.settle()
    assert not any(map(player.sees, ("settingsScreen", "resume")))
