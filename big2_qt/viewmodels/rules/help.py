"""How to play, under the rules of a table or of the next match."""

from typing import Any

from PySide6.QtCore import Property, QObject, Slot
from PySide6.QtQml import QmlElement

from big2.rules import rules_from
from big2_qt.viewmodels.rules.shelf import Shelf

QML_IMPORT_NAME = "Big2.Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class HelpViewModel(QObject):
    def __init__(self, shelf: Shelf, parent: QObject) -> None:
        super().__init__(parent)
        self._shelf = shelf

    chapters = Property(list, lambda self: self._chapters(), constant=True)

    @Slot(dict, str, result=list)
    def topics(self, rules: dict[str, Any], name: str) -> list[dict[str, Any]]:
        """`rules` is as `rules_to_dict` gives it, or empty for those of the next match."""
        from big2_qt.wording.rules.guide import chapter

        in_force = rules_from(rules) if rules else self._shelf.rules
        return [topic.shown() for topic in chapter(in_force, name)]

    def _chapters(self) -> list[dict[str, str]]:
        from big2_qt.wording.rules.guide import chapter_titles

        return [{"value": name, "text": title} for name, title in chapter_titles().items()]
