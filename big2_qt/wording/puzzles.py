"""What a puzzle asks, and what it says to an answer."""

from collections.abc import Sequence

from big2.protocol.view import Player
from big2.review.puzzles import Refutation
from big2.review.reasons import Reason
from big2.review.turns import ReviewedTurn
from big2.rules import Ruleset
from big2.wording.names import name_at
from big2_qt.wording import translate
from big2_qt.wording.coach import card_signs, reason_text


def endgame_task() -> str:
    return translate("Puzzles", "You can win for certain, however the unseen cards lie. Find how.")


def mistake_task(turn: ReviewedTurn) -> str:
    made = turn.judgement.made.move
    text = translate("Puzzles", "In one of your deals you passed here. Find a better move.")
    if made:
        text = translate(
            "Puzzles", "In one of your deals you played {cards} here. Find a better move."
        )
    return text.format(cards=card_signs(turn.view.rules, made))


def refutation_text(rules: Ruleset, players: Sequence[Player], refutation: Refutation) -> str:
    if refutation.stopper is None:
        return translate("Puzzles", "That leaves the win to chance. Try again.")
    seat, cards = refutation.stopper
    text = translate("Puzzles", "Not certain: {name} could hold {cards} and stop you. Try again.")
    return text.format(name=name_at(players, seat), cards=card_signs(rules, cards))


def on_track() -> str:
    return translate("Puzzles", "Right. The others have moved, and it is your turn again.")


def endgame_solved() -> str:
    return translate("Puzzles", "Solved! Nothing could have stopped you.")


def mistake_mended(rules: Ruleset, players: Sequence[Player], reason: Reason) -> str:
    why = reason_text(rules, players, reason, other=translate("Coach", "Your earlier play"))
    return translate("Puzzles", "Solved! {reason}").format(reason=why)


def still_costly(points: float) -> str:
    text = translate("Puzzles", "On average that costs {points} points. Try again.")
    return text.format(points=f"{points:.1f}")


def answer_shown(passes: bool) -> str:
    if passes:
        return translate("Puzzles", "The answer is to pass.")
    return translate("Puzzles", "The answer is to play the raised cards.")
