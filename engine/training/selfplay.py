"""Plays a batch of deals with the current policy, and works out what each decision was worth."""

from copy import deepcopy
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from big2.bots.network import Floats, Network
from training.models import BELIEF_COLUMNS, Critic, Policy, sigmoid
from training.segments import Segments
from training.settings import TrainingSettings
from training.simulator import SEATS, Flags, Ints, Step
from training.tables import Tables, preferences

# Moves this unlikely carry next to no gradient, and leaving them out makes learning much cheaper.
_NEGLIGIBLE = np.log(2e-3)
# Of decisions left with one move, this share still teaches the score, win and belief heads.
_OBVIOUS_SHARE = 0.15


class Decisions(NamedTuple):
    """`moves` has `counts` rows for each decision, of which `chosen` indexes the one made.

    A probe is a move made at random: it teaches what that move is worth, not whether to choose it.
    """

    states: Floats
    moves: Floats
    counts: Ints
    chosen: Ints
    log_chances: Floats
    probes: Flags
    hidden_facts: Floats


class Experience(NamedTuple):
    """`outcomes` are the mover's reward and chance of being next out after each decision."""

    decisions: Decisions
    advantages: Floats
    outcomes: Floats
    critic_rows: Floats
    critic_targets: Floats


class Trace(NamedTuple):
    """One step, as the backward pass needs it. `values` go by deal, seat, then reward or chance."""

    deals: Ints
    seats: Ints
    gone: Ints
    pars: Floats
    values: Floats
    probes: Flags
    for_policy: Flags
    for_critic: Flags


class SelfPlay:
    """A policy, its critic, its past versions, and the tables that they play at.

    `origin` is the policy as the run began, and `average` follows it from some way behind.
    """

    def __init__(self, settings: TrainingSettings) -> None:
        self._settings = settings
        rng = np.random.default_rng(settings.seed)
        self.policy = Policy(settings, rng)
        self.critic = Critic(settings, rng)
        self.origin, self.average = (deepcopy(self.policy.network()) for _ in range(2))
        self._tables = Tables(settings)

    def play_batch(self, rng: np.random.Generator, rounds: int) -> Experience:
        settings, simulator = self._settings, self._tables.simulator
        share = settings.annealed(settings.sketch_share, settings.final_sketch_share, rounds)
        deals = self._tables.deal(settings.batch_deals, share, settings.match_share, rng)
        past = self.origin if rng.random() < settings.origin_share else self.average
        steps = []
        while step := simulator.observe():
            deals.matches.fill_in(step)
            pooled = deals.pooled[step.deals, step.seats[:, 0]]
            steps.append(self._play_step(step, past, pooled, rng))
        decisions, traces, critic_rows = map(list, zip(*steps, strict=True))
        rewards, order = self._tables.rewards(deals), simulator.standing().order
        advantages, outcomes, targets = look_back(traces, rewards, order, settings.trace)
        joined = Decisions(*_join(decisions))
        return Experience(joined, advantages, outcomes, np.concatenate(critic_rows), targets)

    def _play_step(
        self, step: Step, past: Network, pooled: Flags, rng: np.random.Generator
    ) -> tuple[Decisions, Trace, Floats]:
        """`past` makes its best move at the decisions that are `pooled`, and learns nothing."""
        segments = Segments(step.counts)
        logits = preferences(step, pooled, past, self.policy.network())
        probes = (rng.random(len(step.deals)) < self._settings.probe_share) & ~pooled
        noise = rng.gumbel(size=len(logits)).astype(np.float32) * np.repeat(~pooled, step.counts)
        rows = segments.argmax(logits * np.repeat(~probes, step.counts) + noise)
        self._tables.simulator.act(rows - segments.starts)
        decisions, for_policy = _worth_learning(step, logits, rows, probes, pooled, rng)
        for_critic = (rng.random(len(probes)) < self._settings.critic_share) & ~probes
        outputs = self.critic.forward(step.critics)[0]
        values = np.stack((outputs[:, :SEATS] + step.pars, sigmoid(outputs[:, SEATS:])), axis=2)
        trace = Trace(*step[:4], values, probes, for_policy, for_critic)
        return decisions, trace, step.critics[for_critic]


def _worth_learning(
    step: Step, logits: Floats, rows: Ints, probes: Flags, pooled: Flags, rng: np.random.Generator
) -> tuple[Decisions, Flags]:
    segments = Segments(step.counts)
    likely = segments.log_softmax(logits) > _NEGLIGIBLE
    likely[rows] = True
    counts = np.add.reduceat(likely, segments.starts, dtype=np.int64)
    wanted = (counts > 1) | probes | (rng.random(len(counts)) < _OBVIOUS_SHARE)
    wanted &= ~pooled
    likely &= np.repeat(wanted, step.counts)
    kept = Segments(counts[wanted])
    chosen = np.cumsum(likely)[rows[wanted]] - 1
    decisions = Decisions(
        step.states[wanted],
        step.moves[likely],
        kept.counts,
        chosen - kept.starts,
        kept.log_softmax(logits[likely])[chosen],
        probes[wanted],
        step.critics.take(BELIEF_COLUMNS, axis=1)[wanted],
    )
    return decisions, wanted


def look_back(traces: list[Trace], rewards: Floats, order: Ints, trace: float) -> list[Floats]:
    """λ-returns, from the results back to the first move, cut wherever a probe left the policy."""
    returns = np.stack((rewards, np.zeros_like(rewards)), axis=2)
    gone_later = np.full(len(rewards), SEATS)
    found = []
    for deals, seats, gone, pars, values, probes, for_policy, for_critic in reversed(traces):
        after = returns[deals[:, None], seats]
        settled = gone < gone_later[deals]  # The next seat out is known before the next decision.
        after[settled, :, 1] = (seats == order[deals, gone][:, None])[settled]
        gone_later[deals] = gone
        carried = np.where(probes, 0, trace).astype(np.float32)[:, None, None]
        returns[deals[:, None], seats] = values + carried * (after - values)
        advantages = after[:, 0, 0] - values[:, 0, 0]
        after[:, :, 0] -= pars
        found.append((advantages[for_policy], after[for_policy, 0], after[for_critic]))
    return _join(found[::-1])


def _join(steps: list[Any]) -> list[NDArray[Any]]:
    return [np.concatenate(column) for column in zip(*steps, strict=True)]
