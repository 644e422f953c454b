import json
from pathlib import Path
from random import Random

import pytest

from big2.rules import (
    PRESETS,
    Problem,
    RulesError,
    apply,
    codes,
    deal,
    legal_moves,
    rules_from,
    rules_from_code,
    rules_from_toml,
    rules_to_code,
    rules_to_dict,
    score,
    sealing,
    start,
)
from big2.rules.ranking import ranking
from big2.rules.sampling import random_rules
from tests.rules.scenes import house

# Codes that people may hold, with every value that each stands for. Never edit: only add.
RELEASED = json.loads((Path(__file__).parent / "fixtures" / "codes-v1.json").read_text("utf-8"))
RULES = house("taiwan", triples=False, multipliers={8: 2, 10: 3}, match_points=100)
CODE = rules_to_code(RULES)


def problem_with(text):
    with pytest.raises(RulesError) as caught:
        rules_from_code(text)
    return caught.value.problem


def test_released_codes_keep_their_meaning_and_their_spelling():
    for code, options in RELEASED.items():
        assert rules_to_dict(rules_from_code(code)) == rules_to_dict(rules_from(options))
        assert codes.exact_code(rules_from(options)) == code


@pytest.mark.parametrize(
    ("common", "one", "other"),
    [
        ("", "", 'triples = true\npreset = "Hong Kong"'),
        ("", 'doubles = ["held-two", "finish-two"]', 'doubles = ["finish-two", "held-two"]'),
        ("", "multipliers = { 8 = 2, 10 = 3 }", "multipliers = { 10 = 3, 8 = 2 }"),
        ("", "multipliers = { 8 = 2 }", "multipliers = { 3 = 1, 8 = 2, 9 = 2, 14 = 5 }"),
        ("", "multipliers = {}", "multipliers = { 1 = 1 }"),
        ("", "", 'straight_tiebreak = { 34567 = "7", A2345 = "2", 23456 = "2", KA234 = "K" }'),
        ("", "straight_tiebreak = {}", 'straight_tiebreak = { A2345 = "5", 23456 = "6" }'),
        ("players = 3\nhand_size = 17", "", 'dragon = "wins"'),
        ("players = 2\nhand_size = 17", "multipliers = {}", "multipliers = { 18 = 2 }"),
        ("players = 2\nhand_size = 21", "", 'dragon = "wins"'),
        ("", "", "place_points = [9, 1, 0, 0]"),
        ('ending = "places"', "", 'two_price = 4\nmatch_points = 9\ndoubles = ["held-two"]'),
        ('ending = "places"', "multipliers = {}", 'settlement = "penalty"'),
        ('ending = "places"', 'last_card = "pays-for-all"', 'last_card = "takes-penalties"'),
        ('ending = "places"\nplayers = 3', "", "place_points = [5, 3, 0]"),
        ("players = 2", "", 'passing = "locked-out"'),
        ("players = 2", "", 'settlement = "winner-takes-all"'),
    ],
)
def test_files_that_mean_the_same_give_the_same_code(common, one, other):
    assert len({rules_to_code(rules_from_toml(f"{common}\n{each}")) for each in (one, other)}) == 1


def test_the_rules_that_a_code_gives_play_and_score_as_those_that_made_it():
    rng = Random(3)
    for rules in (random_rules(rng) for _ in range(60)):
        shared, seed = rules_from_code(rules_to_code(rules)), rng.random()
        assert rules_to_code(shared) == rules_to_code(rules)
        assert random_deal(shared, Random(seed)) == random_deal(rules, Random(seed))


def random_deal(rules, rng):
    ranking.cache_clear()  # Equal rule sets share it, which would hide a difference.
    game = start(rules, deal(rules, rng))
    while game.board.winner is None:
        game = apply(game, rng.choice(legal_moves(game.view(game.board.turn))))
    return game.board, score(game)


def test_a_step_that_only_the_spare_card_reaches_still_counts():
    plain, stepped = (house(players=3, hand_size=17, multipliers=steps) for steps in ({}, {18: 2}))
    assert rules_to_code(plain) != rules_to_code(stepped)


def test_every_preset_is_pinned_by_a_released_code():
    assert set(map(rules_to_code, PRESETS.values())) <= set(RELEASED)


def test_any_rules_come_back_from_their_code():
    rng = Random(1)
    for rules in (random_rules(rng) for _ in range(300)):
        assert rules_from_code(rules_to_code(rules)) == rules


def test_a_code_is_short():
    assert len(rules_to_code(house("taiwan", triples=False, dragon="wins"))) <= 19


@pytest.mark.parametrize(
    "pasted",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", " – "),
        CODE.replace("-", "-\r\n  "),
        CODE.replace("-", "\u00ad\u2011\u200b"),
        CODE.replace("0", "O").replace("1", "l"),
        "".join(chr(ord(char) + 0xFEE0) for char in CODE),
        f"\u202a“{CODE}”\u202c",
        f"Big 2 at 8? My big2 rules: {CODE} see you there",
        f"玩鋤大弟{CODE}好嗎🙂",
        f"{CODE[:-3]} sorry, again: *{CODE}*",
    ],
)
def test_a_code_survives_a_chat_app(pasted):
    assert rules_from_code(pasted) == RULES


def test_no_slip_gives_other_rules():
    digits = CODE.replace("-", "")[4:]
    slips = set()
    for place in range(len(digits)):
        before, after = digits[:place], digits[place + 1 :]
        slips |= {before, before + after, before + after[:1] + digits[place] + after[1:]}
        slips |= {before + other + after for other in "0123456789ABCDEFGHJKMNPQRSTVWXYZ?"}
    problems = {problem_with(f"BIG2-{slip}") for slip in slips - {digits}}
    assert problems <= {Problem.DAMAGED_CODE, Problem.NO_CODE}


def test_why_there_is_no_code():
    assert problem_with("Shall we play Big 2 later?") is Problem.NO_CODE
    assert problem_with(CODE[:-2]) is Problem.DAMAGED_CODE
    assert problem_with(CODE + " " * 70_000) is Problem.TOO_LARGE


@pytest.mark.parametrize("digits", ["2010", "101Z", "1030Z0", "10303Z"])
def test_a_later_version_preset_key_or_value_asks_for_an_update(digits):
    assert problem_with(f"BIG2-{digits}{sealing._checksum(digits)}") is Problem.NEWER_CODE
