"""The player beside somebody else who had the same cards."""

from big2.wording.scores import signed
from big2_qt.viewmodels.rows import Row


class Contender(Row):
    name: str
    avatar: int
    points: int
    score: str
    """Empty while it is unknown or secret."""


class Comparison(Row):
    title: str
    own: Contender
    other: Contender
    verdict: str
    note: str
    match_id: str = ""
    """With `deal`, where the player's finished deal is saved."""
    deal: int = 1


def contender(name: str, avatar: int, points: int | None) -> Contender:
    return Contender(name, avatar, points or 0, "" if points is None else signed(points))
