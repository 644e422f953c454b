"""All that the game does differently from one system to another. Importing it loads no Qt."""

import contextlib
import os
import sys
from enum import StrEnum
from pathlib import Path

PORTABLE_MARK = "portable.txt"
AWAKE_MARK = "stay-awake"
"""Watched by installers/android/java/Big2Activity.java."""


class Haptic(StrEnum):
    """Each is the name of a file that the same activity watches."""

    TICK = "haptic-tick"
    TAP = "haptic-tap"
    THUMP = "haptic-thump"


def android_storage() -> Path | None:
    """The folder that only this app can read, or None on a desktop."""
    private = os.environ.get("ANDROID_PRIVATE")
    return Path(private) if private else None


def is_desktop_linux() -> bool:
    return sys.platform == "linux" and android_storage() is None


def lacks_a_gpu(devices: Path = Path("/dev")) -> bool:
    """On Linux, OpenGL is then imitated, several times slower than Qt's own drawing."""
    nodes = ("dri/renderD*", "nvidia0", "dxg")  # The last is WSL's.
    return is_desktop_linux() and not any(any(devices.glob(node)) for node in nodes)


def program_folder() -> Path | None:
    """What an upgrade replaces, or None when the game runs from source."""
    if not hasattr(sys, "frozen"):
        return None
    program = Path(sys.executable).resolve()
    return program.parents[2] if sys.platform == "darwin" else program.parent


def usual_data_folder() -> Path:
    if private := android_storage():
        # Beside the unpacked game, which each upgrade wipes.
        return private / "data"
    if (program := program_folder()) and (program / PORTABLE_MARK).exists():
        return program / "saves"
    import platformdirs

    return platformdirs.user_data_path("Big2", appauthor=False)


def release_memory() -> None:
    """glibc keeps what a deal's animations have freed, unless it is asked to give it back."""
    if is_desktop_linux():
        import ctypes

        with contextlib.suppress(AttributeError):  # musl has no such call, and needs none.
            ctypes.CDLL(None).malloc_trim(0)


def keep_awake(awake: bool) -> None:
    """A phone that sleeps leaves the network. A desktop waits long enough for any turn."""
    if private := android_storage():
        with contextlib.suppress(OSError):
            if awake:
                (private / AWAKE_MARK).touch()
            else:
                (private / AWAKE_MARK).unlink()


def vibrate(haptic: Haptic) -> None:
    if private := android_storage():
        with contextlib.suppress(OSError):
            (private / haptic).write_bytes(b"")
