"""The server writes to its sockets and pings them itself."""

import contextlib
import json
import socket

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from big2.server import serving, transports
from tests.server.people import PATIENCE, eventually, sign_up


def tell(server, account_id, text):
    async def post():
        server.node.roster.tell(account_id, text)

    server._await(post())


@contextlib.contextmanager
def by_hand(server):
    """A client that reads and answers nothing unless the test does."""
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/play"))
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(client.connect().serialize())
        client.receive_data(line.recv(4096))
        yield client, line


def test_a_message_of_any_length_arrives_whole(server, person):
    ann = person(server)
    for length in (0, 125, 126, 2**16 - 1, 2**16):
        tell(server, ann.id, text := "é" * (length // 2) + "x" * (length % 2))
        assert ann.socket.recv(PATIENCE) == text


def test_requests_that_come_faster_than_they_are_answered_are_all_answered(server, person):
    ann = person(server)
    for burst in (20, 1, 2):
        for _ in range(burst):
            ann.send("account")
        assert [ann.receive()["type"] for _ in range(burst)] == ["account"] * burst


def test_a_player_who_reads_nothing_is_cut_off(server):
    token, player = sign_up(server).json()["token"], {"name": "Ann", "avatar": 1}
    [(account_id,)] = server.rows("SELECT id FROM account")
    hello = json.dumps({"type": "hello", "version": 1, "token": token, "player": player})
    with by_hand(server) as (_, line):
        line.sendall(Frame(Opcode.TEXT, hello.encode()).serialize(mask=True))
        eventually(lambda: len(server.node.roster))
        eventually(lambda: tell(server, account_id, "x" * 400_000) or not len(server.node.roster))


def test_a_silent_peer_is_pinged_and_then_given_up(start, monkeypatch):
    monkeypatch.setattr(transports, "SILENCE_SECONDS", 0)
    monkeypatch.setattr(serving, "_PONG_SECONDS", 0.01)
    with by_hand(start()) as (client, line):
        while data := line.recv(4096):
            client.receive_data(data)
    assert Opcode.PING in [e.opcode for e in client.events_received() if isinstance(e, Frame)]
    assert client.close_rcvd.reason == "keepalive ping timeout"
