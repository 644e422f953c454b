"""Players' photos: each fetched once, cut round, and kept until the app closes."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTemporaryDir, QUrl
from PySide6.QtGui import QImage, QImageReader, QPainter

from big2.online.threads import in_background
from big2.online.web import Web, WebError
from big2_qt.services.tasks import Tasks

_SIDE = 160
_LARGEST_SIDE = 2048
_MOST_PICTURES = 2000


class Pictures:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._folder: QTemporaryDir | None = None
        self._urls: dict[str, str] = {}
        self._wanted: list[tuple[Web, str]] = []
        self._tasks = Tasks()

    def url(self, web: Web, picture_id: str | None) -> str:
        """Empty until the picture is here, and for ever if it is no picture."""
        if picture_id and picture_id not in self._urls and len(self._urls) < _MOST_PICTURES:
            self._urls[picture_id] = ""
            self._wanted.append((web, picture_id))
            if len(self._wanted) == 1:
                self._tasks.start(self._fetch_all())
        return self._urls.get(picture_id or "", "")

    def close(self) -> None:
        self._tasks.cancel()
        if self._folder is not None:
            self._folder.remove()

    async def _fetch_all(self) -> None:
        self._folder = self._folder or QTemporaryDir()
        while self._wanted and self._folder.isValid():
            await self._fetch(*self._wanted[0], Path(self._folder.path()))
            del self._wanted[0]

    async def _fetch(self, web: Web, picture_id: str, folder: Path) -> None:
        path = folder / f"photo-{picture_id}.png"
        try:
            if await in_background(lambda: _save_round(web.picture(picture_id), path)):
                self._urls[picture_id] = QUrl.fromLocalFile(path).toString()
                self._changed()
        except (WebError, OSError):
            return


def _save_round(data: bytes, path: Path) -> bool:
    # Not a `QBuffer`. Qt reads under a lock that the UI thread takes while it holds the
    # interpreter's, and reading from a device that Python made needs the interpreter: a deadlock.
    source = path.with_suffix(".fetched")
    source.write_bytes(data)
    # A server chooses the bytes, so it must not also choose among all of Qt's decoders.
    reader = QImageReader(str(source), b"png" if data.startswith(b"\x89PNG") else b"jpeg")
    reader.setAutoDetectImageFormat(False)
    size = reader.size()
    if not 0 < max(size.width(), size.height()) <= _LARGEST_SIDE:
        return False
    reader.setScaledSize(QSize(_SIDE, _SIDE))
    photo = reader.read()
    if photo.isNull():
        return False
    disc = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    disc.fill(Qt.GlobalColor.transparent)
    with QPainter(disc) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(photo)
        painter.drawEllipse(disc.rect())
    return disc.save(str(path))
