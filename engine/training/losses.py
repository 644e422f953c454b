"""The gradients of one minibatch: clipped PPO for the choice, regression for everything else.

They are sums, not means: the optimiser is blind to scale.
"""

import numpy as np

from big2.bots.network import PREFERENCE, SCORE, WIN, Floats
from training.comparisons import Comparisons
from training.models import Critic, Policy, sigmoid
from training.segments import Segments
from training.selfplay import Experience
from training.settings import TrainingSettings
from training.simulator import SEATS, Ints


def policy_gradients(
    policy: Policy,
    experience: Experience,
    picked: Ints,
    settings: TrainingSettings,
    entropy_bonus: float,
) -> tuple[list[Floats], float]:
    """The gradients for the decisions `picked`, and their mean entropy."""
    decisions = experience.decisions
    segments = Segments(decisions.counts[picked])
    moves = decisions.moves[Segments(decisions.counts).rows(picked)]
    outputs, beliefs, backward = policy.forward(decisions.states[picked], moves, segments)
    chosen = segments.starts + decisions.chosen[picked]
    log_chances = segments.log_softmax(outputs[:, PREFERENCE])
    chances = np.exp(log_chances)
    entropies = -segments.total(chances * log_chances)

    advantages = experience.advantages[picked]
    ratios = np.exp(np.minimum(log_chances[chosen] - decisions.log_chances[picked], 2))
    clipped = np.sign(advantages) * (ratios - 1) > settings.clip
    pulls = ratios * advantages * ~(clipped | decisions.probes[picked])
    errors = np.zeros_like(outputs)
    errors[:, PREFERENCE] = chances * (
        segments.spread(pulls + entropy_bonus * entropies) + entropy_bonus * log_chances
    )
    errors[chosen, PREFERENCE] -= pulls

    errors[chosen] += settings.value_weight * _value_errors(
        outputs[chosen], experience.outcomes[picked]
    )
    belief_errors = settings.belief_weight * (beliefs - decisions.hidden_facts[picked])
    gradients = backward(errors, belief_errors.astype(errors.dtype, copy=False))
    return gradients, float(entropies.mean())


def appraiser_gradients(appraiser: Policy, experience: Experience, picked: Ints) -> list[Floats]:
    """The gradients for the score and the win of the move made at each decision `picked`."""
    decisions = experience.decisions
    moves = decisions.moves[(Segments(decisions.counts).starts + decisions.chosen)[picked]]
    one_each = Segments(np.ones_like(picked))
    outputs, beliefs, backward = appraiser.forward(decisions.states[picked], moves, one_each)
    return backward(_value_errors(outputs, experience.outcomes[picked]), np.zeros_like(beliefs))


def critic_gradients(
    critic: Critic, experience: Experience, picked: Ints
) -> tuple[list[Floats], float]:
    """The gradients for the critic's rows `picked`, and the mean squared error of its scores."""
    outputs, backward = critic.forward(experience.critic_rows[picked])
    targets = experience.critic_targets[picked]
    score_errors = outputs[:, :SEATS] - targets[:, :, 0]
    errors = np.hstack((score_errors, sigmoid(outputs[:, SEATS:]) - targets[:, :, 1]))
    return backward(errors), float(np.mean(score_errors**2))


def comparison_gradients(
    policy: Policy, comparisons: Comparisons, temperature: float
) -> tuple[list[Floats], float]:
    """The gradients that make the gap between two logits, times `temperature`, predict the gain.

    Also the share of pairs in which `policy` prefers the second move.
    """
    states, moves, gains = comparisons
    pairs = Segments(np.full(len(gains), 2))
    outputs, beliefs, backward = policy.forward(states, moves.reshape(2 * len(gains), -1), pairs)
    gaps = outputs[1::2, PREFERENCE] - outputs[::2, PREFERENCE]
    errors = np.zeros_like(outputs)
    errors[1::2, PREFERENCE] = temperature * gaps - gains
    errors[::2] = -errors[1::2]
    return backward(errors, np.zeros_like(beliefs)), float(np.mean(gaps > 0))


def _value_errors(outputs: Floats, outcomes: Floats) -> Floats:
    errors = np.zeros_like(outputs)
    errors[:, SCORE] = outputs[:, SCORE] - outcomes[:, 0]
    errors[:, WIN] = sigmoid(outputs[:, WIN]) - outcomes[:, 1]
    return errors
