"""Keeps events moving, and calls this node's players to their seats. Every node runs one."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from big2.protocol.clubs import Called
from big2.protocol.codec import encode
from big2.server.clubs import bookings, membership, rounds
from big2.server.config import Timing
from big2.server.db.database import Database, Unavailable
from big2.server.presence import Presence

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Listener:
    """A connection that knows about clubs."""

    post: Callable[[str], None]
    called: Called | None = None


class Director:
    def __init__(self, database: Database, presence: Presence, timing: Timing) -> None:
        self.listeners: dict[str, Listener] = {}
        self._query = database.run
        self._presence = presence
        self._timing = timing

    async def step(self) -> None:
        for event_id, coming in (await self._query(rounds.due)).items():
            online = await self._presence.online(coming) | (self.listeners.keys() & coming)
            try:
                await self._query(rounds.advance, event_id, online, self._timing)
            except membership.Refusal:
                pass  # It has just been called off.
            except Unavailable:
                raise
            except Exception:  # One club's fault must not stop every other's events.
                log.exception("an event cannot go on", extra={"event": event_id})
        if self.listeners:
            await self._call()

    async def sweep(self) -> None:
        await self._query(bookings.drop_lapsed)
        await self._query(membership.drop_empty_clubs)

    async def _call(self) -> None:
        """From the database, so that no call is lost with the node that began the round."""
        for account_id, call in (await self._query(rounds.calls)).items():
            listener = self.listeners.get(account_id)
            if listener and listener.called != call:
                listener.called = call
                listener.post(encode(call))
