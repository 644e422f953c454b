"""How much a peer may ask of a host. Message sizes and nesting are the codec's limits."""

import time
from collections import OrderedDict
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rate:
    burst: float
    per_second: float


@dataclass(frozen=True, slots=True)
class Limits:
    messages: Rate = Rate(120, 10)
    incoming_bytes: Rate = Rate(24 * 1024, 2 * 1024)
    """Counted below the WebSocket layer, so that headers and pings count too."""
    hellos_per_address: Rate = Rate(20, 2)
    pages_per_address: Rate = Rate(100, 10)
    """Requests for the files of the page that browsers play in."""
    strangers: int = 24
    """Connections that have no seat yet. One more pushes the oldest out."""
    strangers_per_address: int = 8
    handshake_seconds: float = 5.0
    unsent_bytes: int = 512 * 1024
    """A peer that has fallen this far behind is dropped, and catches up by reconnecting."""


LIMITS = Limits()


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = rate.burst
        self._at = time.monotonic()

    def spend(self, cost: float = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        if cost > self._left:
            return False
        self._left -= cost
        return True


class Allowances:
    """One for each address, for as many of the most recent as `remembered`."""

    def __init__(self, rate: Rate, remembered: int = 256) -> None:
        self._rate = rate
        self._remembered = remembered
        self._by_address: OrderedDict[str, Allowance] = OrderedDict()

    def spend(self, address: str) -> bool:
        allowance = self._by_address.pop(address, None) or Allowance(self._rate)
        self._by_address[address] = allowance
        if len(self._by_address) > self._remembered:
            self._by_address.popitem(last=False)
        return allowance.spend()
