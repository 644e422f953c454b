from dataclasses import replace

import numpy as np
import pytest

from big2.bots.network import PREFERENCE, SCORE, WIN, shipped
from big2.rules import Ending
from tests.training.small_runs import SMALL, check_gradients
from training.curriculum import PLAIN, curriculum
from training.duel import duel, duel_of_matches
from training.losses import critic_gradients, policy_gradients
from training.matches import Matches
from training.optimiser import Soap
from training.past_weights import past_weights
from training.segments import Segments
from training.selfplay import SelfPlay, Trace, look_back
from training.trainer import Trainer

pytestmark = pytest.mark.usefixtures("needs_compiler", "few_rulesets")


def log_loss(logits, targets):
    return (np.logaddexp(0, logits) - targets * logits).sum()


def test_gradients_are_those_of_the_losses():
    self_play = SelfPlay(SMALL)
    policy, critic = self_play.policy, self_play.critic
    policy.layers[2][:] = np.random.default_rng(1).normal(0, 0.1, policy.layers[2].shape)
    experience = self_play.play_batch(np.random.default_rng(0), 0)
    decisions = experience.decisions
    for model in (policy, critic):
        model.layers = [layer.astype(float) for layer in model.layers]
    segments = Segments(decisions.counts)
    chosen = segments.starts + decisions.chosen

    def policy_loss():
        outputs, beliefs, _ = policy.forward(decisions.states, decisions.moves, segments)
        logs = segments.log_softmax(outputs[:, PREFERENCE])
        gains = np.exp(logs[chosen] - decisions.log_chances) * experience.advantages
        scores, wins = experience.outcomes.T
        values = ((outputs[chosen, SCORE] - scores) ** 2).sum() / 2
        return (
            -gains[~decisions.probes].sum()
            + 0.5 * (np.exp(logs) * logs).sum()
            + SMALL.value_weight * (values + log_loss(outputs[chosen, WIN], wins))
            + SMALL.belief_weight * ((beliefs - decisions.hidden_facts) ** 2).sum() / 2
        )

    def critic_loss():
        outputs, targets = critic.forward(experience.critic_rows)[0], experience.critic_targets
        return ((outputs[:, :4] - targets[..., 0]) ** 2).sum() / 2 + log_loss(
            outputs[:, 4:], targets[..., 1]
        )

    gradients, _ = policy_gradients(policy, experience, np.arange(len(chosen)), SMALL, 0.5)
    check_gradients(policy.layers, gradients, policy_loss)
    gradients, _ = critic_gradients(critic, experience, np.arange(len(experience.critic_rows)))
    check_gradients(critic.layers, gradients, critic_loss)
    np.testing.assert_allclose(
        policy.network().evaluate(decisions.states, decisions.moves, decisions.counts),
        policy.forward(decisions.states, decisions.moves, segments)[0],
        atol=1e-9,
    )


def traced(seats, scores, *, probe=False, gone=0, par=0):
    values, wanted = np.array([[[score, 0] for score in scores]], np.float32), np.array([True])
    where = (np.array([0]), np.array([seats]), np.array([gone]), np.full((1, 4), par))
    return Trace(*where, values, np.array([probe]), wanted, wanted)


@pytest.mark.parametrize(("probe", "first_advantage"), [(False, 2.5), (True, 0.5)])
def test_a_result_flows_back_to_the_right_seat_but_not_through_a_probe(probe, first_advantage):
    steps = [traced([0, 1, 2, 3], [0.5, 0, 0, 0]), traced([1, 2, 3, 0], [2, 0, 0, 1], probe=probe)]
    rewards, order = np.array([[5, -3, -1, -1]], np.float32), np.array([[0, -1, -1, -1]])
    assert look_back(steps, rewards, order, 0.5)[0].tolist() == [first_advantage, -5]


def test_under_places_a_decision_is_judged_by_who_is_out_next_and_against_its_par():
    steps = [traced([2, 3, 0, 1], [0] * 4, par=2.5), traced([3, 0, 2, 1], [0] * 4, gone=1, par=2)]
    rewards, order = np.array([[2, 0, 5, 3]], np.float32), np.array([[2, 3, 0, -1]])
    assert look_back(steps, rewards, order, 1)[1].tolist() == [[2.5, 1], [1, 1]]


