"""Find the table among a file's rows: its header, and the rows below it that are data."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice, takewhile
from typing import Any

import pandas as pd

from ..language import Text
from .account import refusal
from .job import Job, check_limits
from .numbers import read_number
from .values import MISSING, Cell, as_cell, fold

SKIPPED = Text(
    "The header is row {header}. Skipped the rows of titles, units or notes: {items}.",
    "見出し行は {header} 行目です。表題・単位・注記の行を除きました：{items}",
)
NO_ROWS = Text("The table has no rows of data.", "表にデータの行がありません。")
EMPTY_HEADER = Text(
    "header_row must be the row with the columns' names, but row {row} is empty. "
    "The file's rows run from {first} to {last}.",
    "header_row には列名のある行を指定してください。{row} 行目は空です。"
    "このファイルの内容は {first} 行目から {last} 行目までです。",
)
NO_HEADER = Text(
    "Row {row} holds numbers, so the file seems to have no header. {remedy}",
    "{row} 行目が数値なので、見出し行がないようです。{remedy}",
)
TALL_HEADER = Text(
    "The header at row {row} takes several rows. {remedy}",
    "{row} 行目からの見出しが、複数の行にわたっています。{remedy}",
)
WITH_PANDAS = Text(
    "Name the columns with pandas, and pass the DataFrame:\n"
    "  pd.{reader}, skiprows={skip}, header=None, dtype=str, names=[...])",
    "pandas で列名を付け、その DataFrame を渡してください：\n"
    "  pd.{reader}, skiprows={skip}, header=None, dtype=str, names=[...])",
)
RAGGED = Text(
    "Row {row} has {cells} cells, but the header has {width}. Mend the row, or read the file with "
    "pandas and pass the DataFrame.",
    "{row} 行目にはセルが {cells} 個ありますが、列名は {width} 個です。"
    "その行を直すか、pandas で読んだ DataFrame を渡してください。",
)

Rows = dict[int, list[Any]]  # by row number, counted from 1 as a spreadsheet does
TOP_ROWS = 50  # the header is sought among this many rows that are not empty


def collect(records: Iterable[Iterable[object]]) -> Rows:
    """Number the rows and keep those that hold something; stop as soon as a limit is passed."""
    rows = {}
    cells = 0
    for number, record in enumerate(map(list, records), start=1):
        if any(value not in ("", None) for value in record):
            rows[number] = record
            cells += len(record)
            check_limits(rows=len(rows) - TOP_ROWS, cells=cells)
    return rows


def filled(row: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in row if cell != ""]


def count_numbers(row: list[Cell]) -> int:
    return sum(read_number(cell) is not None for cell in row)


def find_table(raw: Rows, reader: str, job: Job) -> pd.DataFrame:
    """The rows below the header. `reader` starts the pandas call that a refusal suggests."""
    rows = {}
    for n, row in raw.items():
        cells = list(map(as_cell, row))
        if filled(cells):
            rows[n] = cells
    if not rows:
        raise refusal(NO_ROWS)
    top = job.header_row or find_header(rows, job, reader)
    if top not in rows:
        raise refusal(EMPTY_HEADER, row=top, first=min(rows), last=max(rows))
    header = rows[top]
    body = {n: row for n, row in rows.items() if n > top and row != header}
    for n in units_and_notes(top, header, body, reader, job):
        del body[n]
    skipped = [n for n in rows if n != top and n not in body]
    job.note_any(SKIPPED, skipped, header=top)

    if job.sep and has_row_names(len(header), body, job.sep):  # in a workbook, length means nothing
        header = ["", *header]
        raw[top] = ["", *raw[top]]
    job.header_row = top
    if job.first:
        job.raw = raw
    width = max(map(len, [header, *body.values()]))
    check_limits(cells=width * len(body))

    def padded(row: list[Cell]) -> list[Cell]:
        return row + [""] * (width - len(row))

    cases = [padded(row) for row in body.values()]
    return pd.DataFrame(cases, list(body), padded(header), dtype=object)


def units_and_notes(top: int, header: list[Cell], body: Rows, reader: str, job: Job) -> list[int]:
    """Units under the header, and notes at the foot, have words where the cases have numbers."""
    first = next((n for n in body if count_numbers(body[n])), None)
    if first is None:
        return []
    blanks = [MISSING | job.missing_in(str(name)) for name in header]
    names = filled(header)

    def count_words(n: int) -> int:
        count = 0
        for blank, cell, of_first_case in zip(blanks, body[n], body[first]):
            count += cell not in blank and read_number(of_first_case) is not None
        return count

    def is_bare(n: int) -> bool:
        return not count_numbers(body[n]) and 2 * len(filled(body[n])) <= len(names)

    units = [n for n in body if n < first and count_words(n) > 1]
    repeats_a_name = len(set(names)) < len(names)
    if len(units) > 1 or units and repeats_a_name:
        remedy = WITH_PANDAS.format(reader=reader, skip=first - 1)
        raise refusal(TALL_HEADER, row=top, remedy=remedy)
    notes = list(takewhile(is_bare, reversed(body)))
    if job.first:  # among rows to predict, one with gaps is no note
        notes = [n for n in notes if count_words(n)]
    return units + notes


def find_header(rows: Rows, job: Job, reader: str) -> int:
    """The fullest row that names the target; failing that, the first as full as the data."""
    target = job.target[0]
    top = {n: filled(row) for n, row in islice(rows.items(), TOP_ROWS)}
    usual = Counter(map(len, top.values())).most_common(1)[0][0]
    enough = max(usual - 1, min(usual, 2))
    first_full = next(n for n in top if len(top[n]) >= enough)

    naming = []
    for n, row in top.items():
        is_case = n > first_full and count_numbers(row)
        if len(row) > 1 and not is_case and fold(target) in map(fold, row):
            naming.append(n)
    is_value = "." in target and read_number(target)  # whereas 2020 may be a name
    is_numeric = 2 * count_numbers(top[first_full]) > len(top[first_full])
    if is_numeric and (is_value or not naming):
        remedy = WITH_PANDAS.format(reader=reader, skip=first_full - 1)
        raise refusal(NO_HEADER, row=first_full, remedy=remedy)
    return max(naming, key=lambda n: len(top[n]), default=first_full)


def has_row_names(width: int, body: Rows, sep: str) -> bool:
    """R's write.table puts no name over its row names. Refuse any other row that is out of line."""
    wrong = []
    for n, row in body.items():
        is_short = sep == " " and len(row) < width
        if is_short or filled(row[width:]):
            wrong.append(n)
    if not wrong:
        return False
    # Were the first cells measurements, the extra cell would be the tail of 1,234.
    names = {str(row[0]) for row in body.values() if len(row) == width + 1}
    has_decimals = any(re.fullmatch(r"-?\d*\.\d+", name) for name in names)
    if has_decimals or len(names) < len(body):
        raise refusal(RAGGED, row=wrong[0], cells=len(body[wrong[0]]), width=width)
    return True
