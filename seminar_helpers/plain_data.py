"""Data for the chapters' figures that treat each input as one column of numbers."""

import numpy as np
import pandas as pd

from .inputs import Array, Data, as_tables, listed
from .language import Text
from .linear import least_squares

HAS_FACTORS = Text(
    "This figure needs every input to be one column of numbers, but X has the factors {names}. "
    "Pass pd.get_dummies(X, drop_first=True), which makes each dummy an input of its own.",
    "この図では、どの説明変数も 1 列の数値でなければなりませんが、X にはカテゴリ変数 {names} "
    "があります。pd.get_dummies(X, drop_first=True) を渡すと、各ダミー変数を 1 つの説明変数として"
    "扱えます。",
)
SEVERAL_OUTPUTS = Text(
    "This figure needs one output, but y has the columns {names}. Pass one of them.",
    "この図の目的変数は 1 つに限りますが、y には列 {names} があります。1 列だけ渡してください。",
)


def plain_data(X: Data, y: Data) -> tuple[pd.DataFrame, Array]:
    """The inputs as a table of floats and the output as an array, if the full fit is unique."""
    inputs, outputs = as_tables(X, y)
    if inputs.levels:
        raise ValueError(str(HAS_FACTORS).format(names=listed(inputs.levels)))
    if len(outputs.names) > 1:
        raise ValueError(str(SEVERAL_OUTPUTS).format(names=listed(outputs.names)))
    least_squares(X, y)  # which refuses too few rows, and names any dependent columns
    table = pd.DataFrame(inputs.values, columns=inputs.names, copy=True)
    return table, np.array(outputs.values[:, 0])
