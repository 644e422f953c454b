"""The review screen's content. Only `open` and `work_out_next` are slow enough for a thread."""

from typing import Self

from big2.review.grades import Grade
from big2.review.turns import ReviewedTurn, costliest, finished_deals, positions, review, shares
from big2.rules import Ending, score
from big2.table.record import MatchRecord
from big2.wording.scores import signed
from big2_qt.viewmodels.coach.pages.diagram import (
    DiagramSeat,
    ShownMove,
    diagram,
    laid_out,
    place_taken,
)
from big2_qt.viewmodels.coach.pages.history import ChartPoint
from big2_qt.viewmodels.rows import Row
from big2_qt.wording import review as words
from big2_qt.wording.history import help_notes


class RatedMove(Row):
    move: ShownMove
    score: str
    win: str


class GradedDecision(Row):
    at: int
    win: float
    grade: str
    name: str
    cost: str
    cost_text: str
    made: RatedMove
    best: RatedMove | None
    reason: str


class ReviewSummary(Row):
    moves: int
    finished: bool
    for_places: bool
    """Then every chance is that of being the next to go out."""
    result: str
    helps: str
    overview: str
    shares: list[int]
    """The three parts of the score, and then the score."""
    share_texts: list[str]
    chances: list[ChartPoint]
    decisions: list[GradedDecision]


class ReviewMoment(Row):
    at: int
    seats: list[DiagramSeat]
    caption: str
    played: list[int]
    """The cards of the move that has just been made."""
    decision: GradedDecision | None


class ReviewPages:
    def __init__(self, record: MatchRecord, number: int) -> None:
        self.record = record
        self.number = number
        self._deal = deal = record.deals[number - 1]
        self.moves = len(deal.moves)
        self._games = positions(record.rules, deal)
        self._score = score(self._games[-1])
        self._pending = review(record.rules, deal, record.own_seat)
        self._turns: list[ReviewedTurn] = []
        self._decisions: dict[int, GradedDecision] = {}
        self._finished = False

    @classmethod
    def open(cls, record: MatchRecord, number: int) -> Self | None:
        """None for a deal that is not finished."""
        return cls(record, number) if 0 < number <= len(finished_deals(record)) else None

    def work_out_next(self) -> tuple[ReviewedTurn, GradedDecision | None] | None:
        turn = next(self._pending, None)
        return (turn, self._decision(turn) if turn.chosen else None) if turn else None

    def add(self, turn: ReviewedTurn, decision: GradedDecision | None) -> None:
        self._turns.append(turn)
        if decision:
            self._decisions[turn.index] = decision

    def finish(self) -> None:
        self._finished = True

    def first_look(self) -> int:
        worst = costliest(self._turns)
        return worst.index if worst else min(self._decisions, default=0)

    def decision_after(self, at: int) -> int:
        """After the last comes the first."""
        return min(self._decisions, key=lambda index: (index <= at, index), default=at)

    def turn_to_retry(self, at: int) -> int | None:
        """The player's last decision up to this moment, or else their first."""
        earlier = [index for index in self._decisions if index <= at]
        return max(earlier) if earlier else min(self._decisions, default=None)

    def summary(self) -> ReviewSummary:
        record, points = self.record, self._score.scores[self.record.own_seat]
        parts = shares(self._turns, points)
        amounts = [parts.cards, parts.play, parts.rest, points] if self._finished else []
        place = place_taken(self._games[-1], record.own_seat)
        return ReviewSummary(
            moves=self.moves,
            finished=self._finished,
            for_places=record.rules.ending is Ending.PLACES,
            result=place or words.result(record.players, self._score.winner, record.own_seat),
            helps=" · ".join(help_notes(self._deal.hints, self._deal.undos)),
            overview=words.overview(self._turns) if self._finished else "",
            shares=amounts,
            share_texts=list(map(signed, amounts)),
            chances=self._chances(),
            decisions=list(self._decisions.values()),
        )

    def moment(self, at: int, seen_from: int, *, all_up: bool) -> ReviewMoment:
        game, players, own_seat = self._games[at], self.record.players, self.record.own_seat
        return ReviewMoment(
            at=at,
            seats=diagram(game, players, own_seat, seen_from, all_up=all_up),
            caption=words.last_move(players, game, own_seat),
            played=laid_out(game.rules, game.board.history[-1][1]).cards if at else [],
            decision=self._decisions.get(at),
        )

    def _chances(self) -> list[ChartPoint]:
        """Before each of the player's moves, after it, and at the end."""
        chances = {}
        for turn in self._turns:
            chances[turn.index] = turn.judgement.best.next_out
            chances[turn.index + 1] = turn.judgement.made.next_out
        if self._finished:
            went_out = self._score.winner, *self._games[-1].board.out
            chances[self.moves] = float(self.record.own_seat in went_out)
        return [ChartPoint(at / max(self.moves, 1), win) for at, win in chances.items()]

    def _decision(self, turn: ReviewedTurn) -> GradedDecision:
        judgement, rules = turn.judgement, self.record.rules
        made, best = (
            RatedMove(laid_out(rules, it.move), signed(round(it.score)), words.percent(it.next_out))
            for it in (judgement.made, judgement.best)
        )
        return GradedDecision(
            at=turn.index,
            win=judgement.best.next_out,
            grade=judgement.grade.value,
            name=words.grade_name(judgement.grade),
            cost=f"−{judgement.cost:.1f}" if turn.is_fault else "",
            cost_text=words.cost_text(turn),
            made=made,
            best=None if judgement.grade is Grade.BEST else best,
            reason=words.why_better(self.record.players, turn) if turn.is_fault else "",
        )
