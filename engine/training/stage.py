"""What the stages of a training run share: rounds to play, and checkpoints to resume from."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, ClassVar, Self
from zipfile import BadZipFile

import numpy as np

from big2.bots.network import Floats, Network, Weights
from training.models import Policy
from training.optimiser import Soap
from training.settings import TrainingSettings


class CheckpointError(Exception):
    """A checkpoint that is damaged, or that does not fit the settings."""


class Stage(ABC):
    """Each round is seeded by its number, so a resumed run equals an unbroken one."""

    name: ClassVar[str]

    def __init__(self, settings: TrainingSettings) -> None:
        self.settings = settings
        self.rounds = 0

    @property
    @abstractmethod
    def progress(self) -> tuple[int, int]:
        """The deals played so far, and those to play in all."""

    @abstractmethod
    def start_from(self, weights: Weights) -> None:
        """Begin as strong as `weights`, which may be smaller networks."""

    @abstractmethod
    def play_round(self) -> dict[str, float]:
        """Play a batch and learn from it. Returns figures for the progress line."""

    @abstractmethod
    def weights(self) -> Weights:
        """Running averages, which leave out the jitter of the last steps."""

    @abstractmethod
    def _state(self) -> tuple[Sequence[Soap], dict[str, Network]]:
        """Everything that a round changes or that `start_from` sets."""

    def save(self, path: Path) -> None:
        """Replace the checkpoint at `path` in one step, so that a cut leaves the last one whole."""
        arrays: dict[str, Any] = self._arrays()
        partial = path.with_suffix(".partial")
        with partial.open("wb") as file:
            np.savez(file, settings=json.dumps(asdict(self.settings)), rounds=self.rounds, **arrays)
        partial.replace(path)

    @classmethod
    def resume(cls, path: Path, changes: dict[str, Any]) -> Self:
        """The stage saved at `path`, with `changes` to its settings."""
        try:
            with np.load(path, allow_pickle=False) as stored:
                stage = cls(TrainingSettings(**json.loads(str(stored["settings"])) | changes))
                stage.rounds = int(stored["rounds"])
                for name, array in stage._arrays().items():
                    array[:] = stored[name]
        except (ValueError, TypeError, KeyError, EOFError, BadZipFile) as error:
            raise CheckpointError(f"cannot resume from {path}: {error}") from None
        return stage

    def _step(
        self, optimisers: Iterable[Soap], gradients: Iterable[Floats], number: int, rate: float
    ) -> None:
        for optimiser, gradient in zip(optimisers, gradients, strict=True):
            optimiser.step(gradient, number, rate, self.settings.decay)

    def _arrays(self) -> dict[str, Floats]:
        optimisers, networks = self._state()
        return {
            f"{name}{index}": array
            for index, optimiser in enumerate(optimisers)
            for name, array in optimiser.arrays.items()
        } | {
            f"{role}.{name}": layer
            for role, network in networks.items()
            for name, layer in vars(network).items()
        }


def follow(follower: Network, leader: Policy, share: float) -> None:
    """Move `follower` that share of the way to `leader`."""
    for layer, target in zip(vars(follower).values(), leader.layers, strict=False):
        layer *= 1 - share
        layer += share * target
