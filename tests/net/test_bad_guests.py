"""The host trusts nothing, and tells nobody more than their seat may know."""

import asyncio
import json
import re
import socket
from dataclasses import replace

import pytest
from websockets.exceptions import InvalidStatus

from big2.net.limits import LIMITS, Rate
from big2.protocol.handshake import key_of, seat_token
from big2.protocol.lobby import Start
from big2.protocol.view import Phase
from big2.rules import Cards, legal_moves
from tests.net.party import TWO_DEALS, Seat, until, with_party


@with_party
async def test_another_sites_page_cannot_join(party):
    await party.open()
    for origin in ("null", "http://example.org"):
        with pytest.raises(InvalidStatus, match="403"):
            await party.raw(origin=origin)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"version": 2, "player": None}, "update-needed"),
        ({"player": {"name": "n" * 25, "avatar": 0}}, "bad-message"),
        ({"player": {"name": "", "avatar": 8}}, "bad-message"),
        ({"returning": True}, "removed"),
    ],
)
@with_party
async def test_a_bad_hello_gets_a_reason_and_no_seat(party, changes, reason):
    host = await party.open()
    assert (await (await party.raw()).hello("a", **changes))["reason"] == reason
    assert host.room.people == 1


@with_party
async def test_a_guest_cannot_pose_as_a_bot_or_turn_text_round(party):
    await party.open()
    player = {"name": "a\u202e\n<b>", "avatar": 3, "bot": "hard"}
    lobby = await (await party.raw()).hello("a", player=player)
    assert lobby["seats"][1]["player"] == {"name": "a <b>", "avatar": 3, "bot": None}


@pytest.mark.parametrize("text", ["", "[" * 9 + "]" * 9, b"{}", '{"type":"move"}', '{"type":[]}'])
@with_party
async def test_nonsense_ends_only_that_connection(party, text):
    await party.open()
    guest, raw = await party.join("a"), await party.raw()
    await raw.hello("b")
    await raw.socket.send(text)
    assert (await raw.next("denied"))["reason"] == "bad-message"
    await until(
        lambda: (
            guest.visit.lobby.seats[2].player.name == "b" and not guest.visit.lobby.seats[2].here
        )
    )


@with_party
async def test_size_and_rate_are_limited(party):
    await party.open(limits=replace(LIMITS, hellos_per_address=Rate(3, 0)))
    large, chatty, pinging, eager = [await party.raw() for _ in range(4)]
    for raw, token in ((large, "a"), (chatty, "b"), (pinging, "c")):
        await raw.hello(token)
    assert (await eager.hello("a"))["reason"] == "too-fast"
    await large.socket.send("x" * 1025)
    assert await large.hung_up() == 1009
    for _ in range(150):
        await chatty.send(type="ready", deal=1)
    assert (await chatty.next("denied"))["reason"] == "too-fast"
    pinging.socket.transport.write(b"\x89\x80\0\0\0\0" * 10_000)
    assert await pinging.hung_up() == 1006


@with_party
async def test_idle_connections_time_out_and_keep_nobody_out(party):
    await party.open(limits=replace(LIMITS, handshake_seconds=0.5))
    idle = [await asyncio.open_connection("127.0.0.1", party.host.port) for _ in range(30)]
    mute = await party.raw()
    await party.join("a")
    assert sum(not reader.at_eof() for reader, _ in idle) < LIMITS.strangers_per_address
    await mute.hung_up()
    for reader, writer in idle:
        assert await reader.read() == b""
        writer.close()


@with_party
async def test_a_guest_that_never_reads_delays_nobody_and_is_dropped(party):
    host = await party.open(limits=replace(LIMITS, unsent_bytes=1000), grace=0.05)
    guest, deaf = await party.join("a"), await party.raw()
    await deaf.hello("b")
    deaf.socket.transport.pause_reading()
    peer = host._runner.members[key_of("b" * 32)]
    peer.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    for _ in range(1000):
        peer.post_text("x" * 1000)
    assert peer.transport.is_closing()
    seats = await party.deal(guest)
    await until(lambda: all(seat.view.phase is Phase.MATCH_OVER for seat in seats))


@with_party
async def test_a_second_connection_replaces_the_first(party):
    host = await party.open()
    first, second = await party.raw(), await party.raw()
    assert (await first.hello("a"))["seat"] == (await second.hello("a"))["seat"]
    assert (await first.next("denied"))["reason"] == "replaced"
    await first.hung_up()
    assert key_of("a" * 32) in host._runner.members


@with_party
async def test_no_byte_that_a_seat_receives_gives_away_cards_or_tokens(party):
    host = await party.open(replace(TWO_DEALS, match_deals=1))
    other, raw = await party.join("other"), await party.raw()
    await raw.hello("a")
    party.ask(Start())
    Seat(await until(lambda: party.own.match)), Seat(await until(lambda: other.visit.match))
    await raw.send(type="ready", deal=1)
    view, heard, provoked = {"result": None}, [], 0
    while True:
        view = await raw.view(lambda v: v["result"] or (v["board"] and v["board"]["turn"] == 2))
        if view["result"]:
            break
        turn = {"deal": 1, "moves": len(view["board"]["history"])}
        game = host._runner.host.match.game
        if provoked < 2:
            provoked += 1
            await raw.send(type="move", cards=str(game.hands[0] or game.hands[1]), **turn)
            await raw.send(type="fetch-deal", match=view["match"], deal=1)
            await raw.send(type="undo", **turn)
            reasons = [(await raw.next("rejected"))["reason"] for _ in range(3)]
            assert sorted(reasons) == ["not-allowed", "not-allowed", "not-held"]
            await raw.send(type="move", cards=f"{game.hands[0]} ?", **turn)
            await raw.next("denied")
            heard, raw = heard + raw.heard, await party.raw()
            await raw.hello("a", returning=True)
        else:
            move = max(legal_moves(game.view(2)), key=len)
            await raw.send(type="move", cards=str(move), **turn)
            await raw.view(lambda v, n=turn["moves"]: len(v["board"]["history"]) > n)
            if json.loads(raw.heard[-1])["view"]["result"]:
                break
    deal, tokens = party.saves[-1].record.deals[0], ["a" * 32, seat_token("other", "table")]
    public = deal.hands[2]
    assert provoked == 2
    for text in heard + raw.heard[:-1]:
        board = json.loads(text).get("view", {}).get("board")
        for move in deal.moves[: len(board["history"]) if board else 0]:
            public |= move.cards
        assert not Cards.parse(" ".join(set(re.findall(r"\b[2-9TJQKA][DCHS]\b", text)))) - public
        assert not [secret for secret in (*tokens, *map(key_of, tokens)) if secret in text]
