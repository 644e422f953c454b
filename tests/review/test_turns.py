import random
from dataclasses import replace

import pytest

from big2.bots import MoveValue, analyse, hint
from big2.protocol.view import Player
from big2.review import grades
from big2.review.grades import Grade, judge
from big2.review.practice import retry_record
from big2.review.progress import Marks
from big2.review.second_look import Gain
from big2.review.turns import finished_deals, positions, review, shares
from big2.rules import Board, Cards, SeatView, legal_moves
from big2.rules.sampling import random_rules
from big2.table.match import Match
from big2.table.record import Mover
from tests.support.deals import HONG_KONG, match_with
from tests.support.played import played_match

ME = Player("", 0)


def like_hard(view, _):
    return hint(view)


def giving_up(view, _):
    return analyse(view)[-1].move


def reviewed(match):
    return list(review(match.record.rules, match.record.deals[0], 0, quick=True))


def test_following_the_hints_is_faultless_and_the_worst_moves_are_not():
    perfect = reviewed(played_match(1, person=like_hard))
    assert {turn.judgement.grade for turn in perfect} == {Grade.BEST}
    assert shares(perfect, 7).play == 0
    poor = reviewed(played_match(1, person=giving_up))
    assert Marks.of(poor).mistakes
    assert Marks.of(poor).sound < Marks.of(poor).decisions


@pytest.mark.parametrize("seed", range(5))
def test_the_shares_add_up_to_the_score_under_any_rules(seed):
    match = played_match(seed, rules=random_rules(random.Random(seed)))
    points = match.sheet[0].scores[0]
    parts = shares(reviewed(match), points)
    assert (parts.cards + parts.play + parts.rest, parts.play <= 0) == (points, True)


def test_grades_worsen_with_the_cost():
    view = match_with(
        "3D 5C 6D 7H 8S 9C JD JC KH KS AH 2C 2S", moves=["3D", *["pass"] * 3]
    ).game.view(0)
    judged = sorted(
        (judge(view, move) for move in legal_moves(view)[::3]), key=lambda each: each.cost
    )
    ranks = [list(Grade).index(each.grade) for each in judged if each.grade is not Grade.BEST]
    assert ranks == sorted(ranks)
    assert all(each.grade.is_sound for each in judged if each.cost < 1)


def test_the_order_of_unbeatable_plays_is_no_mistake(monkeypatch):
    hand, one, other = map(Cards.parse, ("4C 7D 7H JC AD AC", "7D 7H", "AD AC"))
    view = SeatView(HONG_KONG, 0, hand, Board.opening((6, 1, 1, 1), 0, winner_leads=True))
    estimates = [MoveValue(other, 20, 0.5), MoveValue(one, -20, 0.4)]
    monkeypatch.setattr(grades, "analyse", lambda _: estimates)
    monkeypatch.setattr(grades, "hint", lambda now: max(legal_moves(now), key=len))
    monkeypatch.setattr(grades, "gain_in_play", lambda *_: Gain(50, 30))
    assert (judge(view, one).grade, judge(view, one).cost) == (Grade.FINE, 0)
    assert judge(replace(view, board=replace(view.board, counts=(6, 2, 1, 1))), one).cost == 40


def test_a_mistake_that_does_not_hold_up_in_play_is_not_called_one(monkeypatch):
    hand, low, top = map(Cards.parse, ("3D 4D 5D 6D 7D 2S", "3D", "2S"))
    view = SeatView(HONG_KONG, 0, hand, Board.opening((6, 1, 9, 9), 0, winner_leads=True))
    # The network is made to be sure of each in turn. Only the 2 first really wins.
    for favoured, other, grade in (top, low, Grade.MISTAKE), (low, top, Grade.FINE):
        estimates = [MoveValue(favoured, 20, 0.9), MoveValue(other, -20, 0.1)]
        monkeypatch.setattr(grades, "analyse", lambda _, estimates=estimates: estimates)
        assert judge(view, other, quick=True).grade is Grade.MISTAKE
        assert judge(view, other).grade is grade


def test_a_blunder_is_charged_what_it_plainly_costs_in_play(monkeypatch):
    hand, low, top = map(Cards.parse, ("3D 4D 5D 6D 7D 2S", "3D", "2S"))
    view = SeatView(HONG_KONG, 0, hand, Board.opening((6, 1, 9, 9), 0, winner_leads=True))
    estimates = [MoveValue(top, 37, 1), MoveValue(low, 30, 0.8)]
    monkeypatch.setattr(grades, "analyse", lambda _: estimates)
    assert judge(view, low).cost > 2 * judge(view, low, quick=True).cost


def test_the_hidden_cards_do_not_change_a_verdict():
    deals = [
        match_with("3D 5C 6D 7H 8S 9C JD JC KH KS AH 2C 2S", *others, moves=["3D"]).record.deals[0]
        for others in (["2H 2D", "AS"], ["AS", "4D", "2H 2D"])
    ]
    assert deals[0].hands[1:] != deals[1].hands[1:]
    assert list(review(HONG_KONG, deals[0], 0)) == list(review(HONG_KONG, deals[1], 0))


def test_forced_moves_and_the_clocks_are_not_the_players_choices():
    match = match_with("3D 4D 5D", "2S", moves=["3D", "2S", "pass", "pass", "pass"])
    assert [turn.chosen for turn in reviewed(match)] == [True, False]
    timed_out = match_with("3D").moved(Cards.parse("3D"), Mover.CLOCK, 0)
    assert [turn.chosen for turn in reviewed(timed_out)] == [False]


def test_a_deal_in_play_is_kept_from_the_coach():
    match = played_match()
    playing = match.dealt(match.record.deals[0].hands)
    assert finished_deals(playing.record) == finished_deals(match.record) == match.record.deals


def test_a_retry_starts_at_the_decision_against_bots_only():
    record = played_match(2, deals=2, people=(0, 2)).record
    retry = Match.of(retry_record(record, 2, 9))
    then = positions(record.rules, record.deals[1])[9]
    assert (retry.game.hands, retry.game.board) == (then.hands, then.board)
    assert [player.bot_level for player in retry.record.players] == [None, "easy", "hard", "easy"]
