"""People at a nearby table who have no window, beside a player who has one."""

import asyncio
from typing import ClassVar

from big2.lan.addresses import read_typed
from big2.lan.guest import Destination, Guest
from big2.lan.scope import LOOPBACK
from big2.protocol.messages import Move, Ready, Update
from big2.protocol.view import Phase, Player
from big2.rules import PASS, legal_moves


class Friend:
    """Plays its largest plays while `playing`, and asks for each deal up to `deals`."""

    present: ClassVar = set()

    def __init__(self, host, name, avatar):
        lobby = host.load("visit").lobby_view
        host.until(lambda: lobby.state.codes)
        where = Destination(read_typed(lobby.state.codes[0].address, ()))
        self._guest = Guest(where, Player(name, avatar), name, LOOPBACK, lambda _: None)
        self.visit, self.deals, self.playing = self._guest.visit, 1, False
        self.visit.changed = self._follow
        self._match = None
        self.attending = asyncio.ensure_future(self._guest.run())
        self.present.add(self)
        self.attending.add_done_callback(lambda _: self.present.remove(self))
        host.until(lambda: self.visit.lobby or self.attending.done())

    def carry_on(self, *, deals=None):
        self.playing, self.deals = True, deals or self.deals
        self.act()

    def _follow(self):
        if self.visit.match not in (None, self._match):
            self._match = self.visit.match
            self._match.open(lambda reply: isinstance(reply, Update) and self.act())

    def act(self):
        view = self._match.view if self._match else None
        if view is None or view.you is None:
            return
        between = view.phase in (Phase.WAITING, Phase.DEAL_OVER)
        if between and view.deal < self.deals and view.you not in view.ready:
            self._match.send(Ready(view.deal + 1))
        elif self.playing and view.to_move == view.you and not view.paused:
            self._match.send(Move(view.turn, max(legal_moves(view.cards), key=len)))


def make_a_move(player):
    """If it is their turn. Without touch, which has tests of its own and is slow."""
    if (session := player.table.session) and session.my_turn:
        session.select(list(session.offers.values())[-1][0] if session.offers else PASS)
        session.play() or session.pass_turn()


def play_to_the_result(player, *friends):
    def step():
        make_a_move(player)
        return player.table.scores_view.state.deal_over

    for friend in friends:
        friend.carry_on()
    player.until(step)
    for friend in friends:
        friend.playing = False


def go_home(player, *friends):
    """Ends every connection, since one that is still closing would fail a later test."""
    for friend in friends:
        friend.attending.cancel()
    player.quit()
    player.until(lambda: not asyncio.all_tasks())
