import random
import re
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from big2.protocol.view import Player
from big2.review.transcript import (
    MAX_BYTES,
    TranscriptError,
    TranscriptFault,
    read_transcript,
    write_transcript,
)
from big2.rules import Dragon
from big2.rules.sampling import random_rules
from big2.table.record import Mover, Venue
from tests.support.deals import HONG_KONG, match_with
from tests.support.played import at_random, played_match

TEXT = (Path(__file__).parent / "fixtures" / "match-v1.txt").read_text(encoding="utf-8")
RECORD = read_transcript(TEXT)
SUITS = str.maketrans({"D": "♦️", "C": "♣️", "H": "♥️", "S": "♠️", "T": "10"})


def round_trip(record):
    return replace(read_transcript(write_transcript(record)), id=record.id)


def test_a_version_1_file_reads_whole_and_is_written_the_same():
    assert (RECORD.rules_name, RECORD.players) == (
        "Two of us",
        (Player("Mei", 0), Player("", 1, "medium")),
    )
    assert [(len(deal.moves), deal.hints) for deal in RECORD.deals] == [(23, 0), (19, 1)]
    assert write_transcript(RECORD) == TEXT


@pytest.mark.parametrize("seed", range(12))
def test_any_match_comes_back_as_it_was(seed):
    rules = replace(random_rules(random.Random(seed)), match_deals=2, match_points=0)
    match = played_match(seed, deals=2, rules=rules, people=(0, 1), bot=at_random)
    record = replace(match.record, venue=Venue.GUEST, own_seat=1)
    timed_out = tuple(replace(move, by=Mover.CLOCK) for move in record.deals[-1].moves)
    record = record.with_last_deal(replace(record.deals[-1], moves=timed_out, undos=2))
    assert round_trip(record) == record


def test_deals_between_which_seats_changed_hands_come_back_with_their_openers():
    rules = replace(HONG_KONG, later_deals="winner")
    record = played_match(0, deals=2, rules=rules, bot=at_random).record
    record = replace(record, deals=record.deals[::-1])
    assert write_transcript(record).count(", opener ") == 2
    assert round_trip(record) == record


def test_a_deal_won_by_a_dragon_has_no_moves():
    rules = replace(HONG_KONG, dragon=Dragon.WINS)
    record = match_with("3D 4D 5D 6D 7D 8C 9C TC JC QH KH AH 2S", rules=rules).record
    assert round_trip(record) == record


@pytest.mark.parametrize("name", ['Seat 2 is "me"', "50% “off” (a), b", "阿明，Ｍｅｉ", "👩‍👧 %22"])
def test_names_stay_text(name):
    record = replace(RECORD, rules_name=name, players=(Player(name, 0), RECORD.players[1]))
    assert round_trip(record) == record


def test_a_deal_in_play_is_not_given_away():
    match = played_match()
    playing = match.dealt(match.record.deals[0].hands)
    assert write_transcript(playing.record) == write_transcript(match.record)


MANGLINGS = {
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "old Mac": lambda text: text.replace("\n", "\r"),
    "quoted reply": lambda text: textwrap.indent(text, "> "),
    "code block": lambda text: f"look at this!\n```text\n{text}```\nso close",
    "chat prefix": lambda text: f"[20:15, 01/01/2027] Mei: {text}",
    "one line": lambda text: " ".join(text.split()),
    "stray quote above": lambda text: f'on my 6" phone :(\n{text}',
    "smileys": lambda text: text.replace("0:04", "0:04 :(").replace("0:10", "0:10 :)"),
    "double spaced": lambda text: text.replace("\n", "  \n\n"),
    "typography": lambda text: re.sub(r'"(.*)"', r"“\1”", text).replace("-", "–"),
    "odd spaces": lambda text: text.replace("Seat ", "\u200eSeat\u00a0").replace(" at", "\tat"),
    "bold": lambda text: re.sub(r"(?m)^(Big.*|Deal.*)", r"**\1**", text),
    "emoji suits": lambda text: re.sub(
        r"\b[2-9TJQKA][DCHS]\b", lambda c: c[0].translate(SUITS), text
    ),
    "case": lambda text: text.replace("Seat", "SEAT").replace("QD", "qd"),
}


@pytest.mark.parametrize("mangling", MANGLINGS)
def test_it_still_reads_after_an_editor_or_a_chat_app(mangling):
    assert read_transcript(MANGLINGS[mangling](TEXT)) == RECORD


