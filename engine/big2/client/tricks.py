"""Reads a deal's history the way a player sees it: in tricks."""

from collections import Counter

from big2.rules import PASS, RANKS, Board, Card, Cards, Combination, Passing, Ruleset, classify

Trick = tuple[tuple[int, Cards], ...]


def tricks(rules: Ruleset, board: Board) -> list[Trick]:
    """A trick lasts while anyone may still answer its last play."""
    held = [count + len(played_cards(board, seat)) for seat, count in enumerate(board.counts)]
    found: list[list[tuple[int, Cards]]] = []
    passed: set[int] = set()
    may_answer: set[int] = set()
    for seat, cards in board.history:
        if not found or (cards != PASS and not may_answer):
            found.append([])
            passed.clear()
        found[-1].append((seat, cards))
        if cards == PASS:
            passed.add(seat)
            may_answer.discard(seat)
        else:
            held[seat] -= len(cards)
            barred = passed if rules.passing is Passing.LOCKED_OUT else set()
            may_answer = {other for other, count in enumerate(held) if count} - barred - {seat}
    return [tuple(trick) for trick in found]


def played_cards(board: Board, seat: int | None = None) -> Cards:
    """Every card that was played in this deal, or only those of one seat."""
    plays = (cards for mover, cards in board.history if seat is None or mover == seat)
    return Cards(sum(plays))  # No card is played twice.


def run_of(rules: Ruleset, play: Combination) -> str | None:
    """The run that a straight or straight flush spells, such as `A2345`."""
    ranks = {RANKS[card.rank] for card in play.cards}
    return next((run for run in rules.straights if set(run) == ranks), None)


def as_laid(rules: Ruleset, cards: Cards) -> tuple[Card, ...]:
    """The order in which people lay a play down: a run as it runs, the larger group first."""
    play = classify(rules, cards)
    if play is None:
        return tuple(sorted(cards, key=rules.strength))
    if run := run_of(rules, play):
        return tuple(sorted(cards, key=lambda card: run.index(RANKS[card.rank])))
    sizes = Counter(card.rank for card in cards)
    return tuple(sorted(cards, key=lambda card: (-sizes[card.rank], rules.strength(card))))
