"""Kills the game at random moments, and checks that every move it had shown was saved.

python -m tests.faults.kill [--kills N] [--seed S]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path


def play(folder):
    """Runs in the child: plays without end, printing each position as it is shown."""
    from big2_qt import launch
    from big2_qt.app import App
    from tests.support.autoplay import autoplay

    async def work():
        app = App(folder, pace=0.01)
        table = app.model.table_view

        def report():
            frame = table.session and table.session.frame
            if frame and frame.view.cards:
                moves = [int(cards) for _, cards in frame.view.cards.board.history]
                print(json.dumps([frame.view.match_id, frame.view.deal, moves]), flush=True)

        table.log_view.changed.connect(report)
        print("null", flush=True)
        await autoplay(app)

    launch.run(work)


def last_shown_before_a_kill(folder, rng):
    command = [sys.executable, "-m", "tests.faults.kill", "--play", folder]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as game:
        # One kill in five lands while the saves are being opened; the rest land in play.
        lines = [
            game.stdout.readline() for _ in range(rng.choice([1, *rng.sample(range(2, 40), 4)]))
        ]
        time.sleep(rng.uniform(0, 0.3))
        if game.poll() is not None:
            sys.exit("the game ended by itself")
        game.kill()
        lines += game.stdout.readlines()
    return json.loads([line for line in lines if line.endswith(b"\n")][-1])


def check(folder, shown):
    from big2.store.matches import MatchStore
    from big2.store.settings import SettingsFile

    settings = SettingsFile(folder)
    settings.load()
    match_id, deal, moves = shown
    with closing(MatchStore(folder)) as store:
        saved, problems = store.load(match_id), store.take_problems()
    if problems or settings.problem or saved is None or list(folder.glob("*.damaged-*")):
        sys.exit(f"the saves were damaged: {problems} {settings.problem}")
    stored = [int(move.cards) for move in saved.match.record.deals[deal - 1].moves]
    if stored[: len(moves)] != moves:
        sys.exit(f"deal {deal} showed {len(moves)} moves, and {len(stored)} were saved")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        play(args.play)
    rng, shown = random.Random(args.seed), None
    with tempfile.TemporaryDirectory() as scratch:
        for kill in range(1, args.kills + 1):
            shown = last_shown_before_a_kill(scratch, rng) or shown
            if shown:
                check(Path(scratch), shown)
                print(f"kill {kill}: deal {shown[1]}, move {len(shown[2])} was saved", flush=True)
    print(f"{args.kills} kills lost no move that was shown")


if __name__ == "__main__":
    main()
