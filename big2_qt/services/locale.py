"""What the system's locale suggests: a language, and the rules that its region plays."""

from PySide6.QtCore import QLocale

from big2.rules import PRESETS, Ruleset

_REGIONAL_PRESETS = {
    "TW": "taiwan",
    "PH": "philippines",
    "ID": "indonesia",
    "SG": "classic",
    "MY": "classic",
}


def regional_rules(locale: QLocale) -> Ruleset:
    return PRESETS[_REGIONAL_PRESETS.get(QLocale.territoryToCode(locale.territory()), "hong-kong")]


def system_language(locale: QLocale) -> str:
    """The first of the system's preferred languages that the game speaks."""
    for tag in locale.uiLanguages():
        wanted = QLocale(tag)
        language = QLocale.languageToCode(wanted.language())
        if language in ("en", "id", "ms"):
            return language
        if language in ("zh", "yue"):
            if wanted.script() is not QLocale.Script.TraditionalHanScript:
                return "zh_CN"
            return "zh_TW" if wanted.territory() is QLocale.Country.Taiwan else "zh_HK"
    return "en"
