"""Exercises on multiple outputs (chapters 01 and 02)."""

import numpy as np

from ..language import Text
from ..textbook import least_squares, whiten, with_ones
from .exercise import Arguments, Array, Exercise, Mistake
from .slips import Slip, alone_and_in_pairs

# (N, p, K) for each size. K is never p + 1, so a transposed B has the wrong shape.
SHAPES = [(5, 2, 2), (9, 1, 3), (15, 3, 2), (40, 4, 3)]


def several_outputs(rng: np.random.Generator, size: int) -> Arguments:
    N, p, K = SHAPES[size]
    inputs = rng.normal(size=(N, p)).round(1)
    Y = rng.normal(size=(N, K)).round(1)
    return {"X": with_ones(inputs), "Y": Y}


def covariance(rng: np.random.Generator, K: int) -> Array:
    """Positive definite, with unequal variances and no zero correlation."""
    shared = rng.choice([-2.0, -1.0, 1.0, 2.0], K)
    own = rng.integers(1, 4, K)
    return np.outer(shared, shared) + np.diag(own)


def trial_fit(rng: np.random.Generator, size: int) -> Arguments:
    _, p, K = SHAPES[size]
    data = several_outputs(rng, size)
    B = rng.normal(size=(p + 1, K)).round(1)
    return data | {"B": B}


def weighted_trial_fit(rng: np.random.Generator, size: int) -> Arguments:
    _, _, K = SHAPES[size]
    return trial_fit(rng, size) | {"Sigma": covariance(rng, K)}


def correlated_errors(rng: np.random.Generator, size: int) -> Arguments:
    N, _, K = SHAPES[size]
    E = rng.normal(size=(N, K)).round(1)
    return {"E": E, "Sigma": covariance(rng, K)}


def covariance_per_row(rng: np.random.Generator, size: int) -> Arguments:
    """The covariances must differ: with a common one, even a wrong one, least squares is right."""
    N, _, K = SHAPES[size]
    scales = 1 + np.arange(N) % 3
    covariances = np.array([scale * covariance(rng, K) for scale in scales])
    return several_outputs(rng, size) | {"covariances": covariances}


def rss(X: Array, Y: Array, B: Array) -> float:
    return np.sum((Y - X @ B) ** 2)


def residual_products(X: Array, Y: Array) -> Array:
    residuals = Y - X @ least_squares(X, Y)
    return residuals.T @ residuals


def error_covariance(X: Array, Y: Array) -> Array:
    N, columns = X.shape
    return residual_products(X, Y) / (N - columns)


def gradient(
    X: Array, Y: Array, B: Array, Sigma: Array, sign: int = -1, factor: int = 2, power: int = -1
) -> Array:
    """-2 X'(Y - XB) times the inverse of Sigma, with parts to get wrong."""
    residuals = Y - X @ B
    weights = np.linalg.matrix_power(Sigma, power)
    return sign * factor * X.T @ residuals @ weights


def fit_by_whitening(X: Array, Y: Array, covariances: Array) -> Array:
    """Whiten each row with its own covariance, and stack all NK equations into one regression."""
    K = Y.shape[1]
    design = []
    response = []
    for x, y, Sigma in zip(X, Y, covariances):
        L_inverse = whiten(np.eye(K), Sigma).T
        design.append(np.kron(L_inverse, x))
        response.append(L_inverse @ y)
    vec_B = least_squares(np.vstack(design), np.concatenate(response))
    return vec_B.reshape(-1, K, order="F")


def fit_unstacked_by_rows(X: Array, Y: Array, covariances: Array) -> Array:
    B = fit_by_whitening(X, Y, covariances)
    vec_B = B.ravel(order="F")
    return vec_B.reshape(B.shape)


NOT_INVERTED = Text(
    "You weighted by the covariance itself. Noisy directions must count less: use its inverse.",
    "共分散行列そのものを重みにしています。ノイズの大きい方向ほど軽く扱うため、逆行列を使ってください。",
)
WRONG_GRADIENTS = [
    Slip(
        Text(
            "The sign is wrong. B enters Y − XB with a minus.",
            "符号が逆です。Y − XB の中で、B にはマイナスが付いています。",
        ),
        sign=1,
    ),
    Slip(
        Text(
            "A factor of 2 is missing. B appears in two factors, and each gives a term.",
            "係数の 2 が抜けています。B は 2 つの因子に現れ、それぞれから項が出ます。",
        ),
        factor=1,
    ),
    Slip(
        Text(
            "You left out Σ, as in the plain RSS. This gradient does depend on Σ.",
            "重みのない RSS の場合と同じように、Σ が抜けています。求める勾配は Σ に依存します。",
        ),
        power=0,
    ),
    Slip(NOT_INVERTED, power=1),
]

