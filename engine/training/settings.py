"""Everything that decides a training run."""

from dataclasses import dataclass, field, fields
from math import inf
from typing import Any

from big2.rules import Ending


class SettingsError(ValueError):
    """A setting that no run could use."""


def _setting(default: float, meaning: str) -> Any:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True)
class TrainingSettings:
    ending: str = Ending.FIRST_OUT
    seed: int = _setting(1, "seeds the weights, the rule sets and the deals")
    deals: int = _setting(1_600_000, "deals in the first stage")
    critic_deals: int = _setting(50_000, "deals at the start from which only the critic learns")
    steady_deals: int = _setting(1_000_000, "deals before first values start to move to last")
    batch_deals: int = _setting(512, "deals played between rounds of learning")
    minibatches: int = _setting(3, "optimiser steps in a round")
    trunk_width: int = _setting(192, "units that read the situation")
    branch_width: int = _setting(0, "units that correct that reading, if any")
    move_width: int = _setting(128, "units that join a move to the situation")
    hidden_width: int = _setting(64, "units in the last hidden layer")
    critic_width: int = _setting(192, "units in the critic's first layer")
    rate: float = _setting(4e-4, "the first learning rate")
    final_rate: float = _setting(1.5e-4, "the last learning rate")
    critic_pace: float = _setting(4.0, "the critic's learning rate, as a multiple of the policy's")
    decay: float = _setting(0.01, "weight decay, for each unit of learning rate")
    averaged_deals: int = _setting(100_000, "deals over which the shipped weights are averaged")
    entropy: float = _setting(0.009, "the first entropy bonus")
    final_entropy: float = _setting(0.003, "the last entropy bonus")
    trace: float = _setting(0.85, "λ for each decision, whoever makes it")
    clip: float = _setting(0.2, "how far PPO lets a move's probability drift in a round")
    value_weight: float = _setting(0.1, "weight of the score and win heads' losses")
    belief_weight: float = _setting(0.02, "weight of the loss for guessing the rivals' hands")
    critic_share: float = _setting(0.5, "share of decisions that the critic learns from")
    appraiser_share: float = _setting(0.15, "share of ordinary moves that teach the appraiser")
    probe_share: float = _setting(0.005, "share of moves made at random, to learn their worth")
    sketch_share: float = _setting(0.03, "the first share of deals that start from short hands")
    final_sketch_share: float = _setting(0.1, "the last such share")
    match_share: float = _setting(0.15, "share of deals played to win a match that is under way")
    pool_share: float = _setting(0.1, "share of deals in which past versions take some seats")
    pool_seats: int = _setting(2, "the seats that they take, of four")
    origin_share: float = _setting(0.5, "share of those that the starting weights play")
    plain_share: float = _setting(0.0, "share of deals moved from all rules to a point a card")
    refining_deals: int = _setting(1_875_000, "deals in the second stage, not counting copies")
    refining_batch_deals: int = _setting(768, "deals for each of its optimiser steps")
    refining_rate: float = _setting(8e-4, "its first learning rate")
    final_refining_rate: float = _setting(2e-4, "its last learning rate")
    refining_match_share: float = _setting(0.3, "its share of deals that are part of a match")
    temperature: float = _setting(0.009, "the reward that a logit stands for in that stage")
    hindsight: float = _setting(0.15, "the part of that stage so far that its average covers")
    jobs: int = _setting(1, "threads that play its deals, which do not change the result")

    def __post_init__(self) -> None:
        for name in (setting.name for setting in fields(self) if setting.metadata):
            value = getattr(self, name)
            counted = name.endswith(("batch_deals", "averaged_deals", "minibatches", "jobs"))
            least = int(counted or (name.endswith("_width") and name != "branch_width"))
            most = 1 if name.endswith("_share") or name == "trace" else inf
            most = 3 if name == "pool_seats" else most
            if not least <= value <= most:
                raise SettingsError(f"{name} must be from {least} to {most}, not {value}")

    def annealed(self, first: float, last: float, rounds: int) -> float:
        """The value after `rounds` of a setting that moves in a straight line to `last`."""
        deals_played = rounds * self.batch_deals
        falling = max(deals_played - self.steady_deals, 0) / max(self.deals - self.steady_deals, 1)
        return first + (last - first) * min(falling, 1)


#: The commit whose weights a run starts from. They have had the first stage for the usual ending.
START = "42ee1c3"
#: What makes the shipped weights for each ending. Places start further from their best play.
RECIPES = {
    Ending.FIRST_OUT: TrainingSettings(deals=0),
    Ending.PLACES: TrainingSettings(
        ending=Ending.PLACES,
        deals=120_000,
        critic_deals=10_000,
        steady_deals=100_000,
        batch_deals=256,
        branch_width=96,
        rate=1.2e-3,
        final_rate=6e-4,
        critic_pace=1.5,
        averaged_deals=15_000,
        entropy=0.015,
        appraiser_share=0.3,
        probe_share=0.01,
        match_share=0,
        pool_share=0,
        refining_deals=100_000,
        refining_match_share=0,
    ),
}
