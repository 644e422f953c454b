"""The files that go into the APK as the app: the game and its pure-Python libraries.

python-for-android would take those libraries from old recipes, or resolve them without our pins.
"""

import shutil
import sys
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from installers import inventory, notices
from installers.product import HERE, ROOT, emptied, requirements, run, stage_game

PYTHON = "3.14"
COMPILED = {"numpy": "2.3.0", "pydantic-core": "2.41.4"}
"""What python-for-android compiles, at the versions of its recipes."""
PYDANTIC = "2.12.3"
"""The release that goes with that pydantic-core."""
ABSENT = ("keyring",)
"""It has no backend for Android, where the session is kept in the app's private storage."""


def stage(folder: Path) -> None:
    stage_game(emptied(folder))
    modules = inventory.modules(folder)
    inventory.write(folder, [name for name in modules if name.split(".")[0] not in ABSENT])
    wanted = (each for each in requirements() if each.name not in ABSENT)
    packages = notices.closure(wanted)
    pins = [_pin(package) for package in packages if _is_pure(package)]
    run(
        *(sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"),
        *("--platform=any", "--only-binary=:all:", f"--python-version={PYTHON}"),
        *(f"--target={folder}", *pins),
        cwd=ROOT,
    )
    shutil.rmtree(folder / "bin", ignore_errors=True)
    shutil.copytree(HERE / "android/shim", folder, dirs_exist_ok=True)
    compiled = notices.closure(map(Requirement, COMPILED))
    carried = [*metadata.distributions(path=[str(folder)]), *compiled]
    notices.write(folder / "licences", {each.name: each for each in carried}.values())


def _is_pure(package: metadata.Distribution) -> bool:
    """Or published as a pure wheel too, as SQLAlchemy and websockets are."""
    name = canonicalize_name(package.name)
    return name not in COMPILED and not name.startswith(("pyside6", "shiboken6"))


def _pin(package: metadata.Distribution) -> str:
    return f"{package.name}=={PYDANTIC if package.name == 'pydantic' else package.version}"
