"""What a puzzle asks, what it says to an answer, and the habits that puzzles are set for."""

from collections.abc import Sequence

from big2.protocol.view import Player
from big2.review.habits import Habit
from big2.review.puzzles import Outcome, Puzzle, Theme, Verdict
from big2.review.reasons import Reason
from big2.wording.names import name_at
from big2_qt.wording import translate
from big2_qt.wording.coach import card_signs, reason_text
from big2_qt.wording.review import amount


def title(puzzle: Puzzle, subject: Theme | Habit | None) -> str:
    """It names no habit, which would give the answer away."""
    if puzzle.rating is None:
        return translate("Puzzles", "Your own mistake")
    return theme_name(subject if isinstance(subject, Theme) else Theme.MIXED)


def theme_name(theme: Theme) -> str:
    return {
        Theme.MIXED: translate("Puzzles", "Puzzle"),
        Theme.SURE_WINS: translate("Puzzles", "Sure wins"),
        Theme.BLOCKING: translate("Puzzles", "Blocking"),
        Theme.PASSING: translate("Puzzles", "Pass or play"),
        Theme.BREAKING: translate("Puzzles", "Break or keep"),
    }[theme]


def task(puzzle: Puzzle) -> str:
    if puzzle.proved:
        return translate(
            "Puzzles", "You can win for certain, however the unseen cards lie. Find how."
        )
    if puzzle.rating is not None:
        return translate("Puzzles", "Find the best move.")
    text = translate("Puzzles", "In one of your deals you passed here. Find a better move.")
    if puzzle.tempting:
        text = translate(
            "Puzzles", "In one of your deals you played {cards} here. Find a better move."
        )
    return text.format(cards=card_signs(puzzle.game.rules, puzzle.tempting))


def reply(puzzle: Puzzle, players: Sequence[Player], verdict: Verdict) -> str:
    """To a move that does not end the puzzle."""
    if verdict.outcome is Outcome.ON_TRACK:
        return translate("Puzzles", "Right. The win is still certain.")
    if verdict.outcome is Outcome.CLOSE:
        return translate("Puzzles", "Not bad, but there is a better move. Try again.")
    if verdict.refutation is None:
        text = translate("Puzzles", "On average that costs {points} points. Try again.")
        return text.format(points=amount(verdict.cost))
    if verdict.refutation.stopper is None:
        return translate("Puzzles", "That leaves the win to chance. Try again.")
    seat, cards = verdict.refutation.stopper
    text = translate("Puzzles", "Not certain: {name} could hold {cards} and stop you. Try again.")
    return text.format(name=name_at(players, seat), cards=card_signs(puzzle.game.rules, cards))


def why_right(puzzle: Puzzle, players: Sequence[Player], reason: Reason) -> str:
    other = translate("Puzzles", "The tempting play")
    if puzzle.rating is None:
        other = translate("Coach", "Your earlier play")
    return reason_text(puzzle.game.rules, players, reason, translate("Puzzles", "Your move"), other)


def proof_complete() -> str:
    return translate("Puzzles", "Solved! Nothing could have stopped you.")


def puzzle_rating_change(before: int, after: int) -> str:
    text = translate("Puzzles", "Your puzzle rating goes from {before} to {after}.")
    return text.format(before=before, after=after)


def none_found(*, own: bool) -> str:
    if own:
        return translate(
            "Puzzles",
            "No mistakes are waiting. When a move of yours is one, it comes back here as a puzzle.",
        )
    return translate("Puzzles", "No puzzle of this kind was found under your rules. Try another.")


def habit_name(habit: Habit) -> str:
    return {
        Habit.MISSES_WINS: translate("Habits", "Missing sure wins"),
        Habit.FAILS_TO_BLOCK: translate("Habits", "Letting rivals out"),
        Habit.RARELY_PASSES: translate("Habits", "Answering too often"),
        Habit.PASSES_TOO_MUCH: translate("Habits", "Passing too often"),
        Habit.BREAKS_COMBINATIONS: translate("Habits", "Breaking up combinations"),
        Habit.CLINGS_TO_COMBINATIONS: translate("Habits", "Clinging to combinations"),
        Habit.SPENDS_HIGH_CARDS: translate("Habits", "Spending high cards early"),
        Habit.HOARDS_HIGH_CARDS: translate("Habits", "Hoarding high cards"),
        Habit.LEADS_BADLY: translate("Habits", "Leading the wrong group"),
    }[habit]


def habit_cure(habit: Habit) -> str:
    return {
        Habit.MISSES_WINS: translate("Habits", "Near the end, count what can still beat you."),
        Habit.FAILS_TO_BLOCK: translate(
            "Habits", "Against one or two cards, play high, or play more cards than they hold."
        ),
        Habit.RARELY_PASSES: translate("Habits", "Pass when an answer would spoil your plan."),
        Habit.PASSES_TOO_MUCH: translate("Habits", "A card that fits now may never fit again."),
        Habit.BREAKS_COMBINATIONS: translate(
            "Habits", "Before you play, count the plays that your hand will still need."
        ),
        Habit.CLINGS_TO_COMBINATIONS: translate(
            "Habits", "A combination is worth little if you never get the lead for it."
        ),
        Habit.SPENDS_HIGH_CARDS: translate(
            "Habits", "Keep aces and 2s until you have a use for the lead."
        ),
        Habit.HOARDS_HIGH_CARDS: translate(
            "Habits", "Take the lead while there is still time to use it."
        ),
        Habit.LEADS_BADLY: translate(
            "Habits", "Lead what is hardest to play later, or a size that you can win back."
        ),
    }[habit]


def habit_cost(points: float, seen: int, deals: int) -> str:
    text = translate("Habits", "Seen in {seen} of {deals} deals. It costs {points} points a deal.")
    return text.format(points=amount(points), seen=seen, deals=deals)


def no_habits(deals_wanted: int) -> str:
    if deals_wanted <= 0:
        return translate("Habits", "No fault of yours comes up often enough to be a habit.")
    text = translate("Habits", "The coach names your two costliest habits. Deals to go: {count}.")
    return text.format(count=deals_wanted)
