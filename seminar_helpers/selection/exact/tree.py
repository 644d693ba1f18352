"""Branch and bound over the tree of subsets, as docs/best-subset.md describes it.

A node has kept columns and m undecided ones. Its child i keeps the first i of those too, drops the
next, and leaves the rest undecided. Throughout, s counts the undecided columns that a subset takes.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...dependence import first_dependency
from ...inputs import Array, Indices, Mask
from ...problem import Columns, nested_rss, r_factor, upper_ones
from ..progress import Progress
from .bounds import child_bounds, pair_may_win
from .records import Records
from .stacks import joined, rows_of

POOL_LIMIT = 30_000  # numbers in one pool; a fuller one is drained first, while it fits the cache


class Nodes(NamedTuple):
    """A stack of n nodes with m undecided columns each."""

    kept: Mask  # (n, p)
    undecided: Indices  # (n, m)
    A: Array  # (n, m + 2, m + 1): the undecided columns and y, with the kept ones projected out
    bound: Array  # (n, m + 1): no subset with s of the undecided columns has RSS below bound[s]
    share: Array  # (n,): of the whole search, for the progress bar

    @property
    def m(self) -> int:
        return self.undecided.shape[1]


class Pools:
    """Nodes wait here, sorted by m, so that many can be visited at once."""

    def __init__(self) -> None:
        self.waiting: defaultdict[int, list[Nodes]] = defaultdict(list)
        self.numbers: defaultdict[int, int] = defaultdict(int)

    def add(self, nodes: Nodes) -> None:
        m = nodes.m
        self.waiting[m].append(nodes)
        self.numbers[m] += nodes.A.size

    def full(self) -> list[int]:
        return [m for m, numbers in self.numbers.items() if numbers > POOL_LIMIT]

    def pop(self, m: int) -> Nodes:
        del self.numbers[m]
        return joined(self.waiting.pop(m))


def search_tree(records: Records, roots: Iterator[Nodes], progress: Progress) -> None:
    """Improve the records until no subset below any of the roots can beat one."""
    pools = Pools()
    while True:
        if full := pools.full():
            m = min(full)  # small nodes have few children, so this frees memory soonest
        elif root := next(roots, None):
            pools.add(root)
            continue
        elif pools.waiting:
            m = max(pools.waiting)  # the children of large nodes fill the other pools
        else:
            return
        nodes = pools.pop(m)
        finished = nodes.share.sum()
        for children in visit(nodes, records):
            pools.add(children)
            finished -= children.share.sum()
        progress.advance(finished)


def visit(nodes: Nodes, records: Records) -> Iterator[Nodes]:
    """Score each node's m + 1 nested models, and yield the children that could still win."""
    m = nodes.m
    sizes = nodes.kept.sum(axis=1)[:, None] + np.arange(m + 1)  # at [n, s]
    hopeful = _hopeful_sizes(nodes, records.to_beat[sizes])
    (alive,) = np.nonzero(hopeful.any(axis=1))
    if len(alive) == 0:
        return
    nodes = nodes._replace(bound=np.where(hopeful, nodes.bound, np.inf))
    if len(alive) < len(sizes):
        nodes = rows_of(nodes, alive)
        sizes = sizes[alive]

    R = r_factor(nodes.A)
    _offer_nested(nodes, nested_rss(R), sizes, records)

    # A child has s < m. With s = i, child i holds only a nested model, which was just scored.
    # So child i is worth a look only if some s > i can still win, and deep in the tree few can.
    _, open_s = hopeful[:, :m].nonzero()
    count = int(open_s.max(initial=0))
    if count == 0:
        return

    W = np.linalg.inv(R[:, :m, :m])
    V = W @ W.mT  # the inverse of the undecided columns' inner products
    beta = (W @ R[:, :m, m:])[..., 0]  # their slopes, when all are in the model

    bound = child_bounds(R, V, beta, count)  # at [n, i, s]
    bound = np.maximum(bound, nodes.bound[:, None, :m])  # what holds for a node holds below it
    bound = np.where(upper_ones(m, 1)[:count], bound, np.inf)  # only s > i is left to do
    may_win = bound < records.to_beat[sizes[:, None, :m]]
    i, n = may_win.any(axis=2).T.nonzero()  # child i of node n, sorted by i
    if len(i):
        order = _child_order(V, beta, n, i)
        yield from _children(nodes, R, n, i, order, bound[n, i])


