"""The compiled simulator: builds it on first use and plays batches of deals in step."""

import ctypes
import os
import shutil
import subprocess
import tempfile
import weakref
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from big2.bots.features import MOVE_FEATURES, STATE_FEATURES
from big2.bots.ladder import ladder_for
from big2.bots.network import Floats
from big2.bots.stakes import stakes_for
from big2.rules import Game, Ruleset
from training.native_rules import NativeRules, to_native

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

SEATS = 4
CRITIC_SEAT_FEATURES = 59
CRITIC_FEATURES = 295

_SOURCE = Path(__file__).with_name("native") / "batch.cpp"
# Fused multiply-adds would round differently from Python, and so split some hands differently.
_FLAGS = ("-std=c++20", "-O3", "-march=native", "-ffp-contract=off", "-shared", "-fPIC")


class BuildError(Exception):
    """The simulator could not be compiled."""


class Step(NamedTuple):
    """One decision for each unfinished deal. `cards` and `moves` have `counts` rows for each.

    `seats` are the mover's, then the next, opposite and previous ones. `cards` are by strength.
    `gone` is how many seats are out. `pars` are the scores, in units and in the order of `seats`,
    from which values are counted.
    """

    deals: Ints
    seats: Ints
    gone: Ints
    pars: Floats
    counts: Ints
    cards: Ints
    states: Floats
    moves: Floats
    critics: Floats


class Standing(NamedTuple):
    """By deal, then by seat. But `order` lists the seats that are out, and then -1s."""

    hands: Ints
    scores: Ints
    order: Ints
    winner_leads: Flags


def compiler() -> str | None:
    return shutil.which(os.environ.get("CXX", "c++"))


@cache
def _library() -> ctypes.CDLL:
    program = compiler()
    if program is None:
        raise BuildError("training needs a C++20 compiler: install g++ or clang++, or set CXX")
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder) / "simulator.so"
        command = [program, *_FLAGS, str(_SOURCE), "-o", str(built)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            raise BuildError(f"{program} could not build the simulator:\n{done.stderr}")
        library = ctypes.CDLL(str(built))
    library.create.restype = ctypes.c_void_p
    widths = np.empty(4, np.int64)
    library.widths(widths.ctypes)
    expected = [STATE_FEATURES, MOVE_FEATURES, CRITIC_FEATURES, ctypes.sizeof(NativeRules)]
    if widths.tolist() != expected:
        raise BuildError(f"the simulator's row widths are {widths}, but Python expects {expected}")
    return library


class Simulator:
    """Plays under any of `rulesets`. Dragons and redeals involve no decision and are left out."""

    def __init__(self, rulesets: Sequence[Ruleset]) -> None:
        self.units = np.array([stakes_for(rules).unit for rules in rulesets], np.float32)
        self._rules = (NativeRules * len(rulesets))(*map(to_native, rulesets))
        self._library = _library()
        self._batch = ctypes.c_void_p(self._library.create())
        self._deals = 0
        weakref.finalize(self, self._library.destroy, self._batch)

    def start(self, rules: Ints, seeds: Ints, sketches: Flags, *, skip_forced: bool = True) -> None:
        """Deal once for each entry. A sketch starts from short hands of random lengths."""
        self._deals = len(rules)
        self._library.start(
            self._batch,
            ctypes.c_int64(len(rules)),
            self._rules,
            *_pointers(rules, seeds, sketches),
            ctypes.c_int64(skip_forced),
        )

    def resume(self, games: Sequence[Game]) -> None:
        """Take up games under the first rules, which differ only in how the hidden cards lie."""
        rules, board = games[0].rules, games[0].board
        by_strength = ladder_for(rules).by_strength
        history = np.array([by_strength(move) for _, move in board.history], np.int64)
        dealt = np.zeros((len(games), SEATS), np.int64)
        dealt[:, : rules.players] = [list(map(by_strength, game.hands)) for game in games]
        for (seat, _), move in zip(board.history, history, strict=True):
            dealt[:, seat] |= move
        self._deals = len(games)
        self._library.resume(
            self._batch,
            ctypes.c_int64(len(games)),
            self._rules,
            dealt.ctypes,
            ctypes.c_int64(board.history[0][0] if board.history else board.turn),
            ctypes.c_int64(board.winner_leads),
            history.ctypes,
            ctypes.c_int64(len(history)),
        )

    def observe(self, *, for_critic: bool = True) -> Step | None:
        """The decisions now due, or None when every deal is over."""
        sizes = np.empty(2, np.int64)
        self._library.pending(self._batch, sizes.ctypes)
        decisions, moves = sizes.tolist()
        if not decisions:
            return None
        step = Step(
            np.empty(decisions, np.int64),
            np.empty((decisions, SEATS), np.int64),
            np.empty(decisions, np.int64),
            np.empty((decisions, SEATS), np.float32),
            np.empty(decisions, np.int64),
            np.empty(moves, np.int64),
            np.empty((decisions, STATE_FEATURES), np.float32),
            np.empty((moves, MOVE_FEATURES), np.float32),
            np.empty((decisions * for_critic, CRITIC_FEATURES), np.float32),
        )
        self._library.observe(self._batch, ctypes.c_int64(for_critic), *_pointers(*step))
        return step

    def branch(self, deals: Ints) -> None:
        """Copy these unfinished deals. The copies come last, by their numbers and in `act`."""
        self._deals += len(deals)
        self._library.branch(self._batch, ctypes.c_int64(len(deals)), *_pointers(deals))

    def act(self, choices: Ints) -> None:
        """Make one move in each unfinished deal, given as its index among that deal's moves."""
        self._library.act(self._batch, *_pointers(choices))

    def standing(self) -> Standing:
        standing = Standing(
            np.empty((self._deals, SEATS), np.int64),
            np.empty((self._deals, SEATS), np.int64),
            np.empty((self._deals, SEATS), np.int64),
            np.empty(self._deals, np.bool_),
        )
        self._library.inspect(self._batch, *_pointers(*standing))
        return standing


def _pointers(*arrays: NDArray[Any]) -> list[object]:
    return [np.ascontiguousarray(array).ctypes for array in arrays]
