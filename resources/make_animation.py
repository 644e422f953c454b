"""Records the README's animation: the real window, playing the start of a deal by its hints.

QT_QPA_PLATFORM=offscreen python -m resources.make_animation

The game runs in slow motion, so that a slow machine misses no frame.
"""

import asyncio
import random
import tempfile
import time
from pathlib import Path

from PIL import Image

from big2_qt import driver, launch
from big2_qt.app import App

OUTPUT = Path(__file__).resolve().parent.parent / "docs" / "images" / "play.webp"
SLOWER, SECONDS, FRAMES_A_SECOND = 6, 16, 14
SIZE = 900, 562


async def play(app: App) -> None:
    async def press(name: str, seconds_before: float) -> None:
        await asyncio.sleep(seconds_before * SLOWER)
        if item := driver.find(app.window, name):
            driver.click(app.window, driver.centre(item))

    table = app.model.table_view
    await press("play", 1.2)
    await driver.wait(lambda: table.session and table.session.cards, "the deal")
    await press("sort", 1.4)
    await press("sort", 0.5)
    while session := table.session:
        await driver.wait(lambda: session.my_turn and session.offers, "a turn")
        await press("hint", 0.5)
        await asyncio.sleep(0.6 * SLOWER)
        await press("playCards" if session.selection else "pass", 0)
        await asyncio.sleep(0.3 * SLOWER)


async def record() -> int:
    frames: list[Image.Image] = []
    with tempfile.TemporaryDirectory() as folder:
        app = App(Path(folder), pace=SLOWER, rng=random.Random(0))
        app.model.settings_view.change(name="Mei", lesson_wanted=False)
        app.window.resize(1280, 800)
        await driver.wait(lambda: app.model.lazy_profile.value, "the rest of Home")
        await asyncio.sleep(5)
        playing, began = asyncio.ensure_future(play(app)), time.monotonic()
        for frame in range(SECONDS * FRAMES_A_SECOND):
            await asyncio.sleep(began + frame * SLOWER / FRAMES_A_SECOND - time.monotonic())
            shot = app.window.grabWindow()
            size, pixels = (shot.width(), shot.height()), bytes(shot.constBits())
            picture = Image.frombytes("RGB", size, pixels, "raw", "BGRX")
            frames.append(picture.resize(SIZE, Image.Resampling.LANCZOS))
        playing.cancel()
        app.close()
    each = round(1000 / FRAMES_A_SECOND)
    frames[0].save(OUTPUT, save_all=True, append_images=frames[1:], duration=each, quality=72)
    return 0


if __name__ == "__main__":
    launch.run(record)
