"""Random evenings, with each person's real client following, and the room's promises checked."""

import random
from collections import Counter, deque
from dataclasses import replace

import pytest

from big2.client.visit import Outage, Visit
from big2.online.audit import Auditor, Verdict
from big2.protocol import evening as night
from big2.protocol.capabilities import missing
from big2.protocol.codec import decode_from_table, encode, read, write
from big2.protocol.deals import Commitment, FinishedDeal
from big2.protocol.lobby import Again, ChangeTerms, Leave, Lobby, Rotation, SeatBot, Start, Swap
from big2.protocol.messages import Update, Watched
from big2.table import effects as fx
from big2.table import room_effects as rx
from big2.table.match import Match
from big2.table.room import Room
from big2.table.room_host import RoomHost, RoomState
from tests.support.evening import TERMS, Evening

RULES = replace(TERMS.rules, match_deals=3, later_deals="winner")
RELEASED_APP = "old"


class Client:
    """What an app does with a table's messages, short of playing."""

    def __init__(self, send, keep):
        self.send, self.visit = send, Visit(send, keep)
        self.auditor = Auditor((), lambda _: None)

    def hear(self, message):
        match message:
            case Commitment():
                self.send(self.auditor.answer(message))
            case Update():
                self.auditor.witness(message.view)
            case FinishedDeal() if message.proof:
                for match in self.visit.matches:
                    if match.awaits(message):
                        assert self.auditor.check(message, match.view) is not Verdict.FORGED
        self.visit.receive(message)

    def cut_off(self):
        self.auditor.interrupt()
        self.visit.interrupt(Outage.NO_ANSWER)


class WatchedEvening(Evening):
    """It keeps its own account of the evening, from nothing but the room's effects."""

    def __init__(self, seed):
        self.clients, self.asked, self.checked = {}, deque(), 0
        self.scores, self.counted, self.hands, self.promises = Counter(), set(), {}, {}
        self.lineup, self.record, self.saved = (), None, None
        terms = replace(TERMS, rules=RULES, rotation=[None, *Rotation][seed % 3])
        super().__init__(online=seed % 2, seed=seed, quick=seed == 9, terms=terms)
        self.saved = self.room

    def client(self, key):
        def keep(save):
            copy = save.record
            assert all(self.hands[deal.hands, copy.own_seat] == key for deal in copy.deals)

        if key not in self.clients:
            self.clients[key] = Client(lambda ask: self.asked.append((key, ask)), keep)
        return self.clients[key]

    def restart(self):
        """From what a store would have."""
        match = self.host.state.match
        if match is not None:
            record = self.record or match.match.record
            match = replace(match, match=Match.of(record))
        room = read(Room, write(self.saved))
        self.host = RoomHost(RoomState(room, match), self.options, self.now)
        self.give(fx.Woken())
        for client in self.clients.values():
            client.cut_off()

    def follow(self):
        while self.checked < len(self.effects) or self.asked:
            if self.checked < len(self.effects):
                self.checked += 1
                self._note(self.effects[self.checked - 1])
            else:
                self.ask(*self.asked.popleft())

    def _note(self, effect):
        match effect:
            case rx.SaveRoom(room):
                self.saved = room
            case rx.SaveStart(_, keys):
                self.lineup, self.record = keys, None
            case rx.SaveLineup(_, keys):
                self.lineup = keys
            case fx.Save(record):
                self._count(record)
            case rx.Dismiss(key):
                self.clients.pop(key, None)
            case rx.Tell(key, message):
                self._check_told(key, message)
                sampled = isinstance(message, Lobby | Watched) and self.checked % 16 == 0
                self.client(key).hear(decode_from_table(encode(message)) if sampled else message)

    def _count(self, record):
        self.record, deal, number = record, record.deals[-1], len(record.deals)
        if not deal.moves:
            self.hands |= {(deal.hands, seat): key for seat, key in enumerate(self.lineup)}
            return
        seat = deal.moves[-1].seat
        if sum(len(move.cards) for move in deal.moves if move.seat == seat) == len(deal.hands[0]):
            assert (record.id, number) not in self.counted
            self.counted.add((record.id, number))
            for key, points in zip(self.lineup, record.sheet()[-1].scores, strict=True):
                self.scores[key] += points

    def _check_told(self, key, message):
        assert key != RELEASED_APP or not missing(message)
        match message:
            case Update(view=view):
                assert self.lineup[view.seat] == key
                assert view.hand is None or view.turn.moves <= len(self.record.deals[-1].moves)
                if view.takes_turns and not view.result:
                    assert view.totals[view.seat] == self.client(key).visit.lobby.me.match_score
            case Commitment(match_id, number, promise):
                assert self.promises.setdefault((match_id, number), promise) == promise


