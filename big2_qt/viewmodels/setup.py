"""The rules, level and length of the next match, which are remembered as they are chosen."""

from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.bots import Level
from big2.protocol.fields import MAX_TITLE_LENGTH
from big2.rules import PRESETS, Direction, Ruleset
from big2.wording.names import length_name, level_name, levels_name, player_name, preset_name
from big2_qt.services.storage import Storage
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import NumberOption, Row, list_property
from big2_qt.viewmodels.rules.edits import changed_options
from big2_qt.viewmodels.rules.library import DRAFT, SAVED, RulesLibrary, draft_title
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.viewmodels.shown_cards import pictured

USUAL_LENGTHS = (1, 4, 10)
_LEVELS = list(Level)
# A play that each preset's description speaks of. Any other rules are pictured face down.
_SIGNATURE_PLAYS = {
    "hong-kong": "AS 2H 3C 4D 5S",
    "taiwan": "9C 9D 9H 9S",
    "taiwan-modern": "7C 7D 7H 7S 2S",
    "classic": "TS JH QC KD AS",
    "philippines": "2C 2S 2H 2D",
    "indonesia": "JD QS KH AC 2H",
    "philippines-places": "5D 3H 2S",
    "taiwan-online": "2S 7C 7D 7H 7S",
}


def rules_picture(choice: str) -> list[int]:
    return pictured(_SIGNATURE_PLAYS.get(choice, "? ? ?"))


class ListedRules(Row):
    id: str
    name: str
    chosen: bool
    unsaved: bool
    cards: list[int]


class BotSeat(Row):
    id: int
    name: str
    avatar: int
    level: str
    strength: int
    """From 1 for Easy."""


@QmlElement
class SetupViewModel(QObject):
    changed = Signal()

    def __init__(self, settings: SettingsViewModel, storage: Storage, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._hosting_screens = 0
        self.library = library = RulesLibrary(settings, storage, self)
        library.changed.connect(self.changed)

    rulesTitle = Property(str, lambda self: self.library.title, notify=changed)
    description = Property(str, lambda self: self._description(), notify=changed)
    summary = Property(str, lambda self: self._summary(), notify=changed)
    choices = list_property(ListedRules, lambda self: self._choices(), notify=changed)
    maxTitleLength = Property(int, lambda _: MAX_TITLE_LENGTH, constant=True)
    deals = Property(int, lambda self: self._rules.match_deals, notify=changed)
    lengths = list_property(NumberOption, lambda self: self._lengths(), notify=changed)
    bots = list_property(BotSeat, lambda self: self._bots(), notify=changed)
    sharedLevel = Property(str, lambda self: self._shared_level(), notify=changed)
    clockwise = Property(
        bool, lambda self: self._rules.direction is Direction.CLOCKWISE, notify=changed
    )

    @Slot(str)
    def setLevel(self, level: str) -> None:
        self._settings.change(level=level, seat_levels="")

    @Slot(int)
    def stepLevel(self, seat: int) -> None:
        """Makes one seat's bot stronger, or Easy again after Hard."""
        levels = self._settings.state.bot_levels
        levels[seat - 1] = _LEVELS[(_LEVELS.index(levels[seat - 1]) + 1) % len(_LEVELS)]
        if len(set(levels)) == 1:
            self.setLevel(levels[0].value)
        else:
            self._settings.change(seat_levels=" ".join(levels))

    @Slot(str)
    def choose(self, choice: str) -> None:
        self.library.choose(choice)

    @Slot(int)
    def setDeals(self, deals: int) -> None:
        self.library.edit(replace(self._rules, match_deals=deals))

    @Slot(bool)
    def setHosting(self, hosting: bool) -> None:
        """Counted, since one screen that sets a table up can open while another fades out."""
        self._hosting_screens += 1 if hosting else -1
        self.library.choose_for_hosting(self._hosting_screens > 0)

    @property
    def _rules(self) -> Ruleset:
        return self.library.rules

    @property
    def _levels(self) -> list[Level]:
        return self._settings.state.bot_levels[: self._rules.players - 1]

    def _description(self) -> str:
        from big2.wording.rules.presets import changes_description

        preset = self.library.current.preset
        return changes_description(preset, changed_options(self._rules, PRESETS[preset]))

    def _summary(self) -> str:
        level = levels_name(self._levels)
        return " · ".join((self.library.title, level, length_name(self._rules.match_deals)))

    def _choices(self) -> list[ListedRules]:
        house, chosen = self.library.house, self.library.choice
        names = {preset: preset_name(preset) for preset in PRESETS}
        names |= {SAVED + each.name: each.name for each in house.saved}
        if house.draft:
            names[DRAFT] = draft_title(house.draft)
        return [
            ListedRules(key, name, key == chosen, key == DRAFT, rules_picture(key))
            for key, name in names.items()
        ]

    def _bots(self) -> list[BotSeat]:
        from big2.table.solo import opponents

        bots = opponents(self._rules, self._settings.player, self._levels)
        return [
            BotSeat(seat, player_name(bot), bot.avatar, level_name(level), _LEVELS.index(level) + 1)
            for seat, (bot, level) in enumerate(zip(bots, self._levels, strict=True), start=1)
        ]

    def _shared_level(self) -> str:
        return self._levels[0].value if len(set(self._levels)) == 1 else ""

    def _lengths(self) -> list[NumberOption]:
        lengths = sorted({*USUAL_LENGTHS, self._rules.match_deals})
        return [NumberOption(deals, length_name(deals)) for deals in lengths]
