"""Does what one signed-in player asks about clubs."""

from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import Connection

from big2.protocol import clubs as wire
from big2.protocol.answers import Profile, Refused, ServerReason
from big2.protocol.capabilities import missing
from big2.protocol.clubs import ClubAnswer, ClubOverview, ClubReason, ClubRefused, NotYet
from big2.server.clubs import bookings, changes, league, results
from big2.server.clubs import membership as clubs
from big2.server.clubs.membership import Refusal
from big2.server.clubs.overview import overview
from big2.server.config import HOUR
from big2.server.director import Listener
from big2.server.node import Node


class ClubSession:
    def __init__(
        self, node: Node, account_id: str, capabilities: frozenset[str], post: Callable[[str], None]
    ) -> None:
        self._node = node
        self._query = node.database.run
        self._id = account_id
        self._capabilities = capabilities
        self._knows_clubs = not missing(wire.GetClub(None), capabilities)
        self._listener = Listener(post)

    def begin(self) -> None:
        if self._knows_clubs:
            self._node.director.listeners[self._id] = self._listener

    def end(self) -> None:
        if self._node.director.listeners.get(self._id) is self._listener:
            del self._node.director.listeners[self._id]

    async def answer(self, request: wire.ClubRequest) -> ClubAnswer:
        try:
            if isinstance(request, wire.ClubChange):
                return await self._change(request)
            return await self._look_up(request)
        except Refusal as refusal:
            return ClubRefused(refusal.reason)

    async def open_booked_table(self, code: str, first: Profile) -> NotYet | Refused | None:
        """The answer to a `join` that can go no further, if it is one."""
        outcome = await self._query(bookings.open_table, code, first)
        if isinstance(outcome, NotYet):
            return outcome if self._knows_clubs else Refused(ServerReason.NO_SUCH_TABLE)
        return Refused(outcome) if outcome else None

    async def _change(self, change: wire.ClubChange) -> ClubOverview:
        node, limits = self._node, self._node.config.limits
        allowed = await node.within(limits.club_changes_per_minute, 60, "club", self._id)
        if allowed and isinstance(change, wire.FoundClub):
            allowed = await node.within(limits.clubs_per_hour, HOUR, "found", self._id)
        if not allowed:
            raise Refusal(ClubReason.TOO_OFTEN)
        club_id = await self._query(changes.apply, self._id, change, self._capabilities)
        return await self._overview(club_id, changed=True)

    async def _look_up(self, lookup: wire.ClubLookup) -> ClubAnswer:
        if isinstance(lookup, wire.GetClub):
            return await self._overview(lookup.club, changed=False)
        found = await self._query(_read, self._id, lookup, self._node.scoreboards)
        if not isinstance(found, wire.Standings | wire.EventReport):
            return found
        online = await self._node.presence.online(row.member.id for row in found.rows)
        rows = tuple(replace(row, online=row.member.id in online) for row in found.rows)
        return replace(found, rows=rows)  # type: ignore[arg-type]

    async def _overview(self, club_id: str | None, *, changed: bool) -> ClubOverview:
        stored = await self._query(overview, self._id, club_id)
        online = await self._node.presence.online(member.id for member in stored.members)
        return stored.with_presence(online | {self._id}, changed=changed)


def _read(
    db: Connection,
    account_id: str,
    lookup: wire.GetStandings | wire.GetEvent | wire.GetComparison | wire.GetReplay,
    boards: results.Scoreboards,
) -> ClubAnswer:
    if isinstance(lookup, wire.GetStandings):
        clubs.membership(db, lookup.club, account_id)
        season = clubs.season(db, lookup.club, lookup.number)
        rows = league.standings(db, lookup.club, season)
        page = tuple(rows[lookup.skip :][: wire.MAX_STANDINGS])
        return wire.Standings(lookup.club, season, len(rows), lookup.skip, page)
    event = bookings.find(db, lookup.event)
    who = clubs.membership(db, event.club_id, account_id)
    if event.rounds is None:
        raise Refusal(ClubReason.NO_SUCH_BOOKING)
    match lookup:
        case wire.GetEvent():
            return results.report(db, who, event, boards)
        case wire.GetComparison():
            return results.comparison(db, event, lookup)
        case wire.GetReplay():
            return results.replay(db, event, lookup)
