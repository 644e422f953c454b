"""Every face-up card on the table, as one list model.

A card keeps its row, and so its QML item, from the hand to the pile and away. The model never
resets: rows come, go and change, and QML animates each card to wherever its row now says.
"""

from dataclasses import dataclass, fields, replace
from typing import Any

from PySide6.QtCore import QAbstractListModel, QByteArray, QModelIndex, QObject, Qt
from PySide6.QtCore import QPersistentModelIndex as PersistentIndex

from big2.client.playback import Frame
from big2.client.tricks import as_laid
from big2.protocol.messages import EventKind
from big2.rules import Card, Cards
from big2.wording.cards import spoken_card, spoken_cards
from big2.wording.names import seat_name
from big2_qt.viewmodels.seat import Place, place_of

HAND, PILE, GONE = "hand", "pile", "gone"
PLAYS_ON_PILE = 6
"""The play to beat, as many earlier ones as the table ever shows, and one that is fading."""


@dataclass(frozen=True, slots=True)
class CardRow:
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


_ROLES = {Qt.ItemDataRole.UserRole + i: field.name for i, field in enumerate(fields(CardRow))}
_ROOT = QModelIndex()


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


class CardsModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[CardRow] = []
        self._off_hand: list[CardRow] = []

    def rowCount(self, parent: QModelIndex | PersistentIndex = _ROOT) -> int:
        return len(self.rows)

    def roleNames(self) -> dict[int, QByteArray]:
        return {role: QByteArray(name.encode()) for role, name in _ROLES.items()}

    def data(self, index: QModelIndex | PersistentIndex, role: int = 0) -> Any:
        return getattr(self.rows[index.row()], _ROLES[role]) if role in _ROLES else None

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
            gone = [replace(row, zone=GONE, place=winner) for row in left if row.zone == PILE]
        elif frame.shows(EventKind.UNDONE):
            gone = [replace(row, zone=GONE) for row in left if row.zone == PILE]
        else:
            gone = [row for row in left if row.zone == GONE]
        self._off_hand = [*gone, *pile]

    def show_hand(self, hand: tuple[Card, ...], selection: Cards) -> None:
        held = [
            CardRow(int(card), spoken_card(card), HAND, slot, len(hand), selected=card in selection)
            for slot, card in enumerate(hand)
        ]
        self._become([*self._off_hand, *held])

    def _become(self, rows: list[CardRow]) -> None:
        wanted = {row.card: row for row in rows}
        for index in reversed(range(len(self.rows))):
            if self.rows[index].card not in wanted:
                self.beginRemoveRows(_ROOT, index, index)
                del self.rows[index]
                self.endRemoveRows()
        for index, old in enumerate(self.rows):
            self.rows[index] = new = wanted.pop(old.card)
            if new != old:
                roles = [
                    r for r, name in _ROLES.items() if getattr(new, name) != getattr(old, name)
                ]
                self.dataChanged.emit(self.index(index), self.index(index), roles)
        if wanted:
            self.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(wanted) - 1)
            self.rows.extend(wanted.values())
            self.endInsertRows()
