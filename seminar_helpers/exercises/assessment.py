"""Exercises on choosing k and reporting the error (chapter 08)."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .. import textbook
from ..language import Text
from .exercise import Arguments, Array, Exercise, Indices, Mistake
from .slips import Slip, alone_and_in_pairs


def folded_data(rng: np.random.Generator, size: int) -> Arguments:
    """The inputs are about equally useful, so the best one changes from fold to fold."""
    N = (6, 14, 31, 67)[size]
    p = (2, 3, 6, 8)[size]
    V = (3, 3, 5, 10)[size]
    X = rng.normal(1, 1, (N, p)).round(2)
    beta = rng.choice([-0.5, 0.5], p)
    y = X @ beta + rng.normal(2, 1, N)
    fold = rng.permutation(N) % V
    return {"X": X, "y": y.round(2), "fold": fold}


def select_forward(X: Array, y: Array, k: int = 1) -> Indices:
    models = textbook.forward_stepwise(X, y, k)
    return np.array(models[k])


def fold_errors(
    X: Array,
    y: Array,
    fold: Indices,
    select: Callable[[Array, Array], Indices] = select_forward,
    rows: tuple[str, str, str] = ("kept", "kept", "held out"),
    intercept: bool = True,
    summary: Callable[[Array], Any] = np.mean,
) -> Array:
    """Cross-validation, with parts to get wrong: `rows` are searched, fitted and scored."""
    errors = []
    for v in np.unique(fold):
        named = {"kept": fold != v, "held out": fold == v, "all": fold >= 0}
        searched, fitted, scored = (named[name] for name in rows)
        columns = select(X[searched], y[searched])
        A = X[:, columns]
        if intercept:
            A = textbook.with_ones(A)
        beta = textbook.least_squares(A[fitted], y[fitted])
        residuals = y[scored] - A[scored] @ beta
        errors.append(summary(residuals**2))
    return np.array(errors)


def error_table(rng: np.random.Generator, size: int) -> Arguments:
    """Curves that flatten slowly, so that a different margin gives a different size."""
    sizes = (6, 12, 25, 40)[size]
    V = (3, 3, 4, 10)[size]
    curve = 1 + 1.5 * (np.linspace(0, 1, sizes) - 0.8) ** 2
    spread = rng.uniform(0.1, 0.5, (sizes, 1))
    noise = rng.normal(size=(sizes, V))
    noise -= 0.9 * noise.mean(axis=1, keepdims=True)
    errors = np.abs(curve[:, None] + spread * noise)
    return {"errors": errors.round(3)}


def standard_error(values: Array, ddof: int = 1, root: bool = True) -> Array:
    """Of the mean along the last axis, with parts to get wrong."""
    deviation = values.std(axis=-1, ddof=ddof)
    count = values.shape[-1]
    return deviation / np.sqrt(count) if root else deviation


def chosen_size(
    errors: Array, at_minimum: bool = True, pick: Callable[[Indices], Any] = np.min, **wrong: Any
) -> int:
    """The one-standard-error rule, with parts to get wrong."""
    mean = errors.mean(axis=1)
    se = standard_error(errors, **wrong)
    best = mean.argmin()
    margin = se[best] if at_minimum else se
    good_enough = np.flatnonzero(mean <= mean[best] + margin)
    return pick(good_enough)


def two_models(rng: np.random.Generator, size: int) -> Arguments:
    """Two models' predictions, which share most of their error."""
    N = (4, 10, 30, 100)[size]
    y, shared, own_a, own_b = rng.normal(size=(4, N))
    a = y + shared + own_a / 2
    b = y + shared + own_b / 2
    return {"y": y.round(1), "a": a.round(1), "b": b.round(1)}


def difference_se(y: Array, a: Array, b: Array, compare: str = "paired", **wrong: Any) -> Array:
    """The standard error of the difference of two test errors, with parts to get wrong."""
    errors_a = (y - a) ** 2
    errors_b = (y - b) ** 2
    if compare == "unpaired":
        se_a = standard_error(errors_a, **wrong)
        se_b = standard_error(errors_b, **wrong)
        return np.hypot(se_a, se_b)
    if compare == "predictions":
        return standard_error(a - b, **wrong)
    return standard_error(errors_a - errors_b, **wrong)


