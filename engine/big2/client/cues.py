"""Which sounds a frame calls for."""

from enum import StrEnum

from big2.client.playback import Frame
from big2.protocol.messages import EventKind
from big2.rules import is_bomb


class Cue(StrEnum):
    DEAL = "deal"
    PLAY = "play"
    PASS = "pass"
    YOUR_TURN = "your-turn"
    LAST_CARD = "last-card"
    BOMB = "bomb"
    WIN = "win"


def cues(frame: Frame) -> list[Cue]:
    view, event = frame.view, frame.event
    if event is None or view.cards is None:
        return []
    board, played = view.cards.board, event.kind is EventKind.PLAYED
    wanted = {
        Cue.DEAL: frame.deals_cards,
        Cue.PLAY: played,
        Cue.PASS: event.kind is EventKind.PASSED,
        Cue.YOUR_TURN: frame.settled and view.to_move == view.seat,
        Cue.LAST_CARD: played and board.counts[event.seat] == 1,
        Cue.BOMB: played and board.to_beat is not None and is_bomb(view.rules, board.to_beat),
        Cue.WIN: event.kind is EventKind.DEAL_WON and event.seat == view.seat,
    }
    return [cue for cue in Cue if wanted[cue]]
