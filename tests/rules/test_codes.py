import json
from pathlib import Path
from random import Random

import pytest

from big2.rules import (
    PRESETS,
    Problem,
    RulesError,
    codes,
    rules_from,
    rules_from_code,
    rules_to_code,
)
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
        assert rules_from_code(code) == rules_from(options)
        assert rules_to_code(rules_from(options)) == code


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
    assert problem_with(f"BIG2-{digits}{codes._checksum(digits)}") is Problem.NEWER_CODE
