"""The first stage of training: self-play judged by a critic, which can start from nothing."""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np

from big2.bots.match_odds import MATCH_FEATURES
from big2.bots.network import Network, Weights
from training.losses import appraiser_gradients, critic_gradients, policy_gradients
from training.models import Policy
from training.optimiser import Soap
from training.selfplay import Experience, SelfPlay
from training.settings import TrainingSettings
from training.simulator import Ints
from training.stage import Stage, follow


class Trainer(Stage):
    name = "self-play"

    def __init__(self, settings: TrainingSettings) -> None:
        super().__init__(settings)
        self.self_play = SelfPlay(settings)
        self.policy, self.critic = self.self_play.policy, self.self_play.critic
        self._optimisers = [Soap(layer) for layer in self.policy.layers]
        self._critic_optimisers = [Soap(layer) for layer in self.critic.layers]
        self.appraiser = Policy(settings, np.random.default_rng(settings.seed))
        # Its last layer, for beliefs, is unused.
        self._appraiser_optimisers = [Soap(layer) for layer in self.appraiser.layers[:-1]]
        self._averages = Weights(self.self_play.average, deepcopy(self.appraiser.network()))

    def start_from(self, weights: Weights) -> None:
        self.policy.grow_from(weights.policy)
        self.appraiser.grow_from(weights.appraiser)
        follow(self.self_play.origin, self.policy, 1)
        self._average(1)

    @property
    def progress(self) -> tuple[int, int]:
        return self.rounds * self.settings.batch_deals, self.settings.deals

    def play_round(self) -> dict[str, float]:
        settings = self.settings
        rng = np.random.default_rng((settings.seed, self.rounds + 1))
        experience = self.self_play.play_batch(rng, self.rounds)
        rate = settings.annealed(settings.rate, settings.final_rate, self.rounds)
        bonus = settings.annealed(settings.entropy, settings.final_entropy, self.rounds)
        policy_batches, critic_batches = (
            np.array_split(rng.permutation(len(rows)), settings.minibatches)
            for rows in (experience.advantages, experience.critic_rows)
        )
        learning = self.rounds - settings.critic_deals // settings.batch_deals
        reports = []
        for index, (decisions, rows) in enumerate(zip(policy_batches, critic_batches, strict=True)):
            gradients, error = critic_gradients(self.critic, experience, rows)
            number = self.rounds * settings.minibatches + index
            self._step(self._critic_optimisers, gradients, number, rate * settings.critic_pace)
            entropy = 0.0
            if learning >= 0:
                gradients, entropy = policy_gradients(
                    self.policy, experience, decisions, settings, bonus
                )
                number = learning * settings.minibatches + index
                self._step(self._optimisers, gradients, number, rate)
            reports.append((entropy, error))
        if learning >= 0:
            gradients = appraiser_gradients(
                self.appraiser, experience, self._sample(experience, rng)
            )
            self._step(self._appraiser_optimisers, gradients[:-1], learning, rate / 2)
            self._average(min(settings.batch_deals / settings.averaged_deals, 1))
        self.rounds += 1
        return dict(zip(("entropy", "critic error"), np.mean(reports, axis=0), strict=True))

    def _sample(self, experience: Experience, rng: np.random.Generator) -> Ints:
        """The decisions that the appraiser learns from. It values a deal on its own."""
        probes, states = experience.decisions.probes, experience.decisions.states
        picked = probes | (rng.random(len(probes)) < self.settings.appraiser_share)
        return np.flatnonzero(picked & ~states[:, -MATCH_FEATURES:].any(axis=1))

    def _average(self, share: float) -> None:
        follow(self._averages.policy, self.policy, share)
        follow(self._averages.appraiser, self.appraiser, share)

    def weights(self) -> Weights:
        return self._averages

    def _state(self) -> tuple[Sequence[Soap], dict[str, Network]]:
        optimisers = self._optimisers + self._critic_optimisers + self._appraiser_optimisers
        return optimisers, {"origin": self.self_play.origin, **vars(self._averages)}
