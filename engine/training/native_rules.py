"""A rule set as the simulator's `Rules` struct (native/plays.h)."""

import ctypes

from big2.bots.ladder import KINDS, Ladder
from big2.bots.stakes import MOST_CARDS, stakes_for
from big2.rules import (
    RUNS,
    Bombs,
    Double,
    FinishOnTwo,
    Flushes,
    FourOfAKind,
    LastCard,
    LaterDeals,
    Opening,
    Passing,
    Ruleset,
    Settlement,
)

_OPTIONS = 18
_RULE_FEATURES = 27


class NativeRules(ctypes.Structure):
    _fields_ = (
        ("options", ctypes.c_int32 * _OPTIONS),
        ("run_ranks", ctypes.c_int32 * 5 * len(RUNS)),
        ("outranked_by", ctypes.c_int32 * len(KINDS)),
        ("penalty", ctypes.c_int32 * (MOST_CARDS + 1)),
        ("toll", ctypes.c_float * (MOST_CARDS + 1)),
        ("features", ctypes.c_float * _RULE_FEATURES),
    )


def to_native(rules: Ruleset) -> NativeRules:
    ladder, stakes = Ladder(rules), stakes_for(rules)
    options = (
        rules.players,
        rules.hand_size,
        list(Opening).index(rules.opening),
        rules.later_deals is LaterDeals.WINNER,
        rules.passing is Passing.LOCKED_OUT,
        rules.triples,
        rules.two_pair,
        rules.four_of_a_kind is FourOfAKind.BARE,
        list(Flushes).index(rules.flushes),
        list(Bombs).index(rules.bombs),
        list(LastCard).index(rules.last_card),
        rules.finish_on_two is FinishOnTwo.FORBIDDEN,
        list(Settlement).index(rules.settlement),
        *(double in rules.doubles for double in Double),
        len(ladder.runs),
    )
    outranked_by = tuple(sum(1 << kind for kind in kinds) for kinds in ladder.outranked_by)
    return NativeRules(
        options, ladder.runs, outranked_by, stakes.penalties, stakes.tolls, stakes.features
    )
