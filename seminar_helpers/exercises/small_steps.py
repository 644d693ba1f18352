"""Exercises on forward stagewise (chapter 07)."""

from typing import Any

import numpy as np

from .. import textbook
from ..language import Text
from .exercise import Arguments, Array, Exercise, Mistake
from .slips import Slip, alone_and_in_pairs
from .stepwise import correlation, entries, lengths, uneven_data

SHAPES = [(5, 3), (12, 4), (30, 6), (60, 10)]  # (N, p) for each size


def centred(A: Array) -> Array:
    return A - A.mean(axis=0)


def one_choice(rng: np.random.Generator, size: int) -> Arguments:
    X, y = uneven_data(rng, *SHAPES[size])
    return {"X": centred(X), "r": centred(y)}


def several_steps(rng: np.random.Generator, size: int) -> Arguments:
    X, y = uneven_data(rng, *SHAPES[size])
    steps = (3, 6, 4, 25)[size]
    return {"X": X, "y": y, "steps": steps}


def choice(X: Array, r: Array, absolute: bool = True, power: int = 1) -> int:
    """The column that is most correlated with r, with parts to get wrong."""
    score = r @ X / lengths(X) ** power
    if absolute:
        score = np.abs(score)
    return int(score.argmax())


def stagewise(
    X: Array, y: Array, steps: int, centre: str = "Xy", add: bool = True, **wrong: Any
) -> Array:
    """The slopes after these steps, with parts to get wrong."""
    if "X" in centre:
        X = centred(X)
    r = centred(y) if "y" in centre else y
    beta = np.zeros(X.shape[1])
    for _ in range(steps):
        j = choice(X, r, **wrong)
        x = X[:, j]
        slope = (x @ r) / (x @ x)
        r = r - slope * x
        beta[j] = beta[j] + slope if add else slope
    return beta


def refitted(X: Array, y: Array, steps: int) -> Array:
    chosen = entries(X, y, correlation)[:steps]
    (coefficients,) = textbook.coefficients(X, y, [chosen])
    return coefficients[1:]  # without the intercept


WRONG_CHOICES = [
    Slip(
        Text(
            "You chose by the signed correlation. A strong negative one is just as useful: take the absolute value.",
            "符号付きの相関で選んでいます。強い負の相関も同じだけ役に立つので、絶対値をとってください。",
        ),
        absolute=False,
    ),
    Slip(
        Text(
            "You chose by the inner product, which favours columns of large numbers. Divide by each column's length.",
            "内積で選んでいるため、値の大きい列が有利になっています。各列の長さで割ってください。",
        ),
        power=0,
    ),
    Slip(
        Text(
            "You chose the largest slope, which depends on the units. To choose, divide by the column's length, not its square.",
            "傾きが最大の列を選んでいますが、傾きは単位に左右されます。選ぶときは、列の長さの 2 乗ではなく、長さで割ってください。",
        ),
        power=2,
    ),
]
WRONG_STEPS = [
    Slip(
        Text(
            "When a variable returns, you replace its coefficient. The slope is a correction: add it.",
            "同じ変数が再び選ばれたときに、係数を上書きしています。傾きは修正量なので、加えてください。",
        ),
        add=False,
    ),
    Slip(
        Text(
            "You centred y but not X. Subtract each column's mean too.",
            "y は中心化されていますが、X がそのままです。各列からもその平均を引いてください。",
        ),
        centre="y",
    ),
    Slip(
        Text(
            "Nothing was centred, so the slopes are doing the intercept's work. Subtract the means first.",
            "中心化していないため、傾きが切片の役目まで負っています。最初に平均を引いてください。",
        ),
        centre="",
    ),
    *WRONG_CHOICES,
]

EXERCISES = [
    Exercise("stagewise choice", one_choice, choice, alone_and_in_pairs(choice, WRONG_CHOICES)),
    Exercise(
        "stagewise",
        several_steps,
        stagewise,
        [
            Mistake(
                refitted,
                Text(
                    "You refit all the chosen variables at each step. Stagewise moves one coefficient and leaves the others alone.",
                    "各ステップで、選んだ変数すべてを当てはめ直しています。前向き段階的回帰が動かす係数は 1 つだけで、ほかには触れません。",
                ),
            ),
            Mistake(
                lambda X, y, steps: steps * stagewise(X, y, 1),
                Text(
                    "Every step repeats the first. Update the residual after each one.",
                    "どのステップも最初のステップの繰り返しになっています。毎回、残差を更新してください。",
                ),
            ),
            Mistake(
                lambda X, y, steps: stagewise(X, y, steps) * X.std(axis=0),
                Text(
                    "Those slopes belong to standardised columns. Convert them back to the units of X.",
                    "これは標準化した列に対する傾きです。X の単位に戻してください。",
                ),
            ),
            *alone_and_in_pairs(stagewise, WRONG_STEPS),
        ],
    ),
]
