import json
import os
from pathlib import Path

import pytest

from big2.protocol.handshake import key_of
from big2.store.nearby import NearbyFile
from big2.store.problems import StorageFault
from tests.support.deals import TAIWAN

FIXTURES = Path(__file__).with_name("fixtures")
VERSION_1 = (FIXTURES / "tables-v1.json").read_text(encoding="utf-8")
GAME_NIGHT = (FIXTURES / "tables-v1-game-night.json").read_text(encoding="utf-8")


def file_with(folder, text):
    file = NearbyFile(folder)
    file.path.parent.mkdir()
    file.path.write_text(text, encoding="utf-8")
    return file


def without_new_keys(written, released):
    if isinstance(released, dict):
        return {key: without_new_keys(written[key], released[key]) for key in released}
    if isinstance(released, list):
        return [without_new_keys(*pair) for pair in zip(written, released, strict=True)]
    return written


def test_version_1_is_read_and_written_back_for_its_owner_alone(tmp_path):
    file = file_with(tmp_path, VERSION_1)
    nearby = file.load()
    room = nearby.hosted[0].room
    assert (room.terms.rules, room.seat_of(key_of("token")), room.chairs[1].score) == (
        TAIWAN,
        1,
        -5,
    )
    assert (nearby.secret, nearby.visit.port, nearby.seated_at) == ("secret", 23822, "table")
    file.save(nearby)
    written = json.loads(file.path.read_text(encoding="utf-8"))
    assert without_new_keys(written, released := json.loads(VERSION_1)) == released
    assert file.load() == nearby
    assert os.name == "nt" or file.path.parent.stat().st_mode & 0o077 == 0


def test_a_game_night_opens_with_its_queue_its_tally_and_its_hosts_choices(tmp_path):
    file = file_with(tmp_path, GAME_NIGHT)
    nearby = file.load()
    room = nearby.hosted[0].room
    assert (room.host, room.lineup_at(1), room.lineup) == (None, ("ann", "bo"), ("cy", "bo"))
    assert [chair.player.name for chair in (*room.queue, *room.spectators)] == ["Ann", "Telly"]
    assert (room.banned, dict(room.former_scores), room.locked) == (("di",), {"di": -3}, True)
    file.save(nearby)
    written = json.loads(file.path.read_text(encoding="utf-8"))
    assert without_new_keys(written, released := json.loads(GAME_NIGHT)) == released


@pytest.mark.parametrize(("old", "new"), [('"key": "host"', '"key": null'), ('"hard"', '"x"')])
def test_a_damaged_file_is_kept_and_reported(tmp_path, old, new):
    file = file_with(tmp_path, VERSION_1.replace(old, new))
    assert file.load().hosted == ()
    assert file.problem.fault is StorageFault.DAMAGED
    assert file.path.with_name(file.problem.file_name).exists()
