"""Finds and clicks things in the real window, for the self-test, the tests and the benchmarks."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtQuick import QQuickItem, QQuickWindow


def visible_items(root: QQuickItem) -> Iterator[QQuickItem]:
    # `findChildren` would miss what a Repeater made.
    for child in root.childItems():
        if child.isVisible():
            yield child
            yield from visible_items(child)


def find(window: QQuickWindow, name: str) -> QQuickItem | None:
    """The topmost visible item with this `objectName`."""
    named = [item for item in visible_items(window.contentItem()) if item.objectName() == name]
    return named[-1] if named else None


def centre(item: QQuickItem) -> QPointF:
    return item.mapToScene(QPointF(item.width() / 2, item.height() / 2))


def click(window: QQuickWindow, point: QPointF) -> None:
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, none),
    ):
        place = window.mapToGlobal(point)
        event = QMouseEvent(kind, point, place, left, held, Qt.KeyboardModifier.NoModifier)
        QCoreApplication.sendEvent(window, event)
