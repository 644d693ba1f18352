"""Lower bounds on the RSS of the subsets in each child of a node. docs/best-subset.md has proofs.

A node has m undecided columns. Its child i keeps the first i of them, drops the next, and leaves
the rest undecided. Each bound works on a stack of nodes and their first `count` children. It
returns at [node, i, s] a bound for the subsets in child i that take s of the m columns, which is
infinite if there are none (s < i).

R is the factor of the undecided columns and y, V is the inverse of those columns' inner products,
and beta holds their slopes when all are in the model.
"""

from typing import Any

import numpy as np

from ...inputs import EPS, Array, Mask
from ...problem import nested_rss, upper_ones


def dropping_bound(R: Array, V: Array, beta: Array, count: int) -> Array:
    """Dropping a set of columns costs at least the sum of their d_j / lambda_j."""
    m = beta.shape[1]
    after_i = upper_ones(m, 1)[:count]
    from_i = upper_ones(m)[:count]  # the columns that child i may drop

    v = V.diagonal(axis1=1, axis2=2)
    d = (beta**2 / v)[:, None, :]  # the cost of dropping one column alone (Exercise 3.10)
    signed = np.copysign(v**-0.5, beta)
    rho = V * signed[:, :, None] * signed[:, None, :]
    w = np.sqrt(d) + 1e-150  # any positive weights will do
    lam = (from_i * w) @ np.maximum(0, rho) / w
    cost = d / np.maximum(1, lam)  # at [node, i, j]

    # Child i drops column i and, at best, the m - s - 1 cheapest of the later ones.
    full_rss = R[:, -1, -1:] ** 2
    without_i = full_rss + cost.diagonal(axis1=1, axis2=2)
    cheapest = np.sort(np.where(after_i, cost, np.inf))
    steps = np.concatenate([without_i[..., None], cheapest[..., :-1]], axis=2)
    by_number_dropped = steps.cumsum(axis=2)
    return by_number_dropped[..., ::-1]


def adding_bound(R: Array, V: Array, beta: Array, count: int) -> Array:
    """Adding a set of columns to the kept ones gains at most the sum of their h_j."""
    m = beta.shape[1]
    after_i = upper_ones(m, 1)[:count]  # the columns that child i may add
    from_i = upper_ones(m)[:count]
    X = R[:, :m, :m]
    y = R[:, :m, m:]

    # c[i, j] is column j times y. Summing from row i on projects the first i columns out of both.
    c = (from_i @ (X * y)) * after_i
    # h_j is the sum over k of max(0, V_jk c_j c_k), and max(0, x) = (x + |x|) / 2.
    abs_c = np.abs(c)
    signed_sum = c * (c @ V)
    absolute_sum = abs_c * (abs_c @ np.abs(V))
    h = (signed_sum + absolute_sum) / 2

    # Child i takes s - i of the later columns. Sorting the others first lines the sums up with s.
    largest = -np.sort(np.where(after_i, -h, -np.inf))
    gain = np.where(after_i, largest, 0).cumsum(axis=2)

    # For one column, where s = i + 1, the gain is known exactly, by Exercise 3.9.
    norm2 = np.where(after_i, from_i @ X**2, 1)
    best_single = (c**2 / norm2).max(axis=2, keepdims=True)
    adds_one = after_i > upper_ones(m, 2)[:count]
    gain = np.where(adds_one, best_single, gain)

    kept_rss = nested_rss(R)[:, :count, None]
    return np.where(from_i, kept_rss - gain, np.inf)


def child_bounds(R: Array, V: Array, beta: Array, count: int) -> Array:
    """The better of the two bounds, less all that rounding errors in V could have added."""
    m = beta.shape[1]
    dropping = dropping_bound(R, V, beta, count)
    adding = adding_bound(R, V, beta, count)
    bound = np.maximum(dropping, adding)

    y = R[:, :, m]
    condition = np.sqrt(V.trace(axis1=1, axis2=2))
    doubt = 4 * m * EPS * condition * np.vecdot(y, y)
    full_rss = R[:, m:, m:] ** 2  # does not depend on V, so it holds however large the doubt is
    return np.maximum(bound - doubt[:, None, None], full_rss)


def pair_limits(
    norm2: Array, c: Array, rss: Any, to_beat: Any, rows: int, scale: Array
) -> tuple[Array, Array]:
    """Adding columns j and l can bring `rss` below `to_beat` only if |G_jl - u_j u_l| >= t_j t_l.

    G holds the columns' inner products, with the diagonal `norm2`, and c those with y. They were
    summed over `rows` rows, from columns whose squared lengths were `scale`. Returns u and t.
    """
    slack = 8 * rows * EPS  # for rounding
    needed = rss * (1 - slack) - np.maximum(to_beat, 0)
    gain = np.maximum(needed, slack * rss + 1e-300)
    u = c / np.sqrt(gain)

    doubt = slack * (1 + 2 * np.sqrt(rss / gain)) * scale
    t2 = np.maximum(0, norm2 - u**2 - doubt)
    t2 *= rss > to_beat  # if no gain is needed, every pair passes
    return u, np.sqrt(t2)


def pair_may_win(A: Array, to_beat: Array) -> Mask:
    """For each node, whether any two of its undecided columns could beat the record."""
    _, rows, columns_and_y = A.shape
    m = columns_and_y - 1
    products = A.mT @ A
    G = products[:, :m, :m]
    c = products[:, m, :m]
    rss = products[:, m, m:]
    norm2 = G.diagonal(axis1=1, axis2=2)

    u, t = pair_limits(norm2, c, rss, to_beat[:, None], rows, scale=norm2)
    M = G - u[:, :, None] * u[:, None]
    passes = np.abs(M) >= t[:, :, None] * t[:, None]
    passes &= upper_ones(m, 1) > 0  # a pair is two different columns
    return np.asarray(passes.any(axis=(1, 2)))
