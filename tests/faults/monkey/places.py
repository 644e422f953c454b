"""Every screen, sheet and file dialog that the QML declares, and which of them a window shows.

One with a file of its own has that file's name. A plain `Sheet` or `ConfirmSheet` has the name of
the file that it stands in, followed by its `objectName` or `id` if it has one.
"""

import re
from importlib.resources import files
from pathlib import Path

from PySide6.QtQml import QQmlExpression, qmlContext

from tests.support.kinds import kind_of

PLAIN = ("Sheet", "ConfirmSheet", "FileDialog", "FolderDialog")
ROOT = re.compile(r"^([\w.]+) \{", re.MULTILINE)
INNER = re.compile(
    rf'^ +(?:{"|".join(PLAIN)}) \{{\s+(?:id: (\w+)\s+)?(?:objectName: "(\w+)")?', re.MULTILINE
)


def declared():
    texts = {file.stem: file.read_text() for file in Path(str(files("big2_qml"))).rglob("*.qml")}
    bases = {name: ROOT.search(text)[1] for name, text in texts.items()}

    def is_a_place(name):
        return name in ("View", "Sheet") or (name in bases and is_a_place(bases[name]))

    places = [name for name in texts if is_a_place(name) and name not in bases.values()]
    for name, text in texts.items():
        places += [_join(name, label or id_) for id_, label in INNER.findall(text)]
    alike = {name for name in places if places.count(name) > 1}
    assert not alike, f"give each sheet in {alike} an objectName"
    return set(places)


def on_top(window):
    """The top sheet, or the top screen if no sheet is open."""
    return evaluate(window, "KeyFocus.sheets[KeyFocus.sheets.length - 1] ?? KeyFocus.screen")


def evaluate(window, expression):
    return QQmlExpression(qmlContext(window), window, expression).evaluate()[0]


def name_of(place):
    kind = kind_of(place)
    if kind not in PLAIN and not place.inherits("QQuickAbstractDialog"):
        return kind
    context = qmlContext(place)
    file = Path(context.baseUrl().path()).stem
    return _join(file, place.objectName() or context.nameForObject(place))


def _join(file, label):
    return f"{file}.{label}" if label else file
