from collections import Counter

import pytest

from big2.rules import DECK, PRESETS, RUNS, Cards, Kind, beats, classify, combinations, is_bomb
from big2.rules.ranking import ranking
from tests.rules.scenes import cards, combination, house

WHEEL, LOW_STRAIGHT, ROYAL = "AD 2C 3H 4D 5S", "3C 4C 5C 6H 7S", "TS JS QS KS AS"
FOUR, FULL_HOUSE, LOW_STRAIGHT_FLUSH = "5C 5D 5H 5S 3D", "6C 6D 6H 9C 9D", "3D 4D 5D 6D 7D"
BARE = {"four_of_a_kind": "bare", "two_pair": True}


def deck_counts(rules):
    return Counter(found.kind.value for found in combinations(rules, DECK))


def test_few_combinations_are_kept_however_many_have_been_seen():
    rules = PRESETS["hong-kong"]
    assert len(combinations(rules, DECK)) > 19_000
    assert len(ranking(rules)) <= 1024


@pytest.mark.parametrize("preset", ["hong-kong", "taiwan", "classic", "philippines"])
def test_what_a_deck_holds_with_ten_runs(preset):
    assert deck_counts(PRESETS[preset]) == {
        "single": 52,
        "pair": 78,
        "triple": 52,
        "straight": 10_200,
        "flush": 5_108,
        "full-house": 3_744,
        "four-of-a-kind": 624,
        "straight-flush": 40,
    }


def test_what_a_deck_holds_under_other_options():
    assert deck_counts(house(**BARE, triples=False, flushes="banned", straights=RUNS)) == {
        "single": 52,
        "pair": 78,
        "two-pair": 2_808,
        "straight": 13 * 1_020,
        "full-house": 3_744,
        "four-of-a-kind": 13,
        "straight-flush": 52,
    }


@pytest.mark.parametrize(
    ("rules", "play", "kind", "deciding"),
    [
        (house(), "JD QC KH AS 2D", None, None),
        (house(), "JD QD KD AD 2D", Kind.FLUSH, "2D"),
        (house("indonesia"), "JD QC KH AS 2D", Kind.STRAIGHT, "2D"),
        (house(), WHEEL, Kind.STRAIGHT, "2C"),
        (house("taiwan-modern"), WHEEL, Kind.STRAIGHT, "5S"),
        (house("taiwan-modern"), "7C 7D 7H", None, None),
        (house("taiwan-modern"), FULL_HOUSE, Kind.FULL_HOUSE, "6H"),
        (house("taiwan-modern"), "3D 5D 7D 9D JD", None, None),
        (house("taiwan-modern"), ROYAL, Kind.STRAIGHT_FLUSH, "AS"),
        (house("philippines"), "8D 8S", Kind.PAIR, "8D"),
        (house(), "5C 5D 5H 5S 2S", Kind.FOUR_OF_A_KIND, "5S"),
        (house(two_pair=True), "5C 5D 5H 5S", None, None),
        (house(**BARE), FOUR, None, None),
        (house(**BARE), "4S 4H 9D 9C", Kind.TWO_PAIR, "9C"),
        (house(**BARE), "4S 4H 4D 9C", None, None),
        (house(), "4S 4H 4D 9C 9D 9H", None, None),
        (house(), "pass", None, None),
    ],
)
def test_kinds_and_deciding_cards(rules, play, kind, deciding):
    found = combination(rules, play)
    assert ((found.kind, str(found.deciding)) if found else (None, None)) == (kind, deciding)


@pytest.mark.parametrize("mask", [-1, 1 << 52, 1 << 200])
def test_a_mask_outside_the_deck_is_no_combination(mask):
    assert classify(house(), Cards(mask)) is None


@pytest.mark.parametrize(
    ("rules", "play", "table", "expected"),
    [
        (house("classic"), WHEEL, LOW_STRAIGHT, False),
        (house("taiwan"), WHEEL, LOW_STRAIGHT, False),
        (house(), WHEEL, LOW_STRAIGHT, True),
        (house(), "AD 2D 3D 4D 5D", ROYAL, True),
        (house("taiwan"), "2C 3D 4H 5S 6C", "TD JC QH KS AS", True),
        (house(), "2H 3D 4D 5D 6D", "2C 3S 4S 5S 6S", True),
        (house("classic"), "2H 3D 4D 5D 6D", "2C 3S 4S 5S 6S", False),
        (house(), "8D 8S", "8C 8H", True),
        (house(), "8D 8S", "8C 8S", False),
        (house(), "7D 7H 7S", "7D 7C 7H", False),
        (house("taiwan"), FOUR, "2H", True),
        (house("taiwan"), FOUR, "2S", True),
        (house(), FOUR, "2H", False),
        (house("taiwan-modern"), FOUR, "2S", False),
        (house("taiwan-modern"), FOUR, "2H 2S", True),
        (house("taiwan-modern", suit_order="SHCD"), FOUR, "2S", True),
        (house("taiwan"), FULL_HOUSE, "3C 4D 5H 6S 7C", False),
        (house(), FULL_HOUSE, "3C 4D 5H 6S 7C", True),
        (house("taiwan"), FOUR, ROYAL, False),
        (house("taiwan", bombs="none"), ROYAL, FOUR, False),
        (house("taiwan", **BARE), LOW_STRAIGHT_FLUSH, "2D 2C 2H 2S", True),
        (house("taiwan", **BARE), "2D 2C 2H 2S", LOW_STRAIGHT_FLUSH, False),
        (house("taiwan", **BARE), FULL_HOUSE, "3D 3C 3H 3S", False),
        (house(**BARE), LOW_STRAIGHT_FLUSH, "2D 2C 2H 2S", False),
        (house("taiwan", bombs="none", **BARE), "3D 3C 3H 3S", "AH AS 2H 2S", True),
        (house(), "3S 4S 5S 6S 8S", "9H JH QH KH 2H", True),
        (house(flushes="top-card-first"), "3S 4S 5S 6S 8S", "9H JH QH KH 2H", False),
        (house(flushes="top-card-first"), "3S 4S 5S 7S 2S", "9H JH QH KH 2H", True),
        (house(flushes="all-ranks"), "3S 4S 5S 7S 2S", "9H JH QH KH 2H", False),
        (house(flushes="all-ranks"), "9S JS QS KS 2S", "9H JH QH KH 2H", True),
    ],
)
def test_what_beats_what(rules, play, table, expected):
    assert beats(rules, combination(rules, play), combination(rules, table)) is expected


def test_honour_hands_are_bombs_only_where_the_rules_have_bombs():
    for text in (FOUR, ROYAL):
        assert is_bomb(house("taiwan"), combination(house("taiwan"), text))
        assert not is_bomb(house(), combination(house(), text))


@pytest.mark.parametrize("preset", PRESETS)
def test_three_jacks_offer_three_pairs(preset):
    found = combinations(PRESETS[preset], cards("JC JD JS"))
    pairs = sorted(str(each.cards) for each in found if each.kind is Kind.PAIR)
    assert pairs == ["JC JS", "JD JC", "JD JS"]
