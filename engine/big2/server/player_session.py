"""Does what one signed-in player asks, a request at a time."""

import time
from collections.abc import Awaitable

from big2.net.limits import Allowance
from big2.protocol.answers import (
    MAX_FRIENDS,
    Account,
    Friend,
    Friends,
    History,
    Invited,
    Leaders,
    Left,
    Refused,
    ServerAnswer,
    ServerReason,
    Tables,
)
from big2.protocol.capabilities import missing
from big2.protocol.clubs import ClubRequest
from big2.protocol.codec import ClientMessage, encode
from big2.protocol.handshake import Denial, Denied, Hello, key_of
from big2.protocol.lobby import Again, Leave, Terms
from big2.protocol.messages import Move, Rejected, Rejection
from big2.protocol.requests import (
    AcceptBots,
    DeleteAccount,
    GetAccount,
    GetFriends,
    GetHistory,
    GetLeaders,
    GetTables,
    Invite,
    Join,
    Lookup,
    Open,
    Rejoin,
    Search,
    ServerRequest,
    SignOut,
    StopSearching,
)
from big2.protocol.social import GetContacts, Rematch, SocialChange, SocialRefused, SocialRequest
from big2.server.club_session import ClubSession
from big2.server.cluster.router import Route
from big2.server.db import accounts, lists, queue, rooms, sweeping
from big2.server.db.queue import Ticket
from big2.server.db.room_format import new_room
from big2.server.matchmaker import WaitingPlayer
from big2.server.node import Node
from big2.server.player_socket import PlayerSocket
from big2.server.roster import RosterEntry
from big2.server.social import rematches
from big2.server.social.changes import Refusal
from big2.server.social_session import SocialSession

_INVITATIONS_PER_MINUTE = 3
"""From one player to one friend."""


_OwnRequest = ServerRequest | ClubRequest | SocialRequest | Leave | Again
"""Answered here, or looked at before the table hears it."""


class _Refused(Exception):
    pass


async def give_up_seat(node: Node, account_id: str) -> None:
    """Also ends a search, which would otherwise seat the player again."""
    await node.matchmaker.withdraw(account_id)
    account = await node.database.run(accounts.account, account_id)
    if account is not None and account.table is not None:
        await node.router.release(account.table, account_id)
        await node.database.run(rooms.unseat, account_id, account.table)


async def delete_account(node: Node, account_id: str) -> None:
    await give_up_seat(node, account_id)
    await node.database.run(accounts.delete, account_id)
    node.roster.dismiss(account_id, Denial.REMOVED)


