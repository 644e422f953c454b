from dataclasses import replace
from random import Random

import numpy as np
import pytest

from big2.bots import MatchStanding
from big2.bots.blocking import sample_world
from big2.bots.features import Encoder
from big2.bots.ladder import ladder_for
from big2.bots.match_odds import MATCH_FEATURES
from big2.bots.situation import Situation
from big2.bots.stakes import stakes_for
from big2.rules import DECK, PRESETS, Board, Cards, Game, apply, deal, legal_moves, score, start
from big2.rules.sampling import random_rules
from training.curriculum import FOUR_CARD
from training.matches import Matches
from training.segments import Segments
from training.simulator import Simulator

pytestmark = pytest.mark.usefixtures("needs_compiler")


def engine_game(rules, simulator, leader, sketch):
    standing = simulator.standing()
    hands = tuple(
        Cards.of(card for card in DECK if mask >> rules.strength(card) & 1)
        for mask in standing.hands[0, : rules.players].tolist()
    )
    if sketch:
        return Game(rules, hands, Board.opening(map(len, hands), leader, winner_leads=True))
    return start(rules, hands, leader if standing.winner_leads[0] else None)


def check_match_features(rules, step, encoder, rng):
    totals = tuple(rng.randint(-99, 99) for _ in range(rules.players))
    if rules.ending == "first-out" and rules.match_deals > 1:
        matches = Matches.level(np.array([rules.players]), np.array([rules.match_deals - 1]))
        matches.totals[0, : rules.players] = np.divide(totals, stakes_for(rules).unit)
        matches.fill_in(step)
    told = encoder.match(MatchStanding(totals, deals_played=1))
    np.testing.assert_allclose(step.states[0, -MATCH_FEATURES:], told, atol=1e-4)


def play_both(rules, seed, *, sketch, compare_features):
    rules = replace(rules, dragon="none")
    rng, simulator, game = Random(seed), Simulator([rules]), None
    simulator.start(np.array([0]), np.array([seed]), np.array([sketch]), skip_forced=False)
    while step := simulator.observe():
        seat = int(step.seats[0, 0])
        game = game or engine_game(rules, simulator, seat, sketch)
        view = game.view(seat)
        moves = sorted(legal_moves(view), key=ladder_for(rules).by_strength)
        assert step.cards.tolist() == list(map(ladder_for(rules).by_strength, moves))
        if compare_features:
            encoder = Encoder(Situation(view))
            np.testing.assert_allclose(step.states[0], encoder.state(), atol=1e-5)
            check_match_features(rules, step, encoder, rng)
            np.testing.assert_allclose(step.moves, list(map(encoder.move, moves)), atol=1e-5)
        choice = rng.randrange(len(moves))
        simulator.act(np.array([choice]))
        game = apply(game, moves[choice])
    standing, result = simulator.standing(), score(game)
    assert tuple(standing.order[0, : len(game.board.out)]) == game.board.out
    assert tuple(standing.scores[0, : rules.players]) == result.scores


@pytest.mark.parametrize("rules", [*PRESETS.values(), FOUR_CARD], ids=[*PRESETS, "four-card"])
def test_moves_features_and_scores_equal_the_engines(rules):
    for seed in range(2):
        play_both(rules, seed, sketch=False, compare_features=True)


def test_they_are_equal_under_random_rules_and_in_sketches():
    for seed in range(200):
        rules = random_rules(Random(seed))
        play_both(rules, seed, sketch=seed % 3 == 0, compare_features=seed < 40)


def test_deals_in_a_batch_do_not_affect_each_other():
    simulator = Simulator(list(PRESETS.values()))

    def scores(seeds):
        simulator.start(seeds % len(PRESETS), seeds, np.zeros(len(seeds), bool))
        while step := simulator.observe():
            assert step.counts.min() > 1
            segments = Segments(step.counts)
            simulator.act(segments.argmax(step.moves.sum(axis=1)) - segments.starts)
        return simulator.standing().scores.tolist()

    seeds = np.arange(12)
    assert scores(seeds) == [scores(seeds[[index]])[0] for index in seeds]


@pytest.mark.parametrize("seed", range(4))
def test_a_deal_is_taken_up_where_the_engine_left_it(seed):
    rng = Random(seed)
    rules = replace(random_rules(rng), dragon="none")
    game = start(rules, deal(rules, rng))
    while len(game.board.history) < 6 or len(legal_moves(game.view(game.board.turn))) < 2:
        game = apply(game, min(legal_moves(game.view(game.board.turn))[-3:], key=len))
    view, simulator = game.view(game.board.turn), Simulator([rules])
    simulator.resume([game, sample_world(view, rng)])
    step = simulator.observe()
    assert step.seats[:, 0].tolist() == [view.seat] * 2
    np.testing.assert_allclose(step.states, [Encoder(Situation(view)).state()] * 2, atol=1e-5)
