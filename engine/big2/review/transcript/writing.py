"""Writes a match as short sentences, with nothing that a chat app would take for markup."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from urllib.parse import quote

from big2.bots import Rival
from big2.review.transcript.words import QUOTES
from big2.review.turns import finished_deals
from big2.rules import PRESETS, Ending, Ruleset, nearest_preset, score
from big2.rules.codes import exact_code
from big2.table.record import DealRecord, MatchRecord, Mover

FORMAT = 2
"""The second format adds rivals and openers. A match with neither is still written in the first."""


def write_transcript(record: MatchRecord) -> str:
    """A deal that is still in play is left out, since its hands are secret."""
    deals = finished_deals(record)
    openers = list(_openers(record.rules, deals))
    lines = list(_heading(record, with_opener=any(openers)))
    for number, (deal, opener) in enumerate(zip(deals, openers, strict=True), start=1):
        lines += ["", *_deal(record, number, deal, opener)]
    return "\n".join([*lines, "", "End of match", ""])


def usual_mover(bot_level: str | None) -> Mover:
    return Mover.BOT if bot_level else Mover.PERSON


def _openers(rules: Ruleset, deals: Sequence[DealRecord]) -> Iterator[str]:
    """Where seats changed hands, who opened a deal may not follow from the deal before it."""
    usual = None
    for deal in deals:
        opener = "lowest" if deal.leader is None else deal.leader + 1
        yield "" if deal.leader == usual else f", opener {opener}"
        usual = deal.replay(rules).board.winner if rules.later_deals == "winner" else None


def _heading(record: MatchRecord, *, with_opener: bool) -> Iterator[str]:
    preset = nearest_preset(record.rules)
    remark = preset if record.rules == PRESETS[preset] else f"{preset}, changed"
    with_rival = any(player.bot_level in list(Rival) for player in record.players)
    yield f"Big 2 match, format {FORMAT if with_rival or with_opener else 1}"
    yield f"Started {datetime.fromtimestamp(record.started_at, UTC):%Y-%m-%d %H:%M:%S} UTC"
    yield f"Venue {record.venue}"
    yield f"Rules {exact_code(record.rules)}{_name(record.rules_name)} ({remark})"
    for seat, player in enumerate(record.players):
        who = f"{player.bot_level} bot" if player.bot_level else "human"
        who = "me" if seat == record.own_seat else who
        yield f"Seat {seat + 1} is {who}{_name(player.name)}, avatar {player.avatar + 1}"


def _deal(record: MatchRecord, number: int, deal: DealRecord, opener: str) -> Iterator[str]:
    helps = {"hints": deal.hints, "undos": deal.undos}
    helped = "".join(f", {name} {count}" for name, count in helps.items() if count)
    yield f"Deal {number}{helped}{opener}"
    for seat, hand in enumerate(deal.hands, start=1):
        yield f"Seat {seat} holds {hand}"
    game = deal.replay(record.rules)
    last_moves = {move.seat: index for index, move in enumerate(deal.moves)}
    out = game.board.out if record.rules.ending is Ending.PLACES else ()
    remarks = {last_moves[seat]: f" (out in place {place})" for place, seat in enumerate(out, 1)}
    for index, move in enumerate(deal.moves):
        action = f"plays {move.cards}" if move.cards else "passes"
        minutes, seconds = divmod(max(0, int(move.at) - int(record.started_at)), 60)
        by = "" if move.by is usual_mover(record.players[move.seat].bot_level) else f" by {move.by}"
        remark = remarks.get(index, "")
        yield f"Seat {move.seat + 1} {action} at {minutes}:{seconds:02}{by}{remark}"
    yield "Scores " + " ".join(f"{points:+}" for points in score(game).scores)


def _name(name: str) -> str:
    escaped = re.sub(rf"[%\r\n{QUOTES}]", lambda found: quote(found[0]), name)
    return f' "{escaped}"' if name else ""
