"""A club's members, as clients written from docs/online-protocol.md."""

import contextlib
import random
import threading
import time
from dataclasses import replace

from websockets import ConnectionClosed

from big2.rules import legal_moves, rules_to_dict
from tests.server.people import PAIR, Person, deal, eventually, play

QUICK = replace(PAIR, players=4)


def terms(name="Jade Club", rules=QUICK, turn_seconds=30, **more):
    return {"name": name, "rules": rules_to_dict(rules), "turn_seconds": turn_seconds} | more


class Member(Person):
    def __init__(self, server, name="Ann", token=None, **options):
        super().__init__(server, name, token, capabilities=["clubs", "evening"], **options)

    def request(self, kind, answer=None, **fields):
        """The answer, or the reason for the refusal."""
        self.send(kind, **fields)
        told = self.expect(answer or kind, "club-refused")
        return told["reason"] if told["type"] == "club-refused" else told

    def change(self, kind, **fields):
        """The club as it then is, or the reason for the refusal."""
        told = self.request(kind, "club", **fields)
        return told if isinstance(told, str) else told["club"]

    def found(self, **changes):
        return self.change("found-club", terms=terms(**changes), season="Winter")

    def book(self, club, **fields):
        """The booking's id, or the reason for the refusal."""
        before = {booking["id"] for booking in self.request("club")["club"]["bookings"]}
        told = self.change("book", club=club["id"], **{"name": ""} | fields)
        if isinstance(told, str):
            return told
        return next(booking["id"] for booking in told["bookings"] if booking["id"] not in before)

    def answer_call(self):
        """Goes to the table of a round that they have not been to. Returns its id."""
        seen = {message["id"] for message in self.heard if message["type"] == "lobby"}

        def call():
            calls = (message["table"] for message in self.heard if message["type"] == "called")
            return next((table for table in calls if table not in seen), None)

        self.until(call)
        self.view = None
        self.send("rejoin")
        self.until(lambda: self.view)
        return self.lobby["id"]

    def play_unattended(self):
        """Answers every call and plays every deal, on a thread, until the connection ends."""

        def attend():
            with contextlib.suppress(ConnectionClosed):
                while True:
                    with contextlib.suppress(TimeoutError):
                        self._react(self.receive()["type"])

        threading.Thread(target=attend, daemon=True).start()

    def _react(self, kind):
        view = self.view
        if kind == "called":
            self.send("rejoin")
        elif kind == "update" and view.to_move == view.seat:
            moves = legal_moves(view.cards)
            cards = max(random.Random(self.name).sample(moves, len(moves)), key=len)
            self.send("move", deal=view.deal, moves=view.turn.moves, cards=str(cards))
        elif kind == "update" and view.to_move is None and view.seat not in view.ready:
            self.send("ready", deal=view.deal + 1)

    def stage(self, event):
        return self.request("event", event=event)["booking"]["event"]["stage"]

    def await_stage(self, event, stage):
        eventually(lambda: self.stage(event) == stage)


def enter(club, event, *members):
    for member in members:
        member.change("join-club", invite=club["invite"])
        assert member.change("attend", booking=event, coming=True)["id"] == club["id"]


def seated(members):
    """The people at each table of the round that is beginning."""
    tables = {}
    for member in members:
        tables.setdefault(member.answer_call(), []).append(member)
    return list(tables.values())


def play_deal(*tables):
    for table in tables:
        deal(table)
        play(table)


def end_interval(server):
    """Whether an event was waiting for its next round."""
    return server.rows(f"UPDATE event SET due_at = {time.time()} WHERE due_at > 0 RETURNING id")
