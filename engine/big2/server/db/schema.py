"""The server's tables. A change here needs a revision in `migrations/versions`."""

from typing import Any

from sqlalchemy import ForeignKeyConstraint, MetaData, Table, false
from sqlalchemy.orm import registry
from sqlalchemy.types import Double
from sqlmodel import Field, SQLModel

METADATA = MetaData()


class ServerModel(SQLModel, registry=registry(metadata=METADATA)):
    """Apart from sqlmodel's own registry, where the app's saves are declared."""


def _off_at_first() -> Any:
    """The database's own default, so that an older node can still add rows during an upgrade."""
    return Field(sa_column_kwargs={"server_default": false()})


class ServerRow(ServerModel, table=True):
    __tablename__ = "server"

    id: str = Field(primary_key=True)
    """Tells this service from another that later answers at its address."""
    notice: str | None
    invitation_only: bool = _off_at_first()


class NodeRow(ServerModel, table=True):
    """A lease on every table that names it. Deleting it is the takeover."""

    __tablename__ = "node"

    id: str = Field(primary_key=True)
    expires_at: float = Field(sa_type=Double)


class RoomRow(ServerModel, table=True):
    __tablename__ = "room"

    id: str = Field(primary_key=True)
    owner: str | None = Field(foreign_key="node.id", ondelete="SET NULL", index=True)
    joinable: bool = Field(index=True)
    state: str


class AccountRow(ServerModel, table=True):
    __tablename__ = "account"

    id: str = Field(primary_key=True)
    name: str
    avatar: int
    facebook_id: str | None = Field(unique=True)
    shares_friends: bool
    picture_id: str | None
    mu: float = Field(sa_type=Double)
    sigma: float = Field(sa_type=Double)
    rating: int = Field(index=True)
    matches: int
    wins: int
    room_id: str | None = Field(foreign_key="room.id", ondelete="SET NULL", index=True)
    name_fixed: bool = _off_at_first()
    """An operator chose the name, and the player cannot change it."""
    banned_at: float | None = Field(sa_type=Double)
    ban_reason: str | None


class PictureRow(ServerModel, table=True):
    __tablename__ = "picture"

    id: str = Field(primary_key=True)
    account_id: str = Field(foreign_key="account.id", ondelete="CASCADE", index=True)
    data: bytes


class SessionRow(ServerModel, table=True):
    __tablename__ = "session"

    key: str = Field(primary_key=True)
    """The hash of the token."""
    account_id: str = Field(foreign_key="account.id", ondelete="CASCADE", index=True)
    used_at: float = Field(sa_type=Double, index=True)
    said_name: str | None
    """In its last hello. Only a change is taken, so that two devices do not undo each other."""
    said_avatar: int | None


class FriendshipRow(ServerModel, table=True):
    """From Facebook. Stored in both directions."""

    __tablename__ = "friendship"

    account_id: str = Field(primary_key=True, foreign_key="account.id", ondelete="CASCADE")
    friend_id: str = Field(
        primary_key=True, foreign_key="account.id", ondelete="CASCADE", index=True
    )


class TieRow(ServerModel, table=True):
    """One account has befriended, muted or blocked another."""

    __tablename__ = "tie"

    account_id: str = Field(primary_key=True, foreign_key="account.id", ondelete="CASCADE")
    other_id: str = Field(
        primary_key=True, foreign_key="account.id", ondelete="CASCADE", index=True
    )
    kind: str = Field(primary_key=True)
    made_at: float = Field(sa_type=Double)


class CodeRow(ServerModel, table=True):
    __tablename__ = "code"

    account_id: str = Field(primary_key=True, foreign_key="account.id", ondelete="CASCADE")
    kind: str = Field(primary_key=True)
    value: str = Field(unique=True)
    """A friend code, or the hash of a code that signs in."""
    expires_at: float | None = Field(sa_type=Double, index=True)


