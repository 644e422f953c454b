"""The words that the browser's page holds itself. All that depends on the rules comes in scenes."""

from big2.client.hand_order import Sort
from big2.client.speeds import STEP_SECONDS
from big2.client.visit import Outage
from big2.protocol.answers import ServerReason
from big2.protocol.fields import AVATARS
from big2.protocol.handshake import Denial
from big2.protocol.messages import Phrase
from big2.protocol.social import Offence, SocialReason
from big2.rules import DECK
from big2.wording import lan, order, social, translate
from big2.wording.cards import spoken_card
from big2.wording.hand import sort_name
from big2.wording.languages import NAMES
from big2.wording.names import avatar_name
from big2.wording.phrases import phrase_text
from big2.wording.rules.guide import chapter_titles
from big2.wording.setbacks import setback_text


def page_words(language: str) -> dict[str, object]:
    """A context other than `Browser` is that of the app's screen which has the same words."""
    speeds = {
        "relaxed": translate("SpeedChoice", "Relaxed"),
        "normal": translate("SpeedChoice", "Normal"),
        "fast": translate("SpeedChoice", "Fast"),
    }
    return {
        "language": language,
        "languages": {code: own for code, (own, _) in NAMES.items()},
        "animals": [avatar_name(avatar) for avatar in range(AVATARS)],
        "cards": {str(card): spoken_card(card) for card in DECK},
        "phrases": {phrase.value: phrase_text(phrase) for phrase in Phrase},
        "sorts": {sort.value: sort_name(sort) for sort in Sort},
        "chapters": {key: title for key, title in chapter_titles().items() if key != "controls"},
        "speeds": [{"label": speeds[key], "seconds": step} for key, step in STEP_SECONDS.items()],
        "denials": _denials(),
        "setbacks": {reason.value: setback_text(reason) for reason in ServerReason},
        **_door(),
        **_table(),
        **_sheets(),
        **_people(),
        **_account(),
    }


def _denials() -> dict[str, str]:
    reload = translate("Browser", "This page is out of date. Load it again.")
    return {denial.value: lan.ending_text(denial, away=False) for denial in Denial} | {
        Denial.UPDATE_NEEDED.value: reload,
        Denial.BAD_MESSAGE.value: reload,
        Denial.EXCUSED.value: translate("Browser", "A bot is playing for you. Your seat is kept."),
        Denial.REPLACED.value: translate("Browser", "Your seat is open in another tab."),
    }


def _door() -> dict[str, str]:
    return {
        "game": translate("Main", "Big 2"),
        "yourName": translate("ProfileEditor", "Your name"),
        "yourPicture": translate("SignIn", "How the others see you"),
        "sitDown": translate("Welcome", "Take a seat"),
        "watch": translate("PeopleSheet", "Just watch"),
        "calling": translate("Waiting", "Connecting…"),
        "orInTheApp": translate(
            "Browser", "If you have the app, paste this page’s address under Play online."
        ),
        "tooOld": translate("Browser", "This browser is too old. Update it, or use another."),
        "unreachable": translate(
            "Browser", "The table does not answer. Check your Wi-Fi, and try again."
        ),
        "outage": lan.outage_text(Outage.NO_ANSWER),
        "hostAway": lan.outage_text(Outage.PAUSED),
        "hostGone": translate(
            "Browser",
            "The table does not answer, so the host may have closed it. "
            "If it comes back, this page returns to it.",
        ),
        "seatLost": lan.seat_lost_text(),
        "giveUpSeat": translate("OnlineScreen", "Give up the seat"),
        "nameNeeded": translate("Online", "Type a name first."),
        "expired": translate("Online", "Your session has ended. Sign in again to play."),
        "invitationNeeded": order.invitation_needed_text(),
        "banned": order.banned_text(),
        "banReason": order.reason_text("%1"),
        "notice": order.notice_text("%1"),
        "tooManyGuests": translate(
            "Online", "Too many guests have signed up from your network. Try again in an hour."
        ),
    }


