"""The deal of the day and challenges: verdicts, and the lines that go into a chat."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale

from big2.career.challenge import PREFIX, CodeFault
from big2.wording import paragraph, translate
from big2.wording.scores import signed


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def against_hard(own: int, hard: int) -> str:
    if own == hard:
        return translate("Daily", "Level with Hard")
    if own > hard:
        return translate("Daily", "Ahead of Hard by {points}").format(points=own - hard)
    return translate("Daily", "Behind Hard by {points}").format(points=hard - own)


def against_friend(own: int, friend: int) -> str:
    if own == friend:
        return translate("Daily", "Level with your friend")
    if own > friend:
        return translate("Daily", "Ahead of your friend by {points}").format(points=own - friend)
    return translate("Daily", "Behind your friend by {points}").format(points=friend - own)


def daily_verdict(own: int, hard: int) -> str:
    scored = translate("Daily", "Hard scored {points} with the same cards.")
    return f"{against_hard(own, hard)} · {scored.format(points=signed(hard))}"


def challenge_verdict(own: int, friend: int) -> str:
    scored = translate("Daily", "Your friend scored {points} with the same cards.")
    return f"{against_friend(own, friend)} · {scored.format(points=signed(friend))}"


def streak_text(days: int) -> str:
    return translate("Daily", "Streak: {days}").format(days=days)


def chat_line(day: date, rules: str, verdict: str, tricks: Sequence[bool], streak: int) -> str:
    """It holds no card and no score, from which a reader could tell how good the hand is."""
    title = translate("Daily", "Big 2 deal of the day, {date}").format(date=day.isoformat())
    squares = "".join("🟨" if taken else "⬛" for taken in tricks)
    parts = title, rules, verdict, streak_text(streak) if streak > 1 else "", squares
    return " · ".join(filter(None, parts))


def challenge_message(code: str, *, reply: bool) -> str:
    if reply:
        opening = translate("Daily", "I played your Big 2 challenge.")
    else:
        opening = translate("Daily", "Can you beat my Big 2 score with the same cards?")
    where = translate("Daily", "Paste this under Deal of the day, then Challenges:")
    return f"{paragraph(opening, where)}\n{code}"


def code_fault(fault: CodeFault) -> str:
    return {
        CodeFault.NO_CODE: translate(
            "Daily", "There is no challenge code here. One begins with {prefix}-."
        ).format(prefix=PREFIX),
        CodeFault.MISTYPED: translate(
            "Daily", "This challenge code is mistyped or cut short. Copy it again, all of it."
        ),
        CodeFault.RULES_CODE: translate(
            "Daily", "This is a code for house rules, not for a challenge."
        ),
        CodeFault.NEWER: translate("Daily", "This challenge needs a newer version of Big 2."),
        CodeFault.TOO_LONG: translate("Daily", "This text is too long. Paste only the code."),
    }[fault]
