"""What the player can do with their hand: select, sort, arrange, play, pass and ask for help."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from big2.client.cues import Cue
from big2.client.hand_order import CardGroup, second_row
from big2.client.session import NOTHING, Remark, Session
from big2.rules import Card, Cards, Kind, Ruleset, classify
from big2.wording import translate
from big2.wording.cards import kind_name, spoken_card, spoken_cards
from big2.wording.hand import advice, play_label, sort_name
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import Row, TextOption, list_property
from big2_qt.viewmodels.snapshot import FieldProperty, publish


class HandGroup(Row):
    id: str
    """Its cards."""
    first: int
    size: int
    label: str
    spoken: str
    selected: bool


@dataclass(frozen=True, slots=True)
class HandState:
    count: int = 0
    has_selection: bool = False
    my_turn: bool = False
    can_play: bool = False
    can_pass: bool = False
    pass_advised: bool = False
    can_undo: bool = False
    watching: bool = False
    watches_fast: bool = False
    play_label: str = ""
    message: str = ""
    objecting: bool = False
    teaching: bool = False
    sort_label: str = ""
    held_kinds: tuple[str, ...] = ()
    offered_kinds: tuple[str, ...] = ()
    selected_kind: str = ""
    groups: tuple[HandGroup, ...] = ()
    gaps: tuple[int, ...] = ()
    """The slots that have a gap before them."""
    second_row: int = 0


def _hand_state(session: Session, tip: str) -> HandState:
    view = session.cards
    if view is None or session.frame is None:
        return HandState(play_label=translate("Hand", "Play"))
    table = session.frame.view
    play = classify(view.rules, session.selection)
    refusal = session.why_not(session.selection) if session.my_turn and session.selection else None
    message, objecting = advice(session, tip)
    groups, count = session.groups, len(view.hand)
    edges = {slot for group in groups for slot in (group.slots.start, group.slots.stop)}
    return HandState(
        count=count,
        has_selection=bool(session.selection),
        my_turn=session.my_turn,
        can_play=session.my_turn and play is not None and refusal is None,
        can_pass=session.can_pass,
        pass_advised=session.must_pass or session.remark is Remark.HINT_PASS,
        can_undo=session.can_undo,
        watching=table.watching,
        watches_fast=session.watches_fast,
        play_label=play_label(session),
        message=message,
        objecting=objecting,
        teaching=bool(tip) and message == tip,
        sort_label=_sort_label(session),
        held_kinds=tuple(kind.value for kind in session.held),
        offered_kinds=tuple(kind.value for kind in session.offers),
        selected_kind=play.kind.value if play else "",
        groups=tuple(_group_row(view.rules, group, session.selection) for group in groups),
        gaps=tuple(sorted(edges - {0, count})),
        second_row=second_row(groups, count),
    )


def _group_row(rules: Ruleset, group: CardGroup, selection: Cards) -> HandGroup:
    cards = group.play.cards
    return HandGroup(
        id=str(cards),
        first=group.first,
        size=len(cards),
        label=kind_name(group.play.kind),
        spoken=f"{kind_name(group.play.kind)}: {spoken_cards(rules, cards)}",
        selected=selection & cards == cards,
    )


def _sort_label(session: Session) -> str:
    if session.order.arranged:
        return translate("Hand", "My order")
    return sort_name(session.order.sort)


@QmlElement
class HandViewModel(QObject):
    """Cards are named by their slot, as shown, and a slot outside the hand names none."""

    changed = Signal()
    refused = Signal()
    cued = Signal(str)
    """The player has selected or sorted cards."""
    retranslated = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.state = HandState()
        self._session: Session | None = None
        self._held: tuple[tuple[Card, ...], Cards] = (), NOTHING

    count = FieldProperty(int, "count")
    hasSelection = FieldProperty(bool, "has_selection")
    myTurn = FieldProperty(bool, "my_turn")
    canPlay = FieldProperty(bool, "can_play")
    canPass = FieldProperty(bool, "can_pass")
    passAdvised = FieldProperty(bool, "pass_advised")
    canUndo = FieldProperty(bool, "can_undo")
    watching = FieldProperty(bool, "watching")
    watchesFast = FieldProperty(bool, "watches_fast")
    playLabel = FieldProperty(str, "play_label")
    message = FieldProperty(str, "message")
    objecting = FieldProperty(bool, "objecting")
    teaching = FieldProperty(bool, "teaching")
    sortLabel = FieldProperty(str, "sort_label")
    heldKinds = FieldProperty(list[str], "held_kinds")
    offeredKinds = FieldProperty(list[str], "offered_kinds")
    selectedKind = FieldProperty(str, "selected_kind")
    groups = FieldProperty(list[HandGroup], "groups")
    gaps = FieldProperty(list[int], "gaps")
    secondRow = FieldProperty(int, "second_row")
    kinds = list_property(
        TextOption, lambda _: [TextOption(k.value, kind_name(k)) for k in Kind], retranslated
    )

    def show(self, session: Session | None, tip: str = "") -> None:
        self._session = session
        publish(self, _hand_state(session, tip) if session else HandState())
        laid, selection = self._held
        self._held = now = (session.hand, session.selection) if session else ((), NOTHING)
        if set(laid) == set(now[0]) and now != (laid, selection):
            self.cued.emit((Cue.SELECT if laid == now[0] else Cue.SORT).value)

    @Slot(int, int)
    def toggle(self, first: int, last: int) -> None:
        if self._session and (cards := self._between(first, last)):
            self._session.toggle(Cards.of(cards))

    @Slot(str)
    def selectGroup(self, group: str) -> None:
        """Selects it in place of other cards, or lets it go. Two that make a play stay together."""
        session, cards = self._session, Cards.parse(group)
        if session is None or session.cards is None:
            return
        selected = session.selection & cards == cards
        if selected or classify(session.cards.rules, session.selection | cards):
            session.toggle(cards)
        else:
            session.select(cards)

    @Slot()
    def selectNextGroup(self) -> None:
        if self._session:
            self._session.select_next_group()

    @Slot(int, result=str)
    def describe(self, slot: int) -> str:
        """For a screen reader, as the keyboard's cursor reaches a card."""
        for card in self._between(slot, slot):
            selected = self._session is not None and card in self._session.selection
            text = translate("Hand", "{card}, selected") if selected else "{card}"
            return text.format(card=spoken_card(card))
        return ""

    @Slot()
    def clearSelection(self) -> None:
        if self._session:
            self._session.select(NOTHING)

    @Slot(str)
    def offer(self, kind: str) -> None:
        if self._session:
            self._session.offer(Kind(kind))

    @Slot()
    def play(self) -> None:
        if self._session and not self._session.play() and self._session.my_turn:
            self.refused.emit()

    @Slot(int)
    def throwCards(self, slot: int) -> None:
        """Plays the selection, or else the card under the finger."""
        if not self.state.has_selection:
            self.toggle(slot, slot)
        self.play()

    @Slot(str)
    def throwGroup(self, group: str) -> None:
        """Plays the selection if the group is part of it, or else the group."""
        if self._session and Cards.parse(group) - self._session.selection:
            self._session.select(Cards.parse(group))
        self.play()

    @Slot()
    def passTurn(self) -> None:
        if self._session:
            self._session.pass_turn()

    @Slot(bool)
    def watchFast(self, fast: bool) -> None:
        if self._session:
            self._session.watch_fast(fast)

    @Slot()
    def hint(self) -> None:
        if self._session:
            self._session.ask_for_hint()

    @Slot()
    def undo(self) -> None:
        if self._session:
            self._session.undo()

    @Slot(int)
    def flickSort(self, step: int) -> None:
        if self._session:
            self._session.reorder(self._session.order.flicked(step))

    @Slot()
    def cycleSort(self) -> None:
        if self._session:
            self._session.reorder(self._session.order.cycled())

    @Slot(int, int)
    def moveCard(self, slot: int, to: int) -> None:
        if self._session and slot != to:
            for card in self._between(slot, slot):
                self._session.move_card(card, to)

    @Slot(int)
    def shiftSelection(self, step: int) -> None:
        """Moves each selected card a slot left or right, unless that end of the hand stops it."""
        session = self._session
        if session is None:
            return
        for card in [card for card in session.hand if card in session.selection][::-step]:
            to = session.hand.index(card) + step
            if 0 <= to < len(session.hand) and session.hand[to] not in session.selection:
                session.move_card(card, to)

    def _between(self, first: int, last: int) -> tuple[Card, ...]:
        low, high = sorted((first, last))
        return self._session.hand[low : high + 1] if self._session and low >= 0 else ()
