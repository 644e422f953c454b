"""A deal in three lines, and the plan for its hand."""

from collections.abc import Sequence

from big2.protocol.view import Player
from big2.review.facts import top_rank
from big2.review.plan import Power, Role, Step
from big2.review.story import Moment, Turning
from big2.rules import Ending, Game, score
from big2.rules.cards import TWO
from big2.wording.names import name_at, place_name
from big2.wording.scores import signed
from big2_qt.wording import translate
from big2_qt.wording.review import amount, play_name, trick_number


def beginning(worth: int, steps: Sequence[Step]) -> str:
    if not steps:
        return translate("Story", "The deal was over before your first turn.")
    text = translate(
        "Story",
        "Your hand was worth {points}: {plays} plays, of which {winners} could win the lead.",
    )
    winners = sum(step.power is not Power.NONE for step in steps)
    if not winners:
        text = translate(
            "Story", "Your hand was worth {points}: {plays} plays, none likely to win the lead."
        )
    if not winners and _has_tied_twos(steps):
        text = translate(
            "Story", "Your hand was worth {points}: {plays} plays, with a 2 tied up in one."
        )
    plays = sum(bool(step.cards) for step in steps)
    return text.format(points=signed(worth), plays=plays, winners=winners)


def no_mistakes() -> str:
    return translate("Story", "You made no mistakes.")


def no_turning_point() -> str:
    return translate("Story", "No one moment decided it.")


def turning_point(players: Sequence[Player], moment: Moment, after: Game) -> str:
    """`after` is the deal once the moment's move has been made."""
    seat, move = after.board.history[-1]
    text = {
        (Turning.MISTAKE, True): translate(
            "Story", "In trick {trick} you played the {play}, a mistake that cost {points} points."
        ),
        (Turning.MISTAKE, False): translate(
            "Story", "In trick {trick} you passed, a mistake that cost {points} points."
        ),
        (Turning.FIND, True): translate(
            "Story",
            "In trick {trick} you found the {play}, {points} points above the obvious move.",
        ),
        (Turning.FIND, False): translate(
            "Story", "In trick {trick} you held back, {points} points above the obvious move."
        ),
        (Turning.HELD, True): translate(
            "Story", "In trick {trick} nobody beat your {play}, which gained you {points} points."
        ),
        (Turning.OPENING, True): translate(
            "Story", "In trick {trick} {name} let you in with the {play}, worth {points} points."
        ),
        (Turning.BLOW, True): translate(
            "Story", "In trick {trick} {name} played the {play}, which cost you {points} points."
        ),
    }[moment.kind, bool(move)]
    return text.format(
        trick=trick_number(after),
        name=name_at(players, seat),
        play=play_name(after.rules, move),
        points=amount(moment.points),
    )


def ending(players: Sequence[Player], end: Game, seat: int) -> str:
    result, left, place = score(end), end.board.counts[seat], end.board.place(seat)
    if not end.board.history:
        text = translate("Story", "It was won as it was dealt, and you scored {points}.")
    elif end.rules.ending is Ending.PLACES:
        text = translate("Story", "{place} was yours, and you scored {points}.")
    elif not left:
        text = translate("Story", "You went out in trick {trick}, and scored {points}.")
    elif left == 1:
        text = translate(
            "Story", "{name} went out in trick {trick}. With one card left, you scored {points}."
        )
    else:
        text = translate(
            "Story",
            "{name} went out in trick {trick}. With {count} cards left, you scored {points}.",
        )
    return text.format(
        name=name_at(players, result.winner),
        trick=trick_number(end),
        count=left,
        place=place_name(place) if place else "",
        points=signed(result.scores[seat]),
    )


def moment_name(kind: Turning) -> str:
    return {
        Turning.MISTAKE: translate("Review", "Mistake"),
        Turning.FIND: translate("Story", "Well found"),
        Turning.HELD: translate("Story", "It held"),
        Turning.OPENING: translate("Story", "A way in"),
        Turning.BLOW: translate("Story", "A blow"),
    }[kind]


def role_name(role: Role) -> str:
    return {
        Role.NOW: translate("Story", "Now"),
        Role.FOLLOW: translate("Story", "If it fits"),
        Role.TAKE: translate("Story", "Take a trick"),
        Role.LEAD: translate("Story", "Lead"),
        Role.LAST: translate("Story", "Go out"),
    }[role]


def power_name(power: Power) -> str:
    return {
        Power.SURE: translate("Story", "Wins the lead"),
        Power.LIKELY: translate("Story", "May win the lead"),
        Power.NONE: "",
    }[power]


def plan_advice(steps: Sequence[Step]) -> str:
    has_entry = any(step.power is not Power.NONE and len(step.cards) < 3 for step in steps)
    if not has_entry and _has_tied_twos(steps[1:]):
        return translate(
            "Story", "Play what fits. If you need the lead, break a combination for its 2."
        )
    if all(step.power is Power.NONE for step in steps):
        return translate(
            "Story",
            "Nothing here is likely to win the lead. Play what fits, and keep the loss small.",
        )
    if not has_entry and steps[0].power is Power.NONE:
        return translate(
            "Story", "Your strength needs a trick of its own size. Play what fits until one comes."
        )
    if any(step.role is Role.FOLLOW for step in steps):
        return translate(
            "Story",
            "Shed what fits on the others’ tricks first. Then spend each winner on a lead for "
            "a group that needs one.",
        )
    return translate("Story", "You have a winner for every lead that you need. Play to win.")


def _has_tied_twos(steps: Sequence[Step]) -> bool:
    return any(len(step.cards) > 3 and top_rank(step.cards) == TWO for step in steps)
