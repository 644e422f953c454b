"""As `lan_player`, at a game night. The host has people take turns, and starts once GATE opens."""

import json

from tests.faults import lan_player
from tests.faults.lan_player import click


def sight(app):
    seen, visit, session = lan_player.sight(app), app.model.visit, app.model.table_view.session
    lobby = visit.connection.visit.lobby if visit and visit.connection else None
    if lobby is not None:
        report = visit.tally_view.state
        seen["here"] = [person.player.name for person in lobby.evening.people if person.here]
        seen["tally"] = {
            "standings": [[row.name, row.score] for row in report.standings],
            "settling": [report.settling, *(row.spoken for row in report.transfers)],
        }
    if session and session.frame and (view := session.frame.view).board:
        seen |= {
            "seat": view.you,
            "turn": [view.deal, view.turn.moves],
            "result": bool(view.result),
        }
        seen["match"] = lobby.match_id
    return seen


def gather(app, hosting, gate):
    if not hosting:
        click(app, "table:0", "nearby")
    elif json.loads(gate.read_text()) > [0, 0]:
        click(app, "startMatch")
    elif app.model.visit and app.model.visit.hosting_view.state.rotation:
        click(app, "openTable")
    else:
        click(app, "rotation:in-turn", "hostTable", "nearby")


if __name__ == "__main__":
    lan_player.run(sight, gather)
