"""An event loop that reads its sockets on a beat, so that it takes their messages in batches.

One kind of work done many times in a row costs far less than the same work spread out, since its
code stays in the processor's caches. Timers and the database's answers do not wait for the beat.
"""

import asyncio
import contextlib
import queue
import selectors
import socket
import sys
import time
from typing import Any

BEAT = 0.045
"""A little more than `Timing.commit_gap`, so that each beat's moves are committed at once."""
RELAYED_BEAT = 0.01
"""In a cluster, where a move can wait for three beats on its way."""
_BEAT_PER_SOCKET = 50e-6
"""A quiet node has CPU to spare, and answers sooner."""
_ACCEPT_AGAIN_SECONDS = 0.01


class _BatchingSelector(selectors.DefaultSelector):
    def __init__(self, beat: float) -> None:
        super().__init__()
        self._beat = beat
        self._due = 0.0
        self._calls: queue.SimpleQueue[None] = queue.SimpleQueue()
        """Unlike an `Event`, it is safe in a signal handler."""

    def rouse(self) -> None:
        if self._calls.empty():
            self._calls.put(None)

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if (rest := self._due - time.monotonic()) > 0:
            if timeout != 0:
                with contextlib.suppress(queue.Empty):
                    self._calls.get(timeout=min(rest, timeout or rest))
            return []
        ready = super().select(timeout)
        if ready:
            self._due = time.monotonic() + min(self._beat, _BEAT_PER_SOCKET * len(self.get_map()))
        return ready


class _BatchingLoop(asyncio.SelectorEventLoop):
    def __init__(self, beat: float) -> None:
        self._batches = _BatchingSelector(beat)
        super().__init__(self._batches)

    def call_soon_threadsafe(self, *args: Any, **kwargs: Any) -> asyncio.Handle:  # type: ignore[override]
        handle = super().call_soon_threadsafe(*args, **kwargs)
        self._batches.rouse()
        return handle


if sys.platform == "win32":

    class _PatientProactor(asyncio.IocpProactor):
        """asyncio stops listening for good if one caller hangs up before it has been accepted."""

        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._accept_the_next(listener))

        async def _accept_the_next(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:
                    if listener.fileno() < 0:
                        raise
                    await asyncio.sleep(_ACCEPT_AGAIN_SECONDS)


def new_loop(beat: float = BEAT) -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":  # Its selector takes only 512 sockets.
        return asyncio.ProactorEventLoop(_PatientProactor())
    return _BatchingLoop(beat)