def _table() -> dict[str, str]:
    return {
        "menu": translate("TopBar", "Menu"),
        "scores": translate("TopBar", "Scores"),
        "yourTurn": translate("OwnSeat", "Your turn"),
        "yourHand": translate("HandKeys", "Your hand"),
        "pass": translate("MoveButtons", "Pass"),
        "clear": translate("MoveButtons", "Clear the selection"),
        "autoPass": translate("HandTools", "Auto pass"),
        "changeSort": translate("HandTools", "Change the sort. Now: %1"),
        "say": translate("HandTools", "Say"),
        "says": translate("Remarks", "%1 says: %2"),
        "opponent": translate("Opponent", "%1. Cards: %2. Score: %3."),
        "passed": translate("Opponent", "Passed"),
        "lastCard": translate("CardCount", "1 left!"),
        "fiveSeconds": translate("TurnClock", "Five seconds left"),
        "total": translate("ResultRow", "Total %1"),
        "waitingForOthers": translate("ResultSheet", "Waiting for the others"),
        "matchResult": translate("ResultSheet", "Match result"),
        "done": translate("HandTools", "Done"),
    }


def _sheets() -> dict[str, str]:
    return {
        "close": translate("Sheet", "Close"),
        "rules": translate("Terms", "Rules"),
        "readRules": translate("Terms", "Read the rules"),
        "gestures": translate(
            "Browser",
            "Tap or slide over cards to select them. Swipe up to play, and flick sideways to sort.",
        ),
        "speed": translate("SpeedChoice", "Game speed"),
        "fourColours": translate("AccessPanel", "Four-colour suits"),
        "mute": translate("PhrasesSheet", "Mute other players"),
        "chooseLanguage": translate("LanguagePanel", "Language"),
        "tally": translate("PeopleSheet", "Tally"),
        "alsoHere": translate("Browser", "Also here"),
        "leave": translate("TableSheets", "Leave"),
        "leaveTitle": translate("TableSheets", "Leave the table?"),
        "leaveMatch": translate(
            "TableSheets", "The match is not over, and other people are playing it."
        ),
        "cancel": translate("ConfirmSheet", "Cancel"),
    }


def _people() -> dict[str, object]:
    return {
        "people": translate("Browser", "Other players"),
        "mutePerson": translate("MuteSwitch", "Mute"),
        "block": translate("ContactActions", "Block"),
        "unblock": translate("ContactActions", "Unblock"),
        "blocked": translate("Social", "Blocked"),
        "blocking": translate(
            "ContactActions",
            "You will not hear them or be seated with them again, and they cannot invite you. "
            "They are not told. A match that is on carries on.",
        ),
        "blockedNow": translate(
            "ContactActions", "Blocked. You will not be seated together again."
        ),
        "report": translate("ContactActions", "Report"),
        "reportTitle": translate("ContactActions", "Report %1"),
        "reported": social.reported_text(),
        "offences": {offence.value: social.offence_name(offence) for offence in Offence},
        "socialProblems": {reason.value: social.problem_text(reason) for reason in SocialReason},
    }


def _account() -> dict[str, str]:
    return {
        "yourAccount": translate("OnlineAccountScreen", "Your account"),
        "haveAccount": translate("Welcome", "I have an account"),
        "moveToApp": translate("Browser", "Use in the app, or on another device"),
        "getRecoveryCode": translate("GuestTools", "Get a recovery code"),
        "replacesRecoveryCode": translate("Browser", "A new recovery code replaces the last one."),
        "moveSteps": translate(
            "AccountCodeSheet",
            "On the other device, choose Play online, enter the address %1, and choose "
            "“I have an account”. The code works once, within %2 minutes.",
        ),
        "recoverySteps": translate(
            "AccountCodeSheet",
            "Write it down with the address %1, and keep it away from this device. "
            "It is not shown again. Using it signs your other devices out.",
        ),
        "keepCodeSecret": translate(
            "AccountCodeSheet", "Whoever has this code can take your account."
        ),
        "signInWithCode": translate("SignInCodeSheet", "Sign in with a code"),
        "whereCodesAre": translate(
            "SignInCodeSheet",
            "Get a code under Your account on your other device. "
            "If that device is lost, enter your recovery code.",
        ),
        "proceed": translate("PasteSheet", "Continue"),
        "wrongCode": translate(
            "Online", "That code does not work. It is mistyped, used, replaced or out of date."
        ),
        "tooManyCodes": translate("Online", "That was too many codes. Try again in an hour."),
    }
