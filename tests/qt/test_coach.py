import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt, QUrl
from PySide6.QtGui import QGuiApplication

from big2.bots import analyse
from big2.review import turns
from big2.review.puzzles import refutation, solution
from big2.review.reasons import Reason, Why
from big2.review.transcript import TranscriptError, TranscriptFault, write_transcript
from big2.rules import PRESETS, Cards, legal_moves, rules_to_code
from big2.rules.sampling import random_rules
from big2.table.match import Match
from big2.table.record import Venue
from big2.wording.names import place_name
from big2.wording.scores import signed
from big2_qt import driver
from big2_qt.viewmodels.snapshot import publish
from big2_qt.wording.coach import reason_text
from big2_qt.wording.history import import_problem
from big2_qt.wording.puzzles import mistake_mended
from big2_qt.wording.review import why_better
from tests.support.deals import HONG_KONG, TAIWAN, match_with
from tests.support.played import like_medium, played_match, played_out


def giving_up(view, _):
    return analyse(view)[-1].move


@pytest.fixture(scope="module")
def lost():
    return played_match(1, person=giving_up)


def stored(player, job):
    done = player.model.storage.with_matches(job)
    player.until(done.done)
    return done.result()


def open_history(player, *matches):
    for match in matches:
        stored(player, lambda store, match=match: store.save(match.record, complete=True))
    player.tap("coach")
    player.tap("history")
    player.item("basis")


def newest_match(player):
    return " ".join(str(i.property("text")) for i in driver.visible_items(player.item("match:0")))


def answer(player, move):
    puzzles = player.load("coach").puzzles_view
    before = puzzles.puzzle
    for card in Cards(move ^ before.selection):
        player.tap_at(player.item(f"card:{int(card)}").mapToScene(QPointF(6, 20)))
    before = puzzles.puzzle
    player.tap("puzzlePlay" if move else "puzzlePass")
    player.until(lambda: puzzles.puzzle is not before)


def test_a_lost_deal_is_explained_replayed_and_retried_without_touching_the_record(launch, lost):
    player = launch()
    player.resume(lost)
    player.tap("resultReview")
    review = player.load("coach").review_view
    player.until(lambda: player.sees("reason"))
    worst = review.moment.at
    assert player.text("verdict") == f"Move {worst + 1}: Mistake"
    assert f"Move {worst + 1} cost you the most." in player.text("overview")
    assert player.text("share:3") == f"= {lost.sheet[0].scores[0]}".replace("-", "−")

    def shown():
        return [seat.seat for seat in review.moment.seats.items if seat.held]

    assert shown() == [0]
    player.tap("lookFrom:2")
    assert shown() == [2]
    player.tap("allUp")
    assert shown() == [1, 2, 3, 0]
    graph = player.item("graph")
    player.swipe(*(graph.mapToScene(QPointF(x, 30)) for x in (200, graph.width() - 1)))
    assert review.moment.at == lost.turn.moves
    player.tap("stepBack")
    assert review.moment.at == lost.turn.moves - 1

    player.tap("nextDecision")
    assert review.moment.at == review.summary.decisions.items[0].at
    player.tap("decision:1")
    retried_from = review.moment.at
    player.tap("retry")
    player.until(lambda: player.table.session.my_turn)
    assert player.view.turn.moves == retried_from
    player.take_turn()
    assert stored(player, lambda store: [store.read("match").match, store.read("retry")]) == [
        lost,
        None,
    ]


def test_a_deal_in_play_against_people_cannot_be_reviewed(launch):
    player = launch()
    record = replace(match_with("3D", moves=["3D"], people=(0, 1)).record, venue=Venue.HOST)
    stored(player, lambda store: store.save(record, complete=False))
    review = player.load("coach").review_view
    review.open("match", 1)
    player.until(lambda: review.missing)
    assert not (review.summary.exists or review.moment.exists or review.canRetry)


def test_leaving_a_review_stops_it(launch, lost):
    player = launch()
    stored(player, lambda store: store.save(lost.record, complete=False))
    review = player.load("coach").review_view
    decisions = review.summary.decisions
    review.changed.connect(lambda: decisions.count and review.stop())
    review.open("match", 1)
    player.until(lambda: decisions.count and not review._tasks._running)
    assert (decisions.count, review.summary.finished) == (1, False)


def test_an_endgame_refuses_a_slip_and_is_solved_by_touch(launch):
    player = launch((390, 844), seed=4)
    player.tap("coach")
    player.tap("puzzles:easy")
    puzzles = player.load("coach").puzzles_view
    player.item("puzzleMessage")
    player.settle()
    view = puzzles.puzzle.view
    answer(player, next(move for move in legal_moves(view) if refutation(view, move)))
    assert player.text("puzzleMessage").endswith("Try again.")
    while puzzles.puzzle.status != "solved":
        player.settle()
        answer(player, solution(puzzles.puzzle.view))
    assert player.text("puzzlePlay") == "Next puzzle"


def test_a_past_mistake_comes_back_as_a_puzzle(launch, lost):
    player = launch()
    stored(player, lambda store: store.save(lost.record, complete=True))
    player.tap("coach")
    player.tap("puzzles:mistakes")
    assert player.text("puzzleMessage").startswith("In one of your deals")
    puzzles = player.load("coach").puzzles_view
    player.tap("showAnswer")
    player.until(lambda: player.text("puzzleMessage").startswith("The answer"))
    answer(player, puzzles.puzzle.selection)
    assert player.text("puzzleMessage").startswith("Solved!")


