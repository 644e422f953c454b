"""How fast the rules list moves, play deals and answer a first request.

Run with `python benchmarks/rules.py`. Times are processor time, so other load matters little,
except for the first reply, which is timed on the clock from the start of a new process.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import median

from big2.rules import (
    DECK,
    PRESETS,
    RUNS,
    Board,
    Cards,
    Ruleset,
    SeatView,
    apply,
    combinations,
    deal,
    legal_moves,
    rules_from,
    score,
    start,
)
from big2.rules.ranking import ranking

HANDS = 2000
DEALS = 500
RICHEST_RULES = rules_from({"players": 3, "hand_size": 17, "two_pair": True, "straights": RUNS})


def leads(rules: Ruleset, hand: Cards) -> list[Cards]:
    board = Board.opening([len(hand)] * rules.players, 0, winner_leads=True)
    return legal_moves(SeatView(rules, 0, hand, board))


def seconds_a_hand(
    lister: Callable[[Ruleset, Cards], object], rules: Ruleset, hands: Sequence[Cards]
) -> float:
    """The best of three passes, each starting with no combination remembered."""
    times = []
    for _ in range(3):
        ranking.cache_clear()
        began = time.process_time()
        for hand in hands:
            lister(rules, hand)
        times.append(time.process_time() - began)
    return min(times) / len(hands)


def richest_hand(rng: Random) -> Cards:
    """The 18 cards with the most leads found by climbing from a whole suit and from five ranks."""

    def climb(hand: Cards) -> Cards:
        for _ in range(1000):
            swapped = Cards.of([rng.choice(list(hand)), rng.choice(list(DECK - hand))])
            hand = max(hand, Cards(hand ^ swapped), key=richness)
        return hand

    def richness(hand: Cards) -> int:
        return len(leads(RICHEST_RULES, hand))

    whole_suit = Cards.of([*range(0, 52, 4), *range(1, 20, 4)])
    return max(climb(whole_suit), climb(Cards.of(range(18))), key=richness)


def seconds_for_deals(count: int, rules: Ruleset, rng: Random) -> float:
    began = time.process_time()
    for _ in range(count):
        game = start(rules, deal(rules, rng))
        while game.board.winner is None:
            game = apply(game, rng.choice(legal_moves(game.view(game.board.turn))))
        score(game)
    return time.process_time() - began


def seconds_to_first_judge() -> float:
    request = json.dumps({"op": "judge", "rules": "hong-kong", "play": "8D 8S"})
    command = [sys.executable, "-c", "from big2.cli.main import main; main(['engine'])"]
    began = time.perf_counter()
    subprocess.run(command, input=request.encode(), check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> None:
    rng = Random(1)
    if "--deals-on-request" in sys.argv:  # For benchmarks.versions.
        for count, name in map(str.split, sys.stdin):
            print(seconds_for_deals(int(count), PRESETS[name], rng), flush=True)
        return
    rules = PRESETS["hong-kong"]
    hands = [deal(rules, rng)[0] for _ in range(HANDS)]
    richest = richest_hand(rng)
    print(f"Richest hand, {len(leads(RICHEST_RULES, richest))} leads: {richest}")
    for name, lister in {"legal_moves": leads, "combinations": combinations}.items():
        usual = seconds_a_hand(lister, rules, hands)
        worst = seconds_a_hand(lister, RICHEST_RULES, [richest])
        print(f"{name}: 13 cards {usual * 1e6:.0f} us, richest hand {worst * 1e3:.1f} ms")
    for name, preset in PRESETS.items():
        print(f"Random deals a second, {name}: {DEALS / seconds_for_deals(DEALS, preset, rng):.0f}")
    print(f"First judge: {median(seconds_to_first_judge() for _ in range(7)):.2f} s")


if __name__ == "__main__":
    main()
