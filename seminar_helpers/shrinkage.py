"""Ridge, the lasso, principal components and partial least squares (ESL 3.4 and 3.5).

Each centres and scales the rows that it is given, and answers in the units of X.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from .arguments import as_typed, explains_misuse
from .dependence import warn_if_dependent
from .inputs import Array, Data, Indices, listed
from .language import Text
from .path import Path
from .problem import TOLERANCE, Problem, largest_size, prepare_one_output, squared_norms

BAD_DF = Text(
    "df must be one or more finite numbers of at least 0, not {given}.",
    "df には、0 以上の有限の数を 1 つ以上指定してください。指定された値は {given} です。",
)
BAD_S = Text(
    "s must be one or more numbers from 0 to 1, not {given}.",
    "s には、0 から 1 までの数を 1 つ以上指定してください。指定された値は {given} です。",
)
NEARLY_DEPENDENT = Text(
    "These columns are so nearly dependent that rounding would decide the lasso's path: {labels}. "
    "Drop those that repeat the others.",
    "次の列はほとんど線形従属なので、lasso のパスが丸め誤差で決まってしまいます：{labels}。"
    "ほかの列と重複している列を除いてください。",
)


@explains_misuse
def ridge(X: Data, y: Data, df: ArrayLike | None = None) -> Path:
    """Ridge fits at these degrees of freedom; by default 0, 0.25, ... up to the rank of X."""
    problem, U, d, Vt = _decompose(X, y)
    # Folds may differ in rank. So the default's steps do not depend on it, and a df above it is
    # allowed, and gives least squares.
    if df is None:
        df = np.arange(4 * len(d) + 1) / 4
    index = _grid(df, "df", np.inf, BAD_DF)

    target = index.to_numpy()[:, None]
    log_lam = np.zeros_like(target)
    for step in 100 / 2.0 ** np.arange(60):  # bisection, for every df at once
        kept = d**2 / (d**2 + np.exp(log_lam))  # the share of each component's slope (3.47)
        too_free = kept.sum(axis=1, keepdims=True) > target
        log_lam += np.where(too_free, step, -step)
    kept *= target > 0  # only an infinite penalty reaches df = 0
    theta = problem.y @ U / d  # the least-squares slope of each component
    return _path("ridge", problem, index, (kept * theta) @ Vt)


@explains_misuse
def lasso(X: Data, y: Data, s: ArrayLike | None = None) -> Path:
    """Lasso fits at these shares of least squares' sum of |slopes|; by default 0, 0.025, ..., 1."""
    if s is None:
        s = np.arange(41) / 40
    index = _grid(s, "s", 1, BAD_S)
    problem, U, d, Vt = _decompose(X, y)
    _refuse_nearly_dependent(problem, d, Vt)

    each_knot = _lasso_knots(U.T @ problem.Z, problem.y @ U, problem.zero_rss)
    knots = np.array(list(each_knot))
    # Between knots no slope changes sign, so the slopes are linear in their absolute sum.
    t = np.abs(knots).sum(axis=1)
    budgets = index.to_numpy() * t[-1]
    B = np.empty((len(index), problem.p))
    for j in range(problem.p):
        B[:, j] = np.interp(budgets, t, knots[:, j])
    return _path("lasso", problem, index, _zero_if_negligible(B, problem.y))


@explains_misuse
def principal_components(X: Data, y: Data, max_size: int | None = None) -> Path:
    """Least squares on the first 0, 1, ... principal components of the inputs."""
    problem, U, d, Vt = _decompose(X, y)
    size = largest_size(problem, max_size, [])
    theta = problem.y @ U / d  # the least-squares slope of each component
    steps = theta[:, None] * Vt
    return _directions_path("principal components", problem, steps[:size])


@explains_misuse
def partial_least_squares(X: Data, y: Data, max_size: int | None = None) -> Path:
    """Least squares on the first 0, 1, ... directions of the book's Algorithm 3.3."""
    problem, U, d, Vt = _decompose(X, y)
    size = min(len(d), largest_size(problem, max_size, []))
    # Rotating the inputs changes no fit, so use the principal components, which have full rank.
    Z = np.diag(d)  # what is left of them
    W = Vt.T  # the columns of Z, as combinations of the inputs
    r = problem.y @ U
    steps = np.zeros((size, problem.p))
    for m in range(size):
        if r @ r <= problem.zero_rss:  # least squares has been reached early
            break
        phi = r @ Z
        phi /= np.abs(phi).max()  # or, in extreme units of y, its square would not fit in a float
        z = Z @ phi  # the new direction
        w = W @ phi
        theta = z @ r / (z @ z)
        steps[m] = theta * w
        r = r - theta * z

        overlap = z @ Z / (z @ z)  # project z out of what is left
        Z = Z - np.outer(z, overlap)
        W = W - np.outer(w, overlap)
    return _directions_path("partial least squares", problem, steps)


