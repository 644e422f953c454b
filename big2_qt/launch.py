"""Runs the app in this process: one `QGuiApplication`, with asyncio on its event loop."""

import asyncio
import os
import signal
import socket
import sys
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

import qasync
from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

import big2
from big2.bots import Level
from big2.rules import Ruleset
from big2_qt.app import App


def run(work: Callable[[], Coroutine[Any, Any, int]]) -> int:
    application = _application()
    application.setQuitOnLastWindowClosed(False)
    with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(application)) as runner:
        return runner.run(work())


async def play(folder: Path, rules: Ruleset | None) -> int:
    app = App(folder, real_network=True, audible=True)
    finished = asyncio.Event()
    app.window.visibleChanged.connect(lambda visible: None if visible else finished.set())
    if rules is not None:
        app.model.solo_view.start(rules, "", Level(app.model.settings_view.state.level))
    wakeup, written = socket.socketpair()
    with wakeup, written:
        _finish_on_signals(finished, wakeup, written)
        await finished.wait()
        signal.set_wakeup_fd(-1)
        asyncio.get_running_loop().remove_reader(wakeup)
    if app.window.isVisible():
        # A signal ended the game, as at a restart of the system. The player did not leave.
        app.model.nearby_view.break_off()
    app.close()
    return 0


def _finish_on_signals(
    finished: asyncio.Event, wakeup: socket.socket, written: socket.socket
) -> None:
    """An idle Qt loop runs no Python, so it would never see Ctrl+C unless a socket woke it."""
    written.setblocking(False)
    signal.set_wakeup_fd(written.fileno())
    asyncio.get_running_loop().add_reader(wakeup, wakeup.recv, 64)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: finished.set())


def _application() -> QGuiApplication:
    said: list[str] = []

    def instead_of_aborting(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind is QtMsgType.QtFatalMsg:
            cause = " ".join(said[0].split())
            print(f"big2: cannot open a window: {cause}", file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(instead_of_aborting)
    application = QGuiApplication(["big2"])
    qInstallMessageHandler(None)
    application.setApplicationName("Big 2")
    application.setApplicationVersion(big2.__version__)
    return application
