"""How large and how deeply nested a rule file or a request may be."""

import re
from itertools import accumulate

MAX_BYTES = 64 * 1024
MAX_DEPTH = 32

# Closing quotes are optional so that an unfinished string is scanned once, not once a quote.
_STRING_OR_COMMENT = re.compile(
    "|".join(
        (
            r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)',
            r"'''.*?(?:'{3,5}|\Z)",
            r'"(?:\\.|[^"\\\n])*"?',
            r"'[^'\n]*'?",
            r"#[^\n]*",
        )
    ),
    re.DOTALL,
)


def too_large(data: str | bytes) -> bool:
    if isinstance(data, str) and len(data) <= MAX_BYTES:
        data = data.encode(errors="replace")
    return len(data) > MAX_BYTES


def too_deep(text: str) -> bool:
    """Whether JSON or TOML nests past the limit, by brackets or by dotted keys.

    Asked before parsing: both parsers recurse, and a dotted key costs the square of its length.
    """
    structure = _STRING_OR_COMMENT.sub("", text)
    steps = (1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", structure))
    if any(depth > MAX_DEPTH for depth in accumulate(steps)):
        return True
    return any(key.count(".") > MAX_DEPTH for key in re.split(r"[\n=,]", structure))
