"""The rating, the records and the achievements in words."""

from big2.review.achievements import Achievement, Best
from big2.review.rating import Rating
from big2_qt.wording import translate


def rating_line(rating: Rating) -> str:
    return translate("Profile", "Rating {rating}").format(rating=rating_figure(rating))


def rating_figure(rating: Rating) -> str:
    return str(rating.value) if rating.settled else f"{rating.value} {margin(rating)}"


def margin(rating: Rating) -> str:
    return "" if rating.settled else f"±{round(rating.margin, -1)}"


def rating_change(before: Rating | None, after: Rating) -> str:
    if before is None:
        return rating_line(after)
    text = translate("Profile", "Rating {before} → {after}")
    return text.format(before=before.value, after=rating_figure(after))


def place_among(below: str, above: str) -> str:
    """The nearest rivals' names. One is empty beyond either end of the ladder."""
    text = translate("Profile", "Between {below} and {above}")
    if not below:
        text = translate("Profile", "On the way up to {above}")
    elif not above:
        text = translate("Profile", "A match for {below}")
    return text.format(below=below, above=above)


def basis(rating: Rating | None, deals: int, waiting: int) -> str:
    if waiting:
        return translate(
            "Profile", "The coach is going through your deals. Still to do: {count}."
        ).format(count=waiting)
    if rating is None:
        return translate(
            "Profile", "Finish a deal against bots, with no hint or undo, to get a rating."
        )
    text = translate(
        "Profile", "Rated deals: {count}. Good choices raise it, whatever cards you get."
    )
    if not rating.settled:
        text = translate("Profile", "Rated deals: {count}. The range narrows as you play.")
    return text.format(count=deals)


def best_title(best: Best) -> str:
    return {
        Best.DEAL: translate("Profile", "Best deal"),
        Best.MATCH: translate("Profile", "Best match"),
        Best.STREAK: translate("Profile", "Wins in a row"),
        Best.CATCH: translate("Profile", "Most cards caught"),
        Best.RUN: translate("Profile", "Longest finish"),
    }[best]


def earned_note(day: str, times: int) -> str:
    text = translate("Profile", "First earned on {day}. Times so far: {count}.")
    return text.format(day=day, count=times)


def achievement_words() -> dict[Achievement, tuple[str, str]]:
    """Each one's name, and how it is earned."""
    return {
        Achievement.FIRST_OUT: (
            translate("Profile", "First out"),
            translate("Profile", "Win a deal."),
        ),
        Achievement.TWO_OVER_TWO: (
            translate("Profile", "Two over two"),
            translate("Profile", "Beat a single 2 with a higher 2."),
        ),
        Achievement.BIG_FINISH: (
            translate("Profile", "Big finish"),
            translate("Profile", "Win with five cards as your last play."),
        ),
        Achievement.NO_TWOS: (
            translate("Profile", "Who needs a 2?"),
            translate("Profile", "Win a deal in which you were dealt no 2."),
        ),
        Achievement.NO_PASSES: (
            translate("Profile", "No passes"),
            translate("Profile", "Win a deal without passing once."),
        ),
        Achievement.SMALLEST_LAST: (
            translate("Profile", "Smallest last"),
            translate("Profile", "Win with a single 3 as your last play."),
        ),
        Achievement.FOUR_OF_A_KIND: (
            translate("Profile", "All four"),
            translate("Profile", "Play four of a kind."),
        ),
        Achievement.STRAIGHT_FLUSH: (
            translate("Profile", "One suit, in line"),
            translate("Profile", "Play a straight flush."),
        ),
        Achievement.FLAWLESS: (
            translate("Profile", "Flawless"),
            translate(
                "Profile", "Make eight or more choices in a deal, and have the coach fault none."
            ),
        ),
        Achievement.GATEKEEPER: (
            translate("Profile", "Gate guard"),
            translate(
                "Profile", "Win after making three plays while the next player holds one card."
            ),
        ),
        Achievement.CLEAN_RUN: (
            translate("Profile", "Clean run"),
            translate(
                "Profile", "Win by playing your last nine cards or more with nobody answering."
            ),
        ),
        Achievement.PATIENCE: (
            translate("Profile", "Patience"),
            translate("Profile", "Win after passing three times when you could have played."),
        ),
        Achievement.FROM_BEHIND: (
            translate("Profile", "From behind"),
            translate(
                "Profile", "Win from seven cards or more when another player is down to one."
            ),
        ),
        Achievement.EXPRESS: (
            translate("Profile", "Express"),
            translate("Profile", "Empty your hand in four plays or fewer."),
        ),
        Achievement.FROZEN_OUT: (
            translate("Profile", "Frozen out"),
            translate("Profile", "Win before one of the others has played a card."),
        ),
        Achievement.LONG_ODDS: (
            translate("Profile", "Long odds"),
            translate("Profile", "Win with a hand that the coach gave less than a 5% chance."),
        ),
        Achievement.HAT_TRICK: (
            translate("Profile", "Hat trick"),
            translate("Profile", "Win three deals in a row in one match."),
        ),
        Achievement.FULL_NET: (
            translate("Profile", "Full net"),
            translate("Profile", "Catch three players on ten cards or more each."),
        ),
        Achievement.LAST_TO_FIRST: (
            translate("Profile", "Last to first"),
            translate("Profile", "Win a match of four deals or more after being last at halfway."),
        ),
        Achievement.GIANT_KILLER: (
            translate("Profile", "Giant killer"),
            translate("Profile", "Win a match of four deals or more against a table of Hard bots."),
        ),
    }
