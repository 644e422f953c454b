"""An evening in words: each person's part in it, the queue, and the tally."""

from big2.protocol.evening import Evening, Participant, Role, Transfer
from big2.protocol.lobby import Lobby, Rotation
from big2.wording import paragraph, translate
from big2.wording.names import name_at
from big2.wording.scores import signed


def person_name(evening: Evening, person: str | None) -> str:
    """Nobody stands for all the bots, who settle as one."""
    ids = [each.id for each in evening.people]
    if person not in ids:
        return translate("Evening", "The bots")
    return name_at([each.player for each in evening.people], ids.index(person))


def queue_place(evening: Evening, person: str) -> int:
    """Counted from 1, or 0 for somebody who is not in the queue."""
    return evening.queue.index(person) + 1 if person in evening.queue else 0


def person_role(lobby: Lobby, evening: Evening, person: Participant) -> str:
    hosts, place = person.id == evening.host, queue_place(evening, person.id)
    if person.role is Role.GONE:
        return translate("Evening", "Has left")
    if person.away:
        part = translate("Evening", "Be right back")
    elif not person.here:
        part = translate("Lan", "Not connected")
    elif person.role is Role.SEATED:
        part = translate("Lan", "Playing")
    elif place == 1:
        part = translate("Evening", "Next in")
    elif place:
        part = translate("Evening", "Number {place} in the queue").format(place=place)
    elif hosts and lobby.terms.host_watches:
        part = translate("Evening", "The table in the middle")
    else:
        part = translate("Evening", "Watching")
    host = translate("Lan", "Host") if hosts else ""
    hints = translate("Evening", "Has hints") if person.hints else ""
    return " · ".join(filter(None, (host, part, hints)))


def own_status(evening: Evening) -> str:
    """For somebody with no seat."""
    place = queue_place(evening, evening.you)
    if any(change.person == evening.you for change in evening.changes):
        return translate("Evening", "You play the next deal")
    if place == 1:
        return translate("Evening", "You are next in")
    if place:
        return translate("Evening", "You are number {place} in the queue").format(place=place)
    return translate("Evening", "You are watching")


def bench_title(evening: Evening) -> str:
    if not evening.queue:
        return translate("Evening", "Watching")
    text = translate("Evening", "Next in: {name}")
    return text.format(name=person_name(evening, evening.queue[0]))


def changes_text(lobby: Lobby, evening: Evening) -> str:
    """Who sits down at the next deal, and in whose place."""
    seated = {person.seat: person.id for person in evening.people if person.role is Role.SEATED}
    sentences = []
    for change in evening.changes:
        leaving = seated.get(change.seat)
        if change.person == evening.you:
            text = translate("Evening", "You come in for {leaver} at the next deal.")
        elif leaving == evening.you:
            text = translate("Evening", "{name} comes in for you at the next deal.")
        else:
            text = translate("Evening", "{name} comes in for {leaver} at the next deal.")
        leaver = name_at([seat.player for seat in lobby.seats], change.seat)
        sentences.append(text.format(name=person_name(evening, change.person), leaver=leaver))
    return paragraph(*sentences)


def rotation_name(rotation: Rotation | None) -> str:
    return {
        None: translate("Evening", "Same seats"),
        Rotation.IN_TURN: translate("Evening", "Each in turn"),
        Rotation.LOSER_OUT: translate("Evening", "Loser out"),
    }[rotation]


def rotation_description(rotation: Rotation | None) -> str:
    return {
        None: translate(
            "Evening", "Players keep their seats. Whoever comes late takes a bot’s, or watches."
        ),
        Rotation.IN_TURN: translate(
            "Evening", "After each deal, one seat after another goes to the next in line."
        ),
        Rotation.LOSER_OUT: translate(
            "Evening", "After each deal, its loser makes way for the next in line."
        ),
    }[rotation]


def hold_text(evening: Evening, person: Participant) -> str:
    """Why this person is not playing just now, or nothing."""
    if person.away and person.role is Role.SEATED:
        return translate("Evening", "A bot plays your seat until you are back.")
    if person.away:
        return translate("Evening", "You keep your place, and others go ahead until you are back.")
    if evening.paused and evening.you == evening.host:
        return translate("Evening", "You have paused the table. No clock runs.")
    if evening.paused:
        return translate("Evening", "The host has paused the table. No clock runs.")
    return ""


def ranked(evening: Evening) -> list[Participant]:
    """Everybody who has played, from first to last."""
    return [person for person in evening.people if person.rank is not None]


def tally_headline(evening: Evening, *, over: bool) -> str:
    leaders = [person for person in ranked(evening) if person.rank == 1]
    if len(leaders) != 1:
        return translate("Evening", "Level at the top")
    text = translate("Evening", "{name} is ahead")
    if over:
        text = translate("Evening", "{name} wins the evening")
    return text.format(name=person_name(evening, leaders[0].id))


def match_text(evening: Evening) -> str:
    """Who did best in the match, with those who are not seated at its end.

    Its scores are gone once the host has asked for another, and then this is empty.
    """
    if not any(person.match_score for person in evening.people):
        return ""
    best = max((person.match_score for person in ranked(evening)), default=0)
    winners = [person for person in ranked(evening) if person.match_score == best]
    names = translate("Scores", ", ").join(person_name(evening, each.id) for each in winners)
    text = translate("Evening", "Best in this match: {names}, with {points}.")
    return text.format(names=names, points=signed(best))


def standing_text(evening: Evening, person: Participant) -> str:
    return f"{person.rank}. {person_name(evening, person.id)} {signed(person.score)}"


def transfer_text(evening: Evening, transfer: Transfer) -> str:
    return translate("Evening", "{payer} → {payee}: {points}").format(
        payer=person_name(evening, transfer.payer),
        payee=person_name(evening, transfer.payee),
        points=transfer.points,
    )


def settling_text(evening: Evening) -> str:
    """Over the transfers, or in their place."""
    if evening.transfers:
        return translate("Evening", "The fewest transfers of points that leave everybody even.")
    if any(person.score for person in evening.people):
        return translate("Evening", "Under these rules, nobody pays anybody.")
    return translate("Evening", "Everybody is even.")


def bots_text(evening: Evening) -> str:
    text = translate("Evening", "The bots together: {points}")
    return text.format(points=signed(evening.bots)) if evening.bots else ""


def tally_text(evening: Evening, occasion: str) -> str:
    """To paste into a chat. `occasion` names the table and the day."""
    standings = [standing_text(evening, person) for person in ranked(evening)]
    blocks = [[occasion], [*standings, bots_text(evening)]]
    if evening.transfers:
        transfers = (transfer_text(evening, transfer) for transfer in evening.transfers)
        blocks.append([translate("Evening", "To settle up"), *transfers])
    return "\n\n".join("\n".join(filter(None, block)) for block in blocks)
