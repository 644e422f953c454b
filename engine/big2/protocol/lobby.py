"""What a seat is told of the people and the terms at its table, before and between matches."""

from dataclasses import dataclass
from typing import Any

from big2.protocol.handshake import read_identifier
from big2.protocol.view import MAX_TITLE_LENGTH, Player
from big2.protocol.view_codec import player_to_json, read_player, read_rules
from big2.protocol.wire import Value, dump
from big2.rules import Ruleset, rules_to_dict

MAX_SCORE = 10**12
MAX_MATCHES = 10**6
LEAVE = dump({"type": "leave"})


@dataclass(frozen=True, slots=True)
class Terms:
    """What the host decides. An empty name leaves the naming to the screen, in its language."""

    name: str
    rules: Ruleset
    rules_name: str = ""
    turn_seconds: int | None = None


@dataclass(frozen=True, slots=True)
class LobbySeat:
    player: Player
    here: bool
    score: int
    """Over all the matches that this player has finished at this table."""


@dataclass(frozen=True, slots=True)
class Lobby:
    id: str
    terms: Terms
    seats: tuple[LobbySeat, ...]
    seat: int
    host: int
    match_id: str | None
    """None while people are gathering."""
    played: int


def terms_to_json(terms: Terms) -> dict[str, Any]:
    return {
        "name": terms.name,
        "rules": rules_to_dict(terms.rules),
        "rules_name": terms.rules_name,
        "turn_seconds": terms.turn_seconds,
    }


def read_terms(value: Value) -> Terms:
    return Terms(
        name=value["name"].text(MAX_TITLE_LENGTH),
        rules=read_rules(value["rules"]),
        rules_name=value["rules_name"].text(MAX_TITLE_LENGTH),
        turn_seconds=value["turn_seconds"].optional(lambda seconds: seconds.whole(1, 3600)),
    )


def encode_lobby(lobby: Lobby) -> str:
    return dump(
        {
            "type": "lobby",
            "id": lobby.id,
            "terms": terms_to_json(lobby.terms),
            "seats": [
                {"player": player_to_json(seat.player), "here": seat.here, "score": seat.score}
                for seat in lobby.seats
            ],
            "seat": lobby.seat,
            "host": lobby.host,
            "match": lobby.match_id,
            "played": lobby.played,
        }
    )


def read_lobby(message: Value) -> Lobby:
    terms = read_terms(message["terms"])
    players = terms.rules.players
    return Lobby(
        id=read_identifier(message["id"]),
        terms=terms,
        seats=tuple(
            LobbySeat(
                read_player(seat["player"]),
                seat["here"].flag(),
                seat["score"].whole(-MAX_SCORE, MAX_SCORE),
            )
            for seat in message["seats"].items(players, least=players)
        ),
        seat=message["seat"].whole(0, players - 1),
        host=message["host"].whole(0, players - 1),
        match_id=message["match"].optional(read_identifier),
        played=message["played"].whole(0, MAX_MATCHES),
    )
