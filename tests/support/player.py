"""Uses the real window the way a person does: by finger and keyboard, reading what it shows."""

import asyncio
import time

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtTest import QTest

from big2.rules import Card, Cards
from big2_qt import driver

PATIENCE_MS = 30_000


class WindowPlayer:
    def __init__(self, app, qtbot):
        self.app = app
        self.window = app.window
        self.model = app.model
        self.table = app.model.table_view
        self._qtbot = qtbot
        self._screen = QTest.createTouchDevice()
        self._fingers = {}
        self._open = True

    def quit(self):
        if self._open:
            self._open = False
            self.app.close()

    def wait(self, milliseconds):
        self._qtbot.wait(milliseconds)

    def load(self, feature):
        """A feature's view model, as its first screen would have it built."""
        building = asyncio.ensure_future(getattr(self.model, f"lazy_{feature}").get())
        self.until(building.done)
        return building.result()

    def until(self, condition):
        """Gives the condition's value. A costly one is asked seldom, to leave the app its time."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            began = time.thread_time()
            if value := condition():
                return value
            assert time.monotonic() < deadline, f"waited {PATIENCE_MS} ms in vain"
            self.wait(min(10 + round(8000 * (time.thread_time() - began)), 40))

    def resize(self, width, height):
        self.window.resize(width, height)
        self.settle()

    def frame(self):
        """Qt lays items out, and passes a finger's moves on, only for a frame."""
        QCoreApplication.sendEvent(self.window, QEvent(QEvent.Type.UpdateRequest))

    def settle(self):
        """Waits until nothing moves or fades."""
        items = []

        def scene():
            self.frame()
            items[:] = driver.visible_items(self.window.contentItem())
            return [(i.x(), i.y(), i.width(), i.opacity(), i.scale()) for i in items]

        def changing_screens():
            """A fade may not have moved yet, and a screen ignores taps until it is over."""
            return any(i.inherits("QQuickStackView") and i.property("busy") for i in items)

        # Compared two animation ticks apart, for as long as it takes.
        before = None
        while before != (before := scene()) or changing_screens():
            self.wait(35)

    def sees(self, name):
        return driver.find(self.window, name) is not None

    def item(self, name):
        return self.until(lambda: driver.find(self.window, name))

    def text(self, name):
        return self.item(name).property("text")

    def words(self):
        """Every piece of text on the screen."""
        items = driver.visible_items(self.window.contentItem())
        return [item.property("text") for item in items if item.inherits("QQuickText")]

    def tap(self, *names):
        """Waits for each item in turn to be in place, and scrolls to it if need be."""
        for name in names:
            self.item(name)
            self.settle()
            self.scroll_to(item := self.item(name))
            self.tap_at(driver.centre(item))

    def scroll_to(self, item):
        view = item.parentItem()
        while view is not None:
            if view.inherits("QQuickFlickable"):
                middle = view.mapFromScene(driver.centre(item))
                for axis, at, size in (("X", middle.x(), "width"), ("Y", middle.y(), "height")):
                    extent = view.property(size)
                    if not 0 < at < extent:
                        most = view.property(f"content{size.title()}") - extent
                        to = view.property(f"content{axis}") + at - extent / 2
                        view.setProperty(f"content{axis}", max(0, min(most, to)))
            view = view.parentItem()

    def tap_at(self, point):
        self.touch("press", point)
        self.touch("release", point)

    def touch(self, action, point, finger=0):
        sequence = QTest.touchEvent(self.window, self._screen, False)
        for other, place in self._fingers.items():
            if other != finger:
                sequence.move(other, place, self.window)
        self._fingers[finger] = point.toPoint()
        getattr(sequence, action)(finger, point.toPoint(), self.window)
        if action == "release":
            del self._fingers[finger]
        sequence.commit()

    def swipe(self, start, end, *, hold_until=None, linger_until=None, steps=6):
        """The finger can wait for a condition before it moves, or before it lifts."""
        self.touch("press", start)
        if hold_until:
            self.until(hold_until)
        for step in range(1, steps + 1):
            self.touch("move", start + (end - start) * (step / steps))
        if linger_until:
            self.until(linger_until)
        self.touch("release", end)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window, key, modifier)

    def repeat(self, key):
        """What a key that is being held down sends."""
        for pressed in (False, True):
            QTest.simulateEvent(self.window, pressed, key, Qt.KeyboardModifier.NoModifier, "", True)

    def type(self, text):
        for letter in text:
            QTest.keyClick(self.window, letter)

    def resume(self, match):
        """Saves a prepared match, and continues it from the home screen."""
        self.model.storage.with_matches(lambda store: store.save(match.record, complete=False))
        self.model.solo_view.refresh()
        self.tap("continue")
        self.until(lambda: self.table.session and self.table.session.cards)
        self.settle()

    @property
    def hand(self):
        """The cards as they lie on the screen."""
        return " ".join(map(str, self.table.session.hand))

    @property
    def selection(self):
        return self.table.session.selection

    @property
    def view(self):
        return self.table.session.frame.view

    def corner_of(self, card):
        """A point on the part of a card that the fan leaves visible."""
        item = self.item(f"hand:{int(Card.parse(str(card)))}")
        return item.mapToScene(QPointF(item.width() * 0.13, item.height() * 0.3))

    def tap_cards(self, cards):
        for card in Cards.parse(str(cards)):
            self.tap_at(self.corner_of(card))

    def await_turn(self):
        """False if the deal ends first."""
        hand, scores = self.table.hand_view, self.table.scores_view
        self.until(lambda: hand.state.my_turn or scores.state.deal_over)
        return not scores.state.deal_over

    def take_turn(self):
        """Plays the first of the largest plays on offer, card by card, or else passes."""
        session = self.table.session
        if session.offers:
            self.settle()
            self.tap_cards(list(session.offers.values())[-1][0])
            self.tap_at(driver.centre(self.item("playCards")))
        elif not session.auto_passing:
            self.tap("pass")
        turn = self.view.turn
        self.until(lambda: not session.my_turn or self.view.turn != turn)

    def play_out_deal(self):
        while self.await_turn():
            self.take_turn()
        self.item("dealResult")

    def picture(self):
        self.window.contentItem().setOpacity(1)
        self.settle()
        return self.window.grabWindow()
