"""Rules from whatever a person gives: a preset's name, a file or a share code."""

import os
import re

from big2.rules.codes import mentions_code, rules_from_code
from big2.rules.files import rules_from_file
from big2.rules.mapping import rules_from
from big2.rules.presets import PRESETS
from big2.rules.ruleset import Ruleset
from big2.rules.text import squeezed

_PRESET_SPELLINGS = frozenset(map(squeezed, PRESETS))


def load_rules(source: str | os.PathLike[str]) -> Ruleset:
    """The rules of a preset, a rule file or a share code, tried in that order.

    A path object is always a file. Raises `RulesError`.
    """
    if isinstance(source, str) and not _means_a_file(source):
        return rules_from_name_or_code(source)
    return rules_from_file(source)


def rules_from_name_or_code(text: str) -> Ruleset:
    """Like `load_rules`, for text that must not reach the file system."""
    return rules_from_code(text) if mentions_code(text) else rules_from({"preset": text})


def _means_a_file(text: str) -> bool:
    if squeezed(text) in _PRESET_SPELLINGS:
        return False
    # Unlike pathlib's, this test survives a chat message too long to be a file's name.
    if os.path.exists(text) or text.lower().endswith(".toml"):  # noqa: PTH110
        return True
    return bool(re.search(r"[/\\]|\.\w+$", text)) and not mentions_code(text)
