"""Every face-up card on the table, as one list model.

A card keeps its row, and so its QML item, from the hand to the pile and away, and from one deal
to the next: building items as cards turn up would stall their animation. QML moves each card to
wherever its row now says. A card that leaves the hand unplayed leaves no trace in its row.
"""

from typing import Any, NamedTuple

from PySide6.QtCore import (
    Property,
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    Qt,
    Signal,
    Slot,
)
from PySide6.QtCore import QPersistentModelIndex as PersistentIndex

from big2.client.playback import Frame
from big2.client.tricks import as_laid
from big2.protocol.messages import EventKind
from big2.rules import DECK, Card, Cards
from big2.wording.cards import spoken_card, spoken_cards
from big2.wording.names import seat_name
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.seat import Place, place_of

HAND, PILE, GONE, SPARE = "hand", "pile", "gone", "spare"
PLAYS_ON_PILE = 6
"""The play to beat, as many earlier ones as the table ever shows, and one that is fading."""


class CardRow(NamedTuple):
    card: int
    spoken: str
    """On the pile, the first card of a play speaks for all of it."""
    zone: str
    slot: int
    slots: int
    place: int = Place.BOTTOM.value
    """On the pile, who played it. Once gone, who it goes to."""
    depth: int = 0
    """How many plays have come after it."""
    selected: bool = False
    shown: bool = True
    """While it is false, the card takes its place unseen and without gliding."""


_ROLES = dict(enumerate(CardRow._fields, start=Qt.ItemDataRole.UserRole))
_ROOT = QModelIndex()


def _spare(card: int) -> CardRow:
    return CardRow(card, "", SPARE, 0, 0, shown=False)


def _pile_rows(frame: Frame) -> list[CardRow]:
    view = frame.view
    plays = [(seat, cards) for seat, cards in frame.trick if cards]
    rows = []
    for depth, (seat, cards) in enumerate(reversed(plays[-PLAYS_ON_PILE:])):
        spoken = f"{seat_name(view, seat)}: {spoken_cards(view.rules, cards)}"
        place = place_of(view, seat).value
        rows += [
            CardRow(int(card), "" if slot else spoken, PILE, slot, len(cards), place, depth)
            for slot, card in enumerate(as_laid(view.rules, cards))
        ]
    return rows


@QmlElement
class CardsModel(QAbstractListModel):
    choresChanged = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[CardRow] = []
        self._off_hand: list[CardRow] = []

    hasChores = Property(
        bool, lambda self: len(self.rows) < len(DECK) or bool(self._used()), notify=choresChanged
    )

    def rowCount(self, parent: QModelIndex | PersistentIndex = _ROOT) -> int:
        return len(self.rows)

    def roleNames(self) -> dict[int, QByteArray]:
        return {role: QByteArray(name.encode()) for role, name in _ROLES.items()}

    def data(self, index: QModelIndex | PersistentIndex, role: int = 0) -> Any:
        return getattr(self.rows[index.row()], _ROLES[role]) if role in _ROLES else None

    @Slot()
    def doChore(self) -> None:
        """Has QML get one card ready before it is needed. All at once, they would stall a move."""
        if used := self._used():
            self._change(used[0], _spare(self.rows[used[0]].card))
        elif missing := set(map(int, DECK)) - {row.card for row in self.rows}:
            self._add(min(missing))
        self.choresChanged.emit()

    def empty(self) -> None:
        """Before a new screen is built, which would otherwise build the whole deck at once."""
        self.beginResetModel()
        self.rows = []
        self.endResetModel()
        self.choresChanged.emit()

    def clear(self) -> None:
        self._off_hand = []
        self._become([])

    def show_frame(self, frame: Frame) -> None:
        """Takes effect with the next `show_hand`."""
        pile = _pile_rows(frame)
        on_pile = {row.card for row in pile}
        left = [row for row in self._off_hand if row.card not in on_pile]
        if frame.event and frame.shows(EventKind.TRICK_WON):
            winner = place_of(frame.view, frame.event.seat).value
            gone = [row._replace(zone=GONE, place=winner) for row in left if row.zone == PILE]
        elif frame.shows(EventKind.UNDONE):
            gone = [row._replace(zone=GONE) for row in left if row.zone == PILE]
        else:  # By a trick's second move, the last one has long faded.
            gone = [row for row in left if row.zone == GONE and len(frame.trick) < 2]
        self._off_hand = [*gone, *pile]

    def show_hand(self, hand: tuple[Card, ...], selection: Cards) -> None:
        held = [
            CardRow(int(card), spoken_card(card), HAND, slot, len(hand), selected=card in selection)
            for slot, card in enumerate(hand)
        ]
        self._become([*self._off_hand, *held])

    def _become(self, rows: list[CardRow]) -> None:
        wanted = {row.card: row for row in rows}
        for at, old in enumerate(self.rows):
            if old.shown and old.card in wanted:
                self._change(at, wanted.pop(old.card))
            elif old.shown:
                self._change(at, old._replace(shown=False))
                if old.zone == HAND:
                    self._change(at, _spare(old.card))
        for row in wanted.values():
            self._put_last(row.card)
            self._change(len(self.rows) - 1, row._replace(shown=False))
            self._change(len(self.rows) - 1, row)
        self.choresChanged.emit()

    def _used(self) -> list[int]:
        """The rows of cards that are out of sight, but still drawn as they lay on the pile."""
        return [at for at, row in enumerate(self.rows) if not row.shown and row.zone != SPARE]

    def _change(self, at: int, new: CardRow) -> None:
        old, self.rows[at] = self.rows[at], new
        if new != old:
            roles = [role for role, was, now in zip(_ROLES, old, new, strict=True) if was != now]
            index = self.createIndex(at, 0)
            self.dataChanged.emit(index, index, roles)

    def _add(self, card: int) -> None:
        self.beginInsertRows(_ROOT, len(self.rows), len(self.rows))
        self.rows.append(_spare(card))
        self.endInsertRows()

    def _put_last(self, card: int) -> None:
        """A screen reader then meets the cards in the order in which they were laid out."""
        at = next((at for at, row in enumerate(self.rows) if row.card == card), None)
        if at is None:
            self._add(card)
        elif at != len(self.rows) - 1:
            self.beginMoveRows(_ROOT, at, at, _ROOT, len(self.rows))
            self.rows.append(self.rows.pop(at))
            self.endMoveRows()
