"""The page in Chromium, by touch at a phone's size, beside the app. `.ci/browser` runs these."""

import asyncio
import contextlib
import os
import subprocess
from dataclasses import replace

import pytest

from big2.protocol.evening import AllowHints, CloseTable, Pause
from big2.protocol.handshake import Denial
from big2.protocol.lobby import Rotation, Terms
from big2.protocol.view import Player
from big2.rules import PASS, PRESETS
from big2.table.room import Room
from big2.wording.scores import signed
from tests.net.party import Party, until
from tests.server.people import PAIR, Person
from tests.server.running import servers
from tests.support.browser import LANDSCAPE, PORTRAIT, phones, table_url

pytestmark = pytest.mark.skipif(
    not os.environ.get("BIG2_TEST_BROWSER"),
    reason="needs Chromium, zbarimg and a network namespace: see docs/page.md",
)
PATIENCE = 120
MARKUP = "<img src=x onerror=f()>"
THREE = replace(PRESETS["hong-kong"], players=3, match_deals=1)
MISFITS = """() => [...document.querySelectorAll("main :is(button, h1, h2, p, .seat)")]
    .filter(each => each.checkVisibility() && !each.closest(".chips, .slot, .side"))
    .filter(each => {
        const { left, right, top } = each.getBoundingClientRect();
        const clipped = each.matches("button") && each.scrollWidth > each.clientWidth + 1;
        return clipped || left < 0 || right > innerWidth || top < 0;
    }).map(each => each.outerHTML.slice(0, 120))"""


@pytest.fixture
def run(loop, qtbot):
    def run(work):
        task = asyncio.ensure_future(asyncio.wait_for(work, PATIENCE))
        qtbot.waitUntil(task.done, timeout=2000 * PATIENCE)
        return task.result()

    return run


async def keep_playing(*players):
    """The apps play their lowest single, so that the deal lasts."""
    while True:
        for session in (player.table.session for player in players):
            if session and session.my_turn:
                session.select(next(iter(session.offers.values()))[0] if session.offers else PASS)
                session.play() or session.pass_turn()
        await asyncio.sleep(0.02)


async def own_turn(guest):
    """With a single to play."""
    await guest.sees('.seat[data-mine][data-to-move] ~ .chips [data-id="offer:single"]:enabled')


async def fits(guest):
    for width, height in (LANDSCAPE, (320, 548), PORTRAIT):
        await guest.page.set_viewport_size({"width": width, "height": height})
        assert await guest.page.evaluate(MISFITS) == [], (width, height)


def test_a_phone_scans_the_code_and_plays_beside_the_app(launch, run, tmp_path):
    host = launch(folder=tmp_path / "host", name="Mei", rules=THREE)
    kai = launch((390, 844), folder=tmp_path / "kai", name="Kai", avatar=2)
    host.tap("nearby", "hostTable", "openTable")
    host.item("qrCode")
    host.picture().save(str(tmp_path / "lobby.png"))
    link = subprocess.check_output(["zbarimg", "-q", "--raw", tmp_path / "lobby.png"], text=True)
    assert link.strip() == f"http://{host.text('pageAddress')}"
    kai.tap("nearby", "table:0")
    kai.item("lobbyStatus")
    url = table_url(int(link.rpartition(":")[2]))

    async def evening():
        async with phones() as phone:
            ann, fetched = await phone(MARKUP), set()
            ann.context.on("request", lambda request: fetched.add(request.url[: len(url)]))
            await ann.join(url)
            assert not await ann.page.evaluate("isSecureContext")
            assert await ann.texts(".round .plate > :first-child") == ["Mei", "Kai", MARKUP]
            await ann.tap("rules")
            await ann.sees("article figure .card")
            await ann.tap("close")
            host.model.visit.lobby_view.start()
            playing = asyncio.ensure_future(keep_playing(host, kai))
            await use_the_hand(ann)
            await come_back_every_way(ann)
            await ann.tap("say", "thanks")
            await ann.sees(".remark:text('Thanks')")
            await ann.play_until(".result")
            playing.cancel()
            shown = await ann.texts(".result .person > .points")
            await until(lambda: kai.table.scores_view.state.deal_over)
            assert shown == [row.score for row in kai.table.scores_view.state.result.rows]
            await ann.tap("matchResult", "done", "menu", "leave", "confirm")
            await until(lambda: host.model.visit.lobby_view.state.guests == 1)
            assert fetched == {url}
        kai.model.visit.leave()
        await until(lambda: host.model.visit.lobby_view.state.guests == 0)

    run(evening())


async def use_the_hand(ann):
    await own_turn(ann)
    cards = await ann.hand()
    await ann.tap(cards[0], cards[-1])
    await ann.sees(".advice[data-objecting]:text('These cards do not make a combination')")
    spoken = await ann.page.locator("main").aria_snapshot()
    assert 'group "Your hand"' in spoken and spoken.count("[pressed]") == 2
    assert "Mei. Cards: 1" in spoken and "Your cards: " in await ann.page.text_content("#news")
    await ann.tap("clear")
    await ann.stroke(cards[0], 100, 0, seconds=0.6)
    await ann.until(lambda: len(ann.heard["scene"]["table"]["hand"]["selection"].split()) == 3)
    assert await ann.hand() == cards
    await ann.tap("clear")
    await ann.stroke(cards[1], 150, 0, seconds=0.09)
    await ann.until(lambda: ann.heard["scene"]["table"]["hand"]["cards"].split() != cards)
    suits = [card[1] for card in await ann.hand()]
    assert suits == sorted(suits, key="DCHS".index)
    await ann.tap("sort")
    await ann.sees('.slot [data-id="group"]')
    await ann.tap("sort", "offer:single")
    await ann.sees('[data-id="play"][data-gold]')
    chosen = ann.heard["scene"]["table"]["hand"]["selection"]
    await ann.stroke(chosen, 0, -90, seconds=0.15)
    await ann.page.locator(f'[data-card="{chosen}"]').wait_for(state="detached")
    await own_turn(ann)
    await ann.tap("offer:single")
    chosen = await ann.page.get_attribute(".slot:has([aria-pressed=true])", "data-card")
    await ann.page.press(f'[data-id="{chosen}"]', "Enter")
    await ann.sees(f'.slot:not([data-card="{chosen}"]) button:focus')


