from importlib.resources import files

from PySide6.QtCore import QEvent, QUrl
from PySide6.QtQml import QQmlComponent, qmlEngine

ROWS_OF_CARDS = b"""
pragma ComponentBehavior: Bound
import QtQuick
import "coach"
Item {
    id: root
    property int rows
    Repeater { model: root.rows; Item { Fan { dealt: [1, 2, 3]; held: dealt } } }
}
"""


def test_cards_are_not_built_after_their_hand_is_gone(launch, qapp):
    engine = qmlEngine(launch().window)
    component, builder = QQmlComponent(engine), engine.incubationController()
    component.setData(ROWS_OF_CARDS, QUrl.fromLocalFile(str(files("big2_qml") / "Big2/Rows.qml")))
    rows, others = component.create(), builder.incubatingObjectCount()
    rows.setProperty("rows", 2)
    assert builder.incubatingObjectCount() == others + 6
    rows.setProperty("rows", 0)
    # One round of deletions takes the hands, and leaves their cards for the next round.
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert builder.incubatingObjectCount() == others
