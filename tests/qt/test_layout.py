"""At every size, each control of the table is on the screen, big enough and clear of the rest."""

import itertools
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, QRectF

from big2.client.hand_order import Sort
from big2.client.lesson import Instruction, LessonStep, Tip
from big2.rules import Card
from big2_qt import driver
from big2_qt.wording.lesson import instruction_text
from tests.support.deals import HONG_KONG, TAIWAN, match_with
from tests.support.overlaps import overlaps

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


@pytest.mark.parametrize(("players", "hand_size"), [(4, 13), (3, 17), (2, 21)])
def test_every_card_is_whole_and_shows_its_index_in_any_sort(launch, players, hand_size):
    player = launch(reduced_motion=True)
    player.resume(match_with("3D", rules=replace(HONG_KONG, players=players, hand_size=hand_size)))
    session = player.table.session
    player.until(lambda: session.order.best_groups)
    for size in [(1024, 600), (800, 1280), (360, 640), (740, 360)]:
        player.resize(*size)
        for sort in (Sort.RANK, Sort.COMBINATION):
            session.reorder(replace(session.order, sort=sort))
            player.frame()
            items = [player.item(f"hand:{int(card)}") for card in session.hand]
            cards, screen = list(map(area, items)), QRectF(0, 0, *size)
            assert all(screen.contains(card) for card in cards), (size, sort)
            for at, item in enumerate(items):
                index = item.mapToScene(QPointF(item.width() * 0.25, item.height() * 0.2))
                covering = [o for o in items[at + 1 :] if o.contains(o.mapFromScene(index))]
                assert not covering, (size, sort, at)


def test_earlier_plays_of_the_trick_lie_small_and_clear_of_the_play_to_beat(launch):
    player = launch(reduced_motion=True)
    player.resume(match_with("3D", "4D", "5D", "6D", moves=["3D", "4D", "5D", "6D"]))
    for size in SIZES:
        player.resize(*size)
        *earlier, last = (area(player.item(f"pile:{int(Card.parse(f'{n}D'))}")) for n in "456")
        assert all(card.width() < last.width() * 0.6 for card in earlier), size
        pairs = itertools.combinations([*earlier, last], 2)
        assert not any(one.intersects(other) for one, other in pairs), size


PHONES = [(844, 390), (390, 844), (740, 360), (360, 740)]


@pytest.mark.parametrize("language", ["zh_TW", "id"])  # The tallest lines, and the longest.
def test_the_largest_text_overlaps_nothing_on_the_table(launch, language):
    player, found = launch(text_percent=130, reduced_motion=True), []
    moves = ["3C", "pass", "pass", "pass", "5C", "pass", "7D", "pass"]
    player.resume(match_with("3C 5C 9D 9H", "4D", "7D", rules=TAIWAN, moves=moves))
    player.model.language_view.choose(language)
    view = player.table.session.cards
    asked = (Instruction(LessonStep.LEAD, tip, tuple(view.hand), view.hand) for tip in Tip)
    tips = (instruction_text(each, view, view.hand) for each in asked)
    messages = "", max(tips, key=len)
    for size, tip in itertools.product(PHONES, messages):
        player.table.hand_view.show(player.table.session, tip)
        player.resize(*size)
        found += [(size, pair) for pair in overlaps(player.window)]
    assert found == []


@pytest.mark.parametrize("size", [(1280, 800), (390, 844), (844, 390)])
def test_large_cards_stay_large_down_to_the_last_one(launch, size):
    player = launch(size, large_cards=True)
    plays = ["3D 4D 5D 6D 7D", "8D 9D TD JD QD", "KD KC"]
    moves = [move for play in plays[:2] for move in (play, "pass", "pass", "pass")]
    player.resume(match_with(" ".join([*plays, "2S"]), moves=moves))
    player.tap_cards("KD KC")
    player.tap("playCards")
    player.until(lambda: player.hand == "2S")
    player.settle()
    last = driver.visible_items(player.item(f"hand:{int(Card.parse('2S'))}"))
    assert any(item.property("compact") for item in last)
