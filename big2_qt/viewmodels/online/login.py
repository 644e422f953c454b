"""From a server's address to a signed-in connection, and back out again."""

import asyncio
import contextlib
import os
import ssl
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import astuple, replace
from enum import StrEnum
from functools import partial
from importlib.resources import files
from typing import Any, Literal, Protocol

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices

from big2.lan.scope import LOOPBACK, Everywhere, Scope
from big2.net.reconnecting import Ending
from big2.online.audit import Auditor, Pledge
from big2.online.client import Credentials, OnlineClient, OnlineListener
from big2.online.invites import InviteError, Server, read_invite
from big2.online.oauth import Browser, sign_in
from big2.online.receiver import LoopbackReceiver, Receiver
from big2.online.threads import in_background
from big2.online.web import Web, WebError, WebFault, trusted_roots
from big2.protocol.answers import AboutServer, SignInFailure
from big2.protocol.handshake import Denial
from big2.protocol.requests import DeleteAccount, SignOut
from big2.protocol.social import AccountCode, CodeWanted
from big2.store.online import OnlineData
from big2_qt.services.link_receiver import LinkReceiver
from big2_qt.services.platform import android_storage
from big2_qt.services.stored import Stored
from big2_qt.services.tasks import Tasks
from big2_qt.services.tokens import TokenStore
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.wording import translate
from big2_qt.wording.online import AccountElsewhere, LoginNotice, OnlineProblem

_FAREWELL_SECONDS = 0.3


class Stage(StrEnum):
    NO_SERVER = "no-server"
    CONNECTING = "connecting"
    TROUBLE = "trouble"
    SIGN_IN = "sign-in"
    BROWSER = "browser"


class LoginListener(OnlineListener, Protocol):
    def disconnected(self) -> None: ...


