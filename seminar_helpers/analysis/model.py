"""Least squares on chosen terms, with what chapter 10 asks of it: influence and intervals."""

from functools import cached_property

import numpy as np
import pandas as pd

from ..dependence import first_dependency, independent
from ..inputs import Array
from ..language import Text
from ..problem import prepare
from ..tables.account import refusal
from ..tables.job import Origin

NO_LOGARITHM = Text(
    "LOG = True needs a positive target, but row {row} has {value:.10g}. Set LOG = False.",
    "LOG = True は、目的変数が正のときだけ使えます。{row} 行目の値が {value:.10g} なので、"
    "LOG = False にしてください。",
)


def origin_of(data: pd.DataFrame | pd.Series) -> Origin:
    """How the table was read, if `load_table` read it."""
    return data.attrs.get("origin", Origin())


def response(y: pd.Series, log: bool) -> pd.Series:
    """What the model fits: the target, or its logarithm."""
    if log and y.min() <= 0:
        raise refusal(NO_LOGARITHM, row=row_number(y.idxmin()), value=y.min())
    z = np.log(y).rename(f"log({y.name})") if log else y.copy()
    z.attrs["is_log"] = log
    return z


def row_number(label: object) -> str:
    """A row's label without the name in it: "17 (Ada)" gives "17"."""
    return str(label).partition(" (")[0]


def own_levels(factor: pd.Series) -> pd.Series:
    """Keep the levels that have rows. A rare baseline would blur every contrast, so replace it."""
    counts = factor.value_counts(sort=False)
    baseline = counts.index[0] if counts.iloc[0] >= 5 else counts.idxmax()
    others = counts.index[counts > 0].drop(baseline)
    return factor.cat.set_categories([baseline, *others])


def t_quantile(df: float) -> float:
    """The 97.5% point of Student's t. With t = √df tan θ, the density of θ is cos^(df − 1) θ."""
    widest = min(np.pi / 2, 10 / np.sqrt(df))
    edges = np.linspace(0, widest, 2001)
    middles = (edges[1:] + edges[:-1]) / 2
    area = np.cumsum(np.cos(middles) ** (df - 1))
    theta = np.interp(0.95 * area[-1], area, edges[1:])
    return np.sqrt(df) * np.tan(theta)


class Model:
    """The regression of y, or with `log` of its logarithm, on all of X."""

    def __init__(self, X: pd.DataFrame, y: pd.Series, log: bool = False) -> None:
        self.X = X.copy()
        self.y = y.copy()
        self.log = log
        self.factors = list(X.select_dtypes("category"))
        for name in self.factors:
            self.X[name] = own_levels(X[name])
        z = response(y, log)
        N = len(y)

        problem = prepare(self._inputs(self.X), z)
        varying = np.flatnonzero(problem.Z.any(axis=0)).tolist()
        columns = independent(problem, varying)
        self._problem = problem
        self._columns = columns
        self._slopes = problem.slopes(columns)
        self.rank = 1 + len(columns)
        A = self._centred(self.X)
        self.fitted = pd.Series(z.mean() + A @ self._slopes, X.index, name=z.name)
        self.residuals = z - self.fitted

        R = problem.triangle(columns)[:-1, :-1] * problem.scale[columns]
        Q = np.linalg.solve(R.T, A.T).T  # A = QR
        # Each coefficient is a weighted sum of the targets. These are the rows' weights.
        in_slopes = np.linalg.solve(R, Q.T)
        in_intercept = 1 / N - problem.x_mean[columns] @ in_slopes
        self._weights = np.vstack([in_intercept, in_slopes])
        self.leverage = pd.Series(1 / N + (Q**2).sum(axis=1), X.index)
        self.fitted_exactly = self.leverage >= 1 - 1e-9
        # A row's error if the fit were made without it
        self._left_out_errors = self.residuals / (1 - self.leverage).mask(self.fitted_exactly)

    def _inputs(self, X: pd.DataFrame) -> pd.DataFrame:
        """The engine needs a column. A constant one leaves the intercept alone."""
        return pd.DataFrame({"none": 0.0}, X.index) if self.X.columns.empty else X

    def _centred(self, X: pd.DataFrame) -> Array:
        """A level that the fit never saw gets its factor's average dummies."""
        design = self._problem.design
        every_term = range(len(design.terms))
        A = design.read(self._inputs(X), every_term, unseen_ok=True)[0]
        return np.nan_to_num(A - self._problem.x_mean)[:, self._columns]

    def predict(self, X: pd.DataFrame) -> pd.Series:
        """In the target's units."""
        fitted = self._problem.y_mean[0] + self._centred(X) @ self._slopes
        z = pd.Series(fitted, X.index)
        if not self.log:
            return z
        # Without the mean of exp(residual), a model of the logarithm would run low.
        return np.exp(z) * np.exp(self.residuals).mean()

    @cached_property
    def coef(self) -> pd.Series:
        """NaN for those that the rows cannot determine, because their columns are dependent."""
        problem = self._problem
        kept = self._columns
        levels = problem.design.levels
        names = []
        for term in self.X:
            if term in levels:
                names += [f"{term}: {level}" for level in levels[term][1:]]
            else:
                names.append(term)
        slopes = pd.Series(self._slopes, kept).reindex(range(len(names)))
        intercept = problem.y_mean[0] - problem.x_mean[kept] @ self._slopes
        for j in slopes.index.difference(kept):
            slopes[first_dependency(problem, [*kept, j])] = np.nan
            intercept = np.nan
        return pd.Series([intercept, *slopes], ["Intercept", *names])

    def cooks_distance(self) -> pd.Series:
        """How far the fitted values move when a row is left out; NaN if the fit needs that row."""
        df = max(len(self.y) - self.rank, 1)
        variance = (self.residuals**2).sum() / df
        return self._left_out_errors**2 * self.leverage / (self.rank * variance)

    def intervals(self) -> pd.DataFrame:
        """Approximate 95% confidence intervals, from robust (HC3) standard errors."""
        squares = self._weights**2
        shares = squares / squares.sum(axis=1, keepdims=True)
        errors = self._left_out_errors.to_numpy()
        se = np.sqrt(squares @ np.nan_to_num(errors) ** 2)
        share_of_exact_rows = shares[:, np.isnan(errors)].sum(axis=1)
        se[share_of_exact_rows > 1e-9] = np.nan

        # A coefficient that rests on few rows, as a rare level's does, has few degrees of freedom.
        effective_rows = 1 / (shares**2).sum(axis=1)
        df = np.minimum(effective_rows - 1, len(self.y) - self.rank).clip(1)
        t = [t_quantile(each) for each in df]
        estimated = [0] + [1 + j for j in self._columns]
        half = pd.Series(se * t, self.coef.index[estimated]).reindex(self.coef.index)
        low = self.coef - half
        high = self.coef + half
        return pd.DataFrame({"coef": self.coef, "low": low, "high": high})
