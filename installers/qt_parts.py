"""Which of Qt's plugins and QML modules a desktop build needs.

The hooks in `hooks/` offer PyInstaller only these, and it adds the libraries that they link to.
What is not listed is left out, so a new release of Qt cannot bring in a browser or a codec.
"""

from fnmatch import fnmatch
from pathlib import Path

Files = list[tuple[str, str]]
"""As a hook gives them: a file or folder, and the folder that it goes to."""

PLUGINS = (
    "iconengines/qsvgicon",
    "imageformats/qjpeg",
    "imageformats/qsvg",
    "platforminputcontexts/composeplatforminputcontextplugin",
    "platforminputcontexts/ibusplatforminputcontextplugin",
    "platforms/qcocoa",
    "platforms/qoffscreen",
    "platforms/qwayland",
    "platforms/qwindows",
    "platforms/qxcb",
    "platformthemes/qxdgdesktopportal",
    "wayland-decoration-client/*",
    "wayland-graphics-integration-client/qt-plugin-wayland-egl",
    "wayland-shell-integration/xdg-shell",
    "xcbglintegrations/*",
)
# The controls are for Qt's own file dialog. Its style is Fusion, which falls back on Basic.
QML_MODULES = (
    "Qt/labs/folderlistmodel",
    "QtQml",
    "QtQml/Models",
    "QtQml/WorkerScript",
    "QtQuick",
    "QtQuick/Controls",
    "QtQuick/Controls/Basic*",
    "QtQuick/Controls/Fusion*",
    "QtQuick/Controls/impl",
    "QtQuick/Dialogs*",
    "QtQuick/Layouts",
    "QtQuick/Shapes",
    "QtQuick/Templates",
    "QtQuick/Window",
)


def is_needed(source: str, destination: str) -> bool:
    folder = Path(destination).as_posix().removeprefix("PySide6/").removeprefix("Qt/")
    kind, _, inner = folder.partition("/")
    if kind == "plugins":
        plugin = f"{inner}/{Path(source).stem.removeprefix('lib')}"
        return any(fnmatch(plugin, pattern) for pattern in PLUGINS)
    if kind == "qml":
        wanted = any(fnmatch(inner, pattern) for pattern in QML_MODULES)
        return wanted and not source.endswith(".qmltypes")
    return kind != "translations"


def collect(hook_file: str) -> tuple[list[str], Files, Files]:
    """The hidden imports, binaries and data of the Qt module that a hook is named after."""
    from PyInstaller.utils.hooks.qt import add_qt6_dependencies, pyside6_library_info

    imports, binaries, data = add_qt6_dependencies(hook_file)
    if hook_file.endswith("QtQml.py"):
        qml_binaries, qml_data = pyside6_library_info.collect_qtqml_files()
        binaries, data = binaries + qml_binaries, data + qml_data
    return imports, [f for f in binaries if is_needed(*f)], [f for f in data if is_needed(*f)]
