"""Networks against each other in the simulator: the quick way to tell whether an idea pays.

One network plays each deal from every seat, against copies of another. Like Hard, both always
make their best move, and both take a win that their split of the hand shows to be certain.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from big2.bots.network import PREFERENCE, Floats, Network
from big2.rules import Game, Ruleset
from training.matches import Matches
from training.simulator import Ints, Simulator
from training.tables import best_moves, preferences

_DEALS_AT_ONCE = 100


def duel(rules: Ruleset, one: Network, others: Network, deals: int, seed: int) -> Floats:
    """For each deal, the mean score of `one` and its mean lead over the others' scores."""
    simulator, results = Simulator([rules]), []
    for seeds in _in_batches(np.random.default_rng(seed).integers(2**62, size=deals)):
        alone = _level(rules, len(seeds), deals_left=0)
        scores = _play(simulator, seeds, alone, one, others)
        own = _own(scores)
        results.append(np.stack((own, own - (scores.sum(axis=2) - own) / (rules.players - 1)), 2))
    return np.asarray(np.concatenate(results).mean(axis=1), np.float32)


def duel_of_matches(
    rules: Ruleset, one: Network, others: Network, matches: int, seed: int, *, told: bool = True
) -> Floats:
    """For each match, the share that `one` wins, with ties split. It is `told` the standing."""
    simulator, players, results = Simulator([rules]), rules.players, []
    all_seeds = np.random.default_rng(seed).integers(2**62, size=(matches, rules.match_deals))
    for seeds in _in_batches(all_seeds):
        totals = np.zeros((len(seeds), players, players), np.int64)
        for played, deal_seeds in enumerate(seeds.T):
            left = rules.match_deals - played if told and played else 0
            standing = _level(rules, len(seeds), left)
            standing.totals[:, :players] = totals.reshape(-1, players) / simulator.units[0]
            totals += _play(simulator, deal_seeds, standing, one, others)
        first = totals == totals.max(axis=2, keepdims=True)
        results.append(_own(first) / first.sum(axis=2))
    return np.asarray(np.concatenate(results).mean(axis=1), np.float32)


def play_on(games: Sequence[Game], network: Network) -> Ints:
    """Scores by game and seat. The games differ only in how the hidden cards lie."""
    simulator = Simulator([games[0].rules])
    simulator.resume(games)
    while step := simulator.observe(for_critic=False):
        logits = network.evaluate(step.states, step.moves, step.counts)[:, PREFERENCE]
        simulator.act(best_moves(step, logits))
    return simulator.standing().scores[:, : games[0].rules.players]


def _in_batches(seeds: Ints) -> Iterator[Ints]:
    return (seeds[first : first + _DEALS_AT_ONCE] for first in range(0, len(seeds), _DEALS_AT_ONCE))


def _level(rules: Ruleset, deals: int, deals_left: int) -> Matches:
    games = deals * rules.players
    return Matches.level(np.full(games, rules.players), np.full(games, deals_left))


def _own(by_seat: Ints) -> Ints:
    return np.diagonal(by_seat, axis1=1, axis2=2)


def _play(
    simulator: Simulator, seeds: Ints, matches: Matches, one: Network, others: Network
) -> Ints:
    """Scores by deal, by the seat that `one` has, and by seat."""
    players = len(matches.totals) // len(seeds)
    games = seeds.repeat(players)
    simulator.start(np.zeros_like(games), games, np.zeros(len(games), np.bool_))
    while step := simulator.observe(for_critic=False):
        matches.fill_in(step)
        logits = preferences(step, step.seats[:, 0] == step.deals % players, one, others)
        simulator.act(best_moves(step, logits))
    return simulator.standing().scores[:, :players].reshape(-1, players, players)
