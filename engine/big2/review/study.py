"""All that is kept about a finished deal, from one review of it."""

from typing import NamedTuple

from big2.bots.roster import bot_named
from big2.career.occasions import Occasion
from big2.review.achievements import feats, was_helped
from big2.review.habits import habit_costs
from big2.review.progress import Marks
from big2.review.rating import Evidence, evidence
from big2.review.turns import positions, review
from big2.table.match import Match
from big2.table.record import DealRecord, MatchRecord, Mover

VERSION = 4
"""Raise it when a study would find something else, and every saved deal is studied again."""


class Study(NamedTuple):
    marks: Marks
    evidence: Evidence | None
    """None for a deal that is not rated."""
    facts: dict[str, float]
    """By name, such as an achievement's. One that is zero is left out."""


def study(match: Match, number: int) -> Study:
    """Deal `number` must be finished."""
    record, seat = match.record, match.record.own_seat
    deal = record.deals[number - 1]
    turns = list(review(record.rules, deal, seat))
    facts = habit_costs(turns)
    found = None
    if _is_unaided(record, deal):
        games = positions(record.rules, deal)
        facts |= feats(match, number, games, turns)
        bots = [bot_named(player.bot_level) for player in record.players if player.bot_level]
        everyone_moved = len({move.seat for move in deal.moves}) == record.rules.players
        if everyone_moved and len(bots) == record.rules.players - 1:
            found = evidence(games, seat, turns, bots)
    return Study(Marks.of(turns), found, facts)


def _is_unaided(record: MatchRecord, deal: DealRecord) -> bool:
    stood_in = any(move.seat == record.own_seat and move.by is Mover.BOT for move in deal.moves)
    # The cards of a friend's challenge may be known beforehand.
    return not (was_helped(deal) or stood_in or record.id.startswith(Occasion.CHALLENGE))
