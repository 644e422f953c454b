"""What this deal has shown so far. Worked out only when read, since it is mostly out of sight."""

from collections.abc import Sequence

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.client.tricks import Trick, as_laid, played_cards, tricks
from big2.protocol.view import TableView
from big2.rules import DECK, Cards, classify
from big2.wording.cards import combination_name, spoken_cards
from big2.wording.names import seat_name
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import Row, list_property
from big2_qt.viewmodels.snapshot import publish
from big2_qt.wording import translate


class LoggedMove(Row):
    name: str
    avatar: int
    cards: Sequence[int]
    spoken: str


class LoggedTrick(Row):
    id: int
    """Its number, from 1."""
    highest: str
    """Who made its highest play, and what that is."""
    moves: Sequence[LoggedMove]


def _tricks(view: TableView | None) -> list[LoggedTrick]:
    if view is None or view.board is None:
        return []
    return [
        LoggedTrick(number, _highest(view, trick), [logged_move(view, *m) for m in trick])
        for number, trick in enumerate(tricks(view.rules, view.board), start=1)
    ]


def _highest(view: TableView, trick: Trick) -> str:
    plays = ((seat, classify(view.rules, cards)) for seat, cards in reversed(trick))
    named = (f"{seat_name(view, s)} · {combination_name(view.rules, p)}" for s, p in plays if p)
    return next(named, "")


def logged_move(view: TableView, seat: int, cards: Cards) -> LoggedMove:
    name = seat_name(view, seat)
    what = spoken_cards(view.rules, cards) if cards else translate("Table", "Pass")
    avatar = view.players[seat].avatar
    return LoggedMove(name, avatar, as_laid(view.rules, cards), f"{name}: {what}")


def _whereabouts(view: TableView | None) -> str:
    """A letter for each card, by its number: (p)layed, (m)ine or (u)nseen."""
    if view is None or view.board is None:
        return "u" * len(DECK)
    played, hand = played_cards(view.board), view.hand or ()
    return "".join("p" if card in played else "m" if card in hand else "u" for card in DECK)


@QmlElement
class DealLogViewModel(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.state: TableView | None = None
        self._listing = False

    tricks = list_property(LoggedTrick, lambda s: _tricks(s.state) if s._listing else (), changed)
    whereabouts = Property(str, lambda self: _whereabouts(self.state), notify=changed)

    @Slot(bool)
    def setListing(self, listing: bool) -> None:
        self._listing = listing
        self.changed.emit()

    def show(self, view: TableView | None) -> None:
        publish(self, view)