def _refuse_nearly_dependent(problem: Problem, d: Array, Vt: Array) -> None:
    """Some directions are too long to ignore, and yet too short for the lasso.

    Their inner products with the residual, which decide its path, are lost in rounding.
    """
    too_short = Vt[d < 100 * TOLERANCE]
    weights = np.linalg.norm(too_short, axis=0)
    if weights.any():
        columns = np.flatnonzero(weights > weights.max() / 100)
        labels = [problem.design.labels[j] for j in columns]
        raise ValueError(NEARLY_DEPENDENT.format(labels=listed(labels)))


def _lasso_knots(Z: Array, y: Array, zero_rss: float) -> Iterator[Array]:
    """The slopes wherever an input enters or leaves the lasso (ESL Algorithms 3.2 and 3.2a).

    The slopes move straight towards b, the active inputs' least-squares fit. So the inner products
    with the residual move from c towards c_end, and the active inputs' from +-lam towards 0. An
    input enters when its product catches up with theirs, and leaves when its slope reaches 0.
    """
    p = Z.shape[1]
    beta = np.zeros(p)
    signs = np.zeros(p)
    c = y @ Z
    yield beta
    while True:
        active = signs != 0
        Q, R = np.linalg.qr(Z[:, active])
        b = np.zeros(p)
        b[active] = np.linalg.solve(R, y @ Q)
        r = y - Q @ (y @ Q)
        r -= Q @ (r @ Q)  # again, so that c_end is negligible for whatever the active inputs span
        c_end = np.where(active, 0, r @ Z)

        enters = np.abs(c_end) > TOLERANCE * np.linalg.norm(r)
        enters &= r @ r > zero_rss  # nothing improves on a perfect fit
        leaves = signs * _zero_if_negligible(b, y) < 0
        if not (enters | leaves).any():
            yield b
            return

        # Each event's place on the way to b, as the part before it over the part after it.
        lam = np.abs(c).max()
        behind = lam - np.sign(c_end) * c
        behind[behind <= TOLERANCE * lam] = 0  # these are level with the active inputs already
        odds = np.full(p, np.inf)
        odds[enters] = behind[enters] / np.abs(c_end[enters])
        odds[leaves] = np.abs(_zero_if_negligible(beta, y)[leaves] / b[leaves])

        j = odds.argmin()  # of tied events the first, which cannot lead in a circle
        beta = (beta + odds[j] * b) / (1 + odds[j])
        c = (c + odds[j] * c_end) / (1 + odds[j])
        beta[j] = 0
        signs[j] = np.sign(c_end[j])
        yield beta


def _zero_if_negligible(B: Array, y: Array) -> Array:
    """Slopes, with 0 for each that is rounding error beside the others of its model.

    Nearly equal columns have huge slopes that cancel, and those must not hide one that fits y.
    """
    total = np.abs(B).sum(axis=-1, keepdims=True)
    scale = np.minimum(total, 1000 * np.linalg.norm(y))
    return np.where(np.abs(B) > TOLERANCE * scale, B, 0)


def _decompose(X: Data, y: Data) -> tuple[Problem, Array, Array, Array]:
    """Z = U diag(d) V', without the directions in which Z is only rounding error."""
    problem = prepare_one_output(X, y)
    warn_if_dependent(problem, stacklevel=5)
    U, d, Vt = np.linalg.svd(problem.Z, full_matrices=False)
    rounding = np.linalg.norm(Vt * problem.resolution, axis=1)
    real = d > np.maximum(rounding, TOLERANCE * d.max(initial=0))
    Vt *= problem.Z.any(axis=0)  # a constant column takes no part in any direction
    return problem, U[:, real], d[real], Vt[real]


def _grid(values: ArrayLike, name: str, highest: float, message: Text) -> pd.Index:
    """The values as the index of a path. `message` is the error unless all are in [0, highest]."""
    grid = np.ravel(values)
    numbers = grid.size > 0 and grid.dtype.kind in "iuf" and np.isfinite(grid).all()
    if not numbers or grid.min() < 0 or grid.max() > highest:
        raise ValueError(message.format(given=as_typed(values)))
    return pd.Index(np.unique(grid), dtype=float, name=name)


def _directions_path(method: str, problem: Problem, steps: Array) -> Path:
    """Each direction adds its row of `steps` to the slopes."""
    B = np.vstack([np.zeros(problem.p), steps]).cumsum(axis=0)
    index = pd.RangeIndex(len(B), name="directions")
    return _path(method, problem, index, B)


def _path(method: str, problem: Problem, index: pd.Index, B: Array) -> Path:
    """B has a row for each model: its slopes on the scaled inputs."""
    residuals = problem.y[:, None] - problem.Z @ B.T
    rss = problem.zero_if_perfect(squared_norms(residuals))
    model = partial(_nonzero, index, B / problem.scale)
    return Path(method, problem, pd.Series(rss, index, name="rss"), model, len(B))


def _nonzero(index: pd.Index, B: Array, at: float) -> tuple[Indices, Array]:
    slopes = B[index.get_loc(at)]
    columns = np.flatnonzero(slopes)
    return columns, slopes[columns]
