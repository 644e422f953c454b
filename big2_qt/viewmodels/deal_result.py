"""A deal's result as rows, and the steps in which its scores are counted."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from big2.client.outcome import deal_fortune, finishing_order, match_rank
from big2.client.payments import Payment, payments
from big2.client.tricks import as_laid
from big2.protocol.view import DealResult, TableView
from big2.rules import PASS
from big2.wording import scores
from big2.wording.cards import spoken_cards
from big2.wording.names import seat_name
from big2_qt.viewmodels.rows import Row
from big2_qt.viewmodels.shown_cards import FACE_DOWN


class PlayerStanding(Row):
    name: str
    avatar: int
    mine: bool
    total: str
    rank: int


class LedgerEntry(Row):
    """All that a player pays, or all that they collect."""

    words: str
    points: int
    amount: str
    step: int
    """The first step that it has a part in."""


class SeatResult(Row):
    player: PlayerStanding
    won: bool
    went_out: bool
    """Then `cards` are their last play, and not a hand that was left."""
    cards: Sequence[int]
    spoken: str
    itemised: str
    settles: bool
    """Whether anybody pays anybody."""
    pays: LedgerEntry | None
    collects: LedgerEntry | None
    running: Sequence[int]
    """The score before the first step, and after each."""
    score: str
    earlier_total: int


class ChipTransfer(Row):
    step: int
    from_row: int
    to_row: int


@dataclass(frozen=True, slots=True)
class ShownResult:
    fortune: str = ""
    headline: str = ""
    own_outcome: str = ""
    winner_avatar: int = 0
    settlement: str = ""
    rows: Sequence[SeatResult] = ()
    steps: int = 0
    transfers: Sequence[ChipTransfer] = ()


def standing(view: TableView, seat: int) -> PlayerStanding:
    total, rank = scores.signed(view.totals[seat]), match_rank(view.totals, seat)
    avatar = view.players[seat].avatar
    return PlayerStanding(seat_name(view, seat), avatar, seat == view.you, total, rank)


def shown_result(view: TableView, result: DealResult) -> ShownResult:
    """In each step one player collects. Where nobody pays anybody, one player scores."""
    owed = payments(view.rules, result.score)
    order = finishing_order(view, result)
    scoring = {each.payee for each in owed} or {s for s in order if result.scores[s]}
    steps = [seat for seat in order if seat in scoring]
    return ShownResult(
        fortune=deal_fortune(view, result).value,
        headline=scores.deal_headline(view, result.score),
        own_outcome=scores.own_outcome(view, result),
        winner_avatar=view.players[result.winner].avatar,
        settlement=scores.settlement(view, result.score),
        rows=[_row(view, result, seat, owed, steps) for seat in order],
        steps=len(steps),
        transfers=[
            ChipTransfer(steps.index(each.payee), order.index(each.payer), order.index(each.payee))
            for each in owed
        ],
    )


def _row(
    view: TableView, result: DealResult, seat: int, owed: list[Payment], steps: list[int]
) -> SeatResult:
    paid = {each.payee: each.points for each in owed if each.payer == seat}
    collected = sum(each.points for each in owed if each.payee == seat)
    own_step = collected if owed else result.scores[seat]
    changes = (own_step if scorer == seat else -paid.get(scorer, 0) for scorer in steps)
    left, history = result.leftovers[seat], view.board.history if view.board else ()
    last_play = next((cards for mover, cards in reversed(history) if mover == seat), PASS)
    hidden = [FACE_DOWN] * view.board.counts[seat] if view.sealed and view.board else []

    def entry(words: str, points: int, scorers: Sequence[int]) -> LedgerEntry | None:
        if not points:
            return None
        return LedgerEntry(words, points, scores.signed(points), min(map(steps.index, scorers)))

    return SeatResult(
        player=standing(view, seat),
        won=seat == result.winner,
        went_out=not (left or hidden),
        cards=sorted(left, key=view.rules.strength)
        or hidden
        or list(as_laid(view.rules, last_play)),
        spoken="" if hidden else spoken_cards(view.rules, left or last_play),
        itemised=scores.how_it_ended(view, result, seat),
        settles=bool(owed),
        pays=entry(scores.payments_of(view, seat, owed), -sum(paid.values()), list(paid)),
        collects=entry(scores.collections_of(view, seat, owed), collected, [seat]),
        running=list(accumulate(changes, initial=0)),
        score=scores.signed(result.scores[seat]),
        earlier_total=view.totals[seat] - result.scores[seat],
    )
