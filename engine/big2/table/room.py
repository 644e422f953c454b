"""A room as a value: its terms, and everybody in it. A player is shown only a `Lobby`.

No seat is ever empty. A bot keeps it until a person comes. A person has a seat, or a place in the
queue for one, or only watches, and their score goes with them from one to another.
"""

import hashlib
import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Self

from big2.protocol.fields import (
    AVATARS,
    MAX_NAME_LENGTH,
    UNLESS_EMPTY,
    BySeat,
    Count,
    Flag,
    Identifier,
    Score,
)
from big2.protocol.handshake import Denial, Denied
from big2.protocol.lobby import BotLevel, Terms
from big2.protocol.text import appearance
from big2.protocol.view import Player, SheetLine
from big2.table.record import MatchRecord, Venue

LOCAL_KEY = "host"
"""The key of the player whose own app runs the room. No token hashes to this."""
MAX_FORMER_PLAYERS = 100


@dataclass(frozen=True, slots=True)
class Chair:
    player: Player
    key: Identifier | None = None
    """Its owner: the hash of a token nearby, and an account online. None for a bot."""
    score: Score = 0
    """Over finished matches. The match on the table is added when it is cleared away."""
    picture: Identifier | None = None


@dataclass(frozen=True, slots=True)
class Lineup:
    """Who owned each seat, from one deal of a match on."""

    deal: Count
    keys: BySeat[Identifier | None]


