"""`load_table`: from a table's cases to X and y, with an account of what was done."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd

from ..inputs import listed
from ..language import Text
from ..locations import DATA
from .account import FEW, TableError, tell
from .cases import label_of
from .columns import IDS, LABELS
from .job import Job, Origin
from .predictors import finish, split
from .source import Source, read_cells
from .values import as_text

SIZE = Text(
    "{name}: {rows:,} rows{ends}; p = {p:,}, target {y}.",
    "{name}：{rows:,} 行{ends}、p = {p:,}、目的変数は {y} です。",
)
ENDS = Text(", from {first} to {last}", "（最初は {first}、最後は {last}）")
ROW = Text("row {row}", "{row} 行目")
HOW_MANY = Text("Left out: rows {rows:,}, columns {p:,}.", "{rows:,} 行と {p:,} 列を除きました。")

BUNDLED = ["cement", "credit", "hitters", "prostate", "schooldata", "wages"]


def load_table(
    path: Source,
    target: str | Iterable[str],
    drop: str | Iterable[str] = (),
    *,
    dummies: bool = True,
    row_names: bool = False,
    **options: Any,
) -> tuple[pd.DataFrame, pd.Series | pd.DataFrame]:
    """Turn a CSV, TSV or .xlsx file, or a DataFrame, into X and y, and print what was done.

    Where the table is ambiguous, a ValueError names the argument that settles it.

    target          the response's column; a list makes y a DataFrame
    drop            columns to leave out
    dummies         False keeps each factor whole, as one column of dtype "category"
    row_names       True indexes X and y by each row's number in the file, with its label
    categories      columns that are factors, whatever they hold
    keep            columns of numbers to take as they are, though they look like IDs or codes
    missing         further cells that mean "no value"
    not_missing     usual words for "no value", such as "NA", that are levels
    means_none      cells that mean "none": 0 among numbers, and the level "none" in a factor
    skip_rows       rows to leave out, counted as a spreadsheet does
    keep_rows       rows that are cases, though they look like summaries
    max_loss        the share of the rows that missing inputs may cost
    match_case      whether "aa" and "AA" are different levels
    decimal, sep, encoding, sheet, header_row    how the file is written, if we cannot tell
    """
    job = Job.of(target, {"drop": drop, **options})
    dropped_as_typed = job.drop
    try:
        cells = read_cells(path, job)
        X, Y = split(cells, path, job)
        X = finish(X, dummies, job)
    except TableError as error:
        error.args = (with_cautions(error, job),)
        raise

    file = Path("DataFrame" if isinstance(path, pd.DataFrame) else path)
    origin = Origin()
    origin.job = job
    origin.is_private = not is_bundled(file)
    account, counts = accounts(file.name, cells, X, job)
    public = counts if origin.is_private else account
    tell(account, public, [*dropped_as_typed, *job.left_out])

    if row_names:
        origin.rows = cells.index.tolist()
        index = numbers_with_labels(cells.loc[X.index], job)
    elif isinstance(path, pd.DataFrame):
        index = path.index[X.index]
    else:
        index = pd.RangeIndex(len(X))
    y = Y if pd.api.types.is_list_like(target) else Y.iloc[:, 0]
    X.attrs["origin"] = origin
    y.attrs["origin"] = origin
    return X.set_axis(index), y.set_axis(index)


def is_bundled(file: Path) -> bool:
    return any(file.resolve() == (DATA / f"{name}.csv").resolve() for name in BUNDLED)


def with_cautions(error: TableError, job: Job) -> str:
    """The error's message, and what else may lie behind it. A likely cause comes first."""
    lines = [str(error), *job.cautions]
    if error.may_be_garbled and job.encoding_caution:
        lines.remove(job.encoding_caution)
        lines.insert(0, job.encoding_caution)
    return "\n  ".join(lines)


def accounts(name: str, cells: pd.DataFrame, X: pd.DataFrame, job: Job) -> tuple[str, str]:
    """What was done: in full, and in counts that quote nothing from the table's rows."""
    targets = listed(job.target, repr, FEW)
    size = {"name": name, "rows": len(X), "p": X.shape[1], "y": targets}
    # No rule knows every label of a summary, but a reader sees at once that it is no case.
    first = case_name(cells, X.index[0], job)
    last = case_name(cells, X.index[-1], job)
    ends = ENDS.format(first=first, last=last)
    full = [SIZE.format(ends=ends, **size), *job.account]
    left_out = HOW_MANY.format(rows=len(cells) - len(X), p=len(job.left_out))
    counts = [SIZE.format(ends="", **size), left_out]
    return "\n  ".join(full), " ".join(counts)


def case_name(cells: pd.DataFrame, row: int, job: Job) -> str:
    """A case's name, or a word that no other row has in that column, or else its number."""
    for name, cell in cells.loc[row].items():
        label = label_of([cell])
        if not label:
            continue
        is_name = job.left_out.get(name) in (IDS, LABELS)
        if is_name or (cells[name] == cell).sum() == 1:
            return repr(label)
    return ROW.format(row=row)


def numbers_with_labels(cases: pd.DataFrame, job: Job) -> pd.Index:
    """An index such as "17 (Ada)", or "17" for a case that has no ID or name."""
    columns = [name for name in cases if job.left_out.get(name) in (IDS, LABELS)]
    index = []
    for row, *cells in cases[columns[:2]].itertuples():
        words = dict.fromkeys(as_text(cell)[:30] for cell in cells)
        label = " ".join(words).strip()
        index.append(f"{row} ({label})" if label else str(row))
    return pd.Index(index)
