from big2.client.hand_order import HandOrder, Sort
from big2.rules import Card, Cards
from tests.support.deals import HONG_KONG, TAIWAN

HAND = Cards.parse("3D 3C 9S KD 2C")


def laid(order, rules=HONG_KONG, hand=HAND):
    return " ".join(map(str, order.lay_out(rules, hand)))


def test_both_sorts_follow_the_suit_order_of_the_rules():
    assert laid(HandOrder()) == "3D 3C 9S KD 2C"
    assert laid(HandOrder(), TAIWAN) == "3C 3D 9S KD 2C"
    assert laid(HandOrder(Sort.SUIT)) == "3D KD 3C 2C 9S"
    assert laid(HandOrder(Sort.SUIT), TAIWAN) == "3C 2C 3D KD 9S"


def test_the_players_own_order_comes_back_after_sorting():
    own = HandOrder().moved(HONG_KONG, HAND, HAND, Card.parse("2C"), 0)
    assert laid(own) == "2C 3D 3C 9S KD"
    assert laid(own.cycled()) == "3D 3C 9S KD 2C"
    assert laid(own.cycled().cycled().cycled()) == laid(own)


def test_a_card_that_an_undo_returns_goes_back_where_it_was():
    held = HAND - Cards.parse("9S")
    own = HandOrder().moved(HONG_KONG, HAND, held, Card.parse("3D"), 3)
    assert laid(own, hand=held) == "3C KD 2C 3D"
    assert laid(own) == "3C 9S KD 2C 3D"
