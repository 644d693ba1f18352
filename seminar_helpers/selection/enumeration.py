"""Fit every subset: the plain way to find the best."""

from math import comb

import numpy as np
import pandas as pd

from ..arguments import explains_misuse
from ..dependence import warn_if_dependent
from ..inputs import Array, Data
from ..language import Text
from ..problem import Columns, Problem, prepare_one_output, squared_norms

MOST_LISTED = 22  # terms for all_subsets, whose table has 2^p rows
BATCH = 100_000  # numbers in one array: enough to hide Python's overhead, and small for the cache

TOO_MANY_TO_LIST = Text(
    "all_subsets lists 2^p rows, so X may have at most {most} columns, not {p}. "
    "best_subset finds the best of each size without listing them.",
    "all_subsets は 2^p 行の表を作るので、X は {most} 列までです。渡された X は {p} 列です。"
    "best_subset なら、すべてを列挙せずに各サイズの最良の部分集合が求まります。",
)


@explains_misuse
def all_subsets(X: Data, y: Data) -> pd.DataFrame:
    """The size `k` and the `rss` of all 2^p subsets. Row i has column j if bit j of i is set."""
    problem = prepare_one_output(X, y)
    widths = problem.design.widths.tolist()
    if len(widths) > MOST_LISTED:
        raise ValueError(TOO_MANY_TO_LIST.format(most=MOST_LISTED, p=len(widths)))
    A = remainders(problem, [], range(problem.p))
    if warn_if_dependent(problem) or problem.p >= problem.N:
        # Extra rows follow how far the rounding of each column could move the others.
        A = np.vstack([A, np.diag([*problem.resolution, 0])])
    rss = every_rss(A[:, :, None], len(problem.Z), widths)[:, 0]
    sizes = np.bitwise_count(np.arange(len(rss)))
    return pd.DataFrame({"k": sizes.astype(int), "rss": rss})


def every_rss(A: Array, rows: int, widths: list[int]) -> Array:
    """At [i, n], the RSS of subset i of the terms in A[:, :-1, n], for the response A[:, -1, n].

    Each term doubles the problems: those without it, and those with its columns projected out.
    """
    problems = A.shape[2]
    for t, width in enumerate(widths):
        if A.size > BATCH and A.shape[2] > 1:
            halves = np.array_split(A, 2, axis=2)
            results = [every_rss(half, rows, widths[t:]) for half in halves]
            return np.hstack(results).reshape(-1, problems)
        without = A[:, width:]
        for _ in range(width):
            A = _project_out_first(A, rows)
        A = np.concatenate([without, A], axis=2)
    residuals = A[:rows, 0]
    return squared_norms(residuals).reshape(-1, problems)


def _project_out_first(A: Array, rows: int) -> Array:
    """In each problem, what its first column leaves of the others.

    Rows after the first `rows` hold rounding errors; a column no longer than those changes nothing.
    """
    products = np.einsum("in,ijn->jn", A[:rows, 0], A[:rows])
    norm2 = products[0]
    if len(A) > rows:
        rounding = squared_norms(A[rows:, 0])
        norm2[norm2 <= rounding] = np.inf
    slopes = products[1:] / norm2
    return A[:, 1:] - A[:, :1] * slopes


def remainders(problem: Problem, forced: list[int], free: Columns) -> Array:
    """The free columns and y, with the forced columns projected out."""
    A = np.concatenate([problem.Z[:, free], problem.Y], axis=1)
    if forced:
        Q, _ = np.linalg.qr(problem.Z[:, forced])
        A -= Q @ (Q.T @ A)
    return A


def count_subsets(p: int, size: int) -> int:
    """The subsets of p things that have at most `size` members."""
    return sum(comb(p, k) for k in range(size + 1))
