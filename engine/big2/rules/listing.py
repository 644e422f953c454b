"""Every combination in a hand, built up by shape instead of by trying each subset.

The builders work on plain masks; the rule set's `Ranking` turns those into combinations.
"""

import itertools
from collections.abc import Iterator
from functools import cache, lru_cache

from big2.rules.cards import CARDS, DIAMONDS, RANK_MASKS, RANKS, SUIT_MASKS, Cards
from big2.rules.options import RUNS, Flushes, FourOfAKind
from big2.rules.ranking import RUN_RANKS, Combination, beats, ranking, ranks_of
from big2.rules.ruleset import Ruleset

_RUN_COLUMNS = {run: tuple(RANK_MASKS[RANKS.index(rank)] for rank in run) for run in RUNS}
_SINGLES = {1 << card: Cards(1 << card) for card in CARDS}


def combinations(rules: Ruleset, hand: Cards) -> list[Combination]:
    """Every combination in `hand`, each once, those of fewer cards first."""
    return list(map(ranking(rules).__getitem__, plays(rules, hand, None)))


def plays(rules: Ruleset, hand: Cards, table: Combination | None) -> list[Cards]:
    """The cards of every combination in `hand` that beats `table`, or of all without a table."""
    mask = int(hand)
    if table is None:
        return [*_each_card(mask), *map(Cards, _larger_leads(rules, mask))]
    size, known = table.cards.bit_count(), ranking(rules)
    if size == 1:  # Most turns.
        answers, candidates = _each_card(mask & known.singles_above[table.strength]), []
    else:
        # Lower ranks are of no use against a pair or a triple.
        useful = mask & (-1 << 4 * table.deciding.rank) if size <= 3 else mask
        answers, candidates = [], _of_size(rules, useful, size)
    if known.has_bombs and _may_hold_a_bomb(mask):
        candidates += [bomb for bomb in _bombs(rules, mask) if bomb.bit_count() != size]
    for play in map(known.__getitem__, candidates):
        if beats(rules, play, table):
            answers.append(play.cards)
    return answers


def fours(hand: int) -> list[int]:
    """The ranks of which `hand` holds all four cards, as masks."""
    complete = hand & hand >> 1 & hand >> 2 & hand >> 3 & DIAMONDS
    return [diamond * 0b1111 for diamond in _singles(complete)]


def straight_flushes(rules: Ruleset, hand: int) -> list[int]:
    """The listed runs that `hand` holds in one suit, as masks."""
    return [
        run << suit
        for suit, suit_mask in enumerate(SUIT_MASKS)
        if (hand & suit_mask).bit_count() >= 5
        for run in map(RUN_RANKS.__getitem__, rules.straights)
        if hand >> suit & run == run
    ]


def _each_card(hand: int) -> list[Cards]:
    found = []
    while hand:
        lowest = hand & -hand
        found.append(_SINGLES[lowest])
        hand ^= lowest
    return found


def _larger_leads(rules: Ruleset, hand: int) -> list[int]:
    found = []
    for size in range(2, min(hand.bit_count(), 5) + 1):
        found += _of_size(rules, hand, size)
    return found


def _of_size(rules: Ruleset, hand: int, size: int) -> list[int]:
    if size == 2:
        return _sets(hand, 2)
    if size == 3:
        return _sets(hand, 3) if rules.triples else []
    bare = rules.four_of_a_kind is FourOfAKind.BARE
    if size == 4:
        return [*(_two_pairs(hand) if rules.two_pair else ()), *(fours(hand) if bare else ())]
    found = [
        *_runs(rules, hand),
        *(() if rules.flushes is Flushes.BANNED else _suited(hand)),
        *_full_houses(hand),
        *(() if bare else _fours_with_kickers(hand)),
    ]
    return list(dict.fromkeys(found))  # A straight flush is both a run and suited.


def _may_hold_a_bomb(hand: int) -> bool:
    """Every run has three ranks in a row, even one that goes round the corner."""
    return bool(hand & hand >> 4 & hand >> 8 or hand & hand >> 1 & hand >> 2 & hand >> 3 & DIAMONDS)


@lru_cache(maxsize=64)  # A hand is searched at every turn, and most turns leave it unchanged.
def _bombs(rules: Ruleset, hand: int) -> tuple[int, ...]:
    bare = rules.four_of_a_kind is FourOfAKind.BARE
    return *(fours(hand) if bare else _fours_with_kickers(hand)), *straight_flushes(rules, hand)


def _singles(hand: int) -> list[int]:
    found = []
    while hand:
        lowest = hand & -hand
        found.append(lowest)
        hand ^= lowest
    return found


@cache
def _subsets(one_rank: int, size: int) -> tuple[int, ...]:
    return tuple(map(sum, itertools.combinations(_singles(one_rank), size)))


def _sets(hand: int, size: int) -> list[int]:
    """Every choice of `size` cards of one rank, for a size of two or more."""
    found: list[int] = []
    # Drop the lowest card of every rank at once: the ranks that remain held two or more.
    ranks = ranks_of(hand & (hand - ranks_of(hand)))
    while ranks:
        diamond = ranks & -ranks
        found += _subsets(hand & diamond * 0b1111, size)
        ranks ^= diamond
    return found


def _rank_of(cards: int) -> int:
    return (cards.bit_length() - 1) >> 2


def _two_pairs(hand: int) -> list[int]:
    pairs = itertools.combinations(_sets(hand, 2), 2)
    return [low | high for low, high in pairs if _rank_of(low) != _rank_of(high)]


def _runs(rules: Ruleset, hand: int) -> Iterator[int]:
    ranks_held = ranks_of(hand)
    for run in rules.straights:
        needed = RUN_RANKS[run]
        if ranks_held & needed == needed:
            choices = [_subsets(hand & rank, 1) for rank in _RUN_COLUMNS[run]]
            yield from map(sum, itertools.product(*choices))


def _suited(hand: int) -> Iterator[int]:
    for suit in SUIT_MASKS:
        if (held := hand & suit).bit_count() >= 5:
            yield from map(sum, itertools.combinations(_singles(held), 5))


def _full_houses(hand: int) -> list[int]:
    triples = _sets(hand, 3)
    pairs = _sets(hand, 2) if triples else []
    # Within one rank, a triple and a pair always share a card.
    return [triple | pair for triple in triples for pair in pairs if not triple & pair]


def _fours_with_kickers(hand: int) -> list[int]:
    return [four | kicker for four in fours(hand) for kicker in _singles(hand ^ four)]
