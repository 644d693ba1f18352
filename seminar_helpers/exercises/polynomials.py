"""Exercises on polynomial fits (chapter 03)."""

import numpy as np

from ..textbook import least_squares
from .exercise import Arguments, Array, Exercise, Mistake


def sample(rng: np.random.Generator, size: int) -> Arguments:
    N = (4, 8, 15, 40)[size]
    grid_points = rng.choice(41, N, replace=False)
    x = np.sort(grid_points) / 20
    t = rng.normal(size=N).round(2)
    return {"x": x, "t": t, "M": size + 1}


def weights(x: Array, t: Array, M: int) -> Array:
    powers = np.vander(x, M + 1, increasing=True)
    return least_squares(powers, t)


def weights_without_constant(x: Array, t: Array, M: int) -> Array:
    powers = np.vander(x, M + 1, increasing=True)
    return least_squares(powers[:, 1:], t)


def refits(rng: np.random.Generator, size: int) -> Arguments:
    points = 2 + 3 * size
    count = 3 + 4 * size
    truth = rng.normal(size=points).round(1)
    curves = truth + rng.normal(0.5, 1, (count, points))
    return {"curves": curves.round(1), "truth": truth}


def squared_bias(curves: Array, truth: Array) -> float:
    bias = curves.mean(axis=0) - truth
    return np.mean(bias**2)


EXERCISES = [
    Exercise(
        "polynomial",
        sample,
        weights,
        [
            Mistake(
                lambda x, t, M: weights(x, t, M)[::-1],
                "The coefficients are right, but the highest power comes first. Start with the constant.",
                "係数の値は合っていますが、次数の高い順に並んでいます。定数項から順に並べてください。",
            ),
            Mistake(
                lambda x, t, M: weights(x, t, M - 1),
                "That is the fit of degree M − 1. The powers 0 to M make M + 1 columns.",
                "これは M − 1 次の当てはめです。0 乗から M 乗までで、列は M + 1 本になります。",
            ),
            Mistake(
                weights_without_constant,
                "The constant term is missing. The first column is x to the power 0: all ones.",
                "定数項がありません。最初の列は x の 0 乗、つまり定数項の列（すべて 1）です。",
            ),
        ],
    ),
    Exercise(
        "squared bias",
        refits,
        squared_bias,
        [
            Mistake(
                lambda curves, truth: np.mean((curves - truth) ** 2),
                "You squared each curve's error, which includes the variance. Average the curves first.",
                "曲線ごとの誤差を 2 乗しているため、バリアンスまで含まれています。先に曲線を平均してください。",
            ),
            Mistake(
                lambda curves, truth: np.mean(curves - truth) ** 2,
                "You averaged over x before squaring, so too high here cancels too low there. Square at each x.",
                "2 乗する前に x について平均したため、正と負のずれが打ち消し合っています。各 x で 2 乗してから平均してください。",
            ),
            Mistake(
                lambda curves, truth: squared_bias(curves, truth) * len(truth),
                "That is the sum over x. Take the mean.",
                "これは x についての和です。平均をとってください。",
            ),
        ],
    ),
]
