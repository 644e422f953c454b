"""Clubs, their seasons and bookings, and duplicate events."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _owned(name: str, owner: str, **options: Any) -> sa.Column[str]:
    """A column whose row is deleted with its owner."""
    key = sa.ForeignKey(owner, ondelete="CASCADE")
    return sa.Column(name, sa.String(), key, nullable=False, **options)


def upgrade() -> None:
    op.create_table(
        "club",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("terms", sa.String(), nullable=False),
        sa.Column("invite", sa.String(), nullable=False, unique=True),
        sa.Column("page", sa.String(), nullable=False, unique=True),
    )
    op.create_table(
        "member",
        _owned("club_id", "club.id", primary_key=True),
        _owned("account_id", "account.id", primary_key=True, index=True),
        sa.Column("organiser", sa.Boolean(), nullable=False),
        sa.Column("joined_at", sa.Double(), nullable=False),
        sa.Column("chosen_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "season",
        _owned("club_id", "club.id", primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("began_at", sa.Double(), nullable=False),
        sa.Column("ends_at", sa.Double()),
    )
    op.create_table(
        "club_match",
        _owned("match_id", "match.id", primary_key=True),
        _owned("club_id", "club.id", index=True),
    )
    op.create_table(
        "booking",
        sa.Column("id", sa.String(), primary_key=True),
        _owned("club_id", "club.id", index=True),
        sa.Column(
            "booked_by", sa.String(), sa.ForeignKey("account.id", ondelete="SET NULL"), index=True
        ),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("starts_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "attendance",
        _owned("booking_id", "booking.id", primary_key=True),
        _owned("account_id", "account.id", primary_key=True, index=True),
        sa.Column("coming", sa.Boolean(), nullable=False),
        sa.Column("points", sa.Integer()),
    )
    op.create_table(
        "event",
        _owned("id", "booking.id", primary_key=True),
        sa.Column("terms", sa.String(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("deals", sa.Integer(), nullable=False),
        sa.Column("interval", sa.Integer(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("began_at", sa.Double()),
        sa.Column("finished_at", sa.Double(), index=True),
    )
    op.create_table(
        "event_table",
        _owned("match_id", "match.id", primary_key=True),
        _owned("event_id", "event.id", index=True),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("room_id", sa.String(), nullable=False),
    )
    op.create_table(
        "event_score",
        sa.Column("match_id", sa.String(), primary_key=True),
        sa.Column("deal", sa.Integer(), primary_key=True),
        sa.Column("seat", sa.Integer(), primary_key=True),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("covered", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["match_id", "seat"], ["seat.match_id", "seat.seat"], ondelete="CASCADE"
        ),
    )
