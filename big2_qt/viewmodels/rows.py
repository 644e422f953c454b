"""Typed rows: frozen dataclasses in Python, objects with the same fields in QML.

QML knows a row by its class's name, and its fields in camel case. A field holds a `str`, `int`,
`float`, `bool` or row, or a sequence of one of those. The objects that QML sees are made when it
first reads them, belong to their view model, and are updated in place.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import FrozenInstanceError, dataclass
from functools import partial
from types import NoneType, UnionType
from typing import Any, ClassVar, TypeVar, dataclass_transform, get_args, get_origin

import shiboken6
from PySide6.QtCore import (
    Property,
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QTimer,
    Signal,
    Slot,
)
from PySide6.QtCore import QPersistentModelIndex as PersistentIndex
from PySide6.QtQml import qmlRegisterUncreatableType

from big2_qt.viewmodels.backend import QML_IMPORT_NAME, QmlElement

ROW_OBJECTS: dict[type, type["RowObject"]] = {}
SCALARS = {str: "QString", int: "int", float: "double", bool: "bool"}
_TICK_MS = 100
# Qt destroys nested delegates in several steps, and they still read a row that has left its list.
# It lingers for so many ticks. One long timer could run out within a single slow turn of the loop.
_LINGER_TICKS = 10
_ROOT = QModelIndex()
# Not by its name, since PySide takes 20 ms of the start to build all of `Qt`.
_USER_ROLE = 0x100
Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True)
class Row:
    """In a list, a row is known by its `id` if it has that field, and otherwise by its place."""

    def __init_subclass__(cls) -> None:
        # All rows share the methods below: generating them would delay the first frame.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(init=False, repr=False, eq=False)(cls)
        changed = Signal()
        members = {
            "changed": changed,
            "exists": Property(bool, lambda self: self.row is not None, notify=changed),
        }
        for name, field in vars(cls)["__dataclass_fields__"].items():
            first, *rest = name.split("_")
            members[first + "".join(map(str.title, rest))] = _field(name, field.type, changed)
        ROW_OBJECTS[cls] = made = type(cls.__name__, (RowObject,), members)
        qmlRegisterUncreatableType(made, QML_IMPORT_NAME, 1, 0, cls.__name__, "")  # type: ignore[arg-type]

    def __init__(self, *values: object, **named: object) -> None:
        names = vars(type(self))["__dataclass_fields__"]
        named.update(zip(names, values, strict=False))
        vars(self).update({n: named[n] if n in named else getattr(self, n) for n in names})

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class RowObject(QObject):
    """Never null in QML: without a row, `exists` is false and every field is blank."""

    changed: ClassVar[Signal]

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.row: Row | None = None

    def show(self, row: Row | None) -> None:
        if row != self.row:
            self.row = row
            self.changed.emit()

    @Slot(QObject)
    def holdWhilePressed(self, button: QObject) -> None:
        if isinstance(model := self.parent(), RowModel):
            model.buttons.append(button)


@QmlElement
class RowModel(QAbstractListModel):
    """Never resets, so a delegate keeps its row and its focus, and waits while a row is pressed."""

    rearranged = Signal()

    def __init__(self, kind: type, parent: QObject) -> None:
        super().__init__(parent)
        self.buttons: list[QObject] = []
        self._kind = kind
        self._waiting: Sequence[Row] | None = None
        self._keys: list[Hashable] = []
        self._objects: dict[Hashable, RowObject] = {}

    count = Property(int, lambda self: len(self._keys), notify=rearranged)
    items = Property(list, lambda self: [self._objects[k] for k in self._keys], notify=rearranged)

    def rowCount(self, parent: QModelIndex | PersistentIndex = _ROOT) -> int:
        return len(self._keys)

    def roleNames(self) -> dict[int, QByteArray]:
        return {_USER_ROLE: QByteArray(b"modelData")}

    def data(self, index: QModelIndex | PersistentIndex, role: int = 0) -> RowObject:
        return self._objects[self._keys[index.row()]]

    def show(self, rows: Sequence[Row] | None) -> None:
        self._waiting = rows or ()
        self._catch_up()

    def _catch_up(self) -> None:
        self.buttons = [b for b in self.buttons if shiboken6.isValid(b) and b.property("pressed")]
        if self.buttons:
            QTimer.singleShot(_TICK_MS, self, self._catch_up)
        elif self._waiting is not None:
            rows, self._waiting = self._waiting, None
            self._become({getattr(row, "id", place): row for place, row in enumerate(rows)})

    def _become(self, wanted: dict[Hashable, Row]) -> None:
        keys, before, gone = self._keys, list(self._keys), []
        for at in reversed(range(len(keys))):
            if keys[at] not in wanted:
                self.beginRemoveRows(_ROOT, at, at)
                gone.append(self._objects.pop(keys.pop(at)))
                self.endRemoveRows()
        if gone:
            self._linger(gone, _LINGER_TICKS)
        for at, (key, row) in enumerate(wanted.items()):
            if key not in self._objects:
                self._objects[key] = ROW_OBJECTS[self._kind](self)
                self._objects[key].show(row)
                self.beginInsertRows(_ROOT, at, at)
                keys.insert(at, key)
                self.endInsertRows()
            elif (was := keys.index(key, at)) != at:
                self.beginMoveRows(_ROOT, was, was, _ROOT, at)
                keys.insert(at, keys.pop(was))
                self.endMoveRows()
            self._objects[key].show(row)
        if keys != before:
            self.rearranged.emit()

    def _linger(self, gone: list[RowObject], ticks: int) -> None:
        if ticks:
            QTimer.singleShot(_TICK_MS, self, lambda: self._linger(gone, ticks - 1))
        else:
            for row in gone:
                row.deleteLater()


# Each property's `doc` is the type that qmllint is told it has.
def row_property(kind: type[Kind], read: Callable[[Any], Kind | None], notify: Signal) -> Property:
    return _following(ROW_OBJECTS[kind], read, notify, f"{kind.__name__}*")


def list_property(
    kind: type[Kind], read: Callable[[Any], Sequence[Kind] | None], notify: Signal | None
) -> Property:
    """A list model of rows, or an array of anything else. Without `notify` it is constant."""
    if kind in ROW_OBJECTS:
        return _following(partial(RowModel, kind), read, notify, f"{kind.__name__}Model*")
    doc = f"QList<{SCALARS[kind]}>" if kind in SCALARS else f"QQmlListProperty<{kind.__name__}>"
    # A subclass, such as a card or an enum's member, would reach QML as an opaque object.
    plain: Callable[[Any], Any] = kind if kind in SCALARS else lambda item: item
    changes: dict[str, Any] = {"constant": True} if notify is None else {"notify": notify}
    return Property(list, lambda owner: list(map(plain, read(owner) or ())), doc=doc, **changes)


def _following(
    make: Callable[[QObject], Any], read: Callable[[Any], Any], notify: Signal | None, doc: str
) -> Property:
    """A constant property whose object follows what `read` gives."""

    def get(owner: QObject) -> Any:
        made = vars(owner).setdefault("_followers", {})
        if get not in made:
            follower = made[get] = make(owner)
            follower.show(read(owner))
            if notify is not None:
                notify.__get__(owner, type(owner)).connect(lambda: follower.show(read(owner)))
        return made[get]

    return Property(QObject, get, constant=True, doc=doc)


def _field(name: str, kind: Any, changed: Signal) -> Property:
    def read(shown: RowObject) -> Any:
        return getattr(shown.row, name, None)

    if isinstance(kind, UnionType):
        (kind,) = set(get_args(kind)) - {NoneType}
    if get_origin(kind):
        return list_property(get_args(kind)[0], read, changed)
    if kind in ROW_OBJECTS:
        return row_property(kind, read, changed)
    doc = SCALARS[kind]
    return Property(kind, lambda shown: kind(read(shown) or kind()), notify=changed, doc=doc)


class TextOption(Row):
    """One of a few choices, as a Segmented control takes them."""

    value: str
    text: str


class NumberOption(Row):
    value: int
    text: str
