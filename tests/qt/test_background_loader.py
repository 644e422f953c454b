from importlib.resources import files

import pytest
from PySide6.QtCore import QEvent, QUrl
from PySide6.QtQml import QQmlComponent, qmlEngine

ROWS_OF_CARDS = b"""
pragma ComponentBehavior: Bound
import QtQuick
import Big2
import "coach"
Item {
    id: root
    parent: KeyFocus.screen
    property int rows
    Repeater { model: root.rows; Item { Fan { dealt: [1, 2, 3]; held: dealt } } }
}
"""
PANELS_IN_PANELS = """
pragma ComponentBehavior: Bound
import QtQuick
import Big2
import "art"
import "controls"
Item {
    id: root
    property int rows
    Repeater { model: root.rows; Panel { Repeater { model: 1; Panel { %s } } } }
}
"""


@pytest.mark.parametrize(
    "cards", ["CardStrip { cards: [1, 2] }", "CardFan { cards: [1, 2]; inBackground: true }"]
)
def test_cards_are_built_only_in_the_window_so_that_no_collection_can_cancel_them(launch, cards):
    player = launch()
    player.load("profile")  # The last of what loads at the start.
    engine, home = qmlEngine(player.window), player.item("homeScreen")
    component, building = QQmlComponent(engine), engine.incubationController().incubatingObjectCount
    address = QUrl.fromLocalFile(str(files("big2_qml") / "Big2/Rows.qml"))
    component.setData((PANELS_IN_PANELS % cards).encode(), address)
    rows, others = component.create(), building()
    for name, value, wanted in [
        ("rows", 1, 0),
        ("parent", home, 2),
        ("parent", None, 0),
        ("parent", home, 2),
        ("rows", 0, 0),
    ]:
        rows.setProperty(name, value)
        assert building() == others + wanted, (name, value)


def test_cards_are_not_built_after_their_hand_is_gone(launch, qapp):
    player = launch()
    player.load("profile")
    engine = qmlEngine(player.window)
    component, builder = QQmlComponent(engine), engine.incubationController()
    component.setData(ROWS_OF_CARDS, QUrl.fromLocalFile(str(files("big2_qml") / "Big2/Rows.qml")))
    rows, others = component.create(), builder.incubatingObjectCount()
    rows.setProperty("rows", 2)
    assert builder.incubatingObjectCount() == others + 6
    rows.setProperty("rows", 0)
    # One round of deletions takes the hands, and leaves their cards for the next round.
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert builder.incubatingObjectCount() == others
