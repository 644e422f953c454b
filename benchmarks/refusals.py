"""The processor time that nonsense at the size limit costs before it is refused.

python -m benchmarks.refusals
"""

import contextlib
import time
from pathlib import Path

from big2.review.transcript import read_transcript
from big2.review.transcript.errors import MAX_BYTES as MATCH_BYTES
from big2.rules import Cards, rules_from_toml
from big2.rules.limits import MAX_BYTES
from big2.rules.loading import rules_from_name_or_code

MATCH = (Path(__file__).parent.parent / "tests/review/fixtures/match-v1.txt").read_text("utf-8")
# Many words, many lines, unclosed brackets, a sign that folds to 18 letters, and unordered accents.
FILLERS = ("a ", "é\n", ". ", '"', "(", "a-\n", "a.", "\ufdfa", "\ufdfa ", "\u0301\u0316")


def within_match(after):
    return lambda text: read_transcript(MATCH.replace(after, f"{after} {text}", 1))


READERS = {
    "a match export": (read_transcript, MATCH_BYTES),
    "its rules": (within_match("Rules"), MATCH_BYTES - len(MATCH.encode()) - 1),
    "its cards": (within_match("holds"), MATCH_BYTES - len(MATCH.encode()) - 1),
    "a rule file": (rules_from_toml, MAX_BYTES),
    "a share code": (rules_from_name_or_code, MAX_BYTES),
    "cards": (Cards.parse, MAX_BYTES),
}


def seconds(read, text):
    began = time.process_time()
    with contextlib.suppress(ValueError):
        read(text)
    return time.process_time() - began


if __name__ == "__main__":
    for name, (read, size) in READERS.items():
        worst, filler = max((seconds(read, f * (size // len(f.encode()))), f) for f in FILLERS)
        print(f"{name}: {worst:.2f} s, filled with {filler!a}")
