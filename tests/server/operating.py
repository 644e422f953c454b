"""`big2-server COMMAND`, as an operator would run it beside a test's server."""

import contextlib
import io
import json
import re

from big2.server.main import main


class Refusal(Exception):
    pass


def operate(server, *words):
    """What it printed, or raises the one line of its refusal."""
    return command(*words, *options_of(server))


def options_of(server):
    config = server.node.config
    shared = ["--database-url", config.database_url, "--valkey-url", config.valkey_url]
    store = shared if config.database_url else ["--data-dir", config.data_dir]
    return [*store, "--public-url", server.url]


def command(*words):
    out, errors = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(errors):
        try:
            status = main(list(map(str, words)))
        except SystemExit as ended:
            status = ended.code
    if status:
        raise Refusal(out.getvalue() + errors.getvalue())
    return out.getvalue().strip()


def listed(server, *words):
    return json.loads(operate(server, *words, "--json"))


def doctor(*options):
    """By part: what it says to change, or nothing."""
    try:
        report = command("doctor", *options)
    except Refusal as refusal:
        report = str(refusal)
        assert "FIX" in report, report
    return dict(re.findall(r"^(?:ok|FIX) +(\w+) .*(?:\n +(.*))?", report, re.MULTILINE))
