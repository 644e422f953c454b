"""All that is kept of a player's career, apart from the matches themselves."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from big2.career import streak
from big2.career.challenge import Challenge, challenge_code, challenge_from
from big2.career.clock import Moment
from big2.career.ladder import RIVALS, Rung, rung_of
from big2.career.streak import Day
from big2.protocol.fields import DealNumber, Identifier
from big2.protocol.wire import sent_as

MAX_DUELS = 100
MAX_FRIENDS = 8

_Code = Annotated[Challenge, sent_as(str, lambda code, _: challenge_from(code), challenge_code)]


@dataclass(frozen=True, slots=True)
class Duel:
    """One deal's cards as the player and their friends played them. Either may be still to come."""

    match_id: Identifier
    """What a challenge with these cards is called, wherever the player met them."""
    own: _Code | None = None
    played_in: tuple[Identifier, DealNumber] | None = None
    friends: tuple[_Code, ...] = ()
    """The latest first."""

    def with_friend(self, friend: Challenge) -> Self:
        others = (other for other in self.friends if other != friend)
        return replace(self, friends=(friend, *others)[:MAX_FRIENDS])


@dataclass(frozen=True, slots=True)
class Progress:
    rungs: tuple[Rung, ...] = ()
    days: tuple[Day, ...] = ()
    duels: tuple[Duel, ...] = ()
    """The latest first."""
    clock: Moment | None = None
    """When the game first read the clock after the device's last restart."""

    def observed(self, now: Moment) -> Self:
        if not self.days:
            return self
        clock = self.clock if self.clock and now.follows(self.clock) else now
        return replace(self, days=streak.observed(self.days, now), clock=clock)

    def duel(self, match_id: str) -> Duel:
        return next((duel for duel in self.duels if duel.match_id == match_id), Duel(match_id))

    def with_duel(self, duel: Duel) -> Self:
        """When there are too many, the oldest that no friend has answered goes first."""
        duels = [duel, *(other for other in self.duels if other.match_id != duel.match_id)]
        if len(duels) > MAX_DUELS:
            duels.remove(min(reversed(duels[1:]), key=lambda other: bool(other.friends)))
        return replace(self, duels=tuple(duels))

    def with_result(self, own: Challenge, played_in: tuple[str, int]) -> Self:
        """The first result with some cards stands."""
        duel = self.duel(own.match_id)
        return self if duel.own else self.with_duel(replace(duel, own=own, played_in=played_in))

    def merged(self, later: "Progress") -> Self:
        """With what was played `later` in another folder, which may have begun as a copy."""
        pairs = ((rung_of(self.rungs, rival), rung_of(later.rungs, rival)) for rival in RIVALS)
        rungs = (max(pair, key=lambda rung: (rung.won, rung.played)) for pair in pairs)
        done = {day.day for day in self.days if day.own is not None}
        added = {day.day: day for day in later.days if day.day not in done}
        days = (*(day for day in self.days if day.day not in added), *added.values())
        merged = replace(self, rungs=tuple(rung for rung in rungs if rung.played), days=days)
        for duel in reversed(later.duels):
            before = merged.duel(duel.match_id)
            joined = replace(before if before.own else duel, friends=before.friends)
            for friend in reversed(duel.friends):
                joined = joined.with_friend(friend)
            merged = merged.with_duel(joined)
        return merged
