import random

import pytest

from big2.bots import analyse, hint
from big2.review.facts import is_unbeatable
from big2.review.grades import Grade
from big2.review.lines import both_lines, lines_with_other_cards
from big2.review.plan import Power, Role, plan
from big2.review.story import Turning, deciding_moments
from big2.review.turns import positions, review
from big2.rules import Cards, classify, deal, legal_moves, start
from big2.rules.sampling import random_rules
from tests.support.deals import match_with
from tests.support.played import like_medium, played_match


def test_a_plan_spends_each_winner_on_a_lead_and_sheds_the_rest_first():
    view = match_with("3D 4C 5H 6S 7D 8C 8H TD JS QC KH AD 2S").game.view(0)
    steps = plan(view, Cards.parse("3D 4C 5H 6S 7D"))
    assert [(str(step.cards), step.role) for step in steps] == [
        ("3D 4C 5H 6S 7D", Role.NOW),
        ("8C 8H", Role.FOLLOW),
        ("2S", Role.TAKE),
        ("TD JS QC KH AD", Role.LAST),
    ]
    assert [step.power for step in steps[1:3]] == [Power.NONE, Power.SURE]


def test_a_plan_holds_every_card_once_under_any_rules():
    rng = random.Random(0)
    for _ in range(40):
        rules = random_rules(rng)
        game = start(rules, deal(rules, rng))
        if game.board.winner is None:
            view = game.view(game.board.turn)
            first = rng.choice(legal_moves(view))
            steps = plan(view, first)
            assert steps[0].cards == first
            assert sorted(card for step in steps for card in step.cards) == sorted(view.hand)
            assert all(classify(rules, step.cards) for step in steps)
            sure = [step.cards for step in steps if step.power is Power.SURE]
            assert all(is_unbeatable(view, cards) for cards in sure if len(cards) < 3)


@pytest.mark.parametrize("person", [like_medium, lambda view, _: analyse(view)[-1].move])
@pytest.mark.parametrize("seed", range(2))
def test_the_costliest_mistake_is_a_deciding_moment(seed, person):
    match = played_match(seed, person=person)
    turns = list(review(match.record.rules, match.record.deals[0], 0))
    moments = deciding_moments(turns, match.game)
    assert len(moments) <= 2
    for moment in moments:
        own = match.game.board.history[moment.index][0] == 0
        assert own == (moment.kind not in (Turning.BLOW, Turning.OPENING))
        assert (moment.points < 0) == (moment.kind in (Turning.BLOW, Turning.MISTAKE))
    if mistakes := [turn for turn in turns if turn.judgement.grade is Grade.MISTAKE]:
        worst = max(mistakes, key=lambda turn: turn.judgement.cost)
        assert worst.index in [moment.index for moment in moments]


@pytest.mark.parametrize("seed", [1, 10, 12])
def test_a_swing_that_came_to_nothing_did_not_decide_a_lost_deal(seed):
    match = played_match(seed, person=like_medium)
    turns = list(review(match.record.rules, match.record.deals[0], 0, quick=True))
    surprise = match.sheet[0].scores[0] - turns[0].judgement.best.score
    assert match.sheet[0].winner != 0
    for moment in deciding_moments(turns, match.game):
        assert moment.kind in (Turning.MISTAKE, Turning.FIND) or surprise / moment.points >= 0.5


def test_both_lines_start_from_the_same_cards_and_end_the_deal():
    record = played_match(1).record
    games = positions(record.rules, record.deals[0])
    game = next(g for g in games[8:] if len(legal_moves(g.view(g.board.turn))) > 1)
    view = game.view(game.board.turn)
    better = hint(view)
    made = next(move for move in legal_moves(view) if move != better)
    real = both_lines(game, made, better)
    other = lines_with_other_cards(view, made, better, random.Random(0))
    for lines in real, other:
        assert lines.made.games[0] == lines.better.games[0]
        assert lines.made.games[0].view(view.seat) == view
        assert [line.games[1].board.history[-1][1] for line in lines] == [made, better]
        assert all(line.games[-1].board.over for line in lines)
    assert real.made.games[0] == game != other.made.games[0]
