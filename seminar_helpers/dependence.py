"""Find columns that are linear combinations of the intercept and of each other.

Each column is measured here in units of its resolution. A combination with weights of unit length
is then rounding error if it is shorter than 1.
"""

import warnings

import numpy as np

from .inputs import Array, Label, Mask, listed
from .language import Text
from .problem import Columns, Problem, r_factor, squared_norms

DEPENDENT = Text(
    "These columns are constant or linearly dependent: {labels}. "
    "A path ends when no column can improve its fit.",
    "次の列は定数か線形従属です：{labels}。"
    "どの列を加えても当てはまりが良くならなくなったところで、パスは終わります。",
)
DEPENDENT_IN_FOLDS = Text(
    "These columns are constant or linearly dependent in the training rows of {folds} of the "
    "folds: {labels}. A path ends when no column can improve its fit.",
    "{folds} 個のフォールドの訓練データで、次の列が定数か線形従属になります：{labels}。"
    "どの列を加えても当てはまりが良くならなくなったところで、パスは終わります。",
)


class DependentColumnsWarning(UserWarning):
    """Some columns of X say nothing that others do not. `columns` names them."""

    def __init__(self, columns: list[Label], folds: int = 0) -> None:
        super().__init__(columns, folds)
        self.columns = columns
        self.folds = folds  # in cross-validation, how many folds it happened in

    def __str__(self) -> str:
        message = DEPENDENT_IN_FOLDS if self.folds else DEPENDENT
        return message.format(labels=listed(self.columns), folds=self.folds)


class Span:
    """A QR factorisation that grows by one column at a time, and refuses a dependent one."""

    def __init__(self, problem: Problem, size: int) -> None:
        size = min(size, problem.N - 1)
        self.problem = problem
        self.columns: list[int] = []  # to take columns out again, cut this list short
        self.Q = np.empty((len(problem.Z), size), order="F")
        self.W = np.zeros((size, size), order="F")  # the inverse of R

    def project_out(self, v: Array) -> Array:
        Q = self.Q[:, : len(self.columns)]
        return v - Q @ (Q.T @ v)

    def regress(self, j: int) -> tuple[Array, Array]:
        """The slopes and the residual of column j on the columns so far."""
        k = len(self.columns)
        Q = self.Q[:, :k]
        x = self.problem.Z[:, j] / self.problem.resolution[j]
        along_Q = x @ Q
        residual = self.project_out(x - Q @ along_Q)  # projecting twice keeps Q orthogonal
        return self.W[:k, :k] @ along_Q, residual

    def add(self, j: int) -> bool:
        """Add column j, unless it depends on the columns so far. Returns whether it was added."""
        k = len(self.columns)
        if k == len(self.W):
            return False
        b, z = self.regress(j)
        norm2 = z @ z
        if norm2 <= 1 + b @ b:  # z is a combination of columns, with the weights 1 and -b
            return False
        length = norm2**0.5
        self.Q[:, k] = z / length
        self.W[:k, k] = b / -length
        self.W[k, k] = 1 / length
        self.columns.append(j)
        return True

    def depends_on(self, j: int) -> list[int]:
        """For a column that could not be added, the columns so far that it is made of."""
        k = len(self.columns)
        b, z = self.regress(j)
        return [self.columns[i] for i in _needed(self.W[:k, :k], b, z)]


def first_dependency(problem: Problem, columns: Columns) -> list[int]:
    """The first minimal dependent set among `columns`, in their order; [] if there is none."""
    if len(columns) == 0:
        return []
    R = r_factor(problem.Z[:, columns] / problem.resolution[columns])
    invertible = _leading_false(np.abs(R.diagonal()) <= 1)
    # Column j of the inverse holds the weights that combine columns 0..j into a unit vector.
    W = np.linalg.inv(R[:invertible, :invertible])
    j = _leading_false(squared_norms(W) >= 1)
    if j == len(columns):
        return []
    W = W[:j, :j]
    slopes = W @ R[:j, j]
    members = [*_needed(W, slopes, R[j:, j]), j]
    return [int(columns[i]) for i in members]


def _leading_false(flags: Mask) -> int:
    """How many flags come before the first that is set."""
    return int(flags.argmax()) if flags.any() else len(flags)


def _needed(W: Array, b: Array, z: Array) -> Columns:
    """A dependent column has slopes b and residual z on others. Which can it not do without?"""
    rise = b**2 / squared_norms(W.T)  # in its RSS, without each of the others (Exercise 3.10)
    negligible = 1e-4 * (1 + b @ b) + z @ z
    return np.flatnonzero(rise > negligible)


def independent(problem: Problem, columns: list[int]) -> list[int]:
    """Those of `columns` that do not depend on earlier ones."""
    leading = columns[: problem.N - 1]
    if not first_dependency(problem, leading):
        return leading
    span = Span(problem, len(columns))
    return [j for j in columns if span.add(j)]


def dependent_terms(problem: Problem) -> list[int]:
    """The positions in X of all terms that take part in a dependency."""
    varies = problem.Z.any(axis=0)
    found = np.flatnonzero(~varies).tolist()
    rest = np.flatnonzero(varies).tolist()
    if len(rest) >= problem.N:  # all columns of wide data are dependent, so name only duplicates
        for pair in duplicates(problem, rest):
            found += pair
    elif first_dependency(problem, rest):
        span = Span(problem, len(rest))
        for j in rest:
            if not span.add(j):
                found += [j, *span.depends_on(j)]
    design = problem.design
    dependent = design.widths == 0  # a factor with only one level
    dependent[design.term_of[found]] = True
    return np.flatnonzero(dependent).tolist()


def dependent_columns(problem: Problem) -> list[Label]:
    return [problem.design.term_labels[t] for t in dependent_terms(problem)]


def warn_if_dependent(problem: Problem, stacklevel: int = 4) -> list[int]:
    """Returns the dependent terms. The warning points at the line that called the method."""
    terms = dependent_terms(problem)
    if terms:
        labels = [problem.design.term_labels[t] for t in terms]
        warnings.warn(DependentColumnsWarning(labels), stacklevel=stacklevel)
    return terms


def duplicates(problem: Problem, columns: Columns) -> list[list[int]]:
    """Parallel columns are equally long along any direction, so sorting makes them neighbours."""
    direction = np.random.default_rng(0).normal(size=len(problem.Z))
    length = np.abs(direction @ problem.Z)[columns] / np.linalg.norm(direction)
    order = np.asarray(columns)[np.argsort(length)]
    resolution = problem.resolution[order]
    close = np.diff(np.sort(length)) <= resolution[1:] + resolution[:-1]
    neighbours = (order[i : i + 2].tolist() for i in np.flatnonzero(close))
    return [pair for pair in neighbours if first_dependency(problem, pair)]