NO_ROOT = Text(
    "You used the standard deviation. The standard error of a mean divides it by the square root of the count.",
    "標準偏差をそのまま使っています。平均の標準誤差は、それを個数の平方根で割ったものです。",
)
WRONG_DIVISOR = Text(
    "Your variance divides by the count, as NumPy does by default. Pass ddof=1.",
    "NumPy の既定のままなので、分散の分母が個数そのものになっています。ddof=1 を指定してください。",
)

WRONG_STANDARD_ERRORS = [Slip(NO_ROOT, root=False), Slip(WRONG_DIVISOR, ddof=0)]

WRONG_FOLDS = [
    Slip(
        Text(
            "You chose the input once, on all the rows, so the held-out rows had a say. Search again in every round, on that round's training rows.",
            "すべての行を使って一度だけ説明変数を選んだため、取り置いた行が選択に関わっています。毎回、その回の訓練データだけで探索をやり直してください。",
        ),
        rows=("all", "kept", "held out"),
    ),
    Slip(
        Text(
            "You fitted one line to all the rows, so these are training errors. Search and fit without the fold.",
            "すべての行に 1 本の直線を当てはめているので、これは訓練誤差です。そのフォールドを除いて探索し、当てはめてください。",
        ),
        rows=("all", "all", "held out"),
    ),
    Slip(
        Text(
            "You scored each line on the rows that it was fitted to. Score it on the held-out fold.",
            "当てはめに使った行で誤差を測っています。取り置いたフォールドで測ってください。",
        ),
        rows=("kept", "kept", "kept"),
    ),
    Slip(
        Text(
            "Those are sums of squares. Take the mean over each fold's rows.",
            "これは 2 乗和です。各フォールドの行について平均をとってください。",
        ),
        summary=np.sum,
    ),
]
WRONG_RULES = [
    *WRONG_STANDARD_ERRORS,
    Slip(
        Text(
            "You gave each size its own standard error. There is one threshold, from the standard error at the minimum.",
            "サイズごとに別々の標準誤差を使っています。しきい値は 1 つで、最小点での標準誤差から決めます。",
        ),
        at_minimum=False,
    ),
    Slip(
        Text(
            "That is the largest size under the threshold. The rule takes the smallest.",
            "これは、しきい値以下のうち最大のサイズです。このルールでは最小のものを選びます。",
        ),
        pick=np.max,
    ),
]
WRONG_COMPARISONS = [
    *WRONG_STANDARD_ERRORS,
    Slip(
        Text(
            "You combined two standard errors as if independent, but the models share their rows. Subtract row by row first.",
            "2 つの標準誤差を独立なものとして合成していますが、どちらのモデルも同じ行で評価されています。先に行ごとの差をとってください。",
        ),
        compare="unpaired",
    ),
    Slip(
        Text(
            "You subtracted the predictions. Subtract their squared errors.",
            "予測値どうしの差をとっています。2 乗誤差どうしの差をとってください。",
        ),
        compare="predictions",
    ),
]

EXERCISES = [
    Exercise(
        "cross-validation",
        folded_data,
        fold_errors,
        alone_and_in_pairs(fold_errors, WRONG_FOLDS),
    ),
    Exercise(
        "one standard error",
        error_table,
        textbook.one_standard_error,
        [
            Mistake(
                lambda errors: errors.mean(axis=1).argmin(),
                Text(
                    "That is the minimum itself. Go on to the smallest k whose mean is within one standard error of it.",
                    "これは最小点そのものです。平均がそこから 1 標準誤差以内に収まる、最小の k を探してください。",
                ),
            ),
            *alone_and_in_pairs(chosen_size, WRONG_RULES),
        ],
    ),
    Exercise(
        "paired difference",
        two_models,
        difference_se,
        alone_and_in_pairs(difference_se, WRONG_COMPARISONS),
    ),
]
