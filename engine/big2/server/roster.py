"""Who is connected. An account has one connection, over all nodes."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from big2.protocol.capabilities import missing
from big2.protocol.codec import encode
from big2.protocol.handshake import Denial
from big2.server.cluster.messages import DismissPlayer, OfferPlayer, PlayerConnected, TellPlayer
from big2.server.cluster.relay import Relay
from big2.server.presence import Presence
from big2.server.tasks import BackgroundTasks

_RENEWED_AT_ONCE = 500
_SECONDS_BETWEEN_RENEWALS = 0.05


@dataclass(frozen=True, slots=True)
class RosterEntry:
    post: Callable[[str], None]
    dismiss: Callable[[Denial], None]
    since: float
    """When it opened, by the database's clock, so that the nodes' clocks need not agree."""
    capabilities: frozenset[str]

    def offer(self, message: object) -> None:
        """Sends it unless the player's app is too old to read it."""
        if not missing(message, self.capabilities):
            self.post(encode(message))


class Roster:
    def __init__(self, relay: Relay, presence: Presence, tasks: BackgroundTasks) -> None:
        self._relay = relay
        self._presence = presence
        self._tasks = tasks
        self._entries: dict[str, RosterEntry] = {}
        relay.on(PlayerConnected, self._replace)
        relay.on(DismissPlayer, self._dismiss)
        relay.on(TellPlayer, self._tell)
        relay.on(OfferPlayer, self._offer)

    def __len__(self) -> int:
        return len(self._entries)

    def entries(self) -> list[RosterEntry]:
        """Of this node."""
        return list(self._entries.values())

    def entry(self, account_id: str) -> RosterEntry | None:
        return self._entries.get(account_id)

    def add(self, account_id: str, entry: RosterEntry) -> None:
        self._dismiss(self._relay.address, DismissPlayer(account_id, Denial.REPLACED))
        self._relay.announce(PlayerConnected(account_id, entry.since))
        self._entries[account_id] = entry
        self._tasks.start(self._presence.show([account_id]))

    def remove(self, account_id: str, entry: RosterEntry) -> None:
        if self._entries.get(account_id) is entry:
            del self._entries[account_id]
            self._tasks.start(self._presence.hide(account_id))

    def dismiss(self, account_id: str, reason: Denial) -> None:
        self._relay.announce(DismissPlayer(account_id, reason))

    def dismiss_all(self, reason: Denial) -> None:
        for entry in self.entries():
            entry.dismiss(reason)

    def tell(self, account_id: str, text: str) -> None:
        self._relay.announce(TellPlayer(account_id, text))

    def offer(self, account_id: str, message: object) -> None:
        """Tells the player, unless their app is too old to read it."""
        self._relay.announce(OfferPlayer(account_id, encode(message), missing(message)))

    async def renew_presence(self) -> None:
        """Some at a time, so that no move waits for thousands."""
        everybody = list(self._entries)
        for first in range(0, len(everybody), _RENEWED_AT_ONCE):
            some = everybody[first : first + _RENEWED_AT_ONCE]
            await self._presence.show(filter(self._entries.__contains__, some))
            await asyncio.sleep(_SECONDS_BETWEEN_RENEWALS)

    def _replace(self, sender: str, connected: PlayerConnected) -> None:
        """A node that was frozen can report a connection that its player has long given up."""
        entry = self._entries.get(connected.account_id)
        if entry and entry.since < connected.since:
            entry.dismiss(Denial.REPLACED)

    def _dismiss(self, sender: str, asked: DismissPlayer) -> None:
        """For a reason that only a later version knows, the player's app connects again."""
        if entry := self._entries.get(asked.account_id):
            entry.dismiss(Denial(asked.reason) if asked.reason in set(Denial) else Denial.PAUSED)

    def _tell(self, sender: str, asked: TellPlayer) -> None:
        if entry := self._entries.get(asked.account_id):
            entry.post(asked.text)

    def _offer(self, sender: str, asked: OfferPlayer) -> None:
        if (entry := self._entries.get(asked.account_id)) and asked.needs <= entry.capabilities:
            entry.post(asked.text)
