from PySide6.QtCore import Qt

from big2.rules import Cards
from big2_qt import driver


def cards_in_hand(player):
    names = (item.objectName() for item in driver.visible_items(player.window.contentItem()))
    return {int(name.removeprefix("hand:")) for name in names if name.startswith("hand:")}


def take_the_device(player):
    title = player.text("coverTitle")
    assert not cards_in_hand(player)
    assert "m" not in player.table.log_view.whereabouts
    player.tap("uncover")
    player.await_turn()
    player.until(lambda: not player.sees("coverTitle"))
    assert cards_in_hand(player) == set(map(int, player.view.hand))
    assert title == f"Over to {player.view.players[player.view.seat].name}"
    return player.view.seat


def test_two_people_share_a_device_and_come_back_to_their_match(launch):
    player = launch(name="Ann", auto_pass=False)
    player.tap("nearby", "passAndPlay", "seatName:1")
    player.type("ann")
    player.tap("dealRound")
    assert "same name" in player.text("seatsProblem")
    player.tap("seatName:1")
    player.type("a")
    player.tap("dealRound")

    first = take_the_device(player)
    player.table.hand_view.moveCard(0, 5)
    player.tap_cards(Cards.of(player.table.session.hand[:1]))
    arranged = player.hand
    player.tap("hideHand")
    assert take_the_device(player) == first
    assert (player.hand, player.selection) == (arranged, Cards(0))
    player.take_turn()
    assert take_the_device(player) != first
    assert not player.table.session.order.arranged
    turn, hand = player.view.turn, player.view.hand
    player.quit()

    player = launch()
    assert not player.model.solo_view.state.unfinished
    player.tap("nearby", "passAndPlay")
    assert player.text("seatName:1") == "anna"
    player.tap("resumeTable:0")
    player.item("coverTitle")
    player.press(Qt.Key.Key_Escape)
    take_the_device(player)
    assert (player.view.turn, player.view.hand) == (turn, hand)
