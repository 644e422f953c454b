"""The end of a match or a retry, and where the player can go from there."""

from dataclasses import replace

import pytest

from big2.rules import Cards
from tests.qt.test_match import LAST_CARDS, LAST_TRICK, NEARLY_OUT
from tests.support.deals import HONG_KONG, match_with

ONE_DEAL = replace(HONG_KONG, match_deals=1)


def unfinished(player):
    found = player.model.storage.with_matches(lambda store: store.unfinished())
    player.until(found.done)
    return found.result()


@pytest.mark.parametrize("way_out", ["leave", "quit", "pause at once"])
def test_a_won_match_is_finished_before_its_result_is_shown(launch, way_out):
    player = launch()
    player.resume(match_with(LAST_CARDS, moves=NEARLY_OUT, rules=ONE_DEAL))
    session = player.table.session
    session.select(Cards.parse("2S"))
    session.play()
    session.configure(step_seconds=600, auto_pass=False, paused=way_out == "pause at once")
    player.until(lambda: session._playback.latest.result)
    assert not player.sees("dealResult")
    if way_out == "quit":
        player.quit()
        player = launch()
    else:
        player.table.leave()
    assert unfinished(player) == []


def test_a_lost_match_is_finished_once_its_last_play_is_shown(launch):
    player = launch()
    player.table.won.connect(lambda: player.table.setPaused(True))
    player.resume(
        match_with("3D", LAST_CARDS.replace("3D", "3C"), rules=ONE_DEAL, moves=LAST_TRICK)
    )
    player.table.session.pass_turn()
    player.until(lambda: player.view.result)
    assert not player.sees("dealResult")
    player.table.leave()
    assert unfinished(player) == []


def test_a_retry_wins_no_match_and_leads_back_to_its_review(launch):
    player = launch((390, 844))
    player.resume(match_with(LAST_CARDS, moves=[*NEARLY_OUT, "2S"]))
    player.tap("resultReview")
    review = player.load("coach").review_view
    choice = NEARLY_OUT.index("KH KS")
    player.until(lambda: review.pages and review.pages.turn_to_retry(choice) == choice)
    player.tap("replay")
    review.goTo(choice)
    player.tap("retry")
    for attempt in range(2):
        player.until(lambda: player.table.session.my_turn)
        player.play_out_deal()
        assert any(text.endswith("the deal") for text in player.words())
        assert not any("match" in text.lower() for text in player.words())
        player.tap("backToReview" if attempt else "resultNext")
    player.item("replayScreen")
    assert (review.pages.record.id, review._at) == ("match", choice)
