"""A rule set in one line, for choosing between them."""

from big2.wording import translate
from big2.wording.names import preset_name
from big2.wording.rules.titles import option_titles

_MOST_NAMED = 3


def preset_description(preset: str) -> str:
    return {
        "hong-kong": translate(
            "Rules", "A-2-3-4-5 is the top straight, no bombs, and everyone settles with everyone."
        ),
        "taiwan": translate(
            "Rules", "Clubs are lowest, five cards are answered in kind, and bombs beat anything."
        ),
        "taiwan-modern": translate(
            "Rules", "No triples or flushes, a pass sits you out, and no bomb beats the top 2."
        ),
        "classic": translate(
            "Rules", "10-J-Q-K-A is the top straight, and you lose points for the cards you hold."
        ),
        "philippines": translate(
            "Rules", "Pusoy Dos: diamonds are highest, and the winner opens the next deal."
        ),
        "indonesia": translate(
            "Rules", "Capsa Banting: J-Q-K-A-2 is the top straight, and a pass sits you out."
        ),
        "philippines-places": translate(
            "Rules", "Pusoy Dos, played on for second and third place: 5, 3, 2 and 0 points."
        ),
        "taiwan-online": translate(
            "Rules", "Taiwan modern, but a bomb beats even the 2 of spades, as it does online."
        ),
    }[preset]


def changes_description(preset: str, changed: list[str]) -> str:
    if not changed:
        return preset_description(preset)
    titles = option_titles()
    text = translate("Rules", "Differs from {preset} in: {options}.")
    if len(changed) > _MOST_NAMED:
        text = translate("Rules", "Differs from {preset} in: {options} and {count} more.")
    options = translate("Rules", ", ").join(titles[key] for key in changed[:_MOST_NAMED])
    return text.format(
        preset=preset_name(preset), options=options, count=len(changed) - _MOST_NAMED
    )
