"""A review's content. Building it is work for a thread, and reading it is not."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor

from big2.review.grades import Grade
from big2.review.turns import ReviewedTurn, positions, shares
from big2.rules import score
from big2.table.record import MatchRecord
from big2.wording.scores import signed
from big2_qt.viewmodels.coach.pages.diagram import (
    DiagramSeat,
    diagram,
    laid_out,
    place_taken,
)
from big2_qt.viewmodels.coach.pages.history import ChartPoint
from big2_qt.viewmodels.coach.pages.story import deal_story
from big2_qt.viewmodels.rows import Row
from big2_qt.viewmodels.shown_cards import ShownCards
from big2_qt.wording import review as words
from big2_qt.wording.history import help_notes


class RatedMove(Row):
    move: ShownCards
    score: str


class GradedDecision(Row):
    at: int
    height: float
    """On the graph, from 0 to 1."""
    trick: str
    grade: str
    name: str
    cost: str
    cost_text: str
    made: RatedMove
    best: RatedMove | None
    reason: str


class TrickStart(Row):
    x: float
    length: float
    """Both as shares of the deal."""
    number: int


class ReviewSummary(Row):
    moves: int
    result: str
    helps: str
    shares: list[int]
    """The three parts of the score, and then the score."""
    share_texts: list[str]
    course: list[ChartPoint]
    highest: str
    lowest: str
    tricks: list[TrickStart]
    decisions: list[GradedDecision]


class ReviewMoment(Row):
    at: int
    trick: str
    seats: list[DiagramSeat]
    caption: str
    played: Sequence[int]
    """The cards of the move that has just been made."""
    decision: GradedDecision | None


class ReviewPages:
    def __init__(self, record: MatchRecord, number: int, turns: Sequence[ReviewedTurn]) -> None:
        self.record = record
        self.number = number
        self.games = positions(record.rules, record.deals[number - 1])
        self.moves = len(self.games) - 1
        self.choices = {turn.index: turn for turn in turns if turn.chosen}
        self._score = score(self.games[-1])
        self._worth = self._expected_scores(turns)
        self._lowest = min(0, *map(floor, self._worth.values()))
        self._highest = max(self._lowest + 2, 0, *map(ceil, self._worth.values()))
        self._decisions = {at: self._decision(turn) for at, turn in self.choices.items()}
        self.story = deal_story(record, self.games, turns)
        self.summary = self._summary(turns)

    def decision_after(self, at: int) -> int:
        """After the last comes the first."""
        return min(self.choices, key=lambda index: (index <= at, index), default=at)

    def turn_to_retry(self, at: int) -> int | None:
        """The player's last decision up to this moment, or else their first."""
        earlier = [index for index in self.choices if index <= at]
        return max(earlier) if earlier else min(self.choices, default=None)

    def moment(self, at: int, seen_from: int, *, all_up: bool) -> ReviewMoment:
        game, players, own_seat = self.games[at], self.record.players, self.record.own_seat
        return ReviewMoment(
            at=at,
            trick=words.trick_name(game),
            seats=diagram(game, players, own_seat, seen_from, all_up=all_up),
            caption=words.last_move(players, game, own_seat),
            played=laid_out(game.rules, game.board.history[-1][1]).cards if at else [],
            decision=self._decisions.get(at),
        )

    def _expected_scores(self, turns: Sequence[ReviewedTurn]) -> dict[int, float]:
        """Before each of the player's moves, after it, and at the end."""
        worth = {}
        for turn in turns:
            worth[turn.index] = turn.judgement.best.score
            worth[turn.index + 1] = turn.judgement.made.score
        return worth | {self.moves: self._score.scores[self.record.own_seat]}

    def _height(self, points: float) -> float:
        return (points - self._lowest) / (self._highest - self._lowest)

    def _summary(self, turns: Sequence[ReviewedTurn]) -> ReviewSummary:
        record, deal = self.record, self.record.deals[self.number - 1]
        points, length = self._score.scores[record.own_seat], max(self.moves, 1)
        parts = shares(turns, points)
        amounts = [parts.cards, parts.play, parts.rest, points]
        place = place_taken(self.games[-1], record.own_seat)
        leads = [at for at, game in enumerate(self.games[:-1]) if game.board.to_beat is None]
        spans = enumerate(pairwise([*leads, self.moves]), 1)
        return ReviewSummary(
            moves=self.moves,
            result=place or words.result(record.players, self._score.winner, record.own_seat),
            helps=" · ".join(help_notes(deal.hints, deal.undos)),
            shares=amounts,
            share_texts=list(map(signed, amounts)),
            course=[ChartPoint(at / length, self._height(to)) for at, to in self._worth.items()],
            highest=signed(self._highest),
            lowest=signed(self._lowest),
            tricks=[TrickStart(at / length, (to - at) / length, n) for n, (at, to) in spans],
            decisions=list(self._decisions.values()),
        )

    def _decision(self, turn: ReviewedTurn) -> GradedDecision:
        judgement, rules = turn.judgement, self.record.rules
        made, best = (
            RatedMove(laid_out(rules, value.move), words.expected(value.score))
            for value in (judgement.made, judgement.best)
        )
        return GradedDecision(
            at=turn.index,
            height=self._height(judgement.best.score),
            trick=words.trick_name(self.games[turn.index + 1]),
            grade=judgement.grade.value,
            name=words.grade_name(judgement.grade),
            cost=words.expected(-words.shown_cost(judgement)) if turn.is_fault else "",
            cost_text=words.cost_text(judgement),
            made=made,
            best=None if judgement.grade is Grade.BEST else best,
            reason=words.why_better(self.record.players, turn) if turn.is_fault else "",
        )
