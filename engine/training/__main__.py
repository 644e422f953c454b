"""`python -m training FOLDER`: trains Hard, or carries on from the checkpoints in FOLDER."""

import argparse
import os
import sys
import time
from dataclasses import fields, replace
from pathlib import Path
from statistics import fmean

# The matrices are too small for threads to pay. This must come before numpy is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from big2.bots.network import FILE_NAMES, WeightsError
from big2.rules import Ending
from training.past_weights import past_weights
from training.refiner import Refiner
from training.settings import RECIPES, START, SettingsError, TrainingSettings
from training.simulator import BuildError
from training.stage import CheckpointError, Stage
from training.trainer import Trainer

_SECONDS_PER_CHECKPOINT = 30


def main(argv: list[str] | None = None) -> int:
    parser = _parser()
    changes = vars(parser.parse_args(argv))
    folder, start, only = map(changes.pop, ("folder", "start", "ending"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for ending in [only] if only else Ending:
            settings, weights = replace(RECIPES[ending], **changes), None
            for kind in (Trainer, Refiner):
                checkpoint = folder / f"{ending}.{kind.name}.checkpoint"
                if checkpoint.exists():
                    stage = kind.resume(checkpoint, changes)
                else:
                    stage = kind(settings)
                    if weights or start:
                        stage.start_from(weights or past_weights(start))
                    stage.save(checkpoint)
                _train(stage, checkpoint, folder / FILE_NAMES[ending])
                settings, weights = stage.settings, stage.weights()
            print(f"wrote {folder / FILE_NAMES[ending]}")
    except (BuildError, CheckpointError, SettingsError, WeightsError, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("stopped: the same command carries on from the last checkpoint", file=sys.stderr)
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m training",
        description="Train Hard by self-play. A run resumes from its folder, with its settings.",
    )
    parser.add_argument("folder", type=Path, help="for the checkpoints and the weights")
    parser.add_argument(
        "--ending", type=Ending, choices=Ending, help="train only for this one (default: both)"
    )
    parser.add_argument(
        "--start",
        default=START,
        metavar="FILE|COMMIT",
        help="the weights that a new run starts from, or '' for none (default: %(default)s)",
    )
    for setting in (each for each in fields(TrainingSettings) if each.metadata):
        usual, places = (getattr(RECIPES[ending], setting.name) for ending in Ending)
        default = usual if usual == places else f"{usual}, or {places} for places"
        parser.add_argument(
            f"--{setting.name.replace('_', '-')}",
            type=type(setting.default),
            default=argparse.SUPPRESS,
            metavar="N",
            help=f"{setting.metadata['help']} (default: {default})",
        )
    return parser


def _train(stage: Stage, checkpoint: Path, weights: Path) -> None:
    played, total = stage.progress
    while played < total:
        started, before = time.monotonic(), played
        reports = [stage.play_round()]
        while stage.progress[0] < total and time.monotonic() < started + _SECONDS_PER_CHECKPOINT:
            reports.append(stage.play_round())
        played = stage.progress[0]
        stage.save(checkpoint)
        with weights.open("wb") as file:
            stage.weights().save(file)
        speed = (played - before) / (time.monotonic() - started)
        means = (f"{name} {fmean(each[name] for each in reports):.3g}" for name in reports[0])
        print(
            f"{stage.name}: {played:,}/{total:,} deals, {speed:,.0f} a second, "
            f"{max(total - played, 0) / speed / 60:.0f} min to go; {', '.join(means)}",
            flush=True,
        )


if __name__ == "__main__":
    sys.exit(main())
