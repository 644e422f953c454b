"""Reads a transcript, replaying every move, so that what it returns is a match that was legal."""

from dataclasses import replace
from datetime import datetime
from hashlib import sha256

from big2.bots.roster import BOTS
from big2.protocol.fields import AVATARS, MAX_NAME_LENGTH, MAX_TITLE_LENGTH
from big2.protocol.text import plain_text
from big2.protocol.view import Phase, Player
from big2.review.transcript.errors import MAX_BYTES, TranscriptError, TranscriptFault
from big2.review.transcript.words import TokenReader
from big2.review.transcript.writing import FORMAT, usual_mover, write_transcript
from big2.rules import PASS, CardError, Cards, IllegalMove, ImpossibleDeal, RulesError, Ruleset
from big2.rules.files import decoded
from big2.rules.loading import rules_from_name_or_code
from big2.table.match import Match
from big2.table.record import DealRecord, MatchRecord, Mover, Venue

_MOST = 999_999_999


def read_transcript(source: str | bytes) -> MatchRecord:
    """The first match in `source`. The same match always gets the same id.

    Raises `TranscriptError`.
    """
    if len(source) > MAX_BYTES:
        raise TranscriptError(
            TranscriptFault.TOO_LARGE, f"a match may be at most {MAX_BYTES >> 20} MB"
        )
    words = TokenReader(source if isinstance(source, str) else decoded(source))
    if not words.skip_past("big 2 match format"):
        raise TranscriptError(TranscriptFault.NO_MATCH, "no line says 'Big 2 match, format 1'")
    if words.number(1, _MOST) > FORMAT:
        raise words.error(TranscriptFault.NEWER, "this match needs a newer version of Big 2")
    match = Match.of(_heading(words))
    words.expect("deal")
    match = _deal(words, match)
    while words.expect("end", *(() if match.phase is Phase.MATCH_OVER else ("deal",))) == "deal":
        match = _deal(words, match)
    digest = sha256(write_transcript(match.record).encode()).hexdigest()
    return replace(match.record, id=digest[:32])


def _heading(words: TokenReader) -> MatchRecord:
    started_at = _start(words)
    words.expect("venue")
    venue = Venue(words.expect(*map(str, Venue)))
    rules = _rules(words)
    rules_name = plain_text(words.name(), MAX_TITLE_LENGTH)
    players, own_seat = [], None
    for seat in range(rules.players):
        _seat(words, seat, "is")
        who = words.expect(*(("me",) if own_seat is None else ()), "human", *BOTS)
        own_seat = seat if who == "me" else own_seat
        level = who if who in BOTS and words.expect("bot") else None
        name = plain_text(words.name(), MAX_NAME_LENGTH)
        avatar = words.number(1, AVATARS) - 1 if words.accept("avatar") else seat
        players.append(Player(name, avatar, level))
    if own_seat is None:
        raise words.error(TranscriptFault.UNEXPECTED, "one seat must be 'me'")
    return MatchRecord("", started_at, rules, rules_name, tuple(players), venue, own_seat)


def _start(words: TokenReader) -> float:
    words.expect("started")
    day = words.matching(r"2\d{3}-\d\d-\d\d|19[7-9]\d-\d\d-\d\d", "a date such as 2026-01-31")
    time = words.matching(r"\d\d:\d\d(:\d\d)?", "a time such as 20:15:00")
    words.accept("utc")
    try:
        return datetime.fromisoformat(f"{day}T{time}Z").timestamp()
    except ValueError:
        raise words.error(
            TranscriptFault.UNEXPECTED, f"there is no such time as {day} {time}"
        ) from None


def _rules(words: TokenReader) -> Ruleset:
    words.expect("rules")
    try:
        return rules_from_name_or_code(words.until("seat"))
    except RulesError as error:
        raise words.error(TranscriptFault.BAD_RULES, str(error)) from None


def _seat(words: TokenReader, seat: int, verb: str) -> None:
    words.expect("seat")
    words.number(seat + 1, seat + 1)
    words.expect(verb)


def _deal(words: TokenReader, match: Match) -> Match:
    number = match.turn.deal + 1
    words.number(number, number)
    hints = words.number(0, _MOST) if words.accept("hints") else 0
    undos = words.number(0, _MOST) if words.accept("undos") else 0
    match = _dealt(words, match, _opener(words, match))
    while (seat := match.to_move) is not None:
        match = _moved(words, match, seat)
    words.expect("scores")
    scores = match.sheet[-1].scores
    if tuple(int(words.matching(r"[+-]?\d{1,9}", "a score")) for _ in scores) != scores:
        due = " ".join(f"{points:+}" for points in scores)
        raise words.error(TranscriptFault.WRONG_SCORES, f"the moves give the scores {due}")
    deal = replace(match.record.deals[-1], hints=hints, undos=undos)
    return replace(match, record=match.record.with_last_deal(deal))


def _opener(words: TokenReader, match: Match) -> int | None:
    rules = match.record.rules
    if rules.later_deals != "winner" or not words.accept("opener"):
        return match.next_leader
    return None if words.accept("lowest") else words.number(1, rules.players) - 1


def _dealt(words: TokenReader, match: Match, leader: int | None) -> Match:
    rules, hands, seen = match.record.rules, [], PASS
    for seat in range(rules.players):
        _seat(words, seat, "holds")
        hand = _cards(words)
        if hand & seen:
            raise words.error(TranscriptFault.BAD_HANDS, f"another hand holds {hand & seen} too")
        if len(hand) not in (rules.hand_size, rules.hand_size + 1):
            raise words.error(TranscriptFault.BAD_HANDS, f"{len(hand)} cards are not a hand")
        hands.append(hand)
        seen |= hand
    try:
        return match.opened(DealRecord(tuple(hands), leader))
    except ImpossibleDeal:
        raise words.error(
            TranscriptFault.BAD_HANDS, "these hands could not be dealt together"
        ) from None


def _moved(words: TokenReader, match: Match, seat: int) -> Match:
    record = match.record
    words.expect("seat")
    if words.number(1, record.rules.players) != seat + 1:
        raise words.error(TranscriptFault.OUT_OF_TURN, f"it is the turn of seat {seat + 1}")
    cards = _cards(words) if words.expect("plays", "passes") == "plays" else PASS
    line, at = words.line, record.started_at
    if words.accept("at"):
        minutes, seconds = words.matching(r"\d{1,8}:[0-5]\d", "a time such as 1:05").split(":")
        at += 60 * int(minutes) + int(seconds)
    by = usual_mover(record.players[seat].bot_level)
    if words.accept("by"):
        by = Mover(words.expect(*map(str, Mover)))
    try:
        return match.moved(cards, by, at)
    except IllegalMove as error:
        raise TranscriptError(
            TranscriptFault.ILLEGAL_MOVE, f"{cards or 'pass'}: {error}", line
        ) from None


def _cards(words: TokenReader) -> Cards:
    try:
        cards = Cards.parse(words.until("seat", "at", "by", "scores"))
    except CardError as error:
        raise words.error(TranscriptFault.BAD_CARDS, str(error)) from None
    if not cards:
        raise words.error(TranscriptFault.BAD_CARDS, "the cards are missing")
    return cards
