"""Stepping both ways by AIC or BIC (ESL 3.3.2), as R's `step` does."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import log

import numpy as np
import pandas as pd

from ..arguments import explains_misuse, require_either
from ..dependence import warn_if_dependent
from ..inputs import Data, Label
from ..language import Text
from ..path import METHODS, Candidate, Path
from ..problem import Problem, prepare_one_output
from .fits import subset_path
from .progress import Progress
from .terms import TIE, Fitter, Moves, best_move, forced_terms, penalised

FULL_MODEL_IS_EXACT = Text(
    "The full model fits all {N} rows exactly, so it has no {criterion} to start from. "
    "Use start='empty'.",
    "フルモデルは {N} 行すべてに完全に当てはまるので、出発点の {criterion} を計算できません。"
    "start='empty' を使ってください。",
)
FORCED_MODEL_IS_EXACT = Text(
    "The model of the force_in columns fits all {N} rows exactly, so it has no {criterion} to "
    "start from. Put fewer columns in force_in.",
    "force_in の列だけで {N} 行すべてに完全に当てはまるので、出発点の {criterion} を"
    "計算できません。force_in の列を減らしてください。",
)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class HybridPath(Path):
    moves: pd.DataFrame  # by step: the `move` that led to its model, and that model's `score`
    scores: list[dict[str, float]]  # by step: the score after each move that was possible

    def candidates(self, step: int) -> pd.Series:
        """The score after each move that is possible from this step's model."""
        return pd.Series(self.scores[self._entry(step)], dtype=float, name="score")

    def _instead_of_stars(self) -> pd.DataFrame:
        return self.moves


@explains_misuse
def hybrid_stepwise(
    X: Data, y: Data, criterion: str = "aic", start: str = "empty", force_in: Iterable[Label] = ()
) -> HybridPath:
    """Keep adding or dropping the one term that lowers N ln(RSS / N) + cost * d most.

    d counts coefficients, and each costs 2 for "aic" or ln N for "bic".
    """
    require_either(criterion, "criterion", "aic", "bic")
    require_either(start, "start", "empty", "full")
    problem = prepare_one_output(X, y)
    forced = forced_terms(problem, force_in)
    names = problem.design.terms
    cost = 2 if criterion == "aic" else log(problem.N)
    method = f"hybrid stepwise by {criterion.upper()}"

    fitter = Fitter(problem, forced)
    model = fitter.fit(range(len(names)) if start == "full" else forced)
    if model.d == problem.N:
        message = FULL_MODEL_IS_EXACT if start == "full" else FORCED_MODEL_IS_EXACT
        raise ValueError(message.format(N=problem.N, criterion=criterion.upper()))
    warn_if_dependent(problem)

    models = [model]
    moves_made = [""]
    scores = []
    with Progress(METHODS[method]) as progress:
        while True:
            moves = _possible_moves(fitter, model)
            written = {t: _write_move(t, model, names) for t in moves}
            scores.append({written[t]: _score(problem, moves[t], cost) for t in moves})
            term = _next_move(problem, model, moves, cost)
            if term is None:
                break
            model = moves[term]
            models.append(model)
            moves_made.append(written[term])
            progress.advance(1 / len(names))

    path = subset_path(method, problem, models, fitter.models_visited, by="step")
    reached = [_score(problem, model, cost) for model in models]
    table = pd.DataFrame({"move": moves_made, "score": reached}, path.index)
    return HybridPath(**vars(path), moves=table, scores=scores)


def _possible_moves(fitter: Fitter, model: Candidate) -> Moves:
    """In the order of X's columns. A model with N coefficients fits any y, so is left out."""
    moves = fitter.deletions(model) | fitter.additions(model)
    N = fitter.problem.N
    return {t: moves[t] for t in sorted(moves) if moves[t].d < N}


def _write_move(term: int, model: Candidate, names: list[str]) -> str:
    sign = "-" if term in model.terms else "+"
    return f"{sign} {names[term]}"


def _next_move(problem: Problem, model: Candidate, moves: Moves, cost: float) -> int | None:
    """The term to add or drop, or None if no move helps."""
    redundant = [t for t in moves if moves[t].d == model.d]
    if redundant:
        return redundant[-1]  # as in R: dropping it changes no score, but frees the other terms
    to_beat = penalised(problem, model, cost) * (1 - TIE)
    better = {t: new for t, new in moves.items() if penalised(problem, new, cost) < to_beat}
    return best_move(problem, better, cost) if better else None


def _score(problem: Problem, model: Candidate, cost: float) -> float:
    if model.rss <= problem.zero_rss:
        return -np.inf
    return problem.N * log(model.rss / problem.N) + cost * model.d
