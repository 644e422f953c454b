"""Tells how much time has really passed, on a device whose clock and time zone may be changed.

No server is asked. Until the device restarts, its uptime is a clock that nobody can set. Across a
restart there is only the clock, of which two readings are believed: the first that the game saw
after the restart, and the latest.
"""

import sys
import time
import uuid
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Self

from big2.protocol.fields import Identifier, between

DAY = 86_400
_EPOCH = date(1970, 1, 1).toordinal()
# Linux's monotonic clock stops while the device sleeps, and so does Python's on macOS.
_UPTIME = {"linux": "CLOCK_BOOTTIME", "android": "CLOCK_BOOTTIME", "darwin": "CLOCK_MONOTONIC"}
_THIS_RUN = uuid.uuid4().hex

_Seconds = Annotated[float, between(-(2**35), 2**37)]


@dataclass(frozen=True, slots=True)
class Moment:
    at: _Seconds
    """Since 1970, by the clock as it was last seen before the device restarted."""
    first_at: _Seconds
    """The same, by the clock as it was first seen."""
    offset: Annotated[int, between(-DAY, DAY)]
    """Seconds by which the time zone is ahead of UTC."""
    boot: Identifier | None = None
    uptime: _Seconds = 0.0

    @classmethod
    def now(cls, boot: str) -> Self:
        """Where the system gives its boot no name, uptime is trusted within this run alone."""
        clock = getattr(time, _UPTIME.get(sys.platform, ""), None)
        uptime = time.monotonic() if clock is None else time.clock_gettime(clock)
        return replace(cls.of(time.time()), boot=boot or _THIS_RUN, uptime=uptime)

    @classmethod
    def of(cls, at: float) -> Self:
        return cls(at, at, time.localtime(at).tm_gmtoff)

    @property
    def day(self) -> date:
        return date.fromordinal(_EPOCH + int((self.at + self.offset) // DAY))

    def follows(self, earlier: "Moment") -> bool:
        """With no restart between."""
        return self.boot is not None and self.boot == earlier.boot and self.uptime >= earlier.uptime

    def continuing(self, seen: "Moment | None") -> Self:
        """With the first reading of the clock carried on from a moment that was `seen` before."""
        if seen is None or not self.follows(seen):
            return self
        return replace(self, first_at=seen.first_at + self.uptime - seen.uptime)

    def reset_by(self, now: "Moment") -> Self:
        """As the clock of `now` would have shown it."""
        if not now.follows(self):
            return self
        at = now.at - (now.uptime - self.uptime)
        # Clocks drift a little, and that is not worth a write.
        return replace(self, at=at) if abs(at - self.at) > 60 else self

    def gaps_to(self, later: "Moment") -> list[float]:
        """The seconds that may have passed. Empty if `later` cannot be later."""
        if later.follows(self):
            return [later.uptime - self.uptime]
        return [at - self.at for at in (later.first_at, later.at) if at >= self.at]

    def midnights_within(self, gap: float) -> int:
        """In this moment's time zone."""
        return int(((self.at + self.offset) % DAY + gap) // DAY)
