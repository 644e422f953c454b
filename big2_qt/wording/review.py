"""What the review says about each decision. Its one measure is the deal's expected score."""

from collections.abc import Sequence

from big2.client.tricks import tricks
from big2.protocol.view import Player
from big2.review.grades import Grade, Judgement
from big2.review.lines import Lines
from big2.review.turns import ReviewedTurn
from big2.rules import Cards, Game, Ruleset, classify
from big2.wording.cards import combination_name
from big2.wording.names import name_at
from big2_qt.wording import translate
from big2_qt.wording.coach import reason_text


def percent(share: float) -> str:
    return translate("Review", "{number}%").format(number=round(100 * share))


def expected(points: float) -> str:
    return f"{round(points, 1) or 0:+.1f}".replace("-", "−")


def amount(points: float) -> str:
    return f"{abs(points):.1f}"


def shown_cost(judgement: Judgement) -> float:
    """The difference between the two scores as they are printed."""
    return round(judgement.best.score, 1) - round(judgement.made.score, 1)


def play_name(rules: Ruleset, move: Cards) -> str:
    play = classify(rules, move)
    return combination_name(rules, play) if play else ""


def trick_number(game: Game) -> int:
    """That of the last move made."""
    return len(tricks(game.rules, game.board))


def trick_name(game: Game) -> str:
    if not game.board.history:
        return translate("Review", "The start")
    return translate("Review", "Trick {number}").format(number=trick_number(game))


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: translate("Review", "Best move"),
        Grade.FINE: translate("Review", "Fine"),
        Grade.INACCURATE: translate("Review", "Inaccurate"),
        Grade.MISTAKE: translate("Review", "Mistake"),
    }[grade]


def cost_text(judgement: Judgement) -> str:
    if judgement.grade is Grade.BEST:
        return translate("Review", "The coach would have done the same.")
    text = translate("Review", "On average it costs {points} points.")
    if judgement.grade is Grade.FINE:
        text = translate("Review", "A close call: it costs only about {points} points.")
    if shown_cost(judgement) < 0.05:
        text = translate("Review", "A close call: it is as good as the coach’s move.")
    return text.format(points=amount(shown_cost(judgement)))


def why_better(players: Sequence[Player], turn: ReviewedTurn) -> str:
    better, made = translate("Coach", "The better move"), translate("Coach", "Your play")
    return reason_text(turn.view.rules, players, turn.reason(), better, made)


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
    return text.format(name=name_at(players, seat), play=play_name(game.rules, move))


def lines_note(lines: Lines, *, real: bool) -> str:
    if not real:
        text = translate(
            "Review", "The unseen cards could have lain like this, where the better move tells."
        )
        if lines.gain <= 0:
            text = translate("Review", "The unseen cards could have lain like this too.")
        return text
    if lines.gain > 0:
        return translate("Review", "These are the cards as they really lay.")
    return translate(
        "Review",
        "As the cards really lay, the better move gained nothing. You could not know that, and "
        "it gains on average: try other cards.",
    )
