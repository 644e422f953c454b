"""A puzzle as a value: each thing that the player does gives a new one."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from big2.bots import Level, hint
from big2.protocol.view import Player
from big2.review.grades import Grade, judge
from big2.review.puzzles import endgames_of_a_deal, refutation, solution
from big2.review.reasons import reason_for_better
from big2.review.turns import ReviewedTurn, positions, review
from big2.rules import DECK, PASS, Cards, Game, Ruleset, SeatView, apply, why_illegal
from big2.rules.board import unseen
from big2.table.record import MatchRecord
from big2.table.solo import solo_record
from big2.wording.cards import spoken_card, spoken_cards
from big2.wording.turns import prompt, refusal
from big2_qt.viewmodels.coach.pages.diagram import DiagramSeat, diagram, numbers
from big2_qt.viewmodels.rows import Row
from big2_qt.wording import puzzles as words


class PuzzleStatus(StrEnum):
    ASKING = "asking"
    WRONG = "wrong"
    RIGHT = "right"
    SOLVED = "solved"


class PuzzlePage(Row):
    seats: list[DiagramSeat]
    card_names: list[str]
    unseen: list[int]
    unseen_spoken: str
    selection: list[int]
    prompt: str
    message: str
    status: str
    can_pass: bool


@dataclass(frozen=True, slots=True)
class Puzzle:
    game: Game
    seat: int
    players: tuple[Player, ...]
    message: str
    mistake: ReviewedTurn | None = None
    """What the player did here once. Without it the puzzle is an endgame, played to its end."""
    status: PuzzleStatus = PuzzleStatus.ASKING
    selection: Cards = PASS

    @property
    def view(self) -> SeatView:
        return self.game.view(self.seat)

    def page(self) -> PuzzlePage:
        view, solved = self.view, self.status is PuzzleStatus.SOLVED
        return PuzzlePage(
            seats=diagram(self.game, self.players, self.seat, self.seat),
            card_names=list(map(spoken_card, DECK)),
            unseen=numbers(view.rules, unseen(view)),
            unseen_spoken=spoken_cards(view.rules, unseen(view)),
            selection=numbers(view.rules, self.selection),
            prompt="" if solved else prompt(view),
            message=self.message,
            status=self.status.value,
            can_pass=view.board.to_beat is not None,
        )

    def toggled(self, card: Cards) -> "Puzzle":
        if self.status is PuzzleStatus.SOLVED:
            return self
        return replace(self, selection=Cards(self.selection ^ card) & self.view.hand)

    def revealed(self) -> "Puzzle":
        move = self.mistake.judgement.best.move if self.mistake else solution(self.view)
        return self._saying(words.answer_shown(not move), PuzzleStatus.ASKING, move)

    def answered(self, move: Cards) -> "Puzzle":
        view = self.view
        if reason := why_illegal(view, move):
            return self._saying(refusal(reason, view, move), PuzzleStatus.WRONG, self.selection)
        if self.mistake:
            return self._compared(move, self.mistake.judgement.made.move)
        if found := refutation(view, move):
            return self._saying(
                words.refutation_text(view.rules, self.players, found), PuzzleStatus.WRONG
            )
        game = apply(self.game, move)
        while game.board.winner is None and game.board.turn != self.seat:
            game = apply(game, hint(game.view(game.board.turn)))
        if game.board.winner is None:
            return replace(self, game=game)._saying(words.on_track(), PuzzleStatus.RIGHT)
        return replace(self, game=game)._saying(words.endgame_solved(), PuzzleStatus.SOLVED)

    def _compared(self, move: Cards, once_made: Cards) -> "Puzzle":
        view = self.view
        judgement = judge(view, move)
        if not judgement.grade.is_sound:
            return self._saying(words.still_costly(judgement.cost), PuzzleStatus.WRONG)
        reason = reason_for_better(view, move, once_made)
        return self._saying(
            words.mistake_mended(view.rules, self.players, reason), PuzzleStatus.SOLVED, move
        )

    def _saying(self, message: str, status: PuzzleStatus, selection: Cards = PASS) -> "Puzzle":
        return replace(self, message=message, status=status, selection=selection)


def endgames(rules: Ruleset, person: Player, rng: Random) -> dict[str, Puzzle]:
    """Of one deal, the first of each difficulty: later ones are mostly its continuations."""
    seated = solo_record(rules, "", person, Level.HARD, rng).players
    found: dict[str, Puzzle] = {}
    for endgame in endgames_of_a_deal(rules, rng):
        seat = endgame.game.board.turn
        players = seated[-seat:] + seated[:-seat]
        puzzle = Puzzle(endgame.game, seat, players, words.endgame_task())
        found.setdefault(endgame.difficulty.value, puzzle)
    return found


def mistakes(record: MatchRecord, number: int) -> list[Puzzle]:
    deal, seat = record.deals[number - 1], record.own_seat
    games = positions(record.rules, deal)
    return [
        Puzzle(games[turn.index], seat, record.players, words.mistake_task(turn), turn)
        for turn in review(record.rules, deal, seat)
        if turn.chosen and turn.judgement.grade is Grade.MISTAKE
    ]
