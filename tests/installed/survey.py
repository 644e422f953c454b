"""Where each button is, and what its screen looks like, by the game's own source.

An installed build tells nobody where its buttons are. So the same screens are opened here,
offscreen and at the same size, and a change of layout needs no change to these trials.
"""

import asyncio
import contextlib
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageQt, ImageStat

from big2.rules import PRESETS, Dragon, legal_moves
from big2_qt import driver
from big2_qt.app import App
from tests.support.autoplay import autoplay

ONE_DEAL_FOR_TWO = replace(PRESETS["hong-kong"], players=2, match_deals=1, dragon=Dragon.NONE)
SINGLE = "chip:single"


class Difference(NamedTuple):
    mean: float
    median: int


@dataclass(frozen=True)
class Button:
    x: int
    y: int
    screen: Image.Image


def thumbnail(picture):
    """Too small for fonts or cards to matter."""
    return picture.convert("RGB").resize((48, 30), Image.Resampling.BOX)


def difference(one, other):
    """The mean tells screens apart, and the median overlooks whatever cards lie on the table."""
    apart = ImageStat.Stat(ImageChops.difference(one, other))
    return Difference(sum(apart.mean) / 3, max(apart.median))


class Survey:
    def __init__(self, size):
        self.buttons = {}
        self._size = size

    async def solo(self):
        with tempfile.TemporaryDirectory() as folder:
            with self._app(Path(folder)) as app:
                await self._note(app, "play")
                await driver.follow(app.window, "play", "tableScreen")
                await driver.wait(lambda: app.model.table_view.hand_view.state.my_turn, "a turn")
                await self._note(app, "hint", "playCards", "pass")
                await autoplay(app, enough=lambda: app.model.table_view.scores_view.state.deal_over)
                await self._note(app, "resultNext")
            with self._app(Path(folder)) as app:
                await self._note(app, "continue")
        return self.buttons

    async def nearby(self):
        with (
            tempfile.TemporaryDirectory() as folder,
            self._app(Path(folder, "host"), name="Host", rules=ONE_DEAL_FOR_TWO) as host,
            self._app(Path(folder, "guest"), name="Guest") as guest,
        ):
            for name, following in (
                ("nearby", "hostTable"),
                ("hostTable", "openTable"),
                ("openTable", "startMatch"),
            ):
                await self._note(host, name)
                await driver.follow(host.window, name, following)
            await driver.follow(guest.window, "nearby", "nearbyScreen")
            await self._note(guest, "table:0")
            await driver.follow(guest.window, "table:0", "lobbyTerms")
            await self._note(guest, "lobbyTerms")
            await self._note(host, "startMatch")
            await driver.follow(host.window, "startMatch", "tableScreen")
            tables = {app: app.model.table_view for app in (host, guest)}

            def on_turn():
                return [app for app, table in tables.items() if table.hand_view.state.my_turn]

            await driver.wait(on_turn, "a turn")
            await self._note(on_turn()[0], SINGLE, "playCards", "pass")
        return self.buttons

    @contextlib.contextmanager
    def _app(self, folder, **settings):
        with contextlib.closing(App(folder, pace=0.02)) as app:
            app.model.settings_view.change(auto_pass=False, **settings)
            app.window.resize(*self._size)
            yield app

    async def _note(self, app, *names):
        await driver.wait(lambda: all(driver.find(app.window, name) for name in names), str(names))
        # On a busy machine, Home can stand still for a while before its tiles are filled.
        await driver.wait(lambda: app.window.property("warm"), "the game to finish loading")
        before = None
        while True:
            await asyncio.sleep(0.5)
            screen = thumbnail(ImageQt.fromqimage(app.window.grabWindow()))
            if before and difference(before, screen).mean < 0.2:
                break
            before = screen
        for name in names:
            at = driver.centre(driver.find(app.window, name)).toPoint()
            self.buttons[name] = Button(at.x(), at.y(), screen)


def lowest_single(view):
    """Or a pass. Against singles alone, the other side needs only one chip."""
    return min(legal_moves(view), key=lambda move: (len(move) != 1, len(move), int(move)))
