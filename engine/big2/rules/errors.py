"""Why a rule set, a rule file or a share code was refused."""

from enum import StrEnum


class Problem(StrEnum):
    UNKNOWN_KEY = "unknown-key"
    UNKNOWN_VALUE = "unknown-value"
    WRONG_TYPE = "wrong-type"
    OUT_OF_RANGE = "out-of-range"
    REPEATED = "repeated"
    EMPTY = "empty"
    CONTRADICTION = "contradiction"
    UNREADABLE_FILE = "unreadable-file"
    NOT_TEXT = "not-text"
    BAD_SYNTAX = "bad-syntax"
    TOO_LARGE = "too-large"
    TOO_DEEP = "too-deep"
    NO_CODE = "no-code"
    DAMAGED_CODE = "damaged-code"
    NEWER_CODE = "newer-code"


class RulesError(ValueError):
    """A one-line English message, and the same facts in parts for a UI to translate.

    `key` is the option at fault and `other_key` the one that it contradicts. `value` is what was
    given, shortened for display; `suggestion` is the nearest valid key or value, or the valid
    range; `line` is the line of a file, counted from 1. Parts that do not apply are None.
    """

    def __init__(
        self,
        problem: Problem,
        message: str,
        *,
        key: str | None = None,
        other_key: str | None = None,
        value: str | None = None,
        suggestion: str | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(problem, message)  # Both, so that it can be pickled.
        self.problem = problem
        self.message = message
        self.key = key
        self.other_key = other_key
        self.value = value
        self.suggestion = suggestion
        self.line = line

    def __str__(self) -> str:
        return self.message
