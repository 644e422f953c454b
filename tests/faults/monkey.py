"""Random touches, keys and resizes through the real UI: no exception, warning or stuck screen.

unshare -rn sh -c 'ip link set lo up; python -m tests.faults.monkey [--actions N] [--seed S]'

It presses anything, so it refuses to run outside a network namespace of its own.
"""

import argparse
import asyncio
import collections
import os
import random
import socket
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from big2.bots import analyse
from big2.career.challenge import Challenge, challenge_code
from big2_qt import driver, launch
from big2_qt.app import App
from big2_qt.self_test import Faults
from tests.support.played import played_match

SIZES = [(1280, 800), (800, 1280), (1024, 600), (390, 844), (844, 390), (340, 340), (700, 700)]
KEYS = "Tab Tab Backtab Left Right Up Down Space Return Escape Backspace P H S U L C T 1 2 F1 Back"
TEXTS = ["<b>A</b>", "%1 {0}", "127.0.0.1", "BIG2-1010-S4JP", "players = 3", "7", " ", "x" * 60]
TEXTS += ["DEAL-1234"]
WAYS_OUT = ["dismissNotice", "confirm", "leave", "close", "resultLeave", "cancel", "back", "menu"]
WAYS_OUT += ["closePerson", "coverMenu", "endHold", "stopSearch", "backToCoach"]
ACTIONS_BETWEEN_CHECKS = 250
ACTIONS_AFTER_A_ROUTE = 60
# Chance seldom gets this far, so a run begins by following each of these from Home.
ROUTES = [
    "you history historyNext moment:0 bothLines linesScreen",
    "rivals rivalsScreen",
    "daily challenges enterChallenge playChallenge",
    "coach puzzles:mixed hand",
    "daily dailyScreen",
    "you profileScreen",
]


async def outside_any_task(action, *arguments):
    """QTest spins the event loop, and asyncio cannot run one task inside another."""
    done = asyncio.Event()

    def act():
        try:
            action(*arguments)
        finally:
            done.set()

    asyncio.get_running_loop().call_soon(act)
    await done.wait()


