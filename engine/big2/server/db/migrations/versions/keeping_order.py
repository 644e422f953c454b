"""Bans, reports, invitations, the notice and the log of what operators did."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    def flag(name: str) -> sa.Column[bool]:
        return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())

    op.add_column("server", sa.Column("notice", sa.String()))
    op.add_column("server", flag("invitation_only"))
    op.add_column("account", flag("name_fixed"))
    op.add_column("account", sa.Column("banned_at", sa.Double()))
    op.add_column("account", sa.Column("ban_reason", sa.String()))
    op.create_table(
        "report",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("reporter_id", sa.String(), index=True),
        sa.Column("account_id", sa.String(), nullable=False, index=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("note", sa.String(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("resolved_at", sa.Double(), index=True),
        sa.ForeignKeyConstraint(["reporter_id"], ["account.id"], ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["account_id"], ["account.id"], ondelete="CASCADE"),
    )
    op.create_table(
        "invitation",
        sa.Column("code", sa.String(), primary_key=True),
        sa.Column("label", sa.String(), nullable=False),
        sa.Column("uses_left", sa.Integer(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "action",
        sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("operator", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("detail", sa.String(), nullable=False),
        sa.Column("waiting_table", sa.String(), index=True),
    )
