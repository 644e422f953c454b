"""What a room waits for: people who are absent, its own closing, and its match's next deadline."""

import math
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Patience:
    """In seconds."""

    absence: float = math.inf
    """How long a place is kept between matches for somebody who is not connected."""
    idle: float = math.inf
    """The room closes when nobody has asked anything for so long."""
    abandoned: float = math.inf
    """The room closes when nobody has been connected for so long."""


class RoomClock:
    """It is told the time, and reads none."""

    def __init__(self, patience: Patience, now: float) -> None:
        self.now = now
        self.match_alarm = math.inf
        """In the match's time."""
        self._patience = patience
        self._active_at = now
        self._absent_since: dict[str, float] = {}
        self._empty_since: float | None = now
        self._empty_for = 0.0

    @property
    def match_time(self) -> float:
        """It stands still while nobody is there."""
        return (self.now if self._empty_since is None else self._empty_since) - self._empty_for

    @property
    def closing_time(self) -> float:
        idle_at = self._active_at + self._patience.idle
        if self._empty_since is None:
            return idle_at
        return min(idle_at, self._empty_since + self._patience.abandoned)

    @property
    def next_alarm(self) -> float:
        match = self.match_alarm + self._empty_for if self._empty_since is None else math.inf
        longest_absent = min(self._absent_since.values()) if self._absent_since else math.inf
        return min(self.closing_time, match, longest_absent + self._patience.absence)

    def note_activity(self) -> None:
        self._active_at = self.now

    def note_empty(self, empty: bool) -> None:
        if empty and self._empty_since is None:
            self._empty_since = self.now
        elif not empty and self._empty_since is not None:
            self._empty_for, self._empty_since = self.now - self.match_time, None

    def given_up(self, absent: set[str]) -> list[str]:
        """Takes all who are absent now, and gives those who have been for too long."""
        if not absent and not self._absent_since:
            return []
        since = {key: self._absent_since.get(key, self.now) for key in sorted(absent)}
        late = [key for key in since if since[key] + self._patience.absence <= self.now]
        self._absent_since = {key: at for key, at in since.items() if key not in late}
        return late