def test_in_the_last_deal_of_a_match_the_points_that_take_the_lead_count_most():
    matches = Matches(np.array([[-1, 0, -9, -9]] * 3, np.float32), np.array([1, 1, 0]))
    scores = np.array([[0.7, 0, 0, 0], [1.3, 0, 0, 0], [1.3, 0, 0, 0]], np.float32)
    short, enough, alone = matches.rewards(scores)[:, 0]
    assert short < 0 < alone == scores[2, 0] < enough


def test_a_little_training_beats_none():
    trainer = Trainer(replace(SMALL, rate=0.01, plain_share=0.8))
    for _ in range(60):
        trainer.play_round()
    untrained, trained = SelfPlay(SMALL).policy.network(), trainer.weights()
    assert duel(PLAIN, trained.policy, untrained, 150, seed=0)[:, 0].mean() > 2
    decisions, _, outcomes, *_ = trainer.self_play.play_batch(np.random.default_rng(0), 0)
    outputs = trained.appraiser.evaluate(*decisions[:3])
    scores = outputs[Segments(decisions.counts).starts + decisions.chosen, SCORE]
    assert np.corrcoef(scores, outcomes[:, 0])[0, 1] > 0.3


def test_a_network_is_at_par_against_itself():
    hard, rules = shipped(Ending.FIRST_OUT).policy, replace(PLAIN, match_deals=3)
    assert not duel(rules, hard, hard, 20, seed=0).round(6).any()
    assert set(duel_of_matches(rules, hard, hard, 10, seed=0).round(6)) == {0.25}


def test_a_grown_network_starts_out_playing_as_the_smaller_one(tmp_path):
    small = SelfPlay(replace(SMALL, branch_width=0))
    layers = {
        f"{role}.{name}": layer
        for role in ("policy", "appraiser")
        for name, layer in vars(small.policy.network()).items()
        if name not in ("branch", "merge")
    }
    small.policy.layers[0][274:-1] = 0
    layers["policy.trunk"] = np.delete(layers["policy.trunk"], np.s_[274:-1], axis=0)
    np.savez(tmp_path / "first.npz", format=1, **layers)
    trainer = Trainer(replace(SMALL, trunk_width=24, move_width=20, hidden_width=12))
    trainer.start_from(past_weights(str(tmp_path / "first.npz")))
    inputs = small.play_batch(np.random.default_rng(0), 0).decisions[:3]
    for grown in (trainer.policy.network(), trainer.self_play.origin, trainer.weights().policy):
        expected = small.policy.network().evaluate(*inputs)
        np.testing.assert_allclose(grown.evaluate(*inputs), expected, atol=1e-5)


def test_past_versions_take_their_seats_and_teach_nothing():
    def decisions(**pool):
        self_play = SelfPlay(replace(SMALL, plain_share=1, **pool))
        return len(self_play.play_batch(np.random.default_rng(0), 0).advantages)

    assert 0.15 < decisions(pool_share=1, pool_seats=3) / decisions(pool_share=0) < 0.35


@pytest.mark.parametrize("ending", Ending)
def test_the_curriculum_shares_add_up(ending):
    shares = (share for rules, share in curriculum(ending, 1) if rules.ending is ending)
    assert sum(shares) == pytest.approx(1)


def test_the_optimiser_takes_no_leap_in_a_direction_that_is_rarely_used():
    rng, weights = np.random.default_rng(0), np.zeros((30, 20), np.float32)
    optimiser = Soap(weights)
    for number in range(200):
        before, gradient = weights.copy(), rng.normal(0, 100, weights.shape).astype(np.float32)
        gradient[10:] *= rng.random((20, 1)) < 0.02
        gradient[:, 10:] *= rng.random(10) < 0.02
        optimiser.step(gradient, number, rate=1, decay=0)
        assert np.linalg.norm(weights - before) <= weights.size**0.5 + 0.01
