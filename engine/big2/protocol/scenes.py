"""For a client that knows no rules: the table says what to show, in the player's language.

Such a client still joins, moves and speaks by the ordinary messages.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from big2.protocol.fields import AnyCards, Avatar, Count, Flag, Identifier, at_most, between
from big2.protocol.wire import message

T = TypeVar("T")

Words = Annotated[str, at_most(2000)]
Laid = Annotated[str, at_most(52 * 3)]
"""Cards from left to right."""
Few = Annotated[tuple[T, ...], at_most(128)]
Seconds = Annotated[float, between(0, 3600)]


@message("prefer")
class Prefer:
    """Asks for scenes, or changes how they are made."""

    language: Identifier
    sort: Literal["rank", "suit", "combination"]
    auto_pass: Flag
    step_seconds: Annotated[float, between(0, 5)]


@message("select")
class Select:
    """Selects cards, so that the table can say whether they will do, or why not."""

    number: Count
    cards: AnyCards
    offer: Identifier | None = None
    """The id of an offer. The table then chooses the selection."""


@message("ask-rules")
class AskRules:
    chapter: Literal["basics", "plays", "turns", "scoring"]


@message("ping")
class Ping:
    """A web page can neither send nor see the WebSocket's own pings."""


@message("pong")
class Pong: ...


@dataclass(frozen=True, slots=True)
class Button:
    id: Identifier
    label: Words
    sends: Words
    """The text of a message, to be sent as it is."""


@dataclass(frozen=True, slots=True)
class Figure:
    """A person or a bot, in a seat or in a list."""

    name: Words
    avatar: Avatar
    mine: Flag
    here: Flag
    note: Words
    score: Words


@dataclass(frozen=True, slots=True)
class SeatScene:
    seat: Count
    figure: Figure
    count: Count
    to_move: Flag
    passed: Flag


@dataclass(frozen=True, slots=True)
class Run:
    """Cards that lie together, and what they are called."""

    cards: Laid
    label: Words


@dataclass(frozen=True, slots=True)
class Offer:
    """A kind of play that the hand holds, or a hint."""

    id: Identifier
    label: Words
    legal: Flag
    selected: Flag


@dataclass(frozen=True, slots=True)
class HandScene:
    cards: Laid
    second_row: Count
    groups: Few[Run]
    offers: Few[Offer]
    selection: Laid
    number: Count
    """That of the last `select`, which `selection` and the verdict on it take into account."""
    my_turn: Flag
    can_play: Flag
    can_pass: Flag
    pass_advised: Flag
    label: Words
    advice: Words
    objecting: Flag


@dataclass(frozen=True, slots=True)
class ResultLine:
    figure: Figure
    cards: Laid
    payments: Words
    total: Words


@dataclass(frozen=True, slots=True)
class ResultScene:
    title: Words
    note: Words
    won: Flag
    rows: Few[ResultLine]


@dataclass(frozen=True, slots=True)
class TableScene:
    match: Words
    deal: Count
    moves: Count
    title: Words
    progress: Words
    seats: Few[SeatScene]
    """From the bottom of the screen, counter-clockwise."""
    pile: Few[Laid]
    """The trick's last plays, ending with the one to beat."""
    played_by: Count | None
    caption: Words
    announcement: Words
    seconds_left: Seconds | None
    hand: HandScene | None
    result: ResultScene | None
    podium: ResultScene | None
    sheet: Few[Few[Words]]
    """A line for each deal, in the order of `seats`."""


@dataclass(frozen=True, slots=True)
class TallyScene:
    rows: Few[Figure]
    transfers: Few[Words]


@message("scene")
class Scene:
    title: Words
    summary: Words
    status: Words
    banner: Words
    """What everybody must know at once, such as that play is paused."""
    seats: Few[Figure]
    others: Few[Figure]
    """Those who wait for a seat, from the front of the queue, and then those who watch."""
    tally: TallyScene | None
    buttons: Few[Button]
    table: TableScene | None


@dataclass(frozen=True, slots=True)
class Illustration:
    cards: Laid
    link: Words
    against: Laid
    caption: Words
    verdict: bool | None


@dataclass(frozen=True, slots=True)
class Passage:
    title: Words
    """Empty while the topic of the passage before goes on."""
    text: Words
    examples: Few[Illustration]


@message("chapter")
class Chapter:
    """A part of the table's rules, explained."""

    chapter: Identifier
    passages: Few[Passage]


SceneRequest = Prefer | Select | AskRules | Ping
SceneReply = Scene | Chapter | Pong
