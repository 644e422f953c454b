from contextlib import closing
from dataclasses import replace

from big2.rules import Cards
from big2.store.matches import MatchStore
from big2.table.record import Mover
from big2_qt import driver
from tests.support.deals import HONG_KONG, match_with
from tests.support.played import at_random, played_match

PLAYS = ("3C 3D 3H", "4C 5C 6D 7H 8S", "9C 9D 9H KC KD")


def all_but_won(**options):
    moves = [move for play in PLAYS[:2] for move in (play, "pass", "pass", "pass")]
    rules = replace(HONG_KONG, match_deals=1)
    return match_with(" ".join(PLAYS), moves=moves, rules=rules, **options)


def win(player):
    player.resume(all_but_won())
    player.tap_cards(PLAYS[-1])
    player.tap_at(driver.centre(player.item("playCards")))


def test_a_win_is_announced_rated_and_found_again_from_the_profile(launch):
    player = launch()
    profile = player.load("profile")
    win(player)
    player.item("medalNews")
    assert any("Full net" in words for words in player.words())
    player.tap("resultNext")
    assert player.text("ratingChange") == profile.state.line != ""
    player.tap("resultLeave")
    player.until(lambda: not profile.hasNews)
    assert profile.state.line in player.words(), "Home shows it"

    player.tap("you")
    assert player.text("margin").startswith("±")
    assert player.text("earned") == f"{profile.state.earned} / 20"
    player.tap("medal:full-net")
    assert player.text("medalNote").endswith("Times so far: 1.")
    player.tap("medalNext")
    player.item("reviewScreen")
    player.tap("back", "history", "match:0", "deleteMatch", "confirm")
    player.until(lambda: not player.sees("match:0"))
    player.tap("back")
    player.until(lambda: player.text("place") == "No rating yet")
    assert player.text("earned") == "0 / 20"


def test_an_old_history_is_rated_quietly_and_not_during_play(launch, tmp_path):
    with closing(MatchStore(tmp_path)) as store:
        won = all_but_won(match_id="old").moved(Cards.parse(PLAYS[-1]), Mover.PERSON, 1002.0)
        store.save(won.record, complete=True)
    player = launch()
    profile = player.load("profile")
    player.until(lambda: profile.state and "Rated deals: 1." in profile.state.basis)
    assert (profile.state.earned > 0, profile.hasNews) == (True, False)

    player.resume(all_but_won())
    later = played_match(1, match_id="later", bot=at_random).record
    player.model.storage.with_matches(lambda store: store.save(later, complete=True))
    profile.refresh()
    player.until(lambda: "Still to do: 1." in profile.state.basis)
    player.wait(100)
    assert "Still to do: 1." in profile.state.basis
    player.table.leave()
    player.until(lambda: "Rated deals: 2." in profile.state.basis)