@dataclass(frozen=True, slots=True)
class Room:
    id: Identifier
    terms: Terms
    chairs: BySeat[Chair]
    match_id: Identifier | None = field(default=None, metadata={"alias": "match"})
    """Of the match that is being played, or whose result is still on the table."""
    played: Count = 0
    host_key: str = field(default=LOCAL_KEY, metadata={"alias": "host"})
    bot_level: BotLevel = "medium"
    """The level last chosen, which outlasts the bots when people take every seat."""
    deserters: frozenset[Identifier] = frozenset()
    """They gave up their seats in this match, and are taken off them when the lobby reopens."""
    former_scores: tuple[tuple[Identifier, Score], ...] = ()
    """By key, of the last people to leave, so that leaving and coming back erases no loss."""
    listed: Flag = False
    quick: Flag = False
    """Made by matchmaking: it starts by itself, nobody runs it and nobody else can join."""
    event: Identifier | None = field(default=None, metadata=UNLESS_EMPTY)
    """The club's event that this table is part of."""
    queue: tuple[Chair, ...] = field(default=(), metadata=UNLESS_EMPTY)
    spectators: tuple[Chair, ...] = field(default=(), metadata=UNLESS_EMPTY)
    former_players: tuple[tuple[Identifier, Player], ...] = field(default=(), metadata=UNLESS_EMPTY)
    """What the tally calls those in `former_scores`. The first release did not keep this."""
    lineups: tuple[Lineup, ...] = field(default=(), metadata=UNLESS_EMPTY)
    """Of this match, once a seat has changed hands in it."""
    turns_taken: Count = field(default=0, metadata=UNLESS_EMPTY)
    """How many seats have made way in their turn, which says whose turn it is next."""
    resting: frozenset[Identifier] = field(default=frozenset(), metadata=UNLESS_EMPTY)
    """They will be right back."""
    hinted: frozenset[Identifier] = field(default=frozenset(), metadata=UNLESS_EMPTY)
    banned: tuple[Identifier, ...] = field(default=(), metadata=UNLESS_EMPTY)
    locked: Flag = field(default=False, metadata=UNLESS_EMPTY)
    paused: Flag = field(default=False, metadata=UNLESS_EMPTY)
    unrated: Flag = field(default=False, metadata=UNLESS_EMPTY)
    """Somebody began this match with hints."""
    unbalanced: Flag = field(default=False, metadata=UNLESS_EMPTY)
    """In some finished match, points were lost that nobody won, so no transfers settle them."""

    @classmethod
    def opened(cls, room_id: str, terms: Terms, host: Player, bot_level: str) -> Self:
        """In the host's own app."""
        return cls(room_id, terms, (Chair(host, LOCAL_KEY),), bot_level=bot_level).with_terms(terms)

    @property
    def everyone(self) -> dict[str, Chair]:
        """By key, those with seats first."""
        return {c.key: c for c in (*self.chairs, *self.queue, *self.spectators) if c.key}

    @property
    def members(self) -> set[str]:
        """The people who have not left."""
        return self.everyone.keys() - self.deserters

    @property
    def host(self) -> int | None:
        return self.seat_of(self.host_key)

    @property
    def host_player(self) -> Player:
        return self.everyone.get(self.host_key, self.chairs[0]).player

    @property
    def lineup(self) -> tuple[str | None, ...]:
        return tuple(chair.key for chair in self.chairs)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(chair.player for chair in self.chairs)

    @property
    def keys(self) -> list[str]:
        """Of the people who have seats."""
        return [chair.key for chair in self.chairs if chair.key is not None]

    @property
    def people(self) -> int:
        return len(self.keys)

    @property
    def rated(self) -> bool:
        """Whether the match that is on, or else the next one, counts for a server's ratings.

        Nothing that is allowed during a match changes this, so nobody can get out of a loss.
        """
        terms, on_a_server = self.terms, self.host_key != LOCAL_KEY
        casual = terms.rotation or terms.turn_seconds is None or self.unrated or self.event
        same_people = None not in self.lineup and not self.lineups
        return on_a_server and same_people and not (casual or self.seats_of(self.hinted))

    @property
    def open_seats(self) -> list[int]:
        """Those that a person could take at the next deal: the bots', and then the deserters'."""
        bots = [seat for seat, key in enumerate(self.lineup) if key is None]
        # A loser could otherwise leave, and void the match with a second account.
        if self.rated:
            return bots
        return bots + [seat for seat, key in enumerate(self.lineup) if key in self.deserters]

    @property
    def usual_level(self) -> str:
        """For a new bot: that of those already here."""
        return next(filter(None, (c.player.bot_level for c in self.chairs)), self.bot_level)

    def seat_of(self, key: str | None) -> int | None:
        """With None, the first seat that a bot keeps."""
        for seat, chair in enumerate(self.chairs):
            if chair.key == key:
                return seat
        return None

    def seats_of(self, keys: frozenset[str]) -> frozenset[int]:
        return frozenset(seat for seat, chair in enumerate(self.chairs) if chair.key in keys)

    def id_of(self, key: str) -> str:
        """What a person is called on the wire, where keys never go."""
        return public_id(self.id, key)

    def key_of(self, person_id: str) -> str | None:
        return next((key for key in self.members if self.id_of(key) == person_id), None)

    def lineup_at(self, deal: int) -> tuple[str | None, ...]:
        return next((each.keys for each in self.lineups[::-1] if each.deal <= deal), self.lineup)

    def match_scores(self, sheet: Sequence[SheetLine]) -> Counter[str | int]:
        """By key for each person who has sat in these deals, and by seat for each bot."""
        scores: Counter[str | int] = Counter()
        for deal, line in enumerate(sheet, start=1):
            for seat, key in enumerate(self.lineup_at(deal)):
                scores[key or seat] += line.scores[seat]
        return scores

    def new_record(self, match_id: str, started_at: float) -> MatchRecord:
        players, terms = self.players, self.terms
        venue = Venue.TABLE if terms.rotation or self.host is None else Venue.HOST
        return MatchRecord(
            match_id, started_at, terms.rules, terms.rules_name, players, venue, self.host or 0
        )

    def joined(self, person: Chair) -> Self:
        """Seats a newcomer between matches. Raises `Denied`."""
        seat = self.seat_of(None)
        if self.match_id is not None:
            raise Denied(Denial.STARTED)
        if seat is None:
            raise Denied(Denial.FULL)
        return self.entered(person).seated(person.key or "", seat)

    def entered(self, person: Chair) -> Self:
        """Queues a newcomer. Whoever comes with a name or picture that is taken gets another."""
        key, scores, formers = person.key or "", dict(self.former_scores), dict(self.former_players)
        formers.pop(key, None)
        others = [chair.player for chair in self.everyone.values()]
        name = _free_name({each.name for each in (*others, *formers.values())}, person.player.name)
        avatar = _free_avatar({other.avatar for other in others}, person.player.avatar)
        person = replace(person, player=Player(name, avatar), score=scores.pop(key, 0))
        return replace(
            self,
            queue=(*self.queue, person),
            former_scores=tuple(scores.items()),
            former_players=tuple(formers.items()),
        )

    def seated(self, key: str, seat: int) -> Self:
        """Whoever had the seat joins the back of the queue, unless they have left."""
        person, before = self.everyone[key], self.chairs[seat]
        room = self._lifted(key)._with_chair(seat, person)
        if before.key is None:
            return room
        if before.key in self.deserters:
            return room._remembering(before)
        return replace(room, queue=(*room.queue, before))

    def queued(self, key: str) -> Self:
        room = self._lifted(key)
        return replace(room, queue=(*room.queue, self.everyone[key]))

    def watching(self, key: str) -> Self:
        room = self._lifted(key)
        return replace(room, spectators=(*room.spectators, self.everyone[key]))

    def with_bot(self, seat: int, level: str) -> Self:
        """Changes the level of the bot in a seat."""
        chair = self.chairs[seat]
        bot = replace(chair, player=replace(chair.player, bot_level=level))
        return replace(self._with_chair(seat, bot), bot_level=level)

    def without(self, key: str) -> Self:
        """During a match their seat stays theirs, until somebody takes it or the match ends."""
        if key not in self.everyone:
            return self
        if self.match_id is not None and self.seat_of(key) is not None:
            room = replace(self, deserters=self.deserters | {key})
        else:
            room = self._lifted(key)._remembering(self.everyone[key])
        if key != self.host_key:
            return room
        heir = next((other for other in room.everyone if other in room.members), "")
        return replace(room, host_key=heir, terms=replace(room.terms, host_watches=False))

    def swapped(self, one: int, other: int) -> Self:
        chairs = list(self.chairs)
        chairs[one], chairs[other] = chairs[other], chairs[one]
        return replace(self, chairs=tuple(chairs))

    def with_terms(self, terms: Terms) -> Self:
        """Adds or drops bots to fit the rules. People for whom there is no seat then queue."""
        room, host = self, self.everyone.get(self.host_key)
        if host and terms.host_watches != (host in self.spectators):
            room = (self.watching if terms.host_watches else self.queued)(self.host_key)
        while room.people > terms.rules.players:
            room = room.queued(next(key for key in room.keys[::-1] if key != self.host_key))
        wanted, chairs = terms.rules.players, list(room.chairs)
        chairs += [Chair(Player("", 0, room.usual_level))] * (wanted - len(chairs))
        while len(chairs) > wanted:
            del chairs[max(seat for seat, chair in enumerate(chairs) if chair.key is None)]
        return replace(room, terms=terms, chairs=_told_apart(chairs))

    def after_match(self, sheet: Sequence[SheetLine]) -> Self:
        """Adds a finished match to the running scores, and lets people gather for the next."""
        won = self.match_scores(sheet)

        def credited(chairs: tuple[Chair, ...]) -> tuple[Chair, ...]:
            return tuple(replace(c, score=c.score + won[c.key or s]) for s, c in enumerate(chairs))

        return replace(
            self,
            chairs=credited(self.chairs),
            queue=credited(self.queue),
            spectators=credited(self.spectators),
            former_scores=tuple((key, score + won[key]) for key, score in self.former_scores),
            played=self.played + 1,
            unbalanced=self.unbalanced or any(sum(line.scores) for line in sheet),
        ).without_match()

    def without_match(self) -> Self:
        room = replace(self, match_id=None, lineups=(), paused=False, unrated=False)
        for key in sorted(self.deserters):
            room = room.without(key)
        return room

    def _lifted(self, key: str) -> Self:
        """With a person nowhere, for the caller to put down again. A bot takes their seat."""
        queue = tuple(chair for chair in self.queue if chair.key != key)
        spectators = tuple(chair for chair in self.spectators if chair.key != key)
        room = replace(self, queue=queue, spectators=spectators)
        if (seat := self.seat_of(key)) is None:
            return room
        bot = Player("", self.chairs[seat].player.avatar, self.usual_level)
        return room._with_chair(seat, Chair(bot))

    def _remembering(self, person: Chair) -> Self:
        """Somebody who has left stays in the tally, if they have anything in it."""
        key, scores = person.key or "", self.former_scores
        if person.score or any(key in lineup.keys for lineup in self.lineups):
            scores = (*scores, (key, person.score))[-MAX_FORMER_PLAYERS:]
        kept, players = dict(scores), (*self.former_players, (key, person.player))
        return replace(
            self,
            former_scores=scores,
            former_players=tuple(former for former in players if former[0] in kept),
            deserters=self.deserters - {key},
            resting=self.resting - {key},
            hinted=self.hinted - {key},
        )

    def _with_chair(self, seat: int, chair: Chair) -> Self:
        chairs = [*self.chairs[:seat], chair, *self.chairs[seat + 1 :]]
        return replace(self, chairs=_told_apart(chairs))


