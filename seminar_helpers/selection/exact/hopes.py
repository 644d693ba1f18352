"""The walk's bounds: which children of a subset could still beat a record.

A score is RSS times a penalty for each slope beyond one a term. So a subset has hope only if the
least RSS that it can reach, times the least penalty that it must pay, is below a record.
"""

from typing import NamedTuple

import numpy as np

from ...inputs import EPS, Array, Indices, Mask
from ...problem import nested_rss, r_factor, squared_norms
from .records import Records


class Subsets(NamedTuple):
    """A stack of n subsets that may all still add the same later terms, of m columns in all."""

    kept: Mask  # (n, terms): the terms that each has
    k: Indices  # (n,): how many they are
    extra: Indices  # (n,): how many more slopes than terms it has
    A: Array  # (n, m + 1, rows): the later columns and y, with the kept columns projected out


class Hopes:
    """Child i of a subset adds free[i], and may go on to add any of the terms after that."""

    def __init__(self, records: Records, free: list[int], size: int) -> None:
        self.records = records
        self.size = size
        widths = records.problem.design.widths[free]
        self.single = widths == 1
        self.columns_from = widths[::-1].cumsum()[::-1]  # at i: how many columns free[i:] have
        # Where free[i] starts in any A, counted from its end. After the last term comes y, at -1.
        self.first_row = np.append(-1 - self.columns_from, -1)

        # A term that overlaps others may bring just one slope, however wide it is.
        extra = np.where(records.overlapping[free], 0, widths - 1)
        room = size - len(records.forced)
        after = _fewest_extra_slopes(extra, room)[1:]
        # At [i, s]: 1 over the least penalty for free[i] and s later terms; 0 if there are too few.
        self.discount = records.penalty ** -(extra[:, None] + after)

    def of_children(self, parents: Subsets, start: int, deep: bool) -> tuple[Mask, Mask]:
        """At [n, i - start]: whether child i of parent n may win as it is, and whether by growing.

        `deep` says whether the children have room to grow.
        """
        to_beat = self.records.to_beat.clip(0, 1e305)  # finite, so that 0 times it is 0
        penalty = self.records.penalty ** parents.extra[:, None]

        child_rss = self._rss_with_one_column(parents.A, start)
        may_grow = np.zeros(child_rss.shape, dtype=bool)
        if deep:
            # Dropping a term never lowers RSS, so this bounds the child and all its descendants.
            least_rss = self._rss_with_all_later_terms(parents.A, start)
            child_rss = np.maximum(child_rss, least_rss)
            may_grow = least_rss * penalty < self._loosest_target(to_beat, start)[parents.k]

        target = to_beat[parents.k + 1, None] * self.discount[start:, 0]
        may_win = child_rss * penalty < target
        return may_win, may_grow

    def _rss_with_one_column(self, A: Array, start: int) -> Array:
        """The RSS of each child by Exercise 3.9, less any rounding; 0 where it adds a factor."""
        norm2 = squared_norms(A.mT)
        with_y = (A @ A[:, -1:].mT)[..., 0]
        gain = with_y**2 / (norm2 + 1e-300)
        rounding = 8 * A.shape[2] * EPS
        rss = norm2[:, -1:] * (1 - rounding) - gain
        by_term = rss[:, self.first_row[start:-1]]
        return np.maximum(by_term, 0) * self.single[start:]

    def _rss_with_all_later_terms(self, A: Array, start: int) -> Array:
        """At [n, i - start]: the RSS of parent n with all of free[i:].

        Taken from the last term backwards, these models are nested, so one QR fits them all.
        """
        _, columns_and_y, rows = A.shape
        m = min(columns_and_y, rows) - 1  # more columns than this may fit y exactly
        backwards = -2 - np.arange(m)
        R = r_factor(A[:, np.append(backwards, -1)].mT)
        columns = self.columns_from[start:]
        rss = nested_rss(R)[:, np.minimum(columns, m)]
        return rss * (columns <= m)

    def _loosest_target(self, to_beat: Array, start: int) -> Array:
        """At [k, i - start]: the easiest record for the descendants of child i to beat.

        The parent has k terms. Each record is divided by the least penalty for reaching its size.
        """
        further = np.arange(1, self.discount.shape[1])  # terms beyond the child's
        sizes = np.arange(self.size)[:, None] + 1 + further
        records = to_beat.take(sizes, mode="clip")  # at [k, further]; the last size is never open
        targets = records[:, None, :] * self.discount[start:, 1:]
        return targets.max(axis=2)


def _fewest_extra_slopes(extra: Indices, room: int) -> Array:
    """At [i, s]: the least sum of s of the numbers extra[i:], or infinity if there are too few."""
    fewest = np.full((len(extra) + 1, room + 1), np.inf)
    fewest[:, 0] = 0
    for s in range(1, room + 1):
        starting_here = extra + fewest[1:, s - 1]  # take this one, and s - 1 of those after it
        from_the_end = np.minimum.accumulate(starting_here[::-1])
        fewest[:-1, s] = from_the_end[::-1]
    return fewest
