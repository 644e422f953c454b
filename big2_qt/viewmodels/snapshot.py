"""The pattern that view models share: a frozen `state`, read by properties, and one signal."""

from collections.abc import Callable
from typing import Any, get_args, get_origin

from PySide6.QtCore import Property, Signal

from big2_qt.viewmodels.rows import SCALARS, list_property


def shown(name: str) -> Callable[[Any], Any]:
    """The getter of a Qt property that shows one field of its view model's `state`."""
    return lambda view_model: getattr(view_model.state, name)


class FieldProperty:
    """Shows one field of `state`, with a signal of its own, for what changes at every move.

    On `changed`, QML would read every other field again too, each through a call into Python.
    """

    def __init__(self, kind: Any, field: str) -> None:
        self._kind = kind
        self._field = field

    def __set_name__(self, owner: Any, name: str) -> None:
        kind, read, signal = self._kind, shown(self._field), Signal()
        setattr(owner, f"{name}Changed", signal)
        if get_origin(kind):
            setattr(owner, name, list_property(get_args(kind)[0], read, signal))
        else:
            setattr(owner, name, Property(kind, read, notify=signal, doc=SCALARS[kind]))
        owner.field_signals = {**getattr(owner, "field_signals", {}), self._field: f"{name}Changed"}


def publish(view_model: Any, state: object) -> None:
    """Swaps the state in. QML hears of it only if it differs."""
    if state != (before := view_model.state):
        view_model.state = state
        for field, signal in getattr(view_model, "field_signals", {}).items():
            if getattr(state, field) != getattr(before, field):
                getattr(view_model, signal).emit()
        view_model.changed.emit()
