"""Work that is put off to a quiet moment, or done ahead in one, changes nothing that is seen."""

import numpy as np
from PySide6.QtGui import QImage

from big2.client import playback
from big2_qt import driver
from tests.qt.test_endings import ONE_DEAL
from tests.qt.test_hand import HAND
from tests.qt.test_match import LAST_CARDS, NEARLY_OUT
from tests.support.deals import match_with
from tests.support.kinds import kind_of


def of_kind(item, kind):
    parts = driver.visible_items(item)
    return [part for part in parts if kind_of(part) == kind]


def test_a_result_is_filled_and_its_deal_studied_behind_the_winning_play(launch, monkeypatch):
    monkeypatch.setattr(playback, "RESULT_SECONDS", 1000)
    player = launch()
    profile, scores = player.load("profile"), player.table.scores_view
    player.resume(match_with(LAST_CARDS, rules=ONE_DEAL, moves=NEARLY_OUT))
    player.take_turn()
    player.until(lambda: scores.state.result_ready and profile.hasNews)
    drafted = scores.state.result
    assert not player.sees("dealResult")
    monkeypatch.setattr(playback, "RESULT_SECONDS", 0)
    player.model.settings_view.change(speed="fast")
    player.item("dealResult")
    assert (scores.state.result, len(drafted.rows)) == (drafted, 4)


def test_bots_think_once_the_players_card_has_landed(launch, monkeypatch):
    monkeypatch.setattr(playback, "FLIGHT_STEPS", 10**5)
    player = launch()
    player.resume(match_with(HAND))
    player.table.hand_view.throwCards(0)
    player.until(lambda: player.view.turn.moves)
    player.wait(200)
    assert player.view.turn.moves == 1


def test_a_moving_card_looks_as_it_does_at_rest(launch):
    player = launch()
    player.resume(match_with(HAND))
    card = [item for item in driver.visible_items(player.item("tableScreen")) if held(item)][-1]
    (look,) = of_kind(card, "CardLook")

    def pixels():
        player.settle()
        area = card.mapRectToScene(card.boundingRect()).toRect()
        image = player.picture().copy(area).convertedTo(QImage.Format.Format_RGBX8888)
        return np.array(image.constBits()).astype(int)

    still = pixels()
    assert still.std() > 30
    look.setProperty("moving", True)
    player.until(lambda: of_kind(look, "Snapshot"))
    assert abs(pixels() - still).mean() < 3


def held(item):
    return item.objectName().startswith("hand:")


def test_home_has_its_pictures_again_after_a_match(launch):
    player = launch()
    home = player.item("homeScreen")
    player.until(lambda: of_kind(home, "CardFace"))
    player.tap("play")
    player.until(lambda: not home.property("drawn"))
    player.table.leave()
    player.until(lambda: len(of_kind(home, "CardFace")) == 5)
