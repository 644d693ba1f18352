"""Choose a model on a path by cross-validation (ESL 3.3.4 and 7.10)."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from ..arguments import explains_misuse
from ..dependence import DependentColumnsWarning, warn_if_dependent
from ..inputs import Data, as_frame, as_tables
from ..language import Text
from ..linear import least_squares, require_enough_rows
from ..path import Path
from ..problem import prepare_one_output
from .fits import subset_path
from .folds import split_rows
from .progress import Progress
from .terms import TIE, Fitter

TITLE = Text("cross-validation", "交差検証")
NOT_A_METHOD = Text(
    "The first argument must be the method itself, as in cross_validate(best_subset, X, y), but "
    "it was of type {kind}.",
    "最初の引数には、cross_validate(best_subset, X, y) のように手法の関数そのものを渡して"
    "ください。渡された値の型は {kind} です。",
)
NOT_A_PATH = Text(
    "cross_validate needs least_squares, or a method that returns a path of models, such as "
    "best_subset. The result of this method was of type {kind}.",
    "cross_validate には、least_squares か、best_subset のようにモデルのパスを返す手法を渡して"
    "ください。渡された手法が返した値の型は {kind} です。",
)
IN_FOLD = Text(
    "With fold {fold} held out: {error}",
    "フォールド {fold} を除いたデータでのエラーです。{error}",
)
NO_COMMON_MODEL = Text(
    "No model on the path could be fitted in every fold. The fewest training rows in a fold were "
    "{rows}. Ask for smaller models, or use more folds.",
    "すべてのフォールドで当てはめられるモデルが、パスにありません。訓練データは、最も少ない"
    "フォールドで {rows} 行です。モデルを小さくするか、フォールドの数を増やしてください。",
)


@dataclass(frozen=True, eq=False)
class CrossValidation:
    errors: pd.DataFrame  # mean squared error: a row for each model, a column for each fold

    def summary(self) -> pd.DataFrame:
        """The mean of the folds' errors, and its standard error."""
        mean = self.errors.mean(axis=1)
        se = self.errors.sem(axis=1)
        return pd.DataFrame({"mean": mean, "se": se})

    @property
    def best(self) -> Any:
        """The model with the least mean error; the smallest, if several tie."""
        return self._first_within(0)

    @property
    def one_se(self) -> Any:
        """The smallest model whose mean error is within one standard error of the least."""
        se = self.summary().loc[self.best, "se"]
        return self._first_within(np.nan_to_num(se))  # a single fold gives no standard error

    def _first_within(self, margin: float) -> Any:
        mean = self.errors.mean(axis=1)
        least = mean.min()
        rounding = TIE * least + TIE**2 * mean.iloc[0]  # perfect fits differ by rounding only
        good_enough = mean.index[mean <= least + margin + rounding]
        return good_enough.tolist()[0]

    def __repr__(self) -> str:
        return f"{self.summary()!r}\nbest = {self.best}, one_se = {self.one_se}"


@explains_misuse
def cross_validate(
    method: Callable[..., Any], X: Data, y: Data, folds: Any = 10, seed: int = 0, **options: Any
) -> CrossValidation:
    """Repeat `method(X, y, **options)` without each fold, and score its path on that fold.

    `folds` is a number of folds, dealt at random from `seed`; one label for each row; a splitter
    of scikit-learn; or a list of (train, test) pairs of positions.
    """
    fit = _with_options(method, options)
    table, _ = as_tables(X, y)  # refuses bad data before a fold is blamed
    inputs = as_frame(X, "X")
    outputs = as_frame(y, "y")
    outputs.index = inputs.index  # one of the two may have been an array
    pairs = split_rows(X, y, folds, seed)

    by_fold = {}
    with warnings.catch_warnings(record=True) as caught, Progress(TITLE) as progress:
        warnings.simplefilter("always")
        for fold, (train, test) in pairs.items():
            path = _fit_without(fold, fit, inputs.take(train), outputs.take(train))
            by_fold[fold] = path.errors(inputs.take(test), outputs.take(test), unseen_ok=True)
            progress.advance(1 / len(pairs))
    _warn_once(caught)
    errors = pd.DataFrame(by_fold).sort_index().rename_axis(columns="fold")

    # Keep to the path on all the rows. Only among plain columns can no fold go further than it.
    models = errors.index
    if models.name != "k" or table.levels:
        with warnings.catch_warnings(action="ignore"):
            models = fit(inputs, outputs).index
    fewest_rows = min(len(train) for train, _ in pairs.values())
    return CrossValidation(_errors_of(models, errors, fewest_rows))


def _with_options(method: Any, options: dict[str, Any]) -> Callable[..., Any]:
    """The method as a function of X and y alone."""
    if not callable(method):
        raise ValueError(NOT_A_METHOD.format(kind=type(method).__name__))
    if method is least_squares:
        method = _full_model
    for name, value in options.items():
        if isinstance(value, Iterator):  # the first fold would use it up
            options[name] = list(value)
    return partial(method, **options)


def _full_model(X: Data, y: Data) -> Path:
    """Least squares as a path of one model. It survives a column that is constant in a fold."""
    problem = prepare_one_output(X, y)
    require_enough_rows(problem)
    warn_if_dependent(problem)
    every_term = range(len(problem.design.terms))
    model = Fitter(problem, []).fit(every_term)
    return subset_path("least squares", problem, [model], 1)


def _fit_without(fold: Any, fit: Callable[..., Any], X: Data, y: Data) -> Path:
    """The path on X and y, which are the rows outside this fold."""
    try:
        path = fit(X, y)
    except ValueError as error:
        raise ValueError(IN_FOLD.format(fold=fold, error=error)) from error
    if not isinstance(path, Path):
        raise ValueError(NOT_A_PATH.format(kind=type(path).__name__))
    return path


def _errors_of(models: pd.Index, errors: pd.DataFrame, fewest_rows: int) -> pd.DataFrame:
    """The errors of those of `models` that every fold can answer for."""
    errors = errors.reindex(errors.index.union(models))
    # A path that ends early has reached its fold's last fit, and stays there.
    errors = errors.ffill(limit_area="outside")
    errors = errors.loc[models].dropna()
    if errors.index.name in ("k", "df", "directions"):  # these count slopes, which need rows
        errors = errors.loc[: fewest_rows - 1]
    if errors.empty:
        raise ValueError(NO_COMMON_MODEL.format(rows=fewest_rows))
    return errors


def _warn_once(caught: list[warnings.WarningMessage]) -> None:
    """Ten folds should not give ten warnings."""
    dependent = []
    others = {}
    for record in caught:
        if isinstance(record.message, DependentColumnsWarning):
            dependent.append(record.message.columns)
        else:
            others[str(record.message)] = record.message
    if dependent:
        labels = dict.fromkeys(label for columns in dependent for label in columns)
        warnings.warn(DependentColumnsWarning(list(labels), len(dependent)), stacklevel=4)
    for warning in others.values():
        warnings.warn(warning, stacklevel=4)
