"""Find the rows that only summarise others, such as a total.

A row is *marked* if it has a summary's label, or lacks the ID that the cases have. A marked row
that is the sum or the mean of the cases is removed, with the labelled rows that touch it.
Every other sign leads to a question, and so does every row that such a summary does not cover.
"""

import math
import re
import warnings
from collections.abc import Callable
from itertools import dropwhile, product, takewhile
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
LONG = 200  # past this many cases, comparing every marked row with them would take too long

Places = list[int]  # positions of rows
Flags = np.ndarray  # True or False for each row
Found = dict[int, bool]  # the rows that may be no cases, each with whether that is sure
Test = Callable[[Array, Array], bool | int]  # one of the functions in evidence.py


class Table(NamedTuple):
    values: Array  # the target is column 0
    has_label: Flags
    lacks_id: Flags

    def is_marked(self, i: int) -> bool:
        return bool(self.has_label[i] or self.lacks_id[i])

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


def find_summaries(rows: Places, table: Table) -> Found:
    """Those of `rows` that may be no cases. A summary may stand below its cases, or above them."""
    below = sweep(rows, table)
    upwards = [i for i in reversed(rows) if not below.get(i)]
    above = sweep([i for i in upwards if i not in below or table.is_marked(i)], table)
    found = below | above

    cases = [i for i in rows if i not in found and not table.is_marked(i)]

    def is_suspect(i: int) -> bool:
        if i in found or table.is_marked(i):
            return True
        others = [j for j in cases if j != i]
        return i in (cases[0], cases[-1]) and bool(table.test(evidence.has_rough_sum, i, others))

    # A mark alone is a sign where summaries stand: at the ends, or anywhere among subtotals.
    head = list(takewhile(is_suspect, rows))
    foot = list(takewhile(is_suspect, reversed(rows)))
    doubts = head + foot
    has_subtotals = found.keys() - set(doubts)
    if has_subtotals:
        doubts += filter(table.is_marked, rows)
    return dict.fromkeys(doubts, False) | found


class Running:
    """The targets of the cases since the last summary, for a quick first look at each row."""

    total = 0.0
    count = 0
    largest = 0.0

    def add(self, y: float) -> None:
        if not math.isnan(y):
            self.total += y
            self.count += 1
            self.largest = max(self.largest, abs(y))

    def is_sum(self, y: float) -> bool:
        return abs(y - self.total) < abs(self.total) / 1e4 and abs(y) > self.largest

    def is_near_sum_or_mean(self, y: float) -> bool:
        gap = min(abs(y - self.total), abs(y * self.count - self.total))
        return gap < abs(self.total) / 100


def sweep(rows: Places, table: Table) -> Found:
    """Go through the rows in this order, and compare each candidate with the cases before it."""
    found: Found = {}
    cases: Places = []
    marked_head = list(takewhile(table.is_marked, rows))
    starts = [0, len(marked_head)]  # where, in `cases`, a group begins that a row may summarise
    running = Running()
    beyond: Places = []  # the rows after the last block of summaries

    for place, i in enumerate(rows):
        if i in found:
            continue
        y = float(table.values[i, 0])
        at_foot = len(rows) - place <= BLOCK
        is_cheap = running.count < LONG or running.is_near_sum_or_mean(y)
        block: Found = {}
        is_candidate = at_foot or running.is_sum(y) or table.is_marked(i) and is_cheap
        if is_candidate and place > len(marked_head):
            firsts = {0, *starts[-BLOCK:]} if at_foot else set(starts[-BLOCK:])
            groups = [cases[first:] for first in sorted(firsts) if first < len(cases)]
            block = block_at(rows[place : place + BLOCK], groups, table, at_foot)
        if block:
            found |= block
            starts.append(len(cases))
            running = Running()
            beyond = []
        else:
            cases.append(i)
            running.add(y)
            beyond.append(i)

    if found and len(beyond) < BLOCK:
        found |= dict.fromkeys(beyond, False)
    return found


