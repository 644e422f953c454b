"""A club's seasons and bookings by name, and the words of its pages."""

from big2.protocol.clubs import OPENS_EARLY_SECONDS, EventProgress, EventStage, Season
from big2.wording import paragraph, translate

PageWords = tuple[str, str]
"""A title, and the text under it."""


def season_name(season: Season) -> str:
    return season.name or translate("Club", "Season {number}").format(number=season.number)


def event_name(name: str) -> str:
    return name or translate("Club", "Duplicate event")


def progress_text(event: EventProgress) -> str:
    if event.stage is EventStage.BOOKED:
        return translate("Club", "Not begun yet")
    if event.stage is EventStage.OVER:
        return translate("Club", "Final standings")
    text = translate("Club", "Round {round} of {rounds}")
    return text.format(round=event.round, rounds=event.format.rounds)


def season_headings() -> tuple[str, ...]:
    return (
        *_first_headings(),
        translate("Standings", "Points"),
        translate("Standings", "Matches"),
        translate("Standings", "Wins"),
        translate("Standings", "Events"),
        translate("Standings", "Score"),
    )


def event_headings() -> tuple[str, ...]:
    return *_first_headings(), translate("Standings", "Percent"), translate("Standings", "Deals")


def no_results_text() -> str:
    return translate("Standings", "First place is up for grabs")


def download_link() -> str:
    return translate("Standings", "Save as CSV")


def earlier_season_link() -> str:
    return translate("Standings", "The season before")


def season_link() -> str:
    return translate("Standings", "The season’s standings")


def dead_link_page() -> PageWords:
    title = translate("Club", "This link does not work")
    return title, translate("Club", "Ask the club for its latest link.")


def too_often_page() -> PageWords:
    return translate("Club", "Too many requests"), translate("Club", "Try again in a minute.")


def booked_page(name: str, minutes_left: int) -> PageWords:
    hours, minutes = divmod(minutes_left, 60)
    wait = translate("Club", "It begins in {hours} h {minutes} min.")
    if hours >= 24:
        wait = translate("Club", "It begins in {days} d {hours} h {minutes} min.")
    opening = translate("Club", "This link leads to the table from {minutes} minutes before that.")
    return translate("Club", "{name} is booked").format(name=name), paragraph(
        wait.format(days=hours // 24, hours=hours % 24, minutes=minutes),
        opening.format(minutes=OPENS_EARLY_SECONDS // 60),
    )


def _first_headings() -> tuple[str, str]:
    return translate("Standings", "Place"), translate("Standings", "Name")
