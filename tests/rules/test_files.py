import tomllib
from pathlib import Path
from random import Random

import pytest

from big2.rules import (
    PRESETS,
    Problem,
    RulesError,
    load_rules,
    rules_from_toml,
    rules_to_code,
    rules_to_dict,
    rules_to_toml,
)
from big2.rules.limits import MAX_BYTES
from big2.rules.sampling import random_rules
from tests.rules.scenes import house

FAMILY_FILE = Path(__file__).parent / "fixtures" / "family.toml"
TEXT = FAMILY_FILE.read_text(encoding="utf-8")
FAMILY = house("taiwan", triples=False, multipliers={8: 2, 10: 3, 13: 4})


def refusal(read, source):
    with pytest.raises(RulesError) as caught:
        read(source)
    assert str(caught.value).isprintable()
    return caught.value


def test_a_written_file_is_plain_toml_that_reads_back():
    rng = Random(1)
    for rules in [*PRESETS.values(), *(random_rules(rng) for _ in range(50))]:
        assert tomllib.loads(rules_to_toml(rules)) == rules_to_dict(rules)
        assert rules_from_toml(rules_to_toml(rules)) == rules


def test_a_name_stays_a_comment():
    text = rules_to_toml(FAMILY, name='阿嬤\nplayers = 2\r\x00"""' + "[" * 40)
    assert text.startswith("# 阿嬤 players = 2")
    assert rules_from_toml(text.encode()) == FAMILY


SAVED = {
    **{
        name: TEXT.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "utf-16-be with a mark": ("\ufeff" + TEXT).encode("utf-16-be"),
    "big5 comment": ("# 大老二\n" + TEXT).encode("big5"),
    "windows-1252 comment": ("# Café\n" + TEXT).encode("cp1252"),
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "upper case": TEXT.upper(),
    "title case": TEXT.title(),
    "stray spaces": TEXT.replace("\n", " \t\n\n  ").replace('"taiwan"', '" taiwan "'),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "curly quotes": TEXT.replace('"taiwan"', "“taiwan”"),
    "full width": TEXT.replace("=", "＝").replace(",", "，"),
    "chat code block": f"```toml\n{TEXT}```",
    "dos end of file": TEXT + "\x1a",
    "sections": 'preset = "taiwan"\ntriples = false\n[multipliers]\n8 = 2\n10 = 3\n13 = 4',
    "at the size limit": TEXT.ljust(MAX_BYTES, "#"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(form):
    assert rules_from_toml(SAVED[form]) == FAMILY


BAD = {
    "too large": (TEXT.ljust(MAX_BYTES + 1, "#"), Problem.TOO_LARGE, "64 KB"),
    "too large in bytes": ("#" + "鋤" * (MAX_BYTES // 2), Problem.TOO_LARGE, "64 KB"),
    "nested lists": ("straights = " + "[" * 30_000, Problem.TOO_DEEP, "nest"),
    "nested tables": ("multipliers = " + "{a=" * 10_000, Problem.TOO_DEEP, "nest"),
    "dotted key": ("a." * 30_000 + "a = 1", Problem.TOO_DEEP, "nest"),
    "quoted dotted key": ('"=".' * 10_000 + "a = 1", Problem.TOO_DEEP, "nest"),
    "unfinished string": ('a = "' + '\\"' * 30_000, Problem.BAD_SYNTAX, "line 1"),
    "long number": ("players = " + "9" * 5000, Problem.BAD_SYNTAX, "too long"),
    "long hexadecimal number": ("players = 0x" + "F" * 5000, Problem.OUT_OF_RANGE, "players"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Problem.NOT_TEXT, "plain text"),
    "no quotes": ("triples = true\npreset = taiwan", Problem.BAD_SYNTAX, "line 2.*in quotes"),
    "key twice": ("triples = true\ntriples = false\n", Problem.REPEATED, "line 2.*triples"),
    "date": ("match_deals = 2024-01-02", Problem.WRONG_TYPE, "match_deals"),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_refused_with_its_cause(fault):
    content, problem, cause = BAD[fault]
    with pytest.raises(RulesError, match=cause):
        rules_from_toml(content)
    assert refusal(rules_from_toml, content).problem is problem


def test_a_syntax_error_carries_its_line():
    assert refusal(rules_from_toml, "# One\r\n\r\nplayers 3\r\n").line == 3


def test_load_rules_takes_a_name_a_file_or_a_code():
    assert load_rules("Hong Kong") == load_rules("hong_kong") == PRESETS["hong-kong"]
    assert load_rules(FAMILY_FILE) == load_rules(str(FAMILY_FILE)) == FAMILY
    assert load_rules(f"{'Ours, as of 1/2. ' * 40}{rules_to_code(FAMILY)}") == FAMILY


def test_a_file_does_not_hide_the_preset_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("classic", "ours"):
        Path(name).write_text(TEXT, encoding="utf-8")
    assert load_rules("classic") == PRESETS["classic"]
    assert load_rules("./classic") == load_rules("ours") == FAMILY


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("hongkog", Problem.UNKNOWN_VALUE),
        ("", Problem.UNKNOWN_VALUE),
        ("big2-1.toml", Problem.UNREADABLE_FILE),
        ("nowhere/rules", Problem.UNREADABLE_FILE),
        ("a\0.toml", Problem.UNREADABLE_FILE),
        (".", Problem.UNREADABLE_FILE),
        ("BIG2-1010", Problem.DAMAGED_CODE),
    ],
)
def test_load_rules_says_what_it_took_a_mistake_for(source, problem):
    assert refusal(load_rules, source).problem is problem
