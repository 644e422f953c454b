"""Translates between a match's record and its rows. Reading raises `ValueError` on nonsense."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from big2.bots import Level, bot_named
from big2.bots.roster import level_of
from big2.protocol.fields import AVATARS, MAX_NAME_LENGTH
from big2.protocol.text import plain_text
from big2.protocol.view import Player
from big2.review.progress import Marks
from big2.rules import Cards, Ruleset, rules_from, rules_to_dict, score
from big2.rules.codes import exact_code
from big2.store.past import PEOPLE, Status
from big2.store.schema import DealRow, MatchRow, MoveRow, SeatRow
from big2.table.record import DealRecord, MatchRecord, Venue, moves_by_deal


def match_row(record: MatchRecord, status: str) -> MatchRow:
    others = [p.bot_level for seat, p in enumerate(record.players) if seat != record.own_seat]
    # A win against one Hard bot and two Easy ones is no win against Hard.
    levels = {level_of(bot_named(name)) for name in others if name}
    weakest = next((level.value for level in Level if level in levels), None)
    return MatchRow(
        id=record.id,
        started_at=record.started_at,
        played_at=record.started_at,
        status=status,
        venue=record.venue.value,
        own_seat=record.own_seat,
        opponents=(weakest if all(others) else None) or PEOPLE,
        rules_code=exact_code(replace(record.rules, match_deals=1)),
        rules=json.dumps(rules_to_dict(record.rules)),
        rules_name=record.rules_name,
    )


def seat_rows(record: MatchRecord) -> list[SeatRow]:
    return [
        SeatRow(match_id=record.id, seat=seat, name=p.name, avatar=p.avatar, bot_level=p.bot_level)
        for seat, p in enumerate(record.players)
    ]


def deal_row(match: MatchRow, record: MatchRecord, number: int) -> DealRow:
    deal = record.deals[number - 1]
    return DealRow(
        match_id=record.id,
        number=number,
        hands=" / ".join(map(str, deal.hands)),
        leader=deal.leader,
        hints=deal.hints,
        undos=deal.undos,
        opponents=match.opponents,
        rules_code=match.rules_code,
        **outcome(record, number, imported=match.status == Status.IMPORTED),
    )


def outcome(record: MatchRecord, number: int, *, imported: bool = False) -> dict[str, Any]:
    """The columns of a deal that change when it ends."""
    deal = record.deals[number - 1]
    game = deal.replay(record.rules)
    over = game.board.winner is not None
    last_move_at = deal.moves[-1].at if deal.moves else _time_before(record, number)
    return {
        "finished_at": last_move_at if over else None,
        "won": game.board.winner == record.own_seat,
        "points": score(game).scores[record.own_seat] if over else 0,
        "counted": over and not imported and record.venue != Venue.TABLE,
    }


def _time_before(record: MatchRecord, number: int) -> float:
    """For a deal with no moves to date it, such as one that a dragon won."""
    earlier = (deal.moves[-1].at for deal in record.deals[:number] if deal.moves)
    return max(earlier, default=record.started_at)


def read_rules(match: MatchRow) -> Ruleset:
    return rules_from(json.loads(match.rules))


def read_marks(deal: DealRow) -> Marks | None:
    return None if deal.decisions is None else Marks(deal.decisions, deal.sound, deal.mistakes)


def read_players(seats: Iterable[SeatRow], rules: Ruleset) -> tuple[Player, ...]:
    players = tuple(
        Player(
            plain_text(row.name, MAX_NAME_LENGTH),
            row.avatar % AVATARS,
            row.bot_level and bot_named(row.bot_level).value,
        )
        for row in seats
    )
    if len(players) != rules.players:
        raise ValueError("the seats do not match the rules")
    return players


def read_record(
    match: MatchRow, seats: Iterable[SeatRow], deals: Iterable[DealRow], moves: Iterable[MoveRow]
) -> MatchRecord:
    """The rows must come in the order of their numbers."""
    by_deal = moves_by_deal(moves)
    rules = read_rules(match)
    if match.own_seat not in range(rules.players):
        raise ValueError("the player has no seat")
    return MatchRecord(
        id=match.id,
        started_at=match.started_at,
        rules=rules,
        rules_name=match.rules_name,
        players=read_players(seats, rules),
        venue=Venue(match.venue),
        own_seat=match.own_seat,
        deals=tuple(
            DealRecord(
                hands=tuple(map(Cards.parse, deal.hands.split("/"))),
                leader=deal.leader,
                moves=tuple(by_deal[deal.number]),
                hints=deal.hints,
                undos=deal.undos,
            )
            for deal in deals
        ),
    )
