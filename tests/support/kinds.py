"""The name of a QML object's type."""

import re

from PySide6.QtQml import QQmlExpression, qmlContext


def kind_of(thing):
    """Asks QML, since `metaObject()` leaves a wrapper that PySide later mistakes for an item."""
    context = qmlContext(thing) or qmlContext(thing.window())
    return re.match("[^_(]*", QQmlExpression(context, thing, "String(this)").evaluate()[0])[0]
