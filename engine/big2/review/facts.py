"""Exact facts about a position, from what one seat can see."""

from collections import defaultdict
from functools import cache

from big2.rules import Cards, Ruleset, SeatView, beats, classify, combinations
from big2.rules.board import unseen
from big2.rules.listing import plays


def rivals(view: SeatView) -> list[int]:
    """The other seats that hold cards, in the order that they play."""
    players = view.rules.players
    seats = ((view.seat + step) % players for step in range(1, players))
    return [seat for seat in seats if view.board.counts[seat]]


def rival_answers(view: SeatView, play: Cards) -> list[Cards]:
    """Every answer to `play` that some rival could hold."""
    largest_hand = max(view.board.counts[seat] for seat in rivals(view))
    answers = plays(view.rules, unseen(view), classify(view.rules, play))
    return [answer for answer in answers if len(answer) <= largest_hand]


def is_unbeatable(view: SeatView, move: Cards) -> bool:
    """Whether no rival could answer `move`, however the unseen cards lie."""
    return bool(move) and not rival_answers(view, move)


def fewest_plays(rules: Ruleset, hand: Cards) -> int:
    """The smallest number of combinations that `hand` splits into."""
    by_lowest_card = defaultdict(list)
    for play in combinations(rules, hand):
        mask = int(play.cards)
        by_lowest_card[mask & -mask].append(mask)

    @cache
    def fewest(cards: int) -> int:
        if not cards:
            return 0
        choices = by_lowest_card[cards & -cards]
        return 1 + min(fewest(cards ^ play) for play in choices if not play & ~cards)

    return fewest(int(hand))


def breaks_up(view: SeatView, move: Cards) -> bool:
    """Whether `move` is a play that brings the hand no closer to its fewest plays."""
    rules, hand = view.rules, view.hand
    return bool(move) and fewest_plays(rules, hand - move) >= fewest_plays(rules, hand)


def top_rank(move: Cards) -> int:
    """-1 for a pass."""
    return max(move).rank if move else -1


def shortest_rival(view: SeatView) -> int:
    """Of those with the fewest cards, the first to play."""
    return min(rivals(view), key=lambda seat: view.board.counts[seat])


def blocks(view: SeatView, move: Cards, other: Cards) -> bool:
    """Whether `move` stands in the way of a rival with one or two cards, more than `other` does."""
    rules, board = view.rules, view.board
    short = {seat: board.counts[seat] for seat in rivals(view) if board.counts[seat] <= 2}
    play, left = classify(rules, move), classify(rules, other) or board.to_beat
    if not (play and left and (len(left.cards) in short.values() or board.played_by in short)):
        return False
    return beats(rules, play, left) or (len(move) != len(other) and len(move) not in short.values())
