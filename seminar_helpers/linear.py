"""Least squares by QR, for one output or many (ESL 3.2 and 3.2.4)."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from .arguments import explains_misuse
from .dependence import dependent_columns
from .design import Design
from .inputs import Array, Data, as_pandas, listed
from .language import Text
from .problem import Problem, prepare, squared_norms

MORE_COEFFICIENTS_THAN_ROWS = Text(
    "There is no unique fit: {p} columns and an intercept need at least {needed} rows, "
    "but X has {N}.",
    "係数が一意に決まりません。{p} 列と切片には {needed} 行以上が必要ですが、X は {N} 行です。",
)
NO_UNIQUE_FIT = Text(
    "There is no unique fit, because these columns are constant or linearly dependent: {labels}. "
    "Drop those that are redundant. The intercept is added for you.",
    "次の列が定数か線形従属なので、係数が一意に決まりません：{labels}。"
    "余分な列を除いてください。切片は自動で加わります。",
)


@dataclass(frozen=True, eq=False)
class Fit:
    """With one output `coef` is a Series and `rss` a number; with K, each has K times as much."""

    coef: pd.Series | pd.DataFrame  # indexed "Intercept", then the columns of X and their dummies
    std_error: pd.Series | pd.DataFrame
    rss: float | pd.Series
    design: Design

    def predict(self, X: Data) -> pd.Series | pd.DataFrame:
        every_term = range(len(self.design.terms))
        new, rows = self.design.read(X, every_term)
        B = self.coef.to_numpy()
        predictions = B[0] + new @ B[1:]
        if B.ndim == 1:
            return pd.Series(predictions, rows)
        return pd.DataFrame(predictions, rows, self.coef.columns)

    def summary(self) -> pd.DataFrame:
        """Each coefficient, with its standard error and its Z-score (3.12)."""
        z = self.coef / self.std_error.where(self.std_error > 0)
        columns = {"coef": self.coef, "std_error": self.std_error, "z": z}
        if self.coef.ndim == 2:
            columns = {name: table.unstack() for name, table in columns.items()}
        return pd.DataFrame(columns)

    def __repr__(self) -> str:
        return repr(self.summary())


def solve_by_qr(X: Array, Y: Array) -> tuple[Array, Array]:
    """The B that minimises RSS, and R, where X = QR. Y may have any number of columns."""
    Q, R = np.linalg.qr(X)
    return np.linalg.solve(R, Q.T @ Y), R


def require_enough_rows(problem: Problem) -> None:
    N, p = problem.N, problem.p
    if p >= N:
        raise ValueError(MORE_COEFFICIENTS_THAN_ROWS.format(p=p, needed=p + 1, N=N))


@explains_misuse
def least_squares(X: Data, y: Data) -> Fit:
    """Regress y on an intercept and the columns of X. y may have several columns."""
    problem = prepare(X, y)
    require_enough_rows(problem)
    dependent = dependent_columns(problem)
    if dependent:
        raise ValueError(NO_UNIQUE_FIT.format(labels=listed(dependent)))

    B, R = solve_by_qr(problem.Z, problem.Y)
    rss = squared_norms(problem.Y - problem.Z @ B)
    slopes = B / problem.scale[:, None]  # back to the units of X
    intercept = problem.y_mean - problem.x_mean @ slopes

    labels = ["Intercept", *problem.design.labels]
    coef = pd.DataFrame(np.vstack([intercept, slopes]), labels, problem.outputs)
    std_error = pd.DataFrame(_standard_errors(problem, R, rss), labels, problem.outputs)
    given, _ = as_pandas(y, "y")
    if given.ndim == 2:
        return Fit(coef, std_error, pd.Series(rss, coef.columns), problem.design)
    coef = coef.iloc[:, 0]
    std_error = std_error.iloc[:, 0]
    return Fit(coef, std_error, float(rss[0]), problem.design)


def _standard_errors(problem: Problem, R: Array, rss: Array) -> Array:
    """A row for the intercept and for each slope, and a column for each output."""
    W = np.linalg.inv(R) / problem.scale[:, None]  # W W' is the inverse of X'X for the centred X
    v_intercept = 1 / problem.N + np.sum((problem.x_mean @ W) ** 2)
    v = np.append(v_intercept, squared_norms(W.T))
    freedom = problem.N - problem.p - 1
    sigma2 = rss / (freedom or np.nan)
    return np.sqrt(np.outer(v, sigma2))
