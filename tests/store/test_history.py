from contextlib import closing
from dataclasses import replace

import pytest

from big2.review.progress import Performance
from big2.store.matches import MatchStore
from big2.store.past import PEOPLE, Selection, Status
from big2.table.record import copy_id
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
    points, whole = [line.scores[0] for line in lines], Performance.of(store.periods(ALL))
    assert sorted(store.latest_points(ALL, 9)) == sorted(points)
    assert (whole.wins, whole.total) == (sum(line.winner == 0 for line in lines), sum(points))
    assert (listed(store), listed(store, skip=2)) == (["lan", "short", "easy"], ["easy"])


def test_the_stretches_of_one_match_are_listed_and_deleted_as_one(store):
    two, one = MATCHES["easy"], MATCHES["short"]
    for match, first_deal, seat in ((two, 1, 0), (two, 4, 2), (one, 10, 1)):
        record = replace(match.record, id=copy_id("night", first_deal), own_seat=seat)
        store.save(record, complete=False)
    store.save(replace(one.record, id=copy_id("night-2", 3)), complete=False)
    other, night, *rest = store.past_matches(ALL, 0, 10)
    assert (len(other.deals), len(rest), night.status) == (1, 3, Status.PART)
    assert [deal.number for deal in night.deals] == [1, 2, 4, 5, 10]
    fifth = night.deals[3]
    assert (fifth.saved_as, fifth.points) == (("night.4.guest", 2), two.sheet[1].scores[2])
    store.delete(night.id)
    assert listed(store) == [other.id, "lan", "short", "easy"]


def test_history_narrows_by_opponents_and_by_rules_of_any_length(store):
    (taiwan, *_), (hong_kong, *_) = reversed(store.rule_sets())
    assert listed(store, Selection(rules_code=hong_kong)) == ["short", "easy"]
    assert listed(store, Selection(PEOPLE, taiwan)) == ["lan"]
    assert [period.deals for period in store.periods(Selection("easy"))] == [2]


def test_a_deal_saved_move_by_move_counts_once_it_ends_and_not_after_an_undo(store):
    done = MATCHES["short"]
    store.delete("short")
    for moves in range(done.turn.moves + 1):
        assert store.periods(Selection("hard")) == []
        deal = replace(done.record.deals[0], moves=done.record.deals[0].moves[:moves])
        store.save(done.record.with_last_deal(deal), complete=False)
    assert store.latest_points(Selection("hard"), 9) == [done.sheet[0].scores[0]]
    store.save(done.rewound(3).record, complete=False)
    assert store.periods(Selection("hard")) == []


def test_periods_are_of_equal_length_and_lose_no_deal_even_when_times_are_equal(store):
    record = MATCHES["short"].record
    for number in range(1, 15):
        moves = tuple(replace(move, at=2000 + number) for move in record.deals[0].moves)
        copy = record.with_last_deal(replace(record.deals[0], moves=moves))
        store.save(replace(copy, id=f"copy {number}"), complete=True)
    periods = store.periods(Selection("hard"))
    assert [(each.deals, each.until) for each in periods] == [(5, 2004), (5, 2009), (5, 2014)]
    for number in range(12):
        store.save(replace(record, id=f"twin {number}"), complete=True)
    assert sum(period.deals for period in store.periods(Selection("hard"))) == 27


def test_an_imported_match_is_listed_once_and_is_not_the_players_own(store):
    record = replace(MATCHES["easy"].record, id="sent")
    assert [store.add_imported(record), store.add_imported(record)] == [True, False]
    assert store.past_matches(ALL, 0, 1)[0].status is Status.IMPORTED
    assert store.read("sent").match.record == record
    assert len(store.latest_points(ALL, 9)) == store.unstudied() == 4
    assert "sent" not in [match.id for match in store.unfinished()]


def test_what_reads_a_whole_history_reads_an_index_alone(store):
    """A condition on a column outside the index would make a long history several times slower."""
    asked = []
    connection = store._engine.raw_connection().driver_connection
    connection.set_trace_callback(asked.append)
    store.rule_sets(), store.periods(Selection("easy", "code")), store.rated_deals()
    store.fact_totals("feat."), store.unstudied()
    connection.set_trace_callback(None)
    queries = [sql.replace("Inf", "9e999") for sql in asked if sql.startswith("SELECT")]
    plans = [connection.execute(f"EXPLAIN QUERY PLAN {sql}").fetchone()[-1] for sql in queries]
    assert len(plans) >= 6
    assert [plan for plan in plans if "COVERING INDEX" not in plan] == []
