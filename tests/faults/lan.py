"""Four real apps, each in its own network namespace, finish a match while the network fails.

Run as root on Linux, with iproute2 and nftables: `python -m tests.faults.lan [--deals 2]`.
"""

import argparse
import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from big2.lan.addresses import PORTS
from big2.store.matches import MatchStore
from tests.faults.lan_network import Air, Device

EVERYTHING = "meta l4proto { tcp, udp }"
PROMISED_SECONDS = 2.0
SQUATTER = f"""
import signal, socket
tcp, udp = socket.create_server(("", {PORTS[0]})), socket.socket(type=socket.SOCK_DGRAM)
udp.bind(("", {PORTS[0]}))
print(flush=True)
signal.pause()
"""


class Failed(Exception):
    pass


def check(condition, what):
    if not condition:
        raise Failed(what)


def wait_for(what, condition, patience=60):
    """Gives how long it took."""
    began = time.monotonic()
    while not condition():
        check(time.monotonic() - began < patience, f"gave up waiting until {what}")
        time.sleep(0.02)
    return time.monotonic() - began


def set_gate(gate, turn):
    """Everybody plays up to this turn, and no further."""
    draft = gate.with_suffix(".new")
    draft.write_text(json.dumps(turn))
    draft.replace(gate)


class Person:
    def __init__(self, evening, name, address, deals=0, program="lan_player"):
        self.name, self.folder = name, evening.folder / name
        self.device = Device(evening.stack, evening.air, name, address)
        self.errors = evening.folder / f"{name}.log"
        self.sees, self.first_saw = {}, {}
        self._evening, self._deals, self._program = evening, deals, program

    def start(self, *arguments):
        with self.errors.open("a") as errors:
            process = subprocess.Popen(
                [*self.device.prefix, sys.executable, *map(str, arguments)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
            )
        self._evening.stack.callback(process.wait)
        self._evening.stack.callback(process.kill)
        return process

    def launch(self):
        arguments = self.folder, self.name, self._deals, self._evening.gate
        self._app = self.start("-m", f"tests.faults.{self._program}", *arguments)
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def tell(self, order):
        self._app.stdin.write(json.dumps(order).encode() + b"\n")
        self._app.stdin.flush()

    def signal(self, number):
        self._app.send_signal(number)

    def kill(self):
        self._app.kill()
        self._app.wait()
        self._watcher.join()
        self.sees = {}

    def _watch(self):
        for line in self._app.stdout:
            self.sees = json.loads(line)
            for key in filter(self.sees.get, self.sees):
                self.first_saw.setdefault(key, time.monotonic())


class Evening:
    def __init__(self, stack, deals):
        self.stack, self.air, self.deals = stack, Air(stack), deals
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.gate = self.folder / "gate"
        self.host = Person(self, "host", "10.77.0.1", deals)
        self.guests = [Person(self, f"guest{n}", f"10.77.{n * 60}.9") for n in (1, 2, 3)]
        self.everyone = [self.host, *self.guests]
        self.play_until([0, 0])

    def play_until(self, turn):
        set_gate(self.gate, turn)

    def play_on(self, moves=4):
        """Lets play go on a little, so that the fault that follows finds moves under way."""
        deal, made = self.host.sees["turn"]
        self.play_until(
            [deal, made + moves] if self.host.sees["phase"] == "playing" else [deal + 1, 1]
        )

    def settle(self):
        def agreed():
            sights = [person.sees for person in self.everyone]
            turns = [seen.get("turn") for seen in sights]
            if None in turns or turns.count(turns[0]) != 4:
                return False
            halted = turns[0] >= json.loads(self.gate.read_text())
            return (halted or sights[0]["phase"] == "match-over") and all(
                seen["presence"] == ["here"] * 4 and not seen["waiting"] for seen in sights
            )

        wait_for("all four are back at the same turn", agreed, patience=60 * self.deals)

    def gather(self):
        host, (tethered, hotspot, _) = self.host, self.guests
        host.device.add_dead_end("tun0", "10.8.0")
        host.start("-c", SQUATTER).stdout.readline()
        # The host is this one's hotspot, and no broadcast gets through.
        tethered.device.ip("route add default via 10.77.0.1")
        tethered.device.drop("quirks", "ip daddr { 255.255.255.255, 10.77.255.255 }")
        # This one is a hotspot itself: only a directed broadcast leaves by its Wi-Fi.
        hotspot.device.add_dead_end("rmnet0", "100.64.0")
        hotspot.device.drop(
            "quirks", "ip daddr 255.255.255.255", "ip daddr 10.77.0.1 udp dport 23822"
        )
        host.launch()
        wait_for("the table is open", lambda: host.sees.get("lobby"))
        check(host.sees["lobby"][0] == f"10.77.0.1:{PORTS[1]}", "the first code is the Wi-Fi's")
        for guest in self.guests:
            guest.launch()
            wait_for(f"{guest.name} sees the table", lambda g=guest: "tables" in g.first_saw)
            began = guest.first_saw.get("searching", guest.first_saw["tables"])
            self.timed(f"{guest.name} found the table", guest.first_saw["tables"] - began)
        self.settle()

    def timed(self, what, seconds):
        print(f"{what} in {seconds:.2f} s", flush=True)
        check(seconds < PROMISED_SECONDS, f"{what} too slowly")

    def cut_a_link(self):
        guest = self.guests[0]
        self.play_on()
        guest.device.drop("cut", EVERYTHING)
        wait_for("the guest notices", lambda: guest.sees["waiting"])
        seat = guest.sees["seat"]
        wait_for("a bot covers", lambda: self.host.sees["presence"][seat] == "covered")
        guest.device.drop("cut")
        self.timed("reconnected", wait_for("it is back", lambda: not guest.sees["waiting"]))

    def turn_a_guests_wifi_off(self):
        guest = self.guests[1]
        self.play_on()
        guest.device.ip("link set wlan0 down")
        wait_for("it blames its own network", lambda: "lost its network" in guest.sees["waiting"])
        guest.device.ip("link set wlan0 up")

    def change_a_guests_address(self):
        guest = self.guests[1]
        guest.first_saw.pop("waiting", None)
        self.play_on()
        guest.device.move_to("10.77.121.10")
        wait_for("the old connection dies", lambda: "waiting" in guest.first_saw)

    def put_a_guest_to_sleep(self):
        guest = self.guests[2]
        self.play_on(2)
        guest.signal(signal.SIGSTOP)
        seat = guest.sees["seat"]
        wait_for("the host notices", lambda: self.host.sees["presence"][seat] == "away")
        guest.signal(signal.SIGCONT)

    def kill_a_guest(self):
        guest = self.guests[2]
        before = guest.sees
        guest.kill()
        guest.launch()
        self.settle()
        same = all(guest.sees[key] == before[key] for key in ("match", "seat", "hand"))
        check(same, "the killed guest has the same seat and hand")

    def kill_the_host(self):
        self.play_on(8)
        time.sleep(0.3)
        self.host.kill()
        wait_for("all are told to wait", lambda: all(g.sees["waiting"] for g in self.guests))
        self.host.device.move_to("10.77.250.1")
        self.guests[0].device.ip("route replace default via 10.77.250.1")
        self.host.launch()

    def lose_packets(self):
        for person in self.everyone:
            person.device.drop("loss", "numgen random mod 100 < 5")
        self.play_until([self.deals + 1, 0])

    def compare(self):
        sheet = self.host.sees["sheet"]
        check(len(sheet) == self.deals, "every deal was played")
        time.sleep(5)  # For the last deal to reach each disk through the loss.
        kept = []
        for person in self.everyone:
            check(person.sees["sheet"] == sheet, f"{person.name} sees the host's sheet")
            match_id = person.sees["match"]
            person.kill()
            with contextlib.closing(MatchStore(person.folder)) as store:
                kept.append(store.load(match_id).match)
            check(kept[-1].record.deals == kept[0].record.deals, f"{person.name} saved every move")
            check([list(line.scores) for line in kept[-1].sheet] == sheet, "it saved the sheet")
            check(not person.errors.read_text(), f"{person.name} logged nothing")
        print(f"four identical score sheets, on screen and on disk: {sheet}")

    def run(self):
        self.gather()
        for fault in (
            self.cut_a_link,
            self.turn_a_guests_wifi_off,
            self.change_a_guests_address,
            self.put_a_guest_to_sleep,
            self.kill_a_guest,
            self.kill_the_host,
            self.lose_packets,
        ):
            check(self.host.sees["phase"] != "match-over", "the match outlasts the faults")
            fault()
            self.settle()
            print(f"survived: {fault.__name__.replace('_', ' ')}", flush=True)
        self.compare()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10, choices=range(2, 101), metavar="2..100")
    deals = parser.parse_args().deals
    if os.geteuid() != 0 or not (shutil.which("ip") and shutil.which("nft")):
        parser.error("this needs root, iproute2 and nftables")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with contextlib.ExitStack() as stack:
        evening = Evening(stack, deals)
        try:
            evening.run()
        except Failed as failure:
            print(f"FAILED: {failure}")
            for person in evening.everyone:
                log = person.errors.read_text() if person.errors.exists() else ""
                print(person.name, person.sees, log)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
