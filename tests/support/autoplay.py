"""Plays the player's seat of a real app unattended, for fault runs and benchmarks."""

import asyncio

from big2.rules import PASS


async def autoplay(app, enough=lambda: False):
    """Continues or starts a match, and plays the weakest of the largest plays until `enough`."""
    table, solo = app.model.table_view, app.model.solo_view
    if solo.state.can_continue:
        solo.resume("")
    while not enough():
        session, scores = table.session, table.scores_view.state
        if session is None:
            solo.play()
        elif scores.match_over:
            table.rematch()
        elif scores.deal_over:
            table.nextDeal()
        elif session.my_turn:
            session.select(list(session.offers.values())[-1][0] if session.offers else PASS)
            if not session.play():
                session.pass_turn()
        await asyncio.sleep(0.01)
