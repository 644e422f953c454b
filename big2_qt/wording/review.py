"""What the review says about a deal and about each decision."""

from collections.abc import Sequence

from big2.protocol.view import Player
from big2.review.grades import Grade
from big2.review.turns import ReviewedTurn, costliest
from big2.rules import Ending, Game, classify
from big2.wording.cards import combination_name
from big2.wording.names import name_at
from big2_qt.wording import translate
from big2_qt.wording.coach import reason_text


def percent(share: float) -> str:
    return translate("Review", "{number}%").format(number=round(100 * share))


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: translate("Review", "Best move"),
        Grade.FINE: translate("Review", "Fine"),
        Grade.INACCURATE: translate("Review", "Inaccurate"),
        Grade.MISTAKE: translate("Review", "Mistake"),
    }[grade]


def cost_text(turn: ReviewedTurn) -> str:
    judgement = turn.judgement
    if judgement.grade is Grade.BEST:
        return translate("Review", "The coach would have done the same.")
    text = translate("Review", "On average it costs {points} points.")
    if judgement.grade is Grade.FINE:
        text = translate("Review", "A close call: it costs only about {points} points.")
    if judgement.cost < 0.05:
        text = translate("Review", "A close call: it is as good as the coach’s move.")
    return text.format(points=f"{judgement.cost:.1f}")


def why_better(players: Sequence[Player], turn: ReviewedTurn) -> str:
    better, made = translate("Coach", "The better move"), translate("Coach", "Your play")
    reason = reason_text(turn.view.rules, players, turn.reason(), better, made)
    if round(100 * turn.judgement.best.next_out) >= round(100 * turn.judgement.made.next_out):
        return reason
    text = translate("Review", "{reason} The better move wins less often, but scores more.")
    if turn.view.rules.ending is Ending.PLACES:
        text = translate(
            "Review", "{reason} The better move goes out next less often, but scores more."
        )
    return text.format(reason=reason)


def overview(turns: Sequence[ReviewedTurn]) -> str:
    chosen = [turn for turn in turns if turn.chosen]
    worst = costliest(turns)
    if not chosen:
        return translate("Review", "You had no choice to make in this deal.")
    text = translate("Review", "You made no mistakes: every choice was best or fine.")
    if worst:
        text = translate("Review", "Good choices: {sound} of {all}. Move {move} cost you the most.")
    sound = sum(not turn.is_fault for turn in chosen)
    return text.format(sound=sound, all=len(chosen), move=worst.index + 1 if worst else 0)


def result(players: Sequence[Player], winner: int, own_seat: int) -> str:
    if winner == own_seat:
        return translate("Review", "You won the deal")
    return translate("Review", "{name} won the deal").format(name=name_at(players, winner))


def last_move(players: Sequence[Player], game: Game, own_seat: int) -> str:
    if not game.board.history:
        return translate("Review", "The cards are dealt.")
    seat, move = game.board.history[-1]
    text = {
        (True, True): translate("Review", "You played the {play}."),
        (True, False): translate("Review", "You passed."),
        (False, True): translate("Review", "{name} played the {play}."),
        (False, False): translate("Review", "{name} passed."),
    }[seat == own_seat, bool(move)]
    play = classify(game.rules, move)
    named = combination_name(game.rules, play) if play else ""
    return text.format(name=name_at(players, seat), play=named)
