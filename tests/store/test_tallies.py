import json
from contextlib import closing
from pathlib import Path

from big2.store.matches import MatchStore
from big2.store.tallies import last_tallies

STORED = json.loads((Path(__file__).parent / "fixtures" / "tally-v1.json").read_bytes())


def test_a_version_1_tally_opens_beside_a_damaged_one():
    with closing(MatchStore(None)) as store:
        store.put_entry("tally", "nearby", STORED)
        store.put_entry("tally", "online", STORED | {"evening": STORED["evening"] | {"you": "x"}})
        ((online, tally),) = last_tallies(store).items()
    assert (online, tally.title, tally.closed) == (False, "Mei’s table", True)
    assert [(p.player.name, p.score) for p in tally.evening.people] == [("Kai", 7), ("Mei", -7)]
