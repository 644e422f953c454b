"""The first page of a review: the deal in three lines, its deciding moments, and the plan."""

from collections.abc import Sequence
from dataclasses import replace

from big2.review.grades import Grade
from big2.review.plan import Step, plan
from big2.review.reasons import reason_for_better
from big2.review.story import Moment, Turning, deciding_moments
from big2.review.turns import ReviewedTurn
from big2.rules import Game, Ruleset
from big2.table.record import MatchRecord
from big2.wording.names import name_at
from big2_qt.viewmodels.coach.pages.diagram import laid_out
from big2_qt.viewmodels.rows import Row
from big2_qt.viewmodels.shown_cards import ShownCards
from big2_qt.wording import paragraph, translate
from big2_qt.wording import story as words
from big2_qt.wording.coach import reason_text
from big2_qt.wording.review import expected, shown_cost, trick_name


class PlanStep(Row):
    move: ShownCards
    role: str
    power: str
    power_name: str


class DecidingMoment(Row):
    at: int
    """Where the replay opens."""
    kind: str
    title: str
    points: str
    mover: str
    made: ShownCards
    other_title: str
    other: ShownCards | None
    reason: str


class DealStory(Row):
    lines: list[str]
    moments: list[DecidingMoment]
    plan: list[PlanStep]
    plan_advice: str
    plan_at: int
    """The player's first turn."""


def deal_story(
    record: MatchRecord, games: Sequence[Game], turns: Sequence[ReviewedTurn]
) -> DealStory:
    first = turns[0] if turns else None
    steps = plan(first.view, first.judgement.best.move) if first else []
    judged = {turn.index: turn for turn in turns}
    moments = [_as_printed(each, judged) for each in deciding_moments(turns, games[-1])]
    middle = words.no_turning_point()
    if moments:
        middle = words.turning_point(record.players, moments[0], games[moments[0].index + 1])
    grades = [turn.judgement.grade for turn in turns if turn.chosen]
    if grades and Grade.MISTAKE not in grades:
        middle = paragraph(words.no_mistakes(), middle)
    in_order = sorted(moments, key=lambda moment: moment.index)
    return DealStory(
        lines=[
            words.beginning(round(first.judgement.best.score) if first else 0, steps),
            middle,
            words.ending(record.players, games[-1], record.own_seat),
        ],
        moments=[_moment(record, each, games, judged.get(each.index)) for each in in_order],
        plan=[_step(record.rules, step) for step in steps],
        plan_advice=words.plan_advice(steps) if steps else "",
        plan_at=first.index if first else -1,
    )


def _as_printed(moment: Moment, judged: dict[int, ReviewedTurn]) -> Moment:
    """A mistake's cost is rounded as it is in the replay."""
    if moment.kind is not Turning.MISTAKE:
        return moment
    return replace(moment, points=-shown_cost(judged[moment.index].judgement))


def _step(rules: Ruleset, step: Step) -> PlanStep:
    role, power = words.role_name(step.role), words.power_name(step.power)
    return PlanStep(laid_out(rules, step.cards), role, step.power.value, power)


def _moment(
    record: MatchRecord, moment: Moment, games: Sequence[Game], turn: ReviewedTurn | None
) -> DecidingMoment:
    rules, players, after = record.rules, record.players, games[moment.index + 1]
    seat, move = after.board.history[-1]
    other_title = reason = ""
    if turn and moment.kind is Turning.MISTAKE:
        other_title = translate("Story", "Better")
        names = translate("Coach", "The better move"), translate("Coach", "Your play")
        reason = reason_text(rules, players, turn.reason(), *names)
    elif turn and moment.kind is Turning.FIND:
        other_title = translate("Story", "Obvious")
        names = translate("Puzzles", "Your move"), translate("Story", "The obvious play")
        reason = reason_text(
            rules, players, reason_for_better(turn.view, move, moment.other), *names
        )
    return DecidingMoment(
        at=moment.index if turn and turn.chosen else moment.index + 1,
        kind=moment.kind.value,
        title=f"{trick_name(after)} · {words.moment_name(moment.kind)}",
        points=expected(moment.points),
        mover=translate("Names", "You") if turn else name_at(players, seat),
        made=laid_out(rules, move),
        other_title=other_title,
        other=laid_out(rules, moment.other) if other_title else None,
        reason=reason,
    )
