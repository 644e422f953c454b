"""Answer JSON Lines: one request a line in, one reply a line out."""

import argparse
import codecs
import io
import json
import sys
from collections.abc import Iterator

from big2.bots import Level
from big2.cli.errors import CommandError
from big2.cli.fields import Json, wrong_type
from big2.cli.operations import answer
from big2.rules.limits import MAX_BYTES, MAX_DEPTH, too_deep, too_large


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = """The ops are judge, legal, move, replay and analyse. For example:
        {"op": "judge", "rules": "hong-kong", "play": "8D 8S", "table": "8C 8H"}"""
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=[level.value for level in Level],
        default=Level.HARD.value,
        help="the bot that answers move (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, help="make move repeatable for each position")


def run(args: argparse.Namespace) -> int:
    if sys.stdin is None:
        raise CommandError("standard input is closed")
    for line in _lines(io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))):
        try:
            reply = answer(_parse(line), Level(args.level), args.seed)
        except CommandError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)
    return 0


def _lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line; of one over the limit, only enough to show that it is."""
    wide = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = io.TextIOWrapper(stream, "utf-16" if wide else "utf-8", "replace", newline="\n")
    most = MAX_BYTES + len("\r\n")
    while line := text.readline(most):
        yield line.removesuffix("\n").removesuffix("\r")
        while len(line) == most and not line.endswith("\n"):
            line = text.readline(most)


def _parse(line: str) -> Json:
    if too_large(line):
        raise CommandError(f"a request may be at most {MAX_BYTES // 1024} KB")
    if not line.strip():
        raise CommandError("the line is blank: a request is a JSON object on one line")
    if too_deep(line):
        raise CommandError(f"a request may nest at most {MAX_DEPTH} deep")
    try:
        request = json.loads(line.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        raise CommandError(f"the request is not JSON: {error.msg}, column {error.colno}") from None
    except ValueError:  # Python refuses to convert a number of thousands of digits.
        raise CommandError("a number in the request is too long") from None
    if not isinstance(request, dict):
        raise wrong_type("a request", "a JSON object", request)
    return request
