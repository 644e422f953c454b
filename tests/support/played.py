"""Finished matches, played without a table."""

import random

from big2.bots import Level, choose_move
from big2.review.study import study
from big2.rules import deal, legal_moves
from big2.table.record import Mover
from tests.support.deals import new_match


def at_random(view, rng):
    return rng.choice(legal_moves(view))


def like_medium(view, rng):
    return choose_move(Level.MEDIUM, view, rng)


def played_out(match, rng, person=at_random, bot=like_medium):
    while (seat := match.to_move) is not None:
        is_bot = match.record.players[seat].bot_level
        move = (bot if is_bot else person)(match.game.view(seat), rng)
        now = match.record.started_at + 300 * match.turn.deal + match.turn.moves
        match = match.moved(move, Mover.BOT if is_bot else Mover.PERSON, now)
    return match


def played_match(seed=0, deals=1, *, person=at_random, bot=like_medium, **options):
    rng, match = random.Random(seed), new_match(**options)
    for _ in range(deals):
        hands = deal(match.record.rules, rng, match.next_leader)
        match = played_out(match.dealt(hands), rng, person, bot)
    return match


def study_all(store):
    """What the app does in the background."""
    while waiting := store.next_to_study():
        match, numbers = waiting
        store.save_studies(match.record, {number: study(match, number) for number in numbers})
