import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from big2.online.invites import read_invite
from big2.server.main import main
from tests.server.people import Person, http, play, started
from tests.server.processes import ServerProcess

FACEBOOK = {"BIG2_FACEBOOK_APP_ID": "1", "BIG2_FACEBOOK_APP_SECRET": "hush"}


@pytest.mark.parametrize(
    ("arguments", "variables", "cause"),
    [
        ("--port 99999", {}, "--port: must be a whole number"),
        ("", {"BIG2_MAX_PLAYERS": "many"}, "--max-players"),
        ("--public-url http://example.org", {}, "must look like https://"),
        ("--public-url https://ann:hush@example.org", {}, "must look like https://"),
        ("--public-url https://example.org:tls", {}, "must look like https://"),
        ("--public-url https://bü_cher.example", {}, "must look like https://"),
        ("--public-url https://[", {}, "must look like https://"),
        ("--max 5", {}, "unrecognized arguments"),
        (f"--host {'é' * 70}", {}, "cannot listen"),
        (
            "--public-url https://example.org",
            FACEBOOK | {"BIG2_FACEBOOK_FRIENDS": "of"},
            "on or off",
        ),
        ("--trusted-proxies all", {}, "--trusted-proxies"),
        ("", {"BIG2_FACEBOOK_APP_SECRET": "hush"}, "BIG2_FACEBOOK_APP_ID and --public-url"),
        ("--database-url postgresql://", {}, "go together"),
        (
            "--port 0 --database-url mysql://u:hush@h --valkey-url x",
            {},
            "must look like postgresql",
        ),
        ("--move-to-postgres --database-url x --data-dir none", {}, "no server.sqlite3"),
        ("--port {taken}", {}, "cannot listen"),
    ],
)
def test_a_mistake_gives_one_line(arguments, variables, cause, capsys, monkeypatch):
    monkeypatch.setattr("big2.server.main.log_as_json", lambda: None)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit) as ended:
        sys.exit(main(arguments.format(taken=taken.getsockname()[1]).split()))
    (line,) = capsys.readouterr().err.splitlines()
    assert ended.value.code and cause in line and "hush" not in line


@pytest.mark.parametrize(
    ("url", "spelt"),
    [
        ("https://Big2.Example.org/", "https://big2.example.org"),
        ("https://big2.example.org:443", "https://big2.example.org"),
        ("https://Bücher.example:8443", "https://xn--bcher-kva.example:8443"),
        ("https://faß.example", "https://xn--fa-hia.example"),
        ("https://例子.香港", "https://xn--fsqu00a.xn--j6w193g"),
    ],
)
def test_the_public_url_is_spelt_as_the_app_compares_it(url, spelt, monkeypatch):
    configs = []
    monkeypatch.setattr("big2.server.main.log_as_json", lambda: None)
    monkeypatch.setattr("big2.server.serving.run", lambda config, _: configs.append(config))
    assert main(["--port", "0", "--public-url", url]) == 0
    assert configs[0].public_url == read_invite(url).server.url == spelt


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no password database")
def test_a_user_with_no_home_needs_only_to_be_told_where_the_data_goes(monkeypatch, capsys):
    configs = []
    monkeypatch.setattr("big2.server.main.log_as_json", lambda: None)
    monkeypatch.setattr("big2.server.serving.run", lambda config, _: configs.append(config))
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    monkeypatch.setattr("os.environ", {"BIG2_PORT": "0"})
    assert main(["--data-dir", "state"]) == 0
    assert main(["--database-url", "postgresql://db", "--valkey-url", "redis://cache"]) == 0
    assert [config.data_dir for config in configs] == [Path("state"), None]
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    for arguments in ([], ["--move-to-postgres", "--database-url", "postgresql://db"]):
        assert main(arguments) == 1
        assert capsys.readouterr().err.endswith("has no home folder, so give --data-dir\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_it_survives_a_kill_and_stops_cleanly_when_asked(tmp_path):
    with ServerProcess(tmp_path) as server:
        assert http().get(f"{server.url}/healthz").status_code == 200
        before = [Person(server, "Ann"), Person(server, "Bo")]
        started(*before)
        play(before, moves=3)  # Five moves can end the deal.
        server.kill()
        server.start()
        after = [Person(server, each.name, each.token, returning=True) for each in before]
        for old, new in zip(before, after, strict=True):
            new.expect("update")
            assert new.view.cards == old.view.cards
        play(after, moves=1)
        server.process.terminate()
        assert after[0].expect("denied")["reason"] == "paused"
        assert server.process.wait(20) == 0
        events = [line["event"] for line in server.log()]
        assert events == ["listening", "listening", "draining", "stopped"]
        assert before[0].token not in json.dumps(server.log())
    for each in before + after:
        each.close()


def test_the_app_loads_none_of_the_servers_libraries_nor_the_sign_ins_until_asked():
    libraries = {"fastapi", "uvicorn", "alembic", "openskill", "requests", "keyring", "websockets"}
    script = f"import sys, big2_qt.app; print(*sys.modules.keys() & {libraries})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []
