"""Exercises on comparing methods without fooling oneself (chapter 09)."""

from functools import partial
from typing import Any

import numpy as np

from ..language import Text
from .assessment import fold_errors, select_forward
from .exercise import Arguments, Array, Exercise, Indices, Mistake
from .slips import Slip, alone_and_in_pairs
from .subsets import NO_INTERCEPT


def fit_and_truth(rng: np.random.Generator, size: int) -> Arguments:
    p = 2 + 2 * size
    A = rng.normal(size=(p, p))
    slopes, beta = rng.normal(size=(2, p)).round(1)
    C = A @ A.T + np.eye(p)
    intercept = rng.integers(1, 10) / 10
    return {"intercept": intercept, "slopes": slopes, "beta": beta, "C": C.round(1)}


def excess_error(intercept: float, slopes: Array, beta: Array, C: Array) -> float:
    d = slopes - beta
    return float(intercept**2 + d @ C @ d)


def noise(rng: np.random.Generator, size: int) -> tuple[Array, Array, Indices]:
    """Folds of equal size, so that the mean over rows is also the mean over folds."""
    N = (8, 15, 24, 30)[size]
    p = (3, 8, 12, 40)[size]
    V = (2, 3, 4, 5)[size]
    X = rng.normal(size=(N, p)).round(2)
    y = rng.normal(size=N).round(2)
    folds = rng.permutation(N) % V
    return X, y, folds


def given_columns(rng: np.random.Generator, size: int) -> Arguments:
    X, y, folds = noise(rng, size)
    columns = rng.choice(X.shape[1], size + 1, replace=False)
    return {"X": X, "y": y, "columns": columns, "folds": folds}


def given_search(rng: np.random.Generator, size: int) -> Arguments:
    X, y, folds = noise(rng, size)
    return {"X": X, "y": y, "k": size + 1, "folds": folds, "select": select_forward}


def score_search(X: Array, y: Array, k: int, folds: Indices, select: Any, **wrong: Any) -> float:
    errors = fold_errors(X, y, folds, partial(select, k=k), **wrong)
    return errors.mean()


def score_columns(X: Array, y: Array, columns: Indices, folds: Indices, **wrong: Any) -> float:
    errors = fold_errors(X, y, folds, lambda X, y: columns, **wrong)
    return errors.mean()


WRONG_COLUMN_SCORES = [
    Slip(
        Text(
            "That is the training error: the fit saw the rows that it predicts. In every round, fit without the held-out fold.",
            "これは訓練誤差です。予測する行を当てはめにも使っています。各回で、取り置いたフォールドを除いて当てはめ直してください。",
        ),
        rows=("all", "all", "held out"),
    ),
    Slip(NO_INTERCEPT, intercept=False),
]
WRONG_SEARCH_SCORES = [
    Slip(
        Text(
            "The search still sees every row, the held-out ones too. In every round, give select only that round's training rows.",
            "探索がまだ、取り置いた行も含めてすべての行を見ています。select には、その回の訓練データだけを渡してください。",
        ),
        rows=("all", "kept", "held out"),
    ),
    Slip(
        Text(
            "You searched on the held-out rows, the very ones to be predicted. Search on the others.",
            "これから予測する、取り置いた行のほうで探索しています。残りの行で探索してください。",
        ),
        rows=("held out", "kept", "held out"),
    ),
    Slip(NO_INTERCEPT, intercept=False),
]

EXERCISES = [
    Exercise(
        "excess error",
        fit_and_truth,
        excess_error,
        [
            Mistake(
                lambda a, slopes, beta, C: excess_error(a, slopes, beta, np.eye(len(C))),
                "That holds only for uncorrelated inputs of variance 1. The mean of x xᵀ is C.",
                "それが成り立つのは、説明変数が無相関で分散が 1 のときだけです。x xᵀ の期待値は C です。",
            ),
            Mistake(
                lambda a, slopes, beta, C: excess_error(0, slopes, beta, C),
                "The intercept is missing. The true one is 0, so the fitted one shifts every prediction.",
                "切片の分が抜けています。真の切片は 0 なので、推定した切片の分だけ予測全体がずれます。",
            ),
            Mistake(
                lambda a, slopes, beta, C: excess_error(a, slopes, beta, C @ C),
                "The squared length of C d is dᵀC²d. You need C only once, between dᵀ and d.",
                "C d の長さの 2 乗は dᵀC²d です。C は dᵀ と d の間に 1 回だけ挟みます。",
            ),
        ],
    ),
    Exercise(
        "score the columns",
        given_columns,
        score_columns,
        alone_and_in_pairs(score_columns, WRONG_COLUMN_SCORES),
    ),
    Exercise(
        "score the search",
        given_search,
        score_search,
        alone_and_in_pairs(score_search, WRONG_SEARCH_SCORES),
    ),
]
