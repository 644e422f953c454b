"""Seats one person against bots."""

import random
import time
import uuid
from collections.abc import Sequence

from big2.bots import Bot, Level, Rival
from big2.protocol.fields import AVATARS
from big2.protocol.view import Player
from big2.rules import Ruleset
from big2.table.record import MatchRecord

# Avatars in the order that each level takes them: gentle animals for Easy, fierce ones for Hard.
_FACES = {Level.EASY: (5, 0, 6, 3), Level.MEDIUM: (4, 3, 7, 6), Level.HARD: (2, 1, 7, 4)}
_RIVAL_FACES = dict(zip(Rival, (5, 0, 6, 7, 4, 3, 2, 1), strict=True))


def face_of(rival: Rival) -> int:
    return _RIVAL_FACES[rival]


def opponents(rules: Ruleset, person: Player, bots: Sequence[Bot]) -> list[Player]:
    """A bot for each other seat. A rival has its own face, and a level one that nobody has."""
    players = [person]
    for bot in bots[: rules.players - 1]:
        taken = {player.avatar for player in players}
        faces = [face_of(bot)] if isinstance(bot, Rival) else _FACES[bot]
        players.append(Player("", min(faces, key=taken.__contains__), bot.value))
    return players[1:]


def new_record(rules: Ruleset, rules_name: str, players: Sequence[Player]) -> MatchRecord:
    return MatchRecord(uuid.uuid4().hex, time.time(), rules, rules_name, tuple(players))


def solo_record(
    rules: Ruleset, rules_name: str, person: Player, level: Level, rng: random.Random
) -> MatchRecord:
    """Against bots of one level, with any faces."""
    free_avatars = [avatar for avatar in range(AVATARS) if avatar != person.avatar]
    bots = (
        Player("", avatar, level.value) for avatar in rng.sample(free_avatars, rules.players - 1)
    )
    return new_record(rules, rules_name, (person, *bots))
