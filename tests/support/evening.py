"""Drives a room in memory, with a clock that the test moves."""

import itertools
import math
import random
from dataclasses import replace

from big2.protocol.capabilities import supported
from big2.protocol.lobby import Lobby, Start, Terms
from big2.protocol.messages import Move, Ready
from big2.protocol.view import Player
from big2.rules import deal, legal_moves
from big2.table import effects as fx
from big2.table import room_effects as rx
from big2.table.dealer import CommittedShuffle
from big2.table.room import LOCAL_KEY, Chair, Room
from big2.table.room_clock import Patience
from big2.table.room_host import RoomHost, RoomOptions, RoomState
from big2.table.table import TableOptions
from tests.support.deals import HONG_KONG

TERMS = Terms("Den", replace(HONG_KONG, players=3, match_deals=1), "", 30)
MIDNIGHT = 1_800_000_000.0


class Evening:
    """Stands in for the runner: it keeps every effect, and answers shuffles and bots at once."""

    def __init__(self, *, online, seed=0, quick=False, terms=TERMS):
        self.rng, ids = random.Random(seed), itertools.count()
        self.options = RoomOptions(
            TableOptions(grace_seconds=40, ready_seconds=30), new_id=lambda: f"m{next(ids)}"
        )
        self.first = "ann" if online else LOCAL_KEY
        room = Room("room", terms, (Chair(Player("Ann", 0), self.first),), host_key=self.first)
        room = replace(room.with_terms(terms), quick=quick)
        if online:
            shuffle = CommittedShuffle(lambda: f"{self.rng.getrandbits(256):064x}", 3)
            patience = Patience(absence=120, idle=1800, abandoned=600)
            self.options = replace(self.options, online=True, shuffle=shuffle, patience=patience)
        self.next_hands = None
        self.now, self.alarm, self.effects = 0.0, math.inf, []
        self.host = RoomHost(RoomState(room), self.options)
        self.connect(self.first)

    @property
    def room(self):
        return self.host.room

    def give(self, given):
        effects = self.host.handle(given, self.now, MIDNIGHT + self.now)
        self.effects += effects
        self.alarm = next((e.when for e in effects if isinstance(e, fx.WakeAt)), math.inf)
        for effect in effects:
            if isinstance(effect, fx.Shuffle):
                hands = self.next_hands or deal(effect.rules, self.rng, effect.leader)
                self.give(fx.Shuffled(hands))
            elif isinstance(effect, fx.Think):
                self.give(fx.BotChose(effect.turn, max(legal_moves(effect.view), key=len)))

    def connect(self, key, *, wants_seat=True, name="Ann", old=False):
        capabilities = frozenset() if old else supported()
        self.give(rx.Connected(key, Player(name, 0), wants_seat, capabilities))

    def ask(self, key, request):
        self.give(rx.Requested(key, request))

    def wait(self, seconds):
        """The room is woken only when it has asked to be."""
        end = self.now + seconds
        while self.alarm <= end:
            self.now = max(self.now, self.alarm) + 1e-6
            self.give(fx.Woken())
        self.now = max(self.now, end)

    def heard(self, key, kind=object):
        told = (e.message for e in self.effects if isinstance(e, rx.Tell) and e.key == key)
        return [message for message in told if isinstance(message, kind)]

    def shown(self, key):
        """The evening, as this person last saw it."""
        return self.heard(key, Lobby)[-1].evening

    def dismissals(self, key):
        return [e.reason for e in self.effects if isinstance(e, rx.Dismiss) and e.key == key]

    def step(self):
        """Whoever is awaited, and is there, gets ready or moves."""
        match = self.host.match
        for key in list(self.host.present):
            seat = self.room.seat_of(key)
            if seat is None:
                continue
            if match.to_move is None:
                self.ask(key, Ready(match.turn.deal + 1))
            elif match.to_move == seat:
                self.ask(key, Move(match.turn, max(legal_moves(match.game.view(seat)), key=len)))

    def deal(self):
        self.ask(self.room.host_key, Start())
        self.step()

    def play_deal(self):
        """Plays the deal that is on, or else the next one."""
        finished = len(self.host.match.sheet)
        while len(self.host.match.sheet) == finished:
            self.step()

    def finish(self):
        while self.host.in_play:
            self.step()
