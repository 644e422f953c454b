"""A table with a clock, another person and two bots, all in memory."""

from dataclasses import replace

from big2.protocol.lobby import Terms
from big2.protocol.view import Player
from big2.table.dealer import MatchState
from big2.table.local import LocalLink, LocalRoom, bots_on
from big2.table.room import LOCAL_KEY, Chair, Room
from big2.table.room_host import RoomState
from big2.table.table import TableOptions
from big2_qt.viewmodels.table_connection import TableConnection
from tests.support.deals import match_with


def sit_with_friend(player, name):
    """Gives the friend's link, once it is the player's turn."""
    match = match_with("3D", people=(0, 1))
    players = (match.record.players[0], Player(name, 1), *match.record.players[2:])
    match = replace(match, record=replace(match.record, players=players))
    chairs = tuple(map(Chair, players, (LOCAL_KEY, "friend", None, None)))
    room = Room("table", Terms("", match.record.rules, "", 90), chairs, match.record.id)
    bots = bots_on(player.model.bot_thread)
    runner = LocalRoom(RoomState(room, MatchState(match)), TableOptions(), bots)
    player.table.sit(TableConnection(LocalLink(runner), on_leave=runner.stop))
    friend = LocalLink(runner, "friend")
    friend.open(lambda _: None)
    player.await_turn()
    return friend
