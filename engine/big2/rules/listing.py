"""Every combination in a hand, built up by shape instead of by trying each subset.

The builders work on plain masks; the rule set's `Ranking` turns those into combinations.
"""

import itertools
from collections.abc import Iterator
from functools import cache

from big2.rules.cards import RANK_MASKS, RANKS, SUIT_MASKS, Cards
from big2.rules.options import RUNS, Bombs, Flushes, FourOfAKind
from big2.rules.ranking import Combination, beats, ranking
from big2.rules.ruleset import Ruleset

_DIAMONDS = SUIT_MASKS[0]
_RUN_RANKS = {run: tuple(RANK_MASKS[RANKS.index(rank)] for rank in run) for run in RUNS}
_RUN_IN_DIAMONDS = {run: sum(ranks) & _DIAMONDS for run, ranks in _RUN_RANKS.items()}


def combinations(rules: Ruleset, hand: Cards) -> list[Combination]:
    """Every combination in `hand`, each once, those of fewer cards first."""
    known = ranking(rules)
    mask = int(hand)
    return [known[cards] for size in range(1, 6) for cards in _of_size(rules, mask, size)]


def answers(rules: Ruleset, hand: Cards, table: Combination) -> list[Combination]:
    """Every combination in `hand` that beats `table`, each once."""
    mask = int(hand)
    size = table.cards.bit_count()
    candidates = _of_size(rules, mask, size)
    if rules.bombs is not Bombs.NONE:
        candidates += [bomb for bomb in _bombs(rules, mask) if bomb.bit_count() != size]
    plays = map(ranking(rules).__getitem__, candidates)
    return [play for play in plays if beats(rules, play, table)]


def fours(hand: int) -> list[int]:
    """The ranks of which `hand` holds all four cards, as masks."""
    complete = hand & hand >> 1 & hand >> 2 & hand >> 3 & _DIAMONDS
    return [diamond * 0b1111 for diamond in _singles(complete)]


def straight_flushes(rules: Ruleset, hand: int) -> list[int]:
    """The listed runs that `hand` holds in one suit, as masks."""
    return [
        run << suit
        for suit, suit_mask in enumerate(SUIT_MASKS)
        if (hand & suit_mask).bit_count() >= 5
        for run in map(_RUN_IN_DIAMONDS.__getitem__, rules.straights)
        if hand >> suit & run == run
    ]


def _of_size(rules: Ruleset, hand: int, size: int) -> list[int]:
    if size == 1:
        return _singles(hand)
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


def _bombs(rules: Ruleset, hand: int) -> list[int]:
    bare = rules.four_of_a_kind is FourOfAKind.BARE
    return (fours(hand) if bare else _fours_with_kickers(hand)) + straight_flushes(rules, hand)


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
    """Every choice of `size` cards of one rank."""
    return [
        cards
        for rank in RANK_MASKS
        if (held := hand & rank).bit_count() >= size
        for cards in _subsets(held, size)
    ]


def _rank_of(cards: int) -> int:
    return (cards.bit_length() - 1) >> 2


def _two_pairs(hand: int) -> list[int]:
    pairs = itertools.combinations(_sets(hand, 2), 2)
    return [low | high for low, high in pairs if _rank_of(low) != _rank_of(high)]


def _runs(rules: Ruleset, hand: int) -> Iterator[int]:
    ranks_held = hand | hand >> 1 | hand >> 2 | hand >> 3
    for run in rules.straights:
        needed = _RUN_IN_DIAMONDS[run]
        if ranks_held & needed == needed:
            choices = [_subsets(hand & rank, 1) for rank in _RUN_RANKS[run]]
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
