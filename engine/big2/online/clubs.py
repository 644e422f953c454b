"""What a server has last said about the player's clubs. No I/O."""

from collections.abc import Callable
from dataclasses import replace

from big2.protocol import clubs as wire
from big2.protocol.answers import rules_of
from big2.protocol.clubs import Club, ClubName, ClubReason, Comparison, EventReport, NotYet, Replay
from big2.table.deals import deal_record
from big2.table.duplicate import set_commitment, set_hands
from big2.table.record import MatchRecord, Venue


class Clubs:
    def __init__(self, ask: Callable[[wire.ClubRequest], None]) -> None:
        self.offered = False
        self.known = False
        """The server has said which clubs there are, or that it is too old to have any."""
        self.club: Club | None = None
        self.names: tuple[ClubName, ...] = ()
        self.standings: wire.Standings | None = None
        """With the rows of all its pages."""
        self.event: EventReport | None = None
        self.comparison: Comparison | None = None
        self.replays: dict[int, Replay] = {}
        """Of the comparison's deal, by table."""
        self.problem: ClubReason | NotYet | None = None
        self.changing = False
        self.changes = 0
        """How many the server has made for this player."""
        self._ask = ask
        self._pages: tuple[wire.Standing, ...] = ()
        self._promised: dict[tuple[str, int], tuple[str, ...]] = {}

    def connected(self, *, offered: bool) -> None:
        self.offered, self.changing, self.known = offered, False, self.known or not offered
        if offered:
            self._ask(wire.GetClub(None))

    def change(self, change: wire.ClubChange) -> None:
        """One at a time, so that a double tap does not book twice."""
        if not self.changing:
            self.changing, self.problem = True, None
            self._ask(change)

    def hear(self, answer: wire.ClubAnswer) -> None:
        match answer:
            case wire.ClubOverview(club, names, changed):
                self.known, self.club, self.names = True, club, names
                self.changing &= not changed
                self.changes += changed
            case wire.Standings():
                self._take_page(answer)
            case EventReport():
                self._take_report(answer)
            case Comparison():
                self.comparison, self.replays = answer, {}
            case Replay(event, round_number, table, _, record) if shown := self.comparison:
                if (event, round_number, record.deal) == (shown.event, shown.round, shown.deal):
                    self.replays[table] = answer
            case wire.ClubRefused(reason):
                self.problem, self.changing = reason, False
            case NotYet():
                self.problem = answer

    def kept_promise(self) -> bool | None:
        """Whether the comparison's cards are those that the server committed to before the deal.

        None if this app was not there to hear the commitment.
        """
        shown, rules = self.comparison, rules_of(self.event.rules) if self.event else None
        if shown is None or rules is None:
            return None
        if shown.hands != set_hands(rules, shown.deal, shown.proof.secret):
            return False
        promised = self._promised.get((shown.event, shown.round), ())[shown.deal - 1 : shown.deal]
        return promised == (set_commitment(shown.deal, shown.proof.secret),) if promised else None

    def record(self, table: int, seat: int) -> MatchRecord | None:
        """One table's play as a match of one deal, seen from that seat. Raises `WireError`."""
        replay, event = self.replays.get(table), self.event
        if replay is None or event is None or (rules := rules_of(event.rules)) is None:
            return None
        return MatchRecord(
            f"{replay.record.match_id}.{replay.record.deal}.{seat}",
            event.booking.starts_at,
            replace(rules, match_deals=1),
            event.rules_name,
            replay.players,
            Venue.GUEST,
            seat,
            (deal_record(replay.record, rules),),
        )

    def _take_report(self, report: EventReport) -> None:
        self.event = report
        for number, latest in enumerate(report.rounds, start=1):
            # A promise that comes after a deal has been shown is worth nothing.
            if latest.commitments and not latest.percents:
                self._promised.setdefault((report.booking.id, number), latest.commitments)

    def _take_page(self, page: wire.Standings) -> None:
        self._pages = self._pages[: page.skip] + page.rows
        if page.rows and len(self._pages) < min(page.members, wire.MAX_MEMBERS):
            self._ask(wire.GetStandings(page.club, page.season.number, len(self._pages)))
        else:
            self.standings = replace(page, skip=0, rows=self._pages)
