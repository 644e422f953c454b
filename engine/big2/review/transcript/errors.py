"""Why a transcript was refused."""

from enum import StrEnum

MAX_BYTES = 1 << 20


class TranscriptFault(StrEnum):
    TOO_LARGE = "too-large"
    NO_MATCH = "no-match"
    NEWER = "newer"
    CUT_SHORT = "cut-short"
    UNEXPECTED = "unexpected"
    BAD_RULES = "bad-rules"
    BAD_CARDS = "bad-cards"
    BAD_HANDS = "bad-hands"
    OUT_OF_TURN = "out-of-turn"
    ILLEGAL_MOVE = "illegal-move"
    WRONG_SCORES = "wrong-scores"


class TranscriptError(ValueError):
    """An English message, with its `fault` and its `line` (from 1) for a UI to translate."""

    def __init__(self, fault: TranscriptFault, message: str, line: int | None = None) -> None:
        super().__init__(message if line is None else f"line {line}: {message}")
        self.fault = fault
        self.line = line
