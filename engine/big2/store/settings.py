"""The player's settings, and what the first frame must know before the database is open."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from big2.bots import Level
from big2.protocol.fields import AVATARS, MAX_NAME_LENGTH, MAX_TITLE_LENGTH
from big2.protocol.text import plain_text
from big2.rules import PRESETS, Ruleset, rules_from, rules_from_code, rules_to_dict
from big2.store.json_file import JsonFile

FILE_NAME = "settings.json"
LANGUAGES = ("en", "zh_HK", "zh_TW", "zh_CN", "id", "ms")
BOT_SEATS = 3


def _setting(default: Any, valid: Callable[[Any], bool] = lambda _: True) -> Any:
    return field(default=default, metadata={"valid": valid})


def _one_of(default: Any, *others: Any) -> Any:
    return _setting(default, (default, *others).__contains__)


def _are_seat_levels(text: str) -> bool:
    levels = text.split()
    return len(levels) in (0, BOT_SEATS) and set(levels) <= set(Level)


@dataclass(frozen=True, slots=True)
class Settings:
    rules: Ruleset = PRESETS["hong-kong"]
    rules_name: str = _setting("", lambda name: len(name) <= MAX_TITLE_LENGTH)
    hosted_code: str = _setting("", lambda code: not code or bool(rules_from_code(code)))
    """The share code of the rules last chosen for a table with other people, if any were."""
    hosted_name: str = _setting("", lambda name: len(name) <= MAX_TITLE_LENGTH)
    level: str = _one_of("medium", "easy", "hard")
    seat_levels: str = _setting("", _are_seat_levels)
    """A level for each bot seat, with spaces between. Empty gives them all `level`."""
    speed: str = _one_of("normal", "relaxed", "fast")
    sort: str = _one_of("rank", "suit", "combination")
    auto_pass: bool = _setting(True)
    quick_tricks: bool = _setting(True)
    show_tracker: bool = _setting(False)
    mute_phrases: bool = _setting(False)
    four_colours: bool = _setting(False)
    large_cards: bool = _setting(False)
    left_handed: bool = _setting(False)
    reduced_motion: bool = _setting(False)
    table: str = _one_of("jade", "midnight", "plum", "chestnut", "obsidian")
    card_back: str = _one_of("lacquer", "porcelain", "ink", "bamboo", "waves")
    sound: bool = _setting(True)
    volume: int = _setting(70, lambda percent: 0 <= percent <= 100)
    music: bool = _setting(False)
    haptics: bool = _setting(True)
    language: str = _one_of("", *LANGUAGES)
    """Empty follows the system."""
    lesson_wanted: bool = _setting(True)
    text_percent: int = _one_of(100, 115, 130)
    name: str = _setting("", lambda name: len(name) <= MAX_NAME_LENGTH)
    avatar: int = _setting(0, lambda avatar: 0 <= avatar < AVATARS)
    window_width: int = _setting(1280, lambda pixels: 0 < pixels < 20_000)
    window_height: int = _setting(800, lambda pixels: 0 < pixels < 20_000)
    window_maximized: bool = _setting(False)
    can_continue: bool = _setting(False)

    @property
    def bot_levels(self) -> list[Level]:
        """In the order of play. A smaller table takes the first of them."""
        return list(map(Level, self.seat_levels.split() or [self.level] * BOT_SEATS))

    @property
    def hosted_rules(self) -> tuple[Ruleset, str]:
        """With their name. They follow solo play's until others are chosen."""
        if self.hosted_code:
            return rules_from_code(self.hosted_code), self.hosted_name
        return self.rules, self.rules_name

    def with_value(self, name: str, value: Any) -> "Settings":
        """Raises `ValueError` for a value that this setting cannot take."""
        valid = self.__dataclass_fields__[name].metadata.get("valid", lambda _: True)
        if type(value) is not type(getattr(self, name)) or not valid(value):
            raise ValueError(f"{name} cannot be {value!r}")
        return replace(self, **{name: value})


class SettingsFile(JsonFile):
    def __init__(self, folder: Path, *, writable: bool = True) -> None:
        super().__init__(folder / FILE_NAME, writable=writable)

    def load(self, defaults: Settings | None = None) -> Settings:
        """One bad value costs only that setting, and the file as it was is kept."""
        stored, settings, whole = self.read(), defaults or Settings(), True
        for name in stored.keys() & {setting.name for setting in fields(Settings)}:
            try:
                value = rules_from(stored[name]) if name == "rules" else stored[name]
                settings = settings.with_value(name, value)
            except ValueError:
                whole = False
        if not whole:
            self.reject()
        return replace(settings, name=plain_text(settings.name, MAX_NAME_LENGTH))

    def save(self, settings: Settings) -> None:
        self.write(asdict(settings) | {"rules": rules_to_dict(settings.rules)})
