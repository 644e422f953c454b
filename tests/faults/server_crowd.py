"""Players who use the app's own client and remember all they are told, to check the store by."""

import asyncio
import random
import time
import zlib
from collections import Counter, defaultdict

from sqlalchemy import text

from big2.online.audit import Auditor, Verdict
from big2.online.client import Credentials, OnlineClient
from big2.online.invites import Server
from big2.protocol.messages import Move, Ready, Update
from big2.protocol.view import Phase, Player
from big2.rules import Cards, legal_moves

RESUME_SECONDS = 10.0


class Crowd:
    def __init__(self, port, server_id, tokens, think):
        self.think = think
        self.histories = {}
        self.sent = defaultdict(set)
        self.finished = set()
        self.complaints = []
        self.moved_at = {}
        self.longest_wait = 0.0
        server = Server("127.0.0.1", port, secure=False)
        self.members = [Member(self, server, Credentials(server_id, token)) for token in tokens]
        self._tasks = []

    async def gather(self):
        for member in self.members:
            self._tasks.append(asyncio.ensure_future(member.attend()))
            await asyncio.sleep(0.01)
        async with asyncio.timeout(180):
            while not all(member.match for member in self.members):
                await asyncio.sleep(0.2)
        await self.resumed()

    async def resumed(self):
        """Waits for every table to move twice more. Returns the longest that any stood still."""
        async with asyncio.timeout(90):
            for _ in range(2):
                now = time.monotonic()
                while any(moved < now for moved in self.moved_at.values()):
                    await asyncio.sleep(0.1)
        longest, self.longest_wait = self.longest_wait, 0.0
        return longest

    async def report(self, fault):
        waited = await self.resumed()
        print(f"{fault}: no table stood still for more than {waited:.1f} s", flush=True)
        if waited > RESUME_SECONDS:
            self.complaints.append(f"play took {waited:.1f} s to resume after: {fault}")

    async def disperse(self):
        async with asyncio.timeout(300):
            while len(self.finished) < len(self.members) // 4:
                await asyncio.sleep(0.2)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def told(self, table, view, think):
        key, history = (view.match_id, view.deal), view.cards.board.history
        known = self.histories.get(key)
        if known is not None and known[: len(history)] != history[: len(known)]:
            self.complaints.append(f"two histories of {key}")
        if known is None or len(history) > len(known):
            self.histories[key], now = history, time.monotonic()
            self.longest_wait = max(self.longest_wait, now - self.moved_at.get(table, now) - think)
            self.moved_at[table] = now

    def check(self, engine):
        """Exits with the complaints, if there are any."""
        with engine.begin() as db:
            moves = db.execute(text("SELECT * FROM move ORDER BY number")).all()
            seats = db.execute(text("SELECT * FROM seat WHERE place IS NOT NULL")).all()
            accounts = db.execute(text("SELECT * FROM account")).all()
        stored, wrong = defaultdict(list), self.complaints
        for move in moves:
            key, made = (move.match_id, move.deal), (move.seat, Cards.parse(move.cards))
            stored[key].append(made)
            if move.made_by != "person" or (move.number, *made) not in self.sent[key]:
                wrong.append(f"move {move.number} of {key} is not one that its player sent")
        for key, history in self.histories.items():
            if tuple(stored[key][: len(history)]) != history:
                wrong.append(f"the store lacks a move of {key} that players were told of")
        played, gained = Counter(seat.account_id for seat in seats), Counter()
        for seat in seats:
            gained[seat.account_id] += seat.rating_change
        for account in accounts:
            if (account.matches, account.rating) != (played[account.id], 1000 + gained[account.id]):
                wrong.append(f"the rating of {account.id} is not the sum of its matches")
        wrong += [f"{m} was not rated" for m in self.finished - {seat.match_id for seat in seats}]
        verdicts = Counter(v for m in self.members for v in m.auditor.verdicts.values())
        told = sum(map(len, self.histories.values()))
        print(f"{told} acknowledged moves and {len(self.finished)} rated matches checked;", end=" ")
        print(f"{verdicts[Verdict.FAIR]} of {verdicts.total()} shuffles verified by their players")
        if wrong:
            raise SystemExit("\n".join(wrong[:20]))


class Member:
    player = Player("Guest", 0)

    def __init__(self, crowd, server, credentials):
        self.match = None
        self.auditor = Auditor((), lambda _: None)
        self._crowd = crowd
        self._place = server, credentials
        self._answered = None

    async def attend(self):
        while self.match is None:
            self._client = OnlineClient(*self._place, self.auditor, self)
            self._client.search("hong-kong")
            ending = await self._client.run()
            await asyncio.sleep(1)
        self._crowd.complaints.append(f"a player's connection ended for good: {ending}")

    def refresh(self):
        pass

    def seated(self, visit):
        self._visit, visit.changed = visit, self._follow_match

    def _follow_match(self):
        if self._visit.match not in (None, self.match):
            self.match = self._visit.match
            self.match.open(self._hear)

    def refused(self, reason):
        asyncio.get_running_loop().call_later(1, self._client.search, "hong-kong")

    def unseated(self, reason, visit):
        self._crowd.complaints.append(f"a player lost their seat: {reason}")

    def noticed(self, text):
        pass

    def forged(self):
        self._crowd.complaints.append("a shuffle failed its check")

    def keep(self, save):
        pass

    def _hear(self, reply):
        if not isinstance(reply, Update):
            return
        view, crowd, table = self.match.view, self._crowd, self._visit.lobby.id
        # Each table has a pace of its own, so that faults find them at every stage of a match.
        think = crowd.think * (0.25 + 1.5 * zlib.crc32(table.encode()) / 2**32)
        if view.cards:
            crowd.told(table, view, think)
        if self._answered == (moment := (view.match_id, view.turn)):
            return
        self._answered = moment
        if view.phase is Phase.MATCH_OVER:
            crowd.finished.add(view.match_id)
            self._visit.play_again()
        elif view.phase is not Phase.PLAYING:
            self.match.send(Ready(view.deal + 1))
        elif view.to_move == view.seat:
            moves = legal_moves(view.cards)
            cards = max(random.sample(moves, len(moves)), key=len)
            crowd.sent[view.match_id, view.deal].add((view.turn.moves + 1, view.seat, cards))
            asyncio.get_running_loop().call_later(think, self.match.send, Move(view.turn, cards))
