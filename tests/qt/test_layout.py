"""At every size, each control of the table is on the screen, big enough and clear of the rest."""

import itertools
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF

from big2_qt import driver
from tests.support.deals import HONG_KONG, match_with

SIZES = [(1280, 800), (800, 1280), (1024, 600), (1920, 1080), (390, 844), (844, 390)]
CONTROLS = ["menu", "chart", "plays", "scores", "hint", "pass", "playCards", "clearSelection"]
CONTROLS += ["sort", "arrange", "autoPass", "undo"]


def area(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


@pytest.mark.parametrize(("players", "hand_size", "text"), [(4, 13, 100), (3, 17, 130)])
def test_nothing_is_clipped_overlapping_or_tiny(launch, players, hand_size, text):
    player = launch(text_percent=text, show_tracker=True)
    rules = replace(HONG_KONG, players=players, hand_size=hand_size)
    player.resume(match_with("3D", rules=rules))
    for size in SIZES:
        player.resize(*size)
        names = [*CONTROLS, "hand", "message", "seenChart", *(f"seat:{n}" for n in range(4))]
        areas = {name: area(item) for name in names if (item := driver.find(player.window, name))}
        screen = QRectF(0, 0, *size).adjusted(-1, -1, 1, 1)
        assert [name for name in areas if not screen.contains(areas[name])] == [], size
        assert [n for n in CONTROLS if min(areas[n].width(), areas[n].height()) < 47.5] == [], size
        pairs = itertools.combinations(areas, 2)
        assert [(a, b) for a, b in pairs if areas[a].intersects(areas[b])] == [], size
