"""Typed readers for the fields of a JSON request. Each names the field that it refuses."""

from collections.abc import Mapping
from typing import Any

from big2.cli.errors import CommandError
from big2.rules import PASS, CardError, Cards, RulesError, Ruleset, rules_from
from big2.rules.loading import rules_from_name_or_code
from big2.rules.text import quoted, squeezed

Json = Mapping[str, Any]

_LARGEST_NUMBER = 10**6


def required(request: Json, name: str) -> object:
    if name not in request:
        raise CommandError(f"the field '{name}' is missing")
    return request[name]


def read_rules(request: Json) -> Ruleset:
    value = required(request, "rules")
    try:
        if isinstance(value, str):
            return rules_from_name_or_code(value)
        if isinstance(value, dict):
            return rules_from(value)
    except RulesError as error:
        raise CommandError(f"rules: {error}") from None
    raise wrong_type("rules", "a preset's name or an object", value)


def read_list(name: str, value: object) -> list[object]:
    if not isinstance(value, list):
        raise wrong_type(name, "a list", value)
    return value


def read_number(name: str, value: object) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or abs(value) > _LARGEST_NUMBER:
        raise wrong_type(name, "a small whole number", value)
    return value


def read_cards(name: str, value: object) -> Cards:
    if not isinstance(value, str):
        raise wrong_type(name, 'cards in one string, such as "4D 4S"', value)
    try:
        return Cards.parse(value)
    except CardError as error:
        raise CommandError(f"{name}: {error}") from None


def read_move(name: str, value: object) -> Cards:
    if isinstance(value, str) and squeezed(value) == "pass":
        return PASS
    cards = read_cards(name, value)
    if not cards:
        raise CommandError(f'{name} is empty: give cards or "pass"')
    return cards


def write_move(move: Cards) -> str:
    return str(move) if move else "pass"


def wrong_type(name: str, expected: str, value: object) -> CommandError:
    given = "an object" if isinstance(value, dict) else quoted(value)
    return CommandError(f"{name} must be {expected}, not {given}")
