"""Plays on a disk that really is full, then really read-only. Mounting it needs root.

unshare -m python -m tests.faults.disk
"""

import asyncio
import contextlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from big2_qt import launch
from big2_qt.app import App
from tests.support.autoplay import autoplay


@contextlib.contextmanager
def opened(folder):
    app = App(folder, pace=0.01)
    try:
        yield app
    finally:
        app.close()


async def play_a_little(app, warning):
    """Returns the match's id, after at least ten more moves and exactly the expected warning."""
    table, turns = app.model.table_view, set()

    def enough():
        frame = table.session and table.session.frame
        turns.add(frame and frame.view.turn)
        return frame and len(turns) > 10

    await asyncio.wait_for(autoplay(app, enough), 120)
    told = app.model.notices_view.waiting
    if len(told) != bool(warning) or (warning and warning not in told[0]):
        sys.exit(f"expected {warning!r}, but the player was told {told}")
    print(f"played on; the player was told: {told}")
    return table.session.frame.view.match_id


def fill(path):
    with contextlib.suppress(OSError), path.open("wb", buffering=0) as ballast:
        while True:
            ballast.write(bytes(4096))


async def run(disk):
    with opened(disk) as app:
        matches = {await play_a_little(app, None)}
        fill(disk / "ballast")
        matches.add(await play_a_little(app, "disk is full"))
    fill(disk / "more ballast")
    with opened(disk) as app:
        matches.add(await play_a_little(app, "disk is full"))
    for ballast in disk.glob("*ballast"):
        ballast.unlink()
    subprocess.run(["mount", "-o", "remount,ro", disk], check=True)
    with opened(disk) as app:
        matches.add(await play_a_little(app, "read-only"))
    return 0 if len(matches) == 1 else "the saved match was not continued"


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", folder], check=True)
        try:
            sys.exit(launch.run(lambda: run(Path(folder))))
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)
