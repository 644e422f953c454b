import argparse
import os
import re
from configparser import ConfigParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from big2_qt.services.link_receiver import LINK
from big2_qt.services.platform import AWAKE_MARK
from installers.android import build, spec, stage
from installers.product import HERE, BuildError

AS_QT_WRITES_IT = """
[app]
title = big2
source.include_exts = py,png,jpg,kv,atlas,qml,js
requirements = python3,shiboken6,PySide6
orientation = portrait
android.api = 35
android.no-byte-compile-python = True
android.permissions = android.permission.CAMERA, android.permission.INTERNET
p4a.bootstrap = qt
[buildozer]
"""


@pytest.fixture
def amended(tmp_path):
    (tmp_path / "buildozer.spec").write_text(AS_QT_WRITES_IT)
    spec.amend(tmp_path / "buildozer.spec", app=tmp_path, icon=tmp_path / "icon.png")
    parser = ConfigParser()
    parser.read(tmp_path / "buildozer.spec", encoding="utf-8")
    return parser["app"]


def test_the_spec_keeps_qts_settings_and_drops_its_limits(amended):
    assert amended["p4a.bootstrap"] == "qt"
    assert "source.include_exts" not in amended
    assert "CAMERA" not in amended["android.permissions"]
    assert {"numpy", "pydantic-core"} < set(amended["requirements"].split(","))


def test_the_activity_agrees_with_the_spec_and_the_game(amended):
    java = (HERE / "android/java/Big2Activity.java").read_text(encoding="utf-8")
    package, name = re.search(r"package (.+?);.*public class (\w+)", java, re.DOTALL).groups()
    assert amended["android.entrypoint"] == f"{package}.{name}"
    assert f'"{AWAKE_MARK}"' in java


def test_the_manifest_claims_the_link_that_sign_in_returns_by(amended):
    filters = Path(amended["android.manifest.intent_filters"]).read_text(encoding="utf-8")
    manifest = ElementTree.fromstring(f'<a xmlns:android="android">{filters}</a>')
    data = manifest.find("intent-filter/data").attrib
    assert f"{data['{android}scheme']}://{data['{android}host']}" == LINK


@pytest.mark.skipif(os.name == "nt", reason="the APK is built on Linux")
def test_the_build_fails_when_qts_tool_fails_and_says_that_it_did_not(tmp_path, monkeypatch):
    tool = tmp_path / "pyside6-android-deploy"
    tool.write_text("#!/bin/sh\necho '[app]' > buildozer.spec\n")
    tool.chmod(0o755)
    (tmp_path / "app").mkdir()
    (tmp_path / "app/parts.json").write_text("[]")
    monkeypatch.setattr(build, "WORK", tmp_path)
    monkeypatch.setattr(build.sysconfig, "get_path", lambda _: str(tmp_path))
    monkeypatch.setattr(stage, "stage", lambda _: None)
    paths = dict.fromkeys(("wheel_pyside", "wheel_shiboken", "ndk_path", "sdk_path"), tmp_path)
    with pytest.raises(BuildError, match="pyside6-android-deploy failed"):
        build.build(argparse.Namespace(**paths))
