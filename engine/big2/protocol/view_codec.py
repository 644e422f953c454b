"""A `TableView` as JSON. What is read back is consistent enough for a screen to draw it."""

import json
from functools import lru_cache
from typing import Any

from big2.protocol.view import (
    AVATARS,
    MAX_NAME_LENGTH,
    MAX_TITLE_LENGTH,
    DealResult,
    Phase,
    Player,
    Presence,
    SheetLine,
    TableView,
)
from big2.protocol.wire import Value, WireError, cards_text
from big2.rules import (
    PASS,
    Board,
    Cards,
    DealScore,
    Double,
    Penalty,
    RulesError,
    Ruleset,
    SeatView,
    classify,
    rules_from,
    rules_to_dict,
)

MAX_DEALS = 100
MAX_MOVES = 52 * 4
_MAX_HAND = 18
_MAX_POINTS = 10**7
_MAX_ID_LENGTH = 64


def view_to_json(view: TableView) -> dict[str, Any]:
    hand = cards_text(view.cards.hand) if view.cards else None
    own = {"seat": view.seat, "hand": hand, "can_undo": view.can_undo}
    return match_to_json(view) | moment_to_json(view) | own


def match_to_json(view: TableView) -> dict[str, Any]:
    """The part of a view that stays the same through a match."""
    return {
        "match": view.match_id,
        "rules": rules_to_dict(view.rules),
        "rules_name": view.rules_name,
        "players": [player_to_json(player) for player in view.players],
        "practice": view.practice,
    }


def moment_to_json(view: TableView) -> dict[str, Any]:
    """The part of a view that changes, and is the same for every seat."""
    return {
        "presence": view.presence,
        "phase": view.phase,
        "deal": view.deal,
        "board": _board_to_json(view.cards.board) if view.cards else None,
        "result": _result_to_json(view.result) if view.result else None,
        "sheet": [{"winner": line.winner, "scores": line.scores} for line in view.sheet],
        "ready": sorted(view.ready),
        "seconds_left": view.seconds_left,
    }


def player_to_json(player: Player) -> dict[str, Any]:
    return {"name": player.name, "avatar": player.avatar, "bot": player.bot_level}


def _board_to_json(board: Board) -> dict[str, Any]:
    return {
        "counts": board.counts,
        "history": [(seat, cards_text(cards)) for seat, cards in board.history],
        "turn": board.turn,
        "to_beat": cards_text(board.to_beat.cards) if board.to_beat else None,
        "played_by": board.played_by,
        "passed": sorted(board.passed),
        "winner_leads": board.winner_leads,
        "winner": board.winner,
    }


def _result_to_json(result: DealResult) -> dict[str, Any]:
    score = result.score
    return {
        "winner": score.winner,
        "scores": score.scores,
        "penalties": [
            {"cards": p.cards, "multiplier": p.multiplier, "doubles": p.doubles, "points": p.points}
            for p in score.penalties
        ],
        "pays_for_all": score.pays_for_all,
        "dragon": score.dragon,
        "leftovers": [str(hand) for hand in result.leftovers],
    }


def read_player(value: Value) -> Player:
    return Player(
        value["name"].text(MAX_NAME_LENGTH),
        value["avatar"].whole(0, AVATARS - 1),
        value["bot"].optional(lambda level: level.text(MAX_NAME_LENGTH)),
    )


def read_rules(value: Value) -> Ruleset:
    if not isinstance(value.raw, dict):
        raise value.error("an object")
    try:
        return _rules_from_text(json.dumps(value.raw))
    except RulesError:
        raise value.error("a rule set that this version knows") from None


@lru_cache(maxsize=8)
def _rules_from_text(text: str) -> Ruleset:
    """Every update repeats the rules, and checking them costs more than all the rest."""
    return rules_from(json.loads(text))


def read_view(value: Value) -> TableView:
    return _ViewReader(read_rules(value["rules"])).view(value)


