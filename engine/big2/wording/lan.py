"""Shared tables in plain words. Each failure says what happened and what to do about it."""

from big2.client.visit import Outage
from big2.net.reconnecting import Ending, Failure
from big2.protocol.handshake import Denial
from big2.protocol.lobby import Lobby, Terms
from big2.protocol.view import Player
from big2.rules import Ruleset
from big2.wording import translate
from big2.wording.evening import rotation_name
from big2.wording.names import length_name, level_name, player_name, rules_title


def table_name(name: str, host: Player) -> str:
    return name or hosts_table(player_name(host))


def hosts_table(host: str) -> str:
    return translate("Lan", "{host}’s table").format(host=host)


def match_summary(rules: Ruleset, rules_name: str) -> str:
    return " · ".join((rules_title(rules, rules_name), length_name(rules.match_deals)))


def terms_summary(terms: Terms) -> str:
    clock = translate("Lan", "No turn clock")
    if terms.turn_seconds:
        clock = translate("Lan", "{seconds} s a turn").format(seconds=terms.turn_seconds)
    turns = [rotation_name(terms.rotation)] if terms.rotation else []
    return " · ".join((match_summary(terms.rules, terms.rules_name), clock, *turns))


def seat_role(lobby: Lobby, seat: int) -> str:
    if level := lobby.seats[seat].player.bot_level:
        return translate("Lan", "{level} bot").format(level=level_name(level))
    if lobby.online and lobby.online.quick:
        decided = lobby.seats[seat].here
        return translate("Lan", "Ready") if decided else translate("Lan", "Has not decided")
    if lobby.evening and any(p.away for p in lobby.evening.people if p.seat == seat):
        return translate("Evening", "Be right back")
    if seat == lobby.host:
        return translate("Lan", "You, the host") if seat == lobby.seat else translate("Lan", "Host")
    if not lobby.seats[seat].here:
        return translate("Lan", "Not connected")
    return translate("Lan", "You") if seat == lobby.seat else translate("Lan", "Ready")


def calling_text(*, returning: bool) -> str:
    if returning:
        return translate("Lan", "Looking for the host. You will be back in when they are.")
    return translate("Lan", "Calling the host…")


def cannot_host_text(reason: str) -> str:
    text = translate(
        "Lan",
        "The system would not let Big 2 open a table ({reason}). "
        "Allow Big 2 to use the local network, then try again.",
    )
    return text.format(reason=reason)


def outage_text(outage: Outage) -> str:
    return {
        Outage.NO_ANSWER: translate(
            "Lan", "The connection is lost. Reconnecting… Your seat is kept."
        ),
        Outage.OWN_NETWORK: translate(
            "Lan", "This device has lost its network. Check your Wi-Fi. Your seat is kept."
        ),
        Outage.PAUSED: translate("Lan", "The host has stepped away. Your seat is kept."),
    }[outage]


def removed_text(*, away: bool) -> str:
    if away:
        return translate("Lan", "The host removed you from the table while you were away.")
    return translate("Lan", "The host has removed you from the table.")


def locked_text() -> str:
    return translate("Lan", "The host has locked that table. Ask them to unlock it.")


def seat_lost_text() -> str:
    """A server does not say which of the three it was."""
    return translate(
        "Lan",
        "You no longer have a seat. While you were away, the table closed, the host removed you, "
        "or the wait for you ran out.",
    )


def renamed_text(name: str) -> str:
    text = translate(
        "Lan", "Somebody here has your name or picture, so at this table you are {name}."
    )
    return text.format(name=name)


def ending_text(ending: Ending, *, away: bool) -> str:
    unreachable = translate(
        "Lan",
        "No table answered there. Check that you are on the host’s Wi-Fi or hotspot, that the "
        "table is still open, and that the host’s firewall allows Big 2.",
    )
    texts: dict[Ending, str] = {
        Failure.NONSENSE: translate(
            "Lan", "The host sent something that Big 2 cannot understand, so you left the table."
        ),
        Failure.UPDATE_HERE: translate(
            "Lan", "Update needed. The host has a newer Big 2: update yours to join."
        ),
        Failure.UPDATE_THERE: translate(
            "Lan", "Update needed. The host has an older Big 2: ask them to update it."
        ),
        Denial.UPDATE_NEEDED: translate(
            "Lan", "Update needed. You and the host have different versions of Big 2."
        ),
        Denial.FULL: translate("Lan", "That table is full. Ask the host to free a seat."),
        Denial.STARTED: translate(
            "Lan", "That table is in the middle of a match. You can join before its next one."
        ),
        Denial.LOCKED: locked_text(),
        Denial.REMOVED: removed_text(away=away),
        Denial.EXCUSED: translate(
            "Lan", "The host has let a bot play for you. Take your seat back under Play nearby."
        ),
        Denial.REPLACED: translate("Lan", "Another copy of your Big 2 has taken over your seat."),
        Denial.CLOSED: translate("Lan", "The host has closed the table."),
        Denial.BAD_MESSAGE: translate(
            "Lan", "The host could not understand your Big 2. Update both, then join again."
        ),
    }
    return texts.get(ending, unreachable)