@lru_cache(maxsize=4096)
def public_id(room_id: str, key: str) -> str:
    return hashlib.sha256(f"{room_id}|{key}".encode()).hexdigest()[:12]


def _free_name(taken: set[str], wanted: str) -> str:
    """A second Ann is Ann 2. People with no name are told apart by their pictures."""
    endings = (f" {number}" for number in itertools.count(2))
    numbered = (wanted[: MAX_NAME_LENGTH - len(end)].rstrip() + end for end in endings)
    looks = {appearance(name) for name in taken if name}
    return next(
        name for name in itertools.chain([wanted], numbered) if appearance(name) not in looks
    )


def _free_avatar(taken: set[int], wanted: int) -> int:
    """With more people than pictures, some share one."""
    in_turn = ((wanted + step) % AVATARS for step in range(AVATARS))
    return next((avatar for avatar in in_turn if avatar not in taken), wanted)


def _told_apart(chairs: list[Chair]) -> tuple[Chair, ...]:
    """Bots give way, so that no two seats have the same picture."""
    taken = {chair.player.avatar for chair in chairs if chair.key is not None}
    for seat, chair in enumerate(chairs):
        if chair.key is None:
            avatar = _free_avatar(taken, chair.player.avatar)
            taken.add(avatar)
            chairs[seat] = replace(chair, player=replace(chair.player, avatar=avatar))
    return tuple(chairs)
