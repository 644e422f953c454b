"""Who sits where in a round of a duplicate event."""

import random
from collections.abc import Mapping, Sequence
from itertools import combinations

Pair = frozenset[str]

_SWAPS_PER_PERSON = 40


def seat_round(
    people: Sequence[str], seats: int, aversion: Mapping[Pair, int], rng: random.Random
) -> list[list[str | None]]:
    """The seats of each table, with None for a bot.

    There are two tables at least, or nothing could be compared. Bots are spread over the tables
    and over the seats. `aversion` is the cost of putting two people at one table.
    """
    count = max(2, -(-len(people) // seats))
    shuffled = rng.sample(list(people), len(people))
    tables = [shuffled[first::count] for first in range(count)]
    for _ in range(_SWAPS_PER_PERSON * len(people) if aversion else 0):
        one, other = rng.sample(tables, 2)
        _try_swap(one, other, aversion, rng)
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


def _with_bots(people: list[str], seats: int, number: int) -> list[str | None]:
    bots = seats - len(people)
    chairs, turn = [*people, *[None] * bots], number * bots % seats
    return chairs[turn:] + chairs[:turn]
