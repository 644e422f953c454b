"""A guest's name, and the codes that move and recover their account."""

from concurrent.futures import ThreadPoolExecutor

from big2.server.db import sweeping
from tests.server.operating import operate
from tests.server.people import SignIn, http
from tests.server.social import new_code, use_code


def test_a_move_code_works_once_and_neither_device_undoes_a_change_of_name(nodes, neighbour):
    ann = neighbour(nodes[0])
    stale, made = (new_code(nodes[0], ann.token, "move").json() for _ in range(2))
    assert made["seconds"] == 600 and use_code(nodes[1], stale["code"]).status_code == 401
    assert http().get(f"{nodes[0].url}/a/{made['code']}").ok
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda node: use_code(node, made["code"].lower()), nodes * 2))
    assert sorted(answer.status_code for answer in answers) == [201, 401, 401, 401]
    (token,) = [answer.json()["token"] for answer in answers if answer.ok]
    tablet = neighbour(nodes[1], "Tablet", token)
    assert tablet.welcome["profile"] == ann.welcome["profile"]

    assert tablet.change("rename", name="\u200b ") == "name-empty"
    tablet.change("rename", name=" Anna\n")
    for name, shown in (("Ann", "Anna"), ("Annie", "Annie")):
        ann = neighbour(nodes[0], name, ann.token)
        assert ann.welcome["profile"]["name"] == shown
    operate(nodes[0], "rename", ann.id, "Player")
    assert ann.change("rename", name="Ann") == "name-fixed"

    late = new_code(nodes[0], ann.token, "move").json()["code"]
    nodes[0].execute("UPDATE code SET expires_at = expires_at - 601")
    assert use_code(nodes[0], late).status_code == 401


def test_a_recovery_code_outlasts_every_session_and_shuts_the_lost_device_out(nodes, neighbour):
    server, ann, bo = nodes[0], neighbour(nodes[0]), neighbour(nodes[1], "Bo")
    bo.change("add-friend", code=ann.code())
    ann.do("mute", bo)
    assert use_code(server, ann.code()).status_code == 401
    recovery, move = (new_code(server, ann.token, k).json()["code"] for k in ("recovery", "move"))
    stored = repr(server.rows("SELECT * FROM code"))
    assert ann.pages()[0]["recoverable"] and recovery not in stored and move not in stored

    token = use_code(nodes[1], recovery).json()["token"]
    assert ann.expect("denied")["reason"] == "replaced"
    assert neighbour(server, token=ann.token).welcome["reason"] == "removed"
    assert use_code(server, move).status_code == 401
    assert new_code(server, ann.token, "recovery").status_code == 401

    found = neighbour(server, "Tablet", token)
    found.send("sign-out")
    found.expect("denied")
    found = neighbour(server, "Tablet", use_code(server, recovery).json()["token"])
    assert (found.id, found.contacts()["Bo"]["muted"]) == (ann.id, True)

    bo.do("block", found)
    found.send("delete-account")
    found.expect("denied")
    assert server.rows("SELECT * FROM tie") == server.rows("SELECT * FROM code") == []
    assert use_code(server, recovery).status_code == 401


def test_an_account_waits_for_its_move_code_and_no_longer(server, neighbour):
    ann = neighbour(server)
    new_code(server, ann.token, "move")
    ann.send("sign-out")
    ann.expect("denied")
    for left in (1, 0):
        server.query(sweeping.sweep, server.node.config.timing)
        assert len(server.rows("SELECT id FROM account")) == left
        server.execute("UPDATE code SET expires_at = 0")


def test_linking_facebook_ends_a_guests_codes(social, neighbour):
    ann = neighbour(social)
    code = new_code(social, ann.token, "recovery").json()["code"]
    token = SignIn(social).token(link=ann.token)
    assert use_code(social, code).status_code == new_code(social, token, "move").status_code == 401


def test_the_routes_refuse_bad_bodies_other_sites_and_too_many_tries(start, neighbour):
    server = start(limits={"code_requests_per_hour": 3, "account_codes_per_hour": 1})
    ann = neighbour(server)
    good = {"token": ann.token, "kind": "move", "code": "x"}
    for route in ("codes", "sessions"):
        url = f"{server.url}/api/{route}"
        assert http().post(url, data="[").status_code == 400
        assert http().post(url, json=good | {"kind": "friend", "code": 7}).status_code == 400
        assert http().post(url, data="x" * 9000).status_code == 413
        assert http().post(url, json=good, headers={"Origin": "null"}).status_code == 403
    assert server.rows("SELECT * FROM code") == []
    made, refused = (new_code(server, ann.token, "move") for _ in range(2))
    tries = [use_code(server, code).status_code for code in ("", "é", "7", made.json()["code"])]
    assert (refused.status_code, tries) == (429, [401, 401, 401, 429])
