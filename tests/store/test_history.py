from contextlib import closing
from dataclasses import replace

import pytest

from big2.review.progress import Marks
from big2.store.matches import MatchStore
from big2.store.past import PEOPLE, Selection, Status
from big2.table.match import Match
from tests.support.deals import HONG_KONG, TAIWAN, match_with
from tests.support.played import at_random, played_match

ALL = Selection()
MATCHES = {
    "easy": played_match(0, 2, match_id="easy", bot=at_random),
    "short": played_match(
        1, match_id="short", rules=replace(HONG_KONG, match_deals=1), level="hard"
    ),
    "lan": played_match(2, match_id="lan", rules=TAIWAN, people=(0, 1), bot=at_random),
}


@pytest.fixture
def store():
    with closing(MatchStore(None)) as store:
        for match in (*MATCHES.values(), match_with("3D", moves=["3D"])):
            store.save(match.record, complete=False)
        yield store


def listed(store, selection=ALL, skip=0):
    return [match.id for match in store.past_matches(selection, skip, 10)]


def test_finished_deals_are_counted_as_they_were_scored(store):
    lines = [line for match in MATCHES.values() for line in match.sheet]
    outcomes = store.outcomes(ALL)
    assert sorted((each.won, each.points) for each in outcomes) == sorted(
        (line.winner == 0, line.scores[0]) for line in lines
    )
    assert (listed(store), listed(store, skip=2)) == (["lan", "short", "easy"], ["easy"])


def test_history_narrows_by_opponents_and_by_rules_of_any_length(store):
    (taiwan, *_), (hong_kong, *_) = reversed(store.rule_sets())
    assert listed(store, Selection(rules_code=hong_kong)) == ["short", "easy"]
    assert listed(store, Selection(PEOPLE, taiwan)) == ["lan"]
    assert len(store.outcomes(Selection("easy"))) == 2


def test_a_deal_saved_move_by_move_counts_once_it_ends_and_not_after_an_undo(store):
    done = MATCHES["short"]
    store.delete("short")
    for moves in range(done.turn.moves + 1):
        assert store.outcomes(Selection("hard")) == []
        deal = replace(done.record.deals[0], moves=done.record.deals[0].moves[:moves])
        store.save(done.record.with_last_deal(deal), complete=False)
    assert [each.points for each in store.outcomes(Selection("hard"))] == [done.sheet[0].scores[0]]
    store.save(done.rewound(3).record, complete=False)
    assert store.outcomes(Selection("hard")) == []


def test_marks_outlast_the_rest_of_the_match(store):
    match = Match.of(store.load("easy").match.record)
    store.save_marks("easy", 2, Marks(8, 6, 1))
    store.read("lan")
    store.save(match.dealt(match.record.deals[0].hands).record, complete=False)
    assert store.with_mistakes(9) == [("easy", 2)]
    assert sorted(store.unreviewed(9)) == [("easy", 1), ("lan", 1), ("short", 1)]


def test_an_imported_match_is_listed_once_and_is_not_the_players_own(store):
    record = replace(MATCHES["easy"].record, id="sent")
    assert [store.add_imported(record), store.add_imported(record)] == [True, False]
    assert store.past_matches(ALL, 0, 1)[0].status is Status.IMPORTED
    assert store.read("sent").match.record == record
    assert len(store.outcomes(ALL)) == 4
    assert "sent" not in [match.id for match in store.unfinished()]
