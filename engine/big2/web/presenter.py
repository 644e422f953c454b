"""Keeps a browser's side of its seat at the table's end, and sends it scenes to draw.

It runs the app's own `Visit` and `Session`, and feeds them only what is sent to that one socket.
So a scene can hold nothing that its seat may not see.
"""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from typing import Protocol

from big2.client.hand_order import HandOrder, Sort
from big2.client.playback import Frame
from big2.client.remote_match import RemoteMatch
from big2.client.session import Session
from big2.client.visit import Visit
from big2.net.conversation import ClientSocket, Hear, Welcome
from big2.protocol.answers import Left, Resync
from big2.protocol.capabilities import SCENES
from big2.protocol.codec import ClientMessage, Unknown, decode_from_table, encode
from big2.protocol.handshake import Denial, Hello
from big2.protocol.lobby import Lobby
from big2.protocol.messages import Move
from big2.protocol.scenes import AskRules, Ping, Pong, Prefer, Select
from big2.protocol.view import Player
from big2.rules import Cards, Kind, SeatView
from big2.web.chapters import chapter_of
from big2.web.room_scene import scene_of
from big2.web.table_scene import HINT, table_scene
from big2.wording import paragraph, translating
from big2.wording.commentary import announcement
from big2.wording.languages import translator_for

log = logging.getLogger(__name__)


class OverheardSocket(ClientSocket, Protocol):
    overhear: Callable[[str], None] | None
    """Is given each text that is posted."""


def with_scenes(welcome: Welcome, socket: OverheardSocket) -> Welcome:
    """A client that does not ask for them costs nothing more."""

    @contextlib.asynccontextmanager
    async def presented(hello: Hello) -> AsyncIterator[Hear]:
        presenter = Presenter(socket)
        async with welcome(hello) as hear:
            with presenter.running(hear):
                yield presenter.hear

    def admit(hello: Hello) -> AbstractAsyncContextManager[Hear]:
        return presented(hello) if SCENES in hello.capabilities else welcome(hello)

    return admit


async def _advise(view: SeatView, _: tuple[Player, ...]) -> tuple[Cards, str]:
    from big2.bots import hint

    return await asyncio.to_thread(hint, view), ""


class Presenter:
    _tell_table: Hear

    def __init__(self, socket: OverheardSocket) -> None:
        self._socket = socket
        self._work: asyncio.Queue[str | ClientMessage | None] = asyncio.Queue()
        """What the table has said, and what is to be said to it. None only asks for a scene."""
        self._visit = Visit(self._work.put_nowait, keep=None)
        self._match: RemoteMatch | None = None
        self._session: Session | None = None
        self._wishes: Prefer | None = None
        self._selections = 0
        self._frames: list[Frame] = []
        """Shown since the last scene, and still to be announced."""
        self._last_scene = ""
        self._own_text = ""
        socket.overhear = self._overhear

    @contextlib.contextmanager
    def running(self, tell_table: Hear) -> Iterator[None]:
        self._tell_table = tell_table
        task = asyncio.ensure_future(self._run())
        try:
            yield
        finally:
            self._socket.overhear = None
            task.cancel()
            self._sit(None)

    async def hear(self, message: ClientMessage) -> None:
        session, lobby = self._session, self._visit.lobby
        match message:
            case Ping():
                self._post(encode(Pong()))
            case Prefer():
                self._wishes = message
                self._follow_match()
                self._configure()
                self._work.put_nowait(None)
            case AskRules(name):
                if lobby and self._wishes:
                    self._post(chapter_of(lobby.terms.rules, name, self._wishes.language))
            case Select():
                self._select(message)
            case Move(turn, cards) if session and session.frame:
                if turn == session.frame.view.turn and cards:
                    session.select(cards)
                    # It drops what the hand lacks, and the rest is not what was asked for.
                    if session.selection == cards:
                        session.play()
                elif turn == session.frame.view.turn:
                    session.pass_turn()
            case _:
                await self._tell_table(message)
        await asyncio.sleep(0)

    async def _run(self) -> None:
        try:
            while True:
                match await self._work.get():
                    case str(text):
                        self._follow(text)
                    case None:
                        pass
                    case request:
                        await self._tell_table(request)
                if self._work.empty():
                    self._send_scene()
        except Exception:
            log.exception("a browser's scene could not be made")
            self._socket.dismiss(Denial.BAD_MESSAGE, "the table could not make a scene")

    def _follow(self, text: str) -> None:
        message, lobby = decode_from_table(text), self._visit.lobby
        elsewhere = isinstance(message, Lobby) and lobby is not None and message.id != lobby.id
        if elsewhere or isinstance(message, Left):
            self._visit, self._last_scene = Visit(self._work.put_nowait, keep=None), ""
        if isinstance(message, Resync):
            self._visit.interrupt(None)
        elif not isinstance(message, Unknown):
            self._visit.receive(message)
        self._follow_match()

    def _follow_match(self) -> None:
        """Until it asks for scenes, a client plays for itself."""
        if self._wishes is not None and self._visit.match is not self._match:
            self._sit(self._visit.match)

    def _sit(self, match: RemoteMatch | None) -> None:
        if self._session is not None:
            self._session.close()
        self._match, self._session = match, None
        if match is not None:
            self._session = Session(match, _advise, HandOrder(), 0, self._changed, lambda _: None)
            self._configure()

    def _configure(self) -> None:
        if (session := self._session) and (wishes := self._wishes):
            session.configure(
                step_seconds=wishes.step_seconds, auto_pass=wishes.auto_pass, paused=False
            )
            if session.order.sort != wishes.sort:
                session.reorder(replace(session.order, sort=Sort(wishes.sort)), remark=None)

    def _select(self, wanted: Select) -> None:
        self._selections = wanted.number
        if session := self._session:
            session.select(wanted.cards)
            if wanted.offer == HINT:
                session.ask_for_hint()
            elif wanted.offer in tuple(Kind):
                session.offer(Kind(wanted.offer))

    def _changed(self, frame: Frame | None) -> None:
        if frame is not None:
            self._frames.append(frame)
        self._work.put_nowait(None)

    def _send_scene(self) -> None:
        lobby, session = self._visit.lobby, self._session
        if lobby is None or self._wishes is None:
            return
        with translating(translator_for(self._wishes.language)):
            news = paragraph(*map(announcement, self._frames))
            table = table_scene(session, self._selections, news) if session else None
            view = session.frame.view if session and session.frame else None
            text = encode(scene_of(lobby, view, table))
        self._frames.clear()
        if text != self._last_scene:
            self._last_scene = text
            self._post(text)

    def _post(self, text: str) -> None:
        self._own_text = text
        self._socket.post_text(text)

    def _overhear(self, text: str) -> None:
        if text is not self._own_text:
            self._work.put_nowait(text)
