import asyncio
import gc
import logging
import random
import sys
from contextlib import closing

import pytest
import shiboken6
from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlProperty

import big2_qt.viewmodels.assets  # noqa: F401 (registers the type that Theme.qml needs)
from big2_qt.app import App
from big2_qt.event_loop import EventLoop
from big2_qt.services.garbage import Collector
from tests.support.pictures import KeptPictures
from tests.support.player import PATIENCE_MS, WindowPlayer

USUAL_SWITCH_INTERVAL = sys.getswitchinterval()


@pytest.fixture(scope="session")
def qapp_cls():
    return QGuiApplication


@pytest.fixture
def loop(qapp, caplog):
    """An asyncio loop that runs whenever Qt's events do. An error that is only logged fails."""
    loop = EventLoop(qapp, already_running=True)
    collector = Collector(qapp)
    yield loop
    for task in asyncio.all_tasks(loop):
        task.cancel()
    qapp.processEvents()
    asyncio.events._set_running_loop(None)
    loop._QEventLoop__is_running = False
    loop.close()
    # Left to the garbage collector, qasync's live timers could be destroyed on any thread.
    shiboken6.delete(loop._timer)
    shiboken6.delete(collector)
    gc.enable()
    asyncio.set_event_loop(None)
    records = caplog.get_records("call")
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture
def complete(loop, qtbot):
    """Gives the result of a coroutine or a task."""

    def complete(work):
        task = asyncio.ensure_future(work)
        qtbot.waitUntil(task.done, timeout=PATIENCE_MS)
        return task.result()

    return complete


@pytest.fixture(scope="session")
def kept_pictures(qapp):
    with closing(KeptPictures()) as kept:
        yield kept


@pytest.fixture
def launch(loop, qtbot, tmp_path, kept_pictures):
    """Opens the real app, as often as asked, and closes whatever is still open."""
    players = []

    def launch(size=(1280, 800), *, folder=tmp_path, pace=0.02, seed=1, whole=False, **settings):
        """Only a `whole` app paints, and builds a table before it is wanted. Both take a while."""
        app = App(folder, pace=pace, rng=random.Random(seed))
        if not whole:
            app.window.contentItem().setOpacity(0)
            QQmlProperty.write(app.window.findChild(QObject, "nextTable"), "idle", False)
        # The game's short turns are for smooth frames. On a busy machine they only waste time.
        sys.setswitchinterval(USUAL_SWITCH_INTERVAL)
        app.model.settings_view.change(**settings)
        app.window.visibleChanged.connect(lambda on: on or kept_pictures.keep_from(app.window))
        players.append(WindowPlayer(app, qtbot))
        players[-1].resize(*size)
        return players[-1]

    yield launch
    for player in players:
        player.quit()
