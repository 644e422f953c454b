"""Everybody at a table as rows, with what this player may do about each."""

from collections.abc import Sequence

from big2.protocol.evening import Evening, Participant, Role
from big2.protocol.lobby import Lobby
from big2.wording import evening as words
from big2.wording.lan import seat_role
from big2.wording.names import name_at
from big2.wording.scores import signed
from big2_qt.viewmodels.rows import Row

NO_SEAT = -1


class PersonAtTable(Row):
    id: str
    name: str
    avatar: int
    picture: str
    role: str
    here: bool
    mine: bool
    seat: int
    place: int = 0
    """In the queue, from 1."""
    on_bench: bool = False
    score: str = ""
    points: int = 0
    hints: bool = False
    may_get_hints: bool = False
    excusable: bool = False
    unseatable: bool = False
    """Unlike somebody who is removed, they can join again."""
    removable: bool = False


def is_private(lobby: Lobby) -> bool:
    """Among strangers, a host cannot hold the table up or give somebody an edge."""
    return lobby.online is None or not (lobby.online.listed or lobby.online.quick)


def may_take_sides(lobby: Lobby, *, in_play: bool) -> bool:
    """Whether this player may help somebody, send a player away or cut the match short.

    It foresees the answer of its namesake in `room_requests`, which has the last word.
    """
    if not lobby.hosting or lobby.evening is None:
        return False
    return not in_play or (is_private(lobby) and not lobby.evening.rated)


def people_rows(lobby: Lobby, pictures: Sequence[str], *, in_play: bool) -> list[PersonAtTable]:
    """The seats in order, then the queue, then those who watch. `pictures` are by seat."""
    photos = dict(enumerate(pictures))
    if (evening := lobby.evening) is None:
        seats = (seat for seat in range(len(lobby.seats)) if lobby.person_id(seat))
        return [_seat_row(lobby, seat, photos.get(seat, "")) for seat in seats]
    present = (person for person in evening.people if person.role is not Role.GONE)
    rows = [_row(lobby, evening, person, photos, in_play=in_play) for person in present]
    return sorted(rows, key=lambda r: (r.seat == NO_SEAT, r.seat, not r.place, r.place, r.name))


def _row(
    lobby: Lobby, evening: Evening, person: Participant, photos: dict[int, str], *, in_play: bool
) -> PersonAtTable:
    seat = NO_SEAT if person.seat is None else person.seat
    mine, plays = person.id == evening.you, person.role is not Role.WATCHING
    in_the_middle = person.id == evening.host and lobby.terms.host_watches
    free_hand = may_take_sides(lobby, in_play=in_play)
    return PersonAtTable(
        id=person.id,
        name=words.person_name(evening, person.id),
        avatar=person.player.avatar,
        picture=photos.get(seat, ""),
        role=words.person_role(lobby, evening, person),
        here=person.here and not person.away,
        mine=mine,
        seat=seat,
        place=words.queue_place(evening, person.id),
        on_bench=seat == NO_SEAT and not in_the_middle,
        score="" if person.rank is None else signed(person.score),
        points=person.score,
        hints=person.hints,
        may_get_hints=free_hand and plays and is_private(lobby),
        excusable=free_hand and in_play and seat != NO_SEAT and not (mine or person.away),
        unseatable=lobby.hosting and seat != NO_SEAT and not mine and lobby.match_id is None,
        removable=lobby.hosting and not mine and (free_hand or seat == NO_SEAT),
    )


def _seat_row(lobby: Lobby, seat: int, picture: str) -> PersonAtTable:
    taken = lobby.seats[seat]
    return PersonAtTable(
        id=lobby.person_id(seat),
        name=name_at([each.player for each in lobby.seats], seat),
        avatar=taken.player.avatar,
        picture=picture,
        role=seat_role(lobby, seat),
        here=taken.here,
        mine=seat == lobby.seat,
        seat=seat,
        score=signed(taken.score) if lobby.played else "",
        points=taken.score,
        unseatable=lobby.hosting and seat != lobby.seat and lobby.match_id is None,
    )