class DeletionRow(ServerModel, table=True):
    __tablename__ = "deletion"

    code: str = Field(primary_key=True)
    done_at: float = Field(sa_type=Double)


class ReportRow(ServerModel, table=True):
    __tablename__ = "report"

    id: str = Field(primary_key=True)
    reporter_id: str | None = Field(foreign_key="account.id", ondelete="SET NULL", index=True)
    account_id: str = Field(foreign_key="account.id", ondelete="CASCADE", index=True)
    name: str
    """As it was then, since a name can be what is reported."""
    reason: str
    note: str
    made_at: float = Field(sa_type=Double)
    resolved_at: float | None = Field(sa_type=Double, index=True)


class InvitationRow(ServerModel, table=True):
    __tablename__ = "invitation"

    code: str = Field(primary_key=True)
    label: str
    uses_left: int
    expires_at: float = Field(sa_type=Double)


class ActionRow(ServerModel, table=True):
    """Something that an operator did."""

    __tablename__ = "action"

    number: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    made_at: float = Field(sa_type=Double)
    operator: str
    kind: str
    subject: str
    detail: str
    waiting_table: str | None = Field(index=True)


class TicketRow(ServerModel, table=True):
    __tablename__ = "ticket"

    account_id: str = Field(primary_key=True, foreign_key="account.id", ondelete="CASCADE")
    node_id: str = Field(foreign_key="node.id", ondelete="CASCADE")
    preset: str
    since: float = Field(sa_type=Double)
    bots_since: float | None = Field(sa_type=Double)


class OnlineMatchRow(ServerModel, table=True):
    __tablename__ = "match"

    id: str = Field(primary_key=True)
    rules: str
    """Every rule value, as JSON."""
    rules_name: str
    started_at: float = Field(sa_type=Double)
    finished_at: float | None = Field(sa_type=Double)
    """Also set when a match is abandoned, whose seats then have no place."""


class OnlineSeatRow(ServerModel, table=True):
    __tablename__ = "seat"

    match_id: str = Field(primary_key=True, foreign_key="match.id", ondelete="CASCADE")
    seat: int = Field(primary_key=True)
    account_id: str | None = Field(foreign_key="account.id", ondelete="SET NULL", index=True)
    total: int | None
    place: int | None
    deserted: bool
    rating_change: int | None


