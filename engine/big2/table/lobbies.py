"""What each person is shown of a room: its seats, everybody in it, and the evening's tally."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace

from big2.protocol.evening import MAX_TALLIED, Evening, Participant, Role, SeatChange, Transfer
from big2.protocol.lobby import Lobby, LobbySeat, OnlineDetails
from big2.protocol.view import Phase, Player
from big2.table import turns
from big2.table.match import Match
from big2.table.room import Chair, Room
from big2.table.room_effects import Connected
from big2.table.settling import fewest_transfers


def lobbies(
    room: Room,
    match: Match | None,
    present: Mapping[str, Connected],
    decided: Container[str],
    *,
    online: bool,
) -> Iterator[tuple[str, Lobby]]:
    """For each key that is present. The seats of those who are `decided` are shown as here."""
    seats = tuple(LobbySeat(c.player, not c.key or c.key in decided, c.score) for c in room.chairs)
    pictures = tuple(chair.picture for chair in room.chairs)
    details = OnlineDetails(room.quick, room.listed, pictures, room.event) if online else None
    shared = evening(room, match, present)
    for key in filter(present.__contains__, room.everyone):
        seat, host, own = room.seat_of(key), room.host, None
        if present[key].can_wait:
            own = replace(shared, you=room.id_of(key))
        elif host is None:  # An older app must be told of some seat, and it is not its own.
            host = ((seat or 0) + 1) % len(seats)
        rest = room.match_id, room.played, details, own
        yield key, Lobby(room.id, room.terms, seats, seat, host, *rest)


def evening(room: Room, match: Match | None, present: Container[str]) -> Evening:
    """As the host is shown it."""
    sheet = match.sheet if match else ()
    people = _standings(room, match, present)
    balanced = not room.unbalanced and not any(sum(line.scores) for line in sheet)
    # The first release did not note that a room's scores were unbalanced.
    balanced &= room.terms.rules.settlement != "penalty"
    bots = -sum(person.score for person in people) if balanced else 0
    return Evening(
        you=room.id_of(room.host_key),
        host=room.id_of(room.host_key),
        people=people,
        queue=tuple(room.id_of(chair.key or "") for chair in room.queue),
        changes=_changes(room, match, present) if match else (),
        transfers=_transfers(people, bots) if balanced else (),
        bots=bots,
        locked=room.locked,
        paused=room.paused,
        rated=room.rated,
    )


def _standings(room: Room, match: Match | None, present: Container[str]) -> tuple[Participant, ...]:
    won, chairs = room.match_scores(match.sheet if match else ()), room.everyone
    players = dict(room.former_players)
    for key, score in room.former_scores[len(chairs) - MAX_TALLIED :]:
        chairs[key] = Chair(players.get(key, Player("", 0)), key, score)
    roles = dict.fromkeys(room.lineup, Role.SEATED) | dict.fromkeys(room.deserters, Role.GONE)
    roles |= {chair.key: Role.QUEUED for chair in room.queue}
    roles |= {chair.key: Role.WATCHING for chair in room.spectators}
    totals = {key: chair.score + won[key] for key, chair in chairs.items()}
    ranked = [k for k in chairs if roles.get(k) is not Role.WATCHING or totals[k] or k in won]
    people = [
        Participant(
            id=room.id_of(key),
            player=chair.player,
            role=roles.get(key, Role.GONE),
            seat=room.seat_of(key),
            here=key in present,
            away=key in room.resting,
            hints=key in room.hinted,
            score=totals[key],
            match_score=won[key],
            rank=1 + sum(totals[k] > totals[key] for k in ranked) if key in ranked else None,
        )
        for key, chair in chairs.items()
    ]
    return tuple(sorted(people, key=lambda person: person.rank or MAX_TALLIED + 1))


def _changes(room: Room, match: Match, present: Container[str]) -> tuple[SeatChange, ...]:
    if not turns.may_change(room, present, match.turn.deal + 1):
        return ()
    over = match.phase in (Phase.DEAL_OVER, Phase.MATCH_OVER)
    changes = turns.seat_changes(room, present, match.sheet[-1] if over else None)
    return tuple(SeatChange(seat, room.id_of(key)) for seat, key in changes.items())


def _transfers(people: Sequence[Participant], bots: int) -> tuple[Transfer, ...]:
    parties = [*(person.id for person in people), None]
    moves = fewest_transfers([*(person.score for person in people), bots])
    return tuple(Transfer(parties[payer], parties[payee], points) for payer, payee, points in moves)
