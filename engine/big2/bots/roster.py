"""Every bot by name: the three levels, and the eight rivals of the ladder."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Rival(StrEnum):
    """The rungs of the ladder, from the weakest."""

    RABBIT = "rabbit"
    PANDA = "panda"
    KOI = "koi"
    OX = "ox"
    MONKEY = "monkey"
    CRANE = "crane"
    TIGER = "tiger"
    DRAGON = "dragon"


Bot = Level | Rival

BOTS: dict[str, Bot] = {bot.value: bot for bot in (*Level, *Rival)}

STRENGTHS: dict[Bot, float] = {
    Level.EASY: -10.3,
    Level.MEDIUM: -5.5,
    Level.HARD: 0.0,
    Rival.RABBIT: -12.4,
    Rival.PANDA: -10.4,
    Rival.KOI: -8.4,
    Rival.OX: -6.6,
    Rival.MONKEY: -5.0,
    Rival.CRANE: -3.4,
    Rival.TIGER: -1.7,
    Rival.DRAGON: 0.0,
}
"""Nominal points a deal against Hard's, under `hong-kong`. A real lead depends on the table."""


def bot_named(name: str) -> Bot:
    """Raises `ValueError` for a name that no bot has."""
    if name not in BOTS:
        raise ValueError(f"{name!r} is not a level or a rival")
    return BOTS[name]


def level_of(bot: Bot) -> Level:
    """The level that is nearest in strength."""
    return min(Level, key=lambda level: abs(STRENGTHS[level] - STRENGTHS[bot]))
