"""Past matches by name, and why one could not be imported."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from big2.review.transcript import MAX_BYTES, TranscriptError, TranscriptFault
from big2.store.past import PEOPLE, DealSummary, Status
from big2.wording.names import level_name
from big2_qt.wording import translate
from big2_qt.wording.review import percent


def opponents_name(opponents: str) -> str:
    return translate("History", "People") if opponents == PEOPLE else level_name(opponents)


def status_note(status: Status) -> str:
    return {
        Status.UNFINISHED: translate("History", "Unfinished"),
        Status.PART: translate("History", "Part of a match"),
        Status.IMPORTED: translate("History", "Imported"),
    }.get(status, "")


def help_notes(hints: int, undos: int) -> list[str]:
    notes = translate("History", "Hint used"), translate("History", "Undo used")
    return [note for note, times in zip(notes, (hints, undos), strict=True) if times]


def deal_title(deal: DealSummary) -> str:
    text = translate("History", "Deal {number}")
    if deal.won:
        text = translate("History", "Deal {number}, won")
    return text.format(number=deal.number)


def accuracy_note(deal: DealSummary) -> str:
    if not deal.marks or not deal.marks.decisions:
        return ""
    share = percent(deal.marks.sound / deal.marks.decisions)
    return translate("History", "Accuracy {percent}").format(percent=share)


def import_problem(error: TranscriptError) -> str:
    cause = {
        TranscriptFault.TOO_LARGE: translate(
            "History", "That is too large to be a match, which takes {size} MB at most."
        ),
        TranscriptFault.NO_MATCH: translate(
            "History", "There is no match in that text. One begins with “Big 2 match, format 1”."
        ),
        TranscriptFault.NEWER: translate("History", "That match needs a newer version of Big 2."),
        TranscriptFault.CUT_SHORT: translate(
            "History", "The match is cut short after line {line}."
        ),
        TranscriptFault.UNEXPECTED: translate("History", "Line {line} cannot be read."),
        TranscriptFault.BAD_RULES: translate("History", "The rules in line {line} cannot be read."),
        TranscriptFault.BAD_CARDS: translate("History", "The cards in line {line} cannot be read."),
        TranscriptFault.BAD_HANDS: translate(
            "History", "The hand in line {line} could not have been dealt."
        ),
        TranscriptFault.OUT_OF_TURN: translate(
            "History", "The move in line {line} is out of turn."
        ),
        TranscriptFault.ILLEGAL_MOVE: translate(
            "History", "The move in line {line} breaks the rules."
        ),
        TranscriptFault.WRONG_SCORES: translate(
            "History", "The scores in line {line} do not fit the moves."
        ),
    }[error.fault].format(line=error.line, size=MAX_BYTES >> 20)
    return translate("History", "{cause}\nNothing was imported.").format(cause=cause)


def day_text(time: float) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(time)).date()
    if day.year() == QDate.currentDate().year():
        return QLocale().toString(day, translate("History", "d MMM"))
    return QLocale().toString(day, translate("History", "d MMM yyyy"))
