"""Does what one signed-in player asks about other people, and about their own name."""

from collections.abc import Callable

from big2.protocol import social as wire
from big2.protocol.answers import Invited, Profile
from big2.protocol.codec import encode
from big2.protocol.lobby import Terms
from big2.protocol.social import ContactChanged, SocialDone, SocialReason
from big2.server.config import HOUR
from big2.server.db import accounts, codes
from big2.server.node import Node
from big2.server.social import changes, contacts, rematches
from big2.server.social.changes import Refusal


class SocialSession:
    """Each method raises `Refusal`."""

    def __init__(self, node: Node, account_id: str, address: str, post: Callable[[str], None]):
        self._node = node
        self._query = node.database.run
        self._limits = node.config.limits
        self._id = account_id
        self._address = address
        self._post = post

    async def send_contacts(self) -> None:
        await self._spend(self._limits.contact_lists_per_minute, 60, "contacts")
        for page in await self._query(contacts.pages, self._id):
            self._post(encode(page))

    async def change(self, change: wire.SocialChange) -> None:
        await self._spend(self._limits.social_changes_per_minute, 60, "social")
        match change:
            case wire.Rename(name):
                await self._rename(name)
            case wire.RenewCode():
                await self._query(codes.withdraw, self._id, codes.Kind.FRIEND)
                self._post(encode(SocialDone()))
            case _:
                await self._change_person(change)

    async def plan_rematch(self, match_id: str) -> tuple[Terms, set[str]]:
        """The terms of the table to open, and whom to invite to it."""
        turn = self._node.config.timing.quick_turn
        terms, free = await self._query(rematches.plan, self._id, match_id, turn)
        if not (online := await self._node.presence.online(free)):
            raise Refusal(SocialReason.NOBODY_FREE)
        await self._spend(self._limits.rematches_per_hour, HOUR, "rematch")
        return terms, online

    def invite_to_rematch(self, table: str, sender: Profile, people: set[str]) -> None:
        for other in people:
            self._node.roster.tell(other, encode(Invited(table, sender, rematch=True)))

    async def _rename(self, name: str) -> None:
        if not name:
            raise Refusal(SocialReason.NAME_EMPTY)
        await self._spend(self._limits.renames_per_hour, HOUR, "rename")
        await self._query(changes.rename, self._id, name)
        if account := await self._query(accounts.account, self._id):
            self._post(encode(account))
        self._post(encode(SocialDone()))

    async def _change_person(self, change: wire.PersonChange) -> None:
        if isinstance(change, wire.Report):
            await self._spend(self._limits.reports_per_hour, HOUR, "report")
        elif isinstance(change, wire.AddFriend):
            most = self._limits.friend_codes_per_minute
            await self._spend(most, 60, "friend-code")
            await self._spend(10 * most, 60, "friend-code", self._address)
        outcome = await self._query(changes.apply, self._id, change)
        self._post(encode(SocialDone(outcome.own)))
        if outcome.theirs is not None:
            self._node.roster.offer(outcome.own.profile.id, ContactChanged(outcome.theirs))

    async def _spend(self, limit: int, seconds: int, what: str, who: str = "") -> None:
        if not await self._node.within(limit, seconds, what, who or self._id):
            raise Refusal(SocialReason.TOO_OFTEN)
