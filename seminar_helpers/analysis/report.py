"""Chapter 10's tables, headed in the reader's language."""

import numpy as np
import pandas as pd

from ..inputs import listed
from ..language import Text
from ..mime import FOR_EXPORT
from ..path import METHODS
from ..tables.account import FEW
from .model import Model, origin_of, row_number
from .searches import Search

ROW = Text("row", "行")
BASELINES = Text("Baselines: {levels}", "基準水準：{levels}")
ALONE = Text("Rows that alone decide a slope: {rows}", "1 行だけで係数を決めている行：{rows}")
NO_FULL_MODEL = Text(
    "There are too few training rows to fit all the inputs.",
    "すべての説明変数を使うには、訓練データの行数が足りません。",
)
WORST_ROW = Text(
    "Of {rows:,} test rows, the worst is row {row}, with {share:.0%} of the squared error.",
    "テストデータ {rows:,} 行のうち、最も外れた {row} 行目が 2 乗誤差の {share:.0%} を占めます。",
)


class Private(pd.DataFrame):
    """A table that is shown on the screen. An export shows `public` instead, or nothing."""

    _metadata = ["public"]
    public: pd.DataFrame | None = None

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        if self.public is None:
            return {FOR_EXPORT: {}}
        return {FOR_EXPORT: {"text/html": self.public._repr_html_()}}


def number(x: float) -> str:
    """Four significant digits, or all of the whole part, and never an exponent."""
    if not np.isfinite(x):
        return "–"
    decimals = 3 - int(np.floor(np.log10(abs(x)))) if x else 0
    text = f"{x:z,.{np.clip(decimals, 0, 12)}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def table(columns: dict[Text, object]) -> pd.DataFrame:
    """Numbers become text, so that a missing one shows as a dash and each has its own digits."""
    frame = pd.DataFrame({str(heading): column for heading, column in columns.items()})
    return frame.map(lambda cell: number(cell) if isinstance(cell, float) else cell)


def first_and_last(X: pd.DataFrame, y: pd.Series, each: int = 3) -> pd.DataFrame:
    """The ends of the table as it was read, which is where a row that is no case would be."""
    places = np.arange(len(X))
    is_end = (places < each) | (places >= len(X) - each)
    ends = pd.concat([y[is_end], X[is_end]], axis=1)
    ends = ends.rename_axis(columns=str(ROW))
    return Private(ends) if origin_of(X).is_private else ends


def overview(X: pd.DataFrame, y: pd.Series) -> pd.DataFrame:
    def values(column: pd.Series) -> str:
        if column.dtype == "category":
            counts = column.value_counts()
            return listed([f"{level} ({n:,})" for level, n in counts.items()], str, 6)
        return f"{number(column.min())} … {number(column.max())}"

    data = pd.concat([y, X], axis=1)
    numbers = data.select_dtypes("number")
    columns = {
        Text("range, or levels (rows)", "範囲、または水準（行数）"): data.apply(values),
        Text("mean", "平均"): numbers.mean(),
        Text("sd", "標準偏差"): numbers.std(),
    }
    return table(columns).loc[data.columns]


def compare(searches: dict[str, Search]) -> pd.DataFrame:
    cvs = [search.cv for search in searches.values()]
    slopes = [len(search.path.coef(search.cv.one_se)) - 1 for search in searches.values()]
    mse, se = np.transpose([cv.summary().loc[cv.best] for cv in cvs])
    rmse = np.sqrt(mse)
    columns = {
        Text("smallest RMSE", "RMSE の最小値"): rmse,
        Text("se", "標準誤差"): se / (2 * rmse.clip(1e-300)),
        Text("at k", "そのときの k"): [cv.best for cv in cvs],
        Text("one-se choice of k", "1 標準誤差ルールの k"): [cv.one_se for cv in cvs],
        Text("its slopes", "その係数の数"): slopes,
    }
    return table(columns).set_axis([str(METHODS[name]) for name in searches])


def influential(model: Model, most: int = 5) -> pd.DataFrame:
    """The rows with the greatest Cook's distance."""
    cook = model.cooks_distance()
    if alone := cook.index[model.fitted_exactly].tolist():
        print(ALONE.format(rows=listed(alone, row_number, FEW)))
    rows = cook.dropna().nlargest(most).index
    columns = {
        Text("observed", "観測値"): model.y[rows],
        Text("predicted", "予測値"): model.predict(model.X.loc[rows]),
        Text("leverage", "てこ比"): model.leverage[rows],
        Text("Cook's distance", "クックの距離"): cook[rows],
    }
    shown = Private(table(columns).rename_axis(columns=str(ROW)))
    shown.public = shown.rename(index=row_number)
    return shown


def scores(chosen: Model, full: Model, X: pd.DataFrame, y: pd.Series) -> pd.DataFrame:
    """Errors on the test rows X and y, in the target's units."""
    predictions = {
        Text("chosen model", "選んだモデル"): chosen.predict(X),
        Text("all inputs", "すべての説明変数"): full.predict(X),
        Text("the mean alone", "平均のみ"): chosen.y.mean(),
    }
    losses = pd.DataFrame(index=y.index)
    for name, predicted in predictions.items():
        losses[str(name)] = (y - predicted) ** 2
    if full.rank >= len(full.y):
        print(NO_FULL_MODEL)
        losses.iloc[:, 1] = np.nan
    own = losses.iloc[:, 0]
    share = own.max() / (own.sum() or 1)
    print(WORST_ROW.format(row=row_number(own.idxmax()), share=share, rows=len(y)))

    rmse = np.sqrt(losses.mean())
    effects = losses / (2 * rmse)  # each row's effect on the root, to first order
    is_same = np.isclose(rmse, rmse.iloc[0], atol=0)
    differences = (rmse - rmse.iloc[0]).mask(is_same, 0)
    paired_effects = effects.sub(effects.iloc[:, 0], axis=0)
    paired = paired_effects.sem().mask(is_same)
    columns = {
        Text("RMSE", "RMSE"): rmse,
        Text("se", "標準誤差"): effects.sem(),
        Text("R²", "R²"): (1 - (rmse / rmse.iloc[-1]) ** 2).round(3),
        Text("RMSE minus the chosen model", "選んだモデルとの差"): differences,
        Text("se of that", "差の標準誤差"): paired,
    }
    return table(columns)


def baselines(model: Model) -> str:
    """The level of each factor with which its other levels are compared."""
    firsts = {name: model.X[name].cat.categories[0] for name in model.factors}
    return ", ".join(f"{name} = {level}" for name, level in firsts.items())


def coefficients(model: Model, intervals: bool = False) -> pd.DataFrame:
    if model.factors:
        print(BASELINES.format(levels=baselines(model)))
    columns: dict[Text, object] = {Text("coefficient", "係数"): model.coef}
    if intervals:
        ends = model.intervals()
        columns[Text("95% interval: from", "95% 信頼区間の下限")] = ends["low"]
        columns[Text("to", "上限")] = ends["high"]
    shown = table(columns).rename({"Intercept": str(Text("Intercept", "切片"))})
    return shown.rename_axis(columns=model.fitted.name)
