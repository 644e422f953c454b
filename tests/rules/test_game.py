from random import Random

import pytest

from big2.rules import DECK, Card, Cards, ImpossibleDeal, deal, score, start
from tests.rules.scenes import cards, endgame, house

SUITED = [Cards.of(range(suit, 52, 4)) for suit in range(4)]
IN_ORDER = list(DECK)


class Stacked(Random):
    """Gives the decks that it is told to, in turn."""

    def __init__(self, *decks):
        super().__init__()
        self.decks = iter(decks)

    def shuffle(self, deck):
        deck[:] = next(self.decks)


def fair_deck():
    deck = list(DECK)
    Random(1).shuffle(deck)
    return deck


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [(4, 13, [13] * 4), (3, 13, [13] * 3), (2, 17, [17] * 2), (3, 17, [17, 17, 18])],
)
def test_hand_sizes(players, size, sizes):
    hands = deal(house(players=players, hand_size=size), Random(1))
    assert sorted(map(len, hands)) == sizes
    assert len({card for hand in hands for card in hand}) == sum(sizes)


def test_the_52nd_card_goes_to_the_lowest_of_the_three_hands_and_counts_as_dealt():
    rules = house(players=3, hand_size=17)
    three_of_diamonds_last = [*IN_ORDER[18:35], *IN_ORDER[1:18], *IN_ORDER[35:], IN_ORDER[0]]
    hands = deal(rules, Stacked(three_of_diamonds_last))
    assert list(map(len, hands)) == [17, 18, 17]
    assert Card.parse("3D") in hands[1]
    assert start(rules, hands).board.turn == 1


def test_the_52nd_card_can_save_a_hand_from_a_redeal():
    rules = house(players=3, hand_size=17, redeal="nothing-above-ten")
    deck = [*IN_ORDER[:17], *IN_ORDER[17:51:2], *IN_ORDER[18:51:2], IN_ORDER[51]]
    assert deal(rules, Stacked(deck))[0] == Cards.of([*range(17), 51])


@pytest.mark.parametrize(
    ("options", "deck"),
    [
        ({"redeal": "nothing-above-ten"}, IN_ORDER),
        ({"dragon": "redeal"}, [card for hand in SUITED for card in hand]),
    ],
)
def test_a_hand_that_calls_for_a_redeal_is_never_kept(options, deck):
    assert deal(house(), Stacked(deck))[0] == Cards.of(deck[:13])
    assert deal(house(**options), Stacked(deck, fair_deck()))[0] == Cards.of(fair_deck()[:13])


@pytest.mark.parametrize(("preset", "leader"), [("hong-kong", 0), ("taiwan", 1)])
def test_the_lowest_card_by_the_suit_order_leads(preset, leader):
    board = start(house(preset), SUITED).board
    assert (board.turn, board.winner_leads, board.winner) == (leader, False, None)


@pytest.mark.parametrize(("leader", "winner"), [(None, 0), (1, 1), (2, 0)])
def test_the_first_dragon_from_the_leader_wins(leader, winner):
    rest = list(SUITED[2] | SUITED[3])
    hands = [SUITED[0], SUITED[1], Cards.of(rest[:13]), Cards.of(rest[13:])]
    result = score(start(house(dragon="wins"), hands, leader))
    assert (result.winner, result.dragon) == (winner, True)


def test_there_is_no_dragon_with_17_cards():
    hands = [SUITED[0] | cards("3H 4H 5H 6H"), SUITED[1] | cards("3S 4S 5S 6S")]
    assert start(house(players=2, hand_size=17, dragon="wins"), hands).board.winner is None


@pytest.mark.parametrize(
    ("options", "hands", "leader", "cause"),
    [
        ({}, SUITED[:3], None, "4 players"),
        ({}, [SUITED[0], *SUITED[:3]], None, "more than one hand"),
        ({}, [SUITED[0] - cards("2D"), *SUITED[1:]], None, "12 cards, not 13"),
        ({}, [Cards(0), *SUITED[1:]], None, "no cards"),
        ({}, SUITED, 4, "leader"),
        ({}, SUITED, -1, "leader"),
        (
            {"players": 3, "hand_size": 17},
            [Cards.of(range(17)), Cards.of(range(17, 34)), Cards.of(range(34, 52))],
            None,
            "52nd",
        ),
    ],
)
def test_hands_that_could_not_be_dealt_are_refused(options, hands, leader, cause):
    with pytest.raises(ImpossibleDeal, match=cause):
        start(house(**options), hands, leader)


HANDS = ("3D 9D KD", "4D TD KC", "5D JD KH", "6D QD KS")


@pytest.mark.parametrize(
    ("passing", "turn", "passed"), [("re-enter", 1, set()), ("locked-out", 2, {1})]
)
def test_a_pass_stands_only_when_locked_out(passing, turn, passed):
    board = endgame(house(passing=passing), *HANDS, moves=["3D", "pass", "5D", "6D", "9D"]).board
    assert (board.turn, board.passed, board.played_by) == (turn, passed, 0)


@pytest.mark.parametrize(("passing", "passes"), [("re-enter", 3), ("locked-out", 2)])
def test_the_trick_ends_when_all_the_others_have_passed(passing, passes):
    moves = ["3D", "pass", "5D", *["pass"] * passes]
    board = endgame(house(passing=passing), *HANDS, moves=moves).board
    assert (board.turn, board.to_beat, board.played_by, board.passed) == (2, None, None, set())
