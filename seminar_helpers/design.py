"""From the terms of X to columns of numbers: a number is itself, and a factor is its dummies."""

from collections.abc import Iterable
from itertools import accumulate, pairwise

import numpy as np
import pandas as pd

from .arguments import positions
from .inputs import (
    Array,
    Data,
    Label,
    NumericTable,
    as_pandas,
    as_table,
    column_labels,
    listed,
    names_of,
)
from .language import Text

ABSENT_COLUMN = Text(
    "The new data has no column {label}, which the model needs.",
    "モデルに必要な列 {label} が、新しいデータにありません。",
)
UNSEEN_LEVEL = Text(
    "Column {name!r} of the new data has {unseen}, which the fit never saw. "
    "Its levels were {levels}.",
    "新しいデータの列 {name!r} に、当てはめのときにはなかった水準 {unseen} があります。"
    "使える水準は {levels} です。",
)
FACTOR_FOR_NUMBER = Text(
    "The new data has categories in {names}, where X had numbers.",
    "列 {names} は X では数値でしたが、新しいデータでは因子になっています。",
)
OTHER_WIDTH = Text(
    "The new data has {columns} columns, but X had {terms}. Columns without names are matched by "
    "position, so all are needed, in the same order.",
    "新しいデータは {columns} 列ですが、X は {terms} 列でした。名前のない列は位置で対応させるので、"
    "X と同じ列を同じ順に並べてください。",
)


class Design:
    """A term is a column of X. A factor has a dummy for each level but the first, named as in R."""

    def __init__(self, X: NumericTable) -> None:
        self.term_labels = X.labels
        self.terms = X.names
        self.levels = X.levels

        self.labels = self._column_labels("{term}{level}")  # such as occupationsales
        all_names = ["Intercept", *names_of(self.labels), *self.levels]
        if len(set(all_names)) < len(all_names):  # level 2 of Q1 must not pass for Q12
            self.labels = self._column_labels("{term}[{level}]")
        self.names = names_of(self.labels)

        widths = [self._width(term) for term in self.terms]
        edges = accumulate(widths, initial=0)
        self.spans = [range(start, stop) for start, stop in pairwise(edges)]  # each term's columns
        self.widths = np.array(widths, dtype=np.intp)
        self.term_of = np.arange(len(widths)).repeat(self.widths)  # each column's term
        self.grouped = any(width != 1 for width in widths)  # if not, term j is column j

    def _width(self, term: str) -> int:
        return len(self.levels[term]) - 1 if term in self.levels else 1

    def _column_labels(self, dummy: str) -> list[Label]:
        labels = []
        for term, label in zip(self.terms, self.term_labels):
            if term in self.levels:
                others = self.levels[term][1:]
                labels += [dummy.format(term=term, level=level) for level in others]
            else:
                labels.append(label)
        return labels

    def columns(self, terms: Iterable[int]) -> list[int]:
        if not self.grouped:
            return list(terms)
        return [j for term in terms for j in self.spans[term]]

    def expand(self, values: Array, terms: Iterable[int]) -> Array:
        """The columns of these terms, from one column of `values` each."""
        if not self.levels:
            return values
        blocks: list[Array] = [np.empty((len(values), 0))]
        for j, term in enumerate(terms):
            block = values[:, j : j + 1]
            if self.terms[term] in self.levels:
                dummies = block == 1 + np.arange(self.widths[term])
                block = np.where(block < 0, np.nan, dummies)  # -1 is a level that the fit never saw
            blocks.append(block)
        return np.hstack(blocks)

    def read(
        self, X: Data, terms: Iterable[int], unseen_ok: bool = False
    ) -> tuple[Array, pd.Index]:
        """The columns of these terms in new rows, and the rows' labels.

        With `unseen_ok`, a level that the fit never saw is no error, and its dummies are NaN.
        """
        terms = list(terms)
        wanted = [self.term_labels[term] for term in terms]
        names = names_of(wanted)
        frame, given = self._as_rows(X)
        if names_of(given) != names:
            frame = frame.iloc[:, positions(wanted, given, ABSENT_COLUMN)]
        if frame.columns.tolist() != names or self.levels:  # a new frame, which we may change
            frame = frame.set_axis(names, axis=1)
        for name in names:
            if name in self.levels:
                frame[name] = self._level_positions(frame[name], name, unseen_ok)
        table = as_table(frame, "X")
        if table.levels:
            raise ValueError(FACTOR_FOR_NUMBER.format(names=listed(table.levels)))
        return self.expand(table.values, terms), frame.index

    def _level_positions(self, column: pd.Series, name: str, unseen_ok: bool) -> Array:
        """Each value's position among the factor's levels: -1 if unseen, and NaN if missing."""
        values = column.to_numpy(object)
        levels = self.levels[name]
        codes = pd.Index(levels, dtype=object).get_indexer(values)
        missing = pd.isna(values)
        unseen = dict.fromkeys(values[(codes < 0) & ~missing])
        if unseen and not unseen_ok:
            message = UNSEEN_LEVEL.format(name=name, unseen=listed(unseen), levels=listed(levels))
            raise ValueError(message)
        return np.where(missing, np.nan, codes)

    def _as_rows(self, X: Data) -> tuple[pd.DataFrame, list[Label]]:
        """New data, and the labels of its columns. What has none is matched by position."""
        if isinstance(X, pd.Series) and self._is_one_row(X):
            X = X.to_frame().T
        table, labels = as_pandas(X, "X")
        if column_labels(X) is not None:
            return table, labels
        if table.ndim == 1 and table.name is not None:
            return table.to_frame(), labels

        frame = pd.DataFrame(table)
        if table.ndim == 1 and len(self.terms) > 1:  # a flat list can only be one row
            frame = frame.T
        if frame.shape[1] != len(self.terms):
            raise ValueError(OTHER_WIDTH.format(columns=frame.shape[1], terms=len(self.terms)))
        return frame, self.term_labels

    def _is_one_row(self, series: pd.Series) -> bool:
        """Whether this is a row, such as X.iloc[0], and not a column."""
        labels = series.index.tolist()
        terms = set(self.terms)
        if not terms.isdisjoint(labels):
            return True
        # Numbers may label rows as well as columns, so they count only if all of them match.
        return len(labels) == len(terms) > 1 and terms.issuperset(names_of(labels))
