"""A guest's name, and the codes that take their account to another device."""

from dataclasses import dataclass, replace
from typing import Literal

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.online.web import WebError
from big2.protocol.fields import MAX_NAME_LENGTH
from big2.protocol.social import Rename
from big2.protocol.text import plain_text
from big2.rules.sealing import spaced
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.online.login import LoginViewModel
from big2_qt.viewmodels.online.social.social import SocialViewModel
from big2_qt.viewmodels.snapshot import publish, shown
from big2_qt.wording.online import problem_text


@dataclass(frozen=True, slots=True)
class AccountState:
    recoverable: bool = False
    code: str = ""
    """Held only while it is on the screen."""
    link: str = ""
    address: str = ""
    minutes: int = 0
    problem: str = ""


@QmlElement
class AccountViewModel(QObject):
    changed = Signal()

    def __init__(self, login: LoginViewModel, social: SocialViewModel, parent: QObject) -> None:
        super().__init__(parent)
        self.state = AccountState()
        self._login = login
        self._social = social
        self._asking = Tasks()

    recoverable = Property(bool, shown("recoverable"), notify=changed)
    code = Property(str, shown("code"), notify=changed)
    link = Property(str, shown("link"), notify=changed)
    address = Property(str, shown("address"), notify=changed)
    minutes = Property(int, shown("minutes"), notify=changed)
    problem = Property(str, shown("problem"), notify=changed)

    @Slot(str)
    def rename(self, name: str) -> None:
        self._social.change(Rename(plain_text(name, MAX_NAME_LENGTH)))

    @Slot(bool)
    def makeCode(self, for_recovery: bool) -> None:
        self.forgetCode()
        self._asking.start(self._make_code("recovery" if for_recovery else "move"))

    @Slot()
    def forgetCode(self) -> None:
        self._asking.cancel()
        publish(self, AccountState(self.state.recoverable))

    def refresh(self) -> None:
        client = self._login.client
        publish(self, replace(self.state, recoverable=bool(client and client.contacts.recoverable)))

    async def _make_code(self, kind: Literal["move", "recovery"]) -> None:
        try:
            made = await self._login.new_code(kind)
        except WebError as error:
            publish(self, replace(self.state, problem=problem_text(error.why)))
            return
        if server := self._login.invite_server or self._login.server:
            ways = spaced(made.code), server.account_link(made.code), server.name
            publish(self, AccountState(self.state.recoverable, *ways, (made.seconds or 0) // 60))
        self._social.lookUp()
