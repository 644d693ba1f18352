"""From a table's cells to its cases, and the numbers that they hold."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from ..inputs import Array, listed
from ..language import Text
from .account import TableError
from .columns import IDS, check_cells, doubt_about, is_id, judge_cells, readings_of
from .job import Job, words_for
from .layout import filled
from .marks import mark_rows
from .numbers import Reading, read_number, settle_decimal
from .summaries import Found, find_summaries
from .values import MISSING, Cell, as_text

SKIPPED = Text("Skipped the rows in skip_rows=: {items}.", "skip_rows= の行を除きました：{items}")
SUMMARIES = Text("Skipped the rows that summarise others: {items}.", "集計行を除きました：{items}")
READ_AS_NONE = Text("Read as 'none' or 0: {items}.", "「なし」または 0 として読みました：{items}")
WHICH_ROWS = Text(
    "These rows may not be data, but totals, full marks or the like: {rows}. "
    "To leave them out, pass `{skip}`. If they are data, pass `{keep}`.",
    "次の行は、データではなく、合計や満点などの行かもしれません：{rows}。"
    "除くなら `{skip}`、データなら `{keep}` を指定してください。",
)
SOME_OF_EACH = Text(
    "If only some of them are data, put each row in one of the two lists.",
    "一部の行だけがデータなら、行番号を 2 つのリストに振り分けてください。",
)
BESIDE = Text(
    "In either case we leave out the rows that summarise others: {rows}.",
    "次の行は集計行なので、どちらの場合も除きます：{rows}",
)
NONE = "none"


def find_cases(whole: pd.DataFrame, job: Job) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The rows that are no summaries: their cells, and the numeric columns, targets first."""
    frame = whole.drop(job.skip_rows, errors="ignore")
    skipped = whole.index.difference(frame.index)
    job.note_any(SKIPPED, [row_name(whole, row) for row in skipped])

    nones = nones_in(frame, job)
    readings = read_columns(frame, nones, job)
    numbers = as_numbers(frame, readings, job)
    skipped_numbers = whole.loc[skipped, numbers.columns].map(lambda cell: value_of(cell, job))
    all_numbers = pd.concat([numbers, skipped_numbers.astype(float)]).sort_index()
    cases = frame.drop(summary_rows(whole, all_numbers, job))
    numbers = numbers.loc[cases.index]

    # Only now, so that a summary's empty cell does not pass for a case's.
    counts = []
    for name, words in nones.items():
        is_none = cases[name].map(as_text).isin(words)
        cases[name] = cases[name].mask(is_none, 0.0 if name in numbers else NONE)
        if name in numbers:
            numbers[name] = numbers[name].mask(is_none, 0.0)
            readings[name][0.0] = Reading(0, 0)
        if is_none.any():
            counts.append(f"{name!r} ({is_none.sum():,})")
    job.note_any(READ_AS_NONE, counts)
    for name in cases.columns.difference(list(job.left_out), sort=False):
        check_cells(cases[name], readings.get(name, {}), job)
    return cases, numbers


def nones_in(frame: pd.DataFrame, job: Job) -> dict[str, set[str]]:
    """For each column, the words that mean "none". A target has only those that name it."""
    pairs = [entry for entry in job.means_none if isinstance(entry, tuple)]
    nones = {}
    for name in frame.columns.difference(list(job.left_out), sort=False):
        is_target = name in job.target and not job.first
        if words := words_for(name, pairs if is_target else job.means_none):
            nones[name] = words
    return nones


def read_columns(
    frame: pd.DataFrame, nones: dict[str, set[str]], job: Job
) -> dict[str, dict[Cell, Reading]]:
    """For each column of numbers, targets first, the reading of each of its cells."""
    chosen = {*job.target, *job.keep, *job.categories}
    readings = {}
    for name in dict.fromkeys([*job.target, *frame]):
        blanks = MISSING | job.missing_in(name) | nones.get(name, set())
        present = [cell for cell in frame[name].tolist() if cell not in blanks]
        if name not in job.left_out and name not in chosen:
            judge_cells(name, present, job)
        if name in job.left_out or name in job.categories:
            continue
        found = readings_of(present, name in job.target)
        if found or name in job.target and name in nones:
            readings[name] = found
    return readings


