"""The pattern that view models share: a frozen `state`, read by properties, and one signal."""

from collections.abc import Callable
from typing import Any


def shown(name: str) -> Callable[[Any], Any]:
    """The getter of a Qt property that shows one field of its view model's `state`."""
    return lambda view_model: getattr(view_model.state, name)


def publish(view_model: Any, state: object) -> None:
    """Swaps the state in. QML hears of it only if it differs."""
    if state != view_model.state:
        view_model.state = state
        view_model.changed.emit()
