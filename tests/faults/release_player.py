"""The real app of any version, with somebody at it: `release_player.py FOLDER NAME DEALS`.

Each line of input is a JSON list that names a method of `Person` and its arguments, and is answered
by a line of JSON. This file also runs on the first release, so it uses only what that has too.
"""

import asyncio
import contextlib
import json
import sys
from dataclasses import replace
from functools import partial
from itertools import count, pairwise
from pathlib import Path

from PySide6.QtGui import QGuiApplication

import big2
from big2.rules import PRESETS, legal_moves, rules_from
from big2_qt import driver, launch
from big2_qt.app import App

PATIENCE_SECONDS = 90


async def until(condition):
    while not (found := condition()):
        await asyncio.sleep(0.05)
    return found


class Person:
    def __init__(self, app):
        self.app, self.table = app, app.model.table_view

    def words(self):
        items = driver.visible_items(self.app.window.contentItem())
        return [item.property("text") for item in items if item.inherits("QQuickText")]

    def find(self, name):
        return driver.find(self.app.window, name)

    def click(self, name):
        if (item := self.find(name)) and item.isEnabled():
            driver.click(self.app.window, driver.centre(item))

    async def source(self):
        return big2.__file__

    async def choose_rules(self, options):
        self.app.model.settings_view.change(rules=rules_from(options))

    async def take_turns(self):
        self.app.model.visit.hosting_view.setRotation("in-turn")

    async def follow(self, *names):
        """Clicks each item until the next one shows. The last is only waited for."""
        for name, following in pairwise(names):
            await until(partial(self.find, name))
            # A screen that is still sliding in ignores a click, but a second may restart a job.
            for tries in count():
                self.click(name)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(until(partial(self.find, following)), 0.5 * 2**tries)
                    break

    async def paste(self, text):
        await self.follow("online", "pasteInvite", "pasted")
        self.find("pasted").setProperty("text", text)
        await self.follow("usePasted", "guest")

    async def copy_invite(self):
        return await until(lambda: QGuiApplication.clipboard().text() or self.click("copyInvite"))

    async def sees(self, words):
        await until(lambda: any(words in text for text in self.words()))

    async def press(self, name, words):
        """Clicks until the words show."""
        while not any(words in text for text in self.words()):
            self.click(name)
            await asyncio.sleep(1)

    async def start(self):
        await until(lambda: self.table.session or self.click("startMatch"))

    async def play(self):
        """To the end of the match. Gives its score sheet, as shown and as saved."""
        await until(self._take_turn)
        view = self.table.session.frame.view

        def saved_sheet(store):
            saved = store.read(view.match_id)
            return saved.match.sheet if saved and saved.match.phase == "match-over" else None

        while not (saved := await self.app.model.storage.with_matches(saved_sheet)):
            await asyncio.sleep(0.05)
        return [[line.scores for line in sheet] for sheet in (view.sheet, saved)]

    def _take_turn(self):
        session, scores = self.table.session, self.table.scores_view.state
        if session and scores.deal_over and not scores.match_over:
            self.click("resultNext")
        elif session and session.my_turn:
            session.select(move := max(legal_moves(session.cards), key=len))
            self.click("playCards" if move else "pass")
        return session and scores.match_over


async def main(folder, name, deals):
    app = App(Path(folder), pace=0.05, real_network=True)
    rules = replace(PRESETS["taiwan"], players=2, match_deals=int(deals))
    app.model.settings_view.change(name=name, rules=rules, auto_pass=False, language="en")
    person = Person(app)
    while line := await asyncio.to_thread(sys.stdin.readline):
        action, *arguments = json.loads(line)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS * int(deals)):
                answer = {"result": await getattr(person, action)(*arguments)}
        except TimeoutError:
            answer = {"stuck": person.words()}
        print(json.dumps(answer), flush=True)
    app.close()


if __name__ == "__main__":
    launch.run(lambda: main(*sys.argv[1:]))
