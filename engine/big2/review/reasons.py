"""Why a move is good, or better than another.

The network that picks the move cannot say why. A reason is therefore a fact about the position
that favours the move: the first that holds, of a list that starts with the most telling.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from big2.review.facts import (
    blocks,
    breaks_up,
    fewest_plays,
    is_unbeatable,
    rival_answers,
    rivals,
    shortest_rival,
    top_rank,
)
from big2.review.proof import is_sure_win
from big2.rules import (
    PASS,
    RANKS,
    Cards,
    Double,
    Kind,
    Ruleset,
    SeatView,
    beats,
    classify,
    combinations,
    legal_moves,
)
from big2.rules.board import unseen
from big2.rules.cards import RANK_MASKS, TWO
from big2.rules.ruleset import in_effect

_HIGH_RANK = RANKS.index("K")
_LOW_RANK = RANKS.index("T")
_FEW_HIGHER = 4
_LARGEST_HAND_TO_PROVE = 9
_ABOUT_TO_GO_OUT = 4
_BIG_KINDS = (Kind.STRAIGHT_FLUSH, Kind.FULL_HOUSE, Kind.FLUSH, Kind.STRAIGHT)


class Why(StrEnum):
    GOES_OUT = "goes-out"
    SURE_WIN = "sure-win"
    SURE_PLACE = "sure-place"
    """Somebody is out, and the move is sure to take the best place left, which is `count`."""
    OUTSIZES_LAST_CARD = "outsizes-last-card"
    """`seat` has one card, and the move leads several."""
    GUARDS_LAST_CARD = "guards-last-card"
    """`seat` has one card, and the move is the hand's highest single."""
    BLOCKS = "blocks"
    """`seat` has `count` cards, one or two, and the move is more in its way than the other."""
    UNBEATABLE = "unbeatable"
    TRIES_FOR_LEAD = "tries-for-lead"
    """A high single, and `cards` are the few unseen ones above it."""
    LOWERS_MULTIPLIER = "lowers-multiplier"
    """The hand drops below `count` cards, where a loser's multiplier is smaller."""
    SHEDS_TWO = "sheds-two"
    """A rival is nearly out, under rules where a 2 left in the hand doubles the penalty."""
    SHEDS_PRICED_TWO = "sheds-priced-two"
    """A rival is nearly out, under rules where a 2 left in the hand counts as `count` cards."""
    LOOSE_CARD = "loose-card"
    """The single `cards` is low, and is in no other combination of the hand."""
    LEADS_LOW = "leads-low"
    """A lead of low `cards` that breaks up nothing, where the other move leads higher ones."""
    SHEDS_CARDS = "sheds-cards"
    """`count` of them, two or more."""
    LOWEST_ANSWER = "lowest-answer"
    SHORTEST_WAY = "shortest-way"
    """The move is part of a split of the hand into the fewest plays."""
    NOTHING_BEATS = "nothing-beats"
    ANSWERS_SPLIT = "answers-split"
    """A pass, where no answer brings the hand closer to its fewest plays."""
    ANSWERS_COST_HIGH_CARDS = "answers-cost-high-cards"
    """A pass, where every answer takes a king, an ace or a 2."""
    SPLITS_ONLY = "splits-only"
    """The other move breaks up `cards`, the only five cards of their kind in the hand."""
    SPLITS_SET = "splits-set"
    """The other move takes part of `cards`: a pair, a triple or all four of a rank."""
    FEWER_PLAYS = "fewer-plays"
    """The rest of the hand splits into `count` fewer plays than after the other move."""
    KEEPS_CARD = "keeps-card"
    """`cards` is the highest card that only the other move gives up, and is above the move's."""
    KEEPS_PLAY = "keeps-play"
    """A pass, where the other move plays `cards`, which are several."""
    KEEPS_FIVE = "keeps-five"
    """The move leaves `cards`, and the other leaves no five cards of their kind."""
    HARDER_TO_BEAT = "harder-to-beat"
    """The unseen cards hold fewer answers to the move than to the other."""
    USES_THE_TURN = "uses-the-turn"
    """A single below a king, where the other move is a pass."""
    NO_SIMPLE_FACT = "no-simple-fact"


