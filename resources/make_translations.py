"""Brings each .ts file up to date with the source, and compiles it to the .qm that the game loads.

python resources/make_translations.py [LANGUAGE...]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "resources" / "translations"
COMPILED = ROOT / "resources" / "big2_resources" / "translations"
LANGUAGES = ("zh_HK", "zh_TW", "zh_CN", "id", "ms")
WORDED = ("big2_qt/**/*.py", "engine/big2/web/*.py", "engine/big2/wording/**/*.py", "qml/**/*.qml")


def tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(PySide6.__path__[0], name), "-silent", *arguments], check=True)


def extract(catalogue: Path) -> None:
    """Adds each new message as unfinished, and drops those that are gone."""
    files = sorted(file for pattern in WORDED for file in ROOT.glob(pattern))
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch, "files.txt")
        listing.write_text("".join(f"{file}\n" for file in files), "utf-8")
        options = "-locations", "none", "-no-obsolete", "-source-language", "en"
        tool(
            "lupdate", f"@{listing}", *options, "-target-language", catalogue.stem, "-ts", catalogue
        )


def compile_to(catalogue: Path, folder: Path) -> Path:
    compiled = folder / f"{catalogue.stem}.qm"
    tool("lrelease", "-nounfinished", catalogue, "-qm", compiled)
    return compiled


if __name__ == "__main__":
    for folder in (SOURCES, COMPILED):
        folder.mkdir(exist_ok=True)
    catalogues = [SOURCES / f"{language}.ts" for language in sys.argv[1:] or LANGUAGES]
    for catalogue in catalogues:
        extract(catalogue)
        compile_to(catalogue, COMPILED)
        missing = catalogue.read_text("utf-8").count('type="unfinished"')
        print(f"{catalogue.name}: {missing} messages to translate")
