"""One puzzle at the real table: it checks each move, and is the table's `Guide`."""

import asyncio
from collections.abc import Callable, Sequence
from random import Random

from big2.bots import MatchStanding
from big2.bots.roster import Bot
from big2.client.session import Session
from big2.protocol.view import Player
from big2.review.puzzle_table import CheckedLink
from big2.review.puzzles import Outcome, Puzzle, Verdict, verdict
from big2.review.reasons import reason_for_better
from big2.rules import Cards, SeatView, legal_moves
from big2.table.local import bots_on, solo_room
from big2.table.match import Match
from big2.table.record import MatchRecord
from big2.wording.turns import prompt
from big2_qt.services.tasks import Worker
from big2_qt.wording import puzzles as words


class PuzzleAttempt:
    allows_auto_pass = True

    def __init__(
        self,
        puzzle: Puzzle,
        record: MatchRecord,
        worker: Worker,
        rng: Random,
        heard: Callable[[Outcome], None],
    ) -> None:
        """`heard` gets the outcome of each answer. Asking for a hint counts as a wrong one."""
        self.puzzle = puzzle
        self.answer: Cards | None = None
        """The move that solved it."""
        self.explanation = ""
        self.may_play_on = asyncio.Event()
        """The bots wait after a puzzle of one move, unless the player wants to go on."""
        self._players = record.players
        self._worker = worker
        self._heard = heard
        self._bots = bots_on(worker, rng)
        self._view = puzzle.view
        self._latest: Verdict | None = None
        self.room = solo_room(Match.of(record), self._think, rng)
        self.link = CheckedLink(self.room.link(), self._allows)
        if puzzle.proved:
            self.may_play_on.set()

    def advice(self, session: Session) -> str:
        if session.cards is None or not session.my_turn:
            return ""
        self._view = session.cards
        if self.answer is not None or (session.selection and session.why_not(session.selection)):
            return ""
        message = words.task(self.puzzle)
        if self._latest:
            message = words.reply(self.puzzle, self._players, self._latest)
        return f"{message}\n{prompt(self._view)}"

    async def hint(self, view: SeatView, _players: Sequence[Player]) -> tuple[Cards, str]:
        if self.answer is None:
            self._heard(Outcome.WRONG)
        return await self._worker.run(self.puzzle.answer, view), ""

    async def _think(self, bot: Bot, view: SeatView, standing: MatchStanding) -> Cards:
        await self.may_play_on.wait()
        return await self._bots(bot, view, standing)

    async def _allows(self, move: Cards) -> bool:
        view = self._view
        if self.answer is not None or (move != view.hand and len(legal_moves(view)) == 1):
            return True
        self._latest = found = await self._worker.run(verdict, self.puzzle, view, move)
        if found.outcome is Outcome.SOLVED:
            self.explanation = await self._worker.run(self._why, view, move)
            self.answer = move
        self._heard(found.outcome)
        return found.outcome in (Outcome.ON_TRACK, Outcome.SOLVED)

    def _why(self, view: SeatView, move: Cards) -> str:
        if self.puzzle.proved:
            return words.proof_complete()
        reason = reason_for_better(view, move, self.puzzle.tempting)
        return words.why_right(self.puzzle, self._players, reason)
