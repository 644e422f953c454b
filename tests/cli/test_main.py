import os
import subprocess
import sys
import tomllib

import pytest

from big2 import __version__
from big2.cli.main import main
from big2.rules import PRESETS, load_rules, rules_from, rules_to_dict
from tests.cli.running import COMMAND, run_cli


def printed(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def test_rules_prints_every_key_of_hong_kong_by_default(capsys):
    assert tomllib.loads(printed(capsys, "rules")) == rules_to_dict(PRESETS["hong-kong"])


def test_a_name_may_come_unquoted(capsys):
    assert printed(capsys, "rules", "Taiwan", "Modern") == printed(capsys, "rules", "taiwan-modern")


def test_printed_rules_and_codes_read_back(capsys, tmp_path):
    file = tmp_path / "家 rules.toml"
    file.write_text('preset = "indonesia"\nplayers = 3', encoding="utf-8")
    code = printed(capsys, "rules", "--code", str(file))
    file.write_text(printed(capsys, "rules", code), encoding="utf-8")
    assert load_rules(file) == rules_from({"preset": "indonesia", "players": 3})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["rule"], "rules"),
        (["rules", "--cod\ne"], "--cod"),
        (["rules", "tiawan"], "did you mean 'taiwan'"),
        (["rules", "missing.toml"], "missing.toml"),
        (["rules", "BIG2-1010-0000"], "mistyped"),
        (["engine", "--level", "expert"], "hard"),
        (["engine", "--seed", "x"], "--seed"),
    ],
)
def test_a_mistake_is_one_line_on_standard_error(arguments, cause):
    done = run_cli(*arguments)
    [line] = done.stderr.decode().splitlines()
    assert cause in line
    assert done.returncode != 0
    assert done.stdout == b""


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--version"], __version__),
        (["--help"], "engine"),
        (["rules", "--help"], "philippines"),
        (["engine", "--help"], "--level"),
        (["arena", "--help"], "--deals"),
    ],
)
def test_help_and_version(capsys, arguments, expected):
    with pytest.raises(SystemExit) as caught:
        main(arguments)
    assert caught.value.code == 0
    assert expected in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
def test_a_reader_that_has_left_causes_no_traceback():
    read_end, write_end = os.pipe()
    os.close(read_end)
    with os.fdopen(write_end, "wb") as closed:
        done = subprocess.run(
            [*COMMAND, "rules"], stdout=closed, stderr=subprocess.PIPE, timeout=60
        )
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_closed_standard_output_is_named(capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        assert main(["rules"]) == 1
    assert capsys.readouterr().err == "big2-cli: standard output is closed\n"


def test_judging_loads_neither_qt_nor_numpy():
    script = "import sys; from big2.cli.main import main; main(['engine']); print(*sys.modules)"
    request = '{"op": "judge", "rules": "taiwan", "play": "3D"}'
    output = subprocess.check_output([sys.executable, "-c", script], input=request, text=True)
    assert '"single"' in output
    assert not {"PySide6", "numpy"} & set(output.split())
