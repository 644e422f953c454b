"""Online play in plain words. Each failure says what happened and what to do about it."""

from dataclasses import dataclass
from enum import Enum, auto

from big2.net.reconnecting import Ending, Failure
from big2.online.audit import Verdict
from big2.online.client import OlderServer
from big2.online.invites import InviteFault
from big2.online.web import WebFault
from big2.protocol.answers import Banned, Friend, HistoryEntry, Profile, ServerReason, SignInFailure
from big2.protocol.handshake import Denial
from big2.protocol.lobby import Lobby
from big2.wording.order import banned_text, invitation_needed_text, reason_text
from big2.wording.scores import signed
from big2.wording.setbacks import setback_text
from big2_qt.wording import translate


class LoginNotice(Enum):
    NAME_NEEDED = auto()
    CODE_WITHOUT_SERVER = auto()
    EXPIRED = auto()
    SIGNED_OUT = auto()
    DELETED = auto()
    SIGNED_IN_ALREADY = auto()


@dataclass(frozen=True, slots=True)
class AccountElsewhere:
    """A server has claimed the id of one that the player has an account on, without proof."""

    url: str


OnlineProblem = (
    OlderServer
    | AccountElsewhere
    | Banned
    | LoginNotice
    | InviteFault
    | WebFault
    | SignInFailure
    | ServerReason
    | Ending
)


def problem_text(problem: OnlineProblem) -> str:
    if problem is OlderServer.LACKS_CLUBS:
        return translate(
            "Online", "This server is too old to have clubs. Ask for it to be updated."
        )
    if problem is OlderServer.LACKS_FRIENDS:
        return _server_text(WebFault.UPDATE_THERE)
    if isinstance(problem, OlderServer):
        return translate(
            "Online",
            "This server is older than your Big 2, and does not have these rules. "
            "Choose other rules, or ask for it to be updated.",
        )
    if isinstance(problem, AccountElsewhere):
        return translate(
            "Online",
            "This server could not prove that it is the one at {address}, so your sign-in there "
            "was not sent. To keep your account, use that address, or ask whoever runs the server "
            "to set --public-url.",
        ).format(address=problem.url)
    if isinstance(problem, Banned):
        return (
            f"{banned_text()}\n{reason_text(problem.reason)}" if problem.reason else banned_text()
        )
    # Looked up within its own kind, since members of two text enums can be equal.
    if isinstance(problem, SignInFailure):
        return _facebook_text(problem)
    if isinstance(problem, ServerReason):
        return setback_text(problem)
    if isinstance(problem, LoginNotice | InviteFault):
        return _own_text(problem)
    return _server_text(problem)


def _own_text(problem: LoginNotice | InviteFault) -> str:
    return {
        LoginNotice.NAME_NEEDED: translate("Online", "Type a name first."),
        LoginNotice.CODE_WITHOUT_SERVER: translate(
            "Online", "A code alone does not say which server. Paste the whole invite."
        ),
        LoginNotice.EXPIRED: translate("Online", "Your session has ended. Sign in again to play."),
        LoginNotice.SIGNED_OUT: translate("Online", "You are signed out."),
        LoginNotice.DELETED: translate("Online", "Your account is deleted."),
        LoginNotice.SIGNED_IN_ALREADY: translate(
            "Online", "This device already has an account there. Sign out, then use the code."
        ),
        InviteFault.EMPTY: translate("Online", "Paste an invite, or type a server’s address."),
        InviteFault.UNREADABLE: translate(
            "Online",
            "No invite, table code or server address could be made out. "
            "Try it without the words around it.",
        ),
        InviteFault.SEVERAL: translate(
            "Online", "That names more than one server or table. Paste only the one you want."
        ),
        InviteFault.UNENCRYPTED: translate(
            "Online", "That address is not encrypted. On the internet it must begin with https://."
        ),
    }[problem]


def _server_text(problem: WebFault | Ending) -> str:
    newer = translate("Online", "This server needs a newer Big 2. Update yours to play here.")
    older = translate("Online", "This server is older than your Big 2. Ask for it to be updated.")
    full = translate("Online", "The server is full just now. Try again in a few minutes.")
    strange = translate("Online", "What answered there is not a Big 2 server. Check the address.")
    texts: dict[WebFault | Ending, str] = {
        WebFault.CERTIFICATE: translate(
            "Online",
            "The server’s certificate cannot be trusted, so nothing was sent to it. "
            "Check the address and this device’s date, or tell whoever runs the server.",
        ),
        WebFault.TOO_MANY: translate(
            "Online", "Too many guests have signed up from your network. Try again in an hour."
        ),
        WebFault.NO_BROWSER: translate(
            "Online", "No web browser could be opened. Install one, or play as a guest."
        ),
        WebFault.WRONG_CODE: translate(
            "Online", "That code does not work. It is mistyped, used, replaced or out of date."
        ),
        WebFault.TOO_MANY_CODES: translate(
            "Online", "That was too many codes. Try again in an hour."
        ),
        WebFault.SIGNED_OUT: _own_text(LoginNotice.EXPIRED),
        WebFault.TIMED_OUT: translate("Online", "The sign-in took too long. Try again."),
        WebFault.WRONG_ISSUER: translate(
            "Online", "The sign-in came back from another server, so Big 2 did not use it."
        ),
        Denial.REPLACED: translate("Online", "Your account is now in use on another device."),
        WebFault.NOT_A_SERVER: strange,
        Failure.NONSENSE: strange,
        WebFault.BUSY: full,
        Denial.FULL: full,
        WebFault.UPDATE_HERE: newer,
        Failure.UPDATE_HERE: newer,
        Denial.UPDATE_NEEDED: newer,
        WebFault.UPDATE_THERE: older,
        Failure.UPDATE_THERE: older,
        Denial.BAD_MESSAGE: older,
    }
    unreachable = translate(
        "Online", "The server does not answer. Check your connection and the address."
    )
    return texts.get(problem, unreachable)


