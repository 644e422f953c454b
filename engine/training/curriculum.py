"""The rule sets that training deals under, and how often each comes up."""

from dataclasses import replace
from random import Random

from big2.rules import PRESETS, RUNS, Ruleset, rules_from
from big2.rules.sampling import random_rules

_A_POINT_A_CARD: dict[str, object] = {"multipliers": {}, "settlement": "winner-takes-all"}

PLAIN = rules_from(_A_POINT_A_CARD)
FOUR_CARD = rules_from(
    {
        **_A_POINT_A_CARD,
        "opening": "lowest-alone",
        "two_pair": True,
        "four_of_a_kind": "bare",
        "flushes": "top-card-first",
        "straights": list(RUNS[2:11]),
        "straight_tiebreak": {},
    }
)
_SMALL_TABLES = ((2, 13), (2, 17), (3, 13), (3, 17))
_RANDOM_RULESETS = 2000


def curriculum(seed: int) -> list[tuple[Ruleset, float]]:
    """Rule sets, each with its share of the deals."""
    rng = Random(seed)
    groups = (
        (0.27, [PLAIN]),
        (0.27, [FOUR_CARD]),
        (0.12, [PRESETS["hong-kong"], PRESETS["taiwan"]]),
        (0.16, list(PRESETS.values())),
        (
            0.06,
            [
                replace(preset, players=players, hand_size=hand_size)
                for preset in PRESETS.values()
                for players, hand_size in _SMALL_TABLES
            ],
        ),
        (0.12, [random_rules(rng) for _ in range(_RANDOM_RULESETS)]),
    )
    return [(rules, share / len(group)) for share, group in groups for rules in group]
