"""Friends, invitations and rematches, between people on different nodes where there are two."""

import json

import pytest

from big2.online.invites import InviteError, ParsedInvite, Server, read_account_code, read_invite
from big2.protocol.codec import MAX_REPLY_LENGTH
from big2.protocol.social import MAX_TIES
from tests.server.operating import operate
from tests.server.people import SignIn, eventually
from tests.server.social import have_played


def test_a_code_makes_friends_who_see_and_invite_each_other(nodes, neighbour, person):
    ann, bo, old = neighbour(nodes[0]), neighbour(nodes[1], "Bo"), person(nodes[1], "Old")
    code = ann.code()
    assert ann.change("add-friend", code=code) == "yourself"
    assert {bo.change("add-friend", code=c) for c in ("", "%", "0000-0000")} == {"no-such-code"}
    assert bo.do("befriend", ann) == "not-met"
    assert bo.contacts() == {}

    assert bo.change("add-friend", code=f"{code[:4].lower()} {code[4:]}")["friendship"] == "friends"
    assert ann.expect("contact")["contact"]["profile"]["name"] == "Bo"
    eventually(lambda: (ann.friends(), bo.friends()) == ({"Bo": True}, {"Ann": True}))
    table = ann.open()
    ann.send("invite", friend=bo.id)
    assert bo.expect("invited")["table"] == table

    old.join(table)
    assert ann.change("befriend", person=ann.at_table("Old"), on=True)["friendship"] == "asked"
    assert old.ask("friends") == [] and "contact" not in [each["type"] for each in old.heard]

    ann.change("renew-code")
    assert bo.do("befriend", ann, on=False)["friendship"] == "none"
    assert (bo.change("add-friend", code=code), ann.friends()) == ("no-such-code", {})
    assert bo.change("add-friend", code=ann.code())["friendship"] == "friends"
    operate(nodes[0], "ban", bo.id)
    assert ann.friends() == {} and "Bo" not in ann.contacts()


def test_recent_company_can_be_befriended_and_asked_for_a_rematch(nodes, neighbour):
    ann, bo, cy = neighbour(nodes[0]), neighbour(nodes[1], "Bo"), neighbour(nodes[1], "Cy")
    have_played(ann, bo)
    match, rules = ann.contacts()["Bo"]["rematch"], ann.lobby["terms"]["rules"]
    assert ann.do("befriend", bo)["friendship"] == "asked" and ann.friends() == {}
    assert bo.expect("contact")["contact"]["friendship"] == "asking"
    bo.do("befriend", ann, on=False)
    assert ann.contacts()["Bo"]["friendship"] == "none"

    assert cy.change("rematch", match=match) == "no-such-match"
    bo.open()
    assert ann.change("rematch", match=match) == "nobody-free"
    assert ann.ask("account")["table"] is None
    bo.leave()
    ann.send("rematch", match=match)
    invitation = bo.expect("invited")
    assert invitation["rematch"] and bo.join(invitation["table"])["terms"]["rules"] == rules
    bo.do("befriend", ann)
    assert ann.do("befriend", bo)["friendship"] == "friends"

    nodes[0].execute("UPDATE match SET started_at = started_at - 31 * 86400")
    assert ann.contacts()["Bo"]["met_at"] is None


def test_facebook_friends_are_in_the_same_list_and_linking_keeps_every_tie(
    social, facebook, neighbour
):
    mei = neighbour(social, token=SignIn(social).token())
    facebook.logged_in = "2"
    kai = neighbour(social, token=SignIn(social).token())
    guest, bo, cy = (neighbour(social, name) for name in ("Guest", "Bo", "Cy"))
    bo.change("add-friend", code=guest.code())
    cy.change("report", person={"id": guest.id}, reason="cheating", block=True)
    guest.do("mute", kai)

    kai = neighbour(social, token=SignIn(social).token(link=guest.token))
    known = {name: row["friendship"] for name, row in kai.contacts().items()}
    assert known == {"Mei": "facebook", "Bo": "friends"} and set(kai.friends()) == set(known)
    assert cy.contacts()["Kai"]["blocked"]
    assert social.rows("SELECT account_id FROM report") == [(kai.id,)]
    assert kai.change("rename", name="K") == "name-fixed"
    mei.do("block", kai)
    assert (mei.friends(), set(kai.friends())) == ({}, {"Bo"})
    assert mei.do("block", kai, on=False)["friendship"] == "facebook"


def test_the_longest_lists_fit_their_messages_and_take_no_more(server, neighbour):
    ann, bo = neighbour(server), neighbour(server, "Bo")
    people = [
        f"('{n:024}', '{'🂡' * 24}', 0, false, '{n:032}', 0, 0, 1000000, 1000000, 1000000)"
        for n in range(MAX_TIES)
    ]
    columns = "id, name, avatar, shares_friends, picture_id, mu, sigma, rating, matches, wins"
    server.execute(f"INSERT INTO account ({columns}) VALUES {', '.join(people)}")
    for kind in ("friend", "block"):
        rows = f"SELECT '{ann.id}', id, '{kind}', 0 FROM account WHERE wins > 0"
        server.execute(f"INSERT INTO tie (account_id, other_id, kind, made_at) {rows}")
    pages = ann.pages()
    assert len({row["profile"]["id"] for page in pages for row in page["rows"]}) == MAX_TIES
    assert max(len(json.dumps(page)) for page in pages) < MAX_REPLY_LENGTH
    assert bo.change("add-friend", code=ann.code()) == "list-full"
    assert ann.change("report", person={"id": bo.id}, reason="other", block=True) == "list-full"
    assert bo.contacts() == {} and server.rows("SELECT * FROM report") == []


def test_each_kind_of_request_has_a_limit(start, neighbour):
    once = ("reports_per_hour", "renames_per_hour", "friend_codes_per_minute", "rematches_per_hour")
    others = {"contact_lists_per_minute": 1, "social_changes_per_minute": 7}
    server = start(limits=dict.fromkeys(once, 1) | others)
    ann, bo = neighbour(server), neighbour(server, "Bo")
    have_played(ann, bo)
    match = ann.contacts()["Bo"]["rematch"]
    assert ann.change("contacts") == "too-often"
    ann.send("rematch", match=match)
    ann.leave()
    assert ann.change("rematch", match=match) == "too-often"
    for kind, fields in (
        ("report", {"person": {"id": bo.id}, "reason": "other"}),
        ("rename", {"name": "Anna"}),
        ("add-friend", {"code": "0"}),
        ("mute", {"person": {"id": bo.id}, "on": True}),
    ):
        assert [ann.change(kind, **fields) == "too-often" for _ in range(2)] == [False, True], kind


def test_a_link_names_its_server_and_its_code_whatever_is_around_it():
    server, recovery = Server("big2.example.org", 443, True), "7KQ2M9XD4TWB0001HHHH"
    friend = read_invite(f"加我做朋友：{server.friend_link('7KQ2M9XD')}。")
    assert friend == ParsedInvite(server, None, friend="7KQ2M9XD")
    assert read_account_code(f"Mine is {server.account_link(recovery)}.").server == server
    assert read_account_code(" 7kq2-m9xd 4twb ＯＯＯl-hhhh\n").account == recovery
    for text in ("", "7KQ2-M9XD", server.url, server.account_link("7KQ2M9XD")):
        with pytest.raises(InviteError):
            read_account_code(text)
