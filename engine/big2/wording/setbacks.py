"""Why a server has refused a request, or taken a seat away."""

from big2.protocol.answers import ServerReason
from big2.wording import translate
from big2.wording.lan import locked_text, removed_text


def setback_text(setback: ServerReason) -> str:
    closed = translate("Online", "That table has closed.")
    return {
        ServerReason.NO_SUCH_TABLE: translate(
            "Online", "No table has that code. It may have closed: ask for a new invite."
        ),
        ServerReason.LOCKED: locked_text(),
        ServerReason.REMOVED: removed_text(away=False),
        ServerReason.UPDATE_NEEDED: translate(
            "Online", "That table needs a newer Big 2. Update yours to join it."
        ),
        ServerReason.BLOCKED: translate("Online", "Somebody you have blocked is at that table."),
        ServerReason.FULL: translate("Online", "That table is full."),
        ServerReason.STARTED: translate("Online", "That table is in the middle of a match."),
        ServerReason.SEATED: translate(
            "Online", "You already have a seat at a table. Leave it first."
        ),
        ServerReason.BUSY: translate(
            "Online", "The server is full just now. Try again in a few minutes."
        ),
        ServerReason.TOO_MANY: translate("Online", "That was too many tries. Wait a minute."),
        ServerReason.NOT_A_FRIEND: translate("Online", "Only friends can be invited from here."),
    }.get(setback, closed)
