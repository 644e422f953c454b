import json
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from big2.store.first_deal import FILE_NAME, FirstDealFile
from big2.store.matches import MatchStore
from big2.store.problems import StorageFault
from big2.table.record import Venue
from tests.store.test_matches import reopened, run_sql
from tests.support.deals import match_with, new_match

DEALT = match_with("3D", "2S")
PLAYED = match_with("3D", "2S", moves=["3D"])
FIXTURE = Path(__file__).parent / "fixtures/first-deal-v1.json"


def test_the_database_takes_a_held_deal_over(tmp_path):
    assert FirstDealFile(tmp_path).hold(DEALT.record)
    assert reopened(tmp_path) == (DEALT, [])
    assert not (tmp_path / FILE_NAME).exists()


def test_it_holds_nothing_that_it_would_lose_a_part_of(tmp_path):
    file = FirstDealFile(tmp_path)
    for record in (PLAYED.record, new_match().record, replace(DEALT.record, venue=Venue.HOST)):
        assert not file.hold(record)
    assert file.hold(DEALT.record)
    assert not file.hold(replace(DEALT.record, id="another"))
    assert file.load() == DEALT.record


def test_a_file_that_outlived_its_use_takes_no_move_back(tmp_path):
    with closing(MatchStore(tmp_path)) as store:
        store.save(PLAYED.record, complete=False)
    FirstDealFile(tmp_path).hold(DEALT.record)
    assert reopened(tmp_path) == (PLAYED, [])


def test_it_stays_while_the_database_cannot_be_written(tmp_path):
    MatchStore(tmp_path).close()
    run_sql(tmp_path, "PRAGMA user_version = 99")
    FirstDealFile(tmp_path).hold(DEALT.record)
    assert reopened(tmp_path) == (DEALT, [StorageFault.NEWER])
    assert (tmp_path / FILE_NAME).exists()


def test_a_version_1_file_opens(tmp_path):
    shutil.copyfile(FIXTURE, tmp_path / FILE_NAME)
    match, problems = reopened(tmp_path)
    assert (match.record.deals, problems) == (DEALT.record.deals, [])


@pytest.mark.parametrize("key", ["started_at", "rules", "players", "hands"])
@pytest.mark.parametrize("nonsense", [None, "x", [[]], ["3D"]])
def test_a_damaged_file_is_kept_and_reported(tmp_path, key, nonsense):
    (tmp_path / FILE_NAME).write_text(json.dumps(json.loads(FIXTURE.read_text()) | {key: nonsense}))
    assert reopened(tmp_path) == (None, [StorageFault.DAMAGED])
    assert len(list(tmp_path.glob("first-deal.damaged-*"))) == 1


def test_it_needs_no_slow_library():
    script = "import sys, big2.store.first_deal; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"sqlalchemy", "pydantic"}.intersection(imported) == set()
