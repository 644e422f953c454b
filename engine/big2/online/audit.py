"""Checks each deal against what the server promised before it, and what this seat saw of it.

The server is accused only when it has contradicted itself. Evidence that is merely missing gives
`UNVERIFIED`: a seed can be late, lost in a restart, or replaced by another device's.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from big2.client.tricks import played_cards
from big2.protocol.deals import Commitment, FinishedDeal, Seed
from big2.protocol.shuffle import NO_SEED, commitment, fresh_value, shuffled_hands
from big2.protocol.view import Phase, TableView
from big2.protocol.wire import WireError
from big2.rules import Cards, LaterDeals, SeatView
from big2.table.deals import deal_record

DEALS_KEPT = 4

T = TypeVar("T")
DealId = tuple[str, int]
"""A match's id and a deal's number."""


class Verdict(Enum):
    FAIR = auto()
    UNVERIFIED = auto()
    """It adds up, but this device's seed was not in it."""
    FORGED = auto()


@dataclass(frozen=True, slots=True)
class Pledge:
    match_id: str
    deal: int
    commitment: str
    seed: str


class _Delivery(Enum):
    """How far a seed is known to have got. Sending it proves nothing, since the app may have been
    asleep. But `ready` follows it on the same connection, so a table that has heard one has both.
    """

    UNKNOWN = auto()
    SENT = auto()
    NOT_YET_READY = auto()
    ACKNOWLEDGED = auto()
    HELD_AT_SHUFFLE = auto()


class Auditor:
    def __init__(
        self, kept: Iterable[Pledge], keep: Callable[[tuple[Pledge, ...]], object]
    ) -> None:
        """`keep` stores the pledges, so that a deal can be checked after the app restarts."""
        self.verdicts: dict[DealId, Verdict] = {}
        self._pledges = {(pledge.match_id, pledge.deal): pledge for pledge in kept}
        self._keep = keep
        self._seen: dict[DealId, SeatView] = {}
        self._deliveries: dict[DealId, _Delivery] = {}

    def answer(self, promise: Commitment) -> Seed:
        key = promise.match_id, promise.deal
        promised = promise.commitment
        # Unless this is the first word of the deal, a `ready` may be on its way ahead of the seed.
        first = key not in self._pledges and key not in self._deliveries
        _put(self._deliveries, key, _Delivery.SENT if first else _Delivery.UNKNOWN)
        pledge = self._pledges.get(key) or Pledge(*key, promised, fresh_value())
        if pledge.commitment != promised:
            self.verdicts[key] = Verdict.FORGED
        _put(self._pledges, key, pledge)
        self._keep(tuple(self._pledges.values()))
        return Seed(pledge.deal, pledge.seed)

    def witness(self, view: TableView) -> None:
        if view.cards is not None:
            key = view.match_id, view.deal
            if _dealt(self._seen.get(key, view.cards)) != _dealt(view.cards):
                self.verdicts[key] = Verdict.FORGED
            _put(self._seen, key, view.cards)
            if self._deliveries.get(key) is _Delivery.ACKNOWLEDGED:
                self._deliveries[key] = _Delivery.HELD_AT_SHUFFLE
        if view.phase in (Phase.WAITING, Phase.DEAL_OVER):
            self._follow_seed((view.match_id, view.deal + 1), ready=view.seat in view.ready)

    def interrupt(self) -> None:
        """Until it shuffles, a table can lose a seed, or take another device's in its place."""
        for key, delivery in self._deliveries.items():
            if delivery is not _Delivery.HELD_AT_SHUFFLE:
                self._deliveries[key] = _Delivery.UNKNOWN

    def check(self, reveal: FinishedDeal, view: TableView) -> Verdict:
        """`view` is the latest of that match. Raises `WireError`."""
        key = view.match_id, reveal.deal
        if self.verdicts.get(key) is not Verdict.FORGED:
            self.verdicts[key] = self._judge(reveal, view, key[1])
        return self.verdicts[key]

    def _follow_seed(self, key: DealId, *, ready: bool) -> None:
        match self._deliveries.get(key), ready:
            case _Delivery.SENT | _Delivery.NOT_YET_READY, False:
                delivery = _Delivery.NOT_YET_READY
            case _Delivery.NOT_YET_READY | _Delivery.ACKNOWLEDGED, True:
                delivery = _Delivery.ACKNOWLEDGED
            case _:
                delivery = _Delivery.UNKNOWN
        _put(self._deliveries, key, delivery)

    def _judge(self, reveal: FinishedDeal, view: TableView, number: int) -> Verdict:
        rules, key = view.rules, (view.match_id, number)
        deal, proof = deal_record(reveal, rules), reveal.proof
        if proof is None:
            raise WireError("the deal comes without its secret and seeds")
        pledge, seen = self._pledges.get(key), self._seen.get(key)
        honest = deal.hands == shuffled_hands(rules, *key, proof, deal.leader)
        # A bot's seed would be the server's own, chosen after it had seen everyone's.
        # In a deal that this seat missed, a latecomer may have had the bot's seat.
        pairs = zip(view.players, proof.seeds, strict=True)
        bots_add_none = all(seed == NO_SEED for player, seed in pairs if player.bot_level)
        honest &= bots_add_none or number > view.deal
        if rules.later_deals is not LaterDeals.WINNER or number == 1:
            honest &= deal.leader is None
        elif number - 1 <= len(view.sheet) and (number == view.deal or not view.takes_turns):
            last = view.sheet[number - 2]
            honest &= deal.leader == (None if last.winner_left else last.winner)
        if seen is not None:
            history = seen.board.history
            honest &= deal.hands[seen.seat] == _dealt(seen)
            honest &= tuple((m.seat, m.cards) for m in deal.moves[: len(history)]) == history
        if not honest or (pledge and pledge.commitment != commitment(*key, proof.secret)):
            return Verdict.FORGED
        if pledge and proof.seeds[view.seat] == pledge.seed:
            return Verdict.FAIR
        held = self._deliveries.get(key) is _Delivery.HELD_AT_SHUFFLE
        return Verdict.FORGED if pledge and held else Verdict.UNVERIFIED


def _dealt(view: SeatView) -> Cards:
    return view.hand | played_cards(view.board, view.seat)


def _put(latest: dict[DealId, T], key: DealId, value: T) -> None:
    latest[key] = value
    for stale in list(latest)[:-DEALS_KEPT]:
        del latest[stale]
