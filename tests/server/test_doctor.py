"""Certificates and proxies are in tests/faults/https.py, with a real Caddy."""

from big2.server.db import opening
from tests.server.operating import doctor, options_of
from tests.server.processes import free_port
from tests.server.running import RunningServer


def faults(*options):
    return {part: remedy for part, remedy in doctor(*options).items() if remedy}


def test_a_sound_server_passes_and_a_stopped_one_does_not(server):
    found = doctor(*options_of(server))
    assert found.keys() >= {"database", "server", "address", "proxy", "websocket", "facebook"}
    assert not any(found.values())
    server.stop()
    assert faults(*options_of(server)).keys() == {"server", "address"}


def test_it_tells_this_server_from_whatever_else_answers(server, facebook, tmp_path):
    another = RunningServer(tmp_path / "another")
    try:
        for url, remedy in ((another.url, "at this server"), (facebook.url, "point the proxy")):
            assert remedy in faults(*options_of(server), "--public-url", url)["proxy"]
    finally:
        another.stop()


def test_it_names_the_facebook_setting_that_is_wrong(social, facebook, monkeypatch):
    assert "Restart" in faults(*options_of(social))["proxy"]
    for name, value, remedy in [
        ("FRIENDS", "on", None),
        ("APP_ID", "1", "BIG2_FACEBOOK_APP_ID"),
        ("APP_SECRET", "hush", "BIG2_FACEBOOK_APP_SECRET"),
        ("GRAPH_URL", f"http://127.0.0.1:{free_port()}", "gave no answer"),
    ]:
        for setting in (facebook.settings | {f"BIG2_FACEBOOK_{name}": value}).items():
            monkeypatch.setenv(*setting)
        found = faults(*options_of(social))
        assert remedy in found["facebook"] if remedy else found == {}


def test_it_finds_a_missing_or_damaged_database_and_leaves_it_alone(tmp_path):
    assert faults("--data-dir", tmp_path).keys() == {"database"}
    assert list(tmp_path.iterdir()) == []
    opening.open_sqlite(tmp_path).dispose()
    file = tmp_path / opening.FILE_NAME
    for damaged in (file.read_bytes()[:-4096] + b"\7" * 4096, b"nonsense" * 99):
        file.write_bytes(damaged)
        assert "restore" in faults("--data-dir", tmp_path)["database"]
        assert file.read_bytes() == damaged