def _hopeful_sizes(nodes: Nodes, to_beat: Array) -> Mask:
    """At [n, s]: whether node n may still hold a winner. Records have fallen while it waited."""
    hopeful = nodes.bound < to_beat
    if nodes.m > 2 and hopeful[:, 2].any():
        hopeful[:, 2] &= pair_may_win(nodes.A, to_beat[:, 2])
    return hopeful


def _offer_nested(nodes: Nodes, rss: Array, sizes: Indices, records: Records) -> None:
    """rss[n, s] belongs to node n's kept columns and its first s undecided ones."""
    records.models_visited += rss.size
    better = rss < records.to_beat[sizes]
    for n, s in zip(*better.nonzero()):
        (kept,) = nodes.kept[n].nonzero()
        records.offer([*kept, *nodes.undecided[n, :s]], rss[n, s])


def _child_order(V: Array, beta: Array, n: Indices, i: Indices) -> Indices:
    """For child i of node n: columns 0..i, then the rest by falling cost of dropping them.

    Costly columns go first, so the largest children lack them and are the likeliest to be cut.
    """
    V_i = V[n, i]
    pull = V_i / V[n, i, i][:, None]  # how each slope moves as column i is dropped
    v = V.diagonal(axis1=1, axis2=2)[n]
    child_beta = beta[n] - pull * beta[n, i][:, None]
    child_v = np.maximum(v - pull * V_i, 1e-16 * v)  # rounding must not make it 0 or negative
    cost = child_beta**2 / child_v  # Exercise 3.10

    undecided = upper_ones(V.shape[1], 1)[i]
    keys = np.where(undecided, -cost, -np.inf)
    return np.argsort(keys, kind="stable")


def _children(
    nodes: Nodes, R: Array, n: Indices, i: Indices, order: Indices, bound: Array
) -> Iterator[Nodes]:
    """Build child i of node n for each pair, and yield one stack for each value of i."""
    m = nodes.m
    columns = nodes.undecided[n[:, None], order]
    kept = nodes.kept[n]
    each_child = np.arange(len(n))[:, None]
    kept[each_child, columns] = np.arange(m) < i[:, None]
    siblings = np.bincount(n)[n]
    share = nodes.share[n] / siblings
    y_column = np.full((len(n), 1), m)
    order_and_y = np.concatenate([order, y_column], axis=1)

    # The pairs are sorted by i, so those with the same i are neighbours.
    edges = i.searchsorted(np.arange(i[-1] + 2)).tolist()
    for dropped, (low, high) in enumerate(pairwise(edges)):
        if low == high:
            continue
        group = slice(low, high)
        rest = slice(dropped + 1, None)
        # Leaving out the first rows of R is what projects the newly kept columns out.
        A = R[n[group, None], dropped:, order_and_y[group, rest]].mT
        child_bound = bound[group, dropped:]  # the child counts s without the newly kept columns
        yield Nodes(kept[group], columns[group, rest], A, child_bound, share[group])


def independent_roots(
    records: Records, kept: list[int], free: list[int], share: float, progress: Progress
) -> Iterator[Nodes]:
    """Nodes of full rank that between them hold every independent subset, or its equal.

    Usually there is one. A subset must lack some member of a dependent set, so otherwise we
    branch on which member is the first that it lacks.
    """
    problem = records.problem
    dependency = first_dependency(problem, kept + free) if records.overlapping.any() else []
    if not dependency:
        k = len(kept)
        R = problem.triangle(kept + free)[k:, k:]
        mask = np.zeros(problem.p, dtype=bool)
        mask[kept] = True
        yield as_roots(mask[None], free, R[None], np.array([share]))
        return

    members = [j for j in dependency if j not in kept]
    if len(dependency) == 2 and records.nbest == 1:  # duplicates can stand in for each other
        members = members[-1:]
    for i in range(len(members)):
        progress.advance(0)  # which checks the time limit
        now_kept = kept + members[:i]
        now_free = [j for j in free if j not in members[: i + 1]]
        open_sizes = records.to_beat[len(now_kept) :] > 0
        if open_sizes.any():
            part = share / len(members)
            yield from independent_roots(records, now_kept, now_free, part, progress)


def as_roots(kept: Mask, free: Columns, R: Array, share: Array) -> Nodes:
    """R holds, for each root, the factor of `free` and y with the kept columns projected out."""
    n, m = len(R), len(free)
    undecided = np.full((n, m), free)
    zeros = np.zeros((n, 1, m + 1))
    A = np.concatenate([R, zeros], axis=1)  # as tall as any child with this many columns
    return Nodes(kept, undecided, A, np.zeros((n, m + 1)), share)
