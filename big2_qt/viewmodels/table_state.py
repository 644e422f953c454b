"""What the table screen says about the match as a whole, derived from the frame on show."""

from dataclasses import dataclass

from big2.client.playback import Frame
from big2.protocol.view import Phase
from big2.rules import PRESETS, Direction, Ruleset
from big2.wording.commentary import caption
from big2.wording.names import progress, rules_title, seat_name
from big2_qt.viewmodels.rows import Row


class AwaitedGuest(Row):
    id: int
    """Their seat."""
    name: str


@dataclass(frozen=True, slots=True)
class TableState:
    rules: Ruleset = PRESETS["hong-kong"]
    match_id: str = ""
    deal: int = 0
    """Its number in the saved match, which begins when the player got their seat."""
    retrying: bool = False
    """Then `match_id` and `deal` name the original, whose review there is a way back to."""
    title: str = ""
    progress: str = ""
    players: int = 4
    hand_size: int = 13
    clockwise: bool = False
    practice: bool = True
    handless: bool = False
    """The bottom seat is not this player's, or its hand is covered."""
    may_hint: bool = True
    takes_turns: bool = False
    can_restart: bool = False
    caption: str = ""
    earlier_plays: int = 0
    """In the trick on the table, before the play to beat."""
    play_size: int = 1
    """The most cards in a play of that trick."""
    excusable: tuple[AwaitedGuest, ...] = ()


def table_state(frame: Frame, title: str, *, may_excuse: bool) -> TableState:
    view = frame.view
    rules = rules_title(view.rules, view.rules_name)
    excusable = view.awaited if may_excuse else []
    sizes = [len(cards) for _, cards in frame.trick if cards]
    return TableState(
        rules=view.rules,
        match_id=view.match_id,
        deal=view.deal - view.first_deal + 1,
        title=title or rules,
        progress=rules
        if title and view.rules.match_deals == 1
        else progress(view.deal, view.rules),
        players=view.rules.players,
        hand_size=view.rules.hand_size,
        clockwise=view.rules.direction is Direction.CLOCKWISE,
        practice=view.practice,
        takes_turns=view.takes_turns,
        may_hint=view.may_hint,
        handless=view.you is None,
        can_restart=view.practice and view.phase is Phase.PLAYING,
        caption=caption(frame),
        earlier_plays=len(sizes[1:]),
        play_size=max(sizes, default=1),
        excusable=tuple(AwaitedGuest(seat, seat_name(view, seat)) for seat in excusable),
    )
