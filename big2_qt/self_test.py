"""The smoke test of every installed build: real windows, started and ended as a player's are.

It plays a deal alone. Then it hosts a table on loopback, which serves its page, and where a second
window joins and plays.
"""

import asyncio
import contextlib
import logging
import sys
import tempfile
from collections.abc import AsyncIterator
from dataclasses import replace
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from big2.rules import PRESETS, Dragon, Ruleset, legal_moves
from big2.web.site import PATHS
from big2_qt import driver, launch
from big2_qt.app import App

PACE = 0.05
TURN_TO_PICTURE = 3
# A dragon would end a deal before it had tested anything.
HEADS_UP = replace(PRESETS["hong-kong"], players=2, dragon=Dragon.NONE)


class Faults(logging.Handler):
    """Collects QML warnings, exceptions raised in slots, and errors that were only logged."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.found: list[str] = []
        logging.getLogger().addHandler(self)
        sys.excepthook = lambda _kind, error, _trace: self.found.append(repr(error))
        qInstallMessageHandler(lambda kind, where, text: self._from_qt(kind, where.category, text))

    def emit(self, record: logging.LogRecord) -> None:
        self.found.append(self.format(record))

    def _from_qt(self, kind: QtMsgType, category: str | None, text: str) -> None:
        # What the platform says of its fonts or drivers is not the game's fault.
        from_qml = ".qml" in text or (category or "").startswith(("qml", "js", "qt.qml", "qt.svg"))
        if from_qml and kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg):
            self.found.append(text)


async def self_test(rules: Ruleset | None, screenshot: Path | None) -> int:
    faults = Faults()
    try:
        with tempfile.TemporaryDirectory(prefix="big2-self-test-") as scratch:
            async with _game(Path(scratch, "host"), faults) as host:
                await _play_a_deal(host, rules or PRESETS["hong-kong"], screenshot)
                async with _game(Path(scratch, "guest"), faults) as guest:
                    await _sit_together(host, guest)
                    await _move_once_each(host, guest)
    except asyncio.CancelledError:
        faults.found.append("it was interrupted")
    except Exception as error:
        faults.found.append(str(error) or repr(error))
    qInstallMessageHandler(None)
    if faults.found:
        print(f"big2: self-test failed: {' '.join(faults.found[0].split())}", file=sys.stderr)
        return 1
    print("self-test passed")
    return 0


@contextlib.asynccontextmanager
async def _game(folder: Path, faults: Faults) -> AsyncIterator[App]:
    opened: asyncio.Future[App] = asyncio.get_running_loop().create_future()
    playing = asyncio.ensure_future(
        launch.play(folder, None, pace=PACE, real_network=False, opened=opened.set_result)
    )
    try:
        await asyncio.wait((opened, playing), return_when=asyncio.FIRST_COMPLETED)
        if playing.done():
            playing.result()
        app = opened.result()
        # The sounds are loaded and played like a player's, only not heard.
        app.model.settings_view.change(name=folder.name, volume=0, auto_pass=False)
        yield app
        faults.found += app.model.notices_view.waiting
        app.window.close()
    except BaseException:
        playing.cancel()
        raise
    finally:
        await playing


async def _play_a_deal(app: App, rules: Ruleset, screenshot: Path | None) -> None:
    app.model.settings_view.change(rules=replace(rules, dragon=Dragon.NONE), level="hard")
    window, table = app.window, app.model.table_view
    hand, scores = table.hand_view, table.scores_view
    await driver.follow(window, "play", "tableScreen")
    turns = 0
    while True:
        await driver.wait(lambda: hand.state.my_turn or scores.state.deal_over, "the player's turn")
        if scores.state.deal_over:
            break
        turns += 1
        await driver.press(window, "hint", lambda: hand.state.can_play or hand.state.pass_advised)
        if screenshot is not None and turns <= TURN_TO_PICTURE:
            await asyncio.sleep(0.4)
            if not window.grabWindow().save(str(screenshot)):
                raise OSError(f"the picture could not be written to {screenshot}")
        await _end_turn(app)
    await driver.wait(lambda: driver.find(window, "dealResult"), "the deal's result")
    await driver.follow(window, "resultLeave", "homeScreen")


async def _sit_together(host: App, guest: App) -> None:
    host.model.settings_view.change(rules=HEADS_UP)
    await driver.follow(host.window, "nearby", "hostTable", "openTable", "startMatch")
    lobby = (await host.model.lazy_visit.get()).lobby_view
    await driver.wait(lambda: lobby.state.link, "the address of the table's page")
    await asyncio.to_thread(_fetch_page, lobby.state.link)
    await driver.follow(guest.window, "nearby", "nearbyScreen")
    await driver.follow(guest.window, "table:0", "lobbyTerms")
    await driver.follow(host.window, "startMatch", "tableScreen")


def _fetch_page(link: str) -> None:
    """Every file that a guest's browser loads, with the page in a translation."""
    with contextlib.closing(HTTPConnection(urlsplit(link).netloc, timeout=10)) as connection:
        for path in ("/?lang=id", *PATHS):
            connection.request("GET", path)
            response = connection.getresponse()
            if not response.read() or response.status != HTTPStatus.OK:
                raise OSError(f"the table did not serve {path} of its page")


async def _move_once_each(*apps: App) -> None:
    """A turn comes only with the move before it, so a third shows that both have arrived."""

    def on_turn() -> list[App]:
        return [app for app in apps if app.model.table_view.hand_view.state.my_turn]

    for _ in apps:
        await driver.wait(on_turn, "a turn at the nearby table")
        app = on_turn()[0]
        if (session := app.model.table_view.session) and session.cards:
            # People are given no hints.
            session.select(max(legal_moves(session.cards), key=len))
        await _end_turn(app)
    await driver.wait(on_turn, "the moves to cross the nearby table")


async def _end_turn(app: App) -> None:
    hand = app.model.table_view.hand_view
    button = "playCards" if hand.state.can_play else "pass"
    await driver.press(app.window, button, until=lambda: not hand.state.my_turn)
