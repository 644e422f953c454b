"""Hints, worked out on the bots' thread."""

import asyncio
from concurrent.futures import Executor

from big2.bots import hint
from big2.client.session import Adviser
from big2.rules import Cards, SeatView


def _advise(view: SeatView) -> tuple[Cards, str]:
    return hint(view), ""


def adviser(bot_thread: Executor) -> Adviser:
    return lambda view: asyncio.get_running_loop().run_in_executor(bot_thread, _advise, view)
