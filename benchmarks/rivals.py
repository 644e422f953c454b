"""Prints the tables of the rivals in docs/bots.md: their styles, rungs and strengths."""

import argparse
import os
import statistics
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from random import Random

from big2.bots import Bot, Level, MoveValue, Rival, analyse, choose_move
from big2.bots.styles import FEW_CARDS, height, splits_a_set, threatened
from big2.cli.arena import estimate
from big2.cli.arena_games import Contest, play_deals, play_out
from big2.cli.arena_players import Player
from big2.rules import (
    PASS,
    PRESETS,
    RANKS,
    Cards,
    Game,
    Ruleset,
    SeatView,
    deal,
    legal_moves,
    start,
)
from big2.rules.cards import RANK_MASKS, TWO

SEED = 2027
PARTS = ("styles", "rungs", "strengths")
Habit = Callable[[SeatView, list[Cards], Cards], bool | None]
"""Whether a move shows the habit, given the legal plays. None at a turn that cannot tell."""


def _is_high(play: Cards) -> bool:
    return bool(play) and min(play).rank >= RANKS.index("A")


def _overbids(view: SeatView, plays: list[Cards], move: Cards) -> bool | None:
    has_both = len(set(map(_is_high, plays))) == 2
    return _is_high(move) if view.board.to_beat and has_both else None


def _keeps_twos(view: SeatView, plays: list[Cards], move: Cards) -> bool | None:
    could = len(view.hand) > FEW_CARDS and all(play & RANK_MASKS[TWO] for play in plays)
    return move == PASS if view.board.to_beat and could else None


def _passes_slyly(view: SeatView, plays: list[Cards], move: Cards) -> bool | None:
    return move == PASS if view.board.to_beat and not threatened(view) else None


def _keeps_sets(view: SeatView, plays: list[Cards], move: Cards) -> bool | None:
    could = all(splits_a_set(view, play) for play in plays)
    return move == PASS if view.board.to_beat and could else None


def _plays_five(view: SeatView, plays: list[Cards], move: Cards) -> bool | None:
    return len(move) == 5 if len(view.hand) > 6 and any(len(p) == 5 for p in plays) else None


def _saves_five(view: SeatView, plays: list[Cards], move: Cards) -> bool | None:
    if view.board.to_beat or _plays_five(view, plays, move) is None:
        return None
    return len(move) < 5 and any(len(play) == 5 and not play & move for play in plays)


def _blocks(view: SeatView, plays: list[Cards], move: Cards) -> bool | None:
    if not (view.board.to_beat and len(plays) > 1 and threatened(view)):
        return None
    return height(view, move) == max(height(view, play) for play in plays)


HABITS: dict[Rival, tuple[str, Habit]] = {
    Rival.RABBIT: ("Overbids", _overbids),
    Rival.PANDA: ("Keeps 2s", _keeps_twos),
    Rival.KOI: ("Lies low", _passes_slyly),
    Rival.OX: ("Keeps sets", _keeps_sets),
    Rival.MONKEY: ("Plays five", _plays_five),
    Rival.CRANE: ("Saves five", _saves_five),
    Rival.TIGER: ("Blocks", _blocks),
}
PASSES = "Passes by choice"


def habits_of(bot: Bot, rules: Ruleset, deals: int) -> dict[str, float]:
    """Each habit's share of the turns that can show it, at a table of this bot's copies."""
    seen = defaultdict(list)

    def watched(view: SeatView, rng: Random) -> Cards:
        move, plays = choose_move(bot, view, rng), list(filter(None, legal_moves(view)))
        for name, habit in HABITS.values():
            if (shown := habit(view, plays, move)) is not None:
                seen[name].append(shown)
        seen[PASSES].append(move == PASS)
        return move

    for number in range(deals):
        rng = Random(f"{SEED}/{number}")
        play_out(start(rules, deal(rules, rng)), [watched] * rules.players, rng)
    return {name: statistics.fmean(shown) for name, shown in seen.items()}


def print_styles(rules: Ruleset, deals: int) -> None:
    names = [*(name for name, _ in HABITS.values()), PASSES]
    print("| Rival |", " | ".join(names), "|")
    for rival in Rival:
        shares = habits_of(rival, rules, deals)
        print(f"| {rival} |", " | ".join(f"{shares[name]:.0%}" for name in names), "|", flush=True)


def print_rungs(rules: Ruleset, deals: int, jobs: int) -> None:
    """The lowest step is so large that a third of the deals shows it."""
    lowest, *steps = pairwise(Rival)
    for number, (lower, upper) in enumerate((*steps, lowest)):
        count = deals // 3 if lower is Rival.RABBIT else deals
        results = play_deals(Contest(rules, upper, lower, SEED + number, 10), count, jobs)
        lead = estimate([result.lead for result in results], "+.1f")
        print(f"| {upper} over {lower} | {lead} |", flush=True)


def print_strengths(rules: Ruleset, deals: int) -> None:
    """Each bot's lead at a table of Hards: as it scored, and as Hard values its choices."""
    bots: list[Bot] = [Level.EASY, Level.MEDIUM, *list(Rival)[:-1]]
    leads: dict[Bot, list[tuple[float, float]]] = {bot: [] for bot in bots}
    for number in range(deals):
        rng = Random(f"{SEED}/strengths/{number}")
        game, values = start(rules, deal(rules, rng)), cache(analyse)
        for bot in bots:
            seats = [_among_hards(bot, seat, game, values, rng) for seat in range(rules.players)]
            scored, valued = map(statistics.fmean, zip(*seats, strict=True))
            leads[bot].append((scored, valued))
    for bot, found in leads.items():
        print(f"| {bot} |", " | ".join(estimate(x, "+.1f") for x in zip(*found, strict=True)), "|")


def _among_hards(
    bot: Bot, seat: int, game: Game, values: Callable[[SeatView], list[MoveValue]], rng: Random
) -> tuple[float, float]:
    costs = []

    def measured(view: SeatView, rng: Random) -> Cards:
        move = choose_move(bot, view, rng)
        costs.append(values(view)[0].score - next(v.score for v in values(view) if v.move == move))
        return move

    players: list[Player] = [lambda view, _: values(view)[0].move] * game.rules.players
    players[seat] = measured
    scores, others = play_out(game, players, rng).scores, game.rules.players - 1
    return scores[seat] - (sum(scores) - scores[seat]) / others, -sum(costs) * (1 + 1 / others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument("--rules", choices=PRESETS, default="hong-kong")
    parser.add_argument("--deals", type=int, default=600, help="for each rung")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    if "styles" in args.only:
        print_styles(PRESETS[args.rules], args.deals // 5)
    if "rungs" in args.only:
        print_rungs(PRESETS[args.rules], args.deals, args.jobs)
    if "strengths" in args.only:
        print_strengths(PRESETS[args.rules], args.deals // 3)


if __name__ == "__main__":
    main()