class Monkey:
    def __init__(self, app, rng):
        self.app, self.window, self.rng = app, app.window, rng
        self.finger = QTest.createTouchDevice()
        self.recent = collections.deque(maxlen=25)
        self.screens = set()

    def touch(self, *points):
        last = len(points)
        for step, point in enumerate([*points, points[-1]]):
            sequence = QTest.touchEvent(self.window, self.finger, False)
            action = sequence.release if step == last else sequence.move if step else sequence.press
            action(0, point.toPoint(), self.window)
            sequence.commit()

    def anywhere(self):
        return QPointF(*(self.rng.uniform(0, side) for side in self.window.size().toTuple()))

    def controls(self):
        """Those of the topmost sheet or screen."""
        found = []
        for item in driver.visible_items(self.window.contentItem()):
            if item.inherits("QQuickAbstractButton") or item.inherits("QQuickTextInput"):
                found.append(item)
            elif item.inherits("QQuickPopupItem"):
                found = []
            elif item.objectName().endswith("Screen"):
                self.screens.add(item.objectName())
        return [item for item in found if item.isEnabled()]

    def press_a_control(self):
        controls = self.controls()
        screen = QRectF(0, 0, *self.window.size().toTuple())
        # Leaving is made rarer, or the monkey would never get far into anything.
        weights = [0.15 if item.objectName() in WAYS_OUT else 1 for item in controls]
        for item in self.rng.choices(controls, weights) if controls else ():
            self.recent.append(item.objectName() or item.property("text"))
            if screen.contains(driver.centre(item)):
                self.touch(driver.centre(item))
            else:
                item.forceActiveFocus(Qt.FocusReason.TabFocusReason)
                QTest.keyClick(self.window, Qt.Key.Key_Space)

    def tap(self):
        self.touch(self.anywhere())

    def swipe(self):
        start, end = self.anywhere(), self.anywhere()
        self.touch(*(start + (end - start) * (step / 4) for step in range(5)))

    def click(self):
        QTest.mouseDClick(self.window, Qt.MouseButton.LeftButton, pos=self.anywhere().toPoint())

    def press_a_key(self):
        self.recent.append(name := self.rng.choice(KEYS.split()))
        if name != "Back" or not driver.find(self.window, "homeScreen"):
            QTest.keyClick(self.window, Qt.Key[f"Key_{name}"])

    def type(self):
        focused = self.window.activeFocusItem()
        if focused and (focused.inherits("QQuickTextInput") or focused.inherits("QQuickTextEdit")):
            for letter in self.rng.choice(TEXTS):
                QTest.keyClick(self.window, letter)

    def play_a_card(self):
        for key in (Qt.Key.Key_1, Qt.Key.Key_Return, Qt.Key.Key_P):
            if (
                driver.find(self.window, "hand")
                and self.app.model.table_view.hand_view.state.my_turn
            ):
                QTest.keyClick(self.window, key)

    def resize(self):
        self.window.resize(*self.rng.choice(SIZES))

    async def act(self):
        odds = {
            self.press_a_control: 30,
            self.tap: 20,
            self.press_a_key: 20,
            self.play_a_card: 10,
            self.swipe: 10,
            self.type: 5,
            self.click: 4,
            self.resize: 0.5,
        }
        (action,) = self.rng.choices(list(odds), list(odds.values()))
        self.recent.append(action.__name__)
        await outside_any_task(action)
        await asyncio.sleep(0.002)
        self.shut_file_dialogs()

    def shut_file_dialogs(self):
        """In one, the monkey could write anywhere."""
        for window in QGuiApplication.topLevelWindows():
            if window != self.window and window.isVisible():
                window.close()

    async def follow(self, route, code):
        self.window.resize(*SIZES[0])
        await self.finds_the_way_home()
        self.app.model.settings_view.change(name="Mei")  # A newcomer has no profile.
        QGuiApplication.clipboard().setText(code)
        await driver.follow(self.window, *route.split())

    async def finds_the_way_home(self):
        for _ in range(150):
            await asyncio.sleep(0.08)
            controls = {item.objectName(): item for item in self.controls()}
            if "play" in controls and "settings" in controls:
                return True
            if way := next((name for name in WAYS_OUT if name in controls), None):
                await outside_any_task(self.touch, driver.centre(controls[way]))
        return False


async def run(folder, actions, seed):
    faults, rng = Faults(), random.Random(seed)
    app = App(folder, pace=0.03, rng=random.Random(seed))
    monkey = Monkey(app, rng)
    poor = played_match(person=lambda view, _: analyse(view)[-1].move).record
    await app.model.storage.with_matches(lambda store: store.save(poor, complete=True))
    routes, code = iter(ROUTES), challenge_code(Challenge.of(poor, 1))
    for done in range(1, actions + 1):
        if done % ACTIONS_AFTER_A_ROUTE == 1 and (route := next(routes, None)):
            try:
                await monkey.follow(route, code)
            except driver.GaveUp as error:
                faults.found.append(f"stuck: {error}")
        await monkey.act()
        if done % ACTIONS_BETWEEN_CHECKS == 0 and not await monkey.finds_the_way_home():
            faults.found.append("stuck: no button leads back to the home screen")
        if done % 1000 == 0:
            print(f"{done} actions", flush=True)
        if faults.found:
            picture = Path(tempfile.gettempdir(), f"big2-monkey-{seed}.png")
            app.window.grabWindow().save(str(picture))
            print(f"after {done} actions, ending {list(monkey.recent)}; see {picture}")
            break
    app.close()
    print(
        *faults.found[:5] or [f"{actions} actions, no fault, on {sorted(monkey.screens)}"], sep="\n"
    )
    return int(bool(faults.found))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if [name for _, name in socket.if_nameindex() if not name.startswith(("lo", "tunl", "sit"))]:
        sys.exit("run this in a network namespace of its own; see --help")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            QT_QPA_PLATFORM="offscreen",
            HOME=home,
            BROWSER="true",
            PYTHON_KEYRING_BACKEND="keyring.backends.null.Keyring",
        )
        sys.exit(launch.run(lambda: run(Path(home, "data"), args.actions, args.seed)))
