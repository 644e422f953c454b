"""The special kinds of solo match. A saved match is told apart by how its id begins."""

from enum import StrEnum

from big2.bots import Rival


class Occasion(StrEnum):
    LADDER = "rival-"
    DAILY = "daily-"
    CHALLENGE = "challenge-"


def occasion_of(match_id: str) -> Occasion | None:
    return next((each for each in Occasion if match_id.startswith(each)), None)


def rival_of(match_id: str) -> Rival | None:
    """Whose rung the match is played for."""
    named = (rival for rival in Rival if match_id.startswith(f"{Occasion.LADDER}{rival}-"))
    return next(named, None)
