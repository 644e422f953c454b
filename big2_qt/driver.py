"""Finds and clicks things in the real window, for the self-test, the tests and the benchmarks."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtQuick import QQuickItem, QQuickWindow

PATIENCE_SECONDS = 60


class GaveUp(Exception):
    """Says what was waited for."""


def visible_items(root: QQuickItem) -> Iterator[QQuickItem]:
    # `findChildren` would miss what a Repeater made.
    waiting = root.childItems()[::-1]
    while waiting:
        if (item := waiting.pop()).isVisible():
            yield item
            waiting += item.childItems()[::-1]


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


async def wait(done: Callable[[], object], what: str) -> None:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not done():
                await asyncio.sleep(0.05)
    except TimeoutError:
        raise GaveUp(f"waited {PATIENCE_SECONDS} s for {what}") from None


async def press(window: QQuickWindow, name: str, until: Callable[[], object]) -> None:
    """Presses again if need be, as a person would when a screen was still sliding in."""

    def pressed() -> object:
        if not until() and (button := find(window, name)):
            click(window, centre(button))
        return until()

    await wait(pressed, f"the {name} button to work")


async def follow(window: QQuickWindow, *names: str) -> None:
    """Presses each item until the next one shows. The last is only waited for."""
    for name, following in pairwise(names):
        await press(window, name, until=partial(find, window, following))
