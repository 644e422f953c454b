"""One deal of an event: who else held the same cards, and how each of them played."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from big2.client.tricks import as_laid
from big2.protocol.answers import rules_of
from big2.protocol.clubs import Comparison, GetComparison, GetReplay, SeatResult
from big2.protocol.wire import WireError
from big2.rules import Cards, Ruleset
from big2.table.record import MatchRecord
from big2.wording.cards import spoken_cards
from big2.wording.scores import signed
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.online.club.link import ClubLink
from big2_qt.viewmodels.online.club.rows import name_of
from big2_qt.viewmodels.online.rows import ListEntry
from big2_qt.viewmodels.rows import Row, row_property
from big2_qt.viewmodels.shown_cards import ShownCards
from big2_qt.viewmodels.snapshot import publish
from big2_qt.wording import clubs as words
from big2_qt.wording import translate


class Holder(Row):
    id: int
    """Their table."""
    person: ListEntry
    unfolded: bool
    plays: Sequence[ShownCards]
    left: ShownCards | None


class ShownComparison(Row):
    seat: int
    own_seat: int
    """-1 for a player who had no seat in this deal."""
    hand: ShownCards
    hands: Sequence[ShownCards]
    holders: Sequence[Holder]
    assurance: str
    alarming: bool


@QmlElement
class ComparisonViewModel(QObject):
    changed = Signal()

    def __init__(
        self, link: ClubLink, lend: Callable[[MatchRecord], None], parent: QObject
    ) -> None:
        """`lend` lets the coach find a match that is not saved."""
        super().__init__(parent)
        self.state: ShownComparison | None = None
        self._link = link
        self._lend = lend
        self._asked: GetComparison | None = None
        self._seat: int | None = None
        self._unfolded: set[int] = set()
        self._sources: object = None

    shown = row_property(ShownComparison, lambda self: self.state, changed)

    @Slot(str, int, int)
    def open(self, event_id: str, round_number: int, deal: int) -> None:
        self._asked, self._seat = GetComparison(event_id, round_number, deal), None
        self._link.clubs.comparison = self._link.clubs.problem = None
        self._link.look_up(self._asked)
        self.refresh()

    @Slot(int)
    def chooseSeat(self, seat: int) -> None:
        """At first the player's own play is unfolded, and the best of the others."""
        if (comparison := self._comparison) is None:
            return
        holders = [row for row in comparison.rows if row.seat == seat]
        others = [row for row in holders if not self._is_own(row)]
        self._seat, self._unfolded = seat, set()
        for row in [*filter(self._is_own, holders), *others[:1]]:
            self._unfold(row.table)
        self.refresh()

    @Slot(int)
    def toggle(self, table: int) -> None:
        if table in self._unfolded:
            self._unfolded.remove(table)
        else:
            self._unfold(table)
        self.refresh()

    @Slot(int, result=str)
    def lendToCoach(self, table: int) -> str:
        """The id under which the review finds it."""
        if (record := self._record(table)) is None:
            return ""
        self._lend(record)
        return record.id

    def retranslate(self) -> None:
        self._sources = None
        self.refresh()

    def refresh(self) -> None:
        comparison, replays = self._comparison, self._link.clubs.replays
        if comparison and self._seat is None:
            self.chooseSeat(max(0, self._own_seat(comparison)))
        # Deals are replayed for it, and this is called for every message from the server.
        sources = comparison, self._seat, set(self._unfolded), set(replays)
        if sources != self._sources:
            self._sources = sources
            publish(self, self._state())

    @property
    def _comparison(self) -> Comparison | None:
        found = self._link.clubs.comparison
        wanted = found and GetComparison(found.event, found.round, found.deal) == self._asked
        return found if wanted else None

    def _unfold(self, table: int) -> None:
        self._unfolded.add(table)
        if (asked := self._asked) and table not in self._link.clubs.replays:
            self._link.look_up(GetReplay(asked.event, asked.round, asked.deal, table))

    def _is_own(self, result: SeatResult) -> bool:
        return result.member is not None and result.member.id == self._link.own_id

    def _own_seat(self, comparison: Comparison) -> int:
        return next((row.seat for row in comparison.rows if self._is_own(row)), -1)

    def _record(self, table: int) -> MatchRecord | None:
        try:
            return self._link.clubs.record(table, self._seat or 0)
        except WireError:
            return None

    def _state(self) -> ShownComparison | None:
        comparison, event, seat = self._comparison, self._link.clubs.event, self._seat or 0
        rules = rules_of(event.rules) if event else None
        if comparison is None or rules is None or seat >= len(comparison.hands):
            return None
        hands, kept = [_group(rules, h) for h in comparison.hands], self._link.clubs.kept_promise()
        return ShownComparison(
            seat=seat,
            own_seat=self._own_seat(comparison),
            hand=hands[seat],
            hands=hands,
            holders=[self._holder(row) for row in comparison.rows if row.seat == seat],
            assurance=words.promise_text(kept),
            alarming=kept is False,
        )

    def _holder(self, result: SeatResult) -> Holder:
        member, unfolded = result.member, result.table in self._unfolded
        person = ListEntry(
            str(result.table),
            name_of(member) if member else translate("Club", "A bot"),
            words.holder_detail(result, signed(result.score)),
            member.avatar if member else result.seat,
            note=words.percent_text(result.percent),
            lit=self._is_own(result),
        )
        holder = Holder(result.table, person, unfolded, (), None)
        if not unfolded or (record := self._record(result.table)) is None:
            return holder
        rules, deal = record.rules, record.deals[0]
        made = [move.cards for move in deal.moves if move.seat == result.seat and move.cards]
        plays = [ShownCards(as_laid(rules, cards), spoken_cards(rules, cards)) for cards in made]
        left = deal.replay(rules).hands[result.seat]
        return replace(holder, plays=plays, left=_group(rules, left) if left else None)


def _group(rules: Ruleset, cards: Cards) -> ShownCards:
    return ShownCards(sorted(cards, key=rules.strength), spoken_cards(rules, cards))
