"""Every combination in a hand, built up by shape instead of by trying each subset.

The builders work on plain masks; the rule set's `Ranking` says what those are worth.
"""

import itertools
from functools import cache, lru_cache

from big2.rules.cards import DIAMONDS, RANK_MASKS, RANKS, SUIT_MASKS, Cards, by_byte, gathered
from big2.rules.options import RUNS, FiveCardFollow, Flushes, FourOfAKind
from big2.rules.ranking import BOMB_KINDS, RUN_RANKS, Combination, beats, ranking, ranks_of
from big2.rules.ruleset import Ruleset

_RUN_COLUMNS = {run: tuple(RANK_MASKS[RANKS.index(rank)] for rank in run) for run in RUNS}


def combinations(rules: Ruleset, hand: Cards) -> list[Combination]:
    """Every combination in `hand`, each once, those of fewer cards first."""
    return list(map(ranking(rules).__getitem__, plays(rules, hand, None)))


def plays(rules: Ruleset, hand: Cards, table: Combination | None) -> list[Cards]:
    """The cards of every combination in `hand` that beats `table`, or of all without a table."""
    mask = int(hand)
    if table is None:
        return _leads(rules, mask)
    size, known = table.cards.bit_count(), ranking(rules)
    candidates: list[Cards]
    if size == 1:  # Most turns.
        answers, candidates = _sets(mask & known.singles_above[table.strength], 1), []
    elif size == 5:
        answers, candidates = _five_card_answers(rules, mask, table), []
    elif size == 4:
        answers, candidates = [], _four_card_plays(rules, mask)
    else:  # Lower ranks are of no use against a pair or a triple.
        answers, candidates = [], _sets(mask & (-1 << 4 * table.deciding.rank), size)
    if known.has_bombs and (bombs := _bombs(rules, mask)):
        candidates += _of_another_size(bombs, size)
    for cards in candidates:
        if beats(rules, known[cards], table):
            answers.append(cards)
    return answers


def fours(hand: int) -> list[int]:
    """The ranks of which `hand` holds all four cards, as masks."""
    complete = hand & hand >> 1 & hand >> 2 & hand >> 3 & DIAMONDS
    return [diamond * 0b1111 for diamond in _sets(complete, 1)] if complete else []


def straight_flushes(rules: Ruleset, hand: int) -> list[int]:
    """The listed runs that `hand` holds in one suit, as masks."""
    if not hand & hand >> 4 & hand >> 8:  # Even a run round the corner has three in a row.
        return []
    return [
        run << suit
        for suit, suit_mask in enumerate(SUIT_MASKS)
        if (hand & suit_mask).bit_count() >= 5
        for run in map(RUN_RANKS.__getitem__, rules.straights)
        if hand >> suit & run == run
    ]


def _of_another_size(bombs: tuple[Cards, ...], size: int) -> list[Cards]:
    """Apart from `plays`, where a comprehension would slow every turn down."""
    return [bomb for bomb in bombs if bomb.bit_count() != size]


def _leads(rules: Ruleset, hand: int) -> list[Cards]:
    found = _sets(hand, 1) + _sets(hand, 2)
    if rules.triples:
        found += _sets(hand, 3)
    if hand.bit_count() > 3:
        found += _four_card_plays(rules, hand)
        found += map(Cards, _five_card_plays(rules, hand))
    return found


def _five_card_answers(rules: Ruleset, hand: int, table: Combination) -> list[Cards]:
    """As `beats` would choose them. There can be thousands, so none is made a `Combination`."""
    candidates = _five_card_plays(rules, hand)
    if not candidates:
        return []
    known, any_kind = ranking(rules), rules.five_card_follow is FiveCardFollow.STRONGER_KIND
    kinds = {table.kind, *BOMB_KINDS} if known.has_bombs else {table.kind}
    return [
        Cards(cards)
        for cards in candidates
        if (rated := known.rate(cards))
        and rated[1] > table.strength
        and (any_kind or rated[0] in kinds)
    ]


@lru_cache(maxsize=64)  # A hand is searched at every turn, and most turns leave it unchanged.
def _bombs(rules: Ruleset, hand: int) -> tuple[Cards, ...]:
    found = fours(hand)
    if found and rules.four_of_a_kind is not FourOfAKind.BARE:
        found = _with_kickers(found, hand)
    return tuple(map(Cards, found + straight_flushes(rules, hand)))


def _four_card_plays(rules: Ruleset, hand: int) -> list[Cards]:
    found = _two_pairs(hand) if rules.two_pair else []
    if rules.four_of_a_kind is FourOfAKind.BARE:
        found += fours(hand)
    return list(map(Cards, found))


def _five_card_plays(rules: Ruleset, hand: int) -> list[int]:
    if hand.bit_count() < 5:
        return []
    found = _runs(rules, hand)
    if (suited := _suited(hand)) and rules.flushes is not Flushes.BANNED:
        found = list(dict.fromkeys(found + suited))  # A straight flush is both a run and suited.
    if triples := _sets(hand, 3):
        found += _full_houses(triples, hand)
        if rules.four_of_a_kind is not FourOfAKind.BARE:
            found += _with_kickers(fours(hand), hand)
    return found


def _sets(hand: int, size: int) -> list[Cards]:
    """Every choice of `size` cards of one rank, from the lowest rank up."""
    return gathered(_sets_by_byte(size), hand) if hand else []


@cache
def _sets_by_byte(size: int) -> list[list[tuple[Cards, ...]]]:
    return by_byte(lambda cards: map(Cards.of, itertools.combinations(cards, size)))


@cache
def _singles_of_a_rank(one_rank: int) -> tuple[Cards, ...]:
    return tuple(_sets(one_rank, 1))


def _rank_of(cards: int) -> int:
    return (cards.bit_length() - 1) >> 2


def _two_pairs(hand: int) -> list[int]:
    pairs = itertools.combinations(_sets(hand, 2), 2)
    return [low + high for low, high in pairs if _rank_of(low) != _rank_of(high)]


def _runs(rules: Ruleset, hand: int) -> list[int]:
    found: list[int] = []
    ranks = ranks_of(hand)
    twice_round = ranks | ranks << 52  # A run may go round the corner.
    if ranks & twice_round >> 4 & twice_round >> 8 & twice_round >> 12 & twice_round >> 16:
        for run in rules.straights:
            needed = RUN_RANKS[run]
            if ranks & needed == needed:
                choices = [_singles_of_a_rank(hand & rank) for rank in _RUN_COLUMNS[run]]
                found += map(sum, itertools.product(*choices))
    return found


def _suited(hand: int) -> list[int]:
    found: list[int] = []
    for suit in SUIT_MASKS:
        if (held := hand & suit).bit_count() >= 5:
            found += map(sum, itertools.combinations(_sets(held, 1), 5))
    return found


def _full_houses(triples: list[Cards], hand: int) -> list[int]:
    return [
        triple + pair
        for triple in triples
        for pair in _sets(hand & ~RANK_MASKS[_rank_of(triple)], 2)
    ]


def _with_kickers(sets_of_four: list[int], hand: int) -> list[int]:
    return [four + kicker for four in sets_of_four for kicker in _sets(hand ^ four, 1)]
