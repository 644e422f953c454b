"""A position, for `Diagram.qml`."""

from collections.abc import Sequence

from big2.client.tricks import as_laid, played_cards, tricks
from big2.protocol.view import Player
from big2.rules import PASS, Cards, Ending, Game, Ruleset
from big2.wording.cards import spoken_cards
from big2.wording.names import name_at, place_name
from big2_qt.viewmodels.rows import Row
from big2_qt.viewmodels.seat import places_in_turn
from big2_qt.viewmodels.shown_cards import ShownCards
from big2_qt.wording import translate


class DiagramSeat(Row):
    seat: int
    name: str
    avatar: int
    count: int
    side: str
    """Where it sits at the table, seen by the player."""
    place: str
    """In a deal played for places, the one that it has taken."""
    shown: bool
    dealt: list[int]
    held: list[int]
    spoken: str
    to_move: bool
    move: ShownCards
    passed: bool
    to_beat: bool


def numbers(rules: Ruleset, cards: Cards) -> list[int]:
    """Weakest first."""
    return [int(card) for card in sorted(cards, key=rules.strength)]


def laid_out(rules: Ruleset, move: Cards) -> ShownCards:
    spoken = spoken_cards(rules, move) if move else translate("Review", "Pass")
    return ShownCards([int(card) for card in as_laid(rules, move)], spoken)


def place_taken(game: Game, seat: int) -> str:
    place = game.board.place(seat) if game.rules.ending is Ending.PLACES else None
    return place_name(place) if place else ""


def diagram(
    game: Game, players: Sequence[Player], own_seat: int, seen_from: int, *, all_up: bool = False
) -> list[DiagramSeat]:
    """A row for each seat in the order of play, ending with the player's own."""
    rules, board = game.rules, game.board
    trick = dict(tricks(rules, board)[-1]) if board.history else {}

    def row(seat: int) -> DiagramSeat:
        shown = all_up or seat == seen_from
        hand = game.hands[seat] if shown else PASS
        name = translate("Names", "You") if seat == own_seat else name_at(players, seat)
        return DiagramSeat(
            seat=seat,
            name=name,
            avatar=players[seat].avatar,
            count=board.counts[seat],
            side=places_in_turn(rules)[seat - own_seat].name.lower(),
            place=place_taken(game, seat),
            shown=shown,
            dealt=numbers(rules, hand | played_cards(board, seat)) if shown else [],
            held=numbers(rules, hand),
            spoken=spoken_cards(rules, hand),
            to_move=board.winner is None and board.turn == seat,
            move=laid_out(rules, trick.get(seat, PASS)),
            passed=trick.get(seat) == PASS,
            to_beat=board.played_by == seat,
        )

    return [row((own_seat + step) % rules.players) for step in range(1, rules.players + 1)]
