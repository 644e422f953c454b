"""The next match's rules, among the presets, the saved sets and the unsaved changes.

Every edit takes effect and is stored at once, so there is no "apply" to forget. Choosing other
rules leaves the unsaved changes in the library, and starting new changes gives the old ones a name.
"""

from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QObject, Signal

from big2.protocol.fields import MAX_TITLE_LENGTH
from big2.rules import PRESETS, Ruleset, nearest_preset
from big2.rules.codes import exact_code
from big2.store.house_rules import HouseRules, HouseRulesFile, NamedRules
from big2.wording.names import preset_name, rules_title, same_but_for_length
from big2_qt.services.storage import Storage
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.wording import translate

DRAFT = "unsaved"
SAVED = "saved:"


def draft_title(draft: NamedRules) -> str:
    title = translate("Names", "{preset}, changed")
    room = MAX_TITLE_LENGTH - len(title.format(preset=""))
    return title.format(preset=(draft.name or preset_name(draft.preset))[:room])


def reserved_names() -> set[str]:
    """The presets' names, case-folded: other rules under one of them would mislead a guest."""
    return {preset_name(preset).casefold() for preset in PRESETS}


def _preset_of(rules: Ruleset) -> str | None:
    preset = nearest_preset(rules)
    return preset if same_but_for_length(rules, PRESETS[preset]) else None


class RulesLibrary(QObject):
    changed = Signal()
    draft_named = Signal(str)

    def __init__(self, settings: SettingsViewModel, storage: Storage, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._storage = storage
        self._file = storage.file(HouseRulesFile)
        self._hosting = False
        settings.changed.connect(self.changed)

    @cached_property
    def house(self) -> HouseRules:
        """Read when first needed."""
        house = self._with_rules_in_force(stored := self._file.load())
        if self._file.problem is not None:
            self._storage.report(self._file.problem)
        if self._file.problem is not None or house is not stored:
            self._storage.run(lambda: self._file.save(house))
        return house

    @property
    def rules(self) -> Ruleset:
        return self._in_force[0]

    @property
    def choice(self) -> str:
        """A preset, `SAVED` and a name, or `DRAFT`."""
        return self._choice_in(self.house) or DRAFT

    @property
    def current(self) -> NamedRules:
        entry = self._entry(self.choice) or NamedRules("", nearest_preset(self.rules), self.rules)
        return replace(entry, rules=self.rules)

    @property
    def title(self) -> str:
        return rules_title(*self._in_force)

    def choose_for_hosting(self, hosting: bool) -> None:
        """A table with other people has rules of its own, so that solo play's stay as they are."""
        before, self._hosting = self.house, hosting
        self.house = house = self._with_rules_in_force(before)
        if house is not before:
            self._storage.run(lambda: self._file.save(house))
        self.changed.emit()

    def choose(self, choice: str) -> None:
        """A saved set brings its number of deals. Otherwise that stays as it is."""
        entry = self._entry(choice)
        if entry is None:
            return
        if choice.startswith(SAVED):
            self._put_in_force(entry.rules, entry.name)
        else:
            name = draft_title(entry) if choice == DRAFT else ""
            rules = replace(entry.rules, match_deals=self.rules.match_deals)
            self._put_in_force(rules, name)

    def edit(self, rules: Ruleset) -> None:
        if same_but_for_length(rules, self.rules):
            self._put_in_force(rules, self._in_force[1])
            return
        draft, house = replace(self.current, rules=rules), self.house
        if self.choice == DRAFT:
            house = replace(house, draft=None)
        origin = house.named(draft.name)
        if origin and same_but_for_length(rules, origin.rules):
            self._keep(house, rules, origin.name)
        elif _preset_of(rules):
            self._keep(house, rules, "")
        else:
            named = self._with_draft_named(house)
            self._keep(replace(named, draft=draft), rules, draft_title(draft))
            if house.draft:
                self.draft_named.emit(named.saved[-1].name)

    def save(self, name: str) -> None:
        """Replaces the set of that name, if there is one."""
        entry, house = replace(self.current, name=name), self.house
        old = house.named(name)
        saved = tuple(entry if each is old else each for each in house.saved)
        draft = None if self.choice == DRAFT else house.draft
        self._keep(HouseRules(saved if old else (*saved, entry), draft), self.rules, name)

    def add(self, rules: Ruleset, name: str) -> None:
        """Chooses rules from elsewhere, which are saved unless they are here already."""
        twin = next((each for each in self.house.saved if each.rules == rules), None)
        if twin or _preset_of(rules):
            self._put_in_force(rules, twin.name if twin else "")
        else:
            name = self.house.free_name(name, reserved_names())
            entry = NamedRules(name, nearest_preset(rules), rules)
            self._keep(replace(self.house, saved=(*self.house.saved, entry)), rules, entry.name)

    def rename(self, name: str) -> None:
        """Renames the chosen set."""
        old, draft = self.current.name, self.house.draft
        saved = (
            replace(each, name=name) if each.name == old else each for each in self.house.saved
        )
        if draft and draft.name == old:
            draft = replace(draft, name=name)
        self._keep(HouseRules(tuple(saved), draft), self.rules, name)

    def delete(self) -> None:
        """Deletes the chosen set or unsaved changes, and goes back to what they were made from."""
        gone, house = self.current, self.house
        if self.choice == DRAFT:
            house = replace(house, draft=None)
        else:
            house = replace(house, saved=tuple(s for s in house.saved if s.name != gone.name))
        origin = house.named(gone.name) or NamedRules("", gone.preset, PRESETS[gone.preset])
        self._keep(house, replace(origin.rules, match_deals=self.rules.match_deals), origin.name)

    @property
    def _in_force(self) -> tuple[Ruleset, str]:
        state = self._settings.state
        return state.hosted_rules if self._hosting else (state.rules, state.rules_name)

    def _put_in_force(self, rules: Ruleset, name: str) -> None:
        if self._hosting:
            self._settings.change(hosted_code=exact_code(rules), hosted_name=name)
        else:
            self._settings.change(rules=rules, rules_name=name)

    def _with_rules_in_force(self, house: HouseRules) -> HouseRules:
        """Rules in force that the library lacks count as unsaved changes."""
        if self._choice_in(house) is not None:
            return house
        stray = NamedRules("", nearest_preset(self.rules), self.rules)
        return replace(self._with_draft_named(house), draft=stray)

    def _choice_in(self, house: HouseRules) -> str | None:
        saved = house.named(self._in_force[1])
        if saved and same_but_for_length(self.rules, saved.rules):
            return SAVED + saved.name
        if house.draft and same_but_for_length(self.rules, house.draft.rules):
            return DRAFT
        # The set may have got its name while the other kind of match was being set up.
        twins = (each for each in house.saved if same_but_for_length(self.rules, each.rules))
        return _preset_of(self.rules) or next((SAVED + twin.name for twin in twins), None)

    def _entry(self, choice: str) -> NamedRules | None:
        if choice in PRESETS:
            return NamedRules("", choice, PRESETS[choice])
        return self.house.draft if choice == DRAFT else self.house.named(choice.removeprefix(SAVED))

    @staticmethod
    def _with_draft_named(house: HouseRules) -> HouseRules:
        if house.draft is None:
            return house
        named = replace(house.draft, name=house.free_name(draft_title(house.draft)))
        return HouseRules((*house.saved, named))

    def _keep(self, house: HouseRules, rules: Ruleset, name: str) -> None:
        self.house = house
        self._storage.run(lambda: self._file.save(house))
        before = self._settings.state
        self._put_in_force(rules, name)
        if self._settings.state is before:
            self.changed.emit()
