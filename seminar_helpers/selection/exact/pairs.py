"""Best subsets of a few columns among many: the last two columns of each are screened at once.

All but the last two columns of a subset are *held*. The test for pairs, which docs/best-subset.md
proves, then rules out nearly every pair of later columns without fitting it.
"""

from collections.abc import Iterator

import numpy as np

from ...dependence import Span, duplicates
from ...inputs import Array, Indices
from ...problem import r_factor, squared_norms
from ..enumeration import count_subsets
from ..progress import Progress
from .bounds import pair_limits
from .records import Records

BLOCK = 30_000  # numbers in one array, which then fits the cache


def search_pairs(records: Records, free: list[int], size: int, progress: Progress) -> None:
    """Offer each subset that adds two or more of `free` to the forced ones, if it could win."""
    problem = records.problem
    free = [j for j in free if problem.Z[:, j].any()]
    if records.nbest == 1:  # duplicates can stand in for each other
        copies = {copy for _, copy in duplicates(problem, free)}
        free = [j for j in free if j not in copies]
    room = size - len(records.forced)
    total = count_subsets(len(free), room)
    Z = problem.Z[:, free]
    # With one screen only, the inner products are needed once, and may be too many to keep.
    G = Z.T @ Z if room > 2 else None

    held = Span(problem, size)
    for j in records.forced:
        held.add(j)
    for start in _hold_each_subset(held, free, 0, size - 2):
        r = held.project_out(held.project_out(problem.y))  # twice, for accuracy
        columns = np.array(free[start:])
        G_later = None if G is None else G[start:, start:]
        for pairs, screened in _screen(records, held, r, Z[:, start:], G_later):
            if len(pairs):
                _confirm(records, held, r, columns[pairs], progress)
            records.models_visited += screened
            progress.advance(screened / total)


def _hold_each_subset(held: Span, free: list[int], start: int, size: int) -> Iterator[int]:
    """Hold each independent subset of up to `size` in turn. Yields where later columns start."""
    yield start
    if len(held.columns) >= size:
        return
    for i in range(start, len(free)):
        if held.add(free[i]):
            yield from _hold_each_subset(held, free, i + 1, size)
            held.columns.pop()


def _screen(
    records: Records, held: Span, r: Array, Z: Array, G: Array | None
) -> Iterator[tuple[Indices, int]]:
    """For block after block of pairs of Z's columns: those that may win, and how many it had."""
    k = len(held.columns)
    rows, m = Z.shape
    H = held.Q[:, :k].T @ Z  # with the held columns projected out, the inner products are G - H'H
    norm2 = 1 - squared_norms(H)
    scale: Array = np.ones(m)
    if G is None or norm2.min(initial=1) < 1e-8:  # too few digits are left, so really project
        Z = held.project_out(held.project_out(Z))
        G = None
        H = H[:0]
        scale = norm2 = squared_norms(Z)
    c = r @ Z
    rss = r @ r

    step = 1 + BLOCK // (m + 1)
    for a in range(0, m - 1, step):
        # A block pairs each of the `step` columns from a on with all the columns from a on.
        first = slice(a, a + step)
        to_beat = records.to_beat[k + 2]
        u, t = pair_limits(norm2[a:], c[a:], rss, to_beat, rows, scale[a:])
        products = Z[:, first].T @ Z[:, a:] if G is None else G[first, a:]
        U = np.vstack([H[:, a:], u])
        M = products - U[:, :step].T @ U  # G - H'H - uu'
        passes = np.abs(M) >= t[:step, None] * t

        one, other = np.divmod(np.flatnonzero(passes), m - a)
        pairs = np.column_stack([one, other])[one < other]
        repeats = len(M) * (len(M) + 1) // 2  # entries on or below the diagonal
        yield a + pairs, M.size - repeats


def _confirm(records: Records, held: Span, r: Array, pairs: Indices, progress: Progress) -> None:
    """Fit the pairs that passed the screen, and offer those that do win."""
    size = len(held.columns) + 2
    batches = 1 + len(pairs) * len(r) // BLOCK
    for batch in np.array_split(pairs, batches):
        rss = _rss_with_pairs(held, r, batch)
        for i in np.argsort(rss):
            if rss[i] >= records.to_beat[size]:
                break
            terms = [*held.columns, *batch[i]]
            if records.admits(terms):
                records.offer(terms, rss[i])
        progress.advance(0)  # which checks the time limit


def _rss_with_pairs(held: Span, r: Array, pairs: Indices) -> Array:
    """By QR, the RSS of the held columns and each pair; infinite if they are dependent."""
    problem = held.problem
    Z = held.project_out(problem.Z[:, pairs.ravel()])
    A = np.empty((len(pairs), 3, len(r)))
    A[:, :2] = Z.T.reshape(-1, 2, len(r))
    A[:, 2] = r
    R = r_factor(A.mT)
    left = np.abs(R.diagonal(axis1=1, axis2=2))  # of each of the three, after those before it
    independent = (left[:, :2] > problem.resolution[pairs]).all(axis=1)
    return np.where(independent, left[:, 2] ** 2, np.inf)
