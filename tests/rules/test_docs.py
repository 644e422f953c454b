"""The manual's examples run, and its reference is complete."""

import re
from pathlib import Path

import pytest

import big2.bots
import big2.rules
from big2.rules import PRESETS, Double, Kind, Problem, Refusal, rules_from_toml
from big2.rules.options import CHOICES
from big2.rules.ruleset import KEYS

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def test_python_examples_run_and_print_what_their_comments_say(capsys):
    promised = []
    for name in ("README.md", "docs/library.md", "docs/bots.md"):
        code = "\n".join(blocks(name, "python"))
        exec(compile(code, name, "exec"), {})
        promised += re.findall(r"print\(.*\)  # (.*)", code)
    output = capsys.readouterr().out.splitlines()
    assert promised
    assert [line for line in promised if line not in output] == []


def test_the_example_rule_file_is_valid():
    [text] = blocks("docs/rules.md", "toml")
    assert rules_from_toml(text).players == 3


def test_each_option_has_one_row_that_names_all_its_values():
    options = page("docs/rules.md").split("\n## Options")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(\w+)` \|(.*)", options, re.MULTILINE)
    assert sorted(key for key, _ in rows) == sorted(["preset", *KEYS])
    for key, values in {**CHOICES, "doubles": Double}.items():
        assert [value for value in values if f"`{value}`" not in dict(rows)[key]] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("docs/rules.md", [*PRESETS, *Kind]),
        ("docs/library.md", [*big2.rules.__all__, *Refusal, *Problem]),
        ("docs/bots.md", big2.bots.__all__),
    ],
)
def test_every_public_name_is_documented(name, words):
    text = page(name)
    assert [word for word in words if not re.search(rf"`{word}\b", text)] == []