def block_at(ahead: Places, groups: list[Places], table: Table, at_foot: bool) -> Found:
    """The block of summaries, if any, with which the rows `ahead` begin."""

    def fits(test: Test, i: int) -> bool:
        return table.weigh(test, i, groups) >= 0

    def belongs(i: int) -> bool:
        if table.is_marked(i) or fits(evidence.has_sum, i):
            return True
        return table.weigh(evidence.is_statistic, i, groups) >= 2

    block = list(takewhile(belongs, ahead)) if groups else []
    if not block or begins_with_a_case(block, groups, table):
        return {}
    totals = [i for i in block if is_proven(i, groups, table)]
    left_out: Places = []
    if at_foot and not any(fits(evidence.is_total, i) for i in block):
        totals, left_out = totals_of_fewer(block, groups, table)
    if totals:
        # Between two groups, a label that touches a subtotal may be the next case's name.
        touching = [i for i in block if at_foot or fits(evidence.is_statistic, i)]
        sure = with_their_labels(totals, touching, block, table)
        return {i: i in sure for i in [*left_out, *block]}

    ends_table = at_foot and block[-1] == ahead[-1]
    if any(is_suspicious(i, groups, table, at_foot, ends_table) for i in block):
        return dict.fromkeys(block, False)
    return {}


def begins_with_a_case(block: Places, groups: list[Places], table: Table) -> bool:
    """A last pupil named Max is a case, if the mean below him includes him."""

    def count_statistics(rows: Places, groups: list[Places]) -> int:
        return sum(table.weigh(evidence.is_statistic, i, groups) >= 0 for i in rows)

    without = count_statistics(block, groups)
    for cut in range(1, len(block)):
        longer = [cases + block[:cut] for cases in groups]
        if count_statistics(block[cut:], longer) > without:
            return True
    return False


def is_proven(i: int, groups: list[Places], table: Table) -> bool:
    """Is it a marked sum or mean? A missing ID says less than a label, so it needs more."""
    needed = 1 if table.has_label[i] else 2
    return table.is_marked(i) and table.weigh(evidence.is_total, i, groups) >= needed


def totals_of_fewer(block: Places, groups: list[Places], table: Table) -> tuple[Places, Places]:
    """A marked total that leaves out some of the first or last cases, and the cases left out."""
    marked = [i for i in block if table.is_marked(i)]
    if not marked:
        return [], []
    first_column = table._replace(values=table.values[:, :1])  # for a quick first look
    cuts = sorted(product(range(3), range(BLOCK)), key=sum)  # the fewest rows first
    for (head, foot), cases in product(cuts, [groups[0], groups[-1]]):
        end = len(cases) - foot
        covered = cases[head:end]
        if end < 0 or 2 * len(covered) <= len(cases):
            continue
        likely = [i for i in marked if first_column.test(evidence.is_sum_or_mean, i, covered)]
        totals = [i for i in likely if table.weigh(evidence.is_total, i, [covered]) >= 2]
        if totals:
            return totals, cases[:head] + cases[end:]
    return [], []


def with_their_labels(totals: Places, allowed: Places, block: Places, table: Table) -> set[int]:
    """The totals, and the unbroken runs of labelled rows that touch them."""

    def goes_too(i: int) -> bool:
        return i in allowed and table.has_label[i]

    sure = set(totals)
    for total in totals:
        place = block.index(total)
        sure.update(takewhile(goes_too, block[place + 1 :]))
        sure.update(takewhile(goes_too, reversed(block[:place])))
    return sure


def is_suspicious(
    i: int, groups: list[Places], table: Table, at_foot: bool, ends_table: bool
) -> bool:
    """Is there reason to ask about a row that is not proven to be a summary?"""
    if table.weigh(evidence.has_sum, i, groups) >= 0:
        return True
    as_total = table.weigh(evidence.is_total, i, groups)
    if table.has_label[i] and as_total >= 0:
        return True
    if not at_foot:
        return False

    cases = groups[0]
    as_statistic = table.weigh(evidence.is_statistic, i, groups)
    is_finer = table.test(evidence.is_finer, i, cases)
    if table.has_label[i]:
        return bool(as_statistic >= 1 or is_finer or table.test(evidence.has_rough_sum, i, cases))
    if as_total >= 2 and is_finer:
        return True
    is_lowest = not (table.values[cases] < table.values[i]).any()
    begins_sorted_table = i < cases[0] and is_lowest
    return ends_table and as_statistic >= 2 and len(cases) > 3 and not begins_sorted_table
