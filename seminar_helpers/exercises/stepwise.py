"""Exercises on forward and backward stepwise (chapters 05 and 06).

The answers are indices, so a wrong rule is often right by luck. The problems have uneven scales,
offsets and correlations, so that over all of them each rule leaves its own pattern of answers.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from .. import textbook
from ..language import Text
from .exercise import Arguments, Array, Exercise, Mistake
from .subsets import NO_INTERCEPT

Score = Callable[..., Array]
Search = Callable[[Array, Array], list[int]]


def highest(score: Score) -> Callable[..., int]:
    return lambda *arguments: int(score(*arguments).argmax())


def clear_winner(scores: Array) -> bool:
    second, first = np.sort(scores)[-2:]
    return first - second > 0.05 * abs(first)


def outside(Q: Array, X: Array) -> Array:
    return X - Q @ (Q.T @ X)


def lengths(X: Array) -> Array:
    return np.linalg.norm(X, axis=0)


# Exercise 3.9


def gain(Q: Array, r: Array, X: Array) -> Array:
    return (r @ X) ** 2 / lengths(outside(Q, X)) ** 2


def correlation(Q: Array, r: Array, X: Array) -> Array:
    return np.abs(r @ X) / X.std(axis=0)


WRONG_GAINS: dict[Score, Text] = {
    lambda Q, r, X: np.abs(r @ X) / lengths(X): Text(
        "You did not orthogonalise. Divide by the length of the part of each candidate that is orthogonal to Q, not of the whole column.",
        "直交化していません。列全体の長さではなく、各候補のうち Q に直交する成分の長さで割ってください。",
    ),
    correlation: Text(
        "You did not orthogonalise: that is the plain correlation with r. Centring removes only the intercept. Project out every column of Q.",
        "直交化していません。これは r との単なる相関です。中心化で除かれるのは切片だけなので、Q のすべての列の成分を取り除いてください。",
    ),
    lambda Q, r, X: np.abs(r @ X): Text(
        "You did not normalise, so a column wins just by being long. The choice must not depend on a candidate's units.",
        "正規化していないため、長いというだけで列が選ばれています。選択が候補の単位に左右されてはいけません。",
    ),
    lambda Q, r, X: (r @ X) ** 2 / lengths(outside(Q, X)): Text(
        "You normalised only halfway. If you square the inner product, divide by the squared length.",
        "正規化が足りません。内積を 2 乗したなら、長さも 2 乗して割ってください。",
    ),
    lambda Q, r, X: np.abs(r @ X) / lengths(outside(Q, X)) ** 2: Text(
        "That is the size of the new coefficient, which depends on the units. Square the inner product to get the fall in RSS.",
        "これは新しい係数の大きさで、単位に左右されます。RSS の減少量を得るには、内積を 2 乗してください。",
    ),
    lambda Q, r, X: r @ X / lengths(outside(Q, X)): Text(
        "You did not square the score. A candidate that points against r helps as much as one that points along it.",
        "スコアを 2 乗していません。r と逆向きの候補も、同じ向きの候補と同じだけ役に立ちます。",
    ),
    lambda Q, r, X: r @ X / lengths(outside(Q, X)) ** 2: Text(
        "You did not square the inner product, so your score is the new coefficient, sign and all, and not the fall in RSS.",
        "内積を 2 乗していないため、スコアが RSS の減少量ではなく、符号つきの新しい係数になっています。",
    ),
    lambda Q, r, X: -np.sqrt(gain(Q, r, X)): Text(
        "That candidate helps least. We want the greatest fall in RSS, which leaves the smallest RSS.",
        "これは最も役に立たない候補です。RSS の減少量が最大、つまり残る RSS が最小になる候補を選んでください。",
    ),
}


def one_addition(rng: np.random.Generator, size: int) -> Arguments:
    N = (5, 10, 20, 40)[size]
    k = (1, 2, 3, 5)[size]
    count = (3, 5, 8, 12)[size]
    while True:
        model = rng.normal(size=(N, k))
        Q, _ = np.linalg.qr(textbook.with_ones(model))
        r = outside(Q, rng.normal(size=N))
        in_model = model @ rng.normal(size=(k, count))
        overlaps = rng.choice([0, 3], count)
        own = rng.normal(size=(N, count))
        means = rng.choice([0, 6], count)
        scales = rng.choice([0.5, 1, 4], count)
        X = ((own + in_model * overlaps + means) * scales).round(1)
        scores = [score(Q, r, X) for score in (gain, *WRONG_GAINS)]
        if all(map(clear_winner, scores)):
            return {"Q": Q, "r": r, "candidates": X}


# Exercise 3.10. The variable with the highest score is dropped.


def weakness(coef: Array, std_error: Array) -> Array:
    return -np.abs(coef / std_error)


WRONG_WEAKNESSES: dict[Score, Text] = {
    lambda coef, std_error: -np.abs(coef): Text(
        "That is the smallest coefficient in size, which depends on the units. Measure each coefficient against its standard error.",
        "これは絶対値が最小の係数で、単位に左右されます。各係数を、その標準誤差と比べてください。",
    ),
    lambda coef, std_error: -coef: Text(
        "That is the smallest coefficient, sign and all. Neither its sign nor its units matter: use its size relative to its standard error.",
        "これは符号も含めて最小の係数です。符号も単位も関係ありません。標準誤差に対する相対的な大きさを使ってください。",
    ),
    lambda coef, std_error: -coef / std_error: Text(
        "You used the signed Z-score. A large negative Z marks an important variable: look for the one nearest zero.",
        "符号つきの Z スコアを使っています。Z が大きな負の値なら、その変数は重要です。0 に最も近いものを探してください。",
    ),
    lambda coef, std_error: np.abs(coef / std_error): Text(
        "Dropping that variable raises RSS most. Drop the one that raises it least.",
        "これは、除くと RSS が最も増える変数です。増加が最小の変数を選んでください。",
    ),
    lambda coef, std_error: std_error: Text(
        "That is the largest standard error, which depends on the units. Compare it with its coefficient.",
        "これは最大の標準誤差で、単位に左右されます。係数と比べてください。",
    ),
}


def one_deletion(rng: np.random.Generator, size: int) -> Arguments:
    count = (3, 5, 8, 12)[size]
    while True:
        exponents = rng.uniform(-1, 1, count)
        std_error = (10**exponents).round(2)
        z_sizes = rng.uniform(0.3, 5, count)
        signs = rng.choice([-1, 1], count)
        coef = (std_error * z_sizes * signs).round(2)
        scores = [score(coef, std_error) for score in (weakness, *WRONG_WEAKNESSES)]
        if all(map(clear_winner, scores)):
            return {"coef": coef, "std_error": std_error}


# The whole searches, with parts to get wrong


def entries(X: Array, y: Array, score: Score = gain, intercept: bool = True) -> list[int]:
    order: list[int] = []
    free = list(range(X.shape[1]))
    while free:
        model = X[:, order]
        if intercept:
            model = textbook.with_ones(model)
        Q, _ = np.linalg.qr(model)
        r = outside(Q, y)
        scores = score(Q, r, X[:, free])
        order.append(free.pop(scores.argmax()))
    return order


def entries_ranked_once(X: Array, y: Array) -> list[int]:
    r = y - y.mean()
    scores = np.abs(r @ X) / X.std(axis=0)
    return np.argsort(-scores).tolist()


def coefficients(X: Array, y: Array, intercept: bool = True) -> tuple[Array, Array]:
    """The slopes, and their standard errors up to a common factor."""
    if intercept:
        X = X - X.mean(axis=0)
    inverse = np.linalg.pinv(X)
    return inverse @ y, lengths(inverse.T)


def exits(X: Array, y: Array, score: Score = weakness, intercept: bool = True) -> list[int]:
    order: list[int] = []
    kept = list(range(X.shape[1]))
    while kept:
        coef, std_error = coefficients(X[:, kept], y, intercept)
        scores = score(coef, std_error)
        order.append(kept.pop(scores.argmax()))
    return order


def exits_ranked_once(X: Array, y: Array) -> list[int]:
    coef, std_error = coefficients(X, y)
    scores = weakness(coef, std_error)
    return np.argsort(-scores).tolist()


def uneven_data(rng: np.random.Generator, N: int, p: int) -> tuple[Array, Array]:
    """Correlated inputs with unequal means and scales, so that no shortcut is right by luck."""
    own = rng.normal(size=(N, p))
    shared = rng.normal(size=(N, 1))
    X = own + shared * rng.normal(0, 3, p)
    beta = rng.normal(size=p)
    y = 5 + X @ beta + rng.normal(0, 2, N)
    means = rng.normal(0, 3, p)
    scales = rng.choice([0.5, 1, 4], p)
    X = (X + means) * scales
    return X.round(1), y.round(1)


def misleading(right: Search, shortcut: Search, rng: np.random.Generator, size: int) -> Arguments:
    """Data on which the shortcut, which is right on most small problems, goes wrong."""
    N = (7, 12, 25, 50)[size]
    p = (3, 4, 6, 9)[size]
    while True:
        X, y = uneven_data(rng, N, p)
        if right(X, y) != shortcut(X, y):
            return {"X": X, "y": y}


EXERCISES = [
    Exercise(
        "3.9",
        one_addition,
        highest(gain),
        [Mistake(highest(score), nudge) for score, nudge in WRONG_GAINS.items()],
    ),
    Exercise(
        "forward stepwise",
        partial(misleading, entries, partial(entries, score=correlation)),
        entries,
        [
            Mistake(
                entries_ranked_once,
                "You ranked the inputs once, by their correlation with y. Score them again after every entry.",
                "y との相関で一度だけ順位をつけています。変数を 1 つ加えるたびに、スコアを計算し直してください。",
            ),
            Mistake(
                partial(entries, score=correlation),
                "You updated the residual but not the candidates. Orthogonalise them against the model too.",
                "残差は更新されていますが、候補が更新されていません。候補もモデルに対して直交化してください。",
            ),
            Mistake(partial(entries, intercept=False), NO_INTERCEPT),
        ],
    ),
    Exercise(
        "3.10",
        one_deletion,
        highest(weakness),
        [Mistake(highest(score), nudge) for score, nudge in WRONG_WEAKNESSES.items()],
    ),
    Exercise(
        "backward stepwise",
        partial(misleading, exits, exits_ranked_once),
        exits,
        [
            Mistake(
                exits_ranked_once,
                "You ranked the full model's Z-scores once. They change after every deletion, so refit each time.",
                "フルモデルの Z スコアで一度だけ順位をつけています。Z スコアは変数を除くたびに変わるので、毎回当てはめ直してください。",
            ),
            Mistake(
                lambda X, y: exits(X, y, lambda coef, std_error: -np.abs(coef)),
                "You dropped the smallest coefficient each time. Use the smallest |Z|.",
                "毎回、係数の絶対値が最小の変数を除いています。|Z| が最小の変数を除いてください。",
            ),
            Mistake(
                lambda X, y: exits(X, y)[::-1],
                "The order is reversed. Start with the first variable to be dropped.",
                "順序が逆です。最初に除かれる変数から並べてください。",
            ),
            Mistake(partial(exits, intercept=False), NO_INTERCEPT),
            Mistake(
                lambda X, y: exits(X, y)[:-1],
                "The last survivor is missing. Go on until only the intercept is left.",
                "最後まで残る変数が抜けています。切片だけになるまで続けてください。",
            ),
        ],
    ),
]
