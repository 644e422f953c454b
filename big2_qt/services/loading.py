"""Keeps Python from work that only slows the game's loading down. Importing it loads no Qt."""

import builtins
import contextlib
import gc
from collections.abc import Iterator
from threading import Event

_hurrying = Event()


@contextlib.contextmanager
def hurried() -> Iterator[None]:
    """No garbage is collected until `finished`, since nearly all that loading makes is kept."""
    gc.disable()
    _hurrying.set()
    try:
        _drop_pyside_import_hook()
        yield
    finally:
        _hurrying.clear()
        gc.enable()


def finished() -> None:
    """Collections leave out what has been loaded. Going through it would cost several frames."""
    from PySide6.QtCore import QCoreApplication

    from big2_qt.services.garbage import Collector

    if _hurrying.is_set():
        _hurrying.clear()
        gc.freeze()
        Collector(QCoreApplication.instance())


def _drop_pyside_import_hook() -> None:
    """It reads and keeps the source of every module, 30 MB, for `from __feature__ import` alone."""
    import PySide6.QtCore  # noqa: F401 (installs it)

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