class OnlineDealRow(ServerModel, table=True):
    """Made when its secret is drawn, and filled in when it is dealt."""

    __tablename__ = "deal"

    match_id: str = Field(primary_key=True, foreign_key="match.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    drawn_at: float = Field(sa_type=Double, index=True)
    secret: str
    seeds: str | None
    hands: str | None
    leader: int | None


class OnlineMoveRow(ServerModel, table=True):
    __tablename__ = "move"
    __table_args__ = (
        ForeignKeyConstraint(
            ["match_id", "deal"], ["deal.match_id", "deal.number"], ondelete="CASCADE"
        ),
    )

    match_id: str = Field(primary_key=True)
    deal: int = Field(primary_key=True)
    number: int = Field(primary_key=True)
    seat: int
    cards: str
    made_at: float = Field(sa_type=Double)
    made_by: str


class ClubRow(ServerModel, table=True):
    __tablename__ = "club"

    id: str = Field(primary_key=True)
    terms: str
    """Its name, house rules and turn clock, as JSON."""
    invite: str = Field(unique=True)
    page: str = Field(unique=True)


class MemberRow(ServerModel, table=True):
    __tablename__ = "member"

    club_id: str = Field(primary_key=True, foreign_key="club.id", ondelete="CASCADE")
    account_id: str = Field(
        primary_key=True, foreign_key="account.id", ondelete="CASCADE", index=True
    )
    organiser: bool
    joined_at: float = Field(sa_type=Double)
    chosen_at: float = Field(sa_type=Double)
    """The app opens on the club that was chosen last."""


class SeasonRow(ServerModel, table=True):
    __tablename__ = "season"

    club_id: str = Field(primary_key=True, foreign_key="club.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    name: str
    began_at: float = Field(sa_type=Double)
    ends_at: float | None = Field(sa_type=Double)


class ClubMatchRow(ServerModel, table=True):
    __tablename__ = "club_match"

    match_id: str = Field(primary_key=True, foreign_key="match.id", ondelete="CASCADE")
    club_id: str = Field(foreign_key="club.id", ondelete="CASCADE", index=True)


class BookingRow(ServerModel, table=True):
    """A table, whose room takes this id, or an event."""

    __tablename__ = "booking"

    id: str = Field(primary_key=True)
    club_id: str = Field(foreign_key="club.id", ondelete="CASCADE", index=True)
    booked_by: str | None = Field(foreign_key="account.id", ondelete="SET NULL", index=True)
    name: str
    starts_at: float = Field(sa_type=Double)


class AttendanceRow(ServerModel, table=True):
    __tablename__ = "attendance"

    booking_id: str = Field(primary_key=True, foreign_key="booking.id", ondelete="CASCADE")
    account_id: str = Field(
        primary_key=True, foreign_key="account.id", ondelete="CASCADE", index=True
    )
    coming: bool
    points: int | None
    """For the season, from an event that is over."""


class EventRow(ServerModel, table=True):
    __tablename__ = "event"

    id: str = Field(primary_key=True, foreign_key="booking.id", ondelete="CASCADE")
    terms: str
    rounds: int
    deals: int
    interval: int
    round: int
    due_at: float | None = Field(sa_type=Double)
    """When the next round may begin. Null while one is being played."""
    began_at: float | None = Field(sa_type=Double)
    finished_at: float | None = Field(sa_type=Double, index=True)


class EventTableRow(ServerModel, table=True):
    """One table in one round."""

    __tablename__ = "event_table"

    match_id: str = Field(primary_key=True, foreign_key="match.id", ondelete="CASCADE")
    event_id: str = Field(foreign_key="event.id", ondelete="CASCADE", index=True)
    round: int
    number: int
    room_id: str


class EventScoreRow(ServerModel, table=True):
    """It outlasts the deal's cards and moves, which are cleared away."""

    __tablename__ = "event_score"
    __table_args__ = (
        ForeignKeyConstraint(
            ["match_id", "seat"], ["seat.match_id", "seat.seat"], ondelete="CASCADE"
        ),
    )

    match_id: str = Field(primary_key=True)
    deal: int = Field(primary_key=True)
    seat: int = Field(primary_key=True)
    score: int
    covered: bool


def _table(row: type[ServerModel]) -> Table:
    """Queries use the tables, not the classes: an ORM session costs more than a whole move."""
    return METADATA.tables[str(row.__tablename__)]


SERVER = _table(ServerRow)
NODE = _table(NodeRow)
ROOM = _table(RoomRow)
ACCOUNT = _table(AccountRow)
PICTURE = _table(PictureRow)
SESSION = _table(SessionRow)
FRIENDSHIP = _table(FriendshipRow)
TIE = _table(TieRow)
CODE = _table(CodeRow)
DELETION = _table(DeletionRow)
REPORT = _table(ReportRow)
INVITATION = _table(InvitationRow)
ACTION = _table(ActionRow)
TICKET = _table(TicketRow)
MATCH = _table(OnlineMatchRow)
SEAT = _table(OnlineSeatRow)
DEAL = _table(OnlineDealRow)
MOVE = _table(OnlineMoveRow)
CLUB = _table(ClubRow)
MEMBER = _table(MemberRow)
SEASON = _table(SeasonRow)
CLUB_MATCH = _table(ClubMatchRow)
BOOKING = _table(BookingRow)
ATTENDANCE = _table(AttendanceRow)
EVENT = _table(EventRow)
EVENT_TABLE = _table(EventTableRow)
EVENT_SCORE = _table(EventScoreRow)
