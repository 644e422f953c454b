"""The types of the fields that messages share, each with its limits.

A seat or a play is checked against the rules that came earlier in the same message: reading
`Rules` leaves them in pydantic's context.
"""

import json
import operator
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from big2.protocol.text import plain_text
from big2.protocol.wire import Marker, after, before, if_absent, limits, sent_as
from big2.rules import (
    PRESETS,
    CardError,
    Cards,
    Combination,
    RulesError,
    Ruleset,
    classify,
    rules_from,
    rules_to_dict,
)
from big2.rules.ruleset import KEYS, effect

T = TypeVar("T")

AVATARS = 8
MAX_NAME_LENGTH = 24
MAX_TITLE_LENGTH = 40
MAX_LONG_TEXT_LENGTH = 300
MAX_SEATS = 4
MAX_HAND = 21
MAX_DEALS = 100
MAX_MOVES = 52 * 4
_FIRST_RELEASE_KEYS = KEYS[: KEYS.index("match_points") + 1]

# Each update repeats the deal's history and the names, so the same are read again and again.
_parse_cards = lru_cache(maxsize=1024)(Cards.parse)
_plain_text = lru_cache(maxsize=64)(plain_text)


def between(low: float, high: float) -> Marker:
    """Strict, so that neither `true` nor `"1"` passes for a number. NaN is out of every range."""
    return limits(strict=True, ge=low, le=high)


def at_most(count: int) -> Marker:
    return limits(max_length=count)


def line(max_length: int) -> tuple[Marker, ...]:
    """One line of plain text. Half of a surrogate pair is dropped, as pydantic would refuse it."""
    whole = before(lambda raw: raw.encode(errors="ignore").decode() if type(raw) is str else raw)
    return at_most(max_length), whole, after(lambda text, _: _plain_text(text, max_length))


def added_options(rules: Ruleset) -> list[str]:
    """The keys, of those added since the first release, that make a difference to these rules."""
    usual, added = PRESETS["hong-kong"], KEYS[len(_FIRST_RELEASE_KEYS) :]
    return [key for key in added if effect(rules, key, getattr(rules, key)) != getattr(usual, key)]


def _write_rules(rules: Ruleset) -> dict[str, Any]:
    """An older reader refuses a key that it lacks, and a newer one fills it in from Hong Kong."""
    options = rules_to_dict(rules)
    return {key: options[key] for key in (*_FIRST_RELEASE_KEYS, *added_options(rules))}


@lru_cache(maxsize=8)
def _rules_from_json(text: str) -> Ruleset:
    """Every update repeats the rules, and checking them costs more than all the rest."""
    return rules_from(json.loads(text))


def _read_rules(options: dict[str, Any], info: Any) -> Ruleset:
    try:
        rules = info.context["rules"] = _rules_from_json(json.dumps(options))
    except RulesError:
        raise ValueError("must be a rule set that this version knows") from None
    return rules


def _read_seat(seat: int, info: Any) -> int:
    if (rules := info.context.get("rules")) and seat >= rules.players:
        raise ValueError(f"must be a seat from 0 to {rules.players - 1}")
    return seat


def _read_by_seat(items: tuple[T, ...], info: Any) -> tuple[T, ...]:
    if (rules := info.context.get("rules")) and len(items) != rules.players:
        raise ValueError(f"must have an item for each of the {rules.players} seats")
    return items


def _read_cards(text: str, _: Any) -> Cards:
    try:
        return _parse_cards(text)
    except CardError:
        raise ValueError("must be different cards separated by spaces") from None


def _read_hand(cards: Cards, _: Any) -> Cards:
    if len(cards) > MAX_HAND:
        raise ValueError(f"must be at most {MAX_HAND} cards")
    return cards


def _read_move(cards: Cards, info: Any) -> Cards:
    if cards and (rules := info.context.get("rules")) and classify(rules, cards) is None:
        raise ValueError("must be a combination")
    return cards


def _read_combination(cards: Cards, info: Any) -> Combination | None:
    return classify(rules, cards) if (rules := info.context.get("rules")) else None


Maybe = Annotated[T | None, if_absent(None)]
Flag = Annotated[
    bool, limits(strict=True), before(lambda raw: False if raw is None else raw), if_absent(False)
]
Identifier = Annotated[str, limits(pattern="^[A-Za-z0-9_-]{1,64}$")]
Hex256 = Annotated[str, limits(pattern="^[0-9a-f]{64}$")]
Name = Annotated[str, *line(MAX_NAME_LENGTH)]
Title = Annotated[str, *line(MAX_TITLE_LENGTH)]
LongText = Annotated[str, *line(MAX_LONG_TEXT_LENGTH)]
Avatar = Annotated[int, between(0, AVATARS - 1)]
Count = Annotated[int, between(0, 10**12)]
Score = Annotated[int, between(-(10**12), 10**12)]
Port = Annotated[int, between(1, 2**16 - 1)]
Timestamp = Annotated[float, between(0, 2**36)]
Capabilities = Annotated[
    frozenset[str],
    sent_as(Annotated[list[Identifier], at_most(100)], lambda names, _: frozenset(names), sorted),
]
UNLESS_EMPTY = {"exclude_if": operator.not_}
"""The metadata of a field that is left out of a message while it is empty."""
DealNumber = Annotated[int, between(1, MAX_DEALS)]

Rules = Annotated[Ruleset, sent_as(dict[str, Any], _read_rules, _write_rules)]
Seat = Annotated[int, between(0, MAX_SEATS - 1), after(_read_seat)]
BySeat = Annotated[tuple[T, ...], at_most(MAX_SEATS), after(_read_by_seat)]
SeatSet = Annotated[
    frozenset[int],
    sent_as(Annotated[list[Seat], at_most(MAX_SEATS)], lambda seats, _: frozenset(seats), sorted),
]
AnyCards = Annotated[Cards, sent_as(Annotated[str, at_most(52 * 3)], _read_cards, str)]
"""The empty text is no cards, and so a pass."""
Hand = Annotated[AnyCards, after(_read_hand)]
PlayOrPass = Annotated[AnyCards, after(_read_move)]
Played = Annotated[Combination, sent_as(PlayOrPass, _read_combination, lambda play: play.cards)]
