"""One player at one table: what they have selected, what they may do, and what they ask for.

Every action is safe at any moment. One that does not apply, such as the second half of a double
tap, does nothing. The screen is told only that something changed, and reads the rest from here.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from dataclasses import replace
from enum import Enum, auto

from big2.client.best_groups import best_groups
from big2.client.hand_order import CardGroup, HandOrder
from big2.client.offers import Offers, by_kind, next_offer
from big2.client.pass_timing import PassTiming
from big2.client.playback import QUICK_PASS_STEPS, Frame, Playback
from big2.client.tricks import played_cards
from big2.protocol.link import Link
from big2.protocol.messages import (
    Command,
    EventKind,
    HintUsed,
    Move,
    Phrase,
    Ready,
    Reply,
    RestartDeal,
    Restored,
    Said,
    Say,
    Undo,
    Update,
)
from big2.protocol.view import Phase, Player, Turn
from big2.rules import (
    PASS,
    Card,
    Cards,
    Kind,
    Refusal,
    SeatView,
    combinations,
    legal_moves,
    why_illegal,
)

NOTHING = Cards(0)
DOUBLE_TAP_SECONDS = 0.35
AUTO_PASS_STEPS = 1.5
"""When every rival is a bot. Among people, `PassTiming` decides."""

Adviser = Callable[[SeatView, tuple[Player, ...]], Awaitable[tuple[Cards, str]]]
"""Gives a hint: the move, and why, in the player's words."""


class Remark(Enum):
    """Something to tell the player until they next act."""

    HINT_PLAY = auto()
    HINT_PASS = auto()
    CONFIRM_PASS = auto()
    SORTED = auto()
    RESTORED = auto()


