"""Exercises on best subset (chapter 04)."""

from itertools import combinations

import numpy as np

from .. import textbook
from ..language import Text
from .exercise import Arguments, Array, Exercise, Mistake


def correlated_data(rng: np.random.Generator, size: int) -> tuple[Array, Array]:
    """Correlated columns, so that the greedy shortcuts miss the best subset."""
    N = (6, 12, 20, 40)[size]
    p = (3, 5, 6, 7)[size]
    independent = rng.normal(size=(N, p))
    mixing = rng.normal(size=(p, p))
    means = rng.normal(0, 2, p)
    X = (independent @ mixing + means).round(1)
    beta = rng.normal(size=p)
    y = 5 + X @ beta + rng.normal(size=N)
    return X, y.round(1)


def one_size(rng: np.random.Generator, size: int) -> Arguments:
    X, y = correlated_data(rng, size)
    k = (2, 2, 3, 4)[size]
    return {"X": X, "y": y, "k": k}


def subsets(X: Array, k: int) -> list[list[int]]:
    columns = range(X.shape[1])
    return [list(S) for S in combinations(columns, k)]


def best(X: Array, y: Array, k: int) -> list[int]:
    return textbook.best_subset(X, y)[k]


def best_without_intercept(X: Array, y: Array, k: int) -> list[int]:
    def rss(S: list[int]) -> float:
        A = X[:, S]
        residuals = y - A @ textbook.least_squares(A, y)
        return float(residuals @ residuals)

    return min(subsets(X, k), key=rss)


def best_alone(X: Array, y: Array, k: int) -> list[int]:
    correlations = np.corrcoef(y, X.T)[0, 1:]
    strongest_first = np.argsort(-np.abs(correlations))
    return sorted(strongest_first[:k])


def worst(X: Array, y: Array, k: int) -> list[int]:
    return max(subsets(X, k), key=lambda S: textbook.rss(X, y, S))


def branch(rng: np.random.Generator, size: int) -> Arguments:
    """The bound is one of the falling records, or lies between two of them."""
    count = 5 + size
    halves = rng.choice(np.arange(5, 50), count, replace=False)
    records = 2.0 * np.sort(halves)[::-1]
    two_sizes = rng.choice(np.arange(1, count), 2, replace=False)
    smallest, largest = sorted(two_sizes.tolist())
    if size >= 2:
        largest = smallest  # just above the leaves, a branch has one size
    near = rng.choice([smallest, smallest, largest])
    bound = records[near] + rng.integers(-1, 2)
    return {"bound": bound, "smallest": smallest, "largest": largest, "records": records}


def can_cut(bound: float, smallest: int, largest: int, records: Array) -> bool:
    to_beat = records[smallest : largest + 1]
    return bool(np.all(bound >= to_beat))


def triangle(rng: np.random.Generator, size: int) -> Arguments:
    X, y = correlated_data(rng, size)
    A = np.column_stack([X, y])
    centred = A - A.mean(axis=0)
    return {"R": np.linalg.qr(centred, mode="r")}


def tail_sums(R: Array) -> Array:
    squares = R[:, -1] ** 2
    return np.array([squares[k:].sum() for k in range(len(R))])


NO_INTERCEPT = Text(
    "Your fits have no intercept. Every model has a column of ones beside its chosen columns, and that column is never a candidate.",
    "当てはめに切片がありません。どのモデルでも、選んだ列の横に定数項の列（すべて 1）を加えてください。この列は選択の候補には入れません。",
)

EXERCISES = [
    Exercise(
        "best subset",
        one_size,
        best,
        [
            Mistake(best_without_intercept, NO_INTERCEPT),
            Mistake(
                best_alone,
                "Those are the k columns that do best alone, and they may all say the same thing. Fit each set of k together.",
                "これは単独での成績が良い k 本の列で、同じ情報が重複しているかもしれません。k 本の組ごとに、まとめて当てはめてください。",
            ),
            Mistake(
                lambda X, y, k: sorted(textbook.forward_stepwise(X, y, k)[k]),
                "You added one column at a time, which is chapter 5's method. It can miss the best subset: try every set of k.",
                "列を 1 本ずつ加えています。これは第 5 章の手法で、最良の部分集合を逃すことがあります。k 本の組をすべて試してください。",
            ),
            Mistake(
                worst,
                "That is the worst subset. The best has the smallest RSS.",
                "これは最悪の部分集合です。RSS が最小のものを選んでください。",
            ),
            Mistake(
                lambda X, y, k: np.add(best(X, y, k), 1),
                "Those are the right columns, counted from 1. Count from 0.",
                "列は合っていますが、1 から数えています。0 から数えてください。",
            ),
        ],
    ),
    Exercise(
        "cut a branch",
        branch,
        can_cut,
        [
            Mistake(
                lambda bound, smallest, largest, records: bound >= records[largest],
                "You cut as soon as one size is hopeless. A smaller subset in the branch has an easier record to beat.",
                "1 つのサイズで見込みがないだけで刈っています。枝の中のより小さい部分集合は、もっと大きい暫定値を下回れば済みます。",
            ),
            Mistake(
                lambda bound, smallest, largest, records: bound > records[smallest],
                "Safe, but you keep a branch that can at best tie. A tie does not beat a record.",
                "安全ですが、良くても同点にしかならない枝を残しています。同点では暫定値を更新できません。",
            ),
            Mistake(
                lambda bound, smallest, largest, records: bound >= records.max(),
                "You compared with every record. Only the sizes that the branch contains matter.",
                "すべての暫定値と比べています。比べる必要があるのは、その枝に含まれるサイズの暫定値だけです。",
            ),
            Mistake(
                lambda *arguments: not can_cut(*arguments),
                "That is the wrong way round. Return True when the branch cannot win.",
                "真偽が逆です。枝に勝ち目がないときに True を返してください。",
            ),
            Mistake(
                lambda bound, smallest, largest, records: all(bound >= records[smallest:largest]),
                "You left out the largest size. That matters when it is the only size below.",
                "サイズ largest が抜けています。下にあるサイズがそれだけのときに、結果が変わります。",
            ),
        ],
    ),
    Exercise(
        "nested rss",
        triangle,
        tail_sums,
        [
            Mistake(
                lambda R: np.cumsum(R[:, -1] ** 2),
                "You summed from the top, which gives what the columns explain. The residual is what lies below.",
                "上から足しているため、列で説明できる分を求めています。残差に当たるのは、その下に残る成分です。",
            ),
            Mistake(
                lambda R: tail_sums(R)[::-1],
                "The values are right, but reversed. Start with the model that has no inputs.",
                "値は合っていますが、順序が逆です。説明変数のないモデルから始めてください。",
            ),
            Mistake(
                lambda R: tail_sums(R)[1:],
                "The model with no inputs is missing. Its RSS is the squared length of the whole column.",
                "説明変数のないモデルが抜けています。その RSS は、最後の列全体の長さの 2 乗です。",
            ),
            Mistake(
                lambda R: [*tail_sums(R)[1:], 0],
                "Each sum starts one entry too late. With no inputs, the whole column is residual.",
                "どの和も、始まりが 1 つ後ろにずれています。説明変数がなければ、列全体が残差です。",
            ),
        ],
    ),
]
