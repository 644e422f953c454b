"""Plays one deal by clicking in the real window: the smoke test of every installed build."""

import asyncio
import logging
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from big2.rules import PRESETS, Dragon, Ruleset
from big2_qt import driver
from big2_qt.app import App

PACE = 0.05
PATIENCE_SECONDS = 60
TURN_TO_PICTURE = 3


class _Failure(Exception):
    pass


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
    with tempfile.TemporaryDirectory(prefix="big2-self-test-") as scratch:
        try:
            app = App(Path(scratch), pace=PACE)
            try:
                await _play_a_deal(app, rules or PRESETS["hong-kong"], screenshot)
                faults.found += app.model.notices_view.waiting
            finally:
                app.close()
        except Exception as error:
            faults.found.append(str(error) or repr(error))
    qInstallMessageHandler(None)
    if faults.found:
        print(f"big2: self-test failed: {' '.join(faults.found[0].split())}", file=sys.stderr)
        return 1
    print("self-test passed")
    return 0


async def _play_a_deal(app: App, rules: Ruleset, screenshot: Path | None) -> None:
    # A dragon would end the deal before it had tested anything.
    rules = replace(rules, dragon=Dragon.NONE)
    app.model.settings_view.change(rules=rules, level="hard", auto_pass=False)
    hand, scores = app.model.table_view.hand_view, app.model.table_view.scores_view
    await _press(app, "play", until=lambda: app.model.table_view.session is not None)
    turns = 0
    while True:
        await _wait(lambda: hand.state.my_turn or scores.state.deal_over, "the player's turn")
        if scores.state.deal_over:
            break
        turns += 1
        await _press(app, "hint", until=lambda: hand.state.can_play or hand.state.pass_advised)
        if screenshot is not None and turns <= TURN_TO_PICTURE:
            await asyncio.sleep(0.4)
            if not app.window.grabWindow().save(str(screenshot)):
                raise _Failure(f"the picture could not be written to {screenshot}")
        button = "playCards" if hand.state.can_play else "pass"
        await _press(app, button, until=lambda: not hand.state.my_turn)
    await _wait(lambda: driver.find(app.window, "dealResult") is not None, "the deal's result")


async def _press(app: App, name: str, until: Callable[[], bool]) -> None:
    """Presses again if need be, as a person would when a screen was still sliding in."""

    def pressed() -> bool:
        if not until() and (button := driver.find(app.window, name)):
            driver.click(app.window, driver.centre(button))
        return until()

    await _wait(pressed, f"the {name} button to work")


async def _wait(done: Callable[[], bool], what: str) -> None:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not done():
                await asyncio.sleep(0.05)
    except TimeoutError:
        raise _Failure(f"waited {PATIENCE_SECONDS} s for {what}") from None
