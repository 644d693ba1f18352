"""Hold out rows, and run the searches that the rest allow, within limits of patience."""

import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ..dependence import DependentColumnsWarning
from ..inputs import listed
from ..language import Text
from ..path import METHODS, Path
from ..selection.backward import backward_stepwise
from ..selection.best import best_subset
from ..selection.forward import forward_stepwise
from ..selection.validation import CrossValidation, cross_validate
from ..tables.account import FEW, refusal
from ..tables.job import one_or_many
from ..tables.source import find_name
from .model import origin_of, row_number

ONE_TARGET = Text(
    "TARGET must be one name, but it was the list {names}.",
    "TARGET には列名を 1 つだけ指定してください。指定された値はリスト {names} です。",
)
TOO_FEW = Text(
    "It takes at least 12 rows to train and test a model, but the table has {n}.",
    "モデルの訓練とテストには 12 行以上が必要ですが、この表は {n} 行です。",
)
UNEVEN = Text(
    "The rows that remain give {n} training rows and {m} test rows, which is too few. "
    "Leave out fewer rows, or fill in their missing values.",
    "残った行では、訓練データが {n} 行、テストデータが {m} 行になり、足りません。"
    "除く行を減らすか、欠測を補ってください。",
)
CONSTANT = Text(
    "The target has the same value in all the training rows, so there is nothing to predict.",
    "訓練データのすべての行で目的変数が同じ値なので、予測するものがありません。",
)
SPLIT = Text(
    "There are {n:,} training rows and {m:,} test rows.",
    "訓練データは {n:,} 行、テストデータは {m:,} 行です。",
)
LARGEST = Text("No search goes past k = {k}.", "探索は k = {k} までとします。")
LEFT_OUT = Text(
    "There are too many inputs for {method}, so it is left out.",
    "説明変数が多いため、{method}は省きました。",
)
NO_INPUT = Text(
    "{name!r} in FORCE_IN is not an input. Did you mean {names}? If the column was left out, "
    "put it in keep= (numbers) or categories= (text), and not in drop=.",
    "FORCE_IN の {name!r} は説明変数にありません。{names} のことでしょうか。除かれた列なら、"
    "drop= から外し、keep=（数値）か categories=（文字列）に指定してください。",
)
CANNOT_FORCE = Text(
    "A round of cross-validation cannot fit all the inputs in FORCE_IN. "
    "Name fewer inputs there, and none that is nearly constant.",
    "交差検証の一部の回で、FORCE_IN の変数をすべて入れたモデルを当てはめられません。"
    "指定する変数を減らし、ほぼ一定の値の変数は外してください。",
)
DEPENDENT = Text(
    "In some or all folds, {names} are constant or collinear: a choice among them is arbitrary.",
    "交差検証の一部またはすべての回で、{names} は定数か線形従属です。どれが選ばれるかは偶然です。",
)
PERFECT = Text(
    "The fit is almost perfect. If one of {names} was computed from the target, put it in drop=.",
    "ほぼ完全に当てはまります。{names} に目的変数から計算した列があれば、drop= に入れてください。",
)
SAMPLES = Text(
    "The search was repeated with k = {k} on {n} bootstrap samples.",
    "{n} 組のブートストラップ標本で、k = {k} として探索をやり直しました。",
)

TITLES = METHODS  # the name under which readers' copies of chapter 10 import it
SEARCHES = ("best subset", "forward stepwise", "backward stepwise")


class Search(NamedTuple):
    run: Callable[..., Path]  # the method, with its options
    path: Path
    cv: CrossValidation


def hold_out(y: pd.Series, share: float = 1 / 3, seed: int = 0) -> np.ndarray:
    """Mark test rows at random. A row's side depends only on its number in the file.

    The draw is among all the file's rows, so it is the same whichever rows and columns are used.
    """
    if y.ndim == 2:
        raise refusal(ONE_TARGET, names=list(y))
    if len(y) < 12:
        raise refusal(TOO_FEW, n=len(y))
    own_rows = [row_number(label) for label in y.index]
    file_rows = [str(row) for row in origin_of(y).rows]
    rows = list(dict.fromkeys(file_rows + own_rows))
    rows.sort(key=lambda row: Random(f"{seed} {row}").random())
    test_rows = set(rows[: round(share * len(rows))])
    test = np.array([row in test_rows for row in own_rows])

    sizes = {"n": (~test).sum(), "m": test.sum()}
    if sizes["n"] < 4 or sizes["m"] < 2:
        raise refusal(UNEVEN, **sizes)
    if y[~test].nunique() == 1:
        raise refusal(CONSTANT)
    print(SPLIT.format(**sizes))
    return test


