"""A game night in network namespaces, which must end with the same tally on every screen.

Two real apps, one of them the host, take turns with three players in a browser while a fourth
watches. A phone is locked, a page is reloaded, and the host's app is killed.

Run as root on Linux, with iproute2 and Chromium: `python -m tests.faults.night [--deals 2]`.
"""

import argparse
import contextlib
import os
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter, deque
from pathlib import Path

from big2.store.matches import MatchStore
from big2.wording.scores import signed
from tests.faults.lan import Failed, Person, check, set_gate, wait_for
from tests.faults.lan_network import Air

PHONES, SPECTATOR = ["Ann", "Ben", "Cy"], "Gran"
ARRIVALS = ["host", "guest", *PHONES]


class Night:
    def __init__(self, stack, deals):
        self.stack, self.air, self.deals = stack, Air(stack), deals
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.gate = self.folder / "gate"
        self.host = Person(self, "host", "10.77.0.1", deals, "night_player")
        self.guest = Person(self, "guest", "10.77.60.9", 0, "night_player")
        self.phones = Person(self, "phones", "10.77.120.9", 0, "night_phones")
        self.everyone = [self.host, self.guest, self.phones]
        self.orders = 0
        set_gate(self.gate, [0, 0])

    def order(self, *order):
        """Has the people with the phones do something, and gives their answer."""
        self.orders += 1
        self.phones.tell(order)
        wait_for(
            f"they have done {order}", lambda: self.phones.sees.get("done") == self.orders, 120
        )
        return self.phones.sees["answer"]

    def play_until(self, turn):
        """Or until the deal is over, if it is shorter."""

        def reached(person):
            seen = person.sees
            over = seen.get("turn", [0])[0] == min(turn[0], self.deals) and seen["result"]
            return seen.get("turn", [0]) >= turn or over

        set_gate(self.gate, turn)
        for app in (self.host, self.guest):
            wait_for(f"{app.name} is at {turn}", lambda a=app: reached(a), 120 * self.deals)

    def wait_for_everybody(self):
        everybody = {*ARRIVALS, SPECTATOR}
        wait_for("everybody is there", lambda: set(self.host.sees.get("here", ())) == everybody)

    def gather(self):
        for person in self.everyone:
            person.launch()
        wait_for("the guest is in", lambda: "guest" in self.host.sees.get("here", ()), 120)
        address = f"http://{self.host.sees['lobby'][0]}/"
        for name in PHONES:
            self.order("join", name, address, "sit")
        self.order("join", SPECTATOR, address, "watch")
        self.wait_for_everybody()
        self.play_until([1, 4])

    def lock_a_phone(self):
        hand = self.order("hand", "Ann")
        self.order("lock", "Ann")
        set_gate(self.gate, [1, 8])
        wait_for("the host notices", lambda: "Ann" not in self.host.sees["here"])
        self.order("unlock", "Ann")
        self.wait_for_everybody()
        self.play_until([1, 8])
        check(set(self.order("hand", "Ann")) <= set(hand), "Ann has her own cards")

    def reload_a_page(self):
        """That of the player who has just come in from the queue."""
        self.play_until([2, 1])
        hand = self.order("hand", "Cy")
        self.order("reload", "Cy")
        check(self.order("hand", "Cy") == hand, "Cy has the same hand after a reload")

    def kill_the_host(self):
        """While it has no seat of its own, and with moves under way."""
        check(self.host.sees["seat"] is None, "the host has made way")
        set_gate(self.gate, [2, 6])
        wait_for("play goes on", lambda: self.host.sees["turn"] >= [2, 3])
        self.host.kill()
        wait_for("the guest is told to wait", lambda: self.guest.sees["waiting"])
        self.host.launch()
        self.wait_for_everybody()

    def compare(self):
        self.play_until([self.deals + 1, 0])
        shown = {name: self.order("tally", name) for name in (*PHONES, SPECTATOR)}
        shown |= {app.name: app.sees["tally"] for app in (self.host, self.guest)}
        match_id = self.host.sees["match"]
        self.host.kill()
        with contextlib.closing(MatchStore(self.host.folder)) as store:
            sheet = store.load(match_id).match.sheet
        check(len(sheet) == self.deals, "every deal was played")
        expected = {name: signed(score) for name, score in counted_in_turn(sheet).items()}
        for name, tally in shown.items():
            check(dict(tally["standings"]) == expected, f"{name} shows {expected}, not {tally}")
            check(tally == shown["host"], f"{name} shows the host's tally, not {tally}")
        check(self.order("errors") == [], "no page had an error")
        for person in self.everyone:
            check(not person.errors.read_text(), f"{person.name} logged nothing")
        print(f"six screens show the same tally, which the saved moves bear out: {shown['host']}")

    def run(self):
        began = time.monotonic()
        self.gather()
        for fault in (self.lock_a_phone, self.reload_a_page, self.kill_the_host):
            fault()
            survived = fault.__name__.replace("_", " ")
            print(f"survived: {survived} ({time.monotonic() - began:.0f} s in)", flush=True)
        self.compare()


def counted_in_turn(sheet):
    """Each person's points, from the scores by seat and the rule for taking turns alone."""
    seats, queue, scores = ARRIVALS[:4], deque(ARRIVALS[4:]), Counter()
    for deal, line in enumerate(sheet):
        scores.update(dict(zip(seats, line.scores, strict=True)))
        queue.append(seats[deal % 4])
        seats[deal % 4] = queue.popleft()
    return scores


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5, choices=range(2, 101), metavar="2..100")
    deals = parser.parse_args().deals
    if os.geteuid() != 0 or not (shutil.which("ip") and shutil.which("chromium")):
        parser.error("this needs root, iproute2 and Chromium")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with contextlib.ExitStack() as stack:
        night = Night(stack, deals)
        try:
            night.run()
        except Failed as failure:
            print(f"FAILED: {failure}")
            for person in night.everyone:
                print(person.name, person.sees, person.errors.read_text())
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
