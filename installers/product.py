"""What every platform's build shares: the game's names, its version and its files."""

import runpy
import shutil
import subprocess
import tomllib
from collections.abc import Mapping
from pathlib import Path
from string import Template

from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
_SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))

NAME = "Big 2"
COMMAND = "big2"
APP_ID = "org.bigtwo.big2"
"""Never change it: Android and macOS would take the next release for another app."""
PUBLISHER = "The Big 2 authors"
VERSION: str = runpy.run_path(str(ROOT / "engine/big2/__init__.py"))["__version__"]
ICON = ROOT / "resources/big2_resources/art/icon.svg"
PACKAGES = [
    ROOT / path for path in _SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
]
NOT_FOR_PLAYERS = (ROOT / "engine/big2/cli", ROOT / "engine/big2/server")
_SERVER_LIBRARIES = (
    "alembic",
    "fastapi",
    "openskill",
    "prometheus-client",
    "uvicorn",
)


class PackagingError(Exception):
    pass


def requirements() -> list[Requirement]:
    """The libraries that the game needs. The project's own list includes the server's."""
    everything = map(Requirement, _SETTINGS["project"]["dependencies"])
    return [each for each in everything if each.name not in _SERVER_LIBRARIES]


def work_folder(platform: str) -> Path:
    return ROOT / "build" / platform


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def stage_game(folder: Path) -> None:
    """Whole packages, since screens are loaded by address and some modules only when first used."""

    def left_out(parent: str, names: list[str]) -> list[str]:
        return [
            name for name in names if name == "__pycache__" or Path(parent, name) in NOT_FOR_PLAYERS
        ]

    for package in PACKAGES:
        shutil.copytree(package, folder / package.name, ignore=left_out)
    shutil.copytree(HERE / "start", folder, ignore=left_out, dirs_exist_ok=True)


def fill(template: Path, target: Path, **values: object) -> Path:
    """Writes a template out, with the product's `$name`, `$version` and so on beside `values`."""
    known = {"name": NAME, "version": VERSION, "app_id": APP_ID, "publisher": PUBLISHER}
    text = Template(template.read_text(encoding="utf-8")).substitute(known, **values)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text, encoding="utf-8")
    return target


def run(
    *command: object,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    capture: bool = False,
) -> str:
    """A failure names only the program, because its arguments may hold a password."""
    words = list(map(str, command))
    output = subprocess.PIPE if capture else None
    try:
        done = subprocess.run(
            words, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=output, encoding="utf-8"
        )
    except FileNotFoundError:
        raise PackagingError(f"{words[0]} is not installed; see docs/building.md") from None
    if done.returncode != 0:
        raise PackagingError(f"{Path(words[0]).name} failed with status {done.returncode}")
    return done.stdout or ""
