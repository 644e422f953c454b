"""An event's standings, counted from its matches' cards and moves by the rules in docs/clubs.md.

It shares only `big2.rules` with the server's count, and does not read the scores that it stored.
"""

import json
from fractions import Fraction

from sqlalchemy import text

from big2.rules import Cards, apply, rules_from, score, start

MISSED = Fraction(40, 100)


def results(db, event):
    """For each round and deal, a list of tables. Each has (account, score, covered) by seat."""

    def rows(sql, **values):
        return db.execute(text(sql), values).all()

    boards, cards = {}, {}
    for table in rows("SELECT * FROM event_table WHERE event_id = :e", e=event):
        this = {"m": table.match_id}
        rules = rules_from(json.loads(rows("SELECT * FROM match WHERE id = :m", **this)[0].rules))
        seats = rows("SELECT * FROM seat WHERE match_id = :m ORDER BY seat", **this)
        all_moves = rows("SELECT * FROM move WHERE match_id = :m ORDER BY number", **this)
        for deal in rows("SELECT * FROM deal WHERE match_id = :m AND hands IS NOT NULL", **this):
            board = table.round, deal.number
            assert cards.setdefault(board, deal.hands) == deal.hands, "tables had different cards"
            game = start(rules, list(map(Cards.parse, deal.hands.split("/"))), deal.leader)
            moves = [move for move in all_moves if move.deal == deal.number]
            for move in moves:
                game = apply(game, Cards.parse(move.cards))
            if game.board.winner is not None:
                outcome = []
                for seat, points in zip(seats, score(game).scores, strict=True):
                    by_bot = [move.made_by == "bot" for move in moves if move.seat == seat.seat]
                    outcome.append((seat.account_id, points, sum(by_bot) > len(by_bot) / 2))
                boards.setdefault(board, []).append(outcome)
    assert len(set(cards.values())) == len(cards), "a deal was used twice"
    return boards


def recount(db, event):
    """Each person's place and percentage."""
    boards, earned = results(db, event), {}
    for tables in boards.values():
        for table in tables:
            for seat, (account, points, covered) in enumerate(table):
                rivals = [other[seat][1] for other in tables if other is not table] or [points]
                beaten = sum(rival < points for rival in rivals) + Fraction(rivals.count(points), 2)
                share = beaten / len(rivals)
                earned.setdefault(account, []).append(min(share, MISSED) if covered else share)
    earned.pop(None, None)
    means = {}
    for account, own in earned.items():
        missed = [min(MISSED, sum(own) / len(own))] * (len(boards) - len(own))
        means[account] = sum(own + missed) / len(boards)
    return {
        account: (1 + sum(other > mean for other in means.values()), float(round(100 * mean, 2)))
        for account, mean in means.items()
    }
