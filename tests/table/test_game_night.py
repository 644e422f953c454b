"""More people than seats, and what the host can do about an evening."""

from dataclasses import replace

import pytest

from big2.protocol.codec import MAX_REPLY_LENGTH, encode
from big2.protocol.deals import FetchDeal, FinishedDeal
from big2.protocol.evening import (
    MAX_PEOPLE,
    AllowHints,
    CloseTable,
    Excuse,
    Lock,
    Pause,
    Remove,
    Role,
    StepAway,
    WatchOnly,
)
from big2.protocol.handshake import Denial
from big2.protocol.lobby import Again, ChangeTerms, Leave, Lobby, Rotation, Start, Terms
from big2.protocol.messages import HintUsed, Phrase, Rejected, Said, Say, Update, Watched
from big2.protocol.view import Player, Presence, SheetLine
from big2.table import room_effects as rx
from big2.table import turns
from big2.table.record import Mover, Venue
from big2.table.room import Chair
from big2.table.room_host import RoomHost, RoomState
from big2.wording.evening import match_text
from tests.support.deals import HONG_KONG
from tests.support.evening import Evening

FOUR = Terms("Den", replace(HONG_KONG, match_deals=4, later_deals="winner"), "", 30)


@pytest.fixture(params=[False, True], ids=["nearby", "online"])
def gather(request):
    def gather(guests, **terms):
        evening = Evening(online=request.param, terms=replace(FOUR, **terms))
        for key in guests:
            evening.connect(key, name=key)
        return evening

    return gather


def seats(evening):
    return "".join("A" if key == evening.first else key or "-" for key in evening.room.lineup)


def view_of(evening, key):
    return evening.heard(key, Update | Watched)[-1].view


def me(evening, key):
    return evening.heard(key, Lobby)[-1].me


def last_result(evening):
    return [effect for effect in evening.effects if isinstance(effect, rx.SaveResult)][-1]


def test_each_in_turn_makes_way_and_the_sheet_follows_people(gather):
    evening, lineups = gather("BCDE", rotation=Rotation.IN_TURN), []
    evening.deal()
    change = evening.shown("B").changes[0]
    assert (change.seat, change.person) == (0, me(evening, "E").id)
    for _ in range(4):
        evening.play_deal()
        lineups.append(seats(evening))
    assert lineups == ["ABCD", "EBCD", "EACD", "EABD"]
    raw, view = evening.host.match.sheet, view_of(evening, evening.first)
    own = [raw[0].scores[0], 0, raw[2].scores[1], raw[3].scores[1]]
    assert [line.scores[view.seat] for line in view.sheet] == own
    assert view.totals[view.seat] == me(evening, evening.first).score == sum(own)
    assert not last_result(evening).rated
    assert match_text(evening.shown("B")).startswith("Best in this match")
    evening.ask(evening.first, Again())
    assert not match_text(evening.shown("B"))
    assert (seats(evening), me(evening, evening.first).score) == ("EABC", sum(own))


def test_the_loser_makes_way_and_a_tie_goes_to_the_first_after_the_winner(gather):
    room = gather("BCDE", rotation=Rotation.LOSER_OUT).room
    assert turns.seat_changes(room, "E", SheetLine(0, (9, -4, -1, -4))) == {1: "E"}
    assert turns.seat_changes(room, "E", SheetLine(2, (-1, -4, 9, -4))) == {3: "E"}


def test_somebody_who_has_stepped_away_makes_way_first_and_costs_nobody_their_turn(gather):
    evening, lineups = gather("BCDE", rotation=Rotation.IN_TURN), []
    evening.deal()
    evening.ask("C", StepAway(True))
    for number in range(4):
        evening.play_deal()
        lineups.append(seats(evening))
        evening.ask("C", StepAway(number < 2))
    assert lineups == ["ABCD", "ABED", "ABED", "CBED"]


