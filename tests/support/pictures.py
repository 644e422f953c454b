"""Saves each app of a test run from drawing the SVGs that an earlier one drew."""

import shiboken6
from PySide6.QtCore import QUrl
from PySide6.QtQml import QQmlComponent, QQmlEngine

_PICTURE = b"import QtQuick; Image { asynchronous: true }"


class KeptPictures:
    """Qt's cache of pictures serves the whole process, but keeps only those still in use."""

    def __init__(self):
        self._engine = QQmlEngine()
        self._picture = QQmlComponent(self._engine)
        self._picture.setData(_PICTURE, QUrl())
        self._kept = {}

    def keep_from(self, window):
        waiting = [window.contentItem()]
        while waiting:
            item = waiting.pop()
            waiting += item.childItems()
            if item.property("halfOctaves") and item.property("progress") == 1:  # Picture.qml
                self._keep(item.property("source"), item.property("sourceSize"))

    def close(self):
        for each in (*self._kept.values(), self._picture, self._engine):
            shiboken6.delete(each)

    def _keep(self, source, size):
        if (key := (source.toString(), size.toTuple())) not in self._kept:
            wanted = {"sourceSize": size, "source": source}
            self._kept[key] = self._picture.createWithInitialProperties(wanted)
