"""Tells the table screen of the plays that deserve a flourish."""

from PySide6.QtCore import QObject, Signal

from big2.client.cues import Cue, big_play
from big2.client.playback import Frame
from big2.protocol.messages import EventKind
from big2.rules import Bombs, Ruleset
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.seat import place_of
from big2_qt.wording import translate


def _exclamation(rules: Ruleset, cue: Cue) -> str:
    if cue is Cue.TOP_CARD:
        return translate("Moments", "Big two!")
    if cue is Cue.STRAIGHT_FLUSH:
        return translate("Moments", "Straight flush!")
    if rules.bombs is Bombs.NONE:
        return translate("Moments", "Four of a kind!")
    return translate("Moments", "Bomb!")


@QmlElement
class MomentsViewModel(QObject):
    happened = Signal(str, int, int, str)
    """With the moment's name, its player's place, the suit of the play, and a few words."""

    def show(self, frame: Frame) -> None:
        view, board = frame.view, frame.view.board
        if not frame.shows(EventKind.PLAYED) or board is None or not board.history:
            return
        seat, cards = board.history[-1]
        place, suit = place_of(view, seat).value, max(cards).suit
        if big := big_play(view.rules, cards):
            self.happened.emit(big.value, place, suit, _exclamation(view.rules, big))
        if board.counts[seat] == 1:
            self.happened.emit(Cue.LAST_CARD.value, place, suit, translate("Moments", "Last card!"))
        elif board.counts[seat] == 0:
            # The player's own flourish is over the pile, where a big play's words already are.
            crowded = big and seat == view.you
            self.happened.emit("out", place, suit, "" if crowded else translate("Moments", "Out!"))
