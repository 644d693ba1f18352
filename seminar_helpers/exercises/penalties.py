"""Exercises on ridge regression and the lasso (chapter 11)."""

import numpy as np

from .. import textbook
from .exercise import Arguments, Array, Exercise, Mistake
from .stepwise import uneven_data


def uncentred_data(rng: np.random.Generator, size: int) -> Arguments:
    N = (4, 10, 30, 6)[size]
    p = (2, 3, 5, 9)[size]
    X, y = uneven_data(rng, N, p)
    lam = float(rng.integers(2, 9))
    return {"X": X, "y": y, "lam": lam}


def ridge_slopes(X: Array, y: Array, lam: float) -> Array:
    penalty = lam * np.eye(X.shape[1])
    return np.linalg.solve(X.T @ X + penalty, X.T @ y)


def centred_slopes(X: Array, y: Array, lam: float) -> Array:
    return ridge_slopes(X - X.mean(axis=0), y - y.mean(), lam)


def behind_intercept(X: Array, y: Array, slopes: Array) -> Array:
    intercept = y.mean() - X.mean(axis=0) @ slopes
    return np.append(intercept, slopes)


def ridge(X: Array, y: Array, lam: float) -> Array:
    slopes = centred_slopes(X, y, lam)
    return behind_intercept(X, y, slopes)


def slopes_with_only_y_centred(X: Array, y: Array, lam: float) -> Array:
    return ridge_slopes(X, y - y.mean(), lam)


def one_input(rng: np.random.Generator, size: int) -> Arguments:
    """The slope has either sign, and the penalty sets it to 0 about one time in three."""
    N = (3, 8, 20, 60)[size]
    x, y = rng.normal(size=(2, N)).round(1)
    lam = 0.1 + abs(x @ y) * rng.uniform(0, 1.4)
    return {"x": x, "y": y, "lam": round(lam, 2)}


def soft_threshold(c: float, lam: float) -> float:
    return np.sign(c) * max(abs(c) - lam, 0)


def lasso_slope(x: Array, y: Array, lam: float) -> float:
    product = float(x @ y)
    return soft_threshold(product, lam) / float(x @ x)


EXERCISES = [
    Exercise(
        "ridge",
        uncentred_data,
        ridge,
        [
            Mistake(
                lambda X, y, lam: ridge_slopes(textbook.with_ones(X), y, lam),
                "You penalised the intercept too. Centre X and y, and leave the column of ones out.",
                "切片にも罰則をかけています。X と y を中心化し、定数項の列は加えないでください。",
            ),
            Mistake(
                lambda X, y, lam: np.append(y.mean(), centred_slopes(X, y, lam)),
                "The slopes are right, but the mean of y is the intercept for the centred X. Convert it back.",
                "傾きは合っています。ただし、y の平均が切片になるのは、中心化した X に対してです。元の X に対する切片に戻してください。",
            ),
            Mistake(
                lambda X, y, lam: np.append(y.mean(), slopes_with_only_y_centred(X, y, lam)),
                "You centred y but not X. The mean of y is the intercept only when every column has mean 0.",
                "y は中心化していますが、X を中心化していません。y の平均が切片になるのは、どの列も平均が 0 のときだけです。",
            ),
            Mistake(
                lambda X, y, lam: behind_intercept(X, y, slopes_with_only_y_centred(X, y, lam)),
                "Your rule for the intercept is right, but the slopes must come from the centred X.",
                "切片の求め方は合っていますが、傾きは中心化した X から求める必要があります。",
            ),
            Mistake(
                ridge_slopes,
                "That formula is for centred data. Centre X and y first, and then put the intercept in front of the slopes.",
                "その式は中心化したデータに対するものです。先に X と y を中心化し、求めた傾きの前に切片を付けてください。",
            ),
            Mistake(
                centred_slopes,
                "Those are the right slopes. Put the intercept in front of them.",
                "傾きは合っています。その前に切片を付けてください。",
            ),
        ],
    ),
    Exercise(
        "soft threshold",
        one_input,
        lasso_slope,
        [
            Mistake(
                lambda x, y, lam: (x @ y - lam * np.sign(x @ y)) / (x @ x),
                "With a large penalty your slope passes through 0 and changes sign. It should stop at 0.",
                "罰則が大きいとき、傾きが 0 を通り越して符号が変わっています。0 で止まるはずです。",
            ),
            Mistake(
                lambda x, y, lam: max(x @ y - lam, 0) / (x @ x),
                "That is right for a positive slope. Work out the negative case too.",
                "傾きが正の場合は合っています。負の場合も考えてください。",
            ),
            Mistake(
                lambda x, y, lam: soft_threshold(x @ y / (x @ x), lam),
                "You took lam off the slope. Take it off x @ y, and then divide by x @ x.",
                "傾きから lam を引いています。x @ y から引いたあとで、x @ x で割ってください。",
            ),
            Mistake(
                lambda x, y, lam: (abs(x @ y) > lam) * (x @ y) / (x @ x),
                "You keep the whole slope or none of it, as subset selection does. The lasso also shrinks a slope that it keeps.",
                "部分集合選択と同じように、傾きをそのまま残すか 0 にするかの二択になっています。lasso は、残す傾きも縮小します。",
            ),
            Mistake(
                lambda x, y, lam: soft_threshold(x @ y, lam),
                "That would be right if x had length 1. Divide by x @ x.",
                "x の長さが 1 なら、それで合っています。x @ x で割ってください。",
            ),
            Mistake(
                lambda x, y, lam: abs(lasso_slope(x, y, lam)),
                "The size is right. Give it the sign of x @ y.",
                "大きさは合っています。x @ y と同じ符号を付けてください。",
            ),
            Mistake(
                lambda x, y, lam: lasso_slope(x, y, lam / 2),
                "Your threshold is lam / 2. The criterion has a factor 1/2 in front of RSS.",
                "しきい値が lam / 2 になっています。最小にする式では、RSS に 1/2 が掛かっています。",
            ),
        ],
    ),
]
