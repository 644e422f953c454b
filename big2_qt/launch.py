"""The one way in and the one way out: a `QGuiApplication`, with asyncio on its event loop."""

import asyncio
import contextlib
import os
import signal
import socket
import sys
from collections.abc import Callable, Coroutine, Iterator
from pathlib import Path
from typing import Any, cast

from PySide6.QtCore import (
    QMessageLogContext,
    QObject,
    QtMsgType,
    SignalInstance,
    qInstallMessageHandler,
)
from PySide6.QtGui import QGuiApplication

import big2
from big2.rules import Ruleset
from big2_qt.app import App
from big2_qt.event_loop import EventLoop
from big2_qt.services.platform import lacks_a_gpu

GOODBYE_SECONDS = 0.3
"""How long connections get to close, after the window has gone and all is saved."""


def run(work: Callable[[], Coroutine[Any, Any, int]]) -> int:
    """Runs `work` to its end. It is cancelled if Qt is told to quit, or a signal comes."""
    application = _application()
    application.setQuitOnLastWindowClosed(False)
    with asyncio.Runner(loop_factory=lambda: EventLoop(application)) as runner:
        loop = runner.get_loop()
        task, ended = loop.create_task(work()), asyncio.Event()

        def stop(_: object) -> None:
            ended.set()
            loop.stop()

        task.add_done_callback(stop)
        with _exit_on_signals(loop):
            # Qt's quit stops the loop under the task, which needs it once more to clean up.
            while not ended.is_set():
                loop.run_forever()
                task.cancel()
        return task.result()


async def play(
    folder: Path,
    rules: Ruleset | None,
    *,
    pace: float = 1.0,
    real_network: bool = True,
    opened: Callable[[App], None] = lambda _: None,
) -> int:
    """The game's window from its opening to its end, however that comes."""
    app = App(folder, pace=pace, real_network=real_network, audible=True)
    closed, application = asyncio.Event(), cast(QGuiApplication, QGuiApplication.instance())

    def shut_down() -> None:
        # Closing the window and Quit both hide it first. If it is still there, the system is
        # ending the game, as at a log-off, and the player has not left their table.
        app.close(interrupted=app.window.isVisible())

    with contextlib.ExitStack() as ending:
        ending.callback(shut_down)
        # A log-off may still be called off, so its announcement only saves.
        ending.enter_context(_connected(application.commitDataRequest, app.save))
        # Windows ends the process as soon as this returns, with no further turn of the loop.
        ending.enter_context(_connected(application.aboutToQuit, ending.close))
        app.window.visibleChanged.connect(lambda visible: None if visible else closed.set())
        if rules is not None:
            app.model.solo_view.start(rules, "", app.model.settings_view.state.bot_levels)
        opened(app)
        with contextlib.suppress(asyncio.CancelledError):
            await closed.wait()
    if closing := asyncio.all_tasks() - {asyncio.current_task()}:
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.wait(closing, timeout=GOODBYE_SECONDS)
    return 0


@contextlib.contextmanager
def _connected(source: SignalInstance, act: Callable[[], None]) -> Iterator[None]:
    connection = source.connect(lambda: act())
    try:
        yield
    finally:
        QObject.disconnect(connection)


@contextlib.contextmanager
def _exit_on_signals(loop: asyncio.AbstractEventLoop) -> Iterator[None]:
    """An idle Qt loop runs no Python, so it would never see Ctrl+C unless a socket woke it.

    The loop's own `add_signal_handler` does not exist on Windows.
    """
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        numbers.append(signal.SIGBREAK)
    elif signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # As nohup leaves it.
        numbers.append(signal.SIGHUP)
    wakeup, written = socket.socketpair()
    with wakeup, written:
        wakeup.setblocking(False)
        written.setblocking(False)
        signal.set_wakeup_fd(written.fileno())
        loop.add_reader(wakeup, _empty, wakeup)
        # Not at once, since a handler runs between any two lines of Python.
        before = {
            number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(loop.stop))
            for number in numbers
        }
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
            signal.set_wakeup_fd(-1)
            loop.remove_reader(wakeup)


def _empty(wakeup: socket.socket) -> None:
    with contextlib.suppress(BlockingIOError):  # Windows may report one arrival twice.
        wakeup.recv(64)


def _application() -> QGuiApplication:
    said: list[str] = []

    def instead_of_aborting(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind is QtMsgType.QtFatalMsg:
            cause = " ".join(said[0].split())
            print(f"big2: cannot open a window: {cause}", file=sys.stderr, flush=True)
            os._exit(1)

    if lacks_a_gpu() and "QSG_RHI_BACKEND" not in os.environ:
        os.environ.setdefault("QT_QUICK_BACKEND", "software")
    qInstallMessageHandler(instead_of_aborting)
    application = QGuiApplication(["big2"])
    qInstallMessageHandler(None)
    application.setApplicationName("Big 2")
    application.setApplicationVersion(big2.__version__)
    return application
