"""The JSON Lines stream. What each op answers is in test_operations.py."""

import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from big2.rules.limits import MAX_BYTES
from tests.cli.running import COMMAND, engine_replies

REQUEST = '{"op": "judge", "rules": "Hong Kong", "play": "8♦, 8♠", "table": "8c 8h"}'
REPLY = {"kind": "pair", "beats": True}


def test_each_reply_comes_before_the_next_request_is_sent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with ThreadPoolExecutor() as pool, subprocess.Popen([*COMMAND, "engine"], **pipes) as engine:
        try:
            for _ in range(2):
                engine.stdin.write(REQUEST.encode() + b"\n")
                assert json.loads(pool.submit(engine.stdout.readline).result(30)) == REPLY
        finally:
            engine.kill()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_marks_line_ends_and_an_unended_last_line(encoding):
    assert engine_replies(f"{REQUEST}\r\n{REQUEST}".encode(encoding)) == [REPLY, REPLY]


def test_a_bad_line_gets_one_error_and_the_next_is_served():
    bad = {
        b"": "blank",
        b"{": "not JSON",
        b"\xff\x00\x80": "not JSON",
        b"[1]": "JSON object",
        b"null": "JSON object",
        b"{}": "'op' is missing",
        b'{"op": "\\ud800\\n"}': "unknown op",
        b'{"n": ' + b"9" * 5000 + b"}": "too long",
        b"[" * 30_000: "nest",
        b" " * (MAX_BYTES + 1): "64 KB",
        b" " * (MAX_BYTES + 2): "64 KB",
        b"x" * 1_000_000: "64 KB",
    }
    longest = REQUEST.encode().ljust(MAX_BYTES) + b"\r\n"
    replies = engine_replies(b"".join(line + b"\n" + longest for line in bad))
    assert replies[1::2] == [REPLY] * len(bad)
    for reply, cause in zip(replies[::2], bad.values(), strict=True):
        assert list(reply) == ["error"]
        assert cause in reply["error"]


def test_brackets_and_dots_in_text_are_not_nesting():
    request = json.loads(REQUEST) | {"note": '"[{.' * 100, "weights": [0.5] * 100}
    assert engine_replies(json.dumps(request).encode()) == [REPLY]


def test_a_seed_makes_a_move_depend_on_the_position_alone():
    position = {"op": "move", "rules": "classic", "seat": 1, "hand": "5D 7C 9H JS KD 2C"}
    requests = [
        json.dumps(position | {"counts": [count, 6, 9, 9], "history": [[0, "3D"]]})
        for count in range(1, 13)
    ]
    stdin = "\n".join(requests + requests[::-1]).encode()
    replies = engine_replies(stdin, "--level", "Easy", "--seed", "5")
    assert all("move" in reply for reply in replies)
    assert replies == replies[::-1] == engine_replies(stdin, "--level", "easy", "--seed", "5")


def test_the_examples_in_the_manual_are_true():
    manual = (Path(__file__).parents[2] / "docs" / "cli.md").read_text(encoding="utf-8")
    requests, replies = zip(*re.findall(r"^> (.*)\n< (.*)", manual, re.MULTILINE), strict=True)
    assert engine_replies("\n".join(requests).encode()) == list(map(json.loads, replies))