WRAPPINGS = {
    "each line": lambda text, width: "\n".join(
        textwrap.fill(line, width) for line in text.splitlines()
    ),
    "one paragraph": textwrap.fill,
    "quoted mail": lambda text, width: textwrap.indent(textwrap.fill(text, width), "> "),
}


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_line_may_break_inside_a_name_a_remark_or_a_code(wrapping):
    rules = replace(random_rules(random.Random(1)), match_deals=1)
    record = played_match(rules=rules, bot=at_random).record
    moves = tuple(replace(move, by=Mover.AUTO_PASS) for move in record.deals[0].moves)
    record = record.with_last_deal(replace(record.deals[0], moves=moves))
    text = write_transcript(replace(record, rules_name="Sunday at home"))
    for width in range(24, 101):
        assert write_transcript(read_transcript(WRAPPINGS[wrapping](text, width))) == text


@pytest.mark.parametrize(
    ("old", "new", "fault", "line"),
    [
        ("Big 2 match", "Shopping", TranscriptFault.NO_MATCH, None),
        ("format 1", "format 3", TranscriptFault.NEWER, 1),
        ("2027-01-01", "2027-02-30", TranscriptFault.UNEXPECTED, 2),
        ("00YY", "00YZ", TranscriptFault.BAD_RULES, 4),
        ('"Mei"', '"Mei', TranscriptFault.UNEXPECTED, 5),
        ("medium bot", "genius bot", TranscriptFault.UNEXPECTED, 6),
        ("is me ", "is human ", TranscriptFault.UNEXPECTED, 6),
        ("holds 4S 6C", "holds 6C", TranscriptFault.BAD_HANDS, 9),
        ("holds 3H 5H", "holds 3H 4S", TranscriptFault.BAD_HANDS, 10),
        ("plays 4S at", "plays 4X at", TranscriptFault.BAD_CARDS, 12),
        ("plays 4S at", "plays at", TranscriptFault.BAD_CARDS, 12),
        ("plays 4S at", "plays AS at", TranscriptFault.ILLEGAL_MOVE, 12),
        ("Seat 1 plays 4S at 0:07\n", "", TranscriptFault.OUT_OF_TURN, 12),
        ("Seat 2 plays 3H at", "Saet 2 plays 3H at", TranscriptFault.UNEXPECTED, 11),
        ("Scores -1 +1", "Scores +1 -1", TranscriptFault.WRONG_SCORES, 34),
        ("Deal 2", "Deal 3", TranscriptFault.UNEXPECTED, 36),
        ("End of match", "", TranscriptFault.CUT_SHORT, 58),
    ],
)
def test_a_bad_file_names_its_line(old, new, fault, line):
    with pytest.raises(TranscriptError) as refusal:
        read_transcript(TEXT.replace(old, new, 1))
    assert (refusal.value.fault, refusal.value.line) == (fault, line)


def test_endless_cards_are_refused_at_the_line_where_they_begin():
    line = TEXT[: TEXT.index("holds")].count("\n") + 1
    with pytest.raises(TranscriptError) as refusal:
        read_transcript(TEXT.replace("holds", "holds " + "3D " * 1000 + "3D\n" * 1000, 1))
    assert (refusal.value.fault, refusal.value.line) == (TranscriptFault.BAD_CARDS, line)


def test_an_oversized_file_is_refused_unread():
    with pytest.raises(TranscriptError, match="at most 1 MB"):
        read_transcript(TEXT + " " * MAX_BYTES)


def test_no_damage_gives_anything_but_a_refusal_or_a_legal_match():
    rng, refused = random.Random(0), 0
    for _ in range(300):
        data = bytearray(TEXT.encode())
        start = rng.randrange(rng.choice([200, len(data)]))
        data[start : start + rng.randint(0, 9)] = rng.choice(
            [rng.randbytes(3), b"9" * 30, b'"', b""]
        )
        try:
            assert len(read_transcript(bytes(data)).sheet()) == 2
        except TranscriptError:
            refused += 1
    assert 200 < refused < 300


def test_the_manuals_example_is_what_the_game_writes():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    assert write_transcript(read_transcript(manual[manual.index("```text") :])) in manual


def test_a_match_for_places_remarks_on_who_went_out():
    record = played_match(1, deals=1, rules=replace(HONG_KONG, ending="places")).record
    out = record.deals[0].replay(record.rules).board.out
    remarks = re.findall(r"Seat (\d) plays .* \(out in place (\d)\)", write_transcript(record))
    assert remarks == [(str(seat + 1), str(place)) for place, seat in enumerate(out, 1)]
    assert round_trip(record) == record
