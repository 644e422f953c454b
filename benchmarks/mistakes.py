"""Whether the coach's mistakes and puzzles hold up, by many play-outs from the seat's view.

python -m benchmarks.mistakes [--sample N] [--layouts N] [--seed N] [mistakes] [unchecked] [puzzles]

In each layout of the unseen cards, Hard's network plays every seat to the end twice: after the
move that was made, and after the coach's. The training simulator does it, so it needs a C++20
compiler. A claim is confirmed when the 95% interval of the gain lies wholly above zero.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, product
from random import Random
from statistics import fmean
from typing import NamedTuple

from big2.bots import Level, choose_move
from big2.bots.blocking import sample_world
from big2.bots.network import shipped
from big2.review.grades import Grade, Judgement, judge
from big2.review.habits import Habit
from big2.review.puzzles import puzzle_of_a_deal
from big2.rules import PRESETS, SeatView, apply, deal, start
from training.duel import play_on

RULES = ("hong-kong", "taiwan")
PUZZLES = (Habit.FAILS_TO_BLOCK, Habit.RARELY_PASSES, Habit.CLINGS_TO_COMBINATIONS)


class Claim(NamedTuple):
    group: str
    view: SeatView
    judgement: Judgement


class Check(NamedTuple):
    claim: Claim
    gain: float
    margin: float


def mistakes(rng: Random, *, quick: bool) -> Iterator[Claim]:
    """Easy's and Medium's in turn, against Medium, and at most one from a deal."""
    for name, level in cycle(product(RULES, (Level.EASY, Level.MEDIUM))):
        found: list[Claim] = []
        while not found:
            game = start(PRESETS[name], deal(PRESETS[name], rng))
            while game.board.winner is None:
                view = game.view(game.board.turn)
                move = choose_move(Level.MEDIUM if view.seat else level, view, rng)
                if (
                    view.seat == 0
                    and (said := judge(view, move, quick=quick)).grade is Grade.MISTAKE
                ):
                    found.append(Claim(f"{name}, {level}", view, said))
                game = apply(game, move)
        yield rng.choice(found)


def puzzles(rng: Random) -> Iterator[Claim]:
    """The answer against the tempting move."""
    for habit in cycle(PUZZLES):
        while not (puzzle := puzzle_of_a_deal(PRESETS["hong-kong"], habit, rng)):
            pass
        yield Claim(habit.value, puzzle.view, judge(puzzle.view, puzzle.tempting))


def check(claim: Claim, layouts: int, rng: Random) -> Check:
    view, network = claim.view, shipped(claim.view.rules.ending).policy
    games = [sample_world(view, rng) for _ in range(layouts)]
    better, made = (
        play_on([apply(game, value.move) for game in games], network)[:, view.seat]
        for value in (claim.judgement.best, claim.judgement.made)
    )
    gains = better - made
    return Check(claim, float(gains.mean()), 1.96 * float(gains.std(ddof=1)) / layouts**0.5)


def report(title: str, checks: Sequence[Check]) -> None:
    confirmed = sum(each.gain > each.margin for each in checks)
    refuted = sum(each.gain < -each.margin for each in checks)
    print(
        f"{title}: {confirmed} of {len(checks)} confirmed ({confirmed / len(checks):.1%}), "
        f"{refuted} refuted; the better move gains {fmean(each.gain for each in checks):.1f} "
        f"points, and the coach said {fmean(each.claim.judgement.cost for each in checks):.1f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=["mistakes", "unchecked", "puzzles"])
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--layouts", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    for row in args.rows:
        rng = Random(args.seed)
        claims = {
            "mistakes": mistakes(rng, quick=False),
            "unchecked": mistakes(rng, quick=True),
            "puzzles": puzzles(rng),
        }[row]
        checks = [check(claim, args.layouts, rng) for claim in islice(claims, args.sample)]
        report(row, checks)
        for group in sorted({each.claim.group for each in checks}):
            report(f"  {group}", [each for each in checks if each.claim.group == group])


if __name__ == "__main__":
    main()
