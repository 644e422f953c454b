"""Follows what the player pastes or types: an invite, a code or a server's address."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication

from big2.online.invites import InviteError, ParsedInvite, read_account_code, read_invite
from big2.online.web import WebError, WebFault
from big2.protocol.clubs import JoinClub
from big2.protocol.social import AddFriend
from big2_qt.services.tasks import Tasks
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.online.errands import Errands
from big2_qt.viewmodels.online.login import LoginViewModel
from big2_qt.wording.online import LoginNotice, problem_text


@QmlElement
class PastingViewModel(QObject):
    answered = Signal(str)
    """With why the text will not do, or nothing if it was taken."""

    def __init__(
        self, login: LoginViewModel, errands: Errands, join: Callable[[str], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._login = login
        self._errands = errands
        self._join = join
        self._tasks = Tasks()

    @Slot(result=str)
    def clipboardText(self) -> str:
        return QGuiApplication.clipboard().text()

    @Slot(str)
    def use(self, text: str) -> None:
        self.cancel()
        self._tasks.start(self._use(text))

    @Slot(str)
    def useAccountCode(self, text: str) -> None:
        """The code alone, or its link."""
        self.cancel()
        self._tasks.start(self._use_account_code(text))

    @Slot()
    def cancel(self) -> None:
        self._tasks.cancel()

    async def _use(self, text: str) -> None:
        try:
            invite = read_invite(text)
        except InviteError as error:
            self.answered.emit(problem_text(error.fault))
            return
        if invite.account:
            await self._use_account_code(text)
        else:
            self.answered.emit(await self._follow(invite))

    async def _follow(self, invite: ParsedInvite) -> str:
        """Why it cannot be followed, or nothing."""
        login, errands = self._login, self._errands
        if invite.server and (invite.server != login.server or not login.client):
            # A newcomer who had to fetch an invitation still wants the table.
            wanted = errands.waiting if invite.server == login.server else None
            try:
                await login.choose(invite.server, invite.admission)
            except WebError as error:
                return f"{invite.server.name}\n{problem_text(error.why)}"
            errands.waiting = wanted if invite.admission else None
        if login.server is None:
            return problem_text(LoginNotice.CODE_WITHOUT_SERVER)
        if invite.table:
            self._join(invite.table)
        elif invite.club:
            errands.ask(JoinClub(invite.club))
        elif invite.friend:
            errands.ask(AddFriend(invite.friend))
        return ""

    async def _use_account_code(self, text: str) -> None:
        try:
            invite = read_account_code(text)
            notice = await self._login.use_code(invite.account or "", invite.server)
        except InviteError:
            self.answered.emit(problem_text(WebFault.WRONG_CODE))
        except WebError as error:
            self.answered.emit(problem_text(error.why))
        else:
            self.answered.emit(problem_text(notice) if notice else "")
