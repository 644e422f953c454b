"""An online room as the database holds it: JSON, in a form that every release can read."""

import json
import secrets
from collections.abc import Sequence

from big2.protocol.answers import Profile
from big2.protocol.codec import dump, read, write
from big2.protocol.lobby import Terms
from big2.protocol.view import Player
from big2.rules.sealing import CODE_ALPHABET
from big2.table.room import Chair, Room

_CODE_LENGTH = 8


def new_code(length: int = _CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


def new_room(terms: Terms, people: Sequence[Profile], *, listed: bool, quick: bool) -> Room:
    """Its id is the code that people type to join it."""
    code = new_code()
    room = Room(code, terms, (), host_key=people[0].id, listed=listed, quick=quick).with_terms(
        terms
    )
    for each in people:
        room = room.joined(Chair(Player(each.name, each.avatar), each.id, picture=each.picture))
    return room.with_terms(terms)


def room_to_json(room: Room) -> str:
    state = write(room)
    chairs = [(chair["player"], chair["key"], chair["score"]) for chair in state["chairs"]]
    pictures = [(chair.key, chair.picture) for chair in room.chairs if chair.picture]
    return dump(state | {"chairs": chairs, "pictures": pictures})


def room_from_json(text: str) -> Room:
    state = json.loads(text)
    pictures = dict(state["pictures"])
    chairs = [
        {"player": player, "key": key, "score": score, "picture": pictures.get(key)}
        for player, key, score in state["chairs"]
    ]
    return read(Room, state | {"chairs": chairs})
