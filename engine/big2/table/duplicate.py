"""One table of a duplicate event. It deals what every other table deals, and gives no card away.

Other tables may still be playing the same deal. So a result shows no leftovers, its score leaves
out whatever depends on them, and no finished deal can be fetched. The event shows all that later.
"""

from dataclasses import replace

from big2.protocol.deals import FinishedDeal, Proof
from big2.protocol.messages import Mover, Update
from big2.protocol.shuffle import NO_SEED, commitment, shuffled_hands
from big2.protocol.view import DealResult, SheetLine
from big2.rules import Cards, Double, Game, LastCard, LaterDeals, Ruleset, score
from big2.rules.options import PUNISHING
from big2.table import effects as fx
from big2.table.dealer import Dealer, DealerEffect, MatchState
from big2.table.match import Match
from big2.table.record import DealRecord
from big2.table.room_effects import SaveProof, SaveScores
from big2.table.table import TableOptions

_SHUFFLE_LABEL = "duplicate"
"""In place of a match's id, which would differ from table to table."""


def round_rules(rules: Ruleset, deals: int) -> Ruleset:
    """No result may change who leads the next deal, or whether there is one."""
    return replace(rules, match_deals=deals, match_points=0, later_deals=LaterDeals.LOWEST_CARD)


def set_proof(rules: Ruleset, secret: str) -> Proof:
    return Proof(secret, (NO_SEED,) * rules.players)


def set_hands(rules: Ruleset, number: int, secret: str) -> tuple[Cards, ...]:
    return shuffled_hands(rules, _SHUFFLE_LABEL, number, set_proof(rules, secret), None)


def set_commitment(number: int, secret: str) -> str:
    return commitment(_SHUFFLE_LABEL, number, secret)


def sealed_result(game: Game) -> DealResult:
    """It follows from the cards that were played, and from how many were not."""
    rules = game.rules
    blind = replace(
        rules,
        doubles=rules.doubles - {Double.HELD_TWO, Double.HELD_BOMB},
        two_price=1,
        last_card=LastCard.FREE if rules.last_card in PUNISHING else rules.last_card,
    )
    return DealResult.of(score(replace(game, rules=blind)), (Cards(0),) * rules.players)


class DuplicateDealer(Dealer):
    def __init__(self, state: MatchState, options: TableOptions, now: float) -> None:
        super().__init__(state, options, None, now)
        self._secrets = state.set_secrets
        record = state.match.record
        finished = record.deals[: len(state.match.sheet)]
        self._results = [sealed_result(deal.replay(record.rules)) for deal in finished]

    @property
    def state(self) -> MatchState:
        return MatchState(self.table.match, set_secrets=self._secrets)

    @property
    def tallied(self) -> Match:
        return replace(self.table.match, sheet=self._sheet)

    def finished(self, number: int) -> FinishedDeal | None:
        return None

    def handle(self, given: fx.Input, now: float, time_of_day: float) -> list[DealerEffect]:
        effects = self._step(given, now, time_of_day)
        rest = [effect for effect in effects if not isinstance(effect, fx.Shuffle)]
        if len(rest) == len(effects):
            return effects
        record = self.table.match.record
        secret = self._secrets[len(record.deals)]
        hands = set_hands(record.rules, len(record.deals) + 1, secret)
        dealt = self._step(fx.Shuffled(hands), now, time_of_day)
        return [*rest, SaveProof(self.table.match.record, set_proof(record.rules, secret)), *dealt]

    @property
    def _sheet(self) -> tuple[SheetLine, ...]:
        return tuple(SheetLine(result.winner, result.scores) for result in self._results)

    def _step(self, given: fx.Input, now: float, time_of_day: float) -> list[DealerEffect]:
        effects = super().handle(given, now, time_of_day)
        match = self.table.match
        if match.game and len(match.sheet) > len(self._results):
            self._results.append(sealed_result(match.game))
            covered = _left_to_bots(match.record.deals[-1])
            scores = match.sheet[-1].scores
            effects.insert(0, SaveScores(match.record.id, len(match.sheet), scores, covered))
        return list(map(self._sealed, effects))

    def _sealed(self, effect: DealerEffect) -> DealerEffect:
        if not (isinstance(effect, fx.Send) and isinstance(update := effect.reply, Update)):
            return effect
        result = self._results[-1] if update.view.result else None
        view = replace(update.view, sheet=self._sheet, result=result, sealed=True)
        return replace(effect, reply=replace(update, view=view))


def _left_to_bots(deal: DealRecord) -> frozenset[int]:
    """The seats in which a bot made most of the moves."""
    by_bot = [move.seat for move in deal.moves if move.by is Mover.BOT]
    by_all = [move.seat for move in deal.moves]
    return frozenset(seat for seat in by_bot if 2 * by_bot.count(seat) > by_all.count(seat))