@dataclass(frozen=True, slots=True)
class Reason:
    why: Why
    cards: Cards = PASS
    seat: int = 0
    count: int = 0


def split_kind(rules: Ruleset, reason: Reason) -> Kind:
    """What the cards of a `SPLITS_ONLY` or `SPLITS_SET` reason are called."""
    play = classify(rules, reason.cards)
    return play.kind if play else Kind.FOUR_OF_A_KIND  # Named without its fifth card.


def reason_for_hint(view: SeatView, move: Cards) -> Reason | None:
    """None when no simple fact speaks for the move."""
    return next(_merits(view, move) if move else _merits_of_passing(view), None)


def reason_for_better(view: SeatView, better: Cards, made: Cards) -> Reason:
    """A fact that holds for `better` and not for `made`, a different legal move."""
    return next(_advantages(view, better, made))


def _merits(view: SeatView, move: Cards) -> Iterator[Reason]:
    yield from _urgent(view, move)
    yield from _gains(view, move)
    yield from _relief(view, move)
    rules, table = view.rules, view.board.to_beat
    if len(move) > 3:
        yield Reason(Why.SHEDS_CARDS, count=len(move))
    play = classify(rules, move)
    others = (classify(rules, other) for other in legal_moves(view))
    if table and play and not any(other and beats(rules, play, other) for other in others):
        yield Reason(Why.LOWEST_ANSWER)
    if not breaks_up(view, move):
        yield Reason(Why.SHORTEST_WAY)
    if len(move) > 1:
        yield Reason(Why.SHEDS_CARDS, count=len(move))


def _merits_of_passing(view: SeatView) -> Iterator[Reason]:
    answers = [move for move in legal_moves(view) if move]
    if not answers:
        yield Reason(Why.NOTHING_BEATS)
    if all(max(answer).rank >= _HIGH_RANK for answer in answers):
        yield Reason(Why.ANSWERS_COST_HIGH_CARDS)
    if all(breaks_up(view, answer) for answer in answers):
        yield Reason(Why.ANSWERS_SPLIT)


def _advantages(view: SeatView, better: Cards, made: Cards) -> Iterator[Reason]:
    rules, hand = view.rules, view.hand
    shared = {each.why for facts in (_urgent, _gains, _relief) for each in facts(view, made)}
    yield from (reason for reason in _urgent(view, better) if reason.why not in shared)
    if blocks(view, better, made):
        seat = shortest_rival(view)
        yield Reason(Why.BLOCKS, seat=seat, count=view.board.counts[seat])
    yield from _splits(view, better, made)
    saved = fewest_plays(rules, hand - made) - fewest_plays(rules, hand - better)
    if made and saved > 0:
        yield from _kept_fives(view, better, made)
        yield Reason(Why.FEWER_PLAYS, count=saved)
    if not better and len(made) > 1:
        yield Reason(Why.KEEPS_PLAY, made)
    given_up = Cards.of(sorted(made - better, key=rules.strength)[-1:])
    keeps = top_rank(given_up) > top_rank(better)
    if keeps and top_rank(given_up) >= _HIGH_RANK and len(made) < 4:
        yield Reason(Why.KEEPS_CARD, given_up)
    yield from (reason for reason in _gains(view, better) if reason.why not in shared)
    if len(better) > max(len(made), 1):
        yield Reason(Why.SHEDS_CARDS, count=len(better))
    leads_low = view.board.to_beat is None and keeps and top_rank(better) <= _LOW_RANK
    if leads_low and not breaks_up(view, better):
        yield Reason(Why.LEADS_LOW, better)
    play, other = classify(rules, better), classify(rules, made)
    higher = play and other and beats(rules, play, other)
    if higher and set(rival_answers(view, better)) < set(rival_answers(view, made)):
        yield Reason(Why.HARDER_TO_BEAT)
    yield from (reason for reason in _relief(view, better) if reason.why not in shared)
    if keeps and (len(made) < 4 or top_rank(given_up) > _HIGH_RANK):
        yield Reason(Why.KEEPS_CARD, given_up)
    if not made and top_rank(better) < _HIGH_RANK:
        yield Reason(Why.USES_THE_TURN)
    yield Reason(Why.NO_SIMPLE_FACT)


