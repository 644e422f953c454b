"""Where the data lives: at home, in the usual folder, or wherever the player has moved it.

Home always holds the note of where the data went. While that place is away, as a removable drive
can be, new data goes to a stand-in folder at home, and is added to it at a later start.
"""

import os
import re
from pathlib import Path

from big2.store.json_file import JsonFile

FILE_NAME = "location.json"
STAND_IN_NAME = "waiting-for-drive"
MARK_NAME = "big2-data.txt"
"""Tells a moved folder from the empty mount point that a drive leaves behind."""

# Only what the game wrote, with its damaged copies: --data-dir may name a folder of other things.
_OURS = re.compile(
    r"(first-deal|house-rules|settings)\.(.+\.)?json"
    r"|matches\.(.+\.)?sqlite3(-wal|-shm)?|nearby|career"
)


def data_files(folder: Path) -> list[Path]:
    """Relative to `folder`, which need not exist."""
    entries = [entry for entry in folder.glob("*") if _OURS.fullmatch(entry.name)]
    found = [path for entry in entries for path in (entry, *entry.rglob("*")) if path.is_file()]
    return sorted(path.relative_to(folder) for path in found)


class Location(JsonFile):
    def __init__(self, home: Path, *, writable: bool = True) -> None:
        super().__init__(home / FILE_NAME, writable=writable)
        self.home = home
        self.stand_in = home / STAND_IN_NAME
        self.chosen = self._load()

    @property
    def present(self) -> bool:
        # Unlike `Path.is_file`, it never raises, whatever state the drive is in.
        return self.chosen == self.home or os.path.isfile(self.chosen / MARK_NAME)  # noqa: PTH113

    def choose(self, folder: Path) -> None:
        self.write({} if folder == self.home else {"folder": str(folder)})
        self.chosen = folder

    def _load(self) -> Path:
        match self.read().get("folder"):
            case None:
                pass
            case str(folder) if folder and "\0" not in folder:
                return Path(folder)
            case _:
                self.reject()
        return self.home
