import itertools
import random

import pytest

from big2.table.settling import fewest_transfers


def most_groups(balances):
    """Every split is some order of the parties, cut wherever the running total is 0."""
    orders = itertools.permutations(balances)
    return max(list(itertools.accumulate(order)).count(0) for order in orders)


def settled(balances):
    left, moves = list(balances), fewest_transfers(balances)
    for payer, payee, points in moves:
        assert balances[payer] < 0 < min(points, balances[payee])
        left[payer] += points
        left[payee] -= points
    assert not any(left)
    return len(moves)


def random_balances(rng, parties, most):
    balances = [rng.randint(-most, most) for _ in range(parties - 1)]
    return [*balances, -sum(balances)]


def test_it_beats_paying_the_largest_debt_first():
    assert settled([-7, -6, 4, 3, 5, 1]) == 4


def test_no_order_of_paying_needs_fewer_transfers():
    rng = random.Random(1)
    for _ in range(120):
        balances = random_balances(rng, rng.randint(1, 6), 7)
        assert settled(balances) == len(balances) - most_groups(balances)


@pytest.mark.parametrize("most", [3, 500])
def test_a_crowd_is_settled_too(most):
    assert settled(random_balances(random.Random(2), 41, most)) <= 40
