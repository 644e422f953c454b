"""How a duplicate event is scored, as in bridge: a seat against the same seat at other tables."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

K = TypeVar("K")

ABSENT = Fraction(2, 5)
"""The most that a deal is worth to somebody who missed it, or left it to a bot."""
POINTS_PER_ROUND = 3
"""In the season, for an event's winner: what a match of four gives its winner."""


@dataclass(frozen=True, slots=True)
class Played:
    """One seat's result in one deal at one table."""

    round: int
    deal: int
    table: int
    seat: int
    account_id: str | None
    """None for a bot, which is compared with but does not rank."""
    score: int
    covered: bool


def shares(results: Iterable[Played]) -> dict[Played, Fraction]:
    """The part of the other holders of its cards that each result beats. A tie counts half."""
    holders: defaultdict[tuple[int, int, int], list[Played]] = defaultdict(list)
    for result in results:
        holders[result.round, result.deal, result.seat].append(result)
    earned = {}
    for same_cards in holders.values():
        for own in same_cards:
            others = [other.score for other in same_cards if other is not own]
            halves = sum(2 * (own.score > other) + (own.score == other) for other in others)
            share = Fraction(halves, 2 * len(others)) if others else Fraction(1, 2)
            earned[own] = min(share, ABSENT) if own.covered and own.account_id else share
    return earned


def averages(earned: Mapping[Played, Fraction]) -> dict[str, Fraction]:
    """Over all deals. A missed one is worth `ABSENT`, or the person's own mean if that is less."""
    deals = len({(result.round, result.deal) for result in earned})
    own: defaultdict[str, dict[tuple[int, int], Fraction]] = defaultdict(dict)
    for result, share in earned.items():
        if result.account_id is not None:
            own[result.account_id][result.round, result.deal] = share
    return {key: _average(list(by_deal.values()), deals) for key, by_deal in own.items()}


def places(merits: Mapping[K, Fraction] | Mapping[K, tuple[int, ...]]) -> dict[K, int]:
    """From 1, for the highest. Equals share a place."""
    order = sorted(merits.values(), reverse=True)
    return {key: order.index(merit) + 1 for key, merit in merits.items()}


def season_points(place: int, ranked: int, rounds: int) -> int:
    """They fall evenly from the first place to nothing for the last.

    They are rounded down, or the runner-up in a large field would get as many as the winner.
    """
    return POINTS_PER_ROUND * rounds * (ranked - place) // max(1, ranked - 1)


def as_percent(share: Fraction) -> float:
    return float(round(100 * share, 2))


def _average(played: Sequence[Fraction], deals: int) -> Fraction:
    total = sum(played, Fraction(0))
    return (total + (deals - len(played)) * min(ABSENT, total / len(played))) / deals
