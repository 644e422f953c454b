import random

import pytest

from big2.rules import PASS, Cards, Refusal, combinations, deal, legal_moves, start, why_illegal
from big2.rules import apply as apply_move
from big2.rules.sampling import random_rules
from big2.wording import turns
from big2.wording.cards import combination_name
from tests.support.deals import TAIWAN, match_with


def test_every_refusal_has_a_sentence():
    view = match_with("3D", moves=["3D"]).game.view(1)
    assert all(turns.refusal(reason, view, PASS)[0].isupper() for reason in Refusal)


@pytest.mark.parametrize(
    ("table", "selection", "sentence"),
    [
        ("8D 8S", "8C 8H", "The suit decides: 8♠ beats your 8♥"),
        ("8D 8S", "4C 4H", "That does not beat the pair of eights"),
        ("8D 8S", "8C", "Answer with 2 cards, as many as on the table"),
        ("4D 5S 6S 7S 8S", "4C 4H 4S 8C 8H", "In these rules, answer a straight with a straight"),
    ],
)
def test_a_refusal_speaks_of_the_cards_at_hand(table, selection, sentence):
    moves = ["3C", "pass", "pass", "pass", table]
    view = match_with(f"3C {table}", selection, moves=moves, rules=TAIWAN).game.view(1)
    cards = Cards.parse(selection)
    assert turns.refusal(why_illegal(view, cards), view, cards) == sentence


@pytest.mark.parametrize("seed", range(10))
def test_anything_a_player_can_select_has_words_under_any_rules(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    game, said = start(rules, deal(rules, rng)), set()
    while game.board.winner is None:
        view = game.view(game.board.turn)
        said |= {combination_name(rules, play) for play in combinations(rules, view.hand)}
        cards = Cards.of(rng.sample(list(view.hand), min(len(view.hand), rng.randint(1, 5))))
        reason = why_illegal(view, cards)
        said.add(turns.refusal(reason, view, cards) if reason else turns.prompt(view))
        game = apply_move(game, rng.choice(legal_moves(view)))
    assert not [text for text in said if not text or set(text) & set("{}?")]