class _ViewReader:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    def view(self, value: Value) -> TableView:
        seat, phase = self._seat(value["seat"]), value["phase"].choice(Phase)
        dealt, over = phase is not Phase.WAITING, phase in (Phase.DEAL_OVER, Phase.MATCH_OVER)
        sheet = tuple(
            SheetLine(self._seat(line["winner"]), self._scores(line["scores"]))
            for line in value["sheet"].items(MAX_DEALS)
        )
        cards = self._seat_view(value, seat) if dealt else None
        deal = value["deal"].whole(0, MAX_DEALS)
        if deal != len(sheet) + (phase is Phase.PLAYING) or dealt != (deal > 0):
            raise WireError("the deal's number does not fit the score sheet")
        if cards and over != (cards.board.winner is not None):
            raise WireError("the phase does not fit the board")
        return TableView(
            match_id=value["match"].text(_MAX_ID_LENGTH),
            rules=self._rules,
            rules_name=value["rules_name"].text(MAX_TITLE_LENGTH),
            seat=seat,
            players=tuple(map(read_player, self._each_seat(value["players"]))),
            presence=tuple(item.choice(Presence) for item in self._each_seat(value["presence"])),
            phase=phase,
            deal=deal,
            cards=cards,
            result=self._result(value["result"]) if over else None,
            sheet=sheet,
            ready=self._seats(value["ready"]),
            practice=value["practice"].flag(),
            can_undo=value["can_undo"].flag(),
            seconds_left=value["seconds_left"].optional(lambda left: left.number(0, 3600)),
        )

    def _seat_view(self, value: Value, seat: int) -> SeatView:
        hand, board = self._hand(value["hand"]), self._board(value["board"])
        if len(hand) != board.counts[seat] or not (hand or board.winner is not None):
            raise WireError("the hand does not fit its count")
        seen = hand
        for _, cards in board.history:
            if cards & seen:
                raise WireError("a card is in two places")
            seen |= cards
        return SeatView(self._rules, seat, hand, board)

    def _board(self, value: Value) -> Board:
        moves = [move.items(2, least=2) for move in value["history"].items(MAX_MOVES)]
        board = Board(
            counts=tuple(count.whole(0, _MAX_HAND) for count in self._each_seat(value["counts"])),
            history=tuple((self._seat(seat), self._move(cards)) for seat, cards in moves),
            turn=self._seat(value["turn"]),
            to_beat=classify(self._rules, value["to_beat"].optional(self._move) or PASS),
            played_by=value["played_by"].optional(self._seat),
            passed=self._seats(value["passed"]),
            winner_leads=value["winner_leads"].flag(),
            winner=value["winner"].optional(self._seat),
        )
        if (board.to_beat is None) != (board.played_by is None) or board.turn in board.passed:
            raise WireError("the board contradicts itself")
        return board

    def _result(self, value: Value) -> DealResult:
        score = DealScore(
            winner=self._seat(value["winner"]),
            scores=self._scores(value["scores"]),
            penalties=tuple(map(self._penalty, self._each_seat(value["penalties"]))),
            pays_for_all=value["pays_for_all"].optional(self._seat),
            dragon=value["dragon"].flag(),
        )
        return DealResult(score, tuple(map(self._hand, self._each_seat(value["leftovers"]))))

    def _penalty(self, value: Value) -> Penalty:
        return Penalty(
            cards=value["cards"].whole(0, _MAX_HAND),
            multiplier=value["multiplier"].whole(1, 100),
            doubles=tuple(double.choice(Double) for double in value["doubles"].items(8)),
            points=value["points"].whole(0, _MAX_POINTS),
        )

    def _move(self, value: Value) -> Cards:
        cards = value.cards()
        if cards != PASS and classify(self._rules, cards) is None:
            raise value.error("a combination")
        return cards

    def _hand(self, value: Value) -> Cards:
        cards = value.cards()
        if len(cards) > _MAX_HAND:
            raise value.error(f"at most {_MAX_HAND} cards")
        return cards

    def _scores(self, value: Value) -> tuple[int, ...]:
        return tuple(item.whole(-_MAX_POINTS, _MAX_POINTS) for item in self._each_seat(value))

    def _seat(self, value: Value) -> int:
        return value.whole(0, self._rules.players - 1)

    def _seats(self, value: Value) -> frozenset[int]:
        return frozenset(map(self._seat, value.items(self._rules.players)))

    def _each_seat(self, value: Value) -> list[Value]:
        return value.items(self._rules.players, least=self._rules.players)
