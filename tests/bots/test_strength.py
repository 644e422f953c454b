"""Short seeded matches that catch a broken level. docs/bots.md has the real measurements."""

from statistics import fmean

import pytest

from big2.cli.arena_games import Contest, play_deals
from big2.rules import PRESETS


@pytest.mark.parametrize(
    ("stronger", "weaker", "deals"),
    [("easy", "random", 20), ("medium", "easy", 60), ("hard", "medium", 120)],
)
def test_each_level_beats_the_one_below(stronger, weaker, deals):
    contest = Contest(PRESETS["hong-kong"], stronger, weaker, seed=1, timeout=1)
    assert fmean(result.lead for result in play_deals(contest, deals, jobs=1)) > 1
