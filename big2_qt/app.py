"""The running app: the root view model, the QML engine and the window."""

import asyncio
import os
import random
import sys
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QMetaObject, QObject, QSize
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtQml import QQmlComponent, QQmlEngine
from PySide6.QtQuick import QQuickWindow

from big2_qt.services import loading, platform
from big2_qt.services.incubation import Incubation
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.app import AppViewModel
from big2_qt.viewmodels.assets import ART

if TYPE_CHECKING:
    from big2_qt.sounds import Sounds

# While a bot thinks, the UI thread waits this long for the interpreter at each call into Python.
# The default, 5 ms, makes a frame with a dozen such calls stutter.
SWITCH_INTERVAL = 0.0002

ENVIRONMENT = {
    # Collecting garbage in slices, Qt 6.12 can free the properties of live QML objects
    # ("Cannot find member data").
    "QV4_GC_TIMELIMIT": "0",
    # Qt would wait 5 ms before it began each frame, which a slow device needs for drawing it.
    "QT_QPA_UPDATE_IDLE_TIME": "1",
    # Qt would share each large fill among threads, which costs a slow device more than it gains.
    "QT_NO_GUI_THREADPOOL": "1",
    # Hard's matrices are too small to share out, and idle workers spin.
    "OPENBLAS_NUM_THREADS": "1",
}


class App:
    """Needs a `QGuiApplication`, and a running asyncio loop on its thread."""

    def __init__(
        self,
        folder: Path,
        *,
        pace: float = 1.0,
        rng: random.Random | None = None,
        real_network: bool = False,
        audible: bool = False,
    ) -> None:
        """Without `real_network`, nearby play stays on loopback."""
        sys.setswitchinterval(SWITCH_INTERVAL)
        for name, value in ENVIRONMENT.items():
            os.environ.setdefault(name, value)
        self.model = AppViewModel(folder, pace, rng, real_network=real_network)
        self.sounds: Sounds | None = None
        self._audible = audible
        self.model.tableBuilt.connect(self._attend_table)
        # An application engine would look on the disk for variants of every file and picture.
        self._engine = QQmlEngine()
        self._incubation = Incubation()
        self._engine.setIncubationController(self._incubation)
        self.model.language_view.switched.connect(self._retranslate)
        self._engine.addImportPath(str(files("big2_qml")))
        # Given now, so that Home is laid out and its pictures are drawn for one size only.
        size = self._stored_size()
        main = QQmlComponent(self._engine, "Big2", "Main", parent=self._engine)
        window = main.createWithInitialProperties(
            {"app": self.model, "width": size.width(), "height": size.height()}
        )
        if not isinstance(window, QQuickWindow):
            self.model.close()
            cause = main.errorString()
            raise RuntimeError(f"the game's window could not be loaded; reinstall Big 2\n{cause}")
        self.window = window
        self._tasks = Tasks()
        drawn = asyncio.Event()
        self._tasks.start(self._warm_up(drawn, window.frameSwapped.connect(drawn.set)))
        self._restore_window()

    def save(self) -> None:
        """Returns once everything is on the disk."""
        self._remember_window()
        self.model.storage.finish_writes()

    def close(self, *, interrupted: bool = False) -> None:
        """Saves and says goodbye without a turn of the loop, which there may never be.

        An `interrupted` player keeps their seat, and the next start goes back to it.
        """
        self._tasks.cancel()
        if interrupted and self.model.lazy_nearby.value is not None:
            self.model.lazy_nearby.value.break_off()
        self._remember_window()
        self.window.close()
        if self.model.lazy_online.value is not None:
            self.model.lazy_online.value.stop()
        self.model.get_up()
        self._incubation.finish()
        # QML goes first, or its bindings would run against view models that are already gone.
        shiboken6.delete(self.window)
        shiboken6.delete(self._engine)
        self.model.close()

    async def _warm_up(self, drawn: asyncio.Event, drawing: QMetaObject.Connection) -> None:
        """Loads what the first frame did without, beginning with all that Play needs."""
        try:
            await drawn.wait()
            QObject.disconnect(drawing)
            self.window.setIcon(QIcon(str(ART / "icon.svg")))
            await self.model.load_table()
            QMetaObject.invokeMethod(self.window, "compileTable")
            await self.model.warm_up()
            self.window.setProperty("warm", True)
        finally:
            loading.finished()

    def _attend_table(self) -> None:
        from big2_qt.sounds import Sounds

        table = self.model.table_view
        table.won.connect(self._after_deal)
        table.cued.connect(self._perform)
        table.hand_view.cued.connect(self._perform)
        if self._audible:
            self.sounds = Sounds(self.model.settings_view, self.model)
            self.sounds.prepare()

    def _perform(self, cue: str) -> None:
        from big2_qt import haptics

        haptics.feel(self.model.settings_view, cue)
        if self.sounds is not None:
            self.sounds.play(cue)

    def _after_deal(self) -> None:
        self.model.bot_thread.submit(platform.release_memory)

    def _retranslate(self) -> None:
        self.model.retranslate()
        self._engine.retranslate()

    def _stored_size(self) -> QSize:
        settings = self.model.settings_view.state
        size = QSize(settings.window_width, settings.window_height)
        # The offscreen platform's made-up screen is smaller than the window, and clips nothing.
        if QGuiApplication.platformName() == "offscreen":
            return size
        return size.boundedTo(QGuiApplication.primaryScreen().availableSize())

    def _restore_window(self) -> None:
        self.window.resize(self.window.size().expandedTo(self.window.minimumSize()))
        if self.model.settings_view.state.window_maximized:
            self.window.showMaximized()
        else:
            self.window.show()

    def _remember_window(self) -> None:
        settings, window = self.model.settings_view, self.window
        maximized = bool(window.windowState().value)
        settings.change(window_maximized=maximized)
        if not maximized:
            settings.change(window_width=window.width(), window_height=window.height())