@QmlElement
class LoginViewModel(QObject):
    """Off the real network, as in a self-test, it reaches only loopback and opens no browser."""

    def __init__(
        self,
        data: Stored[OnlineData],
        tokens: TokenStore,
        listener: LoginListener,
        parent: QObject,
        *,
        real_network: bool,
    ) -> None:
        super().__init__(parent)
        self.stage = Stage.CONNECTING
        """It stays `CONNECTING` while there is a client, whose own state says the rest."""
        self.problem: OnlineProblem | None = None
        self.server: Server | None = None
        self.invite_server: Server | None = None
        """The server as other devices can reach it. None if they cannot."""
        self.about: AboutServer | None = None
        self.admission: str | None = None
        """The code of an invitation to make an account on this server."""
        self.client: OnlineClient | None = None
        self.tls: ssl.SSLContext | None = None
        self.tokens = tokens
        self.open_browser = lambda url: real_network and QDesktopServices.openUrl(QUrl(url))
        self._scope: Scope = Everywhere() if real_network else LOOPBACK
        self._data = data
        self._listener = listener
        self._steps = Tasks()
        self._connection: asyncio.Task[Ending] | None = None
        self._token: str | None = None
        self._parting: LoginNotice | None = None
        with contextlib.suppress(InviteError):
            self.server = read_invite(data.value.server or _built_in_server()).server

    @property
    def uninvited(self) -> bool:
        return self.about is not None and self.about.invitation_only and self.admission is None

    @Slot()
    def begin(self) -> None:
        self._start(Stage.CONNECTING if self.server else Stage.NO_SERVER, self._call())

    @Slot()
    def playAsGuest(self) -> None:
        player = self._listener.player
        if self.stage is Stage.SIGN_IN and not player.name:
            self._show(Stage.SIGN_IN, LoginNotice.NAME_NEEDED)
        elif self.stage is Stage.SIGN_IN:
            who = player, self.admission
            work = self._sign_in(lambda web: in_background(partial(web.add_guest, *who)))
            self._start(Stage.CONNECTING, work)

    @Slot()
    def continueWithFacebook(self) -> None:
        if self.stage is Stage.SIGN_IN or self.client:
            browser = Browser(self.open_browser, _redirect_receiver)
            work = self._sign_in(
                lambda web: sign_in(
                    web.server, web.tls, browser, self._token, admission=self.admission
                )
            )
            self._start(Stage.BROWSER, work)

    @Slot()
    def cancel(self) -> None:
        if self.stage is Stage.BROWSER:
            self._start(Stage.CONNECTING, self._connect(SignInFailure.CANCELLED))

    @Slot(bool)
    def signOut(self, delete_account: bool) -> None:
        """The server answers by ending the session."""
        if self.client and self.client.connected:
            self._parting = LoginNotice.DELETED if delete_account else LoginNotice.SIGNED_OUT
            self.client.ask(DeleteAccount() if delete_account else SignOut())

    async def choose(self, server: Server, admission: str | None = None) -> None:
        """Raises `WebError`, and changes nothing, unless a server answers there."""
        about = await in_background((await self._web(server)).about)
        # A table's invite to the same server must not cost a newcomer their invitation.
        self.admission = admission or (self.admission if server == self.server else None)
        self.server, self.about = server, about
        self._start(Stage.CONNECTING, self._call(about))

    async def use_code(self, code: str, server: Server | None) -> LoginNotice | None:
        """Signs in, unless that would cost the device an account. Raises `WebError`."""
        web = await self._web(server or self.server)
        about = await in_background(web.about)
        if web.server.url in await self.tokens.find(about.id):
            return LoginNotice.SIGNED_IN_ALREADY
        token = await in_background(partial(web.use_code, code, self._listener.player))
        self.server, self.about, self.admission = web.server, about, None
        self._start(Stage.CONNECTING, self._adopt(token, about))
        return None

    async def new_code(self, kind: Literal["move", "recovery"]) -> AccountCode:
        """Raises `WebError`."""
        if self._token is None:
            raise WebError(WebFault.SIGNED_OUT)
        web = await self._web(self.server)
        return await in_background(partial(web.new_code, CodeWanted(self._token, kind)))

    def hang_up(self, *, gently: bool = False) -> None:
        """`gently` lets the last request get out first."""
        self._steps.cancel()
        connection, self._connection, self.client = self._connection, None, None
        self.stage, self.problem, self._parting = Stage.CONNECTING, None, None
        if connection is not None and gently:
            asyncio.get_running_loop().call_later(_FAREWELL_SECONDS, connection.cancel)
        elif connection is not None:
            connection.cancel()

    def _start(self, stage: Stage, step: Coroutine[Any, Any, None]) -> None:
        self.hang_up()
        self._show(stage, None)
        self._steps.start(step)

    def _show(self, stage: Stage, problem: OnlineProblem | None) -> None:
        self.stage, self.problem = stage, problem
        self._listener.refresh()

    async def _web(self, server: Server | None) -> Web:
        if server is None or not self._scope.reaches(server.host):
            raise WebError(WebFault.UNREACHABLE)
        self.tls = self.tls or await in_background(trusted_roots)
        return Web(server, self.tls)

    async def _call(self, about: AboutServer | None = None) -> None:
        if self.server is None:
            return
        self._token = None
        try:
            web = await self._web(self.server)
            self.about = about = about or await in_background(web.about)
            self._data.change(server=web.server.url)
            self.invite_server = await in_background(partial(self._address_for_others, web, about))
            problem = await self._find_token(web, about.id)
        except WebError as error:
            self._show(Stage.TROUBLE, error.why)
        else:
            await self._connect(problem)

    async def _adopt(self, token: str, about: AboutServer) -> None:
        await self._remember(token)
        await self._call(about)

    def _address_for_others(self, web: Web, about: AboutServer) -> Server | None:
        if not web.server.on_this_machine:
            return web.server
        return web.address_for_others(about, (str(i.address.ip) for i in self._scope.interfaces()))

    async def _find_token(self, web: Web, server_id: str) -> OnlineProblem | None:
        """A token goes to the address that it is kept for, or to one that its server vouches for.

        It never goes from an encrypted address to a plain one, which others could listen to.
        """
        tokens = await self.tokens.find(server_id)
        self._token = tokens.get(web.server.url)
        if self._token or not tokens:
            return None
        for url, token in tokens.items():
            safe = web.server.secure or url.startswith("http:")
            if safe and await in_background(partial(web.knows, token)):
                await self._remember(token)
                return None
        return AccountElsewhere(next(iter(tokens)))

    async def _sign_in(self, get_token: Callable[[Web], Awaitable[str]]) -> None:
        try:
            await self._remember(await get_token(await self._web(self.server)))
        except WebError as error:
            if error.why is SignInFailure.INVITATION_NEEDED and self.about:
                self.about, self.admission = replace(self.about, invitation_only=True), None
            await self._connect(error.why)
        else:
            self.admission = None
            await self._connect(None)

    async def _connect(self, problem: OnlineProblem | None) -> None:
        """Connects with the session there is, or else asks for one."""
        if self.server is None or self.about is None or self._token is None:
            self._show(Stage.SIGN_IN, problem)
            return
        auditor = Auditor(
            (Pledge(*row) for row in self._data.value.pledges),
            lambda pledges: self._data.change(pledges=tuple(map(astuple, pledges))),
        )
        credentials = Credentials(self.about.id, self._token)
        self.client = OnlineClient(self.server, credentials, auditor, self._listener, self.tls)
        self._connection = connection = asyncio.ensure_future(self.client.run())
        self._show(Stage.CONNECTING, problem)
        ending = await asyncio.shield(connection)
        ban, self._connection, self.client = self.client.ban if self.client else None, None, None
        if ending is Denial.REMOVED:
            await self._remember(None)
            self._show(Stage.SIGN_IN, self._parting or LoginNotice.EXPIRED)
        else:
            self._show(Stage.TROUBLE, ban or ending)
        self._listener.disconnected()

    async def _remember(self, token: str | None) -> None:
        self._token = token
        if self.server and self.about:
            await self.tokens.replace(self.server.url, self.about.id, token)


def _built_in_server() -> str:
    """A distributor's choice: the environment's, or else a line in the resources."""
    with contextlib.suppress(OSError):
        built_in = files("big2_resources") / "default-server.txt"
        return os.environ.get("BIG2_SERVER") or built_in.read_text(encoding="utf-8")
    return ""


def _redirect_receiver() -> Receiver:
    if android_storage():
        return LinkReceiver()
    text = translate("Online", "You can close this page and go back to the game.")
    return LoopbackReceiver(translate("Online", "Back to Big 2"), text)
