"""A plan for a hand: its groups, which of them win the lead, and the order to play them in."""

from enum import StrEnum
from typing import NamedTuple

from big2.bots.outlook import Part
from big2.bots.situation import Situation
from big2.review.facts import top_rank
from big2.rules import Cards, SeatView
from big2.rules.cards import TWO

# From here up, a play takes at least half of the tricks that Hard plays it in.
_LIKELY_TO_HOLD = 0.15


class Role(StrEnum):
    """When a group is played."""

    NOW = "now"
    FOLLOW = "follow"
    """On another seat's trick, when it fits."""
    TAKE = "take"
    """On another seat's trick, to win it."""
    LEAD = "lead"
    LAST = "last"


class Power(StrEnum):
    """Whether a group wins the lead."""

    SURE = "sure"
    LIKELY = "likely"
    NONE = "none"


class Step(NamedTuple):
    cards: Cards
    """No cards, for a plan that starts with a pass."""
    role: Role
    power: Power


def plan(view: SeatView, first: Cards) -> list[Step]:
    """Starts with the move `first`, so that it never contradicts the coach's choice.

    Each winner buys one lead, and the leads go to the groups that are hardest to play on another
    seat's trick. The rest have to follow, and do so early, while the winners are still held.
    """
    situation = Situation(view)
    parts = situation.parts
    moves = {part.cards: move for move, part in parts.items()}
    groups = [moves[p.cards] for p in situation.for_control.split(situation.left_after(first))]
    groups.sort(key=lambda group: (-len(group), parts[group].level))
    powers = {group: _power(group, parts[group]) for group in (first, *groups)}
    winners = [group for group in groups if powers[group] is not Power.NONE]
    weak = [group for group in groups if group not in winners]
    # Three or five cards seldom get a trick to follow, so even a winner of that size needs a lead.
    runners = [group for group in winners if len(group) > 2]
    entries = [group for group in winners if group not in runners]
    has_lead = powers[first] is not Power.NONE
    leads = len(entries) + has_lead
    to_lead, to_follow = weak[:leads], weak[leads:] + ([] if leads else runners)

    def lead_out() -> None:
        order.extend((runners.pop(), Role.LEAD) for _ in range(len(runners)))
        if len(to_lead) > bool(entries):  # The last of them waits for any spare winner.
            order.append((to_lead.pop(0), Role.LEAD))

    order = [(first, Role.NOW)]
    if has_lead:
        lead_out()
    order += [(group, Role.FOLLOW) for group in sorted(to_follow, key=len)]
    while entries:
        last, role = order[-1]
        on_lead = role is not Role.FOLLOW and powers[last] is not Power.NONE
        entry = next((each for each in entries if len(each) == len(last)), entries[-1])
        entries.remove(entry)
        order.append((entry, Role.LEAD if on_lead else Role.TAKE))
        lead_out()
    if len(order) > 1:
        order[-1] = order[-1][0], Role.LAST
    return [Step(group, role, powers[group]) for group, role in order]


def _power(group: Cards, part: Part) -> Power:
    if part.sure:
        return Power.SURE
    is_twos = len(group) < 4 and top_rank(group) == TWO
    return Power.LIKELY if is_twos or part.hold >= _LIKELY_TO_HOLD else Power.NONE