def test_the_winner_opens_the_next_deal_unless_they_have_made_way(gather):
    evening = gather("BC", rotation=Rotation.IN_TURN, rules=replace(FOUR.rules, players=2))
    evening.deal()
    opened = set()
    for _ in range(3):
        for _ in range(3):
            evening.play_deal()
            winner = evening.host.match.sheet[-1].winner
            key = evening.room.lineup[winner]
            evening.step()
            stayed = evening.room.lineup[winner] == key
            assert evening.host.match.record.deals[-1].leader == (winner if stayed else None)
            opened.add(stayed)
        evening.finish()
        evening.ask(evening.first, Again())
        evening.deal()
    assert opened == {True, False}


def test_a_latecomer_watches_and_takes_a_bots_seat_beside_a_released_app(gather):
    evening = gather("")
    evening.connect("B", old=True)
    evening.deal()
    evening.connect("C", name="C")
    evening.connect("D", old=True)
    evening.ask("B", Say(Phrase.HELLO))
    assert evening.dismissals("D") == [Denial.STARTED]
    assert (me(evening, "C").role, len(evening.heard("C", Said))) == (Role.QUEUED, 1)
    evening.play_deal()
    assert not evening.heard("C", Update)
    evening.play_deal()
    view = view_of(evening, "C")
    assert (seats(evening), view.first_deal, view.players[2].name) == ("ABC-", 2, "C")
    assert me(evening, "C").score == view.sheet[1].scores[2]
    assert view_of(evening, "B").sheet == evening.host.match.sheet
    assert not any(lobby.evening for lobby in evening.heard("B", Lobby))


def test_a_released_app_that_missed_a_latecomer_is_not_shown_their_seed():
    evening = Evening(online=True, terms=FOUR)
    evening.connect("B", old=True)
    evening.deal()
    evening.connect("C")
    evening.finish()
    evening.ask("ann", Again())
    for key in "BC":
        evening.ask(key, FetchDeal("m0", 2))
    assert [len(evening.heard(key, FinishedDeal)) for key in "BC"] == [0, 1]


def test_a_released_app_is_told_to_update_where_it_cannot_follow(gather):
    evening = gather("")
    for change in ({"rotation": Rotation.IN_TURN}, {"host_watches": True}):
        evening.ask(evening.first, ChangeTerms(replace(FOUR, no_spectators=True)))
        evening.connect("B", old=True)
        assert "B" in evening.host.present
        evening.ask(evening.first, ChangeTerms(replace(FOUR, **change)))
        evening.connect("B", old=True)
    assert evening.dismissals("B") == [Denial.UPDATE_NEEDED] * 4


def test_a_host_with_no_seat_runs_the_table_and_sees_no_hand(gather):
    evening = gather("", host_watches=True)
    evening.ask(evening.first, Start())
    assert evening.heard(evening.first, Rejected)
    evening.connect("B")
    evening.deal()
    evening.finish()
    lobby = evening.heard(evening.first, Lobby)[-1]
    assert (lobby.seat, lobby.host, lobby.hosting, lobby.me.rank) == (None, None, True, None)
    assert not evening.heard(evening.first, Update)
    assert evening.host.match.record.venue is Venue.TABLE
    evening.ask(evening.first, Again())
    evening.ask(evening.first, WatchOnly(False))
    assert (seats(evening), evening.room.terms.host_watches) == ("BA--", False)


def test_the_host_turns_spectators_off_in_mid_match(gather):
    evening = gather("BC")
    evening.deal()
    for key in "DEF":
        evening.connect(key)
    evening.ask("F", WatchOnly(True))
    evening.ask(evening.first, ChangeTerms(replace(FOUR, no_spectators=True)))
    evening.connect("G")
    assert [evening.dismissals(key) for key in "DEFG"] == [[], ["removed"], ["removed"], ["full"]]


