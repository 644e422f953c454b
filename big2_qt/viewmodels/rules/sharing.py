"""Rules to and from other people: as a short code, or as a file."""

import re
from dataclasses import dataclass
from pathlib import PurePath

from PySide6.QtCore import (
    Property,
    QObject,
    QUrl,
    Signal,
    Slot,
)
from PySide6.QtGui import QGuiApplication

from big2.protocol.fields import MAX_TITLE_LENGTH
from big2.protocol.text import plain_text
from big2.rules import (
    Problem,
    RulesError,
    Ruleset,
    rules_from_code,
    rules_from_toml,
    rules_to_code,
    rules_to_toml,
)
from big2.rules.codes import mentions_code
from big2.rules.limits import MAX_BYTES
from big2.store.house_rules import MAX_SETS
from big2_qt.services import files
from big2_qt.services.storage import Storage
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rules.library import RulesLibrary
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.wording import translate
from big2_qt.wording.rules.problems import import_problem
from big2_qt.wording.sharing import copied_text, saved_text


@dataclass(frozen=True, slots=True)
class SharingState:
    sent: str = ""
    received: str = ""
    failed: bool = False


def _read(path: str) -> Ruleset | RulesError:
    content = files.read_start(path, MAX_BYTES + 1)
    if content is None:
        return RulesError(Problem.UNREADABLE_FILE, "unreadable", value=PurePath(path).name)
    try:
        return rules_from_toml(content)
    except RulesError as error:
        return error


@QmlElement
class RulesSharingViewModel(QObject):
    changed = Signal()

    def __init__(self, library: RulesLibrary, storage: Storage, parent: QObject) -> None:
        super().__init__(parent)
        self.state = SharingState()
        self._library = library
        self._storage = storage
        self.tasks = Tasks()
        library.changed.connect(self.changed)

    code = Property(str, lambda self: rules_to_code(self._library.rules), notify=changed)
    folder = Property(QUrl, lambda _: QUrl.fromLocalFile(files.documents()), constant=True)
    suggestedFile = Property(
        QUrl, lambda self: files.suggested_file(f"{self._library.title}.toml"), notify=changed
    )
    sent = Property(str, shown("sent"), notify=changed)
    received = Property(str, shown("received"), notify=changed)
    failed = Property(bool, shown("failed"), notify=changed)

    @Slot()
    def forgetOutcome(self) -> None:
        publish(self, SharingState())

    @Slot()
    def copyCode(self) -> None:
        QGuiApplication.clipboard().setText(rules_to_code(self._library.rules))
        publish(self, SharingState(sent=copied_text()))

    @Slot(result=str)
    def clipboardText(self) -> str:
        """Cut just past the limit: enough to be refused, and not enough to stall the text box."""
        return QGuiApplication.clipboard().text()[: MAX_BYTES + 1]

    @Slot(QUrl)
    def exportFile(self, url: QUrl) -> None:
        text = rules_to_toml(self._library.rules, self._library.title)
        self.tasks.start(self._export(files.path_of(url), text))

    @Slot(QUrl)
    def importFile(self, url: QUrl) -> None:
        self.tasks.start(self._import(files.path_of(url)))

    @Slot(str)
    def importText(self, text: str) -> None:
        """A rule file's text, or a code with any message around it."""
        start = text[: MAX_BYTES + 1]
        options = (line for line in start.splitlines() if re.match(r"\s*[\w-]+\s*[=＝]", line))
        is_file = not all(map(mentions_code, options))
        heading = re.match(r"\s*#(.*)", start) if is_file else None
        try:
            rules = rules_from_toml(text) if is_file else rules_from_code(text)
        except RulesError as error:
            self._refuse(error)
        else:
            self._adopt(rules, heading[1] if heading else "")

    async def _export(self, path: str, text: str) -> None:
        cause = await self._storage.run(lambda: files.write_text(path, text))
        publish(self, SharingState(sent=saved_text(path, cause), failed=bool(cause)))

    async def _import(self, path: str) -> None:
        found = await self._storage.run(lambda: _read(path))
        if isinstance(found, RulesError):
            self._refuse(found)
        elif found:
            self._adopt(found, PurePath(path).stem)

    def _refuse(self, error: RulesError) -> None:
        publish(self, SharingState(received=import_problem(error), failed=True))

    def _adopt(self, rules: Ruleset, name: str) -> None:
        if (count := len(self._library.house.saved)) >= MAX_SETS:
            full = translate("Rules", "You have {count} saved rule sets. Delete one first.")
            publish(self, SharingState(received=full.format(count=count), failed=True))
            return
        name = plain_text(name, MAX_TITLE_LENGTH) or translate("Sharing", "Imported rules")
        self._library.add(rules, name)
        message = translate("Sharing", "Your next match will use “{name}”.")
        publish(self, SharingState(received=message.format(name=self._library.title)))