def run_searches(
    X: pd.DataFrame, y: pd.Series, force_in: object = (), most: int = 30, seconds: float = 5
) -> dict[str, Search]:
    """Each search's path, and its cross-validation on the same folds, the least error first.

    A search adds at most `most` terms, and one run of best subset may take `seconds`.
    """
    named = [find_name(str(name), list(X), NO_INPUT) for name in one_or_many(force_in)]
    forced = list(dict.fromkeys(named))
    N, p = X.shape
    levels = X.select_dtypes("category").nunique()
    columns = p - len(levels) + (levels - 1).sum()
    folds = min(N, 10 if N * columns < 500_000 else 5)
    rows = N - int(np.ceil(N / folds))  # the fewest that a round trains on
    size = min(p, len(forced) + most, rows - 2)
    if size < p:
        print(LARGEST.format(k=size))

    methods: dict[str, Callable[..., Path]] = {}
    if p <= 40:
        methods["best subset"] = partial(best_subset, time_limit=seconds)
    methods["forward stepwise"] = forward_stepwise
    if columns < min(rows, 201):
        methods["backward stepwise"] = backward_stepwise

    def search(method: Callable[..., Path], y: pd.Series) -> Search:
        run = partial(method, max_size=size, force_in=forced)
        try:
            return Search(run, run(X, y), cross_validate(run, X, y, folds))
        except ValueError:
            if forced:
                raise refusal(CANNOT_FORCE) from None
            raise

    searches = {}
    with warnings.catch_warnings(record=True, action="always") as caught:
        for name, method in methods.items():
            with suppress(TimeoutError):
                searches[name] = search(method, y)
        # A total gives the target away on the target's own scale, so look on that one too.
        checks = [(found, y) for found in searches.values()]
        if y.attrs.get("is_log"):
            unlogged = np.exp(y)
            checks.append((search(forward_stepwise, unlogged), unlogged))
    for name in SEARCHES:
        if name not in searches:
            print(LEFT_OUT.format(method=METHODS[name]))
    remark_on_leak(checks)
    remark_on_dependence(caught)

    # The rounding lets searches that found the same models keep their order.
    order = sorted(searches, key=lambda name: round(unexplained(searches[name], y), 9))
    return {name: searches[name] for name in order}


def unexplained(search: Search, y: pd.Series) -> float:
    """The least cross-validation error, as a share of the target's variance."""
    return search.cv.summary()["mean"].min() / y.var()


def remark_on_leak(checks: list[tuple[Search, pd.Series]]) -> None:
    for search, y in checks:
        if unexplained(search, y) < 1 / 1000:
            terms = search.path.variables(search.cv.one_se)
            print(PERFECT.format(names=listed(terms, repr, FEW)))
            return


def remark_on_dependence(caught: list[warnings.WarningMessage]) -> None:
    """One remark for all the folds of all the searches."""
    columns: list[str] = []
    for warning in caught:
        columns += getattr(warning.message, "columns", ())
    if columns:
        print(DEPENDENT.format(names=listed(dict.fromkeys(columns), repr, FEW)))


def bootstrap_choices(
    search: Search, X: pd.DataFrame, y: pd.Series, k: int, samples: int = 100, seconds: float = 20
) -> pd.DataFrame:
    """A row for each bootstrap sample: True for each of the k terms that `search` chooses on it."""
    sizes = search.path.index
    k = min(max(k, sizes[0] + 1), sizes[-1])  # leave something to choose
    draws = np.random.default_rng(1).integers(len(y), size=(samples, len(y)))
    deadline = time.process_time() + seconds
    choices = []
    for rows in draws:
        # A sample may lack a rare level, or even every row in which a forced input varies.
        quiet = warnings.catch_warnings(action="ignore", category=DependentColumnsWarning)
        with quiet, suppress(TimeoutError, ValueError):
            path = search.run(X.iloc[rows], y.iloc[rows], max_size=k)
            terms = path.variables(path.index[-1])
            choices.append(X.columns.isin(terms))
        if time.process_time() > deadline:
            break
    print(SAMPLES.format(k=k, n=len(choices)))
    return pd.DataFrame(choices, columns=X.columns, dtype=bool)


def bootstrap(search: Search, X: pd.DataFrame, y: pd.Series, k: int, **limits: Any) -> pd.Series:
    """The share of bootstrap samples that chose each term, the most frequent first."""
    shares = bootstrap_choices(search, X, y, k, **limits).mean()
    return shares[shares > 0].sort_values(ascending=False, kind="stable")
