"""How long a guest waits from opening a table's address to sitting in its lobby.

    unshare -rn sh -c 'ip link set lo up && python -m benchmarks.page'

Each run is a first visit in Chromium, with nothing cached. The name is typed and the button pressed
as soon as they appear, so the time is all waiting. Everything crosses one relay, which shares its
bandwidth among the connections and charges each a round trip to open, since Chromium's own
throttling does neither. It does not model TCP's slow start or losses.
"""

import argparse
import asyncio
import contextlib
from statistics import median

from tests.net.party import Party
from tests.support.browser import phones, table_url

LINKS = {"Slow 4G": (1.6e6, 0.75e6, 0.150), "Weak Wi-Fi": (5e6, 2e6, 0.040)}
"""Bits a second down and up, and the round trip in seconds. The first is Lighthouse's."""
PACKET = 1460
SIT_DOWN = """new MutationObserver((_, observer) => {
    const name = document.querySelector("input[name=name]");
    if (name && !name.value) {
        name.value = "Ann";
        name.dispatchEvent(new Event("input"));
        name.form.requestSubmit();
    } else if (document.querySelector(".lobby")) {
        observer.disconnect();
        requestAnimationFrame(() => { window.seatedAfter = performance.now() / 1000; });
    }
}).observe(document, { childList: true, subtree: true });"""


class Wire:
    """One direction of the link."""

    def __init__(self, bits_per_second: float, delay: float) -> None:
        self.carried = 0
        self._rate, self._delay, self._free_at = bits_per_second / 8, delay, 0.0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """A packet at a time, so that connections take turns."""
        loop = asyncio.get_running_loop()
        while packet := await reader.read(PACKET):
            self.carried += len(packet)
            self._free_at = max(self._free_at, loop.time() - 0.002) + len(packet) / self._rate
            loop.call_at(self._free_at + self._delay, _deliver, writer, packet)
            await asyncio.sleep(self._free_at - loop.time())
        loop.call_later(self._delay, writer.close)


def _deliver(writer: asyncio.StreamWriter, packet: bytes) -> None:
    if not writer.is_closing():
        writer.write(packet)


async def first_visit(phone, down_rate: float, up_rate: float, trip: float) -> tuple[float, int]:
    down, up = Wire(down_rate, trip / 2), Wire(up_rate, trip / 2)
    async with contextlib.AsyncExitStack() as stack:
        host = await Party(stack).open()

        async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with contextlib.suppress(OSError, asyncio.CancelledError):
                await asyncio.sleep(trip)
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", host.port)
                await asyncio.gather(up.carry(reader, far_writer), down.carry(far_reader, writer))

        server = await asyncio.start_server(relay, "127.0.0.1", 0)
        stack.callback(server.close)
        guest = await phone("Ann")
        await guest.context.add_init_script(SIT_DOWN)
        await guest.open(table_url(server.sockets[0].getsockname()[1]))
        await guest.page.wait_for_function("() => window.seatedAfter", polling=100)
        seconds = await guest.page.evaluate("document.fonts.ready.then(() => seatedAfter)")
        await guest.context.close()
        return seconds, down.carried


async def main(runs: int) -> None:
    async with phones() as phone:
        for name, link in LINKS.items():
            visits = [await first_visit(phone, *link) for _ in range(runs)]
            times, size = [seconds for seconds, _ in visits], visits[-1][1] / 1000
            print(f"{name}: median {median(times):.2f} s, worst {max(times):.2f} s, {size:.0f} KB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--runs", type=int, default=10)
    asyncio.run(main(parser.parse_args().runs))