def random_request(evening, rng):
    room, seat, on = evening.room, rng.randrange(4), rng.random() < 0.35
    person = room.id_of(rng.choice(list(room.everyone)))
    changes = {
        "rules": replace(RULES, players=rng.choice((2, 3, 4))),
        "rotation": rng.choice([None, *Rotation]),
        "no_spectators": rng.random() < 0.2,
        "host_watches": rng.random() < 0.3,
    }
    terms = replace(room.terms, **dict(rng.sample(sorted(changes.items()), 1)))
    return rng.choice(
        [
            *(Start(), Again(), Leave(), ChangeTerms(terms), Swap((seat, rng.randrange(4)))),
            *(SeatBot(seat, "easy"), night.Excuse(seat), night.StepAway(on), night.WatchOnly(on)),
            *(night.Pause(on), night.Lock(on), night.AllowHints(person, on)),
            night.Remove(person) if on else Again(),
        ]
    )


def happen(evening, keys, rng):
    key, roll, host = rng.choice(keys), rng.random(), evening.room.host_key
    if roll < 0.2:
        evening.client(key).cut_off()
        evening.connect(key, wants_seat=rng.random() < 0.8, old=key == RELEASED_APP)
    elif roll < 0.24:
        evening.give(rx.Disconnected(key))
    elif roll < 0.5:
        key, request = rng.choice((key, host)), random_request(evening, rng)
        if key != RELEASED_APP or not missing(request):
            evening.ask(key, request)
    elif roll < 0.54:
        evening.wait(rng.choice((1, 35, 50)))
    elif roll < 0.555:
        evening.restart()
    elif evening.host.in_play:
        for _ in range(4):
            evening.step()
            evening.follow()
    else:
        evening.ask(host, rng.choice((Again(), Start())))
    evening.follow()


def play_to_the_end(evening):
    """Whatever has happened, those who are left can still finish a match."""
    host = evening.room.host_key
    for key in sorted(evening.room.members):
        evening.client(key).cut_off()
        evening.connect(key, old=key == RELEASED_APP)
        evening.ask(key, night.StepAway(False))
    for request in (night.Pause(False), Again(), night.WatchOnly(False), Start()):
        evening.ask(host, request)
    for _ in range(500):
        evening.follow()
        if not evening.host.in_play:
            break
        evening.step()
    assert evening.counted
    assert not evening.host.in_play


def check_room(evening):
    room = evening.room
    places = [chair for chair in (*room.chairs, *room.queue, *room.spectators) if chair.key]
    assert room == evening.saved
    assert evening.host.present.keys() <= room.members
    assert room.host_key in room.members
    assert room.members.isdisjoint(room.banned)
    assert len(room.chairs) == room.terms.rules.players
    assert len({chair.player.avatar for chair in room.chairs}) == len(room.chairs)
    assert len({chair.player.name for chair in places}) == len(room.everyone) == len(places)
    assert room.everyone.keys().isdisjoint(dict(room.former_scores))


def check_lobby(evening, key):
    room, lobby = evening.room, evening.client(key).visit.lobby
    assert (lobby.seat, lobby.match_id) == (room.seat_of(key), room.match_id)
    assert tuple(seat.player for seat in lobby.seats) == room.players
    if key == RELEASED_APP:
        assert None not in (lobby.seat, lobby.host)
        return
    expected = {room.id_of(k): points for k, points in evening.scores.items() if k and points}
    owed = Counter({person.id: person.score for person in lobby.evening.people if person.score})
    assert owed == expected
    owed[None] = lobby.evening.bots
    for transfer in lobby.evening.transfers:
        owed[transfer.payer] += transfer.points
        owed[transfer.payee] -= transfer.points
    assert not any(owed.values())


@pytest.mark.parametrize("seed", range(10))
def test_any_evening_keeps_the_rooms_promises(seed):
    evening, rng = WatchedEvening(seed), random.Random(seed)
    keys = [evening.first, RELEASED_APP, "bo", "cy", "di", "ed", "flo"]
    for _ in range(200):
        happen(evening, keys, rng)
        if evening.host.closed:
            assert evening.options.online
            return
        check_room(evening)
        for key in evening.host.present:
            check_lobby(evening, key)
    play_to_the_end(evening)
