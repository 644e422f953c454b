"""A client that knows no rules plays by scenes alone, and they show it nothing that is hidden."""

import json
import re
from dataclasses import replace

import pytest
from jsonschema import Draft202012Validator

from big2.protocol.capabilities import supported
from big2.protocol.lobby import Start
from big2.rules import PRESETS, Cards, legal_moves
from big2.web.chapters import chapter_of
from tests.net.party import Seat, until, with_party
from tests.protocol import schema

SCENE = Draft202012Validator({"$defs": json.loads(schema.PATH.read_bytes())["$defs"]})
SCENE = SCENE.evolve(schema=SCENE.schema | schema.ref("Scene"))


async def thin_guest(party, token, **wishes):
    raw = await party.raw(max_queue=None)
    await raw.hello(token, capabilities=sorted(supported()))
    usual = {"language": "en", "sort": "rank", "auto_pass": False, "step_seconds": 0}
    await raw.send(type="prefer", **usual | wishes)
    return raw


async def table_where(raw, wanted):
    while not ((table := (await raw.next("scene"))["table"]) and wanted(table)):
        pass
    return table


async def own_turn(raw, after=-1):
    def due(table):
        return table["result"] or (table["moves"] > after and (table["hand"] or {}).get("my_turn"))

    return await table_where(raw, due)


async def select(raw, number, cards="", offer=None):
    await raw.send(type="select", number=number, cards=cards, offer=offer)
    return (await table_where(raw, lambda table: table["hand"]["number"] == number))["hand"]


@pytest.mark.parametrize("preset", ["taiwan-modern", "philippines-places"])
@with_party
async def test_scenes_say_what_is_legal_and_hold_no_hidden_card(party, preset):
    host = await party.open(replace(PRESETS[preset], match_deals=1))
    guest, watcher = await thin_guest(party, "a"), await thin_guest(party, "b", language="ms")
    await watcher.send(type="watch-only", on=True)
    await until(lambda: party.own.lobby.seats[2].player.bot_level and host.room.people == 2)
    party.ask(Start())
    Seat(await until(lambda: party.own.match))
    table, number = await own_turn(guest), 0
    while not table["result"]:
        legal, hand = legal_moves(host._runner.host.match.game.view(1)), table["hand"]
        single = hand["cards"][:2]
        verdict = await select(guest, number := number + 1, single)
        assert verdict["can_play"] == (Cards.parse(single) in legal) != verdict["objecting"]
        offers = [offer["id"] for offer in hand["offers"] if offer["legal"]]
        assert (bool(offers), hand["can_pass"]) == (any(legal), not all(legal))
        chosen = await select(guest, number := number + 1, "", offers[-1] if offers else None)
        await guest.send(type="move", deal=1, moves=table["moves"], cards=chosen["selection"])
        table = await own_turn(guest, table["moves"])
    assert (await table_where(watcher, lambda table: table["result"]))["hand"] is None
    deal = party.saves[-1].record.deals[0]
    for raw, own in ((guest, deal.hands[1]), (watcher, Cards(0))):
        scenes = [text for text in raw.heard if text.startswith('{"type":"scene"')]
        SCENE.validate(json.loads(scenes[-1]))
        playing = [t for text in scenes if (t := json.loads(text)["table"]) and not t["result"]]
        assert len(playing) > 3
        for shown in playing:
            played = (card for move in deal.moves[: shown["moves"]] for card in move.cards)
            named = set(re.findall(r"\b[2-9TJQKA][DCHS]\b", json.dumps(shown)))
            assert not Cards.parse(" ".join(named)) - own - Cards.of(played)


@with_party
async def test_each_guest_has_a_language_a_sort_and_a_hand_to_put_away(party):
    await party.open(replace(PRESETS["philippines"], players=3, hand_size=17))
    ann = await thin_guest(party, "a", language="zh_HK", sort="suit")
    bob = await thin_guest(party, "b", language="klingon", sort="combination")
    assert not (await ann.next("scene"))["status"].isascii()
    assert (await bob.next("scene"))["status"] == "Waiting for the host to start"
    party.ask(Start())
    Seat(await until(lambda: party.own.match), playing=False)
    suits = (await table_where(ann, lambda table: table["hand"]))["hand"]["cards"][1::3]
    assert suits == "".join(sorted(suits, key="CSHD".index))
    hand = (await table_where(bob, lambda table: table["hand"] and table["hand"]["groups"]))["hand"]
    assert all(group["cards"] in hand["cards"] for group in hand["groups"])
    await bob.send(type="step-away", on=True)
    await table_where(bob, lambda table: table["hand"] is None)
    await bob.send(type="step-away", on=False)
    await table_where(bob, lambda table: table["hand"])
    await bob.send(type="ping")
    await bob.send(type="ask-rules", chapter="basics")
    await bob.next("pong")
    assert "Three play" in json.dumps(await bob.next("chapter"))


@with_party
async def test_a_client_without_the_capability_gets_no_scene(party):
    await party.open()
    raw = await party.raw()
    await raw.hello("a")
    await raw.send(type="prefer", language="en", sort="rank", step_seconds=0)
    assert (await raw.next("rejected", "scene")) == {"type": "rejected", "reason": "not-allowed"}


@pytest.mark.parametrize("preset", PRESETS)
def test_every_chapter_fits_a_message(preset):
    for name in ("basics", "plays", "turns", "scoring"):
        assert 500 < len(chapter_of(PRESETS[preset], name, "zh_TW")) < 32 * 1024


def test_a_chinese_chapter_has_no_space_after_a_sentence():
    for name in ("basics", "plays", "turns", "scoring"):
        passages = json.loads(chapter_of(PRESETS["taiwan"], name, "zh_TW"))["passages"]
        assert [each["text"] for each in passages if "。 " in each["text"]] == []


@with_party
async def test_an_app_costs_its_table_no_presenter(party):
    host = await party.open()
    await party.join("a")
    assert [getattr(member, "overhear", None) for member in host._runner.members.values()] == [
        None,
        None,
    ]
