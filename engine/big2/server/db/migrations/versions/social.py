"""Friends, mutes and blocks, an account's codes, and what each device calls its player."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("session", sa.Column("said_name", sa.String()))
    op.add_column("session", sa.Column("said_avatar", sa.Integer()))
    op.create_table(
        "tie",
        sa.Column("account_id", sa.String(), primary_key=True),
        sa.Column("other_id", sa.String(), primary_key=True, index=True),
        sa.Column("kind", sa.String(), primary_key=True),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["account_id"], ["account.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["other_id"], ["account.id"], ondelete="CASCADE"),
    )
    op.create_table(
        "code",
        sa.Column("account_id", sa.String(), primary_key=True),
        sa.Column("kind", sa.String(), primary_key=True),
        sa.Column("value", sa.String(), nullable=False, unique=True),
        sa.Column("expires_at", sa.Double(), index=True),
        sa.ForeignKeyConstraint(["account_id"], ["account.id"], ondelete="CASCADE"),
    )