def _facebook_text(trouble: SignInFailure) -> str:
    return {
        SignInFailure.CANCELLED: translate(
            "Online", "The sign-in was cancelled. Nothing has changed."
        ),
        SignInFailure.FACEBOOK_DOWN: translate(
            "Online", "Facebook is not answering. Try again later, or play as a guest."
        ),
        SignInFailure.MISCONFIGURED: translate(
            "Online",
            "Facebook sign-in is not set up correctly on this server. Tell whoever runs it, or "
            "play as a guest.",
        ),
        SignInFailure.INVITATION_NEEDED: invitation_needed_text(),
        SignInFailure.BUSY: translate(
            "Online", "There have been too many sign-ins just now. Wait a while and try again."
        ),
        SignInFailure.PERMISSION: translate(
            "Online", "Big 2 needs your name from Facebook. Try again, and allow it."
        ),
        SignInFailure.START_AGAIN: translate(
            "Online", "The sign-in did not go through. Try again."
        ),
        SignInFailure.SIGN_IN_AGAIN: translate(
            "Online", "Facebook wants you to log in afresh. Try again."
        ),
        SignInFailure.VISIT_FACEBOOK: translate(
            "Online", "Your Facebook account needs attention. Visit facebook.com, then try again."
        ),
    }[trouble]


def this_device_only_text() -> str:
    return translate(
        "Online",
        "Only this device can reach the server, so the invite will not work for anybody else. "
        "Start the server with --host 0.0.0.0, on a network that your friends share.",
    )


def no_facebook_text(offered_at: str | None) -> str:
    if offered_at is None:
        return translate("Online", "This server does not offer Facebook sign-in.")
    text = translate("Online", "To sign in with Facebook, reach this server at {address}.")
    return text.format(address=offered_at)


def keeping_text(*, in_keyring: bool) -> str:
    if in_keyring:
        return translate("Online", "Your sign-in is kept in this device’s keyring.")
    return translate(
        "Online", "This device has no keyring, so your sign-in is kept in a file private to you."
    )


def record_text(profile: Profile) -> str:
    if not profile.matches:
        return translate("Online", "No rated matches yet")
    rating = translate("Online", "Rating {rating}").format(rating=profile.rating)
    return f"{rating} · {wins_text(profile)}"


def wins_text(profile: Profile) -> str:
    text = translate("Online", "Won {wins} of {matches}")
    return text.format(wins=profile.wins, matches=profile.matches)


def presence_text(friend: Friend) -> str:
    if friend.playing:
        return translate("Online", "At a table")
    return translate("Online", "Online") if friend.online else translate("Online", "Offline")


def place_text(match: HistoryEntry) -> str:
    if match.left:
        return translate("Online", "Left early")
    return (
        translate("Online", "First place"),
        translate("Online", "Second place"),
        translate("Online", "Third place"),
        translate("Online", "Fourth place"),
    )[match.place - 1]


def rated_text(lobby: Lobby) -> str:
    if any(seat.player.bot_level for seat in lobby.seats):
        return translate("Online", "A match is rated only when people fill every seat.")
    if lobby.evening is None or lobby.evening.rated:
        return translate("Online", "This match is rated.")
    return translate("Online", "A match with hints, changing seats or no clock is not rated.")


def rating_text(rating: int, change: int) -> str:
    text = translate("Online", "Your rating is now {rating} ({change}).")
    return text.format(rating=rating, change=signed(change))


def verdict_text(verdict: Verdict | None) -> str:
    return {
        None: translate("Online", "The server has not yet shown how it shuffled."),
        Verdict.FAIR: translate("Online", "Shuffle verified: this deal was not rigged."),
        Verdict.UNVERIFIED: translate(
            "Online", "Shuffle not verified: this device had no part in the shuffle."
        ),
        Verdict.FORGED: forged_banner(),
    }[verdict]


def forged_banner() -> str:
    return translate("Online", "A deal failed its check. This server may be cheating.")


def forged_notice() -> str:
    return translate(
        "Online",
        "The cards were not the shuffle that this server had promised. It is faulty or it is "
        "cheating. Do not trust its deals, and tell whoever runs it.",
    )
