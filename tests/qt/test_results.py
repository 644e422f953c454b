"""A deal's result as it is counted, the big moments before it, and the podium after it."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QMetaObject, QObject, Qt, QUrl
from PySide6.QtGui import QGuiApplication, QImage

from big2.protocol.view import Phase, Player, SheetLine
from big2.rules import PRESETS, Cards
from big2.rules.sampling import random_rules
from big2.store.past import Selection
from big2_qt.viewmodels.deal_result import shown_result
from big2_qt.viewmodels.match_report import match_report
from tests.qt.test_endings import ONE_DEAL, unfinished
from tests.qt.test_match import LAST_CARDS, LAST_TRICK, NEARLY_OUT
from tests.support.deals import HONG_KONG, TAIWAN, match_with
from tests.support.played import at_random, played_match
from tests.support.tables import Bench

WON = [*NEARLY_OUT, "2S"]


def finished_view(seed, rules):
    return Bench(played_match(seed, bot=at_random, rules=rules)).table.view(0)


@pytest.mark.parametrize("seed", range(30))
def test_under_any_rules_the_count_and_the_ledger_come_to_the_score(seed):
    view = finished_view(seed, random_rules(random.Random(seed)))
    shown = shown_result(view, view.result)
    assert sorted(row.running[-1] for row in shown.rows) == sorted(view.result.scores)
    assert shown.rows[0].won
    for row in shown.rows:
        ledger = sum(entry.points for entry in (row.pays, row.collects) if entry)
        assert (len(row.running), ledger) == (shown.steps + 1, row.running[-1] * row.settles)


def test_a_loser_who_gains_is_shown_paying_first_and_collecting_after():
    views = (finished_view(seed, HONG_KONG) for seed in range(50))
    view = next(v for v in views if v.result.winner and v.result.scores[0] > 0)
    shown = shown_result(view, view.result)
    own = next(row for row in shown.rows if row.player.mine)
    assert own.running[1] < 0 < own.running[-1]
    assert (own.pays.words[:7], own.collects.words[:11]) == ("You pay", "You collect")
    assert shown.own_outcome == "You still come out ahead"


def test_places_are_shown_in_order_with_their_points_and_no_payments():
    view = finished_view(1, PRESETS["philippines-places"])
    shown = shown_result(view, view.result)
    assert [(row.itemised, row.score, row.went_out) for row in shown.rows] == [
        ("First place", "+5", True),
        ("Second place", "+3", True),
        ("Third place", "+2", True),
        ("Fourth place", "0", False),
    ]
    assert (shown.transfers, shown.settlement) == ([], "The places score +5, +3, +2, 0.")


@pytest.mark.parametrize(
    ("totals", "ranks", "fourth", "headline"),
    [
        ((9, 3, -2, -10), [2, 1, 3], True, "You win the match"),
        ((5, 5, -5, -5), [3, 1, 1, 3], False, "You share the win"),
        ((-6, 3, 3), [1, 1, 3], False, "The match is a tie"),
        ((0, 0, 0, 0), [1, 1, 1, 1], False, "You share the win"),
        ((-4, 4), [2, 1], False, "Dragon wins the match"),
    ],
)
def test_equal_totals_stand_equally_high(totals, ranks, fourth, headline):
    view = finished_view(0, replace(ONE_DEAL, players=len(totals)))
    report = match_report(replace(view, sheet=(SheetLine(0, totals),)), "", [], reader=0)
    assert [place.rank for place in report.steps] == ranks
    assert (report.fourth is not None, report.headline) == (fourth, headline)
    assert all(0 <= level <= 1 for line in report.lines for level in line.levels)


def test_a_key_or_a_tap_ends_the_count_and_goes_no_further(launch):
    player = launch(pace=0.02)
    player.resume(match_with(LAST_CARDS, moves=WON))
    rows = player.item("resultRows")
    player.until(lambda: not rows.property("counting"))
    # So many steps that the count outlasts the test.
    scores = player.table.scores_view
    scores.state = replace(scores.state, result=replace(scores.state.result, steps=10**5))
    scores.changed.emit()
    beside_the_sheet = player.window.contentItem().mapToScene(rows.position())
    for skip in (
        lambda: player.press(Qt.Key.Key_Return),
        lambda: player.press(Qt.Key.Key_Space),
        lambda: player.tap_at(rows.mapToScene(rows.boundingRect().center())),
        lambda: player.tap_at(beside_the_sheet),
    ):
        QMetaObject.invokeMethod(rows, "start")
        assert player.text("ownDealScore") == "0"
        player.repeat(Qt.Key.Key_Return)
        assert rows.property("counting")
        skip()
        assert (rows.property("counting"), player.text("ownDealScore")) == (False, "+156")
    player.settle()
    assert player.view.phase is Phase.DEAL_OVER


def test_undoing_the_loss_of_a_match_makes_it_unfinished_again(launch):
    player = launch(auto_pass=False)
    winner = LAST_CARDS.replace("3D", "3C")
    player.resume(match_with("3D", winner, rules=ONE_DEAL, moves=LAST_TRICK))
    player.table.session.pass_turn()
    player.item("resultUndo")
    assert unfinished(player) == []
    player.tap("resultUndo")
    player.until(lambda: player.table.session.my_turn and not player.sees("dealResult"))
    assert player.table.session.offers, "there is something else to try"
    before = player.view
    player.table.leave()
    periods = player.model.storage.with_matches(lambda store: store.periods(Selection()))
    player.until(periods.done)
    assert periods.result() == []
    player.tap("continue")
    player.await_turn()
    assert player.view == before


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_each_big_play_has_its_own_flourish_unless_motion_is_reduced(launch, reduced_motion):
    player, seen = launch(reduced_motion=reduced_motion), []
    hand = "3C 4C 5C 6C 7C 8D 8H KD KC KH KS 9D 2S"
    other = "3D 4D 6H 7H 9C TC JH QH AD AC 2D 5S 3H"
    player.resume(match_with(hand, other, rules=replace(TAIWAN, players=2)))
    flourishes = player.item("moments").childItems()
    for flourish in flourishes:
        flourish.visibleChanged.connect(lambda f=flourish: f.isVisible() and seen.append(f))
    for play in ("3C 4C 5C 6C 7C", "8D 8H", "KD KC KH KS 9D", "2S"):
        player.await_turn()
        while player.view.board.to_beat and not player.table.session.offers:
            player.await_turn()
        player.table.session.select(Cards.parse(play))
        assert player.table.session.play()
    player.item("dealResult")
    names = [flourish.objectName().removeprefix("moment:") for flourish in seen]
    expected = ["straight-flush", "bomb", "last-card", "top-card", "out"]
    assert names == ([] if reduced_motion else expected)
    moving = [*flourishes, player.window.findChild(QObject, "confetti")]
    player.until(lambda: not any(each.property("visible") for each in moving))


def test_the_podium_has_the_best_moments_and_a_picture_to_copy_or_save(launch, tmp_path):
    player = launch()
    match = match_with(LAST_CARDS, moves=WON, rules=ONE_DEAL)
    players = (Player("<b>Mei</b>", 0), *match.record.players[1:])
    player.resume(replace(match, record=replace(match.record, players=players)))
    player.tap("resultNext")
    assert player.text("bestMoment:0") == "You, deal 1: A straight flush"
    QGuiApplication.clipboard().clear()
    player.tap("copyPicture")
    assert player.model.podium.publicReport.row.headline == "<b>Mei</b> wins the match"
    assert player.text("pictureNotice").startswith("Copied")
    copied = QGuiApplication.clipboard().image()
    assert (copied.width(), copied.height()) == (1600, 1000)
    assert len({copied.pixel(x, 500) for x in range(1600)}) > 100

    for file, notice in (("no/such.png", "such.png could not be saved: "), ("a.png", "Saved as")):
        player.tap("savePicture")
        holder = player.item("pictureDialog")
        QMetaObject.invokeMethod(holder.findChild(QObject, "fileDialog"), "close")
        holder.chosen.emit(QUrl.fromLocalFile(str(tmp_path / file)))
        player.until(lambda notice=notice: player.text("pictureNotice").startswith(notice))
    assert QImage(str(tmp_path / "a.png")).size() == copied.size()

    player.tap("bestMoment:0")
    player.item("reviewScreen")
    for screen in ("podiumScreen", "dealResult"):
        player.tap("back")
        player.item(screen)
