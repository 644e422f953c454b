import re

import pytest

from big2.bots import analyse
from big2.cli.main import main
from big2.cli.review import REASONS
from big2.review.reasons import Why
from big2.review.transcript import write_transcript
from big2.rules import PRESETS
from tests.support.played import played_match


@pytest.fixture
def file(tmp_path):
    match = played_match(1, deals=2, person=lambda view, _: analyse(view)[-1].move)
    path = tmp_path / "match.txt"
    path.write_text(write_transcript(match.record), encoding="utf-8")
    return path


def test_it_grades_each_choice_and_explains_each_fault(file, capsys):
    assert main(["review", str(file)]) == 0
    printed = capsys.readouterr().out
    faults = re.findall(r"(?:mistake|inaccurate) +[\d.]+\n(.*)", printed)
    assert faults
    assert all(re.fullmatch(r" +better: [\w ]+ \([^{}]+\)", line) for line in faults)
    assert re.findall(r"Deal (\d)", printed) == ["1", "2"]
    for total, *parts in re.findall(r"Score (\S+): (\S+) .*, (\S+) .*, (\S+) ", printed):
        assert int(total) == sum(map(int, parts))


def test_every_reason_for_a_better_move_has_words():
    only_for_hints = {Why.LOWEST_ANSWER, Why.SHORTEST_WAY, Why.NOTHING_BEATS}
    only_for_hints |= {Why.ANSWERS_SPLIT, Why.ANSWERS_COST_HIGH_CARDS}
    assert REASONS.keys() == set(Why) - only_for_hints


def test_another_seat_can_be_reviewed(file, capsys):
    assert main(["review", str(file), "--seat", "3"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("Review of seat 3\n")
    assert printed.count("Nothing to grade") == 2
    assert main(["review", str(file), "--seat", "5"]) == 1
    assert capsys.readouterr().err == "big2-cli: --seat must be from 1 to 4\n"


def test_a_bad_or_missing_file_gets_one_line(file, capsys):
    file.write_text(file.read_text().replace("Deal 1", "Deal one"))
    assert main(["review", str(file)]) == main(["review", str(file.with_name("gone"))]) == 1
    printed = capsys.readouterr()
    bad, missing = printed.err.splitlines()
    assert (printed.out, bad.split(": ", 2)[2]) == ("", "line 10: expected 1, not 'one'")
    assert missing.endswith("gone': No such file or directory")


def test_a_deal_for_places_is_reviewed_to_its_end(tmp_path, capsys):
    record = played_match(2, deals=1, rules=PRESETS["philippines-places"]).record
    (path := tmp_path / "match.txt").write_text(write_transcript(record), encoding="utf-8")
    assert main(["review", str(path)]) == 0
    order = (seat + 1 for seat in record.deals[0].replay(record.rules).board.out)
    assert "seat {} wins, then seat {}, then seat {}\n".format(*order) in capsys.readouterr().out
