"""Plays the game's sounds. With no audio library or device, it is silent and says nothing."""

import asyncio
import contextlib
import importlib
from collections.abc import Iterator
from importlib.resources import files
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QUrl

from big2.client.cues import Cue
from big2_qt.services.platform import android_storage
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.settings import SettingsViewModel

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

SOUNDS = files("big2_resources") / "sounds"
# Qt reports each missing backend and device, which to a player is no fault at all.
QUIET = "qt.multimedia*=false"


class Sounds(QObject):
    def __init__(self, settings: SettingsViewModel, parent: QObject) -> None:
        super().__init__(parent)
        self.effects: dict[str, QSoundEffect] = {}
        self._settings = settings
        self._volume = settings.state.volume
        self._prepared = False
        self._tasks = Tasks()
        settings.changed.connect(self._follow_settings)

    def prepare(self) -> None:
        """A muted game never loads the audio libraries."""
        if self._settings.state.sound and not self._prepared:
            self._prepared = True
            self._tasks.start(self._load())

    def play(self, cue: str) -> None:
        if self._settings.state.sound and (effect := self.effects.get(cue)):
            # The ear hears a square as evenly spaced steps.
            effect.setVolume((self._volume / 100) ** 2)
            effect.play()

    def _follow_settings(self) -> None:
        self.prepare()
        if self._volume != self._settings.state.volume:
            self._volume = self._settings.state.volume
            self.play(Cue.PLAY)

    async def _load(self) -> None:
        QLoggingCategory.setFilterRules(QUIET)
        try:
            multimedia = await asyncio.to_thread(importlib.import_module, "PySide6.QtMultimedia")
        except ImportError:
            return
        with _no_media_plugin():
            if not multimedia.QMediaDevices.audioOutputs():
                return
        for cue in Cue:
            effect = self.effects[cue.value] = multimedia.QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(str(SOUNDS / f"{cue}.wav")))
            await asyncio.sleep(0)


@contextlib.contextmanager
def _no_media_plugin() -> Iterator[None]:
    """Qt loads FFmpeg, 14 MB, when first asked for a device, though WAV needs no codec.

    It has no switch for that, so the plugins are hidden meanwhile. Android's devices need theirs.
    """
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths(paths if android_storage() else [])
    QLoggingCategory.setFilterRules(f"{QUIET}\ndefault=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules(QUIET)
        QCoreApplication.setLibraryPaths(paths)
