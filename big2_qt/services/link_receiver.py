"""Takes a sign-in back from the browser by the app's own link, as Android apps must."""

import asyncio
from collections.abc import Callable

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices

SCHEME = "big2"
LINK = f"{SCHEME}://signed-in"
"""Claimed in installers/android/sign-in-link.xml."""


class LinkReceiver(QObject):
    async def open(self, offer: Callable[[str], bool]) -> str:
        self._offer, self._loop = offer, asyncio.get_running_loop()
        QDesktopServices.setUrlHandler(SCHEME, self, "arrive")  # type: ignore[arg-type]
        return LINK

    def close(self) -> None:
        QDesktopServices.unsetUrlHandler(SCHEME)

    @Slot(QUrl)
    def arrive(self, link: QUrl) -> None:
        # Qt calls this on Android's own thread.
        self._loop.call_soon_threadsafe(self._offer, link.toEncoded().toStdString())
