import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from big2.protocol.view import Player
from big2.rules import PRESETS, Card
from big2.rules.sampling import random_rules
from big2.store.database import FILE_NAME
from big2.store.matches import MatchStore
from big2.store.problems import StorageFault, StoreError
from big2.store.saved import Arrangement
from big2.table import effects as fx
from big2.table.record import Mover
from tests.support.damage import spoil_the_moves_of_a_large_file
from tests.support.deals import TAIWAN, match_with, new_match
from tests.support.tables import Bench

MATCH = match_with("3D", "2S", moves=["3D", "2S", "pass"])
FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def folder(tmp_path):
    """Holds `MATCH`."""
    with closing(MatchStore(tmp_path)) as store:
        store.save(MATCH.record, complete=False)
    return tmp_path


def reopened(folder, match_id="match"):
    with closing(MatchStore(folder)) as store:
        saved = store.load(match_id)
        return saved and saved.match, [problem.fault for problem in store.take_problems()]


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


@pytest.mark.parametrize("seed", range(3))
def test_a_match_saved_move_by_move_loads_the_same(tmp_path, seed):
    bench = Bench(new_match(random_rules(random.Random(seed))), seed=seed)
    bench.play_deal()
    with closing(MatchStore(tmp_path)) as store:
        for save in (effect for effect in bench.effects if isinstance(effect, fx.Save)):
            store.save(save.record, complete=False)
    assert reopened(tmp_path) == (bench.match, [])


@pytest.mark.parametrize("preset", ["taiwan", "philippines-places"])
def test_a_match_saved_move_by_move_ends_as_one_saved_whole(tmp_path, preset):
    bench = Bench(new_match(replace(PRESETS[preset], match_deals=2)))
    bench.play_deal()
    bench.play_deal()
    saves = [effect for effect in bench.effects if isinstance(effect, fx.Save)]

    def results(folder, saves):
        with closing(MatchStore(folder)) as store:
            for save in saves:
                store.save(save.record, complete=save.complete)
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
            return connection.execute("SELECT status, deal.* FROM match, deal").fetchall()

    stepwise = results(tmp_path / "stepwise", saves)
    assert stepwise == results(tmp_path / "whole", saves[-1:])
    assert [row[0] for row in stepwise] == ["finished", "finished"]


def test_undone_moves_are_replaced(folder):
    other = MATCH.rewound(1).moved(MATCH.record.deals[0].moves[2].cards, Mover.BOT, 5.0)
    with closing(MatchStore(folder)) as store:
        store.load("match")
        store.save(other.record, complete=False)
    assert reopened(folder) == (other, [])


def test_unfinished_matches_are_listed_latest_first_until_finished_or_deleted(folder):
    with closing(MatchStore(folder)) as store:
        for name in ("done", "deleted", "later"):
            store.save(replace(MATCH.record, id=name), complete=name == "done")
        store.delete("deleted")
        assert [(m.id, m.deal) for m in store.unfinished()] == [("later", 1), ("match", 1)]


def test_names_and_the_order_of_the_hand_are_kept_as_given(tmp_path):
    named = Player("'); DROP TABLE move;--", 3)
    record = replace(MATCH.record, players=(named, *MATCH.record.players[1:]))
    order = Arrangement(1, (Card(9), Card(0)), in_force=True)
    with closing(MatchStore(tmp_path)) as store:
        store.save(record, complete=False)
        store.save_arrangement("match", order)
        saved = store.load("match")
    assert (saved.match.record, saved.arrangement) == (record, order)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:50],
        lambda data: data[: len(data) // 2],
        lambda data: b"not a database" * 500,
        lambda data: data[:4096] + bytes(len(data) - 4096),
        lambda data: data.replace(b"made_by", b"m\xff\xfee_by"),
    ],
)
def test_a_damaged_file_is_kept_and_saving_goes_on(folder, damage):
    damaged = damage((folder / FILE_NAME).read_bytes())
    (folder / FILE_NAME).write_bytes(damaged)
    with closing(MatchStore(folder)) as store:
        (problem,) = store.take_problems()
        store.save(MATCH.record, complete=False)
    assert problem.fault is StorageFault.DAMAGED
    assert (folder / problem.file_name).read_bytes() == damaged
    assert reopened(folder) == (MATCH, [])


@pytest.mark.parametrize(
    "tampering",
    [
        "UPDATE move SET cards = '2H' WHERE number = 1",
        "UPDATE move SET made_by = 'cat'",
        "UPDATE deal SET hands = '3D'",
        "UPDATE match SET rules = '[1]'",
        "UPDATE seat SET bot_level = 'genius'",
        "DELETE FROM seat WHERE seat = 3",
    ],
)
def test_a_match_that_makes_no_sense_is_reported_once_and_kept(folder, tampering):
    run_sql(folder, tampering)
    assert reopened(folder) == (None, [StorageFault.MATCH_DAMAGED])
    with closing(MatchStore(folder)) as store:
        assert (store.unfinished(), store.take_problems()) == ([], [])
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        assert connection.execute("SELECT count(*) FROM move").fetchone() == (3,)


def test_a_newer_file_is_left_untouched(folder):
    run_sql(folder, "PRAGMA user_version = 99")
    before = (folder / FILE_NAME).read_bytes()
    with closing(MatchStore(folder)) as store:
        store.save(replace(MATCH.record, id="other"), complete=False)
        assert [problem.fault for problem in store.take_problems()] == [StorageFault.NEWER]
    assert (folder / FILE_NAME).read_bytes() == before


def test_after_a_full_disk_one_save_makes_up_for_all_that_failed(folder):
    bench = Bench(new_match(match_id="long"))
    for _ in range(4):
        bench.play_deal()
    with closing(MatchStore(folder)) as store:
        connection = store._engine.raw_connection().driver_connection
        connection.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError) as failure:
            store.save(bench.match.record, complete=False)
        connection.execute("PRAGMA max_page_count = 100000")
        store.save(bench.match.record, complete=False)
    assert failure.value.problem.fault is StorageFault.DISK_FULL
    assert reopened(folder, "long") == (bench.match, [])


def test_a_folder_that_cannot_be_made_still_lets_a_match_be_played(tmp_path):
    (tmp_path / "file").write_text("in the way")
    with closing(MatchStore(tmp_path / "file" / "saves")) as store:
        store.save(MATCH.record, complete=False)
        assert store.load("match").match == MATCH
        assert [problem.fault for problem in store.take_problems()] == [StorageFault.UNWRITABLE]


def test_a_version_1_file_opens_whole(tmp_path):
    shutil.copyfile(FIXTURES / "matches-v1.sqlite3", tmp_path / FILE_NAME)
    match, problems = reopened(tmp_path, "v1")
    assert (match.record.rules, problems) == (TAIWAN, [])
    assert [line.scores for line in match.sheet] == [(-2, 6, -2, -2)]
    assert (match.turn.deal, match.turn.moves) == (2, 5)


def test_a_large_file_is_read_through_only_after_damage_is_met(folder):
    spoil_the_moves_of_a_large_file(folder)
    with closing(MatchStore(folder)) as store:
        assert [match.id for match in store.unfinished()] == ["match"]
        assert (store.met_damage, store.take_problems()) == (False, [])
        with pytest.raises(StoreError):
            store.load("match")
        assert store.met_damage
    with closing(MatchStore(folder, suspect=True)) as store:
        assert [problem.fault for problem in store.take_problems()] == [StorageFault.DAMAGED]
