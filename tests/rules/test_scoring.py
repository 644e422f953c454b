import pytest

from big2.rules import Cards, Double, Penalty, match_over, match_winners, score, start
from tests.rules.scenes import endgame, house


def result(rules, *hands, moves=None):
    return score(endgame(rules, *hands, moves=moves or hands[:1]))


def run_of(first, count):
    return str(Cards.of(range(first, first + count)))


@pytest.mark.parametrize(
    ("settlement", "scores"),
    [
        ("penalty", (0, -3, -20, -39)),
        ("winner-takes-all", (62, -3, -20, -39)),
        ("pairwise", (62, 50, -18, -94)),
    ],
)
def test_settlements(settlement, scores):
    rules = house("classic", settlement=settlement)
    assert result(rules, "3D", run_of(1, 3), run_of(4, 10), run_of(14, 13)).scores == scores


def test_the_winner_takes_all_that_the_losers_pay():
    rules = house(settlement="winner-takes-all", multipliers={1: 10})
    scores = result(rules, "3D", run_of(1, 3), run_of(4, 5), run_of(9, 10)).scores
    assert scores == (180, -30, -50, -100)


def test_the_largest_threshold_applies_even_with_a_smaller_factor():
    rules = house(players=3, multipliers={5: 2, 2: 7})
    penalties = result(rules, "3D", run_of(1, 4), run_of(5, 6)).penalties
    assert [penalty.multiplier for penalty in penalties] == [1, 7, 2]


@pytest.mark.parametrize(
    ("finish", "held", "doubles"),
    [
        ("3D", "2D 2C 4D", [Double.HELD_TWO] * 2),
        ("3D", "4D 4C 4H 4S 5D 5C 5H 5S", [Double.HELD_BOMB]),
        ("3D", "4D 4C 4H 4S 5D 6D 7D 8D 9D", [Double.HELD_BOMB] * 2),
        ("3D", "JD QD KD AD 2D", [Double.HELD_TWO]),
        ("2D 3C 4H 5S 6S", "9D", [Double.FINISH_TWO]),
        ("3D 3C 3H 2D 2C", "9D", []),
        ("3D 3C 3H 3S 2D", "9D", [Double.FINISH_BOMB]),
        ("AD 2D 3D 4D 5D", "9D", [Double.FINISH_TWO, Double.FINISH_BOMB]),
    ],
)
def test_doubles_are_itemised_whether_or_not_bombs_are_played(finish, held, doubles):
    count = len(held.split())
    rules = house(players=2, doubles=list(Double), multipliers={}, bombs="none")
    expected = Penalty(count, 1, tuple(doubles), count * 2 ** len(doubles))
    assert result(rules, finish, held).penalties[1] == expected
    assert result(house(players=2), finish, held).penalties[1].doubles == ()


def test_a_dragon_scores_whole_hands_without_finish_doubles():
    rules = house(players=2, dragon="wins", doubles=list(Double))
    hands = [Cards.of(range(0, 52, 4)), Cards.of(range(1, 52, 4))]
    assert score(start(rules, hands)).penalties == (
        Penalty(0, 1, (), 0),
        Penalty(13, 4, (Double.HELD_TWO, Double.HELD_BOMB), 208),
    )


@pytest.mark.parametrize(
    ("options", "careless", "moves", "payer", "scores"),
    [
        ({}, "5D KD", ["3D", "5D", "9D"], 1, (0, -4, 4)),
        ({}, "5D KD", ["3D", "pass", "9D"], 1, (0, -5, 5)),
        ({}, "5D 8D", ["3D", "5D", "9D"], None, (-3, -1, 4)),
        ({}, "2D", ["3D", "pass", "9D"], 1, (0, -4, 4)),
        ({"finish_on_two": "forbidden"}, "2D", ["3D", "pass", "9D"], None, (-3, -1, 4)),
        ({"settlement": "pairwise"}, "5D KD", ["3D", "5D", "9D"], 1, (0, -4, 4)),
    ],
)
def test_who_lets_the_last_card_out_pays_for_all(options, careless, moves, payer, scores):
    base = {"players": 3, "last_card": "pays-for-all", "settlement": "winner-takes-all"}
    outcome = result(house(**base | options), "3D 4C 4H 4S", careless, "9D", moves=moves)
    assert (outcome.pays_for_all, outcome.scores) == (payer, scores)


def test_nobody_pays_for_a_last_card_that_is_led():
    rules = house(players=2, last_card="pays-for-all")
    assert result(rules, "3D 9D", "KD AD", moves=["3D", "pass", "9D"]).pays_for_all is None


def test_a_seat_that_is_skipped_does_not_pay():
    rules = house(players=3, last_card="pays-for-all", passing="locked-out")
    moves = ["3D", "pass", "4D", "5D", "9D"]
    assert result(rules, "3D 5D KD", "AD AC", "4D 9D", moves=moves).pays_for_all == 0


def test_a_deal_in_play_has_no_score():
    with pytest.raises(ValueError, match="not over"):
        score(endgame(house(players=2), "3D", "4D"))


@pytest.mark.parametrize(
    ("points", "lowest", "played", "over"),
    [(0, -999, 9, False), (0, 0, 10, True), (50, -49, 1, False), (50, -50, 1, True)],
)
def test_when_a_match_ends(points, lowest, played, over):
    assert match_over(house(match_points=points), (0, lowest, 0, -lowest), played) is over


def test_a_tie_is_shared():
    assert match_winners((5, -10, 5, 0)) == (0, 2)
