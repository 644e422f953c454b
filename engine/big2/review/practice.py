"""A second try at a saved deal, as a match of one deal against bots."""

from dataclasses import replace

from big2.bots import Level
from big2.table.record import DealRecord, MatchRecord, Venue

RETRY = "retry"
"""The id of every retry, since none is saved."""


def retry_record(record: MatchRecord, number: int, moves: int) -> MatchRecord:
    """Deal `number` after its first `moves` moves. Hard takes the seats of other people."""
    played = record.deals[number - 1]
    players = tuple(
        replace(
            player, bot_level=None if seat == record.own_seat else player.bot_level or Level.HARD
        )
        for seat, player in enumerate(record.players)
    )
    return replace(
        record,
        id=RETRY,
        rules=replace(record.rules, match_deals=1),
        players=players,
        venue=Venue.SOLO,
        deals=(DealRecord(played.hands, played.leader, played.moves[:moves]),),
    )
