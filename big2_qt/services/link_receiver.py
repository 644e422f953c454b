"""Takes a sign-in back from the browser by the app's own link, as Android apps must."""

import asyncio
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices

SCHEME = "big2"
LINK = f"{SCHEME}://signed-in"
"""Claimed in installers/android/sign-in-link.xml."""


class LinkReceiver:
    async def open(self, offer: Callable[[str], bool]) -> str:
        self._offer, self._loop = offer, asyncio.get_running_loop()
        _handler().waiting.add(self)
        return LINK

    def close(self) -> None:
        _handler().waiting.discard(self)

    def take(self, link: str) -> None:
        self._loop.call_soon_threadsafe(self._offer, link)


class _Handler(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.waiting: set[LinkReceiver] = set()

    @Slot(QUrl)
    def arrive(self, link: QUrl) -> None:
        # Qt calls this on Android's own thread.
        for receiver in self.waiting.copy():
            receiver.take(link.toEncoded().toStdString())


@cache
def _handler() -> _Handler:
    """Set once and for good. Qt delivers a link under a lock, and PySide would wait for that lock
    with the GIL held to change the handler: a deadlock.
    """
    handler = _Handler()
    QDesktopServices.setUrlHandler(SCHEME, handler, "arrive")  # type: ignore[arg-type]
    return handler
