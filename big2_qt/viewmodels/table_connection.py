"""What each way of playing hands to the table screen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from big2.client.playback import Frame
from big2.client.session import Adviser, Session
from big2.protocol.link import Link
from big2.protocol.view import TableView
from big2.store.saved import Arrangement


class Guide(Protocol):
    """Talks the player through a deal."""

    @property
    def allows_auto_pass(self) -> bool: ...

    def advice(self, session: Session) -> str: ...


@dataclass(frozen=True, slots=True)
class TableConnection:
    """A seat at a table, and what whoever arranged it wants to hear about."""

    link: Link
    on_leave: Callable[[], None]
    on_rematch: Callable[[], None] | None = None
    on_excuse: Callable[[int], None] | None = None
    """Has a bot play for the person in a seat."""
    on_finish: Callable[[], object] | None = None
    """Hears that the match's last play has been shown."""
    on_arrange: Callable[[Arrangement], object] | None = None
    arrangement: Arrangement = Arrangement()  # noqa: RUF009 (it is frozen)
    title: str = ""
    """For the top bar, in place of the rules' name."""
    verdict: Callable[[TableView], str] | None = None
    """A line for each deal's result."""
    guide: Guide | None = None
    adviser: Adviser | None = None
    """In place of Hard's hints."""
    puzzle: bool = False
    """The deal begins part of the way through, and its guide is no lesson."""
    reviewable: bool = True
    """Its deals are saved, so the coach can find them."""
    retry_of: tuple[str, int] | None = None
    """The match and the deal whose review this table was opened from."""
    aided: bool = True
    """False takes hints, undo and restarting away from a practice table."""
    chatter: Callable[[Frame], tuple[int, str] | None] | None = None
    """Which bot's seat remarks on a frame, and its words."""
    onward: str = ""
    """The words of the last main button, where `on_rematch` leads to something else."""
    podium: bool = True
    passed_round: bool = False
    """Several people play on this device."""
    visited: bool = False
    """It is a `Visit`'s, whose people and tally the screen can show."""
