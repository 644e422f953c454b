"""Walks through the screens by language and size, for clipped text and overlaps, and pictures them.

    python -m tests.faults.tour --out /tmp/pictures --languages en,zh_HK --sizes 1280x800 home

A walk is a function in walks/ whose name begins with `walk_`. It starts on Home at a first launch,
and yields each screen's name once the player is there.
"""

import argparse
import re
import sys
from importlib import import_module
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF

from big2.store.settings import LANGUAGES
from big2_qt import driver
from tests.qt.conftest import kept_pictures, launch, loop, qapp_cls  # noqa: F401
from tests.support.overlaps import overlaps

SIZES = "1280x800,800x1280,390x844,844x390,1024x600,1920x1080"
WALKS = {
    name.removeprefix("walk_"): walk
    for file in sorted(Path(__file__).with_name("walks").glob("*.py"))
    for name, walk in vars(import_module(f"tests.faults.walks.{file.stem}")).items()
    if name.startswith("walk_")
}
PYTEST_OPTIONS = ["-q", "--tb=short", "-W", "ignore::pytest.PytestAssertRewriteWarning"]
SHEET_WIDTH = 2560
SHEET_GAP = 16


def clipped(window):
    """Text that is cut short or in mid-word, spills out of its box, or runs off the window."""
    for item in driver.visible_items(window.contentItem()):
        if item.inherits("QQuickText") and item.property("text") and item.width() > 0:
            box = item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))
            outside = box.left() < -1 or box.right() > window.width() + 1
            spills = item.property("contentWidth") > item.width() + 2
            cut = item.property("truncated") or breaks_a_word(item)
            if cut or spills or (outside and not scrolls_sideways(item)):
                yield item.property("text")


def breaks_a_word(item):
    metrics = QFontMetricsF(item.property("font"))
    words = re.findall("[A-Za-z]+", item.property("text"))
    widest = max(map(metrics.horizontalAdvance, words), default=0)
    return item.property("lineCount") > 1 and widest > item.width() + 1


def scrolls_sideways(item):
    while item := item.parentItem():
        if item.inherits("QQuickFlickable") and item.property("contentWidth") > item.width():
            return True
    return False


def join_pictures(files, target):
    """Lays pictures out in rows, at their own size."""
    pictures, places = list(map(Image.open, files)), []
    x = y = right = bottom = 0
    for picture in pictures:
        if x and x + picture.width > SHEET_WIDTH:
            x, y = 0, bottom + SHEET_GAP
        places.append((x, y))
        right, bottom = max(right, x + picture.width), max(bottom, y + picture.height)
        x += picture.width + SHEET_GAP
    sheet = Image.new("RGB", (right, bottom))
    for picture, place in zip(pictures, places, strict=True):
        sheet.paste(picture, place)
    target.parent.mkdir(exist_ok=True)
    sheet.save(target, compress_level=1)


def test_nothing_is_clipped_or_overlaps(launch, walk, language, tour):  # noqa: F811
    player, found = launch(tour.sizes[0], whole=True, name="Mei", text_percent=tour.text), {}
    player.model.language_view.choose(language)
    for screen in WALKS[walk](player):
        files = []
        # The walk goes on at the first size.
        for width, height in reversed(tour.sizes):
            player.resize(width, height)
            place = f"{screen}-{language}-{width}x{height}"
            for text in clipped(player.window):
                found.setdefault(f"clipped: {text}", place)
            for pair in overlaps(player.window):
                found.setdefault(f"overlap: {pair}", place)
            if tour.out:
                # Court cards are drawn on another thread.
                player.wait(100)
                files.insert(0, tour.out / f"{place}.png")
                player.window.grabWindow().save(str(files[0]), quality=80)
        if len(files) > 1:
            join_pictures(files, tour.out / "sheets" / f"{screen}-{language}.png")
    if found:
        pytest.fail("\n".join(f"at {at}, {fault}" for fault, at in found.items()), pytrace=False)


class TourPlugin:
    """Hands the command line to the test, which runs under pytest for its fixtures."""

    def __init__(self, arguments):
        self._arguments = arguments

    def pytest_generate_tests(self, metafunc):
        metafunc.parametrize("language", self._arguments.languages)
        metafunc.parametrize("walk", self._arguments.walks or list(WALKS))
        metafunc.parametrize("tour", [self._arguments], ids=["tour"])


def main():
    def sizes(text):
        return [tuple(map(int, size.split("x"))) for size in text.split(",")]

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("walks", nargs="*", help=f"of {', '.join(WALKS)}; all by default")
    parser.add_argument("--languages", type=lambda text: text.split(","), default=LANGUAGES)
    parser.add_argument("--sizes", type=sizes, default=SIZES)
    parser.add_argument("--text", type=int, choices=(100, 115, 130), default=100, help="per cent")
    parser.add_argument("--out", type=Path, help="a folder for pictures; sheets/ joins the sizes")
    arguments = parser.parse_args()
    if unknown := {*arguments.walks} - {*WALKS} | {*arguments.languages} - {*LANGUAGES}:
        parser.error(f"no such walk or language: {', '.join(sorted(unknown))}")
    if arguments.out:
        arguments.out.mkdir(parents=True, exist_ok=True)
    return pytest.main([__file__, *PYTEST_OPTIONS], plugins=[TourPlugin(arguments)])


if __name__ == "__main__":
    sys.exit(main())
