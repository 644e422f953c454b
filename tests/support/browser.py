"""A guest on a phone: the system's Chromium, driven by touch through Playwright.

    async with phones() as phone:
        ann = await phone("Ann")
        await ann.join(table_url(port))
        await ann.play_until(".result")

Run it in a network namespace of its own, since Chromium looks names up by itself.
"""

import asyncio
import contextlib
import json
import shutil

PATIENCE_MS = 30_000
PORTRAIT, LANDSCAPE = (390, 664), (844, 340)
"""What Safari's bars leave of an iPhone's 390 by 844."""
_WATCH_SOCKETS = """window.WebSocket = class extends WebSocket {
    constructor(url) { window.lastSocket = super(url); }
};"""
_LOCK = """seconds => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    lastSocket.onmessage = lastSocket.onclose = null;
    lastSocket.close();
    const now = Date.now;
    Date.now = () => now() + 1000 * seconds;
}"""


def table_url(port):
    """By a name, since a browser lets a loopback address do what plain HTTP otherwise cannot."""
    return f"http://table.local:{port}/"


@contextlib.asynccontextmanager
async def phones():
    """Gives a maker of players, each with storage of its own. A script's error fails at the end."""
    from playwright.async_api import async_playwright

    players = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--host-resolver-rules=MAP table.local 127.0.0.1", "--no-proxy-server"],
        )

        async def phone(name, size=PORTRAIT, *, locale="en", step_seconds=0.02, **options):
            viewport = dict(zip(("width", "height"), size, strict=True))
            options = {"reduced_motion": "reduce", "has_touch": True, "is_mobile": True} | options
            context = await browser.new_context(viewport=viewport, locale=locale, **options)
            context.set_default_timeout(PATIENCE_MS)
            kept = json.dumps(json.dumps({"stepSeconds": step_seconds, "avatar": len(players) % 8}))
            await context.add_init_script(f"if (location.host) localStorage.big2 ??= {kept}")
            await context.add_init_script(_WATCH_SOCKETS)
            players.append(BrowserPlayer(context, name))
            return players[-1]

        yield phone
        await browser.close()
    assert [error for player in players for error in player.errors] == []


class BrowserPlayer:
    def __init__(self, context, name):
        self.context, self.name = context, name
        self.page = self.url = None
        self.errors = []
        self.settling = []
        """The lines under the standings, when `tally` last looked."""
        self.heard = {}
        """The table's latest message of each type."""

    async def open(self, url=None):
        """In a new tab, which becomes `page`."""
        self.url, self.page = url or self.url, await self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._note_complaint)
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._note_message))
        await self.page.goto(self.url, wait_until="commit")

    async def join(self, url, button="sit"):
        await self.open(url)
        await self.page.fill("input[name=name]", self.name)
        await self.tap(button)
        await self.sees(".lobby, .table, .result")

    async def tap(self, *ids, steady=False):
        """With `steady`, it does not first wait to see that the button is still and uncovered."""
        for each in ids:
            # Of a card, only the strip on its left is sure to be uncovered.
            where = {"x": 10, "y": 24} if len(each) == 2 else None
            button = self.page.locator(f'[data-id="{each}"]:visible').last
            await button.tap(position=where, force=steady)

    async def sees(self, selector):
        await self.page.locator(selector).first.wait_for()

    async def texts(self, selector):
        return await self.page.locator(selector).all_inner_texts()

    async def hand(self):
        return await self.page.eval_on_selector_all(".slot", "s => s.map(e => e.dataset.card)")

    async def stroke(self, card, dx, dy, *, seconds):
        """Drags a finger from a card. The touches carry their own times, so load cannot matter."""
        box = await self.page.locator(f'[data-card="{card}"]').bounding_box()
        x, y, steps = box["x"] + 10, box["y"] + 30, 6
        began = await self.page.evaluate("new Date() / 1000")
        device = await self.context.new_cdp_session(self.page)
        for step, kind in enumerate(("touchStart", *["touchMove"] * steps, "touchEnd")):
            part = min(step / steps, 1)
            points = [] if kind == "touchEnd" else [{"x": x + dx * part, "y": y + dy * part}]
            touch = {"type": kind, "touchPoints": points, "timestamp": began + seconds * part}
            await device.send("Input.dispatchTouchEvent", touch)
        await device.detach()

    async def take_turn(self):
        """Plays the weakest of the largest legal kind, or passes. Gives whether it has moved."""
        table = self.heard.get("scene", {}).get("table") or {}
        if not (hand := table.get("hand")) or not hand["my_turn"]:
            return False
        legal = [
            offer["id"] for offer in hand["offers"] if offer["legal"] and offer["id"] != "hint"
        ]
        if not legal:
            return False  # Auto pass sees to it.
        await self.tap(f"offer:{legal[-1]}", steady=True)
        await self.sees('[data-id="play"][data-gold]')
        await self.tap("play", steady=True)
        await self.until(lambda: self._moment() != (table["match"], table["deal"], table["moves"]))
        return True

    async def play_until(self, selector, *, next_deal=True):
        """Takes every turn, and asks for each next deal, until the page shows `selector`."""
        while not await self.page.locator(selector).count():
            if next_deal and await self.page.locator('[data-id="ready"]').count():
                await self.tap("ready")
                await self.page.locator('[data-id="ready"]').wait_for(state="detached")
            elif not await self.take_turn():
                await self._next_scene()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_MS / 1000):
            while not condition():
                await asyncio.sleep(0.01)

    async def lock(self, seconds=60):
        """As on a locked iPhone: the page is hidden, loses its socket unawares, and sleeps."""
        await self.page.evaluate(_LOCK, seconds)

    async def unlock(self):
        await self.page.evaluate("""() => {
            delete document.hidden;
            document.dispatchEvent(new Event("visibilitychange"));
        }""")

    async def tally(self):
        """The evening's standings as the page shows them: each person's name and score."""
        await self.tap("scores" if await self.page.locator("[data-id=scores]").count() else "menu")
        scope = "dialog" if await self.page.locator("dialog .tally").count() else "main"
        names = await self.texts(f"{scope} .tally .who b")
        scores = await self.texts(f"{scope} .tally .points")
        self.settling = await self.texts(f"{scope} .tally > p")
        await self.tap("close")
        return list(zip(names, scores, strict=True))

    async def _next_scene(self):
        shown = self.heard.get("scene")
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(0.25):
                await self.until(lambda: self.heard.get("scene") is not shown)

    def _moment(self):
        table = self.heard["scene"]["table"] or {}
        return table.get("match"), table.get("deal"), table.get("moves")

    def _note_message(self, text):
        message = json.loads(text)
        self.heard[message["type"]] = message

    def _note_complaint(self, message):
        # Chromium reports each failure to connect, which some tests bring about.
        expected = message.text.startswith(("WebSocket connection to", "Failed to load resource"))
        if message.type == "error" and not expected:
            self.errors.append(message.text)
