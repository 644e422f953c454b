"""Drives a `Table` by hand, standing in for its runner."""

import random

from big2.protocol.messages import Move, Ready, Update
from big2.rules import deal, legal_moves
from big2.table import effects as fx
from big2.table.table import SOLO, Table


class Bench:
    """Keeps every effect, and answers shuffles and thoughts only when told to."""

    def __init__(self, match, options=SOLO, seed=0):
        self.now = 2000.0
        self.rng = random.Random(seed)
        self.table = Table(match, options, self.now)
        self.effects = []
        self.people = [s for s, p in enumerate(match.record.players) if p.bot_level is None]
        for seat in self.people:
            self.give(fx.Arrived(seat))

    @property
    def match(self):
        return self.table.match

    def give(self, given):
        effects = self.table.handle(given, self.now)
        self.effects += effects
        return effects

    def command(self, seat, command):
        return self.give(fx.Commanded(seat, command))

    def wait(self, seconds):
        self.now += seconds
        return self.give(fx.Woken())

    def last(self, kind):
        return next(effect for effect in reversed(self.effects) if isinstance(effect, kind))

    def replies(self, seat):
        return [e.reply for e in self.effects if isinstance(e, fx.Send) and e.seat == seat]

    def updates(self, seat):
        return [reply for reply in self.replies(seat) if isinstance(reply, Update)]

    def deal(self):
        for seat in self.people:
            self.command(seat, Ready(self.match.turn.deal + 1))
        shuffle = self.last(fx.Shuffle)
        self.give(fx.Shuffled(deal(shuffle.rules, self.rng, shuffle.leader)))

    def random_move(self):
        seat = self.match.to_move
        cards = self.rng.choice(legal_moves(self.match.game.view(seat)))
        if seat in self.people:
            return self.command(seat, Move(self.match.turn, cards))
        return self.give(fx.BotChose(self.last(fx.Think).turn, cards))

    def play_deal(self):
        self.deal()
        while self.match.to_move is not None:
            self.random_move()
