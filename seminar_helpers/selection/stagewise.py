"""Forward-stagewise regression (ESL 3.3.3)."""

import warnings
from collections.abc import Iterator, Sequence
from functools import partial
from numbers import Real

import numpy as np
import pandas as pd

from ..arguments import as_typed, explains_misuse, whole_number
from ..dependence import warn_if_dependent
from ..inputs import Array, Data, Indices
from ..language import Text
from ..path import METHODS, Path
from ..problem import prepare_one_output
from .forward import winner
from .progress import Progress

USUAL_LIMIT = 10_000

BAD_TOL = Text(
    "tol is a correlation, so it must be at least 0 and less than 1, not {given}.",
    "tol は相関係数の大きさなので、0 以上 1 未満の数を指定してください。"
    "指定された値は {given} です。",
)
NOT_CONVERGED = Text(
    "Forward stagewise had not converged in {steps:,} steps, and stopped there. "
    "To go further, give a larger max_steps.",
    "前向き段階的回帰は {steps:,} ステップで収束しなかったので、そこで止めました。"
    "続けるには、max_steps にもっと大きい値を指定してください。",
)


@explains_misuse
def forward_stagewise(X: Data, y: Data, max_steps: int | None = None, tol: float = 1e-4) -> Path:
    """Take steps until every correlation with the residual is below `tol`, or `max_steps`."""
    limit = USUAL_LIMIT if max_steps is None else whole_number(max_steps, "max_steps", 0)
    if not (isinstance(tol, Real) and 0 <= tol < 1):
        raise ValueError(BAD_TOL.format(given=as_typed(tol)))
    problem = prepare_one_output(X, y)
    warn_if_dependent(problem)

    columns: list[int] = []  # for each step, the column whose slope it changes
    changes = []  # and by how much
    rss = [problem.tss]
    steps = stagewise_steps(problem.Z, problem.y, tol, problem.design.names)
    with Progress(METHODS["forward stagewise"]) as progress:
        for j, slope, new_rss in steps:
            if rss[-1] <= problem.zero_rss:
                break
            if len(columns) == limit:
                if max_steps is None:
                    warnings.warn(NOT_CONVERGED.format(steps=limit), stacklevel=3)
                break
            columns.append(j)
            changes.append(slope / problem.scale[j])
            rss.append(new_rss)
            progress.advance(1 / limit)

    index = pd.RangeIndex(len(rss), name="step")
    model = partial(_add_up, np.array(columns, dtype=np.intp), np.array(changes))
    visited = 1 + problem.p * len(columns)
    return Path("forward stagewise", problem, pd.Series(rss, index, name="rss"), model, visited)


def stagewise_steps(
    X: Array, r: Array, tol: float, names: Sequence[str] | None = None
) -> Iterator[tuple[int, float, float]]:
    """Each step's column, slope and RSS. X is centred with unit-norm columns; r is centred y."""
    while True:
        slopes = r @ X  # of r on each column alone; also its correlations, times ||r||
        sizes = np.abs(slopes)
        if sizes.max(initial=0) <= tol * np.linalg.norm(r):
            return
        j = winner(sizes, names or range(len(slopes)))
        r = r - slopes[j] * X[:, j]
        yield j, slopes[j], r @ r


def _add_up(columns: Indices, changes: Array, step: int) -> tuple[Indices, Array]:
    """The columns that have moved before this step, and the sum of each one's changes."""
    moved = columns[:step]
    used = np.flatnonzero(np.bincount(moved))
    totals = np.bincount(moved, weights=changes[:step])
    return used, totals[used].astype(float)
