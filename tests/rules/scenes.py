"""Short ways to set a scene."""

from big2.rules import DECK, Board, Cards, Game, apply, classify, deal, rules_from, start


def house(preset="hong-kong", **options):
    return rules_from({"preset": preset, **options})


def cards(text):
    return Cards.parse("" if text == "pass" else text)


def combination(rules, text):
    return classify(rules, cards(text))


def endgame(rules, *hands, moves=()):
    """A deal of any hands that seat 0 leads freely, after `moves`."""
    held = tuple(map(cards, hands))
    game = Game(rules, held, Board.opening(map(len, held), 0, winner_leads=True))
    for move in moves:
        game = apply(game, cards(move))
    return game


def on_turn(game):
    return game.view(game.board.turn)


def lumpy_start(rules, rng):
    """A deal that is often badly shuffled, so that bombs, flushes and dragons are common."""
    hands = deal(rules, rng)
    if rules.hand_size == 13 and rng.random() < 0.6:
        place = rng.choice((lambda card: card, lambda card: card.suit * 13 + card.rank))
        deck = sorted(DECK, key=lambda card: place(card) + rng.uniform(0, 14))
        hands = [Cards.of(deck[first : first + 13]) for first in range(0, 52, 13)]
        hands = rng.sample(hands, rules.players)
    return start(rules, hands, rng.choice((None, rng.randrange(rules.players))))
