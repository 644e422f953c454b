"""Who is let into a room, and where in it they are put."""

from collections.abc import Container

from big2.protocol.evening import MAX_PEOPLE, MAX_TAKING_TURNS
from big2.protocol.handshake import Denial, Denied
from big2.table.room import Chair, Room
from big2.table.room_effects import Connected


def with_newcomer(room: Room, person: Connected, present: Container[str]) -> Room:
    """They get a seat, or else a place in the queue, or else they watch. Raises `Denied`."""
    chair = Chair(person.player, person.key, picture=person.picture)
    if room.locked:
        raise Denied(Denial.LOCKED if person.can_wait else Denial.FULL)
    if len(room.everyone) >= MAX_PEOPLE:
        room = _with_space(room, present)
    if not person.can_wait or (room.match_id is None and room.open_seats):
        return room.joined(chair)
    if has_place_in_queue(room):
        return room.entered(chair)
    if room.terms.no_spectators:
        raise Denied(Denial.FULL)
    return room.entered(chair).watching(person.key)


def has_place_in_queue(room: Room) -> bool:
    return len(room.queue) < _places_in_queue(room)


def unwanted(room: Room) -> list[str]:
    """Those whom the terms no longer let watch. The host always may."""
    if not room.terms.no_spectators:
        return []
    chairs = *room.queue[_places_in_queue(room) :], *room.spectators
    return [chair.key for chair in chairs if chair.key and chair.key != room.host_key]


def _places_in_queue(room: Room) -> int:
    """With no spectators, nobody waits unless a seat is sure to come."""
    if room.terms.rotation:
        return MAX_TAKING_TURNS - len(room.chairs) + len(room.open_seats)
    return len(room.open_seats) if room.terms.no_spectators else MAX_PEOPLE


def _with_space(room: Room, present: Container[str]) -> Room:
    """People who only closed their page would otherwise keep the room full for ever."""
    for chair in (*room.spectators, *room.queue[::-1]):
        if chair.key and chair.key not in present and chair.key != room.host_key:
            return room.without(chair.key)
    raise Denied(Denial.FULL)
