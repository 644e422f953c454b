from dataclasses import replace
from random import Random

import pytest

from big2.bots import Level, Rival, hint
from big2.review.rating import HARD, LOWEST, UNRATED, Evidence, course, rating_of
from big2.review.study import study
from big2.table.match import Match
from big2.table.record import Mover
from tests.support.played import at_random, played_match


def steady(deals, by_choices, by_result=None):
    return [Evidence(1.5, 1.5 * by_choices, 1.5 * (by_result or by_choices))] * deals


def test_hard_is_rated_as_hard_whatever_its_cards_and_random_play_far_below():
    def found(person):
        matches = (played_match(seed, person=person, bot=at_random) for seed in range(6))
        return [study(match, 1).evidence for match in matches]

    assert all(each.by_choices == HARD * each.weight for each in found(lambda view, _: hint(view)))
    assert course(found(at_random)).latest.value < rating_of(Level.EASY)


def test_the_same_result_counts_for_more_against_stronger_rivals():
    record = played_match().record
    strong = tuple(replace(each, bot_level=each.bot_level and "tiger") for each in record.players)
    easy, tiger = (
        study(Match.of(r), 1).evidence for r in (record, replace(record, players=strong))
    )
    gap = rating_of(Rival.TIGER) - rating_of(Level.EASY)
    assert tiger.by_choices == easy.by_choices
    assert tiger.by_result - easy.by_result == pytest.approx(gap * easy.weight)


def test_people_known_cards_and_a_stand_in_leave_a_deal_unrated():
    record = played_match(bot=at_random).record
    moves = tuple(replace(move, by=Mover.BOT) for move in record.deals[0].moves)
    unrated = (
        played_match(people=(0, 1), bot=at_random).record,
        replace(record, id="challenge-1"),
        record.with_last_deal(replace(record.deals[0], moves=moves)),
    )
    assert [study(Match.of(each), 1).evidence for each in unrated] == [None] * 3


def test_the_margin_narrows_until_it_settles_and_only_then_is_there_a_highest():
    found = course(steady(200, 1600), 200)
    margins = [UNRATED.margin, *(rating.margin for _, rating in found.points)]
    assert margins == sorted(margins, reverse=True)
    assert (course([]).latest, course(steady(20, 1600)).highest) == (None, None)
    assert found.latest.settled
    assert found.highest == found.latest.value == pytest.approx(1600, abs=10)


def test_the_points_of_the_graph_do_not_change_the_rating():
    deals = steady(150, 1800) + steady(151, 1000)
    few, many = course(deals, 7), course(deals, 1000)
    assert (few.latest, few.highest, few.deals) == (many.latest, many.highest, 301)
    assert (len(few.points), few.highest > few.latest.value + 300) == (7, True)


def test_results_overrule_the_coach_in_the_long_run_only():
    assert course(steady(30, 1500, 2200)).latest.value < 1520
    assert course(steady(20_000, 1500, 2200)).latest.value > HARD + 150
    assert course(steady(50, -900)).latest.value == LOWEST


def test_the_margin_holds_the_truth_about_nineteen_times_in_twenty():
    rng, held = Random(0), 0
    for _ in range(400):
        truth = rng.gauss(1200, 400)
        deals = [Evidence(1, rng.gauss(truth, 850), rng.gauss(truth, 3000)) for _ in range(15)]
        rating = course(deals).latest
        held += abs(rating.value - truth) <= rating.margin
    assert 365 < held < 398
