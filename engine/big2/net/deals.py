"""A finished deal, whole, so that each guest can keep the match. Its cards are all public."""

from big2.protocol.view_codec import MAX_DEALS, MAX_MOVES
from big2.protocol.wire import Value, WireError, dump
from big2.rules import Ruleset, apply, start
from big2.table.record import DealRecord, Mover, MoveRecord

_LATEST_TIME = 2**36


def encode_deal_request(match_id: str, number: int) -> str:
    return dump({"type": "fetch-deal", "match": match_id, "deal": number})


def read_deal_number(message: Value) -> int:
    return message["deal"].whole(1, MAX_DEALS)


def encode_deal(match_id: str, number: int, deal: DealRecord) -> str:
    return dump(
        {
            "type": "deal",
            "match": match_id,
            "deal": number,
            "hands": list(map(str, deal.hands)),
            "leader": deal.leader,
            "moves": [(str(move.cards), move.at, move.by) for move in deal.moves],
        }
    )


def read_deal(message: Value, rules: Ruleset) -> DealRecord:
    """Replays it, so that nothing is stored that could not be loaded. Raises `WireError`."""
    hands = tuple(hand.cards() for hand in message["hands"].items(rules.players))
    leader = message["leader"].optional(lambda seat: seat.whole(0, rules.players - 1))
    listed = (move.items(3, least=3) for move in message["moves"].items(MAX_MOVES))
    made = [(m.cards(), at.number(0, _LATEST_TIME), by.choice(Mover)) for m, at, by in listed]
    moves = []
    try:
        game = start(rules, hands, leader)
        for cards, at, by in made:
            moves.append(MoveRecord(game.board.turn, cards, at, by))
            game = apply(game, cards)
    except ValueError:
        raise WireError("the deal breaks the rules") from None
    if game.board.winner is None:
        raise WireError("the deal is not finished")
    return DealRecord(hands, leader, tuple(moves))
