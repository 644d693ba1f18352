"""Backward-stepwise selection (ESL 3.3.2), by the rule of Exercise 3.10."""

from collections.abc import Iterable

import numpy as np

from ..arguments import explains_misuse
from ..dependence import warn_if_dependent
from ..inputs import Data, Label
from ..language import Text
from ..path import Path
from ..problem import Columns, Problem, largest_size, nested_rss, prepare_one_output, squared_norms
from .fits import nested_path, subset_path
from .forward import forward_order
from .terms import TIE, Fitter, forced_terms

NO_FULL_MODEL = Text(
    "Backward stepwise needs N > p, but X has N = {N} rows and p = {p} columns, so the full model "
    "has no unique fit to start from. Use forward_stepwise.",
    "変数減少法には N > p が必要ですが、X は N = {N} 行、p = {p} 列です。"
    "出発点のフルモデルの係数が一意に決まらないので、forward_stepwise を使ってください。",
)


@explains_misuse
def backward_stepwise(
    X: Data, y: Data, max_size: int | None = None, force_in: Iterable[Label] = ()
) -> Path:
    """Start from all terms, and keep dropping the one with the smallest |Z|."""
    problem = prepare_one_output(X, y)
    if problem.p >= problem.N:
        raise ValueError(NO_FULL_MODEL.format(N=problem.N, p=problem.p))
    forced = forced_terms(problem, force_in)
    size = largest_size(problem, max_size, forced)
    start: Columns = range(len(problem.design.terms))
    if warn_if_dependent(problem):
        start = _without_redundant_terms(problem, forced)

    if problem.design.grouped:
        fitter = Fitter(problem, forced)
        shrinking = fitter.greedy(start, fitter.deletions)
        models = [model for model in shrinking if len(model.terms) <= size]
        return subset_path("backward stepwise", problem, models[::-1], fitter.models_visited)

    free = [j for j in start if j not in forced]
    order = backward_order(problem, forced, free)
    rss = nested_rss(problem.triangle(order))
    visited = 1 + sum(range(len(free) + 1))  # a model with m free columns has m candidates
    return nested_path("backward stepwise", problem, order[:size], len(forced), rss, visited)


def _without_redundant_terms(problem: Problem, forced: list[int]) -> Columns:
    """Dropping any redundant term costs nothing. Forward stepwise breaks that tie."""
    if problem.design.grouped:
        fitter = Fitter(problem, forced)
        *_, largest = fitter.greedy(forced, fitter.additions)
        return largest.terms
    order, _ = forward_order(problem, forced, problem.p)
    return order


def backward_order(problem: Problem, forced: list[int], free: list[int]) -> list[int]:
    """All the columns, arranged so that backward stepwise always drops the last one."""
    dropped: list[int] = []
    free = sorted(free, key=lambda j: problem.design.names[j])  # a tie goes by name
    k = len(forced)
    while free:
        R = problem.triangle(forced + free)[k:, k:]
        # With W the inverse of R: beta = W z, and v_j is the squared length of row j of W.
        W = np.linalg.inv(R[:-1, :-1])
        z = R[:-1, -1]
        v = squared_norms(W.T)
        trusted = 1e-6 * v
        stays = np.ones(len(free), dtype=bool)
        while stays.any() and (v > trusted).all():  # factorise afresh once the update loses digits
            beta = W @ z
            cost = np.where(stays, beta**2 / v, np.inf)  # Exercise 3.10: the rise in RSS
            tied = cost <= cost.min() * (1 + TIE) + problem.zero_rss
            j = tied.argmax()
            dropped.append(free[j])
            stays[j] = False
            pull = W @ W[j] / v[j]
            W -= pull[:, None] * W[j]  # refits the others with beta_j held at 0
            v = np.where(stays, squared_norms(W.T), np.inf)
        free = [column for column, kept in zip(free, stays) if kept]
    return forced + dropped[::-1]
