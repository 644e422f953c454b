from dataclasses import asdict, replace

import numpy as np
import pytest

from big2.bots.network import PREFERENCE, Weights, shipped
from big2.rules import Ending
from tests.training.small_runs import SMALL, check_gradients
from training.comparisons import compare
from training.curriculum import PLAIN
from training.duel import duel
from training.losses import comparison_gradients
from training.models import Policy
from training.refiner import Refiner
from training.simulator import Simulator
from training.tables import Tables, best_moves

pytestmark = pytest.mark.usefixtures("needs_compiler", "few_rulesets")


def compared(network, deals, **changes):
    settings = replace(SMALL, plain_share=1, refining_match_share=0, **changes)
    return compare(Tables(settings), network, network, settings, deals, np.random.default_rng(0))


def gaps(network, comparisons):
    states, moves, gains = comparisons
    outputs = network.evaluate(states, moves.reshape(2 * len(gains), -1), np.full(len(gains), 2))
    return outputs[1::2, PREFERENCE] - outputs[::2, PREFERENCE]


def test_a_copy_of_a_deal_ends_as_the_original_does_unless_it_takes_another_move():
    hard, simulator, deals = shipped(Ending.FIRST_OUT).policy, Simulator([PLAIN]), np.arange(20)
    simulator.start(deals * 0, deals, deals < 0)
    turns = 0
    while step := simulator.observe(for_critic=False):
        logits = hard.evaluate(step.states, step.moves, step.counts)[:, PREFERENCE]
        choices = best_moves(step, logits.round(2))
        if (turns := turns + 1) == 3:
            simulator.branch(np.tile(deals, 2))
            choices = np.concatenate((choices, choices, (choices + 1) % step.counts))
        simulator.act(choices)
    originals, alike, unlike = np.split(simulator.standing().hands, 3)
    assert (alike == originals).all()
    assert (unlike != originals).any(axis=1).mean() > 0.5


def test_the_moves_that_hard_rejects_do_worse_and_the_more_so_the_less_it_likes_them():
    hard = shipped(Ending.FIRST_OUT).policy
    comparisons = compared(hard, 600)
    behind = -gaps(hard, comparisons)
    assert comparisons.gains[behind > 2].mean() < min(comparisons.gains[behind < 1].mean(), 0)


def test_past_versions_teach_nothing():
    hard = shipped(Ending.FIRST_OUT).policy
    alone, pooled = (compared(hard, 60, pool_share=share, pool_seats=3) for share in (0, 1))
    assert 0.15 < len(pooled.gains) / len(alone.gains) < 0.35


def test_the_gradients_are_those_of_the_loss():
    policy = Policy(SMALL, np.random.default_rng(0))
    comparisons = compared(policy.network(), 4)
    policy.layers = [layer.astype(float) for layer in policy.layers]

    def loss():
        return ((0.5 * gaps(policy.network(), comparisons) - comparisons.gains) ** 2).sum()

    check_gradients(policy.layers, comparison_gradients(policy, comparisons, 0.5)[0], loss)


def test_a_little_refining_beats_none():
    untrained = Policy(SMALL, np.random.default_rng(0)).network()
    refiner = Refiner(replace(SMALL, refining_rate=0.04, plain_share=0.8))
    refiner.start_from(Weights(untrained, untrained))
    for _ in range(25):
        refiner.play_round()
    assert duel(PLAIN, refiner.weights().policy, untrained, 150, seed=0)[:, 0].mean() > 1


def test_more_threads_give_the_same_weights(monkeypatch):
    monkeypatch.setattr("training.refiner._LOT", 4)

    def refined(jobs):
        refiner = Refiner(replace(SMALL, jobs=jobs))
        for _ in range(2):
            refiner.play_round()
        return asdict(refiner.weights())

    np.testing.assert_equal(refined(1), refined(3))