class Session:
    def __init__(
        self,
        link: Link,
        adviser: Adviser,
        order: HandOrder,
        step_seconds: float,
        changed: Callable[[Frame | None], None],
        heard: Callable[[Said], None],
        pass_timing: PassTiming | None = None,
        worker: Executor | None = None,
    ) -> None:
        """`changed` gets the frame when a new one is shown, and None for any other change.

        `worker` finds the hand's best groups, which can take longer than a frame.
        """
        self.order = order
        self.aided = True
        """False takes hints, undo and restarting away from a practice table."""
        self.selection = NOTHING
        self.remark: Remark | None = None
        self.hint_reason = ""
        self.held: Offers = {}
        """Every play in the hand."""
        self.offers: Offers = {}
        """Those that are legal now; while others play, all of them, to select ahead."""
        self._link = link
        self._adviser = adviser
        self._changed = changed
        self._heard = heard
        self._playback = Playback(self._show, step_seconds)
        self._step = step_seconds
        self._auto_pass = False
        self._pass_timing = pass_timing or PassTiming()
        self._offered: tuple[Turn | None, float] = None, 0.0
        """The player's latest turn, and when they could first act on it."""
        self._paused = False
        self.awaiting_reply = False
        self._deal_shown: int | None = None
        self._asked_to_confirm_at = 0.0
        self._beat: asyncio.TimerHandle | None = None
        self._hinting: asyncio.Task[None] | None = None
        self._worker = worker
        self._grouping: asyncio.Task[None] | None = None
        self._grouped_hand = NOTHING
        self._orders: dict[int | None, HandOrder] = {}
        """Of the hands that are not on show, where a device is passed round."""
        self._holder: int | None = None
        link.open(self._receive)

    @property
    def frame(self) -> Frame | None:
        return self._playback.shown

    @property
    def cards(self) -> SeatView | None:
        return self.frame.view.cards if self.frame else None

    @property
    def hand(self) -> tuple[Card, ...]:
        """In the order shown."""
        return self.order.lay_out(self.cards.rules, self.cards.hand) if self.cards else ()

    @property
    def groups(self) -> list[CardGroup]:
        return self.order.groups(self.cards.rules, self.cards.hand) if self.cards else []

    @property
    def my_turn(self) -> bool:
        return self._turn is not None

    @property
    def can_pass(self) -> bool:
        return self.my_turn and self.why_not(PASS) is None

    @property
    def must_pass(self) -> bool:
        return self.my_turn and not self.offers

    @property
    def auto_passing(self) -> bool:
        return self._beat is not None

    @property
    def can_undo(self) -> bool:
        view = self.frame.view if self.frame else None
        return bool(self.aided and view and view.can_undo and view.phase is Phase.PLAYING)

    @property
    def watches_fast(self) -> bool:
        return self._playback.watch_fast

    @property
    def _turn(self) -> Turn | None:
        """The turn that is on the screen, if it is the player's and still unanswered."""
        frame = self.frame
        if frame is None or not frame.settled or frame.view.cards is None:
            return None
        if frame.view.to_move != frame.view.seat or frame.view.paused:
            return None
        return frame.view.turn if self._playback.caught_up and not self.awaiting_reply else None

    @property
    def _among_people(self) -> bool:
        players = self.frame.view.players if self.frame else ()
        return sum(player.bot_level is None for player in players) > 1

    def why_not(self, move: Cards) -> Refusal | None:
        return (
            why_illegal(self.cards, move) if self.cards and self.my_turn else Refusal.NOT_YOUR_TURN
        )

    def configure(
        self, *, step_seconds: float, auto_pass: bool, paused: bool, quick_tricks: bool = False
    ) -> None:
        """Only a practice table pauses: at any other, people are waiting."""
        latest = self._playback.latest
        self._step, self._auto_pass = step_seconds, auto_pass
        self._paused = paused and (latest is None or latest.practice)
        self._playback.quick_tricks = quick_tricks
        self._playback.set_paused(self._paused)
        self._playback.set_step(step_seconds)
        self._refresh(self.remark)

    def watch_fast(self, fast: bool) -> None:
        """Sets the pace of every deal that goes on after the player is out."""
        self._playback.set_watch_fast(fast)
        self._refresh()

    def select(self, cards: Cards) -> None:
        self.selection = cards & self.cards.hand if self.cards else NOTHING
        self._refresh()

    def toggle(self, cards: Cards) -> None:
        """Selects them all, or lets them go if they all were selected."""
        all_selected = self.selection & cards == cards
        self.select(self.selection - cards if all_selected else self.selection | cards)

    def offer(self, kind: Kind) -> None:
        if kind in self.offers:
            self.select(next_offer(self.offers[kind], self.selection))

    def select_next_group(self) -> None:
        if groups := tuple(group.play.cards for group in self.groups):
            self.select(next_offer(groups, self.selection))

    def reorder(self, order: HandOrder, remark: Remark | None = Remark.SORTED) -> None:
        self.order = order
        self._refresh(remark)

    def move_card(self, card: Card, slot: int) -> None:
        view = self.cards
        if view and card in view.hand:
            dealt = view.hand | played_cards(view.board, view.seat)
            self.reorder(self.order.moved(view.rules, dealt, view.hand, card, slot), remark=None)

    def play(self) -> bool:
        """Whether the selection was sent. If not, `why_not` gives the reason."""
        turn = self._turn
        if turn is None or not self.selection or self.why_not(self.selection):
            return False
        self._send(Move(turn, self.selection))
        return True

    def pass_turn(self) -> None:
        """With a legal play selected it asks first, and a double tap is no answer."""
        turn = self._turn
        if turn is None or not self.can_pass:
            return
        if self.selection and self.why_not(self.selection) is None:
            if self.remark is not Remark.CONFIRM_PASS:
                self._asked_to_confirm_at = time.monotonic()
                self._refresh(Remark.CONFIRM_PASS)
                return
            if time.monotonic() - self._asked_to_confirm_at < DOUBLE_TAP_SECONDS:
                return
        if self.offers and self._among_people:
            self._pass_timing.note_chosen_pass(time.monotonic() - self._offered[1])
        self._send(Move(turn, PASS))

    def ask_for_hint(self) -> None:
        turn, view = self._turn, self.cards
        if not self.aided:
            return
        busy = self._hinting is not None and not self._hinting.done()
        if turn and view and self.frame and self.frame.view.may_hint and not busy:
            self._link.send(HintUsed(turn))
            self._hinting = asyncio.ensure_future(self._hint(turn, view, self.frame.view.players))

    def undo(self) -> None:
        if self.can_undo and self._playback.latest and not self.awaiting_reply:
            self._send(Undo(self._playback.latest.turn))

    def undo_loss(self) -> None:
        """From the result of a deal, unless the next one has been dealt meanwhile."""
        latest = self._playback.latest
        if self.aided and latest and latest.result and latest.can_undo and not self.awaiting_reply:
            self._send(Undo(latest.turn))

    def restart_deal(self) -> None:
        if self.aided and self._playback.latest and not self.awaiting_reply:
            self._send(RestartDeal(self._playback.latest.turn))

    def ready(self) -> None:
        if self.frame and self.frame.view.phase in (Phase.WAITING, Phase.DEAL_OVER):
            self._link.send(Ready(self.frame.view.deal + 1))

    def say(self, phrase: Phrase) -> None:
        self._link.send(Say(phrase))

    def close(self) -> None:
        for pending in (self._beat, self._hinting, self._grouping):
            if pending is not None:
                pending.cancel()
        self._playback.stop()
        self._link.close()

    async def _hint(self, turn: Turn, view: SeatView, players: tuple[Player, ...]) -> None:
        move, self.hint_reason = await self._adviser(view, players)
        if self._turn == turn and self.cards == view:
            self.selection = move
            self._refresh(Remark.HINT_PLAY if move else Remark.HINT_PASS)

    def _regroup(self, view: SeatView) -> None:
        async def find() -> None:
            loop = asyncio.get_running_loop()
            groups = await loop.run_in_executor(self._worker, best_groups, view.rules, view.hand)
            self.reorder(replace(self.order, best_groups=groups), self.remark)

        if self._grouping is not None:
            self._grouping.cancel()
        self._grouped_hand, self._grouping = view.hand, asyncio.ensure_future(find())

    def _send(self, command: Command) -> None:
        self.awaiting_reply = True
        self._link.send(command)
        self._refresh()

    def _receive(self, reply: Reply) -> None:
        if isinstance(reply, Said):
            self._heard(reply)
            return
        self.awaiting_reply, before = False, self.frame
        if isinstance(reply, Update):
            self._playback.receive(reply)
        if self.frame is before:
            self._refresh(Remark.RESTORED if isinstance(reply, Restored) else self.remark)

    def _show(self, frame: Frame) -> None:
        view = frame.view.cards
        if frame.view.you != self._holder:
            self._change_hands(frame.view.you)
        # By its number, since a seat that was away has not seen the cards dealt.
        new_deal = self._deal_shown not in (None, frame.view.deal)
        self._deal_shown = frame.view.deal
        if new_deal:
            self.order = HandOrder(self.order.sort)
            self._orders = {seat: HandOrder(order.sort) for seat, order in self._orders.items()}
        if view and (new_deal or view.hand != self._grouped_hand):
            self._regroup(view)
        keep = not new_deal and not frame.shows(EventKind.RESTARTED, EventKind.UNDONE)
        self.selection = self.selection & view.hand if view and keep else NOTHING
        plays = combinations(view.rules, view.hand) if view else []
        self.held = self.offers = by_kind(plays)
        if view and frame.settled and frame.view.to_move == view.seat:
            legal = set(legal_moves(view))
            self.offers = by_kind(play for play in plays if play.cards in legal)
        if frame.view.phase is Phase.WAITING and frame.view.you not in (None, *frame.view.ready):
            self.ready()
        lasting = frame.event is None or self.remark is Remark.RESTORED
        self._refresh(self.remark if lasting else None, frame)

    def _change_hands(self, holder: int | None) -> None:
        """Nothing that one person did with their cards is shown to the next."""
        for pending in (self._hinting, self._grouping):
            if pending is not None:
                pending.cancel()
        if self._deal_shown is not None:
            self._orders[self._holder] = self.order
            self.order = self._orders.get(holder, HandOrder(self.order.sort))
        self._holder, self.remark = holder, None
        self.selection = self._grouped_hand = NOTHING

    def _refresh(self, remark: Remark | None = None, frame: Frame | None = None) -> None:
        self.remark = remark
        if self._turn not in (None, self._offered[0]):
            self._offered = self._turn, time.monotonic()
        wanted = self._auto_pass and self.must_pass and not self._paused
        if wanted and self._beat is None:
            delay = self._auto_pass_delay()
            self._beat = asyncio.get_running_loop().call_later(delay, self._pass_automatically)
        elif not wanted and self._beat is not None:
            self._beat.cancel()
            self._beat = None
        self._changed(frame)

    def _auto_pass_delay(self) -> float:
        if self.frame and self.frame.unbeatable:  # Everyone knows that this pass is forced.
            return self._step * QUICK_PASS_STEPS
        if self.frame is None or not self._among_people:
            return self._step * AUTO_PASS_STEPS
        deadline = self.frame.deadline
        left = None if deadline is None else deadline - time.monotonic()
        return self._pass_timing.draw(self._step, left)

    def _pass_automatically(self) -> None:
        self._beat = None
        if turn := self._turn:
            self._send(Move(turn, PASS, automatic=True))
