"""The second stage of training: it learns from comparisons, and so inherits no critic's errors."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from queue import SimpleQueue

import numpy as np

from big2.bots.network import Network, Weights
from training.comparisons import Comparisons, compare
from training.losses import comparison_gradients
from training.models import Policy
from training.optimiser import Soap
from training.settings import TrainingSettings
from training.stage import Stage, follow
from training.tables import Tables

# Deals are played in lots that fit in a core's cache, with their copies.
_LOT = 96


class Refiner(Stage):
    """Changes only the policy. Its running average plays the deals, against `origin` in some."""

    name = "refining"

    def __init__(self, settings: TrainingSettings) -> None:
        super().__init__(settings)
        self._policy = Policy(settings, np.random.default_rng(settings.seed))
        # Its last layer, for beliefs, is unused.
        self._optimisers = [Soap(layer) for layer in self._policy.layers[:-1]]
        self._origin, *networks = (deepcopy(self._policy.network()) for _ in range(3))
        self._averages = Weights(*networks)
        self._threads = ThreadPoolExecutor(settings.jobs)
        self._free_tables: SimpleQueue[Tables] = SimpleQueue()
        for _ in range(settings.jobs):
            self._free_tables.put(Tables(settings))

    @property
    def progress(self) -> tuple[int, int]:
        return self.rounds * self.settings.refining_batch_deals, self.settings.refining_deals

    def start_from(self, weights: Weights) -> None:
        self._policy.grow_from(weights.appraiser)
        follow(self._averages.appraiser, self._policy, 1)
        self._policy.grow_from(weights.policy)
        for follower in (self._origin, self._averages.policy):
            follow(follower, self._policy, 1)

    def play_round(self) -> dict[str, float]:
        settings, (played, total) = self.settings, self.progress
        deals = settings.refining_batch_deals
        lots = self._threads.map(self._compare, range(0, deals, _LOT))
        comparisons = Comparisons(*map(np.concatenate, zip(*lots, strict=True)))
        gradients, overturned = comparison_gradients(
            self._policy, comparisons, settings.temperature
        )
        first, last = settings.refining_rate, settings.final_refining_rate
        rate = first + (last - first) * played / total
        self._step(self._optimisers, gradients[:-1], self.rounds, rate)
        # The average looks back over a fixed part of the run so far.
        follow(self._averages.policy, self._policy, 1 / (1 + self.rounds * settings.hindsight))
        self.rounds += 1
        return {"comparisons a deal": len(comparisons.gains) / deals, "overturned": overturned}

    def _compare(self, first: int) -> Comparisons:
        settings, tables = self.settings, self._free_tables.get()
        rng = np.random.default_rng((settings.seed, self.rounds + 1, first + 1))
        count = min(_LOT, settings.refining_batch_deals - first)
        try:
            return compare(tables, self._averages.policy, self._origin, settings, count, rng)
        finally:
            self._free_tables.put(tables)

    def weights(self) -> Weights:
        return self._averages

    def _state(self) -> tuple[Sequence[Soap], dict[str, Network]]:
        return self._optimisers, {"origin": self._origin, **vars(self._averages)}
