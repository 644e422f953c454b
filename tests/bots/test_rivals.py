from random import Random

import pytest

from benchmarks.rivals import HABITS, habits_of
from big2.bots import Level, Rival, analyse, bot_named, choose_move, hint
from big2.bots.rivals import CHARACTERS
from big2.bots.roster import STRENGTHS
from big2.bots.stakes import stakes_for
from big2.rules import PRESETS, apply
from big2.rules.sampling import random_rules
from tests.bots.test_levels import real_positions, with_hidden_cards_permuted
from tests.rules.scenes import cards, endgame, house, lumpy_start, on_turn


def test_no_rival_peeks_or_gives_up_more_than_its_tolerance():
    rng = Random(3)
    for seed, game in enumerate(real_positions(140, 3)):
        rival, view = list(CHARACTERS)[seed % len(CHARACTERS)], on_turn(game)
        move, values = choose_move(rival, view, Random(seed)), analyse(view)
        hidden = on_turn(with_hidden_cards_permuted(game, rng))
        assert choose_move(rival, hidden, Random(seed)) == move
        cost = values[0].score - next(value.score for value in values if value.move == move)
        most = max(CHARACTERS[rival].for_style, CHARACTERS[rival].for_instinct)
        assert cost <= most * stakes_for(view.rules).unit


def test_rivals_finish_a_deal_under_any_rules():
    for seed in range(8):
        rng = Random(seed)
        game = lumpy_start(random_rules(rng), rng)
        for _ in range(4 * 52):
            if game.board.winner is None:
                game = apply(game, choose_move(rng.choice(list(Rival)), on_turn(game), rng))
        assert game.board.winner is not None


@pytest.mark.parametrize("rival", Rival)
def test_every_rival_takes_a_sure_win_and_guards_against_a_last_card(rival):
    sure = on_turn(endgame(house(), "3D 2S", "5D 6D", "7D 8D", "9D TD"))
    guard = on_turn(endgame(house(), "3D 4C 4H 9S", "5D", "7D 8D JC", "9D TD QC"))
    for rng in map(Random, range(3)):
        assert choose_move(rival, sure, rng) == cards("2S")
        assert choose_move(rival, guard, rng) == hint(guard) != cards("3D")


def test_each_style_shows_beside_dragon():
    rules = PRESETS["hong-kong"]
    plain = habits_of(Rival.DRAGON, rules, 6)
    for rival, (habit, _) in HABITS.items():
        assert habits_of(rival, rules, 3)[habit] > plain[habit], rival


def test_the_rungs_rise_to_hard_and_go_by_name():
    strengths = [STRENGTHS[rival] for rival in Rival]
    assert strengths == sorted(set(strengths))
    assert strengths[-1] == STRENGTHS[Level.HARD]
    assert (bot_named("dragon"), bot_named("easy")) == (Rival.DRAGON, Level.EASY)
    with pytest.raises(ValueError, match="'snake' is not a level or a rival"):
        bot_named("snake")
