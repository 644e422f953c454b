"""What the store says about the past. The app can name these without loading sqlmodel."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from big2.review.progress import Marks
from big2.rules import Ruleset

PEOPLE = "people"
"""A match's opponents when any of them is a person. Otherwise they go by the bots' level."""


class Status(StrEnum):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    IMPORTED = "imported"
    DAMAGED = "damaged"
    PART = "part"
    """The player sat in only some of its deals. It is never stored."""


class Selection(NamedTuple):
    """A part of the history. An empty field allows anything."""

    opponents: str = ""
    rules_code: str = ""


class DealSummary(NamedTuple):
    number: int
    won: bool
    points: int
    hints: int
    undos: int
    marks: Marks | None
    saved_as: tuple[str, int]
    """The id of the record that holds it, and its number there."""


class PlayedMatch(NamedTuple):
    id: str
    played_at: float
    status: Status
    rules: Ruleset
    rules_name: str
    opponents: str
    deals: tuple[DealSummary, ...]


class RatedDeals(NamedTuple):
    evidence: Sequence[tuple[float, float, float]]
    """Oldest first, in the order of `Evidence`'s fields."""
    first_at: float
    last_at: float


class Tally(NamedTuple):
    """One kind of fact, over the deals that have it."""

    deals: int
    total: float
    most: float
    first_at: float


class Entry(NamedTuple):
    key: str
    at: float
    data: dict[str, Any]
