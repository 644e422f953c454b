import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

from big2.bots import Rival
from big2.career import ladder
from big2.career.ladder import Rung
from big2.career.progress import Duel, Progress
from big2.career.reactions import Reaction, reaction
from big2.career.streak import MAX_DAYS, Day
from big2.protocol.view import Player
from big2.review.transcript import read_transcript, write_transcript
from big2.review.turns import positions
from big2.store.career import CareerFile
from big2.store.json_file import MAX_BYTES
from big2.store.matches import MatchStore
from big2.store.merging import merge_data
from big2.store.past import Selection
from big2.wording.names import name_at
from tests.support.deals import HONG_KONG
from tests.support.ladder import ladder_match

FIXTURE = Path(__file__).with_name("fixtures") / "progress-v1.json"


def first_version(folder):
    file = CareerFile(folder)
    file.path.parent.mkdir(parents=True)
    shutil.copyfile(FIXTURE, file.path)
    return file


def test_only_a_win_opens_the_next_rival_and_only_an_unaided_one_has_a_star():
    lost, won = (ladder_match(Rival.RABBIT, won=outcome) for outcome in (False, True))
    rungs = ladder.after_match((), lost)
    assert [rival for rival in Rival if ladder.is_open(rungs, rival)] == [Rival.RABBIT]
    rungs = ladder.after_match(ladder.after_match(rungs, won.hinted()), won.hinted())
    assert rungs == (Rung(Rival.RABBIT, 2, 1, 0, won.record.id),)
    assert [rival for rival in Rival if ladder.is_open(rungs, rival)] == list(Rival)[:2]
    assert ladder.after_match((), won)[0].won_unaided == 1


def test_a_rival_sits_across_from_the_player_between_those_below_it():
    def names(rival, players):
        rules = replace(HONG_KONG, players=players)
        seated = ladder.ladder_record(rules, "", Player("Mei", 0), rival).players
        return [name_at(seated, seat) for seat in range(1, players)]

    assert names(Rival.DRAGON, 4) == ["Tiger", "Dragon", "Crane"]
    assert names(Rival.PANDA, 4) == ["Rabbit", "Panda", "Rabbit 2"]
    assert names(Rival.OX, 2) == ["Ox"]


def test_a_match_with_rivals_is_saved_and_exported_whole():
    record, store = ladder_match(Rival.DRAGON, won=False).record, MatchStore(None)
    store.save(record, complete=True)
    assert store.read(record.id).match.record == record
    assert [match.id for match in store.past_matches(Selection("medium"), 0, 5)] == [record.id]
    store.close()
    text = write_transcript(record)
    assert "format 2" in text
    assert read_transcript(text).players == record.players


def test_every_rival_has_each_reaction_and_none_chatters():
    for host in Rival:
        heard = set()
        for seed in range(3):
            record = ladder_match(host, seed=seed).record
            for number, played in enumerate(record.deals, 1):
                boards = (game.board for game in positions(record.rules, played))
                said = [reaction(record.players, host, number, board) for board in boards]
                assert len(list(filter(None, said))) <= 4
                heard |= {kind for _, rival, kind in filter(None, said) if rival is host}
        assert heard == set(Reaction), host


def test_the_first_version_of_the_file_opens_whole(tmp_path):
    file = first_version(tmp_path)
    progress = file.load()
    assert file.problem is None
    assert ladder.beaten(progress.rungs) == 1
    assert [(day.day.day, day.own, day.streak) for day in progress.days] == [(1, 7, 1), (2, 7, 2)]
    assert [friend.points for friend in progress.duels[0].friends] == [-12]
    file.save(progress)
    assert file.load() == progress


def test_the_fullest_file_can_be_read_again(tmp_path):
    file = first_version(tmp_path)
    progress = file.load()
    day, duel = progress.days[0], progress.duels[0]
    days = (Day(day.day, -100, -100, 1000),) * (MAX_DAYS - 40) + (day,) * 40
    for number in range(120):
        progress = progress.with_duel(Duel(f"challenge-{number}", duel.own, None, duel.friends * 8))
    file.save(replace(progress, days=days))
    assert file.path.stat().st_size < MAX_BYTES


def test_what_was_played_while_the_drive_was_away_is_added(tmp_path):
    file = first_version(tmp_path / "drive")
    kept = file.load()
    reply = replace(kept.duels[0].friends[0], points=40)
    away = Progress(
        rungs=(Rung(Rival.RABBIT, 1), Rung(Rival.PANDA, 1, 1)),
        days=(Day(date(2027, 3, 2), 0, -9), Day(date(2027, 3, 3), 0, 4)),
        duels=(Duel(reply.match_id, friends=(reply,)),),
    )
    CareerFile(tmp_path / "home").save(away)
    assert merge_data(tmp_path / "home", tmp_path / "drive") == []
    merged = file.load()
    assert [rung.won for rung in merged.rungs] == [1, 1]
    assert [day.own for day in merged.days] == [7, 7, 4]
    assert [friend.points for friend in merged.duels[0].friends] == [40, -12]
    assert merged.duels[0].own == kept.duels[0].own
