"""What a player can achieve, and the records that they can set, found in one finished deal."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import takewhile

from big2.bots import Level
from big2.bots.roster import STRENGTHS, bot_named
from big2.client.outcome import match_rank
from big2.protocol.view import Phase, totals
from big2.review.turns import ReviewedTurn
from big2.rules import PASS, Cards, Combination, Game, Kind, classify
from big2.rules.cards import RANK_MASKS, TWO
from big2.table.match import Match
from big2.table.record import DealRecord

PREFIX = "feat."
"""How the stored name of each achievement and record begins."""

_THREE = 0
_FULL_NET = 10
_FAR_BEHIND = 7
_LONG_RUN = 9
_FEW_PLAYS = 4
_PATIENT_PASSES = 3
_GUARDED_PLAYS = 3
_LONG_ODDS = 0.05
_MANY_CHOICES = 8
_LONG_MATCH = 4


class Achievement(StrEnum):
    """Roughly from the most common."""

    FIRST_OUT = "feat.first-out"
    TWO_OVER_TWO = "feat.two-over-two"
    BIG_FINISH = "feat.big-finish"
    NO_TWOS = "feat.no-twos"
    NO_PASSES = "feat.no-passes"
    SMALLEST_LAST = "feat.smallest-last"
    FOUR_OF_A_KIND = "feat.four-of-a-kind"
    STRAIGHT_FLUSH = "feat.straight-flush"
    FLAWLESS = "feat.flawless"
    GATEKEEPER = "feat.gatekeeper"
    CLEAN_RUN = "feat.clean-run"
    PATIENCE = "feat.patience"
    FROM_BEHIND = "feat.from-behind"
    EXPRESS = "feat.express"
    FROZEN_OUT = "feat.frozen-out"
    LONG_ODDS = "feat.long-odds"
    HAT_TRICK = "feat.hat-trick"
    FULL_NET = "feat.full-net"
    LAST_TO_FIRST = "feat.last-to-first"
    GIANT_KILLER = "feat.giant-killer"


class Best(StrEnum):
    """A record: the greatest value stands."""

    DEAL = "feat.best-deal"
    MATCH = "feat.best-match"
    STREAK = "feat.longest-streak"
    CATCH = "feat.largest-catch"
    RUN = "feat.longest-run"


def was_helped(deal: DealRecord) -> bool:
    return bool(deal.hints or deal.undos)


def feats(
    match: Match, number: int, games: Sequence[Game], turns: Sequence[ReviewedTurn]
) -> dict[str, float]:
    """1 for each achievement of the player's deal, and its value for each record worth keeping.

    `games` are its positions. A match's own feats go with its last deal.
    """
    seat = match.record.own_seat
    found: dict[str, int] = dict(_of_any_deal(games, seat, turns))
    if games[-1].board.winner == seat:
        found[Achievement.FIRST_OUT] = True
        found[Best.STREAK] = streak = _streak(match, number)
        found[Achievement.HAT_TRICK] = streak >= 3
        found[Best.DEAL] = match.sheet[number - 1].scores[seat]
        if games[-1].board.history:  # A dragon is won without play.
            found.update(_of_a_win(games, seat, turns))
    if match.phase is Phase.MATCH_OVER and number == len(match.sheet):
        found.update(_of_a_match(match))
    return {str(name): int(value) for name, value in found.items() if value > 0}


def _plays(games: Sequence[Game], seat: int) -> list[tuple[Game, Combination]]:
    """Each of the seat's plays, with the position that it was made in."""
    moves = zip(games, games[-1].board.history, strict=False)
    own = ((game, classify(game.rules, cards)) for game, (mover, cards) in moves if mover == seat)
    return [(game, play) for game, play in own if play]


def _is_single(play: Combination | None, rank: int) -> bool:
    return play is not None and play.kind is Kind.SINGLE and play.deciding.rank == rank


