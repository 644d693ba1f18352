"""Mark the rows that have a summary's label, or lack the ID that the cases have."""

import re
import warnings
from collections.abc import Callable
from itertools import dropwhile, takewhile
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..inputs import Array
from . import evidence
from .columns import mostly_differ
from .values import Cell, fold

LABEL = re.compile(
    r"\b((sub)?totals?|sum|average|avg|mean|median|overall|full marks)\b|(?<![会設時統家])計$"
    r"|^(max(imum)?|min(imum)?|sd|std?\.? ?dev|std|standard deviation|variance|count|n|all)\.?$"
    r"|^out of$|合計|平均|中央値|最[高低大小]|標準偏差|分散|満点|配点|[人者件総]数|全体|全国"
)
JAPANESE_SPACE = re.compile(r"(?<=[^\0-\x7f]) (?=[^\0-\x7f])")  # 満　点 is padded to line up
BLOCK = 12  # the most rows in a block of summaries, and so the depth of the head and the foot

Places = list[int]  # positions of rows
Flags = np.ndarray  # True or False for each row
Test = Callable[[Array, Array], bool | int]  # one of the functions in evidence.py


class Table(NamedTuple):
    values: Array  # the target is column 0
    has_label: Flags
    lacks_id: Flags

    def is_marked(self, i: int) -> bool:
        return bool(self.has_label[i] or self.lacks_id[i])

    def has_both_marks(self, i: int) -> bool:
        return bool(self.has_label[i] and self.lacks_id[i])

    def test(self, test: Test, i: int, cases: Places) -> bool | int:
        """Compare row i with those cases, in the columns where it has a number."""
        known = np.isfinite(self.values[i])
        if not cases or not known.any():
            return False
        with warnings.catch_warnings(action="ignore"):  # of means of nothing
            return test(self.values[i, known], self.values[cases][:, known])

    def weigh(self, test: Test, i: int, groups: list[Places]) -> int:
        """The weight of row i's best agreement with one of the groups, or -1 if there is none."""
        agreeing = [cases for cases in groups if self.test(test, i, cases)]
        return max((self.test(evidence.weight, i, cases) for cases in agreeing), default=-1)


def is_label(cell: Cell) -> bool:
    if not isinstance(cell, str) or len(cell) >= 40:
        return False
    return bool(LABEL.search(JAPANESE_SPACE.sub("", fold(cell))))


def name_columns(cells: pd.DataFrame) -> list[str]:
    """The columns whose words tell the rows apart, as names do and a factor's levels do not."""
    names = []
    for name, column in cells.items():
        words = [cell for cell in column.tolist() if cell != ""]
        if mostly_differ(len(set(words)), len(words)):
            names.append(name)
    return names


def mark_rows(cells: pd.DataFrame, numbers: pd.DataFrame, ids: list[str]) -> Table:
    """The table's numbers, other than the IDs, with each row's marks."""
    values = numbers.drop(columns=ids).to_numpy(float)
    has_label = np.zeros(len(cells), bool)
    has_name = np.zeros(len(cells), bool)  # in some column to the left
    lacks_id = numbers[ids].isna().any(axis=1).to_numpy()
    maybe_levels = []  # for each word that may be a label or a level, its rows

    text = cells.drop(columns=numbers.dropna(axis=1).columns)
    names = name_columns(text.drop(columns=numbers.columns, errors="ignore"))
    for name, column in text.items():
        words = column[numbers[name].isna()] if name in numbers else column
        labels = list(filter(is_label, words.unique()))
        is_labelled = column.isin(labels).to_numpy()
        if name in numbers or name in names:
            has_label |= is_labelled & ~has_name
        maybe_levels += [np.flatnonzero(column == label).tolist() for label in labels[:BLOCK]]
        if name in names:
            is_empty = (column == "").to_numpy()
            if not has_name.any() and is_empty.mean() < 0.5:
                lacks_id = lacks_id | is_empty
            has_name |= ~is_empty & ~is_labelled

    table = Table(values, has_label, lacks_id)
    has_word = has_label.copy()
    for rows in maybe_levels:
        has_word[rows] = True
    has_id = (has_name | bool(ids)) & ~lacks_id
    for rows in maybe_levels:
        if not has_label[rows].all() and is_no_level(rows, has_word, has_id, table):
            has_label[rows] = True
    return table


def is_no_level(rows: Places, has_word: Flags, has_id: Flags, table: Table) -> bool:
    """Among a factor's levels, "Average" is a label only if its rows do not look like cases."""
    cases = np.flatnonzero(~has_word).tolist()
    if len(rows) > len(cases):
        return False
    # A word that no case has is a label. But among ratings, there may be just one "Average".
    is_alone = len(rows) == 1 and not has_id[rows[0]]
    if is_alone and table.test(evidence.wide_columns, rows[0], cases) >= 2:
        return True

    def run_of_cases(places: range) -> Places:
        from_first_case = dropwhile(lambda i: has_word[i], places)
        return list(takewhile(lambda i: not has_word[i], from_first_case))

    def stands_out(i: int) -> bool:
        above = run_of_cases(range(i - 1, -1, -1))
        below = run_of_cases(range(i + 1, len(has_word)))
        groups = [group for group in (above, below) if len(group) > 1]
        if table.weigh(evidence.is_total, i, groups) >= 2:
            return True
        if table.test(evidence.has_rough_sum, i, cases):
            return True
        tests = [evidence.is_statistic, evidence.is_finer]
        return any(table.weigh(test, i, [cases]) >= 2 for test in tests)

    sample = rows[:BLOCK]
    return 2 * sum(map(stands_out, sample)) > len(sample)
