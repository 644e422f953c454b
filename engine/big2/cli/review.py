"""Print the coach's review of an exported match."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from big2.cli.errors import CommandError
from big2.review.grades import Grade
from big2.review.reasons import Why, split_kind
from big2.review.transcript import MAX_BYTES, TranscriptError, read_transcript
from big2.review.turns import ReviewedTurn, review, shares
from big2.rules.text import quoted
from big2.table.record import MatchRecord

REASONS = {
    Why.GOES_OUT: "it empties the hand",
    Why.SURE_WIN: "it wins whatever the others hold",
    Why.SURE_PLACE: "it takes place {count} whatever the others hold",
    Why.OUTSIZES_LAST_CARD: "seat {seat} has one card, and cannot answer several",
    Why.GUARDS_LAST_CARD: "seat {seat} has one card, and this is the highest single",
    Why.BLOCKS: "seat {seat} is down to {count}, and this is in the way",
    Why.UNBEATABLE: "nobody can beat it",
    Why.TRIES_FOR_LEAD: "it tries for the lead, with only {cards} higher",
    Why.LOWERS_MULTIPLIER: "below {count} cards the multiplier is smaller",
    Why.SHEDS_TWO: "a 2 left in the hand doubles the penalty",
    Why.SHEDS_PRICED_TWO: "a 2 left in the hand counts as {count} cards",
    Why.LOOSE_CARD: "{cards} fits no combination",
    Why.LEADS_LOW: "it uses the lead to get rid of low cards",
    Why.SHEDS_CARDS: "it gets rid of {count} cards",
    Why.SPLITS_ONLY: "{made} splits the only {kind}, {cards}",
    Why.SPLITS_SET: "{made} splits the {kind} {cards}",
    Why.FEWER_PLAYS: "the rest of the hand takes fewer plays, by {count}",
    Why.KEEPS_CARD: "it keeps {cards}",
    Why.KEEPS_PLAY: "it keeps {cards}",
    Why.KEEPS_FIVE: "it keeps {cards}",
    Why.HARDER_TO_BEAT: "it is harder to beat",
    Why.USES_THE_TURN: "it gets rid of a card",
    Why.NO_SIMPLE_FACT: "it scores more, for no one simple reason",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a match exported from History")
    parser.add_argument(
        "--seat", type=int, help="whose moves to review, from 1; by default the exporter's"
    )


def run(args: argparse.Namespace) -> int:
    record = _read(args.file)
    seat = record.own_seat if args.seat is None else args.seat - 1
    if seat not in range(record.rules.players):
        raise CommandError(f"--seat must be from 1 to {record.rules.players}")
    print(f"Review of seat {seat + 1} {record.players[seat].name}".rstrip())
    for line in _deals(record, seat):
        print(line, flush=True)
    return 0


def _read(path: Path) -> MatchRecord:
    name = quoted(str(path), longest=200)
    try:
        with path.open("rb") as file:
            return read_transcript(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise CommandError(f"cannot read {name}: {error.strerror}") from None
    except TranscriptError as error:
        raise CommandError(f"{name}: {error}") from None


def _deals(record: MatchRecord, seat: int) -> Iterator[str]:
    for number, (deal, line) in enumerate(zip(record.deals, record.sheet(), strict=True), 1):
        _, *later = deal.replay(record.rules).board.out or (line.winner,)
        runners_up = "".join(f", then seat {other + 1}" for other in later)
        yield f"\nDeal {number}: seat {line.winner + 1} wins{runners_up}"
        turns = list(review(record.rules, deal, seat))
        if choices := [turn for turn in turns if turn.chosen]:
            yield f"  move  win  {'played':<14}  {'grade':<10}  cost"
            for turn in choices:
                yield from _decision(turn)
        else:
            yield "  Nothing to grade: no person chose a move for this seat"
        points = line.scores[seat]
        parts = shares(turns, points)
        yield (
            f"  Score {points:+}: {parts.cards:+} from the deal, "
            f"{parts.play:+} from the play, {parts.rest:+} from how the rest went"
        )


def _decision(turn: ReviewedTurn) -> Iterator[str]:
    judgement = turn.judgement
    made, best = (str(value.move) or "pass" for value in (judgement.made, judgement.best))
    row = f"  {turn.index + 1:4} {judgement.made.next_out:4.0%}  {made:<14}  {judgement.grade:<10}"
    yield row.rstrip() if judgement.grade is Grade.BEST else f"{row}  {judgement.cost:4.1f}"
    if turn.is_fault:
        reason = turn.reason()
        kind = split_kind(turn.view.rules, reason).replace("-", " ")
        why = REASONS[reason.why].format(
            made=made, kind=kind, cards=reason.cards, seat=reason.seat + 1, count=reason.count
        )
        yield f"{'':13}better: {best} ({why})"