def _of_any_deal(
    games: Sequence[Game], seat: int, turns: Sequence[ReviewedTurn]
) -> Iterator[tuple[str, int]]:
    plays = _plays(games, seat)
    kinds = {play.kind for _, play in plays}
    yield Achievement.FOUR_OF_A_KIND, Kind.FOUR_OF_A_KIND in kinds
    yield Achievement.STRAIGHT_FLUSH, Kind.STRAIGHT_FLUSH in kinds
    beaten = (game.board.to_beat for game, play in plays if _is_single(play, TWO))
    yield Achievement.TWO_OVER_TWO, any(_is_single(play, TWO) for play in beaten)
    sound = [turn.judgement.grade.is_sound for turn in turns if turn.chosen]
    yield Achievement.FLAWLESS, len(sound) >= _MANY_CHOICES and all(sound)


def _of_a_win(
    games: Sequence[Game], seat: int, turns: Sequence[ReviewedTurn]
) -> Iterator[tuple[str, int]]:
    """Playing for places goes on after the winner is out, so this looks at their last play."""
    plays, dealt = _plays(games, seat), games[0].hands
    end, finish = plays[-1]
    left = [count for other, count in enumerate(end.board.counts) if other != seat]
    yield Best.CATCH, sum(left)
    yield Achievement.FULL_NET, sum(count >= _FULL_NET for count in left) >= 3
    untouched = (hand == dealt[other] for other, hand in enumerate(end.hands) if other != seat)
    yield Achievement.FROZEN_OUT, any(untouched)

    earlier = (move for move in reversed(end.board.history) if move[1] != PASS)
    unanswered = takewhile(lambda move: move[0] == seat, earlier)
    run = len(finish.cards) + sum(len(cards) for _, cards in unanswered)
    yield Best.RUN, run
    yield Achievement.CLEAN_RUN, run >= _LONG_RUN

    yield Achievement.NO_TWOS, not dealt[seat] & Cards(RANK_MASKS[TWO])
    yield Achievement.BIG_FINISH, len(finish.cards) == 5
    yield Achievement.SMALLEST_LAST, _is_single(finish, _THREE)
    yield Achievement.EXPRESS, len(plays) <= _FEW_PLAYS
    yield Achievement.NO_PASSES, (seat, PASS) not in end.board.history
    waited = sum(turn.chosen and turn.judgement.made.move == PASS for turn in turns)
    yield Achievement.PATIENCE, waited >= _PATIENT_PASSES
    yield Achievement.LONG_ODDS, turns[0].judgement.values[0].win < _LONG_ODDS

    counts = [game.board.counts for game, _ in plays]
    yield Achievement.FROM_BEHIND, any(held[seat] >= _FAR_BEHIND and 1 in held for held in counts)
    guarded = sum(held[(seat + 1) % len(held)] == 1 for held in counts)
    yield Achievement.GATEKEEPER, guarded >= _GUARDED_PLAYS


def _streak(match: Match, number: int) -> int:
    """Deals of this match won in a row without help, up to deal `number`."""
    record = match.record
    deals = reversed(list(zip(match.sheet[:number], record.deals, strict=False)))
    wins = (line.winner == record.own_seat and not was_helped(deal) for line, deal in deals)
    return len(list(takewhile(bool, wins)))


def _of_a_match(match: Match) -> Iterator[tuple[str, int]]:
    record, sheet = match.record, match.sheet
    seat, players = record.own_seat, record.rules.players
    if len(sheet) < _LONG_MATCH or any(map(was_helped, record.deals)):
        return
    final = totals(sheet, players)
    yield Best.MATCH, final[seat]
    if match_rank(final, seat) == 1:
        halfway = totals(sheet[: len(sheet) // 2], players)
        yield Achievement.LAST_TO_FIRST, halfway[seat] == min(halfway) < max(halfway)
        bots = [p.bot_level for other, p in enumerate(record.players) if other != seat]
        giants = (bot and STRENGTHS[bot_named(bot)] >= STRENGTHS[Level.HARD] for bot in bots)
        yield Achievement.GIANT_KILLER, all(giants)
