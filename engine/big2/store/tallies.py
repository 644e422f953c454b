"""The tally of the last table that the player left, nearby and online."""

import contextlib
from dataclasses import dataclass
from typing import TYPE_CHECKING

from big2.protocol.codec import read, write
from big2.protocol.evening import Evening
from big2.protocol.fields import Count, Flag, LongText, Timestamp
from big2.protocol.wire import WireError

if TYPE_CHECKING:
    from big2.store.matches import MatchStore

_KIND = "tally"
_KEYS = {False: "nearby", True: "online"}


@dataclass(frozen=True, slots=True)
class KeptTally:
    title: LongText
    at: Timestamp
    played: Count
    """How many matches were finished."""
    closed: Flag
    evening: Evening

    def check(self) -> None:
        self.evening.check()


def keep_tally(store: "MatchStore", tally: KeptTally, *, online: bool) -> None:
    store.put_entry(_KIND, _KEYS[online], write(tally))


def last_tallies(store: "MatchStore") -> dict[bool, KeptTally]:
    """By whether the table was online. One that is damaged is left out."""
    found = {}
    for online, key in _KEYS.items():
        if entry := store.entry(_KIND, key):
            with contextlib.suppress(WireError):
                found[online] = read(KeptTally, entry.data)
    return found