def test_eight_take_turns_and_sixteen_fit_and_the_absent_make_space(gather):
    crowd = [f"k{number}" for number in range(MAX_PEOPLE)]
    evening = gather(crowd, rotation=Rotation.IN_TURN)
    assert (len(evening.room.queue), len(evening.room.spectators)) == (4, 8)
    assert evening.dismissals(crowd[-1]) == [Denial.FULL]
    evening.give(rx.Disconnected(crowd[-2]))
    evening.connect(crowd[-1])
    assert me(evening, crowd[-1]).role is Role.WATCHING


def test_the_longest_tally_fits_in_a_message(gather):
    evening, name = gather(""), "🐼" * 24
    keys = [f"{number:064}" for number in range(115)]
    room = replace(
        evening.room,
        spectators=tuple(Chair(Player(name, 0), key, 10**9 + 7) for key in keys[:15]),
        former_scores=tuple((key, -(10**9)) for key in keys[15:]),
        former_players=tuple((key, Player(name, 0)) for key in keys[15:]),
    )
    evening.host = RoomHost(RoomState(room), evening.options)
    evening.connect(evening.first)
    assert len(encode(evening.heard(evening.first, Lobby)[-1])) < MAX_REPLY_LENGTH


def test_be_right_back_lets_a_bot_cover_for_one_deal_and_not_for_ever(gather):
    evening = gather("")
    evening.deal()
    evening.ask(evening.first, StepAway(True))
    view = view_of(evening, evening.first)
    assert (view.presence[0], len(view.sheet), view.deal) == (Presence.COVERED, 1, 1)
    evening.ask(evening.first, StepAway(False))
    evening.play_deal()
    moves = evening.host.match.record.deals[1].moves
    assert {move.by for move in moves if move.seat == 0} == {Mover.PERSON}


def test_somebody_excused_stays_at_the_table_if_their_app_can(gather):
    evening = gather("B")
    evening.connect("C", old=True)
    evening.deal()
    for seat in (1, 2):
        evening.ask(evening.first, Excuse(seat))
    assert view_of(evening, "B").presence[1:3] == (Presence.COVERED,) * 2
    assert (me(evening, "B").away, evening.dismissals("C")) == (True, [Denial.EXCUSED])


def test_a_pause_stops_the_clock_and_outlasts_a_restart_but_not_the_host(gather):
    evening = gather("B")
    evening.deal()
    evening.wait(10)
    turn = evening.host.match.turn
    evening.ask(evening.first, Pause(True))
    evening.ask("B", Pause(False))
    evening.wait(500)
    evening.step()
    assert (view_of(evening, "B").paused, evening.host.match.turn) == (True, turn)
    evening.ask(evening.first, Pause(False))
    assert view_of(evening, "B").seconds_left == 20
    evening.ask(evening.first, Pause(True))
    evening.host = RoomHost(evening.host.state, evening.options, evening.now)
    evening.connect("B")
    assert view_of(evening, "B").paused
    evening.ask("B", Pause(False))
    assert not view_of(evening, "B").paused


def test_a_lock_keeps_newcomers_out_and_a_removal_keeps_one_person_out(gather):
    evening = gather("BCD", turn_seconds=None)
    evening.deal()
    evening.play_deal()
    owed = me(evening, "B")
    evening.ask(evening.first, Lock(True))
    evening.connect("E")
    evening.connect("F", old=True)
    evening.give(rx.Disconnected("C"))
    evening.connect("C")
    assert [evening.dismissals(key) for key in "CEF"] == [[], [Denial.LOCKED], [Denial.FULL]]
    evening.ask(evening.first, Lock(False))
    evening.ask(evening.first, Remove(owed.id))
    evening.connect("B")
    evening.connect("E")
    evening.play_deal()
    assert (evening.dismissals("B"), seats(evening)) == ([Denial.REMOVED] * 2, "AECD")
    gone = evening.shown("C").person(owed.id)
    assert (gone.role, gone.score) == (Role.GONE, owed.score)


