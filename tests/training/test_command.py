from dataclasses import asdict
from importlib import resources
from itertools import count

import numpy as np
import pytest

from big2.bots.network import Weights, shipped
from big2.rules import Ending
from training.__main__ import main
from training.refiner import Refiner
from training.trainer import Trainer

pytestmark = pytest.mark.usefixtures("needs_compiler", "few_rulesets")

SHIPPED = str(resources.files("big2.bots").joinpath("hard.npz"))
SHORT = (
    *("--ending", "first-out", "--start", SHIPPED, "--batch-deals", "16", "--critic-deals", "16"),
    *("--refining-batch-deals", "8", "--refining-deals", "24"),
)


def written(folder):
    with (folder / "hard.npz").open("rb") as file:
        return asdict(Weights.load(file))


def test_a_run_that_is_stopped_in_each_stage_equals_an_unbroken_one(tmp_path, capsys, monkeypatch):
    def stopped_once(play_round):
        calls = count()

        def stopping(stage):
            if next(calls) == 2:
                raise KeyboardInterrupt
            return play_round(stage)

        return stopping

    broken, whole = tmp_path / "broken", tmp_path / "whole"
    monkeypatch.setattr("training.__main__._SECONDS_PER_CHECKPOINT", 0)
    with monkeypatch.context() as patch:
        for stage in (Trainer, Refiner):
            patch.setattr(stage, "play_round", stopped_once(stage.play_round))
        statuses = [main([str(broken), *SHORT, "--deals", "48"]) for _ in range(3)]
    assert statuses == [130, 130, 0]
    assert main([str(whole), *SHORT, "--deals", "48"]) == 0
    np.testing.assert_equal(written(broken), written(whole))
    assert "refining: 24/24 deals" in capsys.readouterr().out


def test_refining_alone_changes_the_policy_and_keeps_the_appraiser(tmp_path):
    assert main([str(tmp_path), *SHORT, "--deals", "0"]) == 0
    before, after = asdict(shipped(Ending.FIRST_OUT)), written(tmp_path)
    np.testing.assert_equal(after["appraiser"], before["appraiser"])
    assert 0 < np.abs(after["policy"]["move"] - before["policy"]["move"]).max() < 0.01


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--start", "no-such-thing"], "neither a file nor a commit"),
        (["--start", __file__], "holds no weights"),
        (["--start", SHIPPED, "--trunk-width", "8"], "wider than the settings"),
        (["--jobs", "0"], "jobs must be from 1"),
    ],
)
def test_a_run_that_cannot_start_gets_one_line(tmp_path, capsys, arguments, cause):
    assert main([str(tmp_path), *arguments]) == 1
    assert cause in capsys.readouterr().err


def test_mistakes_get_one_line_and_keep_the_checkpoint(tmp_path, capsys):
    assert main([str(tmp_path), "--trace", "2"]) == 1
    assert "trace must be from 0 to 1" in capsys.readouterr().err
    checkpoint = tmp_path / "first-out.self-play.checkpoint"
    checkpoint.write_text("damaged")
    assert main([str(tmp_path)]) == 1
    assert "cannot resume" in capsys.readouterr().err
    assert checkpoint.read_text() == "damaged"
