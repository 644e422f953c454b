"""What to tell a player beside their hand, and what its buttons are called."""

from big2.client.hand_order import Sort
from big2.client.session import Remark, Session
from big2.rules import classify
from big2.wording import paragraph, translate, turns
from big2.wording.cards import combination_name


def advice(session: Session, tip: str = "") -> tuple[str, bool]:
    """The words, and whether they object to the selection. `tip` is a lesson's."""
    view, frame = session.cards, session.frame
    if view is None or frame is None:
        return "", False
    refusal = session.why_not(session.selection) if session.my_turn and session.selection else None
    message = _remark(session)
    if session.remark is Remark.SORTED or (session.must_pass and session.remark is None):
        message = "" if tip else message
    message = message or tip
    objecting = not message and refusal is not None
    if not message and refusal:
        message = turns.refusal(refusal, view, session.selection)
    elif not message and frame.view.watching:
        message = turns.watching(frame.view.finish_of(view.seat) or 1)
    elif not message:
        message = turns.prompt(view) if session.my_turn else ""
    if session.auto_passing and frame.unbeatable:
        message = ""  # The caption gives the reason, and this turn is too short to read in.
    return message, objecting


def play_label(session: Session) -> str:
    view = session.cards
    if view and (play := classify(view.rules, session.selection)):
        return translate("Hand", "Play {play}").format(play=combination_name(view.rules, play))
    return translate("Hand", "Play")


def sort_name(sort: Sort) -> str:
    return {
        Sort.RANK: translate("Hand", "By rank"),
        Sort.SUIT: translate("Hand", "By suit"),
        Sort.COMBINATION: translate("Hand", "By combo"),
    }[sort]


def _remark(session: Session) -> str:
    if session.auto_passing:
        return translate("Hand", "You cannot beat it, so you pass")
    match session.remark:
        case Remark.SORTED:
            return turns.sorted_by(session.order)
        case Remark.HINT_PLAY:
            return paragraph(translate("Hand", "Hint: play these."), session.hint_reason)
        case Remark.HINT_PASS:
            return paragraph(translate("Hand", "Hint: pass."), session.hint_reason)
        case Remark.CONFIRM_PASS:
            return translate("Hand", "You have a play selected. Pass again if you mean it")
        case Remark.RESTORED:
            return translate(
                "Hand", "The table had a fault, and has gone back to its last saved move"
            )
        case None if session.must_pass and not session.selection:
            return translate("Hand", "You have no play here: pass")
    return ""
