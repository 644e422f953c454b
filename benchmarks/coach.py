"""Whether the coach is right, and whether it is quick.

python -m benchmarks.coach [calibration] [advice] [review] [holds]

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

from big2.bots import Level, analyse, choose_move, hint
from big2.review import turns
from big2.review.grades import Grade, judge
from big2.rules import PRESETS, Cards, Game, apply, deal, rules_from, score, start
from tests.support.played import played_match

RULES = ("hong-kong", "taiwan")
CALIBRATION_DEALS = 600
ADVICE_DEALS = 700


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


def advice() -> None:
    """Easy plays against Hard. From its first move of each grade in a deal, Hard plays on twice."""
    for name in RULES:
        rules, rng, found = PRESETS[name], Random(2), defaultdict(list)
        for _ in range(ADVICE_DEALS):
            game, seen = start(rules, deal(rules, rng)), {Grade.BEST}
            while game.board.winner is None:
                view = game.view(game.board.turn)
                move = choose_move(Level.HARD if view.seat else Level.EASY, view, rng)
                if view.seat == 0 and (judgement := judge(view, move)).grade not in seen:
                    seen.add(judgement.grade)
                    advised, made = (_played_on(game, m) for m in (judgement.best.move, move))
                    found[judgement.grade].append((advised - made, judgement.cost))
                game = apply(game, move)
        for grade in (Grade.MISTAKE, Grade.INACCURATE, Grade.FINE):
            gains, costs = zip(*found[grade], strict=True)
            margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
            print(
                f"{name}, {grade}: the advice gains {statistics.fmean(gains):+.1f} ± {margin:.1f} "
                f"points in {len(gains)} positions; the coach said {statistics.fmean(costs):.1f}",
                flush=True,
            )


def _played_on(game: Game, move: Cards) -> int:
    game = apply(game, move)
    while game.board.winner is None:
        game = apply(game, hint(game.view(game.board.turn)))
    return score(game).scores[0]


def review() -> None:
    """A random player's deals, which have the most to explain."""
    long_hands = rules_from({"players": 3, "hand_size": 17})
    for name, rules in ("13 cards", PRESETS["hong-kong"]), ("17 cards", long_hands):
        seconds = []
        for seed in range(60):
            played = played_match(seed, rules=rules).record.deals[0]
            began = time.process_time()
            for turn in turns.review(rules, played, 0):
                if turn.is_fault:
                    turn.reason()
            seconds.append(time.process_time() - began)
        print(
            f"review, {name}: median {statistics.median(seconds):.3f} s, most {max(seconds):.2f} s"
        )


def holds() -> None:
    subprocess.run([sys.executable, "-m", "benchmarks.coach_window"], check=True)


if __name__ == "__main__":
    for benchmark in (calibration, advice, review, holds):
        if benchmark.__name__ in (sys.argv[1:] or [benchmark.__name__]):
            benchmark()
