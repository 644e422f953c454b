"""The players that an arena can seat: the bots, the baselines and outside programs."""

import difflib
import json
import os
import queue
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from typing import IO

from big2.bots import choose_move
from big2.bots.baselines import greedy_move, random_move
from big2.bots.roster import BOTS
from big2.cli.errors import CommandError
from big2.cli.fields import read_move, write_move
from big2.cli.position import position_to_json
from big2.rules import Cards, IllegalMove, SeatView, why_illegal

Player = Callable[[SeatView, Random], Cards]

_BUILT_IN: dict[str, Player] = {
    **{name: partial(choose_move, bot) for name, bot in BOTS.items()},
    "random": random_move,
    "greedy": lambda view, _: greedy_move(view),
}
_PROGRAM = "cmd:"
_LONGEST_REPLY = 65_536
_LONGEST_QUOTE = 200


def check_player(name: str) -> None:
    """Raise `CommandError` unless `name` has the form of a player."""
    if name.startswith(_PROGRAM):
        _command(name)
    elif name.lower() not in _BUILT_IN:
        nearest = difflib.get_close_matches(name.lower(), _BUILT_IN, 1)
        advice = f"did you mean {nearest[0]}?" if nearest else f"use {', '.join(_BUILT_IN)}"
        raise CommandError(f"unknown player {name!r}: {advice} (a program is cmd:COMMAND)")


@contextmanager
def open_player(name: str, timeout: float) -> Iterator[Player]:
    if not name.startswith(_PROGRAM):
        yield _BUILT_IN[name.lower()]
        return
    with tempfile.TemporaryFile() as complaints:
        program = _Program(name, timeout, complaints)
        try:
            yield lambda view, _: program.move(view)
        finally:
            program.stop()


def _command(name: str) -> list[str] | str:
    text = name.removeprefix(_PROGRAM)
    if not text.strip():
        raise CommandError("cmd: must be followed by the command that starts the program")
    try:
        return text if sys.platform == "win32" else shlex.split(text)
    except ValueError as error:
        raise CommandError(f"cannot read the command in {name!r}: {error}") from None


class _Program:
    """An outside bot. A thread does the talking, so that a silent one can be given up on."""

    def __init__(self, name: str, timeout: float, complaints: IO[bytes]) -> None:
        self._name = name
        self._timeout = timeout
        self._complaints = complaints
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        try:
            self._process = subprocess.Popen(
                _command(name),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=complaints,
                process_group=0,
            )
        except OSError as error:
            raise CommandError(f"cannot start {name!r}: {error.strerror}") from None
        pipes = (self._process.stdin, self._process.stdout)
        threading.Thread(target=self._talk, args=pipes, daemon=True).start()

    def move(self, view: SeatView) -> Cards:
        request = json.dumps({"op": "move", **position_to_json(view)})
        self._requests.put(request.encode() + b"\n")
        try:
            move = _read_reply(self._await_reply())
            if refusal := why_illegal(view, move):
                raise CommandError(
                    f"made an illegal move, {write_move(move)}: {IllegalMove(refusal)}"
                )
        except CommandError as error:
            raise CommandError(f"{self._name!r} {error}; the request was {request}") from None
        return move

    def stop(self) -> None:
        self._requests.put(b"")
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)  # With whatever it has started.
        self._process.wait()

    def _talk(self, to_program: IO[bytes], from_program: IO[bytes]) -> None:
        with suppress(OSError), from_program, to_program:
            while request := self._requests.get():
                to_program.write(request)
                to_program.flush()
                self._replies.put(from_program.readline(_LONGEST_REPLY))
        self._replies.put(b"")

    def _await_reply(self) -> bytes:
        try:
            line = self._replies.get(timeout=self._timeout)
        except queue.Empty:
            raise CommandError(
                f"gave no reply in {self._timeout:g} s (it must flush each line; see --timeout)"
            ) from None
        if not line:
            raise CommandError(self._last_words())
        return line

    def _last_words(self) -> str:
        try:
            ending = f"exited with status {self._process.wait(1)}"
        except subprocess.TimeoutExpired:
            ending = "closed its input or output"
        self._complaints.seek(max(self._complaints.seek(0, os.SEEK_END) - _LONGEST_REPLY, 0))
        lines = self._complaints.read(_LONGEST_REPLY).strip().splitlines()
        return f"{ending}, saying {_quote(lines[-1])}" if lines else ending


def _read_reply(line: bytes) -> Cards:
    try:
        return read_move("move", json.loads(line)["move"])
    except (ValueError, TypeError, KeyError, RecursionError, CommandError):
        raise CommandError(f'replied {_quote(line)}, not a move such as {{"move": "4D"}}') from None


def _quote(line: bytes) -> str:
    return repr(line.strip()[:_LONGEST_QUOTE].decode(errors="replace"))
