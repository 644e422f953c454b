"""The `big2` command, as a process."""

import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from big2_qt.main import data_folder
from big2_qt.services import platform, system_check

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's display libraries")


def big2(*arguments, cwd, **environment):
    return subprocess.run(
        [sys.executable, "-m", "big2_qt", *arguments],
        capture_output=True,
        text=True,
        cwd=cwd,
        env=os.environ | environment,
        timeout=200,
    )


def test_the_self_test_plays_a_deal_and_pictures_it(tmp_path):
    (tmp_path / "two.toml").write_text("players = 2")
    done = big2("--self-test", "--screenshot", "deal.png", "--rules", "two.toml", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "self-test passed\n"), done.stderr
    assert QImage(str(tmp_path / "deal.png")).width() == 1280


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rules", "hongkongg"], "hong-kong"),
        (["--rules", "missing.toml"], "missing.toml"),
        (["--screenshot", "a.png"], "only with --self-test"),
        (["--self-test", "--screenshot", "nowhere/a.png"], "no folder nowhere"),
        (["--data-dir", __file__], "is a file"),
        (["--colour"], "--colour"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(tmp_path, arguments, cause):
    done = big2(*arguments, cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1


@linux_only
def test_a_platform_that_cannot_start_is_reported_instead_of_aborting(tmp_path):
    done = big2("--data-dir", "data", cwd=tmp_path, QT_QPA_PLATFORM="no-such-platform")
    assert done.returncode == 1
    assert done.stderr.startswith("big2: cannot open a window")


@linux_only
def test_a_missing_library_names_its_package(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(system_check, "_loads", lambda library: "cursor" not in library)
    monkeypatch.setattr(system_check.shutil, "which", lambda tool: tool == "apt")
    assert system_check.why_no_window().endswith("sudo apt install libxcb-cursor0")


def test_the_flag_outranks_the_environment_for_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("BIG2_DATA_DIR", str(tmp_path / "environment"))
    assert data_folder(None) == tmp_path / "environment"
    assert data_folder(str(tmp_path / "flag")) == tmp_path / "flag"


def test_a_portable_build_keeps_its_saves_beside_itself(monkeypatch, tmp_path):
    monkeypatch.delenv("BIG2_DATA_DIR", raising=False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "big2"))
    (tmp_path / platform.PORTABLE_MARK).touch()
    assert data_folder(None) == tmp_path / "saves"


def test_android_keeps_its_saves_out_of_the_folder_that_an_upgrade_wipes(monkeypatch, tmp_path):
    monkeypatch.delenv("BIG2_DATA_DIR", raising=False)
    monkeypatch.setenv("ANDROID_PRIVATE", str(tmp_path))
    assert data_folder(None) == tmp_path / "data"
    assert system_check.has_display()


def test_the_first_frame_does_without_the_slow_libraries(tmp_path):
    code = "import sys, big2_qt.main, big2_qt.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"sqlmodel", "numpy", "websockets", "keyring", "requests"}.isdisjoint(loaded)


@linux_only
@pytest.mark.parametrize(
    ("node", "lacking"),
    [("null", True), ("dri/card0", True), ("dri/renderD128", False), ("nvidia0", False)],
)
def test_a_screen_alone_is_no_gpu(tmp_path, node, lacking):
    (tmp_path / "dri").mkdir()
    (tmp_path / node).touch()
    assert platform.lacks_a_gpu(tmp_path) is lacking
