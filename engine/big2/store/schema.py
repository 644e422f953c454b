"""The tables of the match database. Cards are stored as text, such as `3D 3S`.

A change here needs a step in `migrations.py`.
"""

from sqlalchemy import ForeignKeyConstraint, Index, true
from sqlmodel import Field, SQLModel, col


class MatchRow(SQLModel, table=True):
    __tablename__ = "match"
    # History is answered from these two alone, without reading each match's long rules.
    __table_args__ = (
        Index("match_listing", "played_at", "status", "venue", "opponents", "rules_code", "id"),
        Index("match_rules", "rules_code", "status", "venue", "played_at", "rules_name"),
    )

    id: str = Field(primary_key=True)
    started_at: float
    played_at: float
    status: str = Field(index=True)
    venue: str
    own_seat: int
    opponents: str
    """The bots' level, or `people`."""
    rules_code: str
    """The rules' share code, with the match's length left out: what History groups by."""
    rules: str
    """Every rule value, as JSON: a preset's name alone would let a later release change a match."""
    rules_name: str
    arrangement: str = ""
    arrangement_deal: int = 0
    arranged: bool = False


class SeatRow(SQLModel, table=True):
    __tablename__ = "seat"

    match_id: str = Field(primary_key=True, foreign_key="match.id", ondelete="CASCADE")
    seat: int = Field(primary_key=True)
    name: str
    avatar: int
    bot_level: str | None


class DealRow(SQLModel, table=True):
    __tablename__ = "deal"
    # History's charts and the rating each read one of these from end to end, and no row.
    __table_args__ = (
        Index(
            "deal_results",
            *("counted", "finished_at", "opponents", "rules_code"),
            *("won", "points", "decisions", "sound"),
        ),
        Index("deal_evidence", "counted", "finished_at", "weight", "by_choices", "by_result"),
        Index("deal_studied", "counted", "studied", "finished_at"),
    )

    match_id: str = Field(primary_key=True, foreign_key="match.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    hands: str
    """One hand a seat, separated by slashes."""
    leader: int | None
    hints: int
    undos: int
    finished_at: float | None = None
    """With `won` and `points`, how the deal ended for the player, so History replays nothing."""
    won: bool = False
    points: int = 0
    counted: bool = False
    """Finished, and the player's own: neither imported nor damaged."""
    opponents: str = ""
    """With `rules_code`, a copy of the match's, which spares History a join."""
    rules_code: str = ""
    studied: int = 0
    """The `review.study.VERSION` that found all the columns below, or 0."""
    decisions: int | None = None
    """With the next two, the deal's `Marks`. None before the first review."""
    sound: int = 0
    mistakes: int = 0
    weight: float | None = None
    """With the next two, the deal's `Evidence`. None if it is not rated."""
    by_choices: float | None = None
    by_result: float | None = None


COUNTED = col(DealRow.counted) == true()


class FactRow(SQLModel, table=True):
    """A number that the study of a deal found. A new kind needs only a new name."""

    __tablename__ = "fact"
    __table_args__ = (
        ForeignKeyConstraint(
            ["match_id", "deal"], ["deal.match_id", "deal.number"], ondelete="CASCADE"
        ),
        Index("fact_kind", "name", "finished_at", "value"),
    )

    match_id: str = Field(primary_key=True)
    deal: int = Field(primary_key=True)
    name: str = Field(primary_key=True)
    value: float
    finished_at: float


class EntryRow(SQLModel, table=True):
    """Something small that belongs to no match, such as an answer to a puzzle."""

    __tablename__ = "entry"

    kind: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    at: float
    data: str
    """A JSON object."""


class MoveRow(SQLModel, table=True):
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
    """Empty for a pass."""
    made_at: float
    made_by: str
