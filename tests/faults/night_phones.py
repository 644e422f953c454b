"""People with phones at a game night. It takes the arguments of `lan_player`, and uses GATE.

Each line of input is a JSON list that names a method of `Phones` and its arguments, and is answered
by a line of JSON. In between, they play.
"""

import asyncio
import contextlib
import itertools
import json
import sys
from pathlib import Path

from tests.support.browser import phones

TRY_AGAIN_SECONDS = 3


class Phones:
    def __init__(self, new_phone):
        self._new_phone, self._players, self._locked = new_phone, {}, set()

    async def join(self, name, address, button):
        self._players[name] = await self._new_phone(name)
        await self._players[name].join(address, button)

    async def hand(self, name):
        await self._players[name].sees(".slot, .result")
        return await self._players[name].hand()

    async def lock(self, name):
        self._locked.add(name)
        await self._players[name].lock()

    async def unlock(self, name):
        self._locked.remove(name)
        await self._players[name].unlock()

    async def reload(self, name):
        await self._players[name].page.reload()

    async def tally(self, name):
        player = self._players[name]
        await player.sees(".result")
        return {"standings": await player.tally(), "settling": player.settling}

    async def errors(self):
        return [error for player in self._players.values() for error in player.errors]

    async def play_until(self, turn):
        for name, player in self._players.items():
            table = player.heard.get("scene", {}).get("table")
            if name in self._locked or not table or [table["deal"], table["moves"]] >= turn:
                continue
            # A tap comes to nothing while the host is down, and a person would try again.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(_go_on(player, table), TRY_AGAIN_SECONDS)


async def _go_on(player, table):
    if table["result"] and await player.page.locator("[data-id=ready]").count():
        await player.tap("ready")
        await player.page.locator("[data-id=ready]").wait_for(state="detached")
    else:
        await player.take_turn()


async def main(gate):
    async with phones() as new_phone:
        people = Phones(new_phone)
        for done in itertools.count(1):
            reading = asyncio.ensure_future(asyncio.to_thread(sys.stdin.readline))
            while not reading.done():
                await people.play_until(json.loads(gate.read_text()))
                await asyncio.wait([reading], timeout=0.05)
            if not reading.result():
                return
            action, *arguments = json.loads(reading.result())
            answer = await getattr(people, action)(*arguments)
            print(json.dumps({"done": done, "answer": answer}), flush=True)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[-1])))
