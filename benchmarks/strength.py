"""Prints the table of strengths in docs/bots.md. Name columns to measure only those."""

import argparse
import os
from dataclasses import replace
from random import Random

from big2.cli.arena import estimate
from big2.cli.arena_games import Contest, play_deals
from big2.rules import PRESETS
from big2.rules.sampling import random_rules
from training.curriculum import PLAIN

SEED = 2026
RULESETS = {
    "plain": PLAIN,
    **PRESETS,
    **{
        f"{players} × {cards}": replace(PRESETS["hong-kong"], players=players, hand_size=cards)
        for players in (2, 3)
        for cards in (13, 17)
    },
    **{f"random {number}": random_rules(Random(SEED + number)) for number in range(1, 9)},
}
COLUMNS = ("hard-medium", "medium-easy")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("columns", nargs="*", default=COLUMNS, metavar="A-B")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    for name, rules in RULESETS.items():
        cells = [name]
        for column in args.columns:
            one, others = column.split("-")
            results = play_deals(Contest(rules, one, others, SEED, 10), args.deals, args.jobs)
            cells.append(estimate([result.lead for result in results], "+.1f").replace("+/-", "±"))
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
