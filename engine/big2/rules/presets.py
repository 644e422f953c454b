"""The regional rule sets."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType

from big2.rules import options
from big2.rules.ruleset import KEYS, Ruleset

DEFAULT_PRESET = "hong-kong"

_MIDDLE_RUNS = ("34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA")

_HONG_KONG = Ruleset(
    players=4,
    hand_size=13,
    suit_order="DCHS",
    direction=options.Direction.COUNTER_CLOCKWISE,
    opening=options.Opening.INCLUDES_LOWEST,
    later_deals=options.LaterDeals.LOWEST_CARD,
    passing=options.Passing.RE_ENTER,
    triples=True,
    two_pair=False,
    four_of_a_kind=options.FourOfAKind.WITH_KICKER,
    flushes=options.Flushes.SUIT_FIRST,
    straights=(*_MIDDLE_RUNS, "23456", "A2345"),
    straight_tiebreak=(("A2345", "2"), ("23456", "2")),
    five_card_follow=options.FiveCardFollow.STRONGER_KIND,
    bombs=options.Bombs.NONE,
    last_card=options.LastCard.FREE,
    finish_on_two=options.FinishOnTwo.ALLOWED,
    dragon=options.Dragon.NONE,
    redeal=options.Redeal.NEVER,
    multipliers=((8, 2), (10, 3), (13, 4)),
    doubles=frozenset(),
    settlement=options.Settlement.PAIRWISE,
    match_deals=10,
    match_points=0,
)

_TAIWAN = replace(
    _HONG_KONG,
    suit_order="CDHS",
    straights=("A2345", *_MIDDLE_RUNS, "23456"),
    five_card_follow=options.FiveCardFollow.SAME_KIND,
    bombs=options.Bombs.BEAT_ANYTHING,
    multipliers=((10, 2),),
    doubles=frozenset({options.Double.HELD_TWO}),
    settlement=options.Settlement.WINNER_TAKES_ALL,
)

_TAIWAN_MODERN = replace(
    _TAIWAN,
    passing=options.Passing.LOCKED_OUT,
    triples=False,
    flushes=options.Flushes.BANNED,
    straight_tiebreak=(("23456", "2"),),
    bombs=options.Bombs.BEAT_ALL_BUT_TOP_TWO,
    last_card=options.LastCard.HIGHEST_SINGLE,
    doubles=frozenset(options.Double),
)

_CLASSIC = replace(
    _HONG_KONG,
    straights=("A2345", "23456", *_MIDDLE_RUNS),
    straight_tiebreak=(),
    multipliers=((10, 2), (13, 3)),
    settlement=options.Settlement.PENALTY,
)

_PHILIPPINES = replace(
    _CLASSIC,
    suit_order="CSHD",
    direction=options.Direction.CLOCKWISE,
    later_deals=options.LaterDeals.WINNER,
    multipliers=(),
)

_INDONESIA = replace(
    _HONG_KONG,
    direction=options.Direction.CLOCKWISE,
    passing=options.Passing.LOCKED_OUT,
    flushes=options.Flushes.TOP_CARD_FIRST,
    straights=(*_MIDDLE_RUNS, "JQKA2"),
    straight_tiebreak=(),
    multipliers=(),
    settlement=options.Settlement.WINNER_TAKES_ALL,
)

PRESETS: Mapping[str, Ruleset] = MappingProxyType(
    {
        "hong-kong": _HONG_KONG,
        "taiwan": _TAIWAN,
        "taiwan-modern": _TAIWAN_MODERN,
        "classic": _CLASSIC,
        "philippines": _PHILIPPINES,
        "indonesia": _INDONESIA,
        "philippines-places": replace(_PHILIPPINES, ending=options.Ending.PLACES),
        "taiwan-online": replace(_TAIWAN_MODERN, bombs=options.Bombs.BEAT_ANYTHING),
    }
)
#: The presets that every release knows by name.
FIRST_PRESETS = tuple(PRESETS)[:6]


def differences(rules: Ruleset, base: Ruleset) -> tuple[str, ...]:
    """The keys whose values differ, in the order of a rule file."""
    return tuple(key for key in KEYS if getattr(rules, key) != getattr(base, key))


@lru_cache(maxsize=16)
def nearest_preset(rules: Ruleset) -> str:
    """The name of the preset that differs in the fewest keys. A tie goes to the older one."""
    return min(PRESETS, key=lambda name: len(differences(rules, PRESETS[name])))