class PlayerSession:
    def __init__(
        self, node: Node, socket: PlayerSocket, account: Account, hello: Hello, since: float
    ):
        self._node = node
        self._socket = socket
        self._account = account
        self._id = account.profile.id
        self._hello = hello
        self._query = node.database.run
        self._queries = Allowance(node.config.limits.queries)
        self._entry = RosterEntry(socket.post_text, self._dismiss, since, hello.capabilities)
        self._clubs = ClubSession(node, self._id, hello.capabilities, socket.post_text)
        self._social = SocialSession(node, self._id, socket.address, socket.post_text)
        self._route: Route | None = None
        self._found: str | None = None
        """The table that a search found, until the player's app shows that it has heard of it."""
        self._gone = False

    async def welcome(self) -> None:
        self._node.roster.add(self._id, self._entry)
        self._socket.post_text(encode(self._account))
        if self._node.orders.notice.text:
            self._entry.offer(self._node.orders.notice)
        self._clubs.begin()
        if self._hello.returning:
            await self._rejoin()

    def end(self) -> None:
        if not self._gone:
            self._gone = True
            self._end_route()
            self._clubs.end()
            self._node.matchmaker.forget(self._id)
            self._node.roster.remove(self._id, self._entry)

    async def serve(self, request: ClientMessage) -> None:
        if isinstance(request, Move) or not isinstance(request, _OwnRequest):  # The first is quick.
            self._forward(request)
            return
        if not self._queries.spend():
            raise Denied(Denial.TOO_FAST)
        try:
            await self._answer(request)
        except _Refused as refused:
            self._socket.post_text(encode(Refused(refused.args[0])))
        except Refusal as refusal:
            self._socket.post_text(encode(SocialRefused(refusal.reason)))

    def _forward(self, request: ClientMessage) -> None:
        self._found = None
        if self._route is not None:
            self._node.router.forward(self._route, request)
        else:
            self._socket.post_text(encode(Rejected(Rejection.STALE)))

    async def _answer(self, request: _OwnRequest) -> None:
        node = self._node
        match request:
            case Search(preset):
                await self._prepare_to_sit()
                ticket = Ticket(self._account.profile, preset, time.time())
                if not self._gone:
                    node.matchmaker.add(
                        WaitingPlayer(ticket, self._socket.post_text, self._matched)
                    )
            case AcceptBots():
                node.matchmaker.accept_bots(self._id)
            case StopSearching():
                await self._end_search(self._found)
            case Open(terms, listed):
                await self._prepare_to_sit()
                await self._open(terms, listed=listed)
            case Rematch(match_id):
                await self._prepare_to_sit()
                terms, people = await self._social.plan_rematch(match_id)
                table = await self._open(terms, listed=False)
                self._social.invite_to_rematch(table, self._account.profile, people)
            case Join(table):
                await self._join(table)
            case Rejoin():
                await self._refresh()
                await self._rejoin()
            case Invite(friend):
                await self._invite(friend)
            case Again():
                table = self._route.table_id if self._route else ""
                if await self._query(rematches.is_barred, table):
                    await self._leave(ServerReason.CLOSED)
                else:
                    self._forward(request)
            case Leave():
                await self._leave(ServerReason.ASKED)
            case SignOut():
                await give_up_seat(node, self._id)
                await self._query(accounts.end_session, key_of(self._hello.token))
                await self._query(sweeping.drop_if_unreachable, self._id)
                raise Denied(Denial.REMOVED)
            case DeleteAccount():
                await delete_account(node, self._id)
            case GetContacts():
                await self._social.send_contacts()
            case _ if isinstance(request, SocialChange):
                await self._social.change(request)
            case _ if isinstance(request, ClubRequest):
                self._socket.post_text(encode(await self._clubs.answer(request)))
            case _:
                self._socket.post_text(encode(await self._look_up(request)))

    async def _look_up(self, lookup: Lookup) -> ServerAnswer:
        match lookup:
            case GetAccount():
                await self._refresh()
                return self._account
            case GetTables():
                return Tables(tuple(await self._query(lists.open_tables, self._id)))
            case GetLeaders():
                return Leaders(tuple(await self._query(lists.leaders)))
            case GetHistory():
                return History(tuple(await self._query(lists.history, self._id)))
            case GetFriends():
                return Friends(tuple(await self._friends())[:MAX_FRIENDS])

    async def _friends(self) -> list[Friend]:
        known = await self._query(lists.friends, self._id)
        online = await self._node.presence.online(profile.id for profile, _ in known)
        friends = [
            Friend(profile, profile.id in online, profile.id in online and seated)
            for profile, seated in known
        ]
        return sorted(friends, key=lambda friend: (not friend.online, friend.profile.name))

    async def _refresh(self) -> None:
        account = await self._query(accounts.account, self._id)
        if account is None:
            raise Denied(Denial.REMOVED)
        self._account = account

    async def _end_search(self, found: str | None = None) -> None:
        """Gives up a seat that came meanwhile, unless that would lose the player a rated match."""
        table = await self._node.matchmaker.withdraw(self._id) or found
        if table is None:
            return
        if await self._query(queue.is_rated, table):
            if table != found:
                await self._route_to(table)
            return
        self._end_route()
        await give_up_seat(self._node, self._id)
        if found is not None:
            self._socket.post_text(encode(Left(ServerReason.ASKED)))

    async def _prepare_to_sit(self) -> None:
        await self._end_search()
        await self._refresh()
        if self._account.table is not None:
            raise _Refused(ServerReason.SEATED)
        if self._node.overloaded:
            raise _Refused(ServerReason.BUSY)

    async def _open(self, terms: Terms, *, listed: bool) -> str:
        room = new_room(terms, [self._account.profile], listed=listed, quick=False)
        if not await self._query(rooms.create, room):
            raise _Refused(ServerReason.SEATED)
        await self._route_to(room.id)
        return room.id

    async def _leave(self, reason: ServerReason) -> None:
        # The table hears it first, or the others would see the player as away.
        if self._route is not None:
            self._node.router.forward(self._route, Leave())
        self._end_route()
        await give_up_seat(self._node, self._id)
        self._socket.post_text(encode(Left(reason)))

    async def _join(self, table: str) -> None:
        node, most = self._node, self._node.config.limits.joins_per_minute
        allowed = await node.within(most, 60, "join", self._id)
        if not (allowed and await node.within(10 * most, 60, "join", self._socket.address)):
            raise _Refused(ServerReason.TOO_MANY)
        await self._end_search()
        await self._refresh()
        if answer := await self._clubs.open_booked_table(table, self._account.profile):
            self._socket.post_text(encode(answer))
            return
        if reason := await self._query(rooms.admit, self._id, table):
            too_new = missing(reason, self._hello.capabilities)
            raise _Refused(ServerReason.FULL if too_new else reason)
        await self._route_to(table, joining=True)

    async def _rejoin(self) -> None:
        if self._account.table is None:
            self._socket.post_text(encode(Left(ServerReason.CLOSED)))
        else:
            await self._route_to(self._account.table)

    async def _invite(self, friend: str) -> None:
        if self._route is None:
            raise _Refused(ServerReason.NO_SUCH_TABLE)
        invitation = Invited(self._route.table_id, self._account.profile)
        if not await self._query(lists.are_friends, self._id, friend):
            raise _Refused(ServerReason.NOT_A_FRIEND)
        if not await self._node.within(_INVITATIONS_PER_MINUTE, 60, "invite", self._id, friend):
            raise _Refused(ServerReason.TOO_MANY)
        self._node.roster.tell(friend, encode(invitation))

    def _matched(self, table: str) -> None:
        self._route_to(table)
        self._found = table

    def _route_to(self, table: str, *, joining: bool = False) -> Awaitable[None]:
        """The route begins at once, so that whatever the player asks next can end it."""
        self._end_route()
        who = self._account.profile, joining, self._hello.capabilities
        self._route = Route(table, *who, self._socket.post_text, self._parted)
        routing = self._node.router.begin(self._route)
        if self._gone:
            self._end_route()
        return routing

    def _parted(self, route: Route, reason: ServerReason) -> None:
        if route is self._route:
            self._end_route()
            self._socket.post_text(encode(Refused(reason) if route.joining else Left(reason)))

    def _end_route(self) -> None:
        route, self._route, self._found = self._route, None, None
        if route is not None:
            self._node.router.end(route)

    def _dismiss(self, reason: Denial) -> None:
        self._socket.dismiss(reason)
        self.end()
