"""The requests that change only the room as a value, and who may make each."""

from collections.abc import Container
from dataclasses import replace

from big2.protocol.evening import AllowHints, Lock, Pause, StepAway, WatchOnly
from big2.protocol.lobby import Swap, Terms
from big2.protocol.requests import clock_suits_a_server
from big2.table.admission import has_place_in_queue
from big2.table.room import Room


def runs(room: Room, key: str) -> bool:
    return key == room.host_key and not room.quick


def runs_among_friends(room: Room, key: str) -> bool:
    """Strangers have not agreed that the host may hold their match up, or take sides in it."""
    return runs(room, key) and not room.listed


def may_take_sides(room: Room, key: str, *, in_play: bool) -> bool:
    """By helping a player, sending one away or cutting the match short."""
    return not in_play or (runs_among_friends(room, key) and not room.rated)


def may_take_terms(room: Room, terms: Terms, *, online: bool) -> bool:
    """During a match, the host can only let spectators in or turn them off, or ask for a seat."""
    if room.match_id is not None:
        watches = terms.host_watches and room.terms.host_watches
        return terms == replace(room.terms, no_spectators=terms.no_spectators, host_watches=watches)
    players = room.people - (terms.host_watches and room.host is not None)
    seats_all = players <= terms.rules.players or terms.rotation is not None
    return seats_all and (not online or clock_suits_a_server(terms, listed=room.listed))


def granted(
    room: Room, key: str, request: object, present: Container[str], *, in_play: bool
) -> Room | None:
    """The room as the request leaves it, or None if this person may not ask for that now."""
    seats, seated = range(len(room.chairs)), room.seat_of(key) is not None
    match request:
        case StepAway(on):
            return replace(room, resting=_with(room.resting, key, on))
        case WatchOnly() if key == room.host_key:
            return None
        case WatchOnly(True) if not (room.quick or room.terms.no_spectators):
            return None if seated and room.match_id else room.watching(key)
        case WatchOnly(False) if room.everyone[key] not in room.spectators:
            return room
        case WatchOnly(False) if has_place_in_queue(room):
            return room.queued(key)
        case Pause(on) if in_play and runs_among_friends(room, key):
            return replace(room, paused=on)
        case Pause(False) if room.host_key not in present or (seated and room.rated):
            return replace(room, paused=False)
        case Lock(on) if runs(room, key):
            return replace(room, locked=on)
        case AllowHints(person, on) if runs_among_friends(room, key):
            if (helped := room.key_of(person)) and may_take_sides(room, key, in_play=in_play):
                return replace(room, hinted=_with(room.hinted, helped, on))
        case Swap((one, other)) if runs(room, key) and room.match_id is None:
            return room.swapped(one, other) if one in seats and other in seats else None
    return None


def _with(keys: frozenset[str], key: str, on: bool) -> frozenset[str]:
    return keys | {key} if on else keys - {key}
