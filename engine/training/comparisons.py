"""Pairs of moves, each played out in the same deal, so that the luck of the cards cancels."""

from typing import NamedTuple

import numpy as np

from big2.bots.network import Floats, Network
from training.segments import Segments
from training.settings import TrainingSettings
from training.simulator import Ints
from training.tables import Tables, preferences, wins_first

# A move this many logits behind the best is compared with it about four times in ten.
_CLOSE = 3.0
_SKETCH_SHARE = 0.05


class Comparisons(NamedTuple):
    """Each state has two `moves`, the best and another, and what the mover `gains` by the other."""

    states: Floats
    moves: Floats
    gains: Floats


def compare(
    tables: Tables,
    policy: Network,
    past: Network,
    settings: TrainingSettings,
    count: int,
    rng: np.random.Generator,
) -> Comparisons:
    """Play `count` deals with the best moves, and a copy of the deal for each close alternative."""
    simulator = tables.simulator
    deals = tables.deal(count, _SKETCH_SHARE, settings.refining_match_share, rng)
    originals, found = np.arange(count), []
    while step := simulator.observe(for_critic=False):
        copied = deals.picked(originals)
        copied.matches.fill_in(step)
        pooled = copied.pooled[step.deals, step.seats[:, 0]]
        logits = wins_first(step, preferences(step, pooled, past, policy))
        segments = Segments(step.counts)
        best = segments.argmax(logits)
        others = _close_moves(segments, logits, best, rng)
        at = np.searchsorted(segments.starts, others, side="right") - 1
        wanted = (step.deals[at] < count) & ~pooled[at]
        others, at = others[wanted], at[wanted]
        pairs = np.stack((best[at], others), axis=1)
        found.append((step.states[at], step.moves[pairs], step.seats[at, 0]))
        originals = np.concatenate((originals, step.deals[at]))
        simulator.branch(step.deals[at])
        simulator.act(np.concatenate((best - segments.starts, others - segments.starts[at])))
    states, moves, seats = map(np.concatenate, zip(*found, strict=True))
    rewards, copies = tables.rewards(deals.picked(originals)), np.arange(count, len(originals))
    return Comparisons(states, moves, rewards[copies, seats] - rewards[originals[copies], seats])


def _close_moves(segments: Segments, logits: Floats, best: Ints, rng: np.random.Generator) -> Ints:
    """Random rows, the likelier the closer to the best. A decision expects one at most."""
    behind = np.minimum((segments.spread(logits[best]) - logits) / _CLOSE, 20)
    chances = 1 / np.cosh(behind) ** 2
    chances[best] = 0
    chances /= segments.spread(np.maximum(segments.total(chances), 1))
    return np.flatnonzero(rng.random(len(chances)) < chances)
