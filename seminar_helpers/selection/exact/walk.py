"""Grow subsets by one term at a time, in a fixed order: the search for factors and wide data.

The terms stand in a list, `free`. A subset whose last term is free[i - 1] has a child for each of
free[i], free[i + 1], ..., which adds that term. So every subset is reached exactly once. A child is
scored only if it may beat a record, and gets children only if one of its descendants may.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...inputs import Array, Indices, Mask
from ...problem import r_factor, squared_norms
from ..enumeration import remainders
from ..progress import Progress
from .hopes import Hopes, Subsets
from .records import Records
from .stacks import distinct, joined, rows_of
from .tree import Nodes, as_roots

WAITING = 4_000_000  # numbers in all pools together; one that passes its part is drained first


class Pool(NamedTuple):
    """Where subsets wait, so that those which have the same choices can grow together."""

    start: int  # they may add free[start], or any later term
    deep: bool  # whether they have room for two more terms, and not only for one


class Children(NamedTuple):
    """A stack of n children, each of which adds a term of the same width to its parent."""

    parent: Indices  # (n,): its row in the stack of parents
    place: Indices  # (n,): it adds free[place]
    Q: Array  # (n, width, rows): the new directions that the term brings, and then rows of zeros
    rank: Indices  # (n,): how many new directions there are
    extra: Indices  # (n,): how many more slopes than terms the child has


class Walk:
    """The last `plain` of the terms, which are independent single columns, are left to the tree."""

    def __init__(
        self, records: Records, free: list[int], size: int, progress: Progress, plain: int = 0
    ) -> None:
        self.records = records
        self.free = np.array(free)
        self.size = size
        self.progress = progress
        self.stop = len(free) - plain
        self.widths = records.problem.design.widths[free]
        self.hopes = Hopes(records, free, size)
        self.first_row = self.hopes.first_row
        self.floor = _rounding_floors(records, free)
        self.share = _shares(len(free), size - len(records.forced))
        self.pools: defaultdict[Pool, list[Subsets]] = defaultdict(list)

    def run(self) -> Iterator[Nodes]:
        """Offer each subset that could beat a record, and yield the roots for the tree."""
        deep = self.size >= len(self.records.forced) + 2
        self.pools[Pool(0, deep)].append(self._forced_subset())
        while self.pools:
            # The earliest pool goes first, because its children fill the later ones.
            yield from self._grow(min(self.pools))

    def _forced_subset(self) -> Subsets:
        """A stack of one subset, which has the forced terms alone."""
        problem = self.records.problem
        forced = self.records.forced
        held = problem.design.columns(forced)
        kept = np.zeros((1, len(problem.design.terms)), dtype=bool)
        kept[0, forced] = True
        k = np.array([len(forced)])
        A = remainders(problem, held, problem.design.columns(self.free))
        return Subsets(kept, k, extra=len(held) - k, A=A.T[None])

    def _grow(self, pool: Pool) -> Iterator[Nodes]:
        """Empty one pool: score the children that may win, and queue those that may by growing."""
        parents = joined(self.pools.pop(pool))
        may_win, may_grow = self.hopes.of_children(parents, pool.start, pool.deep)
        hopeful = may_win | may_grow  # at [parent, place - start]
        walked = self.stop - pool.start
        finished = self._work_below(pool.start, parents.k).sum()  # less what is put off below

        for children in self._children(parents, pool.start, hopeful[:, :walked]):
            where = children.parent, children.place - pool.start
            useful = children.rank > 0  # a term that brings nothing new does not count
            self._score(parents, rows_of(children, useful & may_win[where]))

            growing = rows_of(children, useful & may_grow[where])
            k = parents.k[growing.parent] + 1
            finished -= self._work_below(growing.place + 1, k).sum()
            for later_pool in self._queue(parents, growing):
                if self._is_full(later_pool):
                    yield from self._grow(later_pool)

        for_the_tree = np.flatnonzero(hopeful[:, walked:].any(axis=1))
        for roots in self._roots(parents, for_the_tree):
            finished -= roots.share.sum()
            yield roots
        self.progress.advance(finished)

    def _children(self, parents: Subsets, start: int, wanted: Mask) -> Iterator[Children]:
        """The children marked in `wanted`, in one stack for each width of the added term."""
        offsets, all_parents = wanted.T.nonzero()
        all_places = start + offsets
        widths = self.widths[all_places]
        for width in distinct(widths):
            parent = all_parents[widths == width]
            place = all_places[widths == width]
            term_rows = self.first_row[place, None] + np.arange(width)
            Z = parents.A[parent[:, None], term_rows]  # what the parent leaves of the term
            Q, rank = _new_directions(Z, self.floor[place, None])
            extra = parents.extra[parent] + rank - 1
            yield Children(parent, place, Q, rank, extra)

    def _score(self, parents: Subsets, children: Children) -> None:
        """Fit these children, and offer them to the records."""
        if len(children.parent) == 0:
            return
        y = parents.A[children.parent, -1:]
        residuals = _project_out(children.Q, y)[:, 0]
        rss = squared_norms(residuals.T)
        scores = rss * self.records.penalty**children.extra
        added = self.free[children.place]
        self.records.offer_extended(parents.kept, children.parent, added, scores)

    def _queue(self, parents: Subsets, children: Children) -> Iterator[Pool]:
        """Put the children in the pools where they belong, and yield each pool that has grown."""
        k = parents.k[children.parent] + 1
        deep = k + 2 <= self.size
        keys = 2 * children.place + deep  # one number for each pool
        for key in distinct(keys):
            place, is_deep = divmod(key, 2)
            (group,) = (keys == key).nonzero()
            parent = children.parent[group]

            kept = parents.kept[parent]
            kept[:, self.free[place]] = True
            later_terms = parents.A[parent, self.first_row[place + 1] :]
            A = _project_out(children.Q[group], later_terms)

            pool = Pool(place + 1, bool(is_deep))
            self.pools[pool].append(Subsets(kept, k[group], children.extra[group], A))
            yield pool

    def _is_full(self, pool: Pool) -> bool:
        numbers = sum(subsets.A.size for subsets in self.pools[pool])
        return numbers > WAITING / len(self.free)

    def _roots(self, parents: Subsets, rows: Indices) -> Iterator[Nodes]:
        """Make these parents roots of the tree, in which only the plain terms are undecided."""
        admitted = [n for n in rows if self.records.admits(parents.kept[n].nonzero()[0])]
        if not admitted:
            return
        plain_terms = parents.A[admitted, self.first_row[self.stop] :]
        R = r_factor(plain_terms.mT)
        penalty = self.records.penalty ** parents.extra[admitted, None]
        R[..., -1] *= np.sqrt(penalty)  # scale y, so that the tree's RSS is the score
        share = self._work_below(self.stop, parents.k[admitted])
        yield as_roots(parents.kept[admitted], self.free[self.stop :], R, share)

    def _work_below(self, start: int | Indices, k: Indices) -> Array:
        """For the progress bar: the share of all subsets that descend from each of these."""
        return self.share[start, self.size - k]


def _shares(terms: int, room: int) -> Array:
    """At [i, s]: the subsets of free[i:] with up to s terms, as a share of the whole search."""
    ways = np.ones((terms + 1, room + 1))
    for s in range(1, room + 1):
        # Choose nothing, or choose a first term and up to s - 1 of those after it.
        after_first = ways[1:, s - 1]
        ways[:-1, s] += after_first[::-1].cumsum()[::-1]
    return ways / ways[0, room]


def _rounding_floors(records: Records, free: list[int]) -> Array:
    """For each term, the length below which what is left of it is rounding error."""
    design = records.problem.design
    resolution = records.problem.resolution
    widths = design.widths[free]
    starts = widths.cumsum() - widths
    floors = np.maximum.reduceat(resolution[design.columns(free)], starts)
    # A factor's rank is not checked again, so its floor covers the forced columns' rounding too.
    of_forced = resolution[design.columns(records.forced)].max(initial=0)
    return np.where(widths > 1, np.maximum(floors, of_forced), floors)


def _new_directions(Z: Array, floor: Array) -> tuple[Array, Indices]:
    """Orthonormal rows for the directions in which each Z passes its floor, and their number."""
    if Z.shape[1] == 1:  # one row needs only its length, which is much quicker than an SVD
        length = np.sqrt(squared_norms(Z.mT))
        real = length > floor
        Q = Z / np.where(real, length, np.inf)[..., None]
    else:
        _, length, directions = np.linalg.svd(Z, full_matrices=False)
        real = length > floor
        Q = directions * real[..., None]
    return Q, real.sum(axis=1)


def _project_out(Q: Array, A: Array) -> Array:
    """Take the directions in Q's rows out of A's rows, in place."""
    A -= (A @ Q.mT) @ Q
    return A
