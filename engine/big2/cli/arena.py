"""`big2-cli arena`: one player against copies of another, every deal once from each seat."""

import argparse
import math
import os
import secrets
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing

from big2.bots.roster import BOTS
from big2.cli.arena_games import ArenaResult, Contest, play_deals
from big2.cli.arena_players import check_player
from big2.rules import load_rules

_MOST_DEALS = 10_000_000
_MOST_JOBS = 256
_LONGEST_TIMEOUT = 3600


def add_arguments(parser: argparse.ArgumentParser) -> None:
    players = f"{', '.join(BOTS)}, random, greedy, or cmd:COMMAND for a program that answers `move`"
    parser.add_argument("one", metavar="A", help=f"the player to measure: {players}")
    parser.add_argument("others", metavar="B", help="the player in every other seat")
    parser.add_argument(
        "--rules",
        default="hong-kong",
        metavar="NAME|FILE|CODE",
        help="the rule set (default: %(default)s)",
    )
    parser.add_argument(
        "--deals",
        type=_from_one_to(_MOST_DEALS),
        default=200,
        metavar="N",
        help="deals, each played once from every seat (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, metavar="S", help="repeats a run (default: a new one)")
    parser.add_argument(
        "--jobs",
        type=_from_one_to(_MOST_JOBS),
        metavar="N",
        help="processes to play in; the result is the same (default: one for each core)",
    )
    parser.add_argument(
        "--timeout",
        type=_from_one_to(_LONGEST_TIMEOUT),
        default=10,
        metavar="SECONDS",
        help="how long a program may take over a move (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    for player in (args.one, args.others):
        check_player(player)
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    contest = Contest(load_rules(args.rules), args.one, args.others, seed, args.timeout)
    with closing(play_deals(contest, args.deals, args.jobs or _cores())) as played:
        results = _collect(played, args.deals)
    seats = contest.rules.players
    print(f"{args.one} against {seats - 1} x {args.others}")
    print(f"{args.deals} deals from each of {seats} seats, seed {seed}, 95% intervals")
    print("score per deal:  ", estimate([result.score for result in results], "+.2f"))
    print("win rate:        ", estimate([result.wins for result in results], ".1%"))
    print("lead over each B:", estimate([result.lead for result in results], "+.2f"))
    return 0


def estimate(samples: Sequence[float], style: str) -> str:
    """The mean and its 95% interval, as text."""
    mean = statistics.fmean(samples)
    if len(samples) < 2:
        return f"{mean:{style}} (one deal gives no interval)"
    error = _student_t(len(samples) - 1) * statistics.stdev(samples) / math.sqrt(len(samples))
    return f"{mean:{style}} +/- {error:{style.lstrip('+')}}"


def _student_t(freedom: int) -> float:
    """The 97.5th percentile: from a table at first, then from a series that is within 1%."""
    return {1: 12.71, 2: 4.30, 3: 3.18}.get(freedom, 1.96 + 2.372 / freedom + 2.823 / freedom**2)


def _collect(played: Iterable[ArenaResult], deals: int) -> list[ArenaResult]:
    """Shows progress: on one line of a terminal, or a line now and then in a log."""
    terminal = sys.stderr.isatty()
    pause, ending = (0.2, "\r") if terminal else (10, "\n")
    results: list[ArenaResult] = []
    started = shown = time.monotonic()
    line = ""
    try:
        for result in played:
            results.append(result)
            now = time.monotonic()
            if now - shown >= pause or len(results) == deals:
                left = (now - started) * (deals / len(results) - 1)
                line = f"{len(results)}/{deals} deals, {left:.0f} s to go".ljust(
                    len(line) * terminal
                )
                print(line, end=ending, file=sys.stderr, flush=True)
                shown = now
    finally:
        if terminal:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
    return results


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _from_one_to(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {most:,}")
        return int(text)

    return read
