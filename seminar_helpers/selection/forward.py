"""Forward-stepwise selection (ESL 3.3.2), by the update of Exercise 3.9."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

import numpy as np

from ..arguments import explains_misuse
from ..dependence import Span, warn_if_dependent
from ..inputs import Array, Data, Label
from ..path import Path
from ..problem import Problem, largest_size, prepare_one_output, squared_norms
from .fits import nested_path, subset_path
from .terms import TIE, Fitter, forced_terms

FOUR_DIGITS = 1e-4  # a squared length that has shrunk to this share has lost four digits


@explains_misuse
def forward_stepwise(
    X: Data, y: Data, max_size: int | None = None, force_in: Iterable[Label] = ()
) -> Path:
    """Start from the intercept and `force_in`, and keep adding the term that helps most."""
    problem = prepare_one_output(X, y)
    forced = forced_terms(problem, force_in)
    size = largest_size(problem, max_size, forced)
    warn_if_dependent(problem)
    if problem.design.grouped:
        fitter = Fitter(problem, forced)
        growing = fitter.greedy(forced, fitter.additions)
        models = list(islice(growing, size - len(forced) + 1))
        return subset_path("forward stepwise", problem, models, fitter.models_visited)

    order, rss = forward_order(problem, forced, size)
    sizes = range(len(forced), len(order))
    visited = 1 + sum(problem.p - k for k in sizes)  # a model of size k has p - k candidates
    return nested_path("forward stepwise", problem, order, len(forced), rss, visited)


def forward_order(problem: Problem, forced: list[int], size: int) -> tuple[list[int], Array]:
    """The columns in their order of entry, and the RSS before the first and after each."""
    model = GrowingModel(problem, size)
    r = problem.y
    rss = [r @ r]
    while len(model.columns) < size and model.free.any():
        k = len(model.columns)
        if k < len(forced):
            j = forced[k]
        else:
            # z_j is x_j with the model projected out. As r is orthogonal to it, z_j'r = x_j'r.
            gain = (r @ model.X) ** 2 / model.z_norm2  # Exercise 3.9
            gain[~model.free] = -1
            j = winner(gain, problem.design.names)
        if model.add(j):
            r = model.project_out(r)
            rss.append(r @ r)
    return model.columns, np.array(rss)


def winner(gain: Array, names: Sequence[Any]) -> int:
    """The largest gain. A tie goes by name, or rounding would make the order of rows matter."""
    largest = gain[gain.argmax()]
    (tied,) = (gain >= largest * (1 - TIE)).nonzero()
    return min(tied.tolist(), key=lambda j: names[j])


class GrowingModel(Span):
    """The span of the model so far, and every candidate's ||z_j||^2."""

    def __init__(self, problem: Problem, size: int) -> None:
        super().__init__(problem, size)
        self.X = problem.Z.copy(order="F")
        self.free = np.array(self.X.any(axis=0))  # not yet in the model, nor dependent on it
        self.z_norm2 = np.ones(problem.p)
        self.trusted = np.full(problem.p, FOUR_DIGITS)  # down to here, z_norm2 is accurate

    def add(self, j: int) -> bool:
        self.free[j] = False
        if not super().add(j):
            return False
        q = self.Q[:, len(self.columns) - 1]
        self.z_norm2 -= (q @ self.X) ** 2  # Pythagoras

        # Subtraction loses digits. Once four are gone, really project the column, and start again.
        worn = self.free & (self.z_norm2 < self.trusted)
        if np.count_nonzero(worn):
            z = self.project_out(self.project_out(self.X[:, worn]))
            self.X[:, worn] = z
            self.z_norm2[worn] = squared_norms(z)
            self.trusted[worn] = FOUR_DIGITS * self.z_norm2[worn]
            self.free &= self.z_norm2 > self.problem.resolution**2
        self.z_norm2[~self.free] = 1  # never scored again; only avoids dividing by zero
        return True
