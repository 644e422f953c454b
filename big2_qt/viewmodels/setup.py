"""The rules, level and length of the next match, which are remembered as they are chosen."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from big2.rules import PRESETS, Ruleset
from big2_qt.services.storage import Storage
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.wording.names import (
    length_name,
    level_name,
    preset_name,
    rules_title,
    same_but_for_length,
)

QML_IMPORT_NAME = "Big2.Backend"
QML_IMPORT_MAJOR_VERSION = 1

USUAL_LENGTHS = (1, 4, 10)


@QmlElement
class SetupViewModel(QObject):
    changed = Signal()

    def __init__(self, settings: SettingsViewModel, storage: Storage, parent: QObject) -> None:
        super().__init__(parent)
        self._storage = storage
        self._settings = settings
        settings.changed.connect(self.changed)

    rulesTitle = Property(str, lambda self: self._title(), notify=changed)
    summary = Property(str, lambda self: self._summary(), notify=changed)
    choices = Property(list, lambda self: self._choices(), notify=changed)
    deals = Property(int, lambda self: self._rules.match_deals, notify=changed)
    lengths = Property(list, lambda self: self._lengths(), notify=changed)

    @Slot(str)
    def choose(self, preset: str) -> None:
        rules = replace(PRESETS[preset], match_deals=self._rules.match_deals)
        self._settings.change(rules=rules, rules_name="")

    @Slot(int)
    def setDeals(self, deals: int) -> None:
        self._settings.change(rules=replace(self._rules, match_deals=deals))

    @property
    def _rules(self) -> Ruleset:
        return self._settings.state.rules

    def _title(self) -> str:
        return rules_title(self._rules, self._settings.state.rules_name)

    def _summary(self) -> str:
        level = level_name(self._settings.state.level)
        return " · ".join((self._title(), level, length_name(self._rules.match_deals)))

    def _choices(self) -> list[dict[str, Any]]:
        return [
            {"id": key, "name": preset_name(key), "chosen": same_but_for_length(self._rules, rules)}
            for key, rules in PRESETS.items()
        ]

    def _lengths(self) -> list[dict[str, Any]]:
        lengths = sorted({*USUAL_LENGTHS, self._rules.match_deals})
        return [{"value": deals, "text": length_name(deals)} for deals in lengths]
