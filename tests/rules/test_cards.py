import pickle
from random import Random

import pytest

from big2.rules import DECK, PASS, PRESETS, Card, CardError, Cards, apply, classify, deal, start


def test_a_card_is_numbered_by_rank_and_then_suit():
    assert [Card.parse(name) for name in ("3D", "3C", "3H", "3S", "4D", "2S")] == [*range(5), 51]
    assert (Card.parse("TH").rank, Card.parse("TH").suit) == (7, 2)
    assert all(Card.parse(str(card)) == card for card in DECK)


@pytest.mark.parametrize(
    "typed",
    [
        "TD QS",
        "qs 10d",
        "10♦, Q♠",
        "10♦\ufe0f,Q♠\ufe0f",
        " T♢\tq♤\n",
        "１０Ｄ，ＱＳ",
        "TD\u00a0QS\u200b",
        "♦10 ♠Q",
        "10♦Q♠",
        "10 ♦ Q ♠",
    ],
)
def test_cards_read_as_people_type_them(typed):
    assert str(Cards.parse(typed)) == "TD QS"


@pytest.mark.parametrize("typed", ["1D", "3X", "3", "D", "11D", "3D4", "pass", "3D\x00"])
def test_what_is_no_card_is_refused(typed):
    with pytest.raises(CardError, match="is not a card"):
        Cards.parse(typed)


@pytest.mark.parametrize("word", ["3Diamonds", "10x", "110D", "♦", "5D-6D"])
def test_a_mistake_is_quoted_whole_and_as_it_was_typed(word):
    with pytest.raises(CardError, match=f"^'{word}' is not a card"):
        Cards.parse(f" 10 ♠,A♠ {word}, 2S")


def test_a_card_cannot_be_given_twice():
    with pytest.raises(CardError, match="2S is given twice"):
        Cards.parse("2S 2♠")


@pytest.mark.parametrize("number", [-1, 52])
def test_there_are_only_52_cards(number):
    with pytest.raises(CardError):
        Card(number)


def test_cards_behave_as_a_set():
    low, high = Cards.parse("4S 3D"), Cards.parse("4S 2S")
    assert [str(each) for each in (low | high, low & high, low - high)] == ["3D 4S 2S", "4S", "3D"]
    assert Card.parse("3D") in low
    assert Card.parse("3D") not in high
    assert (len(low), len(PASS), len(DECK)) == (2, 0, 52)
    assert Cards.of(low) == low
    assert f"{low}" == "3D 4S"
    assert repr(pickle.loads(pickle.dumps(low))) == "Cards.parse('3D 4S')"


def test_a_card_is_never_taken_for_its_number():
    hand, card = Cards.parse("3D 3H 4D"), Card.parse("4D")
    assert [str(each) for each in (hand - card, hand & card, PASS | card)] == ["3D 3H", "4D", "4D"]
    assert all(DECK)
    assert f"{card:>3}|{hand:<9}|" == " 4D|3D 3H 4D |"


def test_cards_are_in_a_hand_that_holds_them_all():
    hand = Cards.parse("3C 9H 2S")
    assert Cards.parse("9H 2S") in hand
    assert Cards.parse("9H 2H") not in hand
    assert Cards.parse("3D") not in hand


@pytest.mark.parametrize("name", ["3D", "3C", "2S"])
def test_a_bare_card_is_refused_as_a_move(name):
    rules, card = PRESETS["hong-kong"], Card.parse(name)
    with pytest.raises(TypeError, match=r"Cards\.of"):
        classify(rules, card)
    with pytest.raises(TypeError, match=r"Cards\.of"):
        apply(start(rules, deal(rules, Random(1))), card)
