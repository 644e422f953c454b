"""Hints, worked out on the bots' thread."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import Executor

from big2.bots import hint
from big2.client.session import Adviser
from big2.protocol.view import Player
from big2.rules import Cards, SeatView


def _advise(view: SeatView, players: Sequence[Player]) -> tuple[Cards, str]:
    # Imported here, so that the first frame does not wait for the coach.
    from big2.review.reasons import reason_for_hint
    from big2_qt.wording.coach import reason_text

    move = hint(view)
    reason = reason_for_hint(view, move)
    return move, reason_text(view.rules, players, reason) if reason else ""


def adviser(bot_thread: Executor) -> Adviser:
    return lambda *asked: asyncio.get_running_loop().run_in_executor(bot_thread, _advise, *asked)
