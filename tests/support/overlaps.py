"""Finds things in the real window that are drawn over one another."""

from itertools import combinations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtQml import QQmlExpression, qmlContext

from big2_qt import driver
from tests.support.kinds import kind_of

SOLID = ("Pill", "Message", "Portrait", "BackFan", "Fan")
SLACK = 1.5
"""How many pixels two things may share. A line of text has more blank space than that around it."""


def overlaps(window):
    """The words of each two texts, buttons, pills, portraits or fans of cards that collide."""
    items = list(driver.visible_items(window.contentItem()))
    sheets = [item for item in items if item.inherits("QQuickPopupItem")]
    things = list(_things(sheets[-1] if sheets else window.contentItem()))
    return [
        f"{_name(one)} / {_name(other)}"
        for (one, box), (other, other_box) in combinations(things, 2)
        if min((shared := box.intersected(other_box)).width(), shared.height()) > SLACK
    ]


def _things(parent, bounds=None):
    for item in parent.childItems():
        # The news of an achievement is meant to lie over the screen.
        if not item.isVisible() or item.opacity() == 0 or item.objectName() == "medalNews":
            continue
        box = item.mapRectToScene(_painted(item))
        box = box if bounds is None else box.intersected(bounds)
        if item.inherits("QQuickAbstractButton") or kind_of(item) in SOLID:
            yield item, box
        elif item.inherits("QQuickText"):
            yield item, box if item.property("text") else QRectF()
        else:
            yield from _things(item, box if item.clip() else bounds)


def _painted(item):
    if not item.inherits("QQuickText"):
        return QRectF(0, 0, item.width(), item.height())
    width, height = item.property("contentWidth"), item.property("contentHeight")
    height += 2 * min(0, item.property("topPadding"))
    alignment = _alignment(item)
    share = {Qt.AlignmentFlag.AlignHCenter.value: 0.5, Qt.AlignmentFlag.AlignRight.value: 1}
    left = (item.width() - width) * share.get(alignment, 0)
    return QRectF(left, (item.height() - height) / 2, width, height)


def _alignment(text):
    """PySide cannot convert the property's enum, so QML reads it."""
    return QQmlExpression(qmlContext(text), text, "+horizontalAlignment").evaluate()[0]


def _name(item):
    return item.property("text") or item.objectName() or kind_of(item)
