"""The rules editor: one group of options at a time, and naming what comes of them."""

from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.protocol.fields import MAX_TITLE_LENGTH
from big2.protocol.text import plain_text
from big2.rules import PRESETS, Double, Ruleset
from big2.rules.ruleset import highest_step
from big2.store.house_rules import MAX_SETS
from big2.wording.names import preset_name
from big2.wording.rules.choices import option_choices
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import Row, row_property
from big2_qt.viewmodels.rules import edits, form
from big2_qt.viewmodels.rules.form import RulesForm
from big2_qt.viewmodels.rules.help import text_options
from big2_qt.viewmodels.rules.library import DRAFT, SAVED, RulesLibrary, reserved_names
from big2_qt.wording import translate


class NameCheck(Row):
    usable: bool
    replaces: bool
    remark: str


@QmlElement
class RulesEditorViewModel(QObject):
    changed = Signal()
    nameChecked = Signal()
    # Earlier unsaved changes had to make room, and were saved under this name.
    draftNamed = Signal(str)

    def __init__(self, library: RulesLibrary, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._group = "deal"
        self._name_check: NameCheck | None = None
        library.changed.connect(self.changed)
        library.draft_named.connect(self.draftNamed)

    group = Property(str, lambda self: self._group, notify=changed)
    form = row_property(RulesForm, lambda self: self._form(), changed)
    nameCheck = row_property(NameCheck, lambda self: self._name_check, nameChecked)
    maxNameLength = Property(int, lambda _: MAX_TITLE_LENGTH, constant=True)
    mostCards = Property(
        int, lambda self: highest_step(self._library.rules.hand_size), notify=changed
    )
    largestFactor = Property(int, lambda _: edits.LARGEST_FACTOR, constant=True)

    @Slot(str)
    def showGroup(self, group: str) -> None:
        self._group = group
        self.changed.emit()

    @Slot(str, str)
    def choose(self, key: str, entry: str) -> None:
        self.setOption(key, next(v for v in option_choices()[key] if form.entry_id(v) == entry))

    @Slot(str, int)
    def setOption(self, key: str, value: object) -> None:
        self._library.edit(edits.with_option(self._library.rules, key, value))

    @Slot(str, str, int)
    def move(self, key: str, item: str, from_top: int) -> None:
        self._library.edit(edits.with_moved(self._library.rules, key, item, from_top))

    @Slot(str, bool)
    def setRun(self, run: str, on: bool) -> None:
        self._library.edit(edits.with_run(self._library.rules, self._preset, run, on=on))

    @Slot(str, str)
    def setDeciding(self, run: str, rank: str) -> None:
        self._library.edit(edits.with_deciding(self._library.rules, run, rank))

    @Slot(str, bool)
    def setDouble(self, name: str, on: bool) -> None:
        doubles, double = self._library.rules.doubles, {Double(name)}
        self.setOption("doubles", doubles | double if on else doubles - double)

    @Slot(int, int, int)
    def setStep(self, old_cards: int, cards: int, factor: int) -> None:
        self._library.edit(edits.with_step(self._library.rules, old_cards, cards, factor))

    @Slot(int, int)
    def setPlacePoints(self, place: int, points: int) -> None:
        self._library.edit(edits.with_place_points(self._library.rules, place, points))

    @Slot()
    def addStep(self) -> None:
        self._library.edit(edits.with_new_step(self._library.rules))

    @Slot(int)
    def removeStep(self, cards: int) -> None:
        steps = self._library.rules.multipliers
        self.setOption("multipliers", [step for step in steps if step[0] != cards])

    @Slot(str)
    def reset(self, key: str) -> None:
        self._library.edit(edits.reset(self._library.rules, self._preset, key))

    @Slot()
    def resetAll(self) -> None:
        self._library.edit(replace(self._preset, match_deals=self._library.rules.match_deals))

    @Slot(str, bool, result=bool)
    def checkName(self, typed: str, renaming: bool) -> bool:
        """Whether the name will do. `nameCheck` then says why, and whether it replaces a set."""
        name, house = plain_text(typed, MAX_TITLE_LENGTH), self._library.house
        taken = house.named(name)
        usable, replaces, remark = bool(name), False, ""
        if name.casefold() in reserved_names():
            usable, remark = False, translate("Rules", "That is the name of a preset.")
        elif taken and not renaming:
            replaces, remark = True, translate("Rules", "This replaces the saved rules “{name}”.")
        elif taken and taken.name != self._library.current.name:
            usable, remark = False, translate("Rules", "You already have rules called “{name}”.")
        elif not renaming and len(house.saved) >= MAX_SETS:
            usable = False
            remark = translate("Rules", "You have {count} saved rule sets. Delete one first.")
        remark = remark.format(name=taken.name if taken else name, count=len(house.saved))
        self._name_check = NameCheck(usable, replaces, remark)
        self.nameChecked.emit()
        return usable

    @Slot(str)
    def save(self, typed: str) -> None:
        if self.checkName(typed, False):
            self._library.save(plain_text(typed, MAX_TITLE_LENGTH))

    @Slot(str)
    def rename(self, typed: str) -> None:
        if self._library.choice.startswith(SAVED) and self.checkName(typed, True):
            self._library.rename(plain_text(typed, MAX_TITLE_LENGTH))

    @Slot()
    def discard(self) -> None:
        self._library.delete()

    @property
    def _preset(self) -> Ruleset:
        return PRESETS[self._library.current.preset]

    def _form(self) -> RulesForm:
        current, choice, preset = self._library.current, self._library.choice, self._preset
        changed = edits.changed_options(current.rules, preset)
        common, rare = form.GROUPS[self._group]
        return RulesForm(
            title=self._library.title,
            name=current.name,
            preset=preset_name(current.preset),
            saved=choice.startswith(SAVED),
            unsaved=choice == DRAFT,
            changes=form.changes(current.rules, preset, changed),
            groups=text_options(form.group_titles().items()),
            common=form.options(current.rules, preset, common, changed),
            rare=form.options(current.rules, preset, rare, changed),
        )
