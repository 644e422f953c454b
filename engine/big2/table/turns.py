"""Who sits down at the next deal, and how one match's score sheet follows people who move."""

from collections.abc import Container, Sequence
from dataclasses import replace

from big2.protocol.lobby import Rotation
from big2.protocol.view import SheetLine
from big2.table.effects import AS_USUAL, Arranged
from big2.table.match import Match, Seating
from big2.table.room import Lineup, Room


def waiting(room: Room, present: Container[str]) -> list[str]:
    """Those in the queue who could sit down now. The others keep their places in it."""
    keys = (chair.key or "" for chair in room.queue)
    return [key for key in keys if key in present and key not in room.resting]


def onlookers(room: Room, present: Container[str]) -> list[str]:
    unseated = (*room.queue, *room.spectators)
    return [chair.key for chair in unseated if chair.key and chair.key in present]


def arrangement(room: Room, present: Container[str], match: Match) -> Arranged:
    """What the table must know of the people around it."""
    if not (room.queue or room.spectators or room.paused or room.hinted or room.resting):
        return AS_USUAL
    return Arranged(
        paused=room.paused,
        hinted=room.seats_of(room.hinted),
        resting=room.seats_of(room.resting),
        watched=bool(onlookers(room, present)),
        someone_waits=may_change(room, present, match.turn.deal + 1),
    )


def seat_changes(room: Room, present: Container[str], last: SheetLine | None) -> dict[int, str]:
    """Who takes which seat after the deal `last`, or with None, whatever its result.

    Open seats are filled first. Only where there is none does a player make way, and then one who
    has stepped away does so before any other.
    """
    queue, rotation = waiting(room, present), room.terms.rotation
    if room.open_seats or not queue:
        return dict(zip(room.open_seats, queue, strict=False))
    if rotation and (unused := room.seats_of(room.resting)):
        return {min(unused): queue[0]}
    if rotation is Rotation.IN_TURN:
        return {_next_in_turn(room): queue[0]}
    return {_loser(last): queue[0]} if rotation is Rotation.LOSER_OUT and last else {}


def with_changes(room: Room, changes: dict[int, str]) -> Room:
    made_way = _next_in_turn(room) in changes.keys() - room.open_seats
    for seat, key in changes.items():
        room = room.seated(key, seat)
    return replace(room, turns_taken=room.turns_taken + made_way)


def with_open_seats_filled(room: Room, present: Container[str]) -> Room:
    return with_changes(room, dict(zip(room.open_seats, waiting(room, present), strict=False)))


def may_change(room: Room, present: Container[str], deal: int) -> bool:
    """Before this deal. A room that is resumed may have made its changes for it already."""
    made = bool(room.lineups) and room.lineups[-1].deal >= deal
    possible = room.open_seats or (room.terms.rotation and deal > 1)
    return bool(possible and waiting(room, present)) and not made


def before_deal(room: Room, present: Container[str], sheet: Sequence[SheetLine]) -> Room:
    """The room as it is seated for the deal that follows these."""
    if not may_change(room, present, len(sheet) + 1):
        return room
    room = replace(room, lineups=room.lineups or (Lineup(1, room.lineup),))
    room = with_changes(room, seat_changes(room, present, sheet[-1] if sheet else None))
    return replace(room, lineups=(*room.lineups, Lineup(len(sheet) + 1, room.lineup)))


def after_match(room: Room, present: Container[str], sheet: Sequence[SheetLine]) -> Room:
    room = room.after_match(sheet)
    return with_changes(room, seat_changes(room, present, sheet[-1]))


def seating(room: Room) -> Seating:
    """Without rotation, a latecomer plays on from the match score of the seat that they take."""
    now, takes_turns = room.lineup, room.terms.rotation is not None
    if not room.lineups:
        return Seating(takes_turns)
    earlier = [room.lineup_at(deal) for deal in range(1, room.lineups[-1].deal)]
    since = tuple(
        1 + max((deal for deal, then in enumerate(earlier, 1) if then[seat] != key), default=0)
        for seat, key in enumerate(now)
    )
    origins = tuple(
        tuple(_seat_then(then, seat, key) for seat, key in enumerate(now)) for then in earlier
    )
    return Seating(takes_turns, since, origins if takes_turns else ())


def _next_in_turn(room: Room) -> int:
    return room.turns_taken % len(room.chairs)


def _seat_then(then: tuple[str | None, ...], seat: int, key: str | None) -> int | None:
    if then[seat] == key:
        return seat
    return then.index(key) if key and key in then else None


def _loser(line: SheetLine) -> int:
    """A tie goes to the first after the winner, in the order of play."""
    seats = len(line.scores)
    in_turn = ((line.winner + step) % seats for step in range(1, seats + 1))
    return min(in_turn, key=line.scores.__getitem__)
