"""`big2-server COMMAND`, as an operator would run it beside a test's server."""

import contextlib
import io
import json

from big2.server.main import main


class Refusal(Exception):
    pass


def operate(server, *words):
    """What it printed, or raises the one line of its refusal."""
    config = server.node.config
    place = ["--database-url", config.database_url] if config.database_url else []
    return command(*words, "--data-dir", config.data_dir, "--public-url", server.url, *place)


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
