"""The deal of the day: its cards, and what Hard makes of them."""

from dataclasses import replace
from datetime import date
from hashlib import sha256
from random import Random

from big2.bots import Level, hint
from big2.career.occasions import Occasion
from big2.client.tricks import tricks
from big2.protocol.view import Player
from big2.rules import Ruleset, apply, deal, rules_to_code, score, start
from big2.table.record import DealRecord, MatchRecord
from big2.table.solo import new_record, opponents


def daily_record(
    rules: Ruleset, rules_name: str, person: Player, day: date, spare: int = 0
) -> MatchRecord:
    """The cards depend on the day and the rules, and not on how long a match would last.

    A `spare` deal is for a day whose cards the player saw early, because of a wrong clock.
    """
    rules = replace(rules, match_deals=1, match_points=0)
    today, code = f"{Occasion.DAILY}{day.isoformat()}", rules_to_code(rules) + "+" * spare
    rng = Random(f"{today}-{code}")
    hands = deal(rules, rng)
    while start(rules, hands).board.winner is not None:  # A dragon leaves nothing to play.
        hands = deal(rules, rng)
    bots = opponents(rules, person, [Level.HARD] * rules.players)
    record = new_record(rules, rules_name, [person, *bots])
    # The code of unusual rules is longer than an id may be.
    match_id = f"{today}-{sha256(code.encode()).hexdigest()[:16]}"
    return replace(record, id=match_id, deals=(DealRecord(hands, None),))


def day_of(match_id: str) -> date:
    return date.fromisoformat(match_id.removeprefix(Occasion.DAILY).rpartition("-")[0])


def hard_score(record: MatchRecord) -> int:
    """What Hard scores from the player's seat in the first deal, against itself."""
    game = start(record.rules, record.deals[0].hands, record.deals[0].leader)
    while game.board.winner is None:
        game = apply(game, hint(game.view(game.board.turn)))
    return score(game).scores[record.own_seat]


def tricks_taken(record: MatchRecord) -> list[bool]:
    """For each trick of the first deal, whether the player made its last play."""
    board = record.deals[0].replay(record.rules).board
    takers = ([seat for seat, cards in trick if cards][-1] for trick in tricks(record.rules, board))
    return [seat == record.own_seat for seat in takers]