EXERCISES = [
    Exercise(
        "total rss",
        trial_fit,
        rss,
        [
            Mistake(
                lambda X, Y, B: np.sum((Y - X @ B).T @ (Y - X @ B)),
                "You also added products of different outputs' residuals. Only the squares belong in RSS.",
                "異なる目的変数の残差どうしの積まで足しています。RSS に入るのは 2 乗の項だけです。",
            ),
            Mistake(
                lambda X, Y, B: np.sum((Y - X @ B) ** 2, axis=0),
                "That is one RSS for each output. Add them up.",
                "これは目的変数ごとの RSS です。すべて足し合わせてください。",
            ),
            Mistake(
                lambda X, Y, B: np.sqrt(rss(X, Y, B)),
                "That is the square root of RSS. A norm still has to be squared.",
                "これは RSS の平方根です。ノルムは 2 乗してください。",
            ),
        ],
    ),
    Exercise(
        "error covariance",
        several_outputs,
        error_covariance,
        [
            Mistake(
                lambda X, Y: residual_products(X, Y) / len(X),
                "Dividing by N treats residuals as errors. Residuals are smaller on average.",
                "N で割るのは、残差を誤差とみなすことです。残差は平均的に誤差より小さくなります。",
            ),
            Mistake(
                lambda X, Y: residual_products(X, Y) / (len(X) - 1),
                "N − 1, which np.cov uses, allows for fitting a mean. We fitted p + 1 coefficients.",
                "np.cov が使う N − 1 は、平均だけを推定した場合の値です。ここでは係数を p + 1 個推定しています。",
            ),
            Mistake(
                lambda X, Y: residual_products(X, Y) / (len(X) - X.shape[1] + 1),
                "You divided by N − p. The intercept is a fitted coefficient too.",
                "N − p で割っています。切片も、推定した係数の 1 つです。",
            ),
            Mistake(
                lambda X, Y: np.cov(Y.T),
                "That is the covariance of the outputs, with all that the inputs explain. Use the residuals.",
                "これは目的変数の共分散行列で、説明変数で説明できる分まで含んでいます。残差を使ってください。",
            ),
            Mistake(
                lambda X, Y: residual_products(X, Y) / (len(X) - X.shape[1] - 1),
                "You counted the intercept twice. X holds its ones, so X.shape[1] is already p + 1.",
                "切片を二重に数えています。X は定数項の列を含むので、X.shape[1] がすでに p + 1 です。",
            ),
        ],
    ),
    Exercise(
        "whiten",
        correlated_errors,
        whiten,
        [
            Mistake(
                lambda E, Sigma: E @ np.linalg.inv(np.linalg.cholesky(Sigma)),
                "A transpose is missing. The errors are rows of E, so L⁻¹ acts from the right, transposed.",
                "転置が抜けています。誤差は E の行なので、L⁻¹ は転置して右から掛けます。",
            ),
            Mistake(
                lambda E, Sigma: E @ np.linalg.inv(Sigma),
                "Σ⁻¹ goes too far: it is like dividing by the variance, not the standard deviation. Use L.",
                "Σ⁻¹ では行き過ぎです。標準偏差ではなく分散で割ることに当たります。L を使ってください。",
            ),
            Mistake(
                lambda E, Sigma: E / np.sqrt(np.diag(Sigma)),
                "Dividing by the standard deviations gives variance 1, but leaves the correlations.",
                "標準偏差で割ると分散は 1 になりますが、相関は残ったままです。",
            ),
            Mistake(
                lambda E, Sigma: E @ np.linalg.cholesky(Sigma).T,
                "Multiplying by L puts correlation in. Its inverse takes it out.",
                "L を掛けるのは相関を加える操作です。取り除くには逆行列を使います。",
            ),
        ],
    ),
    Exercise(
        "gradient",
        weighted_trial_fit,
        gradient,
        alone_and_in_pairs(gradient, WRONG_GRADIENTS),
    ),
    Exercise(
        "3.11",
        covariance_per_row,
        fit_by_whitening,
        [
            Mistake(
                lambda X, Y, covariances: least_squares(X, Y),
                "That is plain least squares. A common Σ cancels, but here each row has its own.",
                "これは通常の最小二乗解です。共通の Σ なら消えますが、ここでは行ごとに異なります。",
            ),
            Mistake(
                lambda X, Y, covariances: fit_by_whitening(X, Y, np.linalg.inv(covariances)),
                NOT_INVERTED,
            ),
            Mistake(
                fit_unstacked_by_rows,
                'The numbers are right but misplaced. vec stacks columns, so reshape with order="F".',
                '値は合っていますが、並びが違います。vec は列を積むので、order="F" を付けて reshape してください。',
            ),
        ],
    ),
]
