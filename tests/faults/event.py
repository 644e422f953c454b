"""A duplicate event on two nodes, with PostgreSQL and Valkey. A node is killed in the second round.

python -m tests.faults.event [--players 20] [--rounds 3] [--deals 2] [--think 0.1] [--steady]

The players use the app's own client. One enters late and one leaves in mid-deal, so bots fill in,
unless the run is steady. At the end, the standings in the app, on the page and in the CSV must
equal a count made from the stored cards and moves. Everything runs on loopback.
"""

import argparse
import asyncio
import contextlib
import csv
import io
import random
import tempfile
import time
from pathlib import Path

from sqlalchemy import text

from big2.online.audit import Auditor
from big2.online.client import Credentials, OnlineClient
from big2.online.invites import Server
from big2.protocol import clubs as wire
from big2.protocol.lobby import Terms
from big2.protocol.messages import Move, Ready, Update
from big2.protocol.view import Phase, Player
from big2.rules import PRESETS, legal_moves
from big2.server.db.opening import open_postgres
from tests.faults.cluster import await_health
from tests.server.people import http
from tests.server.processes import ServerProcess, enrol_guests
from tests.server.recount import recount
from tests.server.services import Balancer, Postgres, Valkey

PATIENCE_SECONDS = 300


async def until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise SystemExit(f"It never happened: {what}")
        await asyncio.sleep(0.05)


class Entrant:
    def __init__(self, number, server, credentials, think, complaints):
        self.player = Player(f"Player {number}", number % 8)
        self.client = OnlineClient(server, credentials, Auditor((), lambda _: None), self)
        self.clubs = self.client.clubs
        self.match = None
        self.rounds = 0
        self.moved_at = 0.0
        self._think = think
        self._complaints = complaints
        self._answered = None

    @property
    def moves(self):
        """In the deal that they are playing."""
        playing = self.match and self.match.view.phase is Phase.PLAYING
        return self.match.view.turn.moves if playing else 0

    async def change(self, change):
        await until(lambda: self.client.connected, "a connection")
        self.clubs.change(change)
        await until(lambda: not self.clubs.changing, f"an answer to {change}")
        assert self.clubs.problem is None, self.clubs.problem

    async def look_up(self, lookup, field):
        setattr(self.clubs, field, None)
        self.client.ask(lookup)
        await until(lambda: getattr(self.clubs, field), f"an answer to {lookup}")
        return getattr(self.clubs, field)

    def seated(self, visit):
        def follow():
            if visit.match not in (None, self.match):
                self.match, self.rounds = visit.match, self.rounds + 1
                self.match.open(self._hear)

        visit.changed = follow

    def refused(self, reason):
        self._complaints.append(f"a request was refused: {reason}")

    def keep(self, save):
        self._complaints.append("an app kept a copy of an event's deal")

    def _ignore(self, *_):
        pass

    refresh = unseated = noticed = forged = _ignore

    def _hear(self, reply):
        view = self.match.view
        if not isinstance(reply, Update) or self._answered == (view.match_id, view.turn):
            return
        self._answered, self.moved_at = (view.match_id, view.turn), time.monotonic()
        if view.result and any(view.result.leftovers):
            self._complaints.append("a result showed cards that had not been played")
        if view.phase in (Phase.WAITING, Phase.DEAL_OVER):
            self.match.send(Ready(view.deal + 1))
        elif view.to_move == view.seat:
            moves = legal_moves(view.cards)
            move = Move(view.turn, max(random.sample(moves, len(moves)), key=len))
            asyncio.get_running_loop().call_later(self._think, self.match.send, move)


def owned_tables(engine):
    with engine.begin() as db:
        return sorted(db.scalars(text("SELECT count(*) FROM room GROUP BY owner")))


def busier(nodes):
    def tables(node):
        lines = http().get(f"{node.url}/metrics").text.splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith("big2_tables "))

    return max(nodes, key=tables)


