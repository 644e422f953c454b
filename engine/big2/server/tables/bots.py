"""Bots think in a few other processes, and less well the longer the queue for those is."""

import asyncio
import multiprocessing
import os
import random
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from big2.bots import Bot, Level, MatchStanding, choose_move
from big2.rules import Cards, SeatView, legal_moves
from big2.server.metrics import Metrics

HARD_QUEUE, LONGEST_QUEUE = 8, 64
"""For each process. Past the first, Hard plays as Medium; past the second, all play as Easy."""
_LONGEST_THOUGHT_SECONDS = 10.0


class Bots:
    def __init__(self, processes: int, metrics: Metrics) -> None:
        self._processes = processes
        self._metrics = metrics
        self._pool: ProcessPoolExecutor | None = None
        self._queued = 0

    async def choose(self, bot: Bot, view: SeatView, standing: MatchStanding) -> Cards:
        moves = legal_moves(view)
        if len(moves) == 1:
            return moves[0]
        bot = self._affordable(bot)
        self._metrics.bot_moves.labels(bot).inc()
        if bot is Level.EASY:
            return _think(bot, view, standing)
        return await self._ask(bot, view, standing)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _affordable(self, bot: Bot) -> Bot:
        if self._queued >= LONGEST_QUEUE * self._processes:
            return Level.EASY
        crowded = self._queued >= HARD_QUEUE * self._processes
        return Level.MEDIUM if crowded and bot is Level.HARD else bot

    async def _ask(self, bot: Bot, view: SeatView, standing: MatchStanding) -> Cards:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._processes, context, _settle_in)
        pool = self._pool
        self._queued += 1
        try:
            async with asyncio.timeout(_LONGEST_THOUGHT_SECONDS):
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(pool, _think, bot, view, standing)
        except BrokenProcessPool:
            if pool is self._pool:
                self.close()
            raise
        finally:
            self._queued -= 1


def _think(bot: Bot, view: SeatView, standing: MatchStanding) -> Cards:
    return choose_move(bot, view, random.Random(), standing)


def _settle_in() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    """A pool's workers would otherwise outlive a server that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