def test_hints_are_for_one_person_and_everybody_sees_it(gather):
    evening = gather("BCDE", turn_seconds=None)
    evening.deal()
    evening.ask(evening.first, AllowHints(me(evening, "B").id, True))
    for key in "BC":
        evening.ask(key, HintUsed(evening.host.match.turn))
    assert [len(evening.heard(key, Rejected)) for key in "BC"] == [0, 1]
    assert [view_of(evening, key).may_hint for key in "BC"] == [True, False]
    assert view_of(evening, "E").hinted == {1}
    evening.finish()
    assert not last_result(evening).rated


def test_closing_leaves_everybody_with_the_same_tally(gather):
    evening = gather("BC")
    evening.deal()
    evening.play_deal()
    evening.ask("C", Leave())
    evening.ask("B", CloseTable())
    evening.ask(evening.first, CloseTable())
    tally, scores = evening.shown("B"), evening.host.match.sheet[0].scores
    assert evening.dismissals("B") == [Denial.CLOSED]
    assert replace(evening.shown(evening.first), you=tally.you) == tally
    assert [person.score for person in tally.people] == sorted(scores[:3], reverse=True)
    assert tally.bots == scores[3]


def test_points_that_nobody_wins_are_not_settled(gather):
    evening = gather("B", rules=replace(FOUR.rules, settlement="penalty", match_deals=1))
    evening.deal()
    evening.finish()
    evening.ask(evening.first, Again())
    evening.ask(evening.first, ChangeTerms(FOUR))
    assert (evening.shown("B").transfers, evening.shown("B").bots) == ((), 0)


def test_strangers_at_a_listed_table_are_safe_from_its_host():
    evening = Evening(online=True, terms=FOUR)
    evening.host.room = replace(evening.room, listed=True)
    evening.connect("B")
    evening.ask("ann", ChangeTerms(replace(FOUR, turn_seconds=None)))
    evening.deal()
    before, guest = evening.room, me(evening, "B").id
    for request in (Pause(True), AllowHints(guest, True), Remove(guest), Excuse(1), CloseTable()):
        evening.ask("ann", request)
    assert (evening.room, before.terms) == (before, FOUR)
    assert len(evening.heard("ann", Rejected)) == 6


TWO = replace(FOUR, rules=replace(FOUR.rules, players=2))


def test_a_losing_host_cannot_void_a_rated_match_or_pause_it_for_ever():
    evening = Evening(online=True, terms=TWO)
    evening.connect("B")
    evening.connect("C")
    evening.deal()
    before, guest = evening.room, me(evening, "B").id
    for request in (AllowHints(guest, True), Remove(guest), Excuse(1), CloseTable()):
        evening.ask("ann", request)
    assert (evening.room, len(evening.heard("ann", Rejected))) == (before, 4)
    evening.ask("ann", Pause(True))
    assert [evening.shown(key).may_resume for key in "BC"] == [True, False]
    evening.ask("C", Pause(False))
    assert evening.room.paused
    evening.ask("B", Pause(False))
    evening.ask("ann", Remove(me(evening, "C").id))
    assert evening.dismissals("C") == [Denial.REMOVED]
    evening.finish()
    assert last_result(evening).rated


@pytest.mark.parametrize("casual", [{"turn_seconds": None}, {"rotation": Rotation.IN_TURN}, {}])
def test_a_match_that_the_lobby_calls_unrated_stays_so(casual):
    evening = Evening(online=True, terms=replace(TWO, **casual))
    evening.connect("B")
    guest = me(evening, "B").id
    evening.ask("ann", AllowHints(guest, not casual))
    assert not evening.shown("B").rated
    evening.deal()
    evening.ask("ann", AllowHints(guest, False))
    evening.finish()
    assert (evening.heard("ann", Rejected), last_result(evening).rated) == ([], False)


def test_a_second_account_cannot_void_a_rated_match():
    evening = Evening(online=True, terms=TWO)
    evening.connect("B")
    evening.deal()
    evening.wait(5)  # Until a deal no longer waits for a newcomer's seed.
    evening.ask("B", Leave())
    evening.connect("C")
    evening.finish()
    assert (last_result(evening).rated, last_result(evening).absent) == (True, {1})
