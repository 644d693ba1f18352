"""From a file or a DataFrame to its cells, in columns with unique names."""

import difflib
import os
import re
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pandas as pd
from openpyxl.utils import get_column_letter

from ..inputs import listed
from ..language import Text
from .account import FEW, TableError, refusal
from .columns import DROPPED, IDS, SPARSE, counts_rows
from .delimited import read_text
from .job import Job, check_limits
from .layout import NO_ROWS
from .numbers import read_number
from .values import as_cell, as_text, fold, unique_names
from .workbook import read_workbook

RENAMED = Text("Renamed {items}: the name was taken.", "名前が重なるため変更しました：{items}")
BAD_SOURCE = Text(
    "The table must be a file's name or a pandas DataFrame, not a {kind}.",
    "表には、ファイル名か pandas の DataFrame を指定してください。{kind} は読めません。",
)
NO_FILE = Text("There is no file {path}.", "ファイル {path} が見つかりません。")
NO_COLUMN = Text(
    "There is no column {name!r}. Did you mean {names}? "
    "If these are not the names in the file's header, set header_row= or sep=.",
    "{name!r} という列はありません。{names} のことでしょうか。"
    "これらがファイルの列名と違うときは、header_row= か sep= を指定してください。",
)
TWO_TARGETS = Text(
    "Several columns are called {name!r}. Rename all but one of them in the file.",
    "{name!r} という列が複数あります。ファイルの列名を、重ならないように変えてください。",
)
NO_NAME = Text(
    "There is no name over {name}, so the header may be out of line. Give the column a name in "
    "the file, or leave it out with `{drop}`.",
    "{name} に列名がなく、見出し行がずれているかもしれません。"
    "ファイルに列名を書き足すか、`{drop}` を指定してこの列を除いてください。",
)

Source: TypeAlias = str | os.PathLike[str] | pd.DataFrame
UNNAMED = re.compile(r"|Unnamed: 0(\.\d+)?|\.\.\.1")  # no name, or pandas' or readr's for none
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .xls, whatever the ending


class NoSuchFile(TableError, FileNotFoundError):
    pass


def read_source(source: Source, job: Job) -> pd.DataFrame:
    if isinstance(source, pd.DataFrame):
        check_limits(cells=source.size)
        cells = [list(map(as_cell, row)) for row in source.to_numpy(object)]
        return pd.DataFrame(cells, columns=source.columns, dtype=object)
    if not isinstance(source, str | os.PathLike):
        kind = type(source)
        raise refusal(BAD_SOURCE, kind=f"{kind.__module__}.{kind.__name__}")
    path = Path(source).expanduser()
    if not path.is_file():
        raise NoSuchFile(NO_FILE.format(path=path.absolute()))
    check_limits(megabytes=path.stat().st_size / 1e6)
    raw = path.read_bytes()
    if raw.startswith(WORKBOOK_STARTS):
        return read_workbook(raw, job)
    return read_text(raw, job)


def read_cells(source: Source, job: Job) -> pd.DataFrame:
    """The table's cells, skipped rows too. The names in `job` become those of its columns."""
    whole = read_source(source, job)
    frame = whole.drop(job.skip_rows, errors="ignore")
    if frame.empty:
        raise refusal(NO_ROWS)
    fullness = (frame.to_numpy() != "").mean(axis=0)
    headings = {}  # by position, of the columns that hold anything
    for j, heading in enumerate(map(as_text, frame)):
        if heading or fullness[j]:
            headings[j] = heading
    check_limits(rows=len(frame), columns=len(headings))
    names = name_all(headings, job)

    chosen = {*job.target, *job.drop, *job.categories, *job.keep}
    is_index = True  # so far, every column is an index that pandas or R wrote
    for name, (j, heading) in zip(names, headings.items()):
        is_unnamed = bool(UNNAMED.fullmatch(heading))
        is_index = is_index and is_unnamed and names_rows(frame.iloc[:, j])
        if name in chosen:
            continue
        if is_index:
            job.left_out[name] = IDS
        elif not heading and fullness[j] < 0.5:
            job.left_out[name] = SPARSE
        elif is_unnamed:
            raise refusal(NO_NAME, name=name, drop=job.plus("drop", name))
    job.left_out |= dict.fromkeys(job.drop, DROPPED)
    return whole.iloc[:, list(headings)].set_axis(names, axis=1)


def name_all(headings: dict[int, str], job: Job) -> list[str]:
    """A unique name for each column. The names in `job` are respelt as these are."""
    given = []
    for j, heading in headings.items():
        given.append(heading or f"column {get_column_letter(j + 1)}")
    for name in job.target:
        if given.count(name) > 1:
            raise refusal(TWO_TARGETS, name=name)
    names = unique_names(given, taken=["Intercept"])  # the fits keep that name for themselves
    renamed = [f"{old!r} -> {new!r}" for old, new in zip(given, names) if old != new]
    job.note_any(RENAMED, renamed)
    for argument in "target", "drop", "categories", "keep":
        found = [find_name(name, names) for name in getattr(job, argument)]
        setattr(job, argument, list(dict.fromkeys(found)))
    if not job.first:  # a second file need not have all the columns of the first
        for entry in [*job.missing, *job.means_none]:
            if isinstance(entry, tuple):
                find_name(as_text(entry[0]), names)
    return names


def names_rows(column: pd.Series) -> bool:
    """Is it a column of numbers that count the rows, or of words that mostly differ?"""
    readings = [reading for cell in column if (reading := read_number(cell))]
    if 2 * len(readings) > len(column):
        return counts_rows(np.array([reading.point for reading in readings]))
    return 2 * column.nunique() > len(column)


def find_name(name: str, names: list[str], message: Text = NO_COLUMN) -> str:
    """The column of that name: exactly, or else in another letter case."""
    if name in names:
        return name
    matches = [other for other in names if fold(other) == fold(name)]
    if len(matches) == 1:
        return matches[0]
    near = matches or difflib.get_close_matches(name, names) or names
    shown = listed([other[:40] for other in near], repr, FEW)
    raise refusal(message, may_be_garbled=not name.isascii(), name=name, names=shown)
