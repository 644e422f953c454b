"""Finished matches at a rival's table."""

from random import Random

from big2.bots.baselines import greedy_move
from big2.career.ladder import ladder_record
from big2.protocol.view import Phase, Player, totals
from big2.rules import deal
from big2.table.match import Match
from tests.support.deals import HONG_KONG
from tests.support.played import played_out


def _greedy(view, _):
    return greedy_move(view)


def ladder_match(rival, *, won=None, seed=0):
    """With `won`, the first that the seed gives which the player wins, or does not."""
    rng = Random(seed)
    while True:
        match = Match.of(ladder_record(HONG_KONG, "", Player("", 0), rival))
        while match.phase is not Phase.MATCH_OVER:
            hands = deal(HONG_KONG, rng, match.next_leader)
            match = played_out(match.dealt(hands), rng, _greedy, _greedy)
        scores = totals(match.sheet, HONG_KONG.players)
        if won in (None, scores[0] == max(scores)):
            return match


def finish_deal(player):
    """Plays the deal on the table out quickly, and gives the player's score."""
    player.until(lambda: player.table.session and player.table.session.cards)
    session = player.table.session
    while player.await_turn():
        turn = player.view.turn
        session.select(move := greedy_move(session.cards))
        session.play() if move else session.pass_turn()
        player.until(lambda turn=turn: player.view.turn != turn)
    player.until(lambda: player.item("resultNext").property("ready"))
    return player.view.sheet[-1].scores[player.view.seat]
