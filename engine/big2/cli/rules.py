"""Print a complete rule set as TOML, or as a share code."""

import argparse

from big2.rules import PRESETS, load_rules, rules_to_code, rules_to_toml
from big2.rules.presets import DEFAULT_PRESET


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        nargs="*",
        default=[DEFAULT_PRESET],
        metavar="NAME|FILE|CODE",
        help=f"a preset ({', '.join(PRESETS)}), a rule file or a share code; "
        f"by default {DEFAULT_PRESET}",
    )
    parser.add_argument("--code", action="store_true", help="print the share code instead")


def run(args: argparse.Namespace) -> int:
    rules = load_rules(" ".join(args.source))  # `Hong Kong` and pasted codes come unquoted.
    print(rules_to_code(rules) if args.code else rules_to_toml(rules).rstrip())
    return 0
