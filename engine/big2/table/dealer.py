"""One match in a room: its `Table`, and the committed shuffle if the room uses one. No I/O.

Before each deal, the committed shuffle draws a secret and promises it to every seat. Each seat
answers with a seed, and the hands follow from them all (see `big2.protocol.shuffle`).
"""

from collections.abc import Callable
from dataclasses import dataclass

from big2.protocol.deals import Commitment, FinishedDeal, Proof, Seed
from big2.protocol.shuffle import NO_SEED, commitment, shuffled_hands
from big2.protocol.view import Phase
from big2.table import effects as fx
from big2.table.deals import finished_deal
from big2.table.match import Match
from big2.table.room_effects import SaveProof, SaveScores, SaveSecret
from big2.table.table import Table, TableOptions


@dataclass(frozen=True, slots=True)
class MatchState:
    """All that must be stored to carry a match on."""

    match: Match
    proofs: tuple[Proof, ...] = ()
    next_secret: str | None = None
    set_secrets: tuple[str, ...] = ()
    """At a table of a duplicate event, the secret that each deal follows from."""


@dataclass(frozen=True, slots=True)
class CommittedShuffle:
    new_secret: Callable[[], str]
    seed_seconds: float
    """How long a deal waits for the seed of somebody who has only just come."""


DealerEffect = fx.Effect | SaveSecret | SaveProof | SaveScores


class Dealer:
    def __init__(
        self, state: MatchState, options: TableOptions, shuffle: CommittedShuffle | None, now: float
    ) -> None:
        self.table = Table(state.match, options, now)
        self._shuffle = shuffle
        self._proofs = state.proofs
        self._secret = state.next_secret
        self._seeds: dict[int, str] = {}
        self._seeds_due: dict[int, float] = {}
        self._wanted: fx.Shuffle | None = None

    @property
    def state(self) -> MatchState:
        return MatchState(self.table.match, self._proofs, self._secret)

    @property
    def tallied(self) -> Match:
        """The match whose scores the room may show in its tally."""
        return self.table.match

    @property
    def promise(self) -> Commitment | None:
        """Of the next deal, between deals."""
        if self._secret is None:
            return None
        deal = self.table.match.record.id, self._next_deal
        return Commitment(*deal, commitment(*deal, self._secret))

    def take_seed(self, seat: int, seed: Seed) -> None:
        if self._secret is not None and seed.deal == self._next_deal:
            self._seeds[seat] = seed.seed

    def finished(self, number: int) -> FinishedDeal | None:
        match = self.table.match
        if number > len(match.sheet):
            return None
        proof = self._proofs[number - 1] if self._shuffle else None
        return finished_deal(match.record.id, number, match.record.deals[number - 1], proof)

    def handle(self, given: fx.Input, now: float, time_of_day: float) -> list[DealerEffect]:
        effects: list[DealerEffect] = [*self.table.handle(given, now, time_of_day)]
        if self._shuffle is None:
            return effects
        # A client checks a deal only if it had the promise first, so those go before the updates.
        first: list[DealerEffect] = []
        promised: list[int] = []
        match = self.table.match
        if self._secret is None and match.phase in (Phase.WAITING, Phase.DEAL_OVER):
            self._secret, self._seeds = self._shuffle.new_secret(), {}
            first.append(SaveSecret(match.record.id, self._next_deal, self._secret))
            promised = self.table.here()
        if isinstance(given, fx.Arrived):
            self._seeds_due[given.seat] = now + self._shuffle.seed_seconds
            promised = promised or [given.seat]
        if self._secret is None or (promise := self.promise) is None:
            return effects
        first += [fx.Send(seat, promise) for seat in promised]
        self._wanted = next((e for e in effects if isinstance(e, fx.Shuffle)), self._wanted)
        rest = [effect for effect in effects if not isinstance(effect, fx.Shuffle)]
        return [*first, *rest, *self._deal_when_seeded(self._secret, now, time_of_day)]

    @property
    def _next_deal(self) -> int:
        return len(self._proofs) + 1

    def _deal_when_seeded(self, secret: str, now: float, time_of_day: float) -> list[DealerEffect]:
        """Whoever has only just come would find their seed missing, and so the deal unproven."""
        if (wanted := self._wanted) is None:
            return []
        awaited = self._seeds_due.keys() - self._seeds.keys() - self.table.view(0).ready
        if (due := max(map(self._seeds_due.__getitem__, awaited), default=now)) > now:
            return [fx.WakeAt(due)]
        seeds = tuple(self._seeds.get(seat, NO_SEED) for seat in range(wanted.rules.players))
        proof, record = Proof(secret, seeds), self.table.match.record
        hands = shuffled_hands(wanted.rules, record.id, self._next_deal, proof, wanted.leader)
        self._wanted, self._secret, self._proofs = None, None, (*self._proofs, proof)
        dealt = self.handle(fx.Shuffled(hands), now, time_of_day)
        return [SaveProof(self.table.match.record, proof), *dealt]
