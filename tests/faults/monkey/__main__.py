"""Random touches, keys and resizes through the real UI: no exception, warning or stuck screen.

    unshare -rn sh -c 'ip link set lo up; python -m tests.faults.monkey [WALK[:STOP] ...]'

Chance alone seldom gets far, so the tour's walks lead the way, with their servers and other
players. At each stop of each walk a new game is led there and handed to the monkey, which must
afterwards find its way home. The run ends with how many actions each screen and sheet took.

It presses anything, so it refuses to run outside a network namespace of its own.
"""

import argparse
import asyncio
import collections
import contextlib
import faulthandler
import itertools
import os
import random
import socket
import sys
import tempfile
import time
import traceback
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from big2_qt import driver
from tests.faults.monkey import places
from tests.faults.tour import PYTEST_OPTIONS, WALKS
from tests.qt.conftest import kept_pictures, launch, loop, qapp_cls  # noqa: F401
from tests.support.friends import Friend

SIZES = [(390, 844), (844, 390), (1280, 800), (800, 1280), (1024, 600), (340, 340), (700, 700)]
KEYS = "Tab Tab Backtab Left Right Up Down Space Return Backspace P H S U L C T 1 2 F1"
TEXTS = ["<b>A</b>", "%1 {0}", "127.0.0.1", "BIG2-1010-S4JP", "players = 3", "7", " ", "x" * 60]
TEXTS += ["DEAL-1234"]
WAYS_OUT = ["dismissNotice", "confirm", "leave", "close", "resultLeave", "cancel", "back", "menu"]
WAYS_OUT += ["closePerson", "coverMenu", "endHold", "stopSearch", "backToCoach"]
SECONDS_TO_GET_HOME = 60
SECONDS_TO_A_DEADLOCK = 900


class Monkey:
    def __init__(self, player, rng, run):
        self.player, self.window, self.rng, self.run = player, player.window, rng, run
        self.recent = collections.deque(maxlen=25)
        # Home's buttons are named as the screens that they open.
        entrance = places.evaluate(self.window, "stack.get(1)?.objectName ?? ''")
        self.entrance = entrance.removesuffix("Screen") or None

    def anywhere(self):
        return QPointF(*(self.rng.randrange(side) for side in self.window.size().toTuple()))

    def controls(self):
        top = places.on_top(self.window)
        root = top.property("contentItem") if top.inherits("QQuickPopup") else top
        return [
            item
            for item in driver.visible_items(root)
            if (item.inherits("QQuickAbstractButton") or takes_text(item)) and item.isEnabled()
        ]

    def appeal(self, place, name):
        """What the run has pressed least comes first. Leaving is rare, and coming back likely."""
        if place == "HomeScreen" and name == self.entrance:
            return 10
        return (0.1 if name in WAYS_OUT else 1) / (1 + self.run.pressed[place, name]) ** 0.5

    def press_a_control(self):
        place = places.name_of(places.on_top(self.window))
        named = [(item.objectName() or item.property("text"), item) for item in self.controls()]
        weights = [self.appeal(place, name) for name, _ in named]
        for name, item in self.rng.choices(named, weights) if named else ():
            self.recent.append(f"{place}/{name}")
            self.run.pressed[place, name] += 1
            if QRectF(0, 0, *self.window.size().toTuple()).contains(driver.centre(item)):
                self.player.tap_at(driver.centre(item))
            else:
                item.forceActiveFocus(Qt.FocusReason.TabFocusReason)
                self.player.press(Qt.Key.Key_Space)
            self.type()

    def tap(self):
        self.player.tap_at(self.anywhere())

    def swipe(self):
        self.player.swipe(self.anywhere(), self.anywhere(), steps=4)

    def click(self):
        QTest.mouseDClick(self.window, Qt.MouseButton.LeftButton, pos=self.anywhere().toPoint())

    def press_a_key(self):
        self.recent.append(name := self.rng.choice(KEYS.split()))
        self.player.press(Qt.Key[f"Key_{name}"])

    def go_back(self):
        if not self.at_home():
            self.player.press(self.rng.choice([Qt.Key.Key_Escape, Qt.Key.Key_Back]))

    def type(self):
        """Or pastes, so that a code which it copied on one screen is tried on the others."""
        if (focused := self.window.activeFocusItem()) and takes_text(focused):
            if self.rng.random() < 0.3:
                for key in (Qt.Key.Key_A, Qt.Key.Key_V):
                    self.player.press(key, Qt.KeyboardModifier.ControlModifier)
            else:
                self.player.type(self.rng.choice(TEXTS))

    def play_a_card(self):
        for key in (Qt.Key.Key_1, Qt.Key.Key_Return, Qt.Key.Key_P):
            if self.player.table.hand_view.state.my_turn:
                self.player.press(key)

    def resize(self):
        self.window.resize(*self.rng.choice(SIZES))

    def act(self):
        odds = {
            self.press_a_control: 35,
            self.tap: 15,
            self.press_a_key: 20,
            self.play_a_card: 10,
            self.swipe: 10,
            self.type: 5,
            self.click: 4,
            self.go_back: 1,
            self.resize: 0.5,
        }
        (action,) = self.rng.choices(list(odds), list(odds.values()))
        self.recent.append(action.__name__)
        self.run.taken[places.name_of(places.on_top(self.window))] += 1
        self.do(action, 2)

    def do(self, action, milliseconds):
        """Inside the event loop, as a real touch is, or Qt would not delete what it closes."""
        QTimer.singleShot(0, action)
        self.player.wait(milliseconds)
        self.shut_file_dialogs()

    def shut_file_dialogs(self):
        """In one, the monkey could write anywhere."""
        for window in QGuiApplication.topLevelWindows():
            if window.isVisible() and not window.inherits("QQuickApplicationWindow"):
                for name in ("fileDialog", "folderDialog"):
                    for dialog in self.window.findChildren(QObject, name):
                        if dialog.property("visible"):
                            self.run.taken[places.name_of(dialog)] += 1
                window.close()

    def at_home(self):
        return places.name_of(places.on_top(self.window)) == "HomeScreen"

    def take_a_way_out(self):
        controls = {item.objectName(): item for item in self.controls()}
        if way := next((name for name in WAYS_OUT if name in controls), None):
            self.player.scroll_to(controls[way])
            self.player.tap_at(driver.centre(controls[way]))

    def finds_the_way_home(self):
        deadline = time.monotonic() + SECONDS_TO_GET_HOME
        while not self.at_home() and time.monotonic() < deadline:
            self.do(self.take_a_way_out, 80)
        return self.at_home()