def as_numbers(
    frame: pd.DataFrame, readings: dict[str, dict[Cell, Reading]], job: Job
) -> pd.DataFrame:
    """Those columns as numbers, by the table's one decimal mark."""
    unread = Reading(np.nan, np.nan)
    both_ways = {}
    for name, found in readings.items():
        pairs = [found.get(cell, unread)[:2] for cell in frame[name].tolist()]
        both_ways[name] = np.array(pairs)
    mark = settle_decimal(frame, both_ways, job)
    columns = {}
    for name, pairs_of_values in both_ways.items():
        values = pairs_of_values[:, ".,".index(mark)]
        codes = [value_of(word, job) for word in job.missing_in(name)]  # -999 is also -999.0
        columns[name] = np.where(np.isin(values, codes), np.nan, values)
    return pd.DataFrame(columns, frame.index)


def value_of(cell: Cell, job: Job) -> float:
    reading = read_number(cell) or Reading(np.nan, np.nan)
    return reading.comma if job.decimal == "," else reading.point


def summary_rows(cells: pd.DataFrame, numbers: pd.DataFrame, job: Job) -> list[int]:
    """The rows that surely summarise others. If any row is in doubt, ask."""
    ids = [name for name in numbers if may_be_id(name, numbers[name].to_numpy(), job)]
    table = mark_rows(cells, numbers, ids)
    has_numbers = np.isfinite(table.values).any(axis=1)
    is_skipped = cells.index.isin(job.skip_rows)
    is_kept = cells.index.isin(job.keep_rows)

    # The search is blind to the answer to our question, so that no answer can lead to another.
    found = find_summaries(np.flatnonzero(has_numbers).tolist(), table)
    others_skipped = {i for i in np.flatnonzero(is_skipped) if i not in found}
    if others_skipped:  # a total may cover such rows, or not
        rest = [i for i in np.flatnonzero(has_numbers).tolist() if i not in others_skipped]
        found = max(found, find_summaries(rest, table), key=strength)

    # There is no need to ask about a row that goes anyway, for want of a target.
    lacks_target = np.zeros(len(cells), bool)
    if job.first is None and numbers.shape[1]:
        lacks_target = np.isnan(table.values[:, 0])
    sure = []
    doubts = []
    for i in sorted(found):
        if is_skipped[i] or is_kept[i]:
            continue
        if found[i] or lacks_target[i] and table.has_label[i]:
            sure.append(int(cells.index[i]))
        elif not lacks_target[i]:
            doubts.append(int(cells.index[i]))
    if doubts:
        raise ask_about_rows(cells, sure, doubts, job)
    job.note_any(SUMMARIES, [row_name(cells, row) for row in sure])
    return sure


def may_be_id(name: str, values: Array, job: Job) -> bool:
    if name in job.target or name in job.keep:
        return False
    return is_id(name, values) or doubt_about(name, values) == IDS


def strength(found: Found) -> tuple[int, int]:
    return sum(found.values()), len(found)


def ask_about_rows(cells: pd.DataFrame, sure: list[int], doubts: list[int], job: Job) -> TableError:
    """One question for all the rows in doubt."""

    def named(rows: list[int]) -> str:
        return listed([row_name(cells, row) for row in rows], str, 30)

    skip = job.plus("skip_rows", *doubts)
    keep = job.plus("keep_rows", *doubts)
    lines = [WHICH_ROWS.format(rows=named(doubts), skip=skip, keep=keep)]
    if len(doubts) > 1:
        lines.append(str(SOME_OF_EACH))
    if sure:
        lines.append(BESIDE.format(rows=named(sure)))
    return TableError("\n  ".join(lines))


def label_of(cells: Iterable[Cell]) -> str:
    """The first of these cells that is a word, and no number."""
    words = (cell for cell in cells if cell not in MISSING and not read_number(cell))
    return as_text(next(words, ""))[:30]


def row_name(cells: pd.DataFrame, row: int) -> str:
    """A row's number, with its label or else its first cell: "17 (Ada)"."""
    first = next(iter(filled(cells.loc[row])), "")
    return f"{row} ({label_of(cells.loc[row]) or as_text(first)})"
