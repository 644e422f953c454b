"""Whatever is wrong with the data folder, the player is told and can play."""

from contextlib import closing

import pytest

from big2.store.database import FILE_NAME
from big2.store.matches import MatchStore
from tests.support.damage import spoil_the_moves_of_a_large_file
from tests.support.deals import match_with


def plays_on(player):
    player.tap("dismissNotice")
    player.tap("play")
    assert player.await_turn()
    player.take_turn()
    assert player.model.notices_view.waiting == []


@pytest.mark.parametrize("name", [FILE_NAME, "settings.json"])
def test_a_damaged_save_is_kept_and_named(launch, tmp_path, name):
    (tmp_path / name).write_bytes(b"half a fi")
    player = launch()
    notice = player.text("notice")
    (kept,) = tmp_path.glob("*.damaged-*")
    assert kept.name in notice
    assert kept.read_bytes() == b"half a fi"
    plays_on(player)


def test_damage_that_is_met_in_play_loses_no_move(launch, tmp_path):
    MatchStore(tmp_path).close()
    spoil_the_moves_of_a_large_file(tmp_path)
    player = launch(auto_pass=False)
    player.tap("play")
    assert "damaged-" in player.text("notice")
    player.tap("dismissNotice")
    assert player.await_turn()
    shown = player.view
    player.quit()
    with closing(MatchStore(tmp_path)) as store:
        assert store.load(shown.match_id).match.turn == shown.turn


def test_a_newer_save_asks_for_an_update(launch, tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 2}')
    player = launch()
    assert "Update the game" in player.text("notice")
    plays_on(player)


def test_a_full_disk_warns_once_and_play_goes_on(launch):
    player = launch()
    player.resume(match_with("3D"))

    def fill(store):
        connection = store._engine.raw_connection().driver_connection
        connection.executescript(
            "PRAGMA max_page_count = 50; CREATE TABLE ballast (bytes);"
            "CREATE TRIGGER fill AFTER INSERT ON move"
            " BEGIN INSERT INTO ballast VALUES (zeroblob(999999)); END"
        )

    player.model.storage.with_matches(fill)
    player.take_turn()
    assert "The disk is full" in player.text("notice")
    player.tap("dismissNotice")
    assert player.await_turn()
    assert player.model.notices_view.waiting == []


def test_a_second_copy_writes_nothing(launch, tmp_path):
    first = launch()
    first.resume(match_with("3D"))
    before = {
        path.name: path.read_bytes() for path in tmp_path.glob("[ms]*") if "shm" not in path.name
    }
    second = launch(speed="fast")
    assert "already open" in second.text("notice")
    assert not second.sees("continue")
    plays_on(second)
    second.quit()
    assert {name: (tmp_path / name).read_bytes() for name in before} == before