async def hold_event(people, nodes, engine, args):
    """Returns the event's id once it is over."""
    organiser, leaver, late = people[0], people[1], [] if args.steady else people[-1:]
    await organiser.change(wire.FoundClub(Terms("Club", PRESETS["taiwan"], "", 60), "", None))
    club = organiser.clubs.club
    plan = wire.EventFormat(args.rounds, args.deals, interval=1)
    for each in people[1:]:
        await each.change(wire.JoinClub(club.invite))
    await organiser.change(wire.Book(club.id, "Open", time.time() + 3600, plan))
    event = organiser.clubs.club.bookings[0].id
    punctual = [each for each in people if each not in late]
    await asyncio.gather(*(each.change(wire.Attend(event, True)) for each in punctual))
    with engine.begin() as db:  # In place of the hour's wait.
        db.execute(text("UPDATE event SET due_at = :now"), {"now": time.time()})
    await until(lambda: all(each.rounds for each in punctual), "the first round")
    for each in late:
        await each.change(wire.Attend(event, True))

    await until(lambda: all(each.rounds + (each in late) == 2 for each in people), "round 2")
    await until(lambda: sum(each.moves for each in people) >= 2 * len(people), "play in round 2")
    victim = busier(nodes)
    print(f"Round 2, with {owned_tables(engine)} tables on the nodes. Killing the busier one.")
    victim.kill()
    killed_at = time.monotonic()
    await until(
        lambda: all(each.moved_at > killed_at + 0.5 or each.match.over for each in people),
        "play going on",
    )
    print(f"Every table had moved again after {time.monotonic() - killed_at:.1f} s.")
    if not args.steady:
        await leaver.change(wire.Attend(event, False))
        leaver.client.leave()

    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            report = await organiser.look_up(wire.GetEvent(event), "event")
            if report.booking.event.stage is wire.EventStage.OVER:
                return event
            await asyncio.sleep(0.6)


async def check(people, event, engine, url, args, complaints):
    with engine.begin() as db:
        counted = recount(db, event)
        made_by = dict(db.execute(text("SELECT made_by, count(*) FROM move GROUP BY 1")).all())
    for each in people:
        report = await each.look_up(wire.GetEvent(event), "event")
        if {row.member.id: (row.place, row.percent) for row in report.rows} != counted:
            complaints.append(f"{each.player.name} was shown other standings")
    page = f"{url}/standings/{people[0].clubs.club.page}/{event}"
    sheet, shown = http().get(f"{page}.csv").content.decode("utf-8-sig"), http().get(page).text
    named = {row.member.name: counted[row.member.id] for row in report.rows}
    rows = csv.DictReader(io.StringIO(sheet))
    if {row["Name"]: (int(row["Place"]), float(row["Percent"])) for row in rows} != named:
        complaints.append("the CSV has other standings")
    for name, (place, percent) in named.items():
        if f"<td>{place}</td><td><bdi>{name}</bdi></td><td>{percent:.2f}</td>" not in shown:
            complaints.append(f"the page has other standings for {name}")
    whole = sum(row.played == args.rounds * args.deals for row in report.rows)
    if len(counted) != len(people) or whole < len(people) - (0 if args.steady else 2):
        complaints.append(f"{len(counted)} people were ranked, and {whole} played every deal")
    for row in report.rows:
        print(f"{row.place:3} {row.member.name:10} {row.percent:6.2f}% in {row.played} deals")
    print(f"{len(counted)} places checked against a count from the stored moves: {made_by}")


async def run(people, nodes, engine, url, args, complaints):
    connections = [asyncio.ensure_future(each.client.run()) for each in people]
    event = await hold_event(people, nodes, engine, args)
    await check(people, event, engine, url, args, complaints)
    complaints += [f"a connection ended: {each.result()}" for each in connections if each.done()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=3, choices=range(2, 9))
    parser.add_argument("--deals", type=int, default=2, choices=range(1, 9))
    parser.add_argument("--think", type=float, default=0.1, help="seconds a move")
    parser.add_argument("--steady", action="store_true", help="nobody comes late or leaves")
    args, complaints = parser.parse_args(), []
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres, valkey = stack.enter_context(Postgres()), stack.enter_context(Valkey())
        server_id, tokens = enrol_guests(args.players, folder, postgres.url)
        options = ["--database-url", postgres.url, "--valkey-url", valkey.url]
        options += ["--trusted-proxies", "127.0.0.1"]
        nodes = [stack.enter_context(ServerProcess(folder, *options)) for _ in range(2)]
        for node in nodes:
            await_health(node)
        balancer = stack.enter_context(Balancer([node.port for node in nodes]))
        engine = open_postgres(postgres.url)
        stack.callback(engine.dispose)
        server = Server("127.0.0.1", balancer.port, secure=False)
        people = [
            Entrant(number, server, Credentials(server_id, token), args.think, complaints)
            for number, token in enumerate(tokens, start=1)
        ]
        asyncio.run(run(people, nodes, engine, server.url, args, complaints))
        complaints += [str(line) for node in nodes for line in node.log() if "trace" in line]
    if complaints:
        raise SystemExit("\n".join(complaints[:20]))


if __name__ == "__main__":
    main()
