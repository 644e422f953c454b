"""Who is on, over all nodes. A node that dies takes its players off within half a minute."""

from collections.abc import Iterable

from big2.server.cluster.broker import Broker

RENEW_SECONDS = 10.0
_LASTS_SECONDS = 3 * RENEW_SECONDS


class Presence:
    def __init__(self, broker: Broker) -> None:
        self._broker = broker

    async def online(self, account_ids: Iterable[str]) -> set[str]:
        """Nobody, while the broker is down."""
        asked = list(account_ids)
        found = await self._broker.get(list(map(_key, asked)))
        return {account_id for account_id, value in zip(asked, found, strict=True) if value}

    async def show(self, account_ids: Iterable[str]) -> None:
        await self._broker.put(list(map(_key, account_ids)), "1", _LASTS_SECONDS)

    async def hide(self, account_id: str) -> None:
        await self._broker.take(_key(account_id))


def _key(account_id: str) -> str:
    return f"online:{account_id}"
