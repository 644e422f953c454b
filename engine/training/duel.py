"""Networks against each other in the simulator: the quick way to tell whether an idea pays."""

import numpy as np

from big2.bots.network import PREFERENCE, Floats, Network
from big2.rules import Ruleset
from training.segments import Segments
from training.simulator import Flags, Simulator, Step

_DEALS_AT_ONCE = 100


def duel(rules: Ruleset, one: Network, others: Network, deals: int, seed: int) -> Floats:
    """The mean score of `one` on each deal, which it plays from every seat against `others`."""
    simulator, players = Simulator([rules]), rules.players
    all_seeds = np.random.default_rng(seed).integers(2**62, size=deals)
    means = []
    for first in range(0, deals, _DEALS_AT_ONCE):
        seeds = all_seeds[first : first + _DEALS_AT_ONCE].repeat(players)
        games = np.arange(len(seeds))
        simulator.start(np.zeros_like(seeds), seeds, np.zeros(len(seeds), np.bool_))
        while step := simulator.observe():
            own_turn = step.seats[:, 0] == step.deals % players
            logits = np.empty(len(step.moves), np.float32)
            for network, turns in ((one, own_turn), (others, ~own_turn)):
                logits[turns.repeat(step.counts)] = _preferences(network, step, turns)
            segments = Segments(step.counts)
            simulator.act(segments.argmax(logits) - segments.starts)
        scores = simulator.standing().scores[games, games % players]
        means.append(scores.reshape(-1, players).mean(axis=1, dtype=np.float32))
    return np.concatenate(means)


def _preferences(network: Network, step: Step, turns: Flags) -> Floats:
    moves = step.moves[turns.repeat(step.counts)]
    return network.evaluate(step.states[turns], moves, step.counts[turns])[:, PREFERENCE]
