"""The files in installers/server, as far as they can be checked without systemd or a container."""

import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "installers/server"
SECRETS = [".env", "installers/server/.env"]


def lines(path):
    return [line.strip() for line in path.read_text().splitlines() if not re.match(r" *#|$", line)]


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_git_ignores_the_secrets_that_an_operator_puts_in_the_clone(tmp_path):
    shutil.copy(ROOT / ".gitignore", tmp_path)
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    ignored = subprocess.run(["git", "check-ignore", *SECRETS], cwd=tmp_path, capture_output=True)
    assert ignored.stdout.decode().split() == SECRETS


def test_the_build_context_holds_only_what_the_image_copies():
    first, *rules = lines(ROOT / ".dockerignore")
    allowed = {rule[1:] for rule in rules if rule.startswith("!")}
    copies = [line.split() for line in lines(FOLDER / "Containerfile") if line.startswith("COPY")]
    copied = {path for words in copies if words[1][0] != "-" for path in words[1:-1]}
    assert (first, allowed) == ("*", copied)
    assert not [secret for secret in SECRETS for path in allowed if secret.startswith(path)]


def test_the_server_alone_needs_what_the_game_does_less_the_apps_own_libraries():
    game, server = (
        tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        for folder in (ROOT, FOLDER)
    )
    app_only = ("PySide6", "certifi", "fontpkg-baloo", "ifaddr", "keyring", "qasync")
    app_only += ("requests-oauthlib", "segno")
    assert server["dependencies"] == [d for d in game["dependencies"] if not d.startswith(app_only)]
    assert server["optional-dependencies"]["cluster"] == game["optional-dependencies"]["cluster"]
    assert server["requires-python"] == game["requires-python"]
