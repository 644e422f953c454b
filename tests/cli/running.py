"""Run `big2-cli` as an outside program would."""

import json
import subprocess
import sys

COMMAND = [sys.executable, "-c", "from big2.cli.main import main; raise SystemExit(main())"]


def run_cli(*arguments, stdin=b""):
    return subprocess.run([*COMMAND, *arguments], input=stdin, capture_output=True, timeout=60)


def engine_replies(stdin, *arguments):
    done = run_cli("engine", *arguments, stdin=stdin)
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]
