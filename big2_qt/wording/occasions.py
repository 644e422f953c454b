"""What the special kinds of solo match are called."""

from big2.bots import Rival
from big2.career.occasions import Occasion, occasion_of, rival_of
from big2.table.solo import face_of
from big2.wording import translate
from big2.wording.names import avatar_name


def rival_name(rival: Rival) -> str:
    return avatar_name(face_of(rival))


def occasion_title(match_id: str) -> str:
    """Empty for an ordinary match."""
    if rival := rival_of(match_id):
        return translate("Rivals", "{rival}’s table").format(rival=rival_name(rival))
    return {
        Occasion.DAILY: translate("Daily", "Deal of the day"),
        Occasion.CHALLENGE: translate("Daily", "Challenge"),
        None: "",
    }.get(occasion_of(match_id), "")
