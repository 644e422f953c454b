"""Moves the data so that a failure, or a pulled plug, at any step leaves one whole copy in use."""

import contextlib
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from big2.store.location import MARK_NAME, data_files

_MARK = "Big 2 keeps its saved matches and settings in this folder.\n"


class CopyDiffers(OSError):
    """The drive took a file, and gave back something else."""


def copy_data(source: Path, target: Path) -> None:
    """Leaves `source` as it is. Nothing in `target` counts as data until all of it reads back."""
    drafts = {name: target / f"{name}.copying" for name in data_files(source)}
    try:
        target.mkdir(exist_ok=True)
        for name, draft in drafts.items():
            _copy(source / name, draft)
            if draft.read_bytes() != (source / name).read_bytes():
                raise CopyDiffers(name)
        for name, draft in drafts.items():
            draft.replace(target / name)
    except OSError:
        _remove(drafts.values(), target)
        raise


def mark(folder: Path) -> None:
    with (folder / MARK_NAME).open("w", encoding="utf-8") as file:
        file.write(_MARK)
        file.flush()
        os.fsync(file.fileno())
    # The names must be on the drive too before the originals go. Windows cannot, and need not.
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def remove_data(folder: Path) -> None:
    """And the folder, if nothing else is in it. What cannot be removed stays, and does no harm."""
    _remove((folder / name for name in (*data_files(folder), Path(MARK_NAME))), folder)


def _copy(original: Path, draft: Path) -> None:
    if not draft.parent.exists():
        # A private folder stays private, on drives that know of such things.
        draft.parent.mkdir(original.parent.stat().st_mode, parents=True)
    with original.open("rb") as reading, draft.open("wb") as writing:
        shutil.copyfileobj(reading, writing)
        writing.flush()
        os.fsync(writing.fileno())
        if hasattr(os, "posix_fadvise"):
            # So that the check reads the drive, not the system's memory of what was written.
            os.posix_fadvise(writing.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def _remove(files: Iterable[Path], folder: Path) -> None:
    parents = {folder}
    for file in files:
        parents.add(file.parent)
        with contextlib.suppress(OSError):
            file.unlink()
    for parent in sorted(parents, reverse=True):
        with contextlib.suppress(OSError):
            parent.rmdir()
