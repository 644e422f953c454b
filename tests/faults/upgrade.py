"""The released server's own database, upgraded. Run by .ci/services:

python -m tests.server.services python -m pytest tests/faults/upgrade.py
"""

import contextlib

import pytest

from tests.server.conftest import facebook, person, start
from tests.server.operating import command
from tests.server.people import SignIn, play, started
from tests.server.processes import ServerProcess, free_port
from tests.server.running import DATABASE_URL, VALKEY_URL, RunningServer, new_database
from tests.server.test_backups import assert_kept, rows_in
from tests.support.release import unpacked

__all__ = ["facebook", "person", "start"]


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_every_account_rating_and_table_in_play_is_kept(store, tmp_path, facebook, person):
    with contextlib.ExitStack() as stack:
        url = stack.enter_context(new_database(DATABASE_URL)) if store == "postgresql" else None
        shared = ["--database-url", url, "--valkey-url", VALKEY_URL] if url else []
        port, code = free_port(), stack.enter_context(unpacked()) / "engine"
        settings = {"PYTHONPATH": str(code), "BIG2_PUBLIC_URL": f"http://127.0.0.1:{port}"}
        old = stack.enter_context(
            ServerProcess(tmp_path, *shared, port=port, environment=settings | facebook.settings)
        )
        facebook.register(old.url)
        tokens = [person(old, "阿寶").token, SignIn(old).token()]
        started(*(rated := [person(old, "阿寶", token) for token in tokens]))
        play(rated)
        ratings = rated[0].ask("leaders")
        started(*(playing := [person(old, "Cy"), person(old, "Di")]))
        play(playing, moves=3)
        lobby = (waiting := person(old, "Eve")).open(listed=True)
        old.kill()

        before = rows_in(url or tmp_path)
        assert "action" not in before and len(ratings) == 2
        command("backup", tmp_path / "before", "--data-dir", tmp_path, *shared)
        command("restore", tmp_path / "before", "--data-dir", tmp_path / "restored")
        new = RunningServer(tmp_path, url)
        stack.callback(new.stop)
        for upgraded in (url or tmp_path, tmp_path / "restored"):
            assert_kept(before, rows_in(upgraded))

        assert person(new, token=tokens[1]).ask("leaders") == ratings
        assert person(new, "Eve", waiting.token, returning=True).expect("lobby")["id"] == lobby
        back = [person(new, each.name, each.token, returning=True) for each in playing]
        for now, then in zip(back, playing, strict=True):
            now.expect("update")
            assert now.view.cards == then.view.cards
        play(back)
        assert len(back[0].ask("leaders")) == 4