def test_the_deal_of_the_day_is_compared_with_hard_and_is_played_once(launch):
    player = launch(rules=TAIWAN)
    today = player.load("coach")._today()
    done = played_out(Match.of(today), random.Random(0))
    player.tap("coach")
    player.tap("daily")
    player.until(lambda: player.table.session and player.table.session.cards)
    assert player.table.session.cards.hand == today.deals[0].hands[0]
    player.table.leave()
    player.resume(done)
    player.until(lambda: any(text.startswith("Hard scored") for text in player.words()))
    stored(player, lambda store: store.save(done.record, complete=True))
    player.tap("resultLeave")
    player.tap("coach")
    player.until(lambda: player.text("daily") == "Review today’s deal")
    assert player.text("dailyNote").startswith(
        f"You scored {signed(done.sheet[0].scores[0])} today."
    )


def test_the_deal_of_the_day_opens_under_rules_with_a_long_code(launch):
    rules = max((random_rules(random.Random(seed)) for seed in range(50)), key=code_length)
    assert code_length(rules) > 64
    player = launch(rules=rules)
    player.tap("coach")
    player.tap("daily")
    player.item("hand")


def code_length(rules):
    return len(rules_to_code(rules))


def test_history_counts_marks_and_narrows(launch, lost):
    player = launch()
    other = played_match(2, match_id="other", rules=TAIWAN, level="hard").hinted()
    open_history(player, lost, other)
    player.until(lambda: player.text("trend:2:value").endswith("%"))
    assert "Hint used" in newest_match(player)
    player.tap("opponents:easy")
    player.until(lambda: not player.sees("match:1"))
    assert player.text("trend:1:value") == signed(lost.sheet[0].scores[0])
    player.tap("match:0")
    player.tap("deleteMatch")
    player.tap("confirm")
    player.until(lambda: not player.sees("match:0"))
    assert stored(player, lambda store: store.read("match")) is None
    assert player.text("historyNext") == "Show all matches"
    player.tap("historyNext")
    player.until(lambda: player.sees("match:0") and "Hint used" in newest_match(player))


def test_a_match_for_places_is_reviewed_by_its_places(launch):
    match = played_match(3, person=like_medium, rules=PRESETS["philippines-places"])
    board, points = match.game.board, match.sheet[0].scores[0]
    assert board.place(0) in (2, 3)
    player = launch()
    open_history(player, match)
    assert (player.text("trend:0:value"), player.text("trend:1:value")) == ("0%", signed(points))
    player.tap("historyNext")
    review = player.load("coach").review_view
    player.until(lambda: review.summary.finished)
    assert player.text("dealResult") == place_name(board.place(0))
    assert player.text("graphNote").startswith("Your chance to go out next.")
    assert [point.y for point in review.summary.chances.items[-2:]] == [1, 1]
    player.settle()
    for size in ((390, 844), (844, 390)):  # The buttons move, and must keep the keyboard.
        player.resize(*size)
        review.goTo(0)
        player.press(Qt.Key.Key_Right)
        assert review.moment.at == 1
        player.press(Qt.Key.Key_Return)
        assert review.moment.at > 1
        assert review.moment.decision.exists
    review.goTo(match.turn.moves)
    player.until(lambda: {place_name(1), place_name(2), place_name(3)} <= {*player.words()})


def test_a_match_that_leaves_the_list_under_the_finger_opens_nothing(launch, lost):
    player = launch()
    open_history(player, lost, played_match(2, match_id="other"))
    player.settle()
    player.scroll_to(row := player.item("match:1"))
    history, finger = player.load("coach").history_view, driver.centre(row)
    player.touch("press", finger)
    assert row.property("pressed")
    publish(history, replace(history.state, matches=history.state.matches[:1]))
    player.touch("release", finger)
    player.settle()
    assert not player.sees("deleteMatch")


def test_a_match_goes_out_and_comes_back_and_a_bad_one_changes_nothing(launch, lost, tmp_path):
    player, clipboard = launch(), QGuiApplication.clipboard()
    transfer, file = player.load("coach").transfer_view, tmp_path / "sent.txt"
    open_history(player, lost)
    player.tap("match:0")
    player.tap("copyMatch")
    player.item("outcome")
    transfer.exportFile("match", QUrl.fromLocalFile(file))
    player.until(lambda: player.text("outcome") == "Saved as sent.txt.")
    assert clipboard.text() == file.read_text() == write_transcript(lost.record)
    player.tap("close")

    clipboard.setText(file.read_text().replace("Deal 1", "Deal 7"))
    player.tap("import")
    player.tap("pasteMatch")
    assert player.text("outcome") == "Line 10 cannot be read.\nNothing was imported."
    assert not player.sees("match:1")
    transfer.importFile(QUrl.fromLocalFile(file))
    player.item("match:1")
    assert "Imported" in newest_match(player)


def test_every_reason_and_every_flaw_has_a_sentence(lost):
    pair = Cards.parse("8D 8S")
    said = [reason_text(HONG_KONG, lost.record.players, Reason(why, pair, 1, 2)) for why in Why]
    said += [import_problem(TranscriptError(flaw, "", 3)) for flaw in TranscriptFault]
    assert [text for text in said if not text.endswith(".") or "{" in text] == []


@pytest.mark.parametrize("seed", range(4))
def test_a_reason_names_the_move_that_it_speaks_of(seed):
    record = played_match(seed, person=giving_up).record
    rules, players = record.rules, record.players
    faults = [turn for turn in turns.review(rules, record.deals[0], 0) if turn.is_fault]
    assert faults
    for turn in faults:
        of_the_fault = turn.reason().why in (Why.SPLITS_ONLY, Why.SPLITS_SET, Why.HARDER_TO_BEAT)
        in_review = "Your play " if of_the_fault else "The better move "
        in_puzzle = "Solved! Your earlier play " if of_the_fault else "Solved! It "
        assert why_better(players, turn).startswith(in_review)
        assert mistake_mended(rules, players, turn.reason()).startswith(in_puzzle)
