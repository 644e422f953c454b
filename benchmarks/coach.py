"""Whether the coach's estimates and plans are right, and whether it is quick.

python -m benchmarks.coach [calibration] [plans] [review] [holds]

The last opens a window: run it under xvfb-run, or with QT_QPA_PLATFORM=offscreen.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import statistics
import subprocess
import sys
import time
from collections import defaultdict
from random import Random

from big2.bots import analyse, hint
from big2.client.tricks import tricks
from big2.review import turns
from big2.review.plan import Power, plan
from big2.rules import PRESETS, apply, deal, rules_from, start
from big2_qt.viewmodels.coach.pages.review import ReviewPages
from tests.support.played import played_match

RULES = ("hong-kong", "taiwan")
CALIBRATION_DEALS = 600
PLAN_DEALS = 300


def calibration() -> None:
    """Every position of Hard's own play: the chance it gave its move, and who was out next."""
    for name in (*RULES, "philippines-places"):
        rules, rng, samples = PRESETS[name], Random(1), []
        for _ in range(CALIBRATION_DEALS):
            game, said = start(rules, deal(rules, rng)), []
            while not game.board.over:
                best = analyse(game.view(game.board.turn))[0]
                said.append((best.next_out, game.board.turn, len(game.board.out)))
                game = apply(game, best.move)
            samples += [(chance, seat == game.board.out[gone]) for chance, seat, gone in said]
        samples.sort(key=lambda sample: sample[0])
        count = len(samples)
        print(f"{name}: {count} positions of {CALIBRATION_DEALS} deals, said% / won%")
        tenths = [samples[count * n // 10 : count * (n + 1) // 10] for n in range(10)]
        _print_groups("tenths of the positions", tenths)
        bands = [[each for each in samples if min(int(each[0] * 10), 9) == n] for n in range(10)]
        _print_groups("bands of ten points", bands)


def _print_groups(title: str, groups: list[list[tuple[float, bool]]]) -> None:
    means = [[100 * statistics.fmean(column) for column in zip(*g, strict=True)] for g in groups]
    worst = max(abs(said - won) for said, won in means)
    cells = " ".join(f"{said:.0f}/{won:.0f}" for said, won in means)
    print(f"  {title}: worst gap {worst:.1f} points; {cells}", flush=True)


def plans() -> None:
    """Hard plays itself. Of each plan's groups that were played, how many took their trick."""
    rules, rng, took = PRESETS["hong-kong"], Random(3), defaultdict(list)
    for _ in range(PLAN_DEALS):
        game, powers, planned = start(rules, deal(rules, rng)), {}, set()
        while game.board.winner is None:
            view = game.view(game.board.turn)
            move = hint(view)
            if view.seat not in planned:
                planned.add(view.seat)
                powers |= {step.cards: step.power for step in plan(view, move)}
            game = apply(game, move)
        for trick in tricks(rules, game.board)[:-1]:
            played = [cards for _, cards in trick if cards]
            for cards in filter(powers.__contains__, played):
                took[powers[cards]].append(cards == played[-1])
    for power in Power:
        print(f"plans, {power}: {statistics.fmean(took[power]):.0%} of {len(took[power])}")


def review() -> None:
    """A random player's deals, which have the most to explain."""
    long_hands = rules_from({"players": 3, "hand_size": 17})
    for name, rules in ("13 cards", PRESETS["hong-kong"]), ("17 cards", long_hands):
        seconds = []
        for seed in range(60):
            record = played_match(seed, rules=rules).record
            began = time.process_time()
            ReviewPages(record, 1, list(turns.review(rules, record.deals[0], 0)))
            seconds.append(time.process_time() - began)
        print(
            f"review, {name}: median {statistics.median(seconds):.3f} s, most {max(seconds):.2f} s"
        )


def holds() -> None:
    subprocess.run([sys.executable, "-m", "benchmarks.coach_window"], check=True)


if __name__ == "__main__":
    for benchmark in (calibration, plans, review, holds):
        if benchmark.__name__ in (sys.argv[1:] or [benchmark.__name__]):
            benchmark()
