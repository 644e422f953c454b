import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from big2.review.progress import Marks
from big2.review.rating import Evidence
from big2.review.study import Study
from big2.store import studies
from big2.store.database import FILE_NAME
from big2.store.matches import MatchStore
from big2.store.merging import merge_data
from big2.store.past import Selection, Tally
from big2.store.problems import StorageFault
from tests.store.test_matches import FIXTURES, run_sql
from tests.support.played import at_random, played_match, study_all

MATCH = played_match(0, 3, bot=at_random)
RECORD = MATCH.record
ENDS = [deal.moves[-1].at for deal in RECORD.deals]


def found(number):
    facts = {"a.every": number} | ({"a.second": 1, "b.other": 1} if number == 2 else {})
    return Study(Marks(8, 6, number % 2), Evidence(number, 2.0, 3.0), facts)


@pytest.fixture
def store(tmp_path):
    with closing(MatchStore(tmp_path)) as store:
        store.save(RECORD, complete=False)
        assert store.next_to_study() == (MATCH, [3, 2, 1])
        store.save_studies(RECORD, {number: found(number) for number in (3, 2, 1)})
        yield store


def test_studies_are_kept_through_the_rest_of_the_match(store):
    store.save(MATCH.dealt(RECORD.deals[0].hands).record, complete=False)
    assert (store.next_to_study(), store.unstudied()) == (None, 0)
    assert store.rated_deals() == ([(1, 2, 3), (2, 2, 3), (3, 2, 3)], ENDS[0], ENDS[2])
    assert store.with_mistakes(9) == [("match", 3), ("match", 1)]
    assert store.fact_totals("a.") == {
        "a.every": Tally(3, 6, 3, ENDS[0]),
        "a.second": Tally(1, 1, 1, ENDS[1]),
    }
    assert store.fact_totals("a.", latest=1) == {"a.every": Tally(1, 3, 3, ENDS[2])}
    assert store.deals_with("a.every", 2) == [("match", 3), ("match", 2)]
    assert (store.best_deal("a.every"), store.best_deal("none")) == (("match", 3), None)


def test_an_undo_takes_the_study_back_and_one_that_arrives_late_is_dropped(store):
    store.save(MATCH.rewound(3).record, complete=False)
    store.save_studies(RECORD, {3: found(3)})
    replayed = RECORD.with_last_deal(replace(RECORD.deals[2], undos=1))
    store.save(replayed, complete=False)
    store.save_studies(RECORD, {3: found(3)})
    assert (len(store.rated_deals().evidence), store.fact_totals("a.")["a.every"].deals) == (2, 2)
    assert store.next_to_study()[1] == [3]


def test_a_deleted_match_leaves_nothing(store):
    store.delete("match")
    store.save_studies(RECORD, {3: found(3)})
    assert (store.rated_deals().evidence, store.fact_totals("")) == ([], {})


def test_a_new_version_studies_again_after_the_deals_that_never_were(store, monkeypatch):
    store.save(replace(RECORD, id="new", deals=RECORD.deals[:1]), complete=False)
    monkeypatch.setattr(studies, "VERSION", studies.VERSION + 1)
    assert (store.unstudied(), store.next_to_study()[0].record.id) == (4, "new")
    assert len(store.rated_deals().evidence) == 3, "the old findings stand meanwhile"
    study_all(store)
    assert (store.unstudied(), store.fact_totals("a.")) == (0, {})


@pytest.mark.parametrize("lost", ["number = 2", "deal = 3 AND number > 9"])
def test_a_match_that_cannot_be_studied_is_set_aside_for_good(store, tmp_path, lost):
    run_sql(tmp_path, f"DELETE FROM move WHERE {lost}; UPDATE deal SET studied = 0")
    assert store.next_to_study() is None
    assert {problem.fault for problem in store.take_problems()} == {StorageFault.MATCH_DAMAGED}
    assert (store.periods(Selection()), store.fact_totals(""), store.unstudied()) == ([], {}, 0)


def test_a_merge_brings_studies_and_the_later_of_each_entry(store, tmp_path):
    with closing(MatchStore(tmp_path / "drive")) as drive:
        drive.put_entry("puzzle", "old", {"by": "drive"})
        store.put_entry("puzzle", "old", {"by": "stand-in"})
        store.put_entry("puzzle", "new", {"by": "stand-in"})
        drive.put_entry("puzzle", "new", {"by": "drive"})
    kept = store.rated_deals(), store.fact_totals("")
    store.close()
    (tmp_path / "stand-in").mkdir()
    shutil.move(tmp_path / FILE_NAME, tmp_path / "stand-in")
    assert merge_data(tmp_path / "stand-in", tmp_path / "drive") == []
    with closing(MatchStore(tmp_path / "drive")) as drive:
        assert (drive.rated_deals(), drive.fact_totals("")) == kept
        assert [drive.entry("puzzle", key).data["by"] for key in ("old", "new")] == [
            "stand-in",
            "drive",
        ]


def test_the_deals_of_a_version_1_file_are_counted_and_rated(tmp_path):
    shutil.copyfile(FIXTURES / "matches-v1.sqlite3", tmp_path / FILE_NAME)
    run_sql(tmp_path, "UPDATE deal SET hints = 0, undos = 0")
    with closing(MatchStore(tmp_path)) as store:
        (match,) = store.past_matches(Selection(), 0, 9)
        assert store.latest_points(Selection(match.opponents, store.rule_sets()[0][0]), 9) == [-2]
        study_all(store)
        assert (len(store.rated_deals().evidence), store.take_problems()) == (1, [])


def test_a_version_2_file_opens_whole(tmp_path):
    shutil.copyfile(FIXTURES / "matches-v2.sqlite3", tmp_path / FILE_NAME)
    with closing(MatchStore(tmp_path)) as store:
        match = store.load("v2").match
        assert store.latest_points(Selection(), 9) == [line.scores[0] for line in match.sheet]
        assert (len(match.sheet), len(store.rated_deals().evidence)) == (3, 3)
        assert store.fact_totals("feat.")["feat.first-out"].deals == 2
        assert (store.entry("example", "key").data, store.take_problems()) == ({"kept": 1}, [])
