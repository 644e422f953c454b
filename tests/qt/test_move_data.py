"""Move my data, with a folder that is renamed away standing in for a removable drive."""

import socket

import pytest
from PySide6.QtCore import QObject, QUrl

from big2.store.location import data_files
from big2_qt.services import storage
from tests.support.deals import match_with


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "隨身碟 #1").mkdir()
    return tmp_path / "隨身碟 #1"


def move(player, folder):
    player.model.data_view.moveTo(QUrl.fromLocalFile(str(folder)))
    player.until(lambda: not player.model.data_view.state.busy)


def moves_made(player):
    player.tap("continue")
    player.until(lambda: player.table.session and player.table.session.cards)
    return len(player.view.cards.board.history)


def test_the_data_moves_to_a_chosen_folder_and_back(launch, home, drive):
    player = launch(folder=home)
    player.resume(match_with("3D"))
    player.table.leave()
    player.tap("settings")
    player.tap("moveData")
    player.until(lambda: player.window.findChild(QObject, "folderDialog"))
    dialog = player.window.findChild(QObject, "folderDialog")
    dialog.setProperty("selectedFolder", QUrl.fromLocalFile(str(drive)))
    dialog.accepted.emit()
    dialog.close()
    assert player.text("moveOutcome") == "Your data was copied, checked and moved."
    assert player.text("dataFolder") == str(drive / "Big2")
    player.model.settings_view.change(name="Mei")
    player.quit()
    assert data_files(home) == []

    player = launch(folder=home)
    assert player.model.settings_view.state.name == "Mei"
    assert player.sees("continue")
    player.tap("settings")
    player.tap("moveDataBack")
    player.until(lambda: player.text("dataFolder") == str(home))
    assert list(drive.iterdir()) == []


def test_a_drive_pulled_in_play_is_reported_and_no_move_is_lost(launch, home, drive):
    player = launch(folder=home, auto_pass=False)
    move(player, drive)
    player.resume(match_with("3D"))
    pulled = drive.rename(drive.with_name("pulled"))
    drive.mkdir()
    player.take_turn()
    assert "that drive or folder is not there" in player.text("notice")
    assert player.await_turn()
    played = len(player.view.cards.board.history)
    player.quit()
    drive.rmdir()

    player = launch(folder=home)
    assert str(drive / "Big2") in player.text("notice")
    player.quit()

    pulled.rename(drive)
    player = launch(folder=home)
    assert moves_made(player) == played >= 4
    assert player.model.notices_view.waiting == []
    assert player.model.storage.folder == drive / "Big2"


def test_the_data_cannot_move_into_what_an_upgrade_replaces(launch, home, drive, monkeypatch):
    monkeypatch.setattr(storage, "program_folder", lambda: drive)
    player = launch(folder=home)
    move(player, drive)
    assert player.model.data_view.failed
    assert list(drive.iterdir()) == []


def test_a_lock_left_by_another_computer_does_not_stop_a_portable_game(loop, drive):
    (drive / storage.LOCK_NAME).write_text(f"1\nbig2\nnot-{socket.gethostname()}\n")
    problems = []
    opened = storage.Storage(drive, problems.append)
    opened.close()
    assert (opened.ours, problems) == (True, [])
