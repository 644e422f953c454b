from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt, QUrl
from PySide6.QtGui import QGuiApplication

from big2.bots import analyse
from big2.review import turns
from big2.review.reasons import Reason, Why
from big2.review.transcript import TranscriptError, TranscriptFault, write_transcript
from big2.rules import PRESETS, Cards
from big2.table.record import Venue
from big2.wording.names import place_name
from big2.wording.scores import signed
from big2_qt import driver
from big2_qt.viewmodels.snapshot import publish
from big2_qt.wording.coach import reason_text
from big2_qt.wording.history import import_problem
from big2_qt.wording.review import why_better
from tests.support.deals import HONG_KONG, TAIWAN, match_with
from tests.support.played import like_medium, played_match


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


def test_a_lost_deal_is_explained_replayed_and_retried_without_touching_the_record(launch, lost):
    player = launch()
    player.resume(lost)
    player.tap("resultReview")
    review = player.load("coach").review_view
    assert player.text("story:0").startswith("Your hand was worth")
    planned = [card for step in review.story.plan.items for card in step.move.cards]
    assert Cards.of(planned) == lost.record.deals[0].hands[0]
    assert player.text("share:3") == f"= {signed(lost.sheet[0].scores[0])}"
    moments = review.story.moments.items
    worst = min(moments, key=lambda moment: float(moment.points.replace("−", "-")))
    trick = worst.title.split(" · ")[0]
    assert player.text("story:1").startswith(f"In {trick.lower()} you ")
    assert player.text("story:1").endswith(f"a mistake that cost {worst.points[1:]} points.")

    player.tap(f"moment:{moments.index(worst)}")
    assert player.text("verdict") == f"{trick} · Mistake"
    assert player.text("caption") == f"On average it costs {worst.points[1:]} points."
    assert not any("%" in (text or "") for text in player.words())
    player.tap("bothLines")
    lines = player.load("coach").lines_view
    player.until(lambda: player.text("playLines") == "Watch again")
    assert lines.page.showsBetter
    assert 0 in [seat.count for seat in lines.page.seats.items]
    player.tap("otherCards")
    player.until(lambda: player.text("linesNote").startswith("The unseen cards could have lain"))
    player.tap("back")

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
    player.tap("menu", "backToReview")
    player.item("verdict")
    assert review.moment.at == retried_from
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
    review.open("match", 1)
    review.stop()
    player.until(lambda: not review._tasks._running)
    assert not review.story.exists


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
    assert player.text("story:2") == (
        f"{place_name(board.place(0))} was yours, and you scored {signed(points)}."
    )
    player.tap("replay")
    assert player.text("dealResult") == place_name(board.place(0))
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
    said += [import_problem(TranscriptError(fault, "", 3)) for fault in TranscriptFault]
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
        assert why_better(players, turn).startswith(in_review)
