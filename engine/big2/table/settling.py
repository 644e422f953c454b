"""The fewest transfers that settle some balances.

A group of n parties whose balances add up to 0 can be settled in n − 1 transfers, and in no fewer
unless part of it adds up to 0 too. So the fewest come from splitting the parties into as many
such groups as possible. That is NP-hard, and quick enough to do exactly for a roomful.
"""

from collections.abc import Sequence
from functools import lru_cache

MAX_EXACT = 14
"""Beyond so many open balances, the largest are first settled against each other."""

Move = tuple[int, int, int]
"""The payer's index, the payee's, and the points."""


def fewest_transfers(balances: Sequence[int]) -> list[Move]:
    """The balances must add up to 0. Nobody both pays and is paid."""
    owed = {party: balance for party, balance in enumerate(balances) if balance}
    moves = []
    # Some best split always has two opposite balances in a group of their own.
    for payer in [party for party in owed if owed[party] < 0]:
        payee = next((party for party in owed if owed[party] == -owed[payer]), None)
        if payee is not None:
            moves.append((payer, payee, owed.pop(payee)))
            del owed[payer]
    while len(owed) > MAX_EXACT:
        moves.append(_pay_largest(owed))
    for amounts in _best_split(tuple(sorted(owed.values()))):
        group = {}
        for amount in amounts:
            party = next(party for party in owed if owed[party] == amount)
            group[party] = owed.pop(party)
        while group:
            moves.append(_pay_largest(group))
    return sorted(moves, key=lambda move: (-move[2], move))


def _pay_largest(owed: dict[int, int]) -> Move:
    """Settles at least one of the largest debtor and the largest creditor, and takes them out."""
    payer, payee = min(owed, key=owed.__getitem__), max(owed, key=owed.__getitem__)
    points = min(-owed[payer], owed[payee])
    for party, change in ((payer, points), (payee, -points)):
        owed[party] += change
        if not owed[party]:
            del owed[party]
    return payer, payee, points


@lru_cache(maxsize=4096)
def _best_split(amounts: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Of sorted amounts, into the most groups that each add up to 0."""
    if not amounts:
        return ()
    first, others = amounts[0], amounts[1:]
    sums = [first]
    for amount in others:
        sums += [total + amount for total in sums]
    splits = {}
    for chosen in (bits for bits, total in enumerate(sums) if total == 0):
        group = (first, *(a for i, a in enumerate(others) if chosen >> i & 1))
        splits[group] = tuple(a for i, a in enumerate(others) if not chosen >> i & 1)
    return max(((group, *_best_split(rest)) for group, rest in splits.items()), key=len)
