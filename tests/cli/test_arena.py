import os
import re
import shlex
import subprocess
import sys

import pytest

from big2.cli.arena import estimate
from big2.cli.main import main
from tests.cli.running import COMMAND, run_cli

WINDOWS = sys.platform == "win32"
command_line = subprocess.list2cmdline if WINDOWS else shlex.join


@pytest.fixture
def arena(capsys):
    def run(*arguments):
        status = main(["arena", "--seed", "5", "--deals", "4", "--jobs", "1", *arguments])
        return status, *capsys.readouterr()

    return run


def program(source):
    return "cmd:" + command_line([sys.executable, "-c", source])


def always_says(reply):
    return program(f"import sys\nfor _ in sys.stdin: print({reply!r}, flush=True)")


def figures(output):
    return output.splitlines()[1:]


@pytest.mark.parametrize(("players", "share"), [(2, "50.0%"), (3, "33.3%"), (4, "25.0%")])
def test_a_player_against_itself_is_exactly_at_par(arena, tmp_path, players, share):
    rules = tmp_path / "rules.toml"
    rules.write_text(f"players = {players}")
    status, output, progress = arena("--rules", str(rules), "greedy", "greedy")
    assert status == 0
    assert re.search(r"score per deal: +\+0.00 \+/- 0.00", output)
    assert f"{share} +/- 0.0%" in output
    assert "4/4 deals" in progress


def test_the_seed_decides_the_result_and_the_jobs_do_not(arena):
    alone = arena("easy", "random")[1]
    assert arena("--jobs", "2", "easy", "random")[1] == alone
    assert figures(arena("--seed", "6", "easy", "random")[1])[1:] != figures(alone)[1:]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_level_plays_the_same_as_an_outside_program(arena, level):
    outside = "cmd:" + command_line([*COMMAND, "engine", "--level", level])
    assert figures(arena(outside, "greedy")[1]) == figures(arena(level, "greedy")[1]) != []


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        (program("raise SystemExit('no weights')"), "exited with status 1, saying 'no weights'"),
        (program("import time; time.sleep(60)"), "gave no reply in 1 s"),
        (always_says('{"move": "3D 9S"}'), "made an illegal move, 3D 9S: the "),
        (always_says('{"error": "unknown rules"}'), "unknown rules"),
        (always_says('{"move": 7}'), "not a move"),
        (always_says("hello"), "replied 'hello'"),
        (program("while True: print('[' * 1000, end='')"), "not a move"),
        ("cmd:./no-such-program", "cannot start"),
        ("cmd:", "must be followed by the command"),
        ("cmd:'bot", "cannot start" if WINDOWS else "cannot read the command"),
        ("hrad", "did you mean hard?"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_player_ends_the_run_with_one_line(arena, player, cause):
    timeout = "1" if "no reply" in cause else "30"
    status, output, error = arena("--timeout", timeout, "greedy", player)
    assert (status, output, error.count("\n")) == (1, "", 1)
    assert cause in error


@pytest.mark.skipif(WINDOWS, reason="asks after processes with a POSIX signal")
def test_a_failure_in_one_worker_stops_every_program(tmp_path):
    source = f"""
import os, pathlib, time
folder = pathlib.Path({str(tmp_path)!r})
(folder / str(os.getpid())).touch()
while len(started := sorted(folder.iterdir())) < 2:
    time.sleep(0.01)
time.sleep(60 if started[0].name == str(os.getpid()) else 0)
"""
    done = run_cli("arena", "--jobs", "2", "--timeout", "50", program(source), "greedy")
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"exited with status 0" in done.stderr
    for started in tmp_path.iterdir():
        with pytest.raises(ProcessLookupError):
            os.kill(int(started.name), 0)


def test_the_result_is_printed_whatever_the_outputs_encoding(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    outside = program("from big2.cli.main import main; main(['engine'])  # 阿明")
    done = run_cli("arena", "--deals", "1", outside, "greedy")
    assert done.returncode == 0
    assert b"# ??" in done.stdout


def test_a_closed_standard_error_only_loses_the_progress(arena, monkeypatch):
    shown = arena("greedy", "greedy")[1]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        assert arena("greedy", "greedy") == (0, shown, "")


@pytest.mark.parametrize("deals", ["0", "-3", "many", "1e9"])
def test_a_bad_number_of_deals_is_refused(arena, capsys, deals):
    with pytest.raises(SystemExit):
        arena("--deals", deals, "easy", "easy")
    assert "whole number from 1" in capsys.readouterr().err


def test_intervals_are_students():
    assert estimate([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], "+.2f") == "+5.50 +/- 2.16"
    assert "no interval" in estimate([3], "+.2f")
