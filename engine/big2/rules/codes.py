"""Share codes: a rule set as a short text that survives a chat app.

A code is `BIG2` and a sealed body (see `sealing`). In version 1 the body is a preset's number and
then, for each key that differs from it, the key's number and its value.

Those numbers are places in `PRESETS`, `KEYS`, `RUNS`, the lists of `values` and the option enums.
Codes are kept for years, so these may only grow at the end, and a preset's values may never change.

A rule set must keep both of its codes from version to version: the deal of the day knows it by its
share code, and History by its exact code.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from big2.rules.errors import Problem, RulesError
from big2.rules.limits import MAX_BYTES, too_large
from big2.rules.options import CHOICES, RUNS, Double
from big2.rules.presets import FIRST_PRESETS, PRESETS, differences
from big2.rules.ruleset import KEYS, Ruleset, effect
from big2.rules.sealing import from_digits, intact_codes, sealed, to_digits
from big2.rules.text import visible
from big2.rules.values import HAND_SIZES, PLACE_POINTS, SUIT_ORDERS

_PREFIX = "BIG2"
_VERSION = 1
# Only these, or a preset added later would change the codes of the rule sets near it.
_BASES = FIRST_PRESETS

# Keys whose value is one digit: its place in this list.
_LISTED: dict[str, Sequence[object]] = {
    "players": (2, 3, 4),
    "hand_size": HAND_SIZES,
    "suit_order": SUIT_ORDERS,
    "triples": (False, True),
    "two_pair": (False, True),
    **{key: tuple(options) for key, options in CHOICES.items()},
}
_NUMBER_DIGITS = {"match_deals": 2, "match_points": 3, "two_price": 1}


def rules_to_code(rules: Ruleset) -> str:
    """A code such as `BIG2-1010-S4JP`. Rules that mean the same get the same one."""
    return sealed(_PREFIX, _VERSION, rules_to_digits(rules))


def rules_to_digits(rules: Ruleset) -> list[int]:
    """The body of the share code, which a challenge code holds too."""

    def changes(base: Ruleset) -> dict[str, Any]:
        ours = ((key, effect(rules, key, getattr(rules, key))) for key in differences(rules, base))
        return {key: new for key, new in ours if new != effect(rules, key, getattr(base, key))}

    return _body(changes)


def exact_code(rules: Ruleset) -> str:
    """A code that also keeps the entries with no effect, for storing rules as they were written."""
    body = _body(lambda base: {key: getattr(rules, key) for key in differences(rules, base)})
    return sealed(_PREFIX, _VERSION, body)


def _body(changes_from: Callable[[Ruleset], dict[str, Any]]) -> list[int]:
    changes = [changes_from(PRESETS[name]) for name in _BASES]
    fewest = min(changes, key=len)
    body = [changes.index(fewest)]
    for key, value in fewest.items():
        body += [KEYS.index(key), *_write(key, value)]
    return body


def rules_from_digits(body: Sequence[int]) -> Ruleset:
    try:
        return _read_body(iter(body))
    except (LookupError, StopIteration):  # A preset, key or value that was added later.
        raise _newer() from None


def rules_from_code(text: str) -> Ruleset:
    """The rules of the first intact code anywhere in `text`, whatever its case and spacing."""
    if too_large(text):
        raise RulesError(Problem.TOO_LARGE, f"the text may be at most {MAX_BYTES // 1024} KB")
    for version, body in intact_codes(_PREFIX, text):
        if version != _VERSION:
            raise _newer()
        return rules_from_digits(body)
    if mentions_code(text):
        message = "the rule code is mistyped or cut short: copy it again, all of it"
        raise RulesError(Problem.DAMAGED_CODE, message)
    raise RulesError(Problem.NO_CODE, f"found no rule code: one begins with {_PREFIX}-")


def mentions_code(text: str) -> bool:
    """Whether `text` holds a code, or something that starts like one."""
    starts_like_one = re.search(rf"{_PREFIX}\W{{0,3}}\d", visible(text).upper())
    return bool(starts_like_one or any(intact_codes(_PREFIX, text)))


def _write(key: str, value: Any) -> list[int]:
    match key:
        case "straights":
            return [len(value), *map(RUNS.index, value)]
        case "straight_tiebreak":
            entries = ((RUNS.index(run), run.index(rank)) for run, rank in value)
            return [len(value), *(digit for entry in entries for digit in entry)]
        case "multipliers":
            steps = ((cards, *to_digits(factor, 2)) for cards, factor in value)
            return [len(value), *(digit for step in steps for digit in step)]
        case "doubles":
            return [sum(1 << bit for bit, double in enumerate(Double) if double in value)]
        case "place_points":
            points = (to_digits(PLACE_POINTS.index(entry), 3) for entry in value)
            return [len(value), *(digit for entry in points for digit in entry)]
    if key in _NUMBER_DIGITS:
        return to_digits(value, _NUMBER_DIGITS[key])
    return [_LISTED[key].index(value)]


def _read_body(body: Iterator[int]) -> Ruleset:
    base = PRESETS[_BASES[next(body)]]
    return replace(base, **{KEYS[key]: _read(KEYS[key], body) for key in body})


def _read(key: str, body: Iterator[int]) -> Any:
    match key:
        case "straights":
            return [RUNS[next(body)] for _ in range(next(body))]
        case "straight_tiebreak":
            return [(run := RUNS[next(body)], run[next(body)]) for _ in range(next(body))]
        case "multipliers":
            return [(next(body), from_digits(body, 2)) for _ in range(next(body))]
        case "doubles":
            bits = next(body)
            return [list(Double)[bit] for bit in range(bits.bit_length()) if bits >> bit & 1]
        case "place_points":
            return [PLACE_POINTS[from_digits(body, 3)] for _ in range(next(body))]
    if key in _NUMBER_DIGITS:
        return from_digits(body, _NUMBER_DIGITS[key])
    return _LISTED[key][next(body)]


def _newer() -> RulesError:
    return RulesError(Problem.NEWER_CODE, "the rule code needs a newer version of Big 2")
