"""Two thumbs at once, and lists that change under a finger."""

import pytest
from PySide6.QtCore import QPointF

from big2.rules import Cards
from big2_qt import driver
from tests.qt.test_hand import HAND, first_move
from tests.support.deals import match_with

UP = QPointF(0, -110)


@pytest.fixture
def leading(launch):
    player = launch()
    player.resume(match_with(HAND))
    return player


@pytest.mark.parametrize("lifted", [(0, 1), (1, 0)])
def test_two_thumbs_each_select_their_card(leading, lifted):
    corners = [leading.corner_of(card) for card in ("3D", "KS")]
    for finger, corner in enumerate(corners):
        leading.touch("press", corner, finger)
    for finger in lifted:
        leading.touch("release", corners[finger], finger)
    assert leading.selection == Cards.parse("3D KS")


def test_one_thumb_plays_while_the_other_rests_on_the_hand(leading):
    rest, start = leading.corner_of("KS"), leading.corner_of("3D")
    leading.touch("press", rest, finger=1)
    leading.swipe(start, start + UP)
    assert first_move(leading) == "3D"
    leading.touch("release", rest, finger=1)
    assert not leading.selection


def test_a_list_waits_for_the_finger_on_one_of_its_rows(launch):
    player = launch()
    solo = player.model.solo_view

    def saved(*names):
        for name in names:
            record = match_with("3D", match_id=name).record
            player.model.storage.with_matches(lambda s, r=record: s.save(r, complete=False))
        count = len(solo.state.unfinished) + len(names)
        solo.refresh()
        player.until(lambda: len(solo.state.unfinished) == count)

    saved("a", "b")
    player.tap("savedMatches")
    player.settle()
    first, second = (match.id for match in solo.state.unfinished)
    place = driver.centre(player.item("delete:1"))
    player.touch("press", place)
    solo.discard(first)
    player.until(lambda: len(solo.state.unfinished) == 1)
    saved("c", "d")
    player.settle()
    assert (player.item("delete:1").property("pressed"), player.sees("resume:2")) == (True, False)
    player.touch("release", place)
    player.item("resume:2")
    player.tap("confirm")
    player.until(lambda: len(solo.state.unfinished) == 2)
    assert second not in [match.id for match in solo.state.unfinished]
