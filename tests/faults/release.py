"""Plays the first release against this checkout: `sudo python -m tests.faults.release`.

Two real apps, one of each version, play whole matches: nearby with each as the host, and online on
each version's server with each as the host. Both must show and save the same scores, and verify an
online shuffle, with nothing logged. Rules or terms that the release lacks must be refused with the
reason, and such rules played by two apps that have them.

It all happens in a network namespace with only loopback.
"""

import argparse
import contextlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.server.processes import await_port, free_port
from tests.support.release import RELEASE, ROOT, python_path, unpacked

PLAYER = Path(__file__).with_name("release_player.py")
PLACES = {"preset": "philippines-places", "players": 3}


class Version:
    def __init__(self, name, root):
        self.name, self.root = name, root
        self._environment = {key: value for key, value in os.environ.items() if "BIG2_" not in key}
        self._environment |= python_path(root) | {
            "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
            "QT_QPA_PLATFORM": "offscreen",
        }

    def start(self, stack, log, *arguments):
        """A Python process of this version, which ends when `stack` does."""
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=self.root,
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stack.enter_context(log.open("w")),
            text=True,
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        return process


class Player:
    def __init__(self, stack, folder, version, name, deals):
        self._name, self.log = f"{name} ({version.name})", folder / f"{name}.log"
        self._process = version.start(stack, self.log, PLAYER, folder / name, name, deals)
        assert Path(self.do("source")).is_relative_to(version.root)

    def begin(self, *action):
        print(json.dumps(action), file=self._process.stdin, flush=True)

    def finish(self):
        answer = json.loads(self._process.stdout.readline() or "{}")
        assert "result" in answer, f"{self._name}: {answer}\n{self.log.read_text()}"
        return answer["result"]

    def do(self, *action):
        self.begin(*action)
        return self.finish()


def play_match(host, guest, deals):
    host.do("sees", "阿寶")
    host.do("start")
    for player in (host, guest):
        player.begin("play")
    sheets = [*host.finish(), *guest.finish()]
    assert len(sheets[0]) == deals and sheets == sheets[:1] * 4, sheets


def nearby(host, guest, deals):
    host.do("follow", "nearby", "hostTable", "openTable", "startMatch")
    guest.do("follow", "nearby", "table:0", "lobbyStatus")
    play_match(host, guest, deals)


def online(host, guest, deals, url):
    host.do("paste", url)
    host.do("follow", "guest", "newTable", "openTable", "copyInvite")
    guest.do("paste", host.do("copy_invite"))
    guest.do("follow", "guest", "lobbyStatus")
    play_match(host, guest, deals)
    for player in (host, guest):
        player.do("sees", "Shuffle verified")


def nearby_refusal(host, guest, _):
    host.do("follow", "nearby", "hostTable", "openTable", "startMatch")
    guest.do("follow", "nearby", "table:0")
    guest.do("sees", "Update")


def turns_refusal(host, guest, _):
    host.do("follow", "nearby", "hostTable", "openTable")
    host.do("take_turns")
    host.do("follow", "openTable", "startMatch")
    guest.do("follow", "nearby", "table:0")
    guest.do("sees", "Update")


def online_refusal(host, guest, _, url):
    host.do("paste", url)
    host.do("follow", "guest", "newTable", "openTable", "copyInvite")
    guest.do("paste", host.do("copy_invite"))
    guest.do("press", "guest", "newer")


def server_refusal(host, _guest, _deals, url):
    host.do("paste", url)
    host.do("follow", "guest", "newTable", "openTable")
    host.do("press", "openTable", "does not have these rules")


def meet(hosting, visiting, serving, deals, rules=None, scene=None):
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        host = Player(stack, folder, hosting, "Ann", deals)
        guest = Player(stack, folder, visiting, "阿寶", deals)
        if rules:
            host.do("choose_rules", rules | {"match_deals": deals})
        if serving is None:
            (scene or nearby)(host, guest, deals)
        else:
            log, port = folder / "server.log", free_port()
            options = "--data-dir", folder / "server", "--port", port
            await_port(port, server := serving.start(stack, log, "-m", "big2.server", *options))
            try:
                (scene or online)(host, guest, deals, f"http://127.0.0.1:{port}")
            except AssertionError as error:
                error.add_note(f"The server's exit status: {server.poll()}\n{log.read_text()}")
                raise
            assert '"error"' not in log.read_text().lower(), log.read_text()
        for player in (host, guest):
            assert player.log.read_text() == "", player.log.read_text()
    where = f"on the server of {serving.name}" if serving else "nearby"
    under = f" under {rules['preset']}" if rules else ""
    outcome = "refused, with the reason" if scene else "passed"
    print(f"{hosting.name} hosts {visiting.name} {where}{under}: {outcome}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4, help="in each match")
    parser.add_argument("--commit", default=RELEASE, help="the other version")
    parser.add_argument("--isolated", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.isolated:
        again = [sys.executable, "-m", __spec__.name, "--isolated", *sys.argv[1:]]
        shell = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
        os.execvp("unshare", ["unshare", "-n", *shell, *again])
    with unpacked(options.commit) as folder:
        old, new = Version(options.commit, folder), Version("this checkout", ROOT)
        for serving in (None, new, old):
            meet(new, old, serving, options.deals)
            meet(old, new, serving, options.deals)
        meet(new, old, None, 1, PLACES, nearby_refusal)
        meet(new, old, None, 1, scene=turns_refusal)
        meet(new, old, new, 1, PLACES, online_refusal)
        meet(new, new, old, 1, PLACES, server_refusal)
        meet(new, old, old, 1, {"preset": "taiwan-online", "players": 2})
        for serving in (None, new):
            meet(new, new, serving, 1, PLACES)


if __name__ == "__main__":
    main()
