"""Carries out on this node what operators have ordered.

An operator's command changes the database and logs an action there, and every node reads that log
at each tick. No route takes an order, so no token can give one, and none is lost with Valkey.
"""

import logging
from typing import Any

from sqlalchemy import Connection, Row, select

from big2.protocol.answers import Banned, Notice
from big2.protocol.codec import encode
from big2.protocol.handshake import Denial
from big2.server.db import accounts, actions, rooms
from big2.server.db.actions import Kind
from big2.server.db.database import Database
from big2.server.db.schema import SERVER
from big2.server.roster import Roster
from big2.server.tables.owner import TableOwner

log = logging.getLogger(__name__)


class Orders:
    def __init__(self, database: Database, table_owner: TableOwner, roster: Roster) -> None:
        self.notice = Notice("")
        self.invitation_only = False
        """For telling apps. The database decides who is let in."""
        self._query = database.run
        self._table_owner = table_owner
        self._roster = roster
        self._heard = 0

    def catch_up(self, db: Connection) -> None:
        """As the node starts, when it has no players for earlier orders to reach."""
        self._heard = actions.last_number(db)
        server = db.execute(select(SERVER)).one()
        self.notice, self.invitation_only = Notice(server.notice or ""), server.invitation_only

    async def follow(self) -> None:
        due = await self._query(actions.due, self._heard)
        for action in due:
            if action.number > self._heard:
                await self._tell_players(action)
                self._heard = action.number
                about = {name: getattr(action, name) for name in ("kind", "subject", "operator")}
                log.info("operator's action", extra=about)
        for action in due:
            if action.waiting_table is not None:
                await self._change_table(action)

    async def _tell_players(self, action: Row[Any]) -> None:
        match action.kind:
            case Kind.NOTICE:
                self.notice = Notice(action.detail)
                for entry in self._roster.entries():
                    entry.offer(self.notice)
            case Kind.INVITATION_ONLY:
                self.invitation_only = action.detail == "on"
            case Kind.BAN if found := self._roster.entry(action.subject):
                found.offer(Banned(action.detail))
                found.dismiss(Denial.CLOSED)
            case Kind.RENAME if found := self._roster.entry(action.subject):
                if account := await self._query(accounts.account, action.subject):
                    found.post(encode(account))

    async def _change_table(self, action: Row[Any]) -> None:
        """Only the owner acts, and the action is done in the same commit as the change."""
        table_id = action.waiting_table
        if await self._table_owner.locate(table_id) is None:
            await self._query(actions.mark_done, action.number)
        if (table := self._table_owner.tables.get(table_id)) is None:
            return
        match action.kind:
            case Kind.BAN:
                table.release(action.subject)
                table.journal.write(rooms.unseat, action.subject, table_id)
            case Kind.RENAME:
                table.rewrite(lambda db: rooms.rename(db, table_id, action.subject, action.detail))
            case Kind.CLOSE:
                table.rewrite(lambda db: rooms.close_stored(db, table_id))
            case _:
                return
        table.journal.write(actions.mark_done, action.number)
