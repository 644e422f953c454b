"""The yardstick: the least that a PySide6 + qasync QML app can be. Prints as `app_probe` does."""

import asyncio
import sys

import qasync
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

QML = b'import QtQuick\nWindow { width: 1280; height: 800; visible: true; Text { text: "Big 2" } }'


async def show() -> None:
    engine, drawn = QQmlApplicationEngine(), asyncio.Event()
    engine.loadData(QML)
    window = engine.rootObjects()[0]
    if isinstance(window, QQuickWindow):
        window.frameSwapped.connect(lambda: drawn.is_set() or print("first frame", flush=True))
        window.frameSwapped.connect(drawn.set)
    await drawn.wait()
    sys.stdin.readline()


application = QGuiApplication([])
with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(application)) as runner:
    runner.run(show())