def _urgent(view: SeatView, move: Cards) -> Iterator[Reason]:
    """What decides the deal now."""
    if move == view.hand:
        yield Reason(Why.GOES_OUT)
    if len(view.hand) <= _LARGEST_HAND_TO_PROVE and is_sure_win(view, move):
        gone = len(view.board.out)
        yield Reason(Why.SURE_PLACE, count=gone + 1) if gone else Reason(Why.SURE_WIN)
    seat = next((seat for seat in rivals(view) if view.board.counts[seat] == 1), None)
    if seat is not None and len(move) > 1 and view.board.to_beat is None:
        yield Reason(Why.OUTSIZES_LAST_CARD, seat=seat)
    if seat is not None and list(move) == [max(view.hand, key=view.rules.strength)]:
        yield Reason(Why.GUARDS_LAST_CARD, seat=seat)
    if _is_late(view):
        yield from _relief(view, move)


def _gains(view: SeatView, move: Cards) -> Iterator[Reason]:
    rules = in_effect(view.rules)
    if is_unbeatable(view, move):
        yield Reason(Why.UNBEATABLE)
    if move & RANK_MASKS[TWO] and _is_late(view):
        if Double.HELD_TWO in rules.doubles:
            yield Reason(Why.SHEDS_TWO)
        if rules.two_price > 1:
            yield Reason(Why.SHEDS_PRICED_TWO, count=rules.two_price)
    if len(move) != 1:
        return
    own = rules.strength(max(move))
    higher = Cards.of(card for card in unseen(view) if rules.strength(card) > own)
    if 0 < len(higher) <= _FEW_HIGHER and top_rank(move) >= _HIGH_RANK:
        yield Reason(Why.TRIES_FOR_LEAD, higher)
    is_low = top_rank(move) <= _LOW_RANK and len(higher) > _FEW_HIGHER
    if is_low and sum(bool(play.cards & move) for play in combinations(rules, view.hand)) == 1:
        yield Reason(Why.LOOSE_CARD, move)


def _is_late(view: SeatView) -> bool:
    return view.board.counts[shortest_rival(view)] <= _ABOUT_TO_GO_OUT


def _relief(view: SeatView, move: Cards) -> Iterator[Reason]:
    steps, held = in_effect(view.rules).multipliers, len(view.hand)
    now = [factor for cards, factor in steps if cards <= held]
    after = [factor for cards, factor in steps if cards <= held - len(move)]
    if max([1, *after]) < [1, *now][-1]:
        yield Reason(Why.LOWERS_MULTIPLIER, count=steps[len(after)][0])


def _kept_fives(view: SeatView, better: Cards, made: Cards) -> Iterator[Reason]:
    kept, left = (combinations(view.rules, view.hand - move) for move in (better, made))
    lost = set(_BIG_KINDS) - {play.kind for play in left} if len(made) < 4 else set()
    yield from (Reason(Why.KEEPS_FIVE, play.cards) for play in kept if play.kind in lost)


def _splits(view: SeatView, better: Cards, made: Cards) -> Iterator[Reason]:
    held = combinations(view.rules, view.hand)
    for kind in _BIG_KINDS if len(made) < 4 else ():
        # A straight flush is a second straight, and a second flush.
        kinds = {kind} if kind is Kind.FULL_HOUSE else {kind, Kind.STRAIGHT_FLUSH}
        match [play for play in held if play.kind in kinds]:
            case [only] if only.cards & made and (only.cards == better or not only.cards & better):
                yield Reason(Why.SPLITS_ONLY, only.cards)
    for cards in sorted((view.hand & rank for rank in RANK_MASKS), key=len, reverse=True):
        split = made & cards not in (PASS, cards) and better & cards in (PASS, cards)
        if split and (len(cards) != 3 or view.rules.triples) and breaks_up(view, made):
            yield Reason(Why.SPLITS_SET, cards)
