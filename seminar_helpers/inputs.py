"""Turn what the caller passes into tables of finite numbers, or say what is wrong with it.

A column's *label* is what the caller calls it, and may be a number or a tuple. Results use labels,
so that they can index X. Its *name* is the label as text, by which columns are matched and sorted.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from .language import Text

Array = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
Data: TypeAlias = pd.DataFrame | pd.Series | ArrayLike
Label = Any
EPS = float(np.finfo(float).eps)
NUMERIC_KINDS = "biuf"  # NumPy's letters for booleans, integers and floats

NO_FORMULAS = Text(
    "A fit takes the columns themselves, not a formula or a column's name. For y ~ a + b, pass "
    'data[["a", "b"]], data["y"]. For y ~ ., pass data.drop(columns="y"), data["y"].',
    "式や列名ではなく、列そのものを渡してください。y ~ a + b なら "
    'data[["a", "b"]], data["y"]、y ~ . なら data.drop(columns="y"), data["y"] です。',
)
TOO_FEW_ROWS = Text(
    "X must have at least 2 rows, but it has {rows}.",
    "X には 2 行以上が必要ですが、{rows} 行しかありません。",
)
NO_OUTPUT = Text(
    "y must have at least one column, but it has none.",
    "y には 1 列以上が必要ですが、列がありません。",
)
OWN_INTERCEPT = Text(
    "X has a column named 'Intercept', but every fit adds its own. Drop or rename that column.",
    "X に 'Intercept' という列がありますが、切片は自動で加わります。"
    "この列を除くか、名前を変えてください。",
)
TEXT_IN_X = Text(
    "Column {label!r} of X holds text or other values that are not numbers (its dtype is {dtype}). "
    'Drop it, or make it a factor with .astype("category").',
    "X の列 {label!r} に、文字列など数値以外の値があります（dtype は {dtype}）。"
    'この列を除くか、.astype("category") で因子にしてください。',
)
TEXT_IN_Y = Text(
    "Column {label!r} of y holds text or other values that are not numbers (its dtype is {dtype}). "
    "An output must be numeric.",
    "y の列 {label!r} に、文字列など数値以外の値があります（dtype は {dtype}）。"
    "目的変数は数値にしてください。",
)
MISSING = Text(
    "Column {label!r} of {what} has a missing value (NaN) in row {row}. "
    "Fill it in, or drop that row from both X and y.",
    "{what} の列 {label!r} の行 {row} に、欠損値（NaN）があります。"
    "値を補うか、その行を X と y の両方から除いてください。",
)
INFINITE = Text(
    "Column {label!r} of {what} has an infinite value in row {row}. Every value must be finite.",
    "{what} の列 {label!r} の行 {row} に、無限大があります。値はすべて有限にしてください。",
)
NOT_A_TABLE = Text(
    "{what} must be a table or a single column of numbers, but it was of type {kind}.",
    "{what} には、数値の表か 1 つの列を渡してください。渡された値の型は {kind} です。",
)
TOO_MANY_DIMENSIONS = Text(
    "{what} must have 1 or 2 dimensions, not {ndim}.",
    "{what} は 1 次元か 2 次元にしてください。渡された配列は {ndim} 次元です。",
)
REPEATED_NAME = Text(
    "{what} has more than one column named {name!r}. Give each column its own name.",
    "{what} に {name!r} という列が複数あります。列ごとに別の名前を付けてください。",
)
OTHER_LENGTH = Text(
    "X has {rows} rows, but {what} has {others}. They must have the same number.",
    "X は {rows} 行ですが、{what} は {others} 行です。行数をそろえてください。",
)
OTHER_ROW_LABELS = Text(
    "X and {what} have different row labels, or the same ones in another order. Pass "
    "{what}.loc[X.index] to pair rows by label, or {what}.to_numpy() to pair them by position.",
    "X と {what} で、行ラベルかその順序が違います。ラベルで対応させるには {what}.loc[X.index] を、"
    "位置で対応させるには {what}.to_numpy() を渡してください。",
)
AND_MORE = Text("{first} and {more:,} more", "{first}、ほか {more:,} 個")


class NumericTable(NamedTuple):
    labels: list[Label]
    values: Array  # for a factor, each row's position among its levels
    levels: dict[str, list[Any]]  # by the name of each factor, the levels that occur
    eps: Array  # the precision of each column, as it was given

    @property
    def names(self) -> list[str]:
        return names_of(self.labels)


def as_tables(X: Data, y: Data) -> tuple[NumericTable, NumericTable]:
    """X and y with the same rows."""
    inputs = as_table(X, "X")
    outputs = as_table(y, "y")
    require_same_rows(X, y, "y")
    if len(inputs.values) < 2:
        raise ValueError(TOO_FEW_ROWS.format(rows=len(inputs.values)))
    if not outputs.labels:
        raise ValueError(str(NO_OUTPUT))
    if "Intercept" in inputs.names:
        raise ValueError(str(OWN_INTERCEPT))
    return inputs, outputs


def as_table(data: Data, what: str) -> NumericTable:
    """`what` is "X" or "y". Only X may have factors: columns of dtype "category"."""
    frame, labels = as_pandas(data, what)
    dtypes = _dtypes(frame)
    levels: dict[str, list[Any]] = {}
    if any(dtype.kind not in NUMERIC_KINDS for dtype in set(dtypes)):
        frame, levels = _encode_factors(pd.DataFrame(frame), labels, what)
        dtypes = _dtypes(frame)

    values = frame.to_numpy(dtype=float, na_value=np.nan)
    values = values.reshape(len(frame), len(labels))
    if not np.isfinite(values).all():
        i, j = np.argwhere(~np.isfinite(values))[0]
        message = MISSING if np.isnan(values[i, j]) else INFINITE
        raise ValueError(message.format(label=labels[j], what=what, row=frame.index[i]))
    eps = np.array([_precision(dtype) for dtype in dtypes])
    return NumericTable(labels, values, levels, eps)


def _dtypes(frame: pd.DataFrame | pd.Series) -> list[Any]:
    return frame.dtypes.tolist() if frame.ndim == 2 else [frame.dtype]


def _encode_factors(
    frame: pd.DataFrame, labels: list[Label], what: str
) -> tuple[pd.DataFrame, dict[str, list[Any]]]:
    """Replace each factor by the positions of its levels, and refuse any other text."""
    columns = [column for _, column in frame.infer_objects().items()]
    levels = {}
    for j, label in enumerate(labels):
        dtype = columns[j].dtype
        if what == "X" and dtype == "category":
            codes = columns[j].array.codes  # -1 stands for a missing value
            used = np.unique(codes[codes >= 0])
            levels[str(label)] = dtype.categories[used].tolist()
            columns[j] = np.where(codes < 0, np.nan, used.searchsorted(codes))
        elif dtype.kind not in NUMERIC_KINDS:
            message = TEXT_IN_X if what == "X" else TEXT_IN_Y
            raise ValueError(message.format(label=label, dtype=dtype))
    return pd.DataFrame(dict(enumerate(columns)), frame.index), levels


@cache
def _precision(dtype: Any) -> float:
    if dtype.kind != "f" or getattr(dtype, "itemsize", 8) >= 8:
        return EPS
    return float(np.finfo(f"f{dtype.itemsize}").eps)


def as_pandas(data: Any, what: str) -> tuple[pd.DataFrame | pd.Series, list[Label]]:
    """The data, and the labels of its columns. Those of X that have none become x1, x2, ..."""
    if isinstance(data, str):
        raise ValueError(str(NO_FORMULAS))
    prefix = what.lower()
    if not isinstance(data, pd.DataFrame | pd.Series):
        labels = column_labels(data)
        if labels is not None:
            data = pd.DataFrame({label: _as_series(data[label]) for label in labels})
        elif np.ndim(data) == 1:
            data = _as_series(data)
        elif np.ndim(data) == 2:
            data = pd.DataFrame(data, copy=False)
            return data, [f"{prefix}{j + 1}" for j in range(data.shape[1])]
        elif np.ndim(data) == 0:
            raise ValueError(NOT_A_TABLE.format(what=what, kind=type(data).__name__))
        else:
            raise ValueError(TOO_MANY_DIMENSIONS.format(what=what, ndim=np.ndim(data)))

    if data.ndim == 1:
        label = f"{prefix}1" if data.name is None else data.name
        return data, [label]
    labels = data.columns.tolist()
    names = names_of(labels)
    if len(set(names)) < len(names):
        repeated = next(name for name in names if names.count(name) > 1)
        raise ValueError(REPEATED_NAME.format(what=what, name=repeated))
    return data, labels


def names_of(labels: Iterable[Label]) -> list[str]:
    return [str(label) for label in labels]


def column_labels(data: Any) -> Any:
    """Those of an Arrow table, a pandas or polars frame, or a record array. Otherwise None."""
    if isinstance(data, np.ndarray):
        return data.dtype.names
    return getattr(data, "column_names", getattr(data, "columns", None))


def _as_series(column: Any) -> pd.Series:
    """A list, an array, or a column of another library, whose factors stay factors."""
    values = np.asanyarray(column) if hasattr(column, "__array__") else column
    name = getattr(column, "name", None) or None  # polars calls a nameless column ""
    series = pd.Series(values, name=name, copy=False)
    dtype: Any = getattr(column, "dtype", getattr(column, "type", None))
    kind = type(dtype).__name__
    if kind in ("Enum", "CategoricalDtype"):  # these know the order of their levels
        return series.astype(pd.CategoricalDtype(list(dtype.categories)))
    if kind in ("Categorical", "DictionaryType"):
        return series.astype("category")
    return series


def as_frame(data: Data, what: str) -> pd.DataFrame:
    table, labels = as_pandas(data, what)
    frame = pd.DataFrame(table, copy=False)
    return frame.set_axis(pd.Index(labels), axis=1)


def require_same_rows(X: Any, other: Any, what: str) -> None:
    """Rows are paired by position, so pandas labels that say otherwise are an error."""
    if len(X) != len(other):
        raise ValueError(OTHER_LENGTH.format(rows=len(X), what=what, others=len(other)))
    labelled = all(isinstance(data, pd.DataFrame | pd.Series) for data in (X, other))
    if labelled and not X.index.equals(other.index):
        raise ValueError(OTHER_ROW_LABELS.format(what=what))


def listed(items: Iterable[Any], show: Callable[[Any], str] = repr, most: int = 30) -> str:
    """The first few items, for a message."""
    words = [show(item) for item in items]
    first = ", ".join(words[:most])
    if len(words) <= most:
        return first
    return AND_MORE.format(first=first, more=len(words) - most)
