"""The tables that training plays at: their rules, their matches, and who has each seat."""

from typing import NamedTuple

import numpy as np

from big2.bots.network import PREFERENCE, Floats, Network
from big2.rules import Ending
from training.curriculum import curriculum
from training.matches import Matches
from training.segments import Segments
from training.settings import TrainingSettings
from training.simulator import SEATS, Flags, Ints, Simulator, Step

# Stacked doubles make rare scores huge.
_LARGEST_SCORE = 10.0
# The move features that say that it empties the hand, and that no later play but the last can lose.
_GOES_OUT, _RUNS_OUT = 24, -1


class Deals(NamedTuple):
    """By deal. `units` are those of its rules, and past versions have the seats in `pooled`."""

    units: Floats
    matches: Matches
    pooled: Flags

    def picked(self, rows: Ints) -> "Deals":
        matches = Matches(self.matches.totals[rows], self.matches.deals_left[rows])
        return Deals(self.units[rows], matches, self.pooled[rows])


class Tables:
    def __init__(self, settings: TrainingSettings) -> None:
        self._settings = settings
        ending = Ending(settings.ending)
        rulesets, self._shares = zip(
            *curriculum(ending, settings.seed, settings.plain_share), strict=True
        )
        self._players = np.array([rules.players for rules in rulesets])
        # Under places a score may be far from 0, but it is never far from its par.
        self._largest = np.inf if ending is Ending.PLACES else _LARGEST_SCORE
        self.simulator = Simulator(rulesets)

    def deal(
        self, count: int, sketch_share: float, match_share: float, rng: np.random.Generator
    ) -> Deals:
        """Start `count` deals in the simulator."""
        rules = rng.choice(len(self._shares), count, p=self._shares)
        seeds = rng.integers(2**62, size=count)
        self.simulator.start(rules, seeds, rng.random(count) < sketch_share)
        matches = Matches.drawn(self._players[rules], rng.random(count) < match_share, rng)
        seats = np.tile(np.arange(SEATS) < self._settings.pool_seats, (count, 1))
        pooled = rng.permuted(seats, axis=1) & (rng.random((count, 1)) < self._settings.pool_share)
        return Deals(self.simulator.units[rules], matches, pooled)

    def rewards(self, deals: Deals) -> Floats:
        """By deal and seat, once the deals are over."""
        scores = (self.simulator.standing().scores / deals.units[:, None]).astype(np.float32)
        return deals.matches.rewards(scores.clip(-self._largest, self._largest))


def preferences(step: Step, turns: Flags, one: Network, others: Network) -> Floats:
    """A logit for each move: from `one` at the decisions marked in `turns`, else from `others`."""
    if not turns.any():
        return others.evaluate(step.states, step.moves, step.counts)[:, PREFERENCE]
    logits = np.empty(len(step.moves), np.float32)
    for network, own in ((one, turns), (others, ~turns)):
        rows = own.repeat(step.counts)
        outputs = network.evaluate(step.states[own], step.moves[rows], step.counts[own])
        logits[rows] = outputs[:, PREFERENCE]
    return logits


def wins_first(step: Step, logits: Floats) -> Floats:
    """`logits`, with the moves that are certain to win far above the rest, as Hard has them."""
    raised: Floats = logits + 1000 * (step.moves[:, _RUNS_OUT] + 2 * step.moves[:, _GOES_OUT])
    return raised


def best_moves(step: Step, logits: Floats) -> Ints:
    segments = Segments(step.counts)
    return segments.argmax(wins_first(step, logits)) - segments.starts
