"""With PostgreSQL, `other` is a second node. With SQLite it is the same one."""

import logging

import pytest

from big2.online.invites import ADMISSION_HEADER, read_invite
from big2.server.db import reports, sweeping
from tests.server.operating import Refusal, command, listed, operate
from tests.server.people import SignIn, catch_up, eventually, http, play, sign_up, started
from tests.server.running import DATABASE_URL

NOTICES = {"capabilities": ["notices"]}


@pytest.fixture
def other(server, start):
    return start() if DATABASE_URL else server


def test_a_ban_ends_a_seat_and_a_connection_and_an_unban_gives_the_account_back(
    server, other, person, caplog
):
    caplog.set_level(logging.INFO, "big2")
    ann, bo = person(server, "Ann"), person(other, "Bo", **NOTICES)
    started(ann, bo)
    server.query(reports.file, ann.id, bo.id, "stalling")
    assert "Reports resolved: 1" in operate(server, "ban", "bo", "--reason", "Stalling")
    assert bo.expect("banned")["reason"] == "Stalling"
    assert bo.expect("denied")["reason"] == "closed"
    play([ann])
    assert server.rows(f"SELECT deserted FROM seat WHERE account_id = '{bo.id}'") == [(True,)]
    assert [row["name"] for row in ann.ask("leaders")] == ["Ann"]
    assert [row["id"] for row in listed(server, "people", "--banned")] == [bo.id]

    older_app = person(other, "Bo", bo.token)
    assert [message["type"] for message in older_app.heard] == ["greeting", "denied"]
    assert older_app.welcome["reason"] == "closed"
    operate(server, "unban", bo.id[:6])
    back = person(other, "Bo", bo.token).welcome
    assert (back["profile"]["matches"], back["table"]) == (1, None)
    assert [(row["kind"], row["subject"]) for row in listed(server, "log")] == [
        ("unban", bo.id),
        ("ban", bo.id),
    ]
    assert ("ban", bo.id) in [(vars(r).get("kind"), vars(r).get("subject")) for r in caplog.records]


def test_a_new_name_shows_in_mid_match_and_stays_until_it_is_freed(server, other, person):
    people = ann, rude = [person(server, "Ann"), person(other, "Rude")]
    started(*people)
    play(people, moves=2)
    operate(server, "rename", "Rude", "阿明")
    for each in people:
        each.until(lambda e=each: e.view.players[rude.view.seat].name == "阿明")
    catch_up(people)
    assert ann.view.turn.moves == 2
    play(people, moves=1)
    assert person(other, "Rude", rude.token).welcome["profile"]["name"] == "阿明"
    operate(server, "rename", "阿明", "--free")
    assert person(other, "Polite", rude.token).welcome["profile"]["name"] == "Polite"


def test_somebody_who_only_watches_is_listed_renamed_and_banned_too(server, other, person):
    known = ["evening", "notices"]
    ann, bo, cy = (person(other, name, capabilities=known) for name in ("Ann", "Bo", "Cy"))
    cy.join(started(ann, bo))
    assert "Cy (" in listed(server, "tables")[0]["people"]
    operate(server, "rename", "Cy", "Watcher")
    ann.until(lambda: "Watcher" in str(ann.lobby))
    operate(server, "ban", "Watcher")
    ann.until(lambda: "Watcher" not in str(ann.lobby))
    cy.expect("banned")


def test_facebook_does_not_undo_a_new_name(social, person):
    SignIn(social).token()
    operate(social, "rename", "Mei", "Player")
    assert person(social, token=SignIn(social).token()).welcome["profile"]["name"] == "Player"


def test_a_closed_table_frees_its_people_and_rates_nobody(server, other, person):
    people = [person(server, "Ann"), person(other, "Bo")]
    started(*people)
    (table,) = listed(server, "tables")
    assert table["state"] == "playing" and f"Bo ({people[1].id[:8]})" in table["people"]
    operate(server, "close", f"{server.url}/t/{table['code'].lower()}")
    assert [each.expect("left")["reason"] for each in people] == ["closed"] * 2
    assert operate(server, "tables") == "There are none."
    assert server.rows("SELECT matches, room_id FROM account") == [(0, None)] * 2
    assert server.rows("SELECT waiting_table FROM action") == [(None,)]


def test_orders_given_while_no_server_runs_are_carried_out_when_one_starts(start, person):
    server = start()
    table = started(person(server, "Ann"), person(server, "Bo"))
    server.stop()
    operate(server, "close", table)
    operate(server, "notice", "Welcome back")
    server = start()
    eventually(lambda: not server.rows("SELECT id FROM room"))
    assert person(server, **NOTICES).expect("notice")["text"] == "Welcome back"


