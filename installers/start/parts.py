"""Loads every module and QML file of a build. The self-test visits only Home and the table."""

import json
import sys
from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QImageReader
from PySide6.QtQml import QQmlComponent, QQmlEngine

# Qt loads these by itself, when the system has no file dialog to offer.
DIALOG_PARTS = ("Qt.labs.folderlistmodel", "QtQuick.Controls", "QtQuick.Dialogs.quickimpl")
PICTURE_FORMATS = {"jpeg", "png", "svg"}


def check_parts(folder: Path) -> bool:
    application = QGuiApplication(["big2", "-platform", "offscreen"])
    modules = json.loads((folder / "parts.json").read_text(encoding="utf-8"))
    screens = sorted((folder / "big2_qml").rglob("*.qml"))
    faults = [*_python_faults(modules), *_qml_faults(folder, screens)]
    readable = {each.toStdString() for each in QImageReader.supportedImageFormats()}
    faults += [f"no plugin reads {missing} pictures" for missing in PICTURE_FORMATS - readable]
    application.shutdown()
    for fault in faults:
        print(fault, file=sys.stderr)
    print(f"{len(modules)} modules and {len(screens)} QML files: {len(faults)} faults")
    return not faults


def _python_faults(modules: list[str]) -> Iterator[str]:
    if "keyring" in modules:
        # Without its list of backends, keyring would import well and then store nothing.
        backends = [entry.module for entry in metadata.entry_points(group="keyring.backends")]
        modules = modules + backends
        if not backends:
            yield "keyring: its backends are not listed"
    for name in modules:
        try:
            import_module(name)
        except Exception as error:
            yield f"{name}: {error!r}"


def _qml_faults(folder: Path, screens: list[Path]) -> Iterator[str]:
    if not screens:
        yield "the QML files are missing"
    engine = QQmlEngine()
    engine.addImportPath(str(folder / "big2_qml"))
    components = [QQmlComponent(engine, str(screen)) for screen in screens]
    for module in DIALOG_PARTS:
        components.append(QQmlComponent(engine))
        components[-1].setData(f"import QtQml; import {module}; QtObject {{}}".encode(), "")
    yield from (each.errorString().strip() for each in components if not each.isReady())
