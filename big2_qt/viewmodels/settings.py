"""The settings, for QML to read and change. Each change is on its way to the disk at once."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Property, QLocale, QObject, Signal, Slot

from big2.client.speeds import STEP_SECONDS
from big2.protocol.fields import AVATARS, MAX_NAME_LENGTH
from big2.protocol.text import plain_text
from big2.protocol.view import Player
from big2.rules import differences
from big2.store.settings import Settings, SettingsFile
from big2.wording.names import avatar_name
from big2_qt.services.locale import regional_rules
from big2_qt.services.platform import android_storage
from big2_qt.services.storage import Storage
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import list_property
from big2_qt.viewmodels.snapshot import shown


def _setter(name: str) -> Callable[[Any, Any], None]:
    return lambda view_model, value: view_model.change(**{name: value})


@QmlElement
class SettingsViewModel(QObject):
    changed = Signal()

    def __init__(self, storage: Storage, pace: float, parent: QObject) -> None:
        """`pace` scales every wait and animation, so that a self-test need not take its time."""
        super().__init__(parent)
        self._storage = storage
        self._pace = pace
        self._file = storage.file(SettingsFile)
        self.state = self._file.load(Settings(rules=regional_rules(QLocale.system())))
        if self._file.problem is not None:
            storage.report(self._file.problem)
            self._save()

    speed = Property(str, shown("speed"), _setter("speed"), notify=changed)
    autoPass = Property(bool, shown("auto_pass"), _setter("auto_pass"), notify=changed)
    quickTricks = Property(bool, shown("quick_tricks"), _setter("quick_tricks"), notify=changed)
    showTracker = Property(bool, shown("show_tracker"), _setter("show_tracker"), notify=changed)
    mutePhrases = Property(bool, shown("mute_phrases"), _setter("mute_phrases"), notify=changed)
    fourColours = Property(bool, shown("four_colours"), _setter("four_colours"), notify=changed)
    largeCards = Property(bool, shown("large_cards"), _setter("large_cards"), notify=changed)
    leftHanded = Property(bool, shown("left_handed"), _setter("left_handed"), notify=changed)
    reducedMotion = Property(
        bool, shown("reduced_motion"), _setter("reduced_motion"), notify=changed
    )
    table = Property(str, shown("table"), _setter("table"), notify=changed)
    cardBack = Property(str, shown("card_back"), _setter("card_back"), notify=changed)
    sound = Property(bool, shown("sound"), _setter("sound"), notify=changed)
    volume = Property(int, shown("volume"), _setter("volume"), notify=changed)
    music = Property(bool, shown("music"), _setter("music"), notify=changed)
    haptics = Property(bool, shown("haptics"), _setter("haptics"), notify=changed)
    canVibrate = Property(bool, lambda _: android_storage() is not None, constant=True)
    language = Property(str, shown("language"), _setter("language"), notify=changed)
    lessonWanted = Property(bool, shown("lesson_wanted"), _setter("lesson_wanted"), notify=changed)
    textPercent = Property(int, shown("text_percent"), _setter("text_percent"), notify=changed)
    avatar = Property(int, shown("avatar"), _setter("avatar"), notify=changed)
    name = Property(str, shown("name"), notify=changed)
    stepMs = Property(int, lambda self: round(self.step_seconds * 1000), notify=changed)
    maxNameLength = Property(int, lambda _: MAX_NAME_LENGTH, constant=True)
    avatarNames = list_property(str, lambda _: list(map(avatar_name, range(AVATARS))), changed)

    @property
    def step_seconds(self) -> float:
        return STEP_SECONDS[self.state.speed] * self._pace

    @property
    def player(self) -> Player:
        return Player(self.state.name, self.state.avatar)

    @Slot(str)
    def rename(self, name: str) -> None:
        self.change(name=plain_text(name, MAX_NAME_LENGTH))

    def change(self, **values: object) -> None:
        settings = self.state
        for name, value in values.items():
            settings = settings.with_value(name, value)
        # Rule sets are equal by meaning, but an edit with no effect yet must show too.
        if settings != self.state or differences(settings.rules, self.state.rules):
            self.state = settings
            self.changed.emit()
            self._save()

    def _save(self) -> None:
        settings = self.state
        self._storage.run(lambda: self._file.save(settings))