def test_a_notice_reaches_every_app_that_can_read_it(server, other, person):
    newer, older = [person(each, **NOTICES) for each in (server, other)], person(other)
    operate(server, "notice", "Restart\nat \x1b9")
    newer.append(person(other, **NOTICES))
    assert [each.expect("notice")["text"] for each in newer] == ["Restart at 9"] * 3
    operate(server, "notice", "--clear")
    assert [each.expect("notice")["text"] for each in newer] == [""] * 3
    older.ask("account")
    assert "notice" not in [message["type"] for message in older.heard]


def test_only_the_invited_make_accounts_and_members_carry_on(social, facebook, person):
    def invitation(*terms):
        return read_invite(operate(social, "invite", *terms)).admission

    def guest_with(code):
        return sign_up(social, headers={ADMISSION_HEADER: code}).status_code

    member = sign_up(social).json()["token"]
    operate(social, "invitation-only", "on")
    eventually(lambda: http().get(f"{social.url}/api/server").json().get("invitation_only"))
    twice, withdrawn, expired = invitation("--uses", 2), invitation(), invitation()
    operate(social, "uninvite", withdrawn)
    social.execute(f"UPDATE invitation SET expires_at = 0 WHERE code = '{expired}'")
    assert [guest_with(code) for code in ("", "'; --", withdrawn, expired)] == [401] * 4
    attempt = SignIn(social)
    assert attempt.exchange(attempt.told()["code"]).json() == {"error": "invitation-needed"}
    assert len(listed(social, "people")) == 1
    assert http().get(f"{social.url}/i/%0d%0aSet-Cookie").status_code == 404

    assert SignIn(social).token(invitation=twice)
    assert [guest_with(twice), guest_with(twice)] == [201, 401]
    assert listed(social, "invitations") == []
    assert SignIn(social).token() and person(social, token=member).id
    operate(social, "invitation-only", "off")
    assert guest_with("") == 201


def test_reports_are_listed_once_for_each_pair_until_they_are_resolved(server, person):
    ann, bo = person(server, "Ann"), person(server, "大佬")
    assert not server.query(reports.file, ann.id, ann.id, "name")
    assert not server.query(reports.file, ann.id, "nobody", "name")
    for note in ("first", "\x1b[2Jsecond\nline"):
        assert server.query(reports.file, ann.id, bo.id, "name", note)
    _, row = operate(server, "reports").splitlines()
    assert bo.id in row and "大佬" in row and row.endswith("  [2Jsecond line")
    assert [row["reports"] for row in listed(server, "people", "大")] == [1]
    operate(server, "resolve", bo.id)
    assert (len(listed(server, "reports")), len(listed(server, "reports", "--all"))) == (0, 1)
    server.execute("UPDATE report SET resolved_at = 1")
    server.query(sweeping.sweep, server.node.config.timing)
    assert listed(server, "reports", "--all") == []


def test_a_mistake_gives_one_line_and_changes_nothing(server, person, tmp_path):
    person(server, "Ann"), person(server, "ANN"), person(server, "Bo")
    before = server.rows("SELECT * FROM account")
    for *words, cause in [
        ("ban", "ann", "2 people fit"),
        ("ban", "%", "nobody has"),
        ("ban", "Bo", "--reason", "x" * 301, "from 1 to 300"),
        ("unban", "Bo", "is not banned"),
        ("rename", "Bo", "\u3164", "from 1 to"),
        ("rename", "Bo", "is required"),
        ("resolve", "Bo", "no open report"),
        ("close", "\udcff", "from 1 to"),
        ("close", "AAAA-AAAA", "no table"),
        ("notice", "is required"),
        ("invite", "anybody can sign up"),
        ("invite", "--uses", "0", "whole number"),
        ("uninvite", "?", "no such invitation"),
    ]:
        with pytest.raises(Refusal, match=cause) as refusal:
            operate(server, *words)
        assert len(str(refusal.value).splitlines()) == 1
    assert (server.rows("SELECT * FROM account"), listed(server, "log")) == (before, [])
    with pytest.raises(Refusal, match=r"no server\.sqlite3"):
        command("--data-dir", tmp_path / "wrong", "people")
    assert not (tmp_path / "wrong").exists()


def test_a_players_token_gives_no_order(server, person):
    ann, bo = person(server, "Ann", **NOTICES), person(server, "Bo")
    for kind in ("ban", "banned", "notice", "close", "invitation-only"):
        ann.send(kind, who=bo.id, text="Hello", reason="", state="on")
        assert ann.expect("rejected")["reason"] == "not-allowed"
    assert listed(server, "log") == []
