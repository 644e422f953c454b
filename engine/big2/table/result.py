"""How a finished match went, for a store that keeps results and ratings."""

from big2.protocol.view import Presence
from big2.table.record import Mover
from big2.table.room import Room
from big2.table.room_effects import SaveResult
from big2.table.table import Table


def result_of(room: Room, table: Table) -> SaveResult:
    view, record = table.view(0), table.match.record
    # Whoever has played their last card of the match need not stay to watch.
    last_movers = {move.seat: move.by for move in record.deals[-1].moves}
    done = {seat for seat, by in last_movers.items() if by is Mover.PERSON and view.finish_of(seat)}
    absent = frozenset(s for s, p in enumerate(view.presence) if p is Presence.COVERED) - done
    return SaveResult(record.id, view.totals, absent, room.rated)
