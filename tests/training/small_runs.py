import numpy as np
import pytest

from training.settings import TrainingSettings

SMALL = TrainingSettings(
    batch_deals=32,
    critic_deals=0,
    averaged_deals=64,
    trunk_width=16,
    branch_width=8,
    move_width=16,
    hidden_width=8,
    critic_width=16,
    refining_batch_deals=16,
)


def check_gradients(layers, gradients, loss):
    rng = np.random.default_rng(0)
    for layer, gradient in zip(layers, gradients, strict=True):
        nudge = rng.standard_normal(layer.shape) * 1e-8
        before = loss()
        layer += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=1e-2)
        layer -= nudge
