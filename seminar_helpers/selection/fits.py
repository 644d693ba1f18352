"""From the subsets that a search chose to the path of their least-squares fits."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
import pandas as pd

from ..inputs import Array, Indices
from ..path import Candidate, Path
from ..problem import Problem, r_factor


def subset_path(
    method: str, problem: Problem, models: list[Candidate], visited: int, by: str = "k"
) -> Path:
    """The models are indexed by "k", their consecutive sizes, or by "step"."""
    first = len(models[0].terms) if by == "k" else 0
    subsets = dict(enumerate(models, first))
    index = pd.RangeIndex.from_range(range(first, first + len(models)), name=by)
    values = problem.zero_if_perfect([model.rss for model in models])
    rss = pd.Series(values, index, name="rss", copy=False)
    fit = partial(_fit_subset, problem, subsets)
    return Path(method, problem, rss, fit, visited, subsets)


def nested_path(
    method: str, problem: Problem, order: list[int], smallest: int, rss: Array, visited: int
) -> Path:
    """The path of the first k columns of `order`, from k = smallest. rss starts at k = 0."""
    columns = np.array(order, dtype=np.intp)
    sizes = range(smallest, len(order) + 1)
    models = [Candidate(columns[:k], rss[k], d=k + 1) for k in sizes]
    path = subset_path(method, problem, models, visited)
    return replace(path, model=NestedFits(problem, columns))


def _fit_subset(problem: Problem, subsets: dict[int, Candidate], k: int) -> tuple[Indices, Array]:
    terms = sorted(subsets[k].terms)
    columns = np.array(problem.design.columns(terms), dtype=np.intp)
    rank = subsets[k].d - 1
    if rank < len(columns):
        return columns, _shared_slopes(problem, columns, rank)
    return columns, problem.slopes(columns)


def _shared_slopes(problem: Problem, columns: Indices, rank: int) -> Array:
    """Terms that overlap have many equally good slopes.

    Take those whose terms' contributions to the fit have the least sum of squares, a choice that
    no baseline can change.
    """
    Z = problem.Z[:, columns]
    term_of = problem.design.term_of[columns]
    T = np.zeros((len(columns), len(columns)))  # each term's block of Z T is orthonormal
    for term in np.unique(term_of):
        block = term_of == term
        T[np.ix_(block, block)] = np.linalg.pinv(r_factor(Z[:, block]))
    U, d, Vt = np.linalg.svd(Z @ T, full_matrices=False)
    theta = problem.y @ U[:, :rank] / d[:rank]
    shortest = theta @ Vt[:rank]  # of all the least-squares slopes on Z T
    return T @ shortest / problem.scale[columns]


@dataclass(frozen=True, eq=False)
class NestedFits:
    """Model k has the first k columns of `order`, so one factorisation serves them all."""

    problem: Problem
    order: Indices

    @cached_property
    def _slopes(self) -> Array:
        """A row for each model."""
        m = len(self.order)
        R = self.problem.triangle(self.order)
        Qty = R[:m, -1:]
        right_sides = np.triu(np.tile(Qty, m + 1), 1)  # column k has the first k entries of Q'y
        B = np.linalg.solve(R[:m, :m], right_sides)
        return B.T / self.problem.scale[self.order]

    def __call__(self, k: int) -> tuple[Indices, Array]:
        by_position = np.argsort(self.order[:k])
        return self.order[by_position], self._slopes[k, by_position]
