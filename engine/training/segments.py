"""Arithmetic on rows that come in runs: the moves of one decision, then those of the next."""

import numpy as np

from big2.bots.network import Floats
from training.simulator import Ints


class Segments:
    def __init__(self, counts: Ints) -> None:
        self.counts = counts
        self.starts = np.cumsum(counts) - counts

    def spread(self, values: Floats) -> Floats:
        """One row a decision, repeated for each of its moves."""
        return np.repeat(values, self.counts, axis=0)

    def total(self, values: Floats) -> Floats:
        totals: Floats = np.add.reduceat(values, self.starts)
        return totals

    def total_rows(self, rows: Floats) -> Floats:
        """The same as `total`, and several times faster on wide rows."""
        totals = np.empty((len(self.counts), rows.shape[1]), rows.dtype)
        for count in np.unique(self.counts):
            alike = np.flatnonzero(self.counts == count)
            totals[alike] = rows[self.starts[alike] + np.arange(count)[:, None]].sum(axis=0)
        return totals

    def log_softmax(self, logits: Floats) -> Floats:
        shifted = logits - self.spread(np.maximum.reduceat(logits, self.starts))
        return shifted - self.spread(np.log(self.total(np.exp(shifted))))

    def argmax(self, values: Floats) -> Ints:
        """The row of each decision's first highest value."""
        highest = np.flatnonzero(values == self.spread(np.maximum.reduceat(values, self.starts)))
        return highest[np.searchsorted(highest, self.starts)]

    def rows(self, decisions: Ints) -> Ints:
        """The rows of these decisions, in their order."""
        picked = Segments(self.counts[decisions])
        shifts = np.repeat(self.starts[decisions] - picked.starts, picked.counts)
        rows: Ints = shifts + np.arange(len(shifts))
        return rows
