"""Which moves a seat may make. The list and the verdict share each rule, so they cannot drift."""

from collections import Counter

from big2.rules.board import Board, SeatView, next_has_one_card
from big2.rules.cards import PASS, RANK_MASKS, TWO, Card, Cards, refuse_bare_card
from big2.rules.listing import plays
from big2.rules.options import GUARDING, FinishOnTwo, FiveCardFollow, LastCard, Opening
from big2.rules.ranking import (
    RUN_RANKS,
    Combination,
    beats,
    classify,
    is_bomb,
    is_bomb_proof,
    ranking,
    ranks_of,
)
from big2.rules.refusals import Refusal
from big2.rules.ruleset import Ruleset

_BELOW_TWO = sum(RANK_MASKS[:TWO])
_BANNED_SHAPES: dict[tuple[int, ...], Refusal] = {
    (3,): Refusal.TRIPLES_BANNED,
    (2, 2): Refusal.TWO_PAIR_BANNED,
    (4,): Refusal.FOUR_NEEDS_KICKER,
    (4, 1): Refusal.FOUR_TAKES_NO_KICKER,
}


def legal_moves(view: SeatView) -> list[Cards]:
    """Every legal move once, with `PASS` last where it is allowed. Empty out of turn."""
    rules, hand, board = view.rules, view.hand, view.board
    if board.winner is not None or board.turn != view.seat:
        return []
    table = board.to_beat
    moves = plays(rules, hand, table)
    may_pass = table is not None
    if _may_be_restricted(rules, hand, board):
        moves = _unrestricted(view, moves)
        may_pass = may_pass and not _must_beat(view)
    if may_pass:
        moves.append(PASS)
    return moves


def why_illegal(view: SeatView, move: Cards) -> Refusal | None:
    """Why the seat may not make `move`, or None if it may."""
    if view.board.turn != view.seat and view.board.winner is None:
        refuse_bare_card(move)
        return Refusal.NOT_YOUR_TURN
    return why_illegal_on_turn(view.rules, view.hand, view.board, move)


def why_illegal_on_turn(rules: Ruleset, hand: Cards, board: Board, move: Cards) -> Refusal | None:
    """The same for the seat on turn, which holds `hand`. Most moves then need no view made."""
    refuse_bare_card(move)
    if board.winner is not None:
        return Refusal.DEAL_OVER
    if move and ~hand & move:
        return Refusal.NOT_HELD
    refusal = why_unplayable(rules, board, move)
    if refusal is not None or not _may_be_restricted(rules, hand, board):
        return refusal
    view = SeatView(rules, board.turn, hand, board)
    if move:
        return _restriction(view, move, opening_card(view))
    return Refusal.MUST_BEAT_SINGLE if _must_beat(view) else None


def opening_card(view: SeatView) -> Card | None:
    """The card that this seat's play must hold because it opens the deal, if there is one."""
    board = view.board
    if board.history or board.winner_leads or view.rules.opening is Opening.FREE:
        return None
    if board.turn != view.seat or board.winner is not None:
        return None
    return ranking(view.rules).weakest(view.hand)


def why_unplayable(rules: Ruleset, board: Board, move: Cards) -> Refusal | None:
    """The part of the verdict that needs no sight of the hand."""
    table = board.to_beat
    if not move:
        return None if table else Refusal.LEADER_CANNOT_PASS
    play = classify(rules, move)
    if play is None:
        return why_no_combination(move)
    if table is None or beats(rules, play, table):
        return None
    return _why_no_answer(rules, play, table)


def why_no_combination(cards: Cards) -> Refusal:
    """The nearest miss, for cards that `classify` has turned down."""
    shape = tuple(sorted(Counter(card.rank for card in cards).values(), reverse=True))
    if shape == (1, 1, 1, 1, 1):
        if len({card.suit for card in cards}) == 1:
            return Refusal.FLUSHES_BANNED
        if ranks_of(int(cards)) in RUN_RANKS.values():
            return Refusal.RUN_NOT_LISTED
    return _BANNED_SHAPES.get(shape, Refusal.NOT_A_COMBINATION)


def _why_no_answer(rules: Ruleset, play: Combination, table: Combination) -> Refusal:
    if is_bomb(rules, play):
        return Refusal.TOP_TWO_IS_SAFE if is_bomb_proof(rules, table) else Refusal.TOO_WEAK
    if is_bomb(rules, table):
        return Refusal.ONLY_A_BOMB_ANSWERS
    if len(play.cards) != len(table.cards):
        return Refusal.WRONG_SIZE
    same_kind_only = len(play.cards) == 5 and rules.five_card_follow is FiveCardFollow.SAME_KIND
    if same_kind_only and play.kind is not table.kind:
        return Refusal.WRONG_KIND
    return Refusal.TOO_WEAK


def _may_be_restricted(rules: Ruleset, hand: Cards, board: Board) -> bool:
    """Only the opening, a last card and a hand of 2s bring restrictions. Most turns have none."""
    guarded = 1 in board.counts and rules.last_card in GUARDING
    return guarded or not board.history or not _BELOW_TWO & hand


def _unrestricted(view: SeatView, moves: list[Cards]) -> list[Cards]:
    lowest = opening_card(view)
    if lowest is not None:  # Only a short cut: `_restriction` would refuse the others too.
        moves = [move for move in moves if move >> lowest & 1]
    return [move for move in moves if _restriction(view, move, lowest) is None]


def _restriction(view: SeatView, play: Cards, lowest: Card | None) -> Refusal | None:
    """What forbids a held combination that beats the table. `lowest` is the opening card."""
    rules = view.rules
    single = play.bit_count() == 1
    if lowest is not None:
        if rules.opening is Opening.LOWEST_ALONE and not (single and lowest in play):
            return Refusal.MUST_BE_LOWEST_ALONE
        if not play >> lowest & 1:
            return Refusal.MUST_INCLUDE_LOWEST
    # Only a sketched position can bring both rules to bear, and it must still have a move.
    elif single and _guards_last_card(view) and ranking(rules).strongest(view.hand) not in play:
        return Refusal.MUST_PLAY_HIGHEST_SINGLE
    if play == view.hand and _cannot_go_out(view):
        return Refusal.CANNOT_FINISH_ON_TWOS
    return None


def _guards_last_card(view: SeatView) -> bool:
    return view.rules.last_card in GUARDING and next_has_one_card(view.rules, view.board)


def _must_beat(view: SeatView) -> bool:
    """Whether the seat may not pass, because it has a legal single to put before a last card."""
    rules, table = view.rules, view.board.to_beat
    if rules.last_card is not LastCard.MUST_BEAT or table is None or len(table.cards) > 1:
        return False
    highest = Cards.of([ranking(rules).strongest(view.hand)])
    return _guards_last_card(view) and why_illegal(view, highest) is None


def _cannot_go_out(view: SeatView) -> bool:
    if view.rules.finish_on_two is FinishOnTwo.ALLOWED or _BELOW_TWO & view.hand:
        return False
    return view.board.to_beat is not None or len(view.hand) > 1
