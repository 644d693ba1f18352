"""A cell is a float or tidy text, and "" if it is empty."""

import math
import unicodedata
from collections.abc import Iterable
from numbers import Real

import pandas as pd

from ..language import Text

CELL = Text(
    "Column {name!r}, row {row}, holds {cell!r}", "列 {name!r} の {row} 行目は {cell!r} です"
)

Cell = str | float
# Not "None" or "null": those are ordinary levels.
MISSING = {"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "<NA>", "NaT", "NULL"}


def as_cell(value: object) -> Cell:
    if isinstance(value, str):  # without stray spaces of any width
        text = unicodedata.normalize("NFC", value)
        text = text.replace("\ufeff", "").replace("\u200b", "")
        return " ".join(text.split())
    if isinstance(value, float | Real) and not isinstance(value, bool) and math.isfinite(value):
        return float(value)
    if pd.isna(value) is True:
        return ""
    return str(value).removesuffix(" 00:00:00")


def as_text(value: object) -> str:
    """Write a value as a spreadsheet shows it: 2020, not 2020.0."""
    cell = as_cell(value)
    if isinstance(cell, str):
        return cell
    return format(cell, ".15g" if cell % 1 else ".0f")


def fold(value: object) -> str:
    """What remains of a word when letter case and width are ignored."""
    return unicodedata.normalize("NFKC", as_text(value)).casefold()


def place(column: pd.Series, cell: Cell) -> str:
    """Say where `cell` first occurs."""
    row = (column == cell).idxmax()
    return CELL.format(name=column.name, row=row, cell=as_text(cell)[:60])


def unique_names(names: Iterable[str], taken: Iterable[str]) -> list[str]:
    """Tell repeated names apart as R's make.unique does: x, x.1, x.2."""
    used = dict.fromkeys(taken, 0)  # each name, with the last suffix that it was given
    result = []
    for name in names:
        new = name
        while new in used:
            used[name] += 1
            new = f"{name}.{used[name]}"
        used[new] = 0
        result.append(new)
    return result
