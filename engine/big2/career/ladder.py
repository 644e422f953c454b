"""The ladder: who sits at each rival's table, and what a win there opens."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from big2.bots import Rival
from big2.career.occasions import Occasion, rival_of
from big2.client.outcome import match_rank
from big2.protocol.fields import Count, Identifier
from big2.protocol.view import Player, totals
from big2.rules import Ruleset
from big2.table.match import Match
from big2.table.record import MatchRecord
from big2.table.solo import new_record, opponents

RIVALS = tuple(Rival)
MATCH_DEALS = 4


class Look(StrEnum):
    """Each is the name of a setting."""

    TABLE = "table"
    CARD_BACK = "card_back"


class Prize(NamedTuple):
    look: Look
    name: str


PRIZES = {
    Rival.PANDA: Prize(Look.CARD_BACK, "bamboo"),
    Rival.OX: Prize(Look.TABLE, "chestnut"),
    Rival.CRANE: Prize(Look.CARD_BACK, "waves"),
    Rival.DRAGON: Prize(Look.TABLE, "obsidian"),
}


@dataclass(frozen=True, slots=True)
class Rung:
    """The matches that the player has finished at one rival's table."""

    rival: Rival
    played: Count = 0
    won: Count = 0
    won_unaided: Count = 0
    """With no hint and no undo."""
    last_match: Identifier | None = None


def rung_of(rungs: Sequence[Rung], rival: Rival) -> Rung:
    return next((rung for rung in rungs if rung.rival is rival), Rung(rival))


def beaten(rungs: Sequence[Rung]) -> int:
    """How many rungs have been climbed. That is also the place of the next rival."""
    return max((RIVALS.index(rung.rival) + 1 for rung in rungs if rung.won), default=0)


def is_open(rungs: Sequence[Rung], rival: Rival) -> bool:
    return RIVALS.index(rival) <= beaten(rungs)


def table_of(rival: Rival, players: int) -> list[Rival]:
    """The rival, and then those just below it. Rabbits fill any seats that are left."""
    return [RIVALS[max(0, RIVALS.index(rival) - below)] for below in range(players - 1)]


def ladder_record(rules: Ruleset, rules_name: str, person: Player, rival: Rival) -> MatchRecord:
    rules = replace(rules, match_deals=MATCH_DEALS, match_points=0)
    seated = table_of(rival, rules.players)
    seated.insert(len(seated) // 2, seated.pop(0))  # The rival sits across the table.
    record = new_record(rules, rules_name, [person, *opponents(rules, person, seated)])
    return replace(record, id=f"{Occasion.LADDER}{rival}-{record.id}")


def after_match(rungs: Sequence[Rung], match: Match) -> tuple[Rung, ...]:
    """`match` is over. To be told of it twice running counts it once."""
    record, rival = match.record, rival_of(match.record.id)
    if rival is None or (rung := rung_of(rungs, rival)).last_match == record.id:
        return tuple(rungs)
    won = match_rank(totals(match.sheet, record.rules.players), record.own_seat) == 1
    unaided = won and not any(deal.hints or deal.undos for deal in record.deals)
    rung = Rung(rival, rung.played + 1, rung.won + won, rung.won_unaided + unaided, record.id)
    return (*(other for other in rungs if other.rival is not rival), rung)
