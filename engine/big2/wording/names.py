"""Players, levels and rule sets by name."""

from collections.abc import Sequence

from big2.protocol.view import Player, Presence, TableView
from big2.rules import PRESETS, Ruleset, differences, nearest_preset
from big2.wording import translate


def avatar_name(avatar: int) -> str:
    return (
        translate("Names", "Panda"),
        translate("Names", "Dragon"),
        translate("Names", "Tiger"),
        translate("Names", "Crane"),
        translate("Names", "Monkey"),
        translate("Names", "Rabbit"),
        translate("Names", "Koi"),
        translate("Names", "Ox"),
    )[avatar]


def player_name(player: Player) -> str:
    return player.name or avatar_name(player.avatar)


def name_at(players: Sequence[Player], seat: int) -> str:
    """A table cannot know what a picture is called here, so a person may have the same name.

    Bots with one face, as at Rabbit's table, are numbered too.
    """
    given = {player.name.casefold() for player in players}
    name = player_name(players[seat])
    candidates = (name, *(f"{name} {number}" for number in range(2, len(players) + 2)))
    free = [each for each in candidates if each.casefold() not in given]
    twins = players[:seat].count(players[seat]) if players[seat].bot_level else 0
    return players[seat].name or free[twins]


def seat_name(view: TableView, seat: int) -> str:
    """For a label. A sentence needs a form of its own for "you"."""
    return translate("Names", "You") if seat == view.you else name_at(view.players, seat)


def absence_text(presence: Presence) -> str:
    return {
        Presence.HERE: "",
        Presence.AWAY: translate("Table", "Reconnecting"),
        Presence.COVERED: translate("Table", "Bot covering"),
    }[presence]


def level_name(level: str) -> str:
    return {
        "easy": translate("Names", "Easy"),
        "medium": translate("Names", "Medium"),
        "hard": translate("Names", "Hard"),
    }.get(level, level)


def levels_name(levels: Sequence[str]) -> str:
    return level_name(levels[0]) if len(set(levels)) == 1 else translate("Names", "Mixed levels")


def preset_name(preset: str) -> str:
    return {
        "hong-kong": translate("Names", "Hong Kong"),
        "taiwan": translate("Names", "Taiwan"),
        "taiwan-modern": translate("Names", "Taiwan modern"),
        "classic": translate("Names", "Classic"),
        "philippines": translate("Names", "Philippines"),
        "indonesia": translate("Names", "Indonesia"),
        "philippines-places": translate("Names", "Philippines, places"),
        "taiwan-online": translate("Names", "Taiwan online"),
    }[preset]


def same_but_for_length(one: Ruleset, other: Ruleset) -> bool:
    """The number of deals is chosen for each match, so it does not make rules different ones."""
    return set(differences(one, other)) <= {"match_deals"}


def rules_title(rules: Ruleset, name: str) -> str:
    if name:
        return name
    preset = nearest_preset(rules)
    if same_but_for_length(rules, PRESETS[preset]):
        return preset_name(preset)
    return translate("Names", "{preset}, changed").format(preset=preset_name(preset))


def place_name(place: int) -> str:
    """Counted from 1."""
    return (
        translate("Names", "First place"),
        translate("Names", "Second place"),
        translate("Names", "Third place"),
        translate("Names", "Fourth place"),
    )[place - 1]


def length_name(deals: int) -> str:
    if deals == 1:
        return translate("Names", "1 deal")
    return translate("Names", "{count} deals").format(count=deals)


def progress(deal: int, rules: Ruleset) -> str:
    return translate("Names", "Deal {deal} of {deals}").format(
        deal=max(deal, 1), deals=rules.match_deals
    )
