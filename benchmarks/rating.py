"""How many deals the rating needs to order two bots rightly nine times in ten, against raw scores.

python -m benchmarks.rating [--deals N]

Each bot stands in for a player at a table of Medium bots. Careers are then drawn at random from its
deals. The rivals are made from the network that prices their choices, which may flatter the rating.
Easy and Medium owe nothing to it.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, pvariance
from typing import NamedTuple

from big2.bots import Level, Rival, choose_move
from big2.bots.roster import STRENGTHS, Bot
from big2.review.rating import Evidence, course, evidence, rating_of
from big2.review.turns import positions, review
from big2.rules import PRESETS
from tests.support.played import played_match

RULES = PRESETS["hong-kong"]
TABLE = [Level.MEDIUM] * (RULES.players - 1)
PAIRS = (*pairwise(Rival), (Level.EASY, Level.MEDIUM))
CONFIDENCE = 0.9
CAREERS = 1000
LONGEST_CAREER = 600
STEP = 2


class Sample(NamedTuple):
    scores: list[int]
    evidence: list[Evidence]


def play(bot: Bot, deals: int) -> Sample:
    """Every bot gets the same cards, which steadies the differences between their samples."""
    sample = Sample([], [])
    for seed in range(deals):
        match = played_match(seed, person=lambda view, rng: choose_move(bot, view, rng))
        deal = match.record.deals[0]
        if deal.moves:
            turns = list(review(RULES, deal, 0, quick=True))
            sample.scores.append(match.sheet[0].scores[0])
            sample.evidence.append(evidence(positions(RULES, deal), 0, turns, TABLE))
    return sample


def careers(sample: Sample, rng: Random) -> list[list[int]]:
    """Each career's rating after every `STEP` deals."""
    drawn = (rng.choices(sample.evidence, k=LONGEST_CAREER) for _ in range(CAREERS))
    courses = (course(deals, LONGEST_CAREER // STEP) for deals in drawn)
    return [[rating.value for _, rating in each.points] for each in courses]


def deals_by_rating(weaker: list[list[int]], stronger: list[list[int]]) -> int | None:
    for step in range(LONGEST_CAREER // STEP):
        right = fmean(low[step] < high[step] for low, high in zip(weaker, stronger, strict=True))
        if right >= CONFIDENCE:
            return STEP * (step + 1)
    return None


def deals_by_scores(weaker: Sample, stronger: Sample, lead: float) -> int:
    """By the normal approximation, if the stronger has this lead."""
    gap = lead * (RULES.players - 1) / RULES.players
    spread = pvariance(weaker.scores) + pvariance(stronger.scores)
    return round(NormalDist().inv_cdf(CONFIDENCE) ** 2 * spread / gap**2)


def lead_in_sample(weaker: Sample, stronger: Sample) -> tuple[float, float]:
    """With the half-width of its 95% interval."""
    pairs = zip(weaker.scores, stronger.scores, strict=True)
    leads = [(high - low) * RULES.players / (RULES.players - 1) for low, high in pairs]
    return fmean(leads), 1.96 * sqrt(pvariance(leads) / len(leads))


def mean_rating(sample: Sample, field: str) -> str:
    """With a 95% interval."""
    weight = fmean(each.weight for each in sample.evidence)
    mean = fmean(getattr(each, field) for each in sample.evidence) / weight
    errors = [(getattr(each, field) - mean * each.weight) / weight for each in sample.evidence]
    return f"{mean:.0f} ± {1.96 * sqrt(pvariance(errors) / len(errors)):.0f}"


def report(samples: dict[Bot, Sample]) -> None:
    print("| Bot | Known | By its choices | By its results |")
    for bot, sample in samples.items():
        means = (mean_rating(sample, field) for field in ("by_choices", "by_result"))
        print(f"| {bot} | {rating_of(bot)} | {' | '.join(means)} |")
    rng = Random(0)
    drawn = {bot: careers(sample, rng) for bot, sample in samples.items()}
    print("\n| Pair | The rating | Raw scores, at the known lead | At the lead here |")
    for weaker, stronger in PAIRS:
        rated = deals_by_rating(drawn[weaker], drawn[stronger])
        lead = STRENGTHS[stronger] - STRENGTHS[weaker]
        here, error = lead_in_sample(samples[weaker], samples[stronger])
        raw, raw_here = (
            deals_by_scores(samples[weaker], samples[stronger], each) if each > 0 else "never"
            for each in (lead, here)
        )
        print(
            f"| {weaker}, {stronger} | {rated or f'over {LONGEST_CAREER}'} "
            f"| {raw} at {lead:.1f} | {raw_here} at {here:.1f} ± {error:.1f} |"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=500, help="for each bot")
    deals = parser.parse_args().deals
    report({bot: play(bot, deals) for bot in (*Rival, Level.EASY, Level.MEDIUM)})