def takes_text(item):
    return item.inherits("QQuickTextInput") or item.inherits("QQuickTextEdit")


@pytest.fixture
def faults(qtbot, qtlog, caplog):
    """Gives a function that tells what has gone wrong since it was last called."""
    told = set()

    def take():
        found = [record.message for record in qtlog.records if not record.ignored]
        found += [caplog.handler.format(r) for r in caplog.records if r.levelname == "ERROR"]
        found += ["".join(traceback.format_exception(*raised)) for raised in exceptions]
        news = [fault for fault in dict.fromkeys(found) if fault not in told]
        told.update(news)
        return news

    with qtbot.capture_exceptions() as exceptions:
        yield take


def test_nothing_goes_wrong(launch, faults, tmp_path, route, run):  # noqa: F811
    walk, _, only = route.partition(":")
    tried, failures = set(), []
    for visit in itertools.count():
        faulthandler.dump_traceback_later(SECONDS_TO_A_DEADLOCK, exit=True, file=sys.__stderr__)
        player = launch(SIZES[0], whole=True, folder=tmp_path / str(visit), name="Mei")
        player.window.contentItem().setOpacity(0)  # Painting would take most of the run's time.
        with contextlib.closing(WALKS[walk](player)) as stops:
            stop = next((s for s in stops if s not in tried and only in ("", s)), None)
            if stop is not None:
                tried.add(stop)
                failures += let_loose(player, f"{walk}:{stop}", faults, run)
            player.quit()
        for task in asyncio.all_tasks():
            task.cancel()
        player.until(lambda: not asyncio.all_tasks())
        failures += faults()
        if stop is None or only:
            break
    assert tried, f"{walk} has no such stop"
    if failures:
        pytest.fail("\n".join(failures), pytrace=False)


def let_loose(player, route, faults, run):
    """Gives what went wrong."""
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    monkey = Monkey(player, random.Random(f"{run.seed} {route}"), run)
    for friend in Friend.present:
        friend.carry_on(deals=10)
    monkey.resize()
    for _ in range(run.actions):
        monkey.act()
        if found := faults():
            break
    else:
        found = faults() if monkey.finds_the_way_home() else ["stuck: no button leads home"]
    if found:
        picture = Path(tempfile.gettempdir(), f"big2-monkey-{run.seed}-{route}.png")
        player.window.contentItem().setOpacity(1)
        player.window.grabWindow().save(str(picture))
        found = [f"from {route}, ending {list(monkey.recent)}; see {picture}", *found[:5]]
    print(*found or [f"{route}: no fault"], sep="\n", flush=True)
    return found


class Run:
    """A pytest plugin that hands the command line to the test, and counts what the monkey does."""

    def __init__(self, arguments):
        self.routes, self.actions, self.seed = arguments.routes, arguments.actions, arguments.seed
        self.taken, self.pressed = collections.Counter(), collections.Counter()
        self.everywhere = places.declared()

    def pytest_generate_tests(self, metafunc):
        metafunc.parametrize("route", self.routes or list(WALKS))
        metafunc.parametrize("run", [self], ids=["run"])

    def report(self):
        everywhere = self.everywhere
        assert not (unknown := set(self.taken) - everywhere), f"not found in the QML: {unknown}"
        print(f"{self.taken.total()} actions in {len(self.taken)} of {len(everywhere)} places")
        print("Reached:", ", ".join(f"{name} {n}" for name, n in sorted(self.taken.items())))
        print("Not reached:", ", ".join(sorted(everywhere - set(self.taken))) or "none")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("routes", nargs="*", metavar="WALK[:STOP]", help="all by default")
    parser.add_argument("--actions", type=int, default=300, help="from each stop")
    parser.add_argument("--seed", type=int, default=1)
    run = Run(parser.parse_args())
    if unknown := {route.partition(":")[0] for route in run.routes} - {*WALKS}:
        parser.error(f"no such walk: {', '.join(sorted(unknown))}")
    if [name for _, name in socket.if_nameindex() if not name.startswith(("lo", "tunl", "sit"))]:
        sys.exit("run this in a network namespace of its own; see --help")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            QT_QPA_PLATFORM="offscreen",
            HOME=home,
            BROWSER="true",
            PYTHON_KEYRING_BACKEND="keyring.backends.null.Keyring",
        )
        status = pytest.main([__file__, "--capture=tee-sys", *PYTEST_OPTIONS], plugins=[run])
    run.report()
    return status


# Under any other file name, each of a server's bot processes would first import all of this.
if __name__ == "__main__":
    sys.exit(main())
