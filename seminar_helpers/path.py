"""The one result type of every method: a sequence of linear models."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from .arguments import as_typed, whole_number
from .dependence import independent
from .inputs import Array, Data, Indices, Label, as_table, listed, require_same_rows
from .language import Text
from .problem import Columns, Problem, squared_norms
from .stars import NO_MATHS, stars_as_html, stars_as_text

METHODS = {
    name.en: name
    for name in (
        Text("best subset", "最良部分集合選択"),
        Text("forward stepwise", "変数増加法"),
        Text("backward stepwise", "変数減少法"),
        Text("hybrid stepwise by AIC", "AIC による変数増減法"),
        Text("hybrid stepwise by BIC", "BIC による変数増減法"),
        Text("forward stagewise", "前向き段階的回帰"),
        Text("ridge", "リッジ回帰"),
        Text("principal components", "主成分回帰"),
        Text("partial least squares", "部分最小二乗法"),
    )
}
INTERCEPT_ALONE = Text("{}: the intercept alone", "{}：切片のみ")
CUT_SHORT = Text(
    "{}, to {} = {} of {}; included() has the rest",
    "{0}（{1} = {3} のうち {2} まで。残りは included() にあります）",
)
NO_SUCH_MODEL = Text(
    "This path has no model at {name} = {given}. It has models at {values}.",
    "このパスに {name} = {given} のモデルはありません。あるのは {name} = {values} のモデルです。",
)
NOT_ONE_OUTPUT = Text(
    "y must have one column, not {columns}.",
    "y は 1 列にしてください。渡された y は {columns} 列です。",
)

MOST_STARS = 60  # rows of the table of stars; and its columns, unless more of them have a star
MOST_NUMBERS = 10**6  # in the slopes and predictions that `errors` holds at one time


class Candidate(NamedTuple):
    """The least-squares fit of a subset."""

    terms: Columns
    rss: float
    d: int  # the coefficients that the data can tell apart, with the intercept


@dataclass(frozen=True, eq=False, repr=False)
class Path:
    """Models indexed by their size k, by step, or by any other measure that increases."""

    method: str
    problem: Problem
    rss: pd.Series  # its index lists the models, and is named "k", "step", "df", ...
    # The columns and slopes of a model are worked out on demand: a long path stores no table.
    model: Callable[[Any], tuple[Indices, Array]]
    models_visited: int  # how many models the search scored
    # The terms of each model, if all are least-squares fits. If not, dummies come and go singly.
    subsets: Mapping[int, Candidate] | None = None

    @property
    def index(self) -> pd.Index:
        return self.rss.index

    @property
    def title(self) -> str:
        """The method's name in the reader's language."""
        return str(METHODS.get(self.method, self.method))

    def variables(self, k: float) -> list[Label]:
        """The labels of the variables in model k, in the order of X's columns."""
        chosen = self._chosen(self._entry(k))
        return [self._variable_labels[j] for j in sorted(chosen)]

    def coef(self, k: float) -> pd.Series:
        """The intercept and the slopes of model k, in the units of X.

        A subset has slopes for its own variables only. Stagewise and shrinkage move the slopes of
        all the variables, so all are listed, also while they are 0.
        """
        problem = self.problem
        columns, slopes = self.model(self._entry(k))
        intercept = problem.y_mean[0] - problem.x_mean[columns] @ slopes
        if self.subsets is None:
            every_slope = np.zeros(problem.p)
            every_slope[columns] = slopes
            columns, slopes = np.arange(problem.p), every_slope
        labels = [problem.design.labels[j] for j in columns]
        return pd.Series([intercept, *slopes], ["Intercept", *labels], name="coef")

    def coefs(self) -> pd.DataFrame:
        """Every model's coefficients, one row each, with 0 for a variable that is left out."""
        problem = self.problem
        B = self._slopes(self.index)
        intercepts = problem.y_mean[0] - B @ problem.x_mean
        table = pd.DataFrame(B, self.index, problem.design.labels, copy=False)
        table.insert(0, "Intercept", intercepts)
        return table

    def included(self) -> pd.DataFrame:
        """True where a model (row) has a variable (column)."""
        return self._included(self.index)

    def predict(self, X: Data, k: float) -> pd.Series:
        """Model k's predictions. A data frame's columns are matched by name."""
        problem = self.problem
        design = problem.design
        columns, slopes = self.model(self._entry(k))
        terms = np.unique(design.term_of[columns])
        new, rows = design.read(X, terms)
        used = np.isin(design.columns(terms), columns)  # a model may have only some dummies
        centred = new[:, used] - problem.x_mean[columns]
        predictions = problem.y_mean[0] + centred @ slopes
        return pd.Series(predictions, rows, name=problem.outputs[0])

    def errors(self, X: Data, y: Data, unseen_ok: bool = False) -> pd.Series:
        """Every model's mean squared error on these rows.

        With `unseen_ok`, a level that the fit never saw gets its factor's average effect.
        """
        problem = self.problem
        every_term = range(len(problem.design.terms))
        new, _ = problem.design.read(X, every_term, unseen_ok)
        centred = new - problem.x_mean
        centred[np.isnan(centred)] = 0  # the dummies of an unseen level become their means

        truth = as_table(y, "y").values
        require_same_rows(X, y, "y")
        if truth.shape[1] != 1:
            raise ValueError(NOT_ONE_OUTPUT.format(columns=truth.shape[1]))
        truth = truth - problem.y_mean

        entries = self.index.tolist()
        batch = 1 + MOST_NUMBERS // sum(new.shape)
        rss = []
        for start in range(0, len(entries), batch):
            B = self._slopes(entries[start : start + batch])
            rss.append(squared_norms(truth - centred @ B.T))
        return pd.Series(np.concatenate(rss) / len(new), self.index, name="error")

    def summary(self) -> pd.DataFrame:
        """RSS and the criteria: AIC on the scale of R's step, the others on that of leaps.

        What is undefined is NaN.
        """
        N = self.problem.N
        tss = self.problem.tss
        unexplained = self.rss / (tss or np.nan)
        table = pd.DataFrame({"rss": self.rss, "r2": 1 - unexplained})
        if self.subsets is None:  # the criteria count the coefficients of a least-squares fit
            return table
        d = np.array([model.d for model in self.subsets.values()])
        unexplained = unexplained.where(d < N)  # N coefficients fit any y
        table["adj_r2"] = 1 - unexplained * (N - 1) / (N - d)
        table["cp"] = self.rss / _full_model_variance(self.problem) - N + 2 * d
        with np.errstate(divide="ignore"):  # a perfect fit with rows to spare scores -inf
            table["aic"] = N * np.log(unexplained * tss / N) + 2 * d
            table["bic"] = N * np.log(unexplained) + d * np.log(N)
        return table

    def _entry(self, k: Any) -> Any:
        """The entry of the index that k stands for."""
        index = self.index
        name = str(index.name)
        if index.dtype.kind == "i" and len(index) == index[-1] - index[0] + 1:
            return whole_number(k, name, index[0], index[-1])
        if isinstance(k, Real):
            near = np.isclose(index, float(k), rtol=1e-9, atol=0)
            if near.any():
                return k if k in index else index[near.argmax()]
        values = listed(index, "{:.10g}".format)
        raise ValueError(NO_SUCH_MODEL.format(name=name, given=as_typed(k), values=values))

    @property
    def _variable_labels(self) -> list[Label]:
        design = self.problem.design
        return design.labels if self.subsets is None else design.term_labels

    def _chosen(self, k: Any) -> Columns:
        """The positions of model k's variables among `_variable_labels`."""
        if self.subsets is None:
            columns, _ = self.model(k)
            return columns
        return self.subsets[k].terms

    def _slopes(self, entries: Sequence[Any]) -> Array:
        B = np.zeros((len(entries), self.problem.p))
        for row, k in zip(B, entries):
            columns, slopes = self.model(k)
            row[columns] = slopes
        return B

    def _included(self, entries: pd.Index) -> pd.DataFrame:
        labels = self._variable_labels
        table = np.zeros((len(entries), len(labels)), dtype=bool)
        for row, k in zip(table, entries):
            row[self._chosen(k)] = True
        return pd.DataFrame(table, entries, labels)

    # How a path displays itself

    def _instead_of_stars(self) -> pd.DataFrame | None:
        """Stars say nothing when every input is always in, so shrinkage shows its coefficients."""
        return None if self.index.name in ("k", "step") else self.coefs()

    def _stars(self) -> tuple[str, pd.DataFrame]:
        """A caption, and as much of `included()` as a screen can show."""
        index = self.index
        shown = index[index > 0][:MOST_STARS]
        if shown.empty:
            caption = INTERCEPT_ALONE.format(self.title)
        elif shown[-1] < index[-1]:
            caption = CUT_SHORT.format(self.title, index.name, shown[-1], index[-1])
        else:
            caption = self.title
        included = self._included(shown)
        if included.shape[1] > MOST_STARS:
            included = included.loc[:, included.any()]
        return caption, included

    def __repr__(self) -> str:
        table = self._instead_of_stars()
        if table is None:
            return stars_as_text(*self._stars())
        return f"{self.title}\n{table!r}"

    def _repr_html_(self) -> str:
        table = self._instead_of_stars()
        if table is None:
            return stars_as_html(*self._stars())
        return f'<div class="{NO_MATHS}">{escape(self.title)}{table._repr_html_()}</div>'


def _full_model_variance(problem: Problem) -> float:
    """Cp's estimate of the noise variance, or NaN if the full model leaves no residual."""
    varying = np.flatnonzero(problem.Z.any(axis=0))
    columns = independent(problem, varying.tolist())
    freedom = problem.N - len(columns) - 1
    if freedom <= 0:
        return np.nan
    rss = problem.triangle(columns)[-1, -1] ** 2
    return rss / freedom if rss > problem.zero_rss else np.nan
