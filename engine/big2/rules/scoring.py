"""What a finished deal is worth, and when a match ends."""

from collections.abc import Sequence
from dataclasses import dataclass

from big2.rules.board import SeatView, rewind
from big2.rules.cards import RANK_MASKS, TWO, Cards
from big2.rules.game import Game
from big2.rules.legality import legal_moves
from big2.rules.listing import fours, straight_flushes
from big2.rules.options import Double, LastCard, Settlement
from big2.rules.ranking import BOMB_KINDS, Combination, Kind
from big2.rules.ruleset import Ruleset


@dataclass(frozen=True, slots=True)
class Penalty:
    """`points` is `cards` × `multiplier`, doubled once for each entry of `doubles`."""

    cards: int
    multiplier: int
    doubles: tuple[Double, ...]
    points: int


@dataclass(frozen=True, slots=True)
class DealScore:
    """`scores` and `penalties` go by seat. `pays_for_all` is the seat that took on all losses."""

    winner: int
    scores: tuple[int, ...]
    penalties: tuple[Penalty, ...]
    pays_for_all: int | None
    dragon: bool


_NO_PENALTY = Penalty(cards=0, multiplier=1, doubles=(), points=0)


def score(game: Game) -> DealScore:
    """Score a finished deal. Raises `ValueError` for one still in play."""
    rules, winner, last_play = game.rules, game.board.winner, game.board.to_beat
    if winner is None:
        raise ValueError("the deal is not over")
    penalties = tuple(
        _NO_PENALTY if seat == winner else _penalty(rules, hand, last_play)
        for seat, hand in enumerate(game.hands)
    )
    scores = _settle(rules, [penalty.points for penalty in penalties], winner)
    payer = _payer_for_all(game)
    if payer is not None:
        losses = sum(min(points, 0) for points in scores)
        scores = [max(points, 0) for points in scores]
        scores[payer] += losses
    return DealScore(winner, tuple(scores), penalties, payer, dragon=last_play is None)


def match_over(rules: Ruleset, totals: Sequence[int], deals_played: int) -> bool:
    """Whether the match ends with these running totals."""
    return deals_played >= rules.match_deals or 0 < rules.match_points <= -min(totals)


def match_winners(totals: Sequence[int]) -> tuple[int, ...]:
    """The seats that share the highest total."""
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def _penalty(rules: Ruleset, hand: Cards, last_play: Combination | None) -> Penalty:
    cards = len(hand)
    reached = [factor for threshold, factor in rules.multipliers if cards >= threshold]
    multiplier = reached[-1] if reached else 1
    doubles = tuple(
        double
        for double in Double
        if double in rules.doubles
        for _ in range(_times(double, rules, hand, last_play))
    )
    return Penalty(cards, multiplier, doubles, cards * multiplier * 2 ** len(doubles))


def _times(double: Double, rules: Ruleset, hand: Cards, last_play: Combination | None) -> int:
    match double:
        case Double.HELD_TWO:
            return len(hand & RANK_MASKS[TWO])
        case Double.HELD_BOMB:
            return bool(fours(int(hand))) + bool(straight_flushes(rules, int(hand)))
        case Double.FINISH_TWO:
            return last_play is not None and last_play.deciding.rank == TWO
        case Double.FINISH_BOMB:
            return last_play is not None and last_play.kind in BOMB_KINDS


def _settle(rules: Ruleset, penalties: list[int], winner: int) -> list[int]:
    total = sum(penalties)
    if rules.settlement is Settlement.PAIRWISE:
        return [total - len(penalties) * own for own in penalties]
    scores = [-own for own in penalties]
    if rules.settlement is Settlement.WINNER_TAKES_ALL:
        scores[winner] = total
    return scores


def _payer_for_all(game: Game) -> int | None:
    """Whoever moved just before the winning single and could have shut it out."""
    rules, board, winning = game.rules, game.board, game.board.to_beat
    if rules.last_card is not LastCard.PAYS_FOR_ALL or winning is None:
        return None
    # A single that is not a lead can only be answering a single.
    if winning.kind is not Kind.SINGLE or rewind(rules, board, 1).to_beat is None:
        return None
    seat, move = board.history[-2]
    then = SeatView(rules, seat, game.hands[seat] | move, rewind(rules, board, 2))
    singles = (card for play in legal_moves(then) if len(play) == 1 for card in play)
    return seat if any(rules.strength(card) > winning.strength for card in singles) else None
