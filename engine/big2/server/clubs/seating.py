"""Who sits where in a round of a duplicate event."""

import random
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from big2.server.db.ties import Pair

_SWAPS_PER_PERSON = 40
_BLOCK_COST = 1000
"""More than any table's people can have met in an event."""


def seat_round(
    people: Sequence[str],
    seats: int,
    aversion: Mapping[Pair, int],
    rng: random.Random,
    apart: Collection[Pair] = (),
) -> list[list[str | None]]:
    """The seats of each table, with None for a bot.

    There are two tables at least, or nothing could be compared. Bots are spread over the tables
    and over the seats. `aversion` is the cost of putting two people at one table. Those to be kept
    `apart` never are, even if that takes another table.
    """
    aversion = {**aversion, **dict.fromkeys(apart, _BLOCK_COST)}
    count = max(2, -(-len(people) // seats))
    shuffled = rng.sample(list(people), len(people))
    tables = [shuffled[first::count] for first in range(count)]
    for _ in range(_SWAPS_PER_PERSON * len(people) if aversion else 0):
        one, other = rng.sample(tables, 2)
        _try_swap(one, other, aversion, rng)
    _part(tables, seats, apart)
    return [_with_bots(table, seats, number) for number, table in enumerate(tables)]


def _try_swap(
    one: list[str], other: list[str], aversion: Mapping[Pair, int], rng: random.Random
) -> None:
    def cost() -> int:
        pairs = (*combinations(one, 2), *combinations(other, 2))
        return sum(aversion.get(frozenset(pair), 0) for pair in pairs)

    before, here, there = cost(), rng.randrange(len(one)), rng.randrange(len(other))
    one[here], other[there] = other[there], one[here]
    if cost() > before:
        one[here], other[there] = other[there], one[here]


def _part(tables: list[list[str]], seats: int, apart: Collection[Pair]) -> None:
    def clashes(person: str, table: list[str]) -> int:
        return sum(Pair((person, other)) in apart for other in table)

    for table in tables[:]:
        while (worst := max((clashes(each, table), each) for each in table or [""]))[0]:
            person = worst[1]
            table.remove(person)
            free = (each for each in tables if len(each) < seats and not clashes(person, each))
            if (haven := next(free, None)) is None:
                tables.append(haven := [])
            haven.append(person)


def _with_bots(people: list[str], seats: int, number: int) -> list[str | None]:
    bots = seats - len(people)
    chairs, turn = [*people, *[None] * bots], number * bots % seats
    return chairs[turn:] + chairs[:turn]
