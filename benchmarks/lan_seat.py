"""One app without a window, which plays a nearby match for `benchmarks.lan` and times it.

With no argument it hosts, and prints its port. At the end it prints when it made and showed moves.
"""

import asyncio
import json
import random
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import qasync
from PySide6.QtGui import QGuiApplication

from big2.lan.addresses import read_typed
from big2.protocol.view import Phase
from big2.rules import PRESETS, legal_moves
from big2_qt.app import SWITCH_INTERVAL
from big2_qt.viewmodels.app import AppViewModel

SEATS = 4
DEALS = 10
THINKING_SECONDS = 0.04


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():
            await asyncio.sleep(0.005)


def new_app(folder, people):
    app = AppViewModel(Path(folder), 0, random.Random(1))
    rules = replace(PRESETS["hong-kong"], match_deals=DEALS, players=people)
    app.settings_view.change(rules=rules, auto_pass=False)
    return app


async def host(app):
    """Gives the table's port."""
    (await app.lazy_nearby.get()).host("", 0)
    await until(lambda: app.visit.lobby_view.state.codes)
    return read_typed(app.visit.lobby_view.state.codes[0].code)[0].port


async def join(app, port):
    (await app.lazy_nearby.get()).joinTyped(f"127.0.0.1:{port}")


async def start(app, guests):
    await until(lambda: app.visit.lobby_view.state.guests == guests)
    app.visit.lobby_view.start()


async def seated(app):
    await until(lambda: app.table_view.session and app.table_view.session.frame)
    return app.table_view.session


async def play(session):
    """By `deal.moves`, on a clock that all processes share."""
    made, shown, changed, show = {}, {}, asyncio.Event(), session._changed

    def timed(frame):
        show(frame)
        if frame is not None:
            shown.setdefault(f"{frame.view.deal}.{frame.view.turn.moves}", time.perf_counter())
            changed.set()

    session._changed = timed
    while session.frame.view.phase is not Phase.MATCH_OVER:
        changed.clear()
        view = session.frame.view
        if session.my_turn:
            session.select(max(legal_moves(session.cards), key=len))
            await asyncio.sleep(THINKING_SECONDS)
            made[f"{view.deal}.{view.turn.moves + 1}"] = time.perf_counter()
            if not session.play():
                session.pass_turn()
        elif view.phase is not Phase.PLAYING and view.seat not in view.ready:
            await asyncio.sleep(THINKING_SECONDS)
            session.ready()
        await changed.wait()
    return {"made": made, "shown": shown}


async def main(port=None):
    with tempfile.TemporaryDirectory() as folder:
        app = new_app(folder, SEATS)
        if port is None:
            print(await host(app), flush=True)
            await start(app, SEATS - 1)
        else:
            await join(app, port)
        print(json.dumps(await play(await seated(app))), flush=True)
        await asyncio.to_thread(sys.stdin.read)  # The others may not have finished.
        app.close()


def run(work):
    sys.setswitchinterval(SWITCH_INTERVAL)
    application = QGuiApplication(["big2", "-platform", "offscreen"])
    with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(application)) as runner:
        return runner.run(work)


if __name__ == "__main__":
    run(main(*sys.argv[1:]))