async def come_back_every_way(ann):
    await own_turn(ann)
    cards, seat = await ann.hand(), ann.heard["lobby"]["seat"]

    async def is_back(returning):
        ann.heard.clear()
        await returning
        await ann.until(lambda: "scene" in ann.heard)
        await ann.sees(".slot")
        assert (await ann.hand(), ann.heard["lobby"]["seat"]) == (cards, seat)

    await ann.lock(seconds=60)
    await is_back(ann.unlock())
    await is_back(ann.page.reload())
    first = ann.page
    await is_back(ann.open())
    await first.locator(".problem:text('Your seat is open in another tab.')").wait_for()
    await ann.page.close()
    ann.page = first
    await is_back(ann.unlock())
    await first.close()
    await is_back(ann.open())


def test_a_latecomer_watches_takes_a_turn_and_sees_the_tally():
    rules = replace(PAIR, match_deals=2)
    terms = Terms("", rules, turn_seconds=90, rotation=Rotation.IN_TURN)

    async def evening():
        async with contextlib.AsyncExitStack() as stack, phones() as phone:
            party = Party(stack)
            host = await party.open(room=Room.opened("table", terms, Player("Mei", 5), "easy"))
            kai = await party.join("Kai")
            seats = await party.deal(kai, playing=False)
            siti = await phone("Siti", locale="id")
            await siti.join(table_url(host.port))
            await siti.sees(".arena [data-place=bottom]")
            assert await siti.hand() == [] and await siti.page.locator(".clock").count() == 1
            assert not await siti.page.locator("[data-id=say]").count()
            await fits(siti)
            party.ask(Pause(True))
            await siti.sees(".banner p:not(:empty)")
            party.ask(Pause(False))
            await siti.tap("menu", "step-away", "come-back")
            await siti.page.locator(".banner p").wait_for(state="hidden")
            for seat in seats:
                seat.play_on()
            await siti.sees(".slot")
            party.ask(AllowHints(siti.heard["lobby"]["evening"]["you"], True))
            await siti.tap("offer:hint")
            await siti.sees('.slot [aria-pressed="true"], [data-id="pass"][data-gold]')
            await fits(siti)
            await siti.play_until(".result", next_deal=False)
            await fits(siti)
            people = party.own.lobby.evening.people
            standings = [(person.player.name, signed(person.score)) for person in people]
            assert await siti.tally() == standings
            await siti.tap("matchResult")
            await siti.sees(".podium")
            assert await siti.texts(".podium .points") == [score for _, score in standings]
            party.ask(CloseTable())
            await siti.sees(".door .tally")

    asyncio.run(asyncio.wait_for(evening(), PATIENCE))


def test_a_phone_that_slept_through_the_closing_is_told_so_and_still_finds_a_host_that_is_back():
    async def waits_in_vain(ann):
        await ann.unlock()
        await ann.sees(".banner p:text('Reconnecting')")
        await ann.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 30000; }")
        await ann.sees(".door .problem:text('the host may have closed it')")

    async def evening():
        async with contextlib.AsyncExitStack() as stack, phones() as phone:
            party = Party(stack)
            host, relay, ann = await party.open(), await party.relay(), await phone("Ann")
            await ann.join(table_url(relay.address.port))
            seat = ann.heard["lobby"]["seat"]
            await ann.lock()
            relay.losing.add("up")
            await waits_in_vain(ann)
            relay.cut()
            await ann.sees(".lobby")
            assert ann.heard["lobby"]["seat"] == seat

            await ann.join(table_url(host.port))
            await ann.lock()
            host.close(Denial.CLOSED)
            await waits_in_vain(ann)

    asyncio.run(asyncio.wait_for(evening(), PATIENCE))


def test_an_invite_seats_a_guest_on_a_server(tmp_path):
    async def visit(server, mei, code):
        async with phones() as phone:
            ann = await phone("Ann", LANDSCAPE, locale="zh-HK", reduced_motion="no-preference")
            await ann.open(f"{table_url(server.port)}t/AAAA-AAAA")
            await ann.tap("sit")
            await ann.sees(".problem:not(:empty)")
            await ann.join(f"{table_url(server.port)}t/{code[:4]}-{code[4:]}")
            mei.send("start")
            mei.send("ready", deal=1)
            await ann.sees(".slot")
            cards = await ann.hand()
            await ann.page.reload()
            await ann.sees(".slot")
            assert await ann.hand() == cards
            mei.send("leave")
            await ann.until(lambda: ann.heard["scene"]["table"]["hand"]["my_turn"])
            await ann.take_turn()
            await ann.tap("menu", "step-away")
            await ann.sees(".result")
            await ann.tap("come-back")
            await ann.tap("matchResult", "done")
            await ann.sees('[data-id="start"]')

    with servers(tmp_path) as start:
        server = start(timing={"seed": 0.2})
        with contextlib.closing(Person(server, "Mei")) as mei:
            asyncio.run(asyncio.wait_for(visit(server, mei, mei.open()), PATIENCE))
