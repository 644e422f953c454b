"""What can go wrong with stored data. None of it stops the game; the app puts each into words."""

import errno
from dataclasses import dataclass
from enum import StrEnum

NONSENSE = (ValueError, TypeError, AttributeError, IndexError)
"""A column or a JSON field can hold any type, so a damaged match can fail in any of these ways."""


class StorageFault(StrEnum):
    DAMAGED = "damaged"
    MATCH_DAMAGED = "match-damaged"
    NEWER = "newer"
    NOT_UPGRADED = "not-upgraded"
    DISK_FULL = "disk-full"
    READ_ONLY = "read-only"
    UNWRITABLE = "unwritable"
    IN_USE = "in-use"
    DRIVE_MISSING = "drive-missing"
    NOT_MERGED = "not-merged"


@dataclass(frozen=True, slots=True)
class StorageProblem:
    fault: StorageFault
    file_name: str
    """For a damaged file, the name it was kept under. For a whole folder, its path."""


class StoreError(Exception):
    def __init__(self, fault: StorageFault, file_name: str) -> None:
        super().__init__(f"{file_name}: {fault}")
        self.problem = StorageProblem(fault, file_name)


def write_fault(error: BaseException) -> StorageFault:
    """Names the cause of a failed write, whether the system or SQLite reported it."""
    cause = getattr(error, "orig", error)
    code = getattr(cause, "errno", None)
    name = getattr(cause, "sqlite_errorname", "")
    if code in (errno.ENOSPC, errno.EDQUOT) or name in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"):
        return StorageFault.DISK_FULL
    if code in (errno.EROFS, errno.EACCES, errno.EPERM) or name.startswith("SQLITE_READONLY"):
        return StorageFault.READ_ONLY
    return StorageFault.UNWRITABLE
