"""The real app with somebody at it: `python -m tests.faults.lan_player FOLDER NAME DEALS GATE`.

They host a match of DEALS deals or, with 0, join the first table they see. They play up to the
turn that the file GATE names, and print a line of JSON whenever what they see changes.
"""

import asyncio
import json
import sys
from dataclasses import replace
from pathlib import Path

from big2.rules import PRESETS, legal_moves
from big2_qt import driver, launch
from big2_qt.app import App


def click(app, *names):
    for name in names:
        item = driver.find(app.window, name)
        if item and item.isEnabled():
            driver.click(app.window, driver.centre(item))
            return


def sight(app):
    table, nearby, visit = app.model.table_view, app.model.nearby, app.model.visit
    view = table.session.frame.view if table.session and table.session.frame else None
    seen = {
        "searching": driver.find(app.window, "nearbyScreen") is not None if not view else False,
        "tables": len(nearby.state.tables) if nearby else 0,
        "lobby": [code.address for code in visit.lobby_view.state.codes] if visit else [],
        "waiting": table.property("banner"),
        "notice": app.model.notices_view.property("text"),
    }
    if view and view.cards:
        seen |= {
            "match": view.match_id,
            "seat": view.seat,
            "hand": str(view.cards.hand),
            "turn": [view.turn.deal, view.turn.moves],
            "phase": view.phase,
            "presence": view.presence,
            "sheet": [line.scores for line in view.sheet],
        }
    return seen


def gather(app, hosting, _gate):
    if not hosting:
        click(app, "table:0", "nearby")
    elif app.model.visit and app.model.visit.lobby_view.state.guests == 3:
        click(app, "startMatch")
    else:
        click(app, "openTable", "hostTable", "nearby")


def play(app):
    session, scores = app.model.table_view.session, app.model.table_view.scores_view.state
    if scores.deal_over and not scores.match_over:
        click(app, "resultNext")
    elif session.my_turn:
        move = max(legal_moves(session.cards), key=len)
        session.select(move)
        click(app, "playCards" if move else "pass")


async def main(folder, name, deals, gate, sight, gather):
    # After a kill, the app must find its own way back to the table.
    first_launch = not folder.exists()
    app = App(folder, pace=0.05, real_network=True)
    app.window.resize(844, 390)
    rules = replace(PRESETS["hong-kong"], match_deals=deals or 1)
    app.model.settings_view.change(name=name, rules=rules, auto_pass=False)
    # A person does not tap while the app is still starting.
    await app.model.storage.with_matches(lambda _: None)
    last = None
    while True:
        await asyncio.sleep(0.05)
        if (seen := sight(app)) != last:
            print(json.dumps(last := seen), flush=True)
        if "turn" in seen and seen["turn"] < json.loads(gate.read_text()):
            play(app)
        elif first_launch and app.model.table_view.session is None:
            gather(app, deals > 0, gate)


def run(sight, gather):
    folder, name, deals, gate = sys.argv[1:]
    launch.run(lambda: main(Path(folder), name, int(deals), Path(gate), sight, gather))


if __name__ == "__main__":
    run(sight, gather)
