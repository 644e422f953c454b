"""Which sounds and effects a frame calls for."""

from enum import StrEnum

from big2.client.outcome import Fortune, deal_fortune
from big2.client.playback import Frame
from big2.protocol.messages import EventKind
from big2.rules import DECK, Cards, Kind, Ruleset, classify, is_bomb


class Cue(StrEnum):
    DEAL = "deal"
    PLAY = "play"
    PASS = "pass"
    SWEEP = "sweep"
    YOUR_TURN = "your-turn"
    LAST_CARD = "last-card"
    TOP_CARD = "top-card"
    BOMB = "bomb"
    STRAIGHT_FLUSH = "straight-flush"
    WIN = "win"
    LOSS = "loss"
    HEAVY_LOSS = "heavy-loss"
    # No frame calls for these three: the results ask for them as they are shown.
    SCORE = "score"
    MATCH_WIN = "match-win"
    MATCH_LOSS = "match-loss"
    # The player's own handling of their cards.
    SELECT = "select"
    SORT = "sort"


_ENDINGS = {
    Fortune.WON: Cue.WIN,
    Fortune.GAINED: Cue.SCORE,
    Fortune.LOST: Cue.LOSS,
    Fortune.LOST_HEAVILY: Cue.HEAVY_LOSS,
}


def big_play(rules: Ruleset, cards: Cards) -> Cue | None:
    """A play is at most one of the three. The top card counts only as a single or in a pair."""
    play = classify(rules, cards)
    if play is None:
        return None
    if play.kind is Kind.STRAIGHT_FLUSH:
        return Cue.STRAIGHT_FLUSH
    if play.kind is Kind.FOUR_OF_A_KIND or is_bomb(rules, play):
        return Cue.BOMB
    return Cue.TOP_CARD if len(cards) <= 2 and max(DECK, key=rules.strength) in cards else None


def cues(frame: Frame) -> list[Cue]:
    view, event = frame.view, frame.event
    if event is None or view.board is None:
        return []
    wanted: set[Cue | None] = set()
    if frame.deals_cards:
        wanted.add(Cue.DEAL)
    elif event.kind is EventKind.PASSED:
        wanted.add(Cue.PASS)
    elif event.kind is EventKind.TRICK_WON:
        wanted.add(Cue.SWEEP)
    elif event.kind is EventKind.PLAYED and view.board.history:
        wanted |= {Cue.PLAY, big_play(view.rules, view.board.history[-1][1])}
        if view.board.counts[event.seat] == 1:
            wanted.add(Cue.LAST_CARD)
    elif event.kind is EventKind.DEAL_WON and view.result:
        wanted.add(_ENDINGS[deal_fortune(view, view.result)])
    if frame.settled and view.you is not None and view.to_move == view.you:
        wanted.add(Cue.YOUR_TURN)
    return [cue for cue in Cue if cue in wanted]
