"""The file that holds the ladder, the calendar and the challenges."""

from pathlib import Path

from big2.career.progress import Progress
from big2.store.private_file import PrivateFile

FOLDER_NAME = "career"
FILE_NAME = "progress.json"


class CareerFile(PrivateFile[Progress]):
    content = Progress

    def __init__(self, folder: Path, *, writable: bool = True) -> None:
        super().__init__(folder / FOLDER_NAME / FILE_NAME, writable=writable)
