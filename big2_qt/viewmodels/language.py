"""The language of the whole app, which follows the system until the player picks one."""

from importlib.resources import files

from PySide6.QtCore import Property, QCoreApplication, QLocale, QObject, QTranslator, Signal, Slot
from PySide6.QtGui import QFontDatabase

from big2.wording.languages import NAMES
from big2_qt.services.fonts import use_fonts
from big2_qt.services.locale import system_language
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.notices import NoticesViewModel
from big2_qt.viewmodels.rows import TextOption, list_property
from big2_qt.viewmodels.settings import SettingsViewModel
from big2_qt.wording import forget_translations, translate

TRANSLATIONS = files("big2_resources") / "translations"

_NO_FONT = (
    "Big 2 cannot show Chinese, because this computer has no Chinese font. Install one and start "
    "the game again. On Debian or Ubuntu: sudo apt install fonts-noto-cjk. On Fedora: "
    "sudo dnf install google-noto-sans-cjk-fonts."
)


def can_draw(language: str) -> bool:
    systems = QFontDatabase.WritingSystem
    chinese = systems.TraditionalChinese, systems.SimplifiedChinese
    return not language.startswith("zh") or any(map(QFontDatabase.families, chinese))


@QmlElement
class LanguageViewModel(QObject):
    changed = Signal()
    switched = Signal()

    def __init__(
        self, settings: SettingsViewModel, notices: NoticesViewModel, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._settings = settings
        self._notices = notices
        self._translator = QTranslator(self)
        self._apply()

    choices = list_property(TextOption, lambda self: self._choices(), notify=changed)
    chosen = Property(str, lambda self: self._settings.state.language, notify=changed)
    inUse = Property(str, lambda self: self._in_use, notify=switched)

    @Slot(str)
    def choose(self, code: str) -> None:
        self._settings.change(language=code)
        self._apply()
        self.switched.emit()

    def remove_translator(self) -> None:
        QCoreApplication.removeTranslator(self._translator)
        forget_translations()

    def _apply(self) -> None:
        language = self._settings.state.language or system_language(QLocale.system())
        if not can_draw(language):
            self._notices.tell(_NO_FONT)
            language = "en"
        self._in_use = language
        self.remove_translator()
        if self._translator.load(str(TRANSLATIONS / f"{language}.qm")):
            QCoreApplication.installTranslator(self._translator)
            forget_translations()
        # The locale picks among the regional forms of a character, and writes dates.
        same = language == system_language(QLocale.system())
        QLocale.setDefault(QLocale.system() if same else QLocale(language))
        use_fonts(language)

    def _choices(self) -> list[TextOption]:
        names = {"": translate("Settings", "Automatic")}
        names |= {code: own if can_draw(code) else plain for code, (own, plain) in NAMES.items()}
        return [TextOption(*name) for name in names.items()]
