"""One-deal matches against bots: a second try at a saved deal, and the deal of the day."""

from dataclasses import replace
from datetime import date
from hashlib import sha256
from random import Random

from big2.bots import Level, hint
from big2.protocol.view import Player
from big2.rules import Ruleset, apply, deal, rules_to_code, score, start
from big2.table.record import DealRecord, MatchRecord, Venue
from big2.table.solo import solo_record

DAILY = "daily-"
"""How the id of a deal of the day begins."""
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


def daily_record(rules: Ruleset, rules_name: str, person: Player, day: date) -> MatchRecord:
    """The cards depend on the day and the rules, and not on how long a match would last."""
    rules = replace(rules, match_deals=1, match_points=0)
    today, code = f"{DAILY}{day.isoformat()}", rules_to_code(rules)
    rng = Random(f"{today}-{code}")
    hands = deal(rules, rng)
    while start(rules, hands).board.winner is not None:  # A dragon leaves nothing to play.
        hands = deal(rules, rng)
    record = solo_record(rules, rules_name, person, Level.HARD, rng)
    # The code of unusual rules is longer than an id may be.
    match_id = f"{today}-{sha256(code.encode()).hexdigest()[:16]}"
    return replace(record, id=match_id, deals=(DealRecord(hands, None),))


def hard_score(record: MatchRecord) -> int:
    """What Hard scores from the player's seat in the first deal, against itself."""
    game = start(record.rules, record.deals[0].hands, record.deals[0].leader)
    while game.board.winner is None:
        game = apply(game, hint(game.view(game.board.turn)))
    return score(game).scores[record.own_seat]
