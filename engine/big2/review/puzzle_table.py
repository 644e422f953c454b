"""Sets a puzzle up at a real table, whose moves have to get past the coach."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from random import Random

from big2.bots import Level
from big2.client.tricks import played_cards
from big2.protocol.link import Link
from big2.protocol.messages import Command, Move, Rejected, Rejection, Reply
from big2.protocol.view import Player
from big2.rules import Cards, Game
from big2.table.record import DealRecord, MatchRecord, Mover, MoveRecord
from big2.table.solo import solo_record


def puzzle_record(game: Game, rules_name: str, person: Player, rng: Random) -> MatchRecord:
    """A one-deal match in which `person` has the seat on turn, and Hard has the others."""
    rules, board = replace(game.rules, match_deals=1, match_points=0), game.board
    record = solo_record(rules, rules_name, person, Level.HARD, rng)
    hands = tuple(hand | played_cards(board, seat) for seat, hand in enumerate(game.hands))
    opener = board.history[0][0] if board.history else board.turn
    # As a bot's, the moves that lead to the puzzle cannot be undone.
    moves = tuple(MoveRecord(seat, cards, 0.0, Mover.BOT) for seat, cards in board.history)
    return replace(
        record,
        players=record.players[-board.turn :] + record.players[: -board.turn],
        own_seat=board.turn,
        deals=(DealRecord(hands, opener if board.winner_leads else None, moves),),
    )


class CheckedLink:
    """A `Link` that turns down each move that `allows` does not."""

    def __init__(self, link: Link, allows: Callable[[Cards], Awaitable[bool]]) -> None:
        self._link = link
        self._allows = allows
        self._receive: Callable[[Reply], None] | None = None
        self._checking: asyncio.Task[None] | None = None

    def open(self, receive: Callable[[Reply], None]) -> None:
        self._receive = receive
        self._link.open(receive)

    def send(self, command: Command) -> None:
        if isinstance(command, Move):
            self._checking = asyncio.ensure_future(self._check(command))
        else:
            self._link.send(command)

    def close(self) -> None:
        if self._checking:
            self._checking.cancel()
        self._link.close()

    async def _check(self, move: Move) -> None:
        if await self._allows(move.cards):
            self._link.send(move)
        elif self._receive:
            self._receive(Rejected(Rejection.NOT_ALLOWED))
