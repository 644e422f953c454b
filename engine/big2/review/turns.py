"""A deal's review: each turn of one seat, and what they add up to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from big2.review.grades import Judgement, judge
from big2.review.reasons import Reason, reason_for_better
from big2.rules import Game, Ruleset, SeatView, apply, start
from big2.table.record import DealRecord, MatchRecord, Mover


@dataclass(frozen=True, slots=True)
class ReviewedTurn:
    index: int
    """How many moves of the deal came before it."""
    view: SeatView
    judgement: Judgement
    chosen: bool
    """The player had a choice and made it: not a forced move, nor a bot's or the clock's."""

    @property
    def is_fault(self) -> bool:
        return self.chosen and not self.judgement.grade.is_sound

    def reason(self) -> Reason:
        """Why the best move was better. Only for a turn where it was not made."""
        return reason_for_better(self.view, self.judgement.best.move, self.judgement.made.move)


@dataclass(frozen=True, slots=True)
class ScoreBreakdown:
    """A deal's score in three parts, which add up to it."""

    cards: int
    """What the hand was worth with best play, at the seat's first turn."""
    play: int
    """What the player's choices cost."""
    rest: int
    """How the unseen cards lay, and how the others played."""


def positions(rules: Ruleset, deal: DealRecord) -> list[Game]:
    """The deal before each move, and after the last."""
    first = start(rules, deal.hands, deal.leader)
    return list(accumulate((move.cards for move in deal.moves), apply, initial=first))


def finished_deals(record: MatchRecord) -> tuple[DealRecord, ...]:
    """The only deals that the coach looks at: any other still holds secrets."""
    in_play = record.deals and record.deals[-1].replay(record.rules).board.winner is None
    return record.deals[:-1] if in_play else record.deals


def review(
    rules: Ruleset, deal: DealRecord, seat: int, *, quick: bool = False
) -> Iterator[ReviewedTurn]:
    """Each turn is worked out when it is asked for. `quick` is as for `judge`."""
    for index, (game, move) in enumerate(zip(positions(rules, deal), deal.moves, strict=False)):
        if game.board.turn == seat:
            view = game.view(seat)
            judgement = judge(view, move.cards, quick=quick or move.by is not Mover.PERSON)
            chosen = move.by is Mover.PERSON and not judgement.forced
            yield ReviewedTurn(index, view, judgement, chosen)


def shares(turns: Sequence[ReviewedTurn], points: int) -> ScoreBreakdown:
    cards = round(turns[0].judgement.best.score) if turns else points
    play = -round(sum(turn.judgement.cost for turn in turns if turn.chosen))
    return ScoreBreakdown(cards, play, points - cards - play)
