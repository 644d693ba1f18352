"""The ways to say which rows each round of cross-validation trains on, and which it tests."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from ..arguments import whole_number
from ..inputs import Data, Indices, require_same_rows
from ..language import Text

TABLE_OF_FOLDS = Text(
    "folds must be a number, a single column of labels, a splitter, or a list of (train, test) "
    "pairs, but it was an array of shape {shape}.",
    "folds には、フォールドの数、1 列のラベル、scikit-learn の splitter、(train, test) の組の"
    "リストのどれかを指定してください。指定された値は、形が {shape} の配列です。",
)
MISSING_LABEL = Text(
    "folds must have a label for every row, but the one at position {position} is missing.",
    "folds にはすべての行のラベルが必要ですが、位置 {position} のラベルが欠けています。",
)
ONE_LABEL = Text(
    "folds must have at least two different labels, but every row has {label}.",
    "folds には 2 種類以上のラベルが必要ですが、どの行も {label} です。",
)
NOT_A_PAIR = Text(
    "Fold {fold} is not a (train, test) pair. In a list of pairs, every item must be one.",
    "フォールド {fold} が (train, test) の組になっていません。"
    "組のリストでは、すべての要素を組にしてください。",
)
NO_ROWS = Text(
    "Each fold needs training rows and test rows, but fold {fold} has no {part} rows.",
    "どのフォールドにも訓練用とテスト用の行が必要ですが、フォールド {fold} には{part}の行が"
    "ありません。",
)
NOT_POSITIONS = Text(
    "The {part} rows of fold {fold} must be a list of whole numbers or of {N} booleans, but they "
    "were an array of shape {shape} and dtype {dtype}.",
    "フォールド {fold} の{part}の行は、整数のリストか、{N} 個の真偽値で指定してください。"
    "指定された値は、形が {shape}、dtype が {dtype} の配列です。",
)
NO_SUCH_ROW = Text(
    "The {part} rows of fold {fold} must be positions from 0 to {last}, but one is {row}.",
    "フォールド {fold} の{part}の行は、0 から {last} までの位置で指定してください。"
    "{row} は範囲外です。",
)
TESTS_ON_TRAINING_ROW = Text(
    "Fold {fold} would be tested on row {row}, which it trains on. No row may be used for both.",
    "フォールド {fold} では、行 {row} が訓練用とテスト用の両方に入っています。"
    "どちらか一方だけにしてください。",
)
TRAINING = Text("training", "訓練用")
TEST = Text("test", "テスト用")


def split_rows(X: Data, y: Data, folds: Any, seed: int) -> dict[Any, tuple[Indices, Indices]]:
    """For each fold's name, the positions of its training rows and of its test rows."""
    if hasattr(folds, "split") and not isinstance(folds, str):  # a splitter of scikit-learn
        folds = folds.split(X, y)
    if isinstance(folds, Iterator):
        folds = list(folds)
    rows: Any = X if isinstance(X, pd.DataFrame | pd.Series) else y  # whichever may have row labels

    sequences = list | tuple
    if isinstance(folds, sequences) and any(isinstance(item, sequences) for item in folds):
        return {fold: _checked_pair(pair, fold, len(rows)) for fold, pair in enumerate(folds)}

    codes, names = fold_labels(rows, folds, seed).factorize(sort=True)
    pairs = {}
    for code, fold in enumerate(names):
        held_out = codes == code
        pairs[fold] = np.flatnonzero(~held_out), np.flatnonzero(held_out)
    return pairs


def fold_labels(X: Any, folds: Any, seed: int) -> pd.Index:
    """The fold of each row, from a number of folds or from the caller's own labels."""
    if np.ndim(folds) == 0:
        count = whole_number(folds, "folds", 2, len(X))
        shuffled = np.random.default_rng(seed).permutation(len(X))  # files are often sorted by y
        return pd.Index(shuffled % count)
    if np.ndim(folds) > 1:
        raise ValueError(TABLE_OF_FOLDS.format(shape=np.shape(folds)))
    require_same_rows(X, folds, "folds")
    labels = pd.Index(np.asarray(folds))
    if labels.hasnans:
        raise ValueError(MISSING_LABEL.format(position=labels.isna().argmax()))
    if labels.nunique() < 2:
        raise ValueError(ONE_LABEL.format(label=labels[0]))
    return labels


def _checked_pair(pair: Any, fold: int, N: int) -> tuple[Indices, Indices]:
    if not isinstance(pair, list | tuple) or len(pair) != 2:
        raise ValueError(NOT_A_PAIR.format(fold=fold))
    train = _row_positions(pair[0], TRAINING, fold, N)
    test = _row_positions(pair[1], TEST, fold, N)
    both = np.intersect1d(train, test)
    if len(both):
        raise ValueError(TESTS_ON_TRAINING_ROW.format(fold=fold, row=both[0]))
    return train, test


def _row_positions(given: Any, part: Text, fold: int, N: int) -> Indices:
    rows = np.asarray(given)
    if rows.dtype == bool and rows.shape == (N,):
        rows = np.flatnonzero(rows)
    if rows.size == 0:
        raise ValueError(NO_ROWS.format(part=part, fold=fold))
    if rows.ndim != 1 or rows.dtype.kind not in "iu":
        found = {"shape": rows.shape, "dtype": rows.dtype}
        raise ValueError(NOT_POSITIONS.format(part=part, fold=fold, N=N, **found))
    outside = rows[(rows < 0) | (rows >= N)]
    if len(outside):
        raise ValueError(NO_SUCH_ROW.format(part=part, fold=fold, last=N - 1, row=outside[0]))
    return rows
