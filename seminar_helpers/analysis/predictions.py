"""Predict the rows of a second file, and save them beside it without overwriting anything."""

from itertools import count
from pathlib import Path
from typing import Any

import pandas as pd

from ..language import Text
from ..tables.account import refusal, tell
from ..tables.cases import find_cases
from ..tables.columns import DROPPED, as_factor
from ..tables.gaps import check_codes
from ..tables.job import Job, one_or_many
from ..tables.numbers import read_number
from ..tables.source import read_cells
from ..tables.values import as_text, unique_names
from .model import Model, origin_of
from .report import ROW, Private

PREDICTED = Text("predicted {name}", "{name}の予測値")
REMARK = Text("remark", "備考")
NO_CASE = Text("empty, skipped or a summary", "空行、除外した行、または集計行")
NO_VALUE = Text("{name} is missing", "{name} が欠測")
NEW_LEVEL = Text("{name} has a new level", "{name} が未知の水準")
OUTSIDE = Text("{name} is outside the data's range", "{name} がデータの範囲外")
DONE = Text("{n:,} of {rows:,} rows have a prediction.", "{rows:,} 行中 {n:,} 行を予測しました。")
SAVED = Text("Saved as {path}", "保存先：{path}")
NO_FILE = Text(
    "NEW_FILE is None, so nothing was saved.", "NEW_FILE が None なので、何も保存していません。"
)
NO_TERMS = Text(
    "The model has no input, so it predicts {value:,.10g} for every row. Nothing was saved.",
    "モデルに説明変数がないので、どの行の予測値も {value:,.10g} です。何も保存していません。",
)
LOST_PERCENT = Text(
    "Column {name!r} has the unit '%' in the first file, but not in this one. "
    "If 12 here means 12%, pass `percent={percent}`. If 0.12 here means 12%, pass `{keep}`.",
    "列 {name!r} には、最初のファイルでは % が付いていますが、このファイルでは付いていません。"
    "12 が 12% の意味なら `percent={percent}`、"
    "0.12 が 12% の意味なら `{keep}` を指定してください。",
)
NEW_PERCENT = Text(
    "Column {name!r} has the unit '%' in this file, but not in the first. If the first file "
    "writes 12% as 0.12, pass `{keep}`. If it writes 12, remove the signs from this file.",
    "列 {name!r} には、このファイルでは % が付いていますが、最初のファイルでは付いていません。"
    "最初のファイルで 12% を 0.12 と書いているなら、`{keep}` を指定してください。"
    "12 と書いているなら、このファイルの % を消してください。",
)
OTHER_UNIT = Text(
    "Column {name!r} has the unit {old!r} in the first file, and {new!r} in this one. "
    "Convert the values to {old!r}. If both signs mean the same unit, pass `{keep}`.",
    "列 {name!r} の単位が、最初のファイルでは {old!r}、このファイルでは {new!r} です。"
    "値を {old!r} に換算してください。どちらも同じ単位の意味なら、`{keep}` を指定します。",
)

SHARED = ("missing", "not_missing", "means_none", "match_case", "decimal")  # what cells mean
FORMULA_STARTS = ("=", "+", "-", "@")


def predict_file(
    model: Model, file: str | Path | None, first: Any = (), percent: Any = (), **options: Any
) -> pd.DataFrame | None:
    """Every row of `file`, with its prediction or the reason why it has none.

    It is read as the model's table was. `first` holds the arguments of `load_table`, for a table
    that does not carry them; `percent` names columns in which 12 means 12%.
    """
    if file is None:
        print(NO_FILE)
        return None
    if model.X.columns.empty:
        print(NO_TERMS.format(value=model.predict(model.X).iloc[0]))
        return None
    path = Path(file).expanduser()
    percent = one_or_many(percent)
    earlier = origin_of(model.X).job or Job.of("y", dict(first))
    shared = {argument: getattr(earlier, argument) for argument in SHARED}
    shared["keep"] = [name for name in earlier.keep if name in model.X]
    job = Job.of(list(model.X), shared | options)
    job.first = earlier

    X, remarks = read_inputs(model.X, path, job, percent)
    settled = [*percent, *one_or_many(options.get("keep"))]
    check_same_units(X.drop(columns=settled, errors="ignore"), earlier, job, percent)

    table = as_it_stands(remarks.index, job)
    headings = [PREDICTED.format(name=model.y.name), str(REMARK)]
    predicted, remark = unique_names(headings, taken=table.columns)
    table[predicted] = model.predict(X.dropna())
    table[remark] = remarks
    saved = save_beside(path, as_csv(table, job))
    done = DONE.format(n=table[predicted].count(), rows=len(table))
    account = "\n  ".join([done, SAVED.format(path=saved), *job.account])
    tell(account, done, job.left_out)
    return table


