"""Rules from whatever a person gives."""

from big2.rules.mapping import rules_from
from big2.rules.ruleset import Ruleset


def load_rules(source: str) -> Ruleset:
    """The rules of a preset."""
    return rules_from({"preset": source})
