"""Starts coroutines from slots, which cannot wait for them."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class Tasks:
    """Holds each task until it ends, since asyncio does not, and lets no failure go unseen."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled():
            task.result()