def read_inputs(
    like: pd.DataFrame, file: Path, job: Job, percent: list[str]
) -> tuple[pd.DataFrame, pd.Series]:
    """The columns of `like`, with NaN where they are unusable, and a remark for every row."""
    whole = read_cells(file, job)
    spelt = dict(zip(like, job.target))  # the file may spell a name in another case
    job.categories = [spelt[name] for name in like.select_dtypes("category")]
    job.target = [name for name in spelt.values() if name not in job.categories]
    unused = whole.columns.difference(list(spelt.values()))
    job.left_out = dict.fromkeys(unused, DROPPED)
    cells, numbers = find_cases(whole, job)
    numbers = numbers.reindex(columns=job.target)
    check_codes(numbers, job)
    job.units = {name: job.units.get(spelt[name], "") for name in like.select_dtypes("number")}

    X = pd.DataFrame(index=cells.index)
    faults = pd.DataFrame(index=cells.index)  # a column of True and False for each remark
    for name, known in like.items():
        if known.dtype == "category":
            given = as_factor(cells[spelt[name]], job, []).astype(object)
            level_of = {job.level_key(level): level for level in known.cat.categories}
            X[name] = given.dropna().map(job.level_key).map(level_of)
            faults[NEW_LEVEL.format(name=name)] = given.notna() & X[name].isna()
        else:
            given = numbers[spelt[name]]
            if name in percent and job.units[name] != "%":
                given = given / 100
            X[name] = given
            is_outside = (given < known.min()) | (given > known.max())
            faults[OUTSIDE.format(name=name)] = is_outside
        faults[NO_VALUE.format(name=name)] = given.isna()

    remarks = [", ".join(faults.columns[row]) for row in faults.to_numpy(bool)]
    every_row = range((job.header_row or 0) + 1, whole.index[-1] + 1)
    return X, pd.Series(remarks, X.index).reindex(every_row, fill_value=str(NO_CASE))


def check_same_units(X: pd.DataFrame, earlier: Job, job: Job, percent: list[str]) -> None:
    """80 after $80 is harmless. But 12 after 12% is not, and neither is €80 after $80."""
    for name in X.select_dtypes("number").columns.intersection(list(job.units)):
        old = earlier.units.get(name, "")
        new = job.units[name]
        is_harmless = "%" not in (old, new) and not (old and new)
        if old != new and not is_harmless and X[name].any():
            percent = [*percent, name]
            keep = job.plus("keep", name)
            message = OTHER_UNIT
            if not (old and new):
                message = LOST_PERCENT if old else NEW_PERCENT
            raise refusal(message, name=name, old=old, new=new, percent=percent, keep=keep)


def as_it_stands(rows: pd.Index, job: Job) -> pd.DataFrame:
    """These rows of the file, and the header above them, with their text unchanged."""
    lines = [job.raw.get(n, []) for n in [rows[0] - 1, *rows]]
    width = max(map(len, lines))
    texts = []
    for line in lines:
        cells = [cell if isinstance(cell, str) else as_text(cell) for cell in line]
        texts.append(cells + [""] * (width - len(cells)))
    return Private(texts[1:], rows.rename(str(ROW)), texts[0])


def as_csv(table: pd.DataFrame, job: Job) -> bytes:
    """As Excel writes it: with semicolons beside decimal commas, and a byte order mark."""
    has_semicolons = job.sep == ";" or job.decimal == ","
    sep = ";" if has_semicolons else ","
    decimal = job.decimal or ("," if has_semicolons else ".")
    safe = table.map(inert).rename(columns=inert)
    text = safe.to_csv(index=False, sep=sep, decimal=decimal, float_format="%.10g")
    return text.encode("utf-8-sig")


def inert(cell: str | float) -> str | float:
    """Keep a spreadsheet from taking a text for a formula."""
    if not isinstance(cell, str) or len(cell) < 2:
        return cell
    is_risky = cell.lstrip().startswith(FORMULA_STARTS) and not read_number(as_text(cell))
    return f"'{cell}" if is_risky else cell


def save_beside(file: Path, data: bytes) -> Path:
    """Take the first free name, or one that already holds just these predictions."""
    path = file.with_name(f"{file.stem}-predictions.csv")
    for n in count(2):
        if not path.exists():
            break
        if path.is_file() and path.read_bytes() == data:
            return path
        path = file.with_name(f"{file.stem}-predictions-{n}.csv")
    with path.open("xb") as new:
        new.write(data)
    return path
