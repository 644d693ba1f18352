"""Numbers as spreadsheets show them: 1,234.5 or 1.234,5 or 12% or ($80)."""

import math
import re
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..language import Text
from .account import refusal
from .job import Job
from .values import Cell, place

DECIMAL = Text("Took {mark!r} as the decimal mark.", "小数点を {mark!r} として読みました。")
OTHER_MARK = Text(
    "{cell}, but the decimal mark is {mark!r}. Use one mark throughout the file. If the mark is "
    "wrong, set decimal=, and if the column holds no numbers, name it in drop=.",
    "{cell}が、小数点は {mark!r} です。ファイル全体で書き方をそろえてください。"
    "小数点が違うなら decimal= を指定し、数値の列でないなら drop= に指定します。",
)
WHICH_MARK = Text(
    "{cell}, whose value depends on the decimal mark. Pass `decimal='.'{drop}` or `decimal=','`.",
    "{cell}が、その値は小数点がどちらの記号かによって変わります。"
    "`decimal='.'{drop}` か `decimal=','` を指定してください。",
)

# Full-width digits and signs become ASCII. (Unicode's NFKC would also turn 10² into 102.)
# ▲ is the Japanese minus, and Shift_JIS stores ¥ as a backslash.
TO_ASCII: dict[int, int] = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
TO_ASCII |= str.maketrans("−–▲△’￥\\", "----'¥¥")
SWAP_MARKS = str.maketrans(".,", ",.")
UNIT = re.compile(r"%$|(?:US|[ACR])?\$|[€£¥₹₩]|[円元]$|USD|EUR|GBP|JPY|CHF|kr\.?")
# With a decimal point: digits in groups of three (of two, then three, in India), or ungrouped.
DIGITS = r"\d*|[1-9]\d{0,2}(?P<gap>[,' ])(?:\d{3}(?P=gap))*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3}"
NUMBER = re.compile(rf"[-+]? ?(?=\.?\d)(?:{DIGITS})(?:\.\d*)?(?:[eE][-+]?\d{{1,3}})?", re.ASCII)
PLAIN = re.compile(r"-?[0-9]{1,50}(\.([0-9]{1,2}|[0-9]{4,50}))?")  # 1.234 needs more thought


class Reading(NamedTuple):
    """A cell's value if the decimal mark is a point, and if it is a comma. NaN: no such value."""

    point: float
    comma: float
    unit: str = ""


def read_number(cell: Cell) -> Reading | None:
    """Read a cell in both ways, or return None if it is a number in neither."""
    if not isinstance(cell, str):
        return Reading(cell, cell)
    if plain := PLAIN.fullmatch(cell):
        has_point = plain[1]
        return Reading(float(cell), math.nan if has_point else float(cell))
    text = cell.translate(TO_ASCII)
    unit = "".join(UNIT.findall(text))
    text = UNIT.sub("", text).strip()
    if unit and text == "-":  # an accountant's zero
        text = "0"
    text = re.sub(r"^\((.+)\)$|^(.+)-$", r"-\1\2", text).strip()  # and two kinds of minus
    point = with_point(text, unit)
    comma = with_point(text.translate(SWAP_MARKS), unit)
    if math.isfinite(point) or math.isfinite(comma):
        return Reading(point, comma, unit)
    return None


def with_point(text: str, unit: str) -> float:
    """The value of `text` if the decimal mark is a point, or NaN."""
    if not NUMBER.fullmatch(text):
        return math.nan
    number = float(re.sub("[,' ]", "", text))
    if unit == "%":
        return float(f"{number / 100:.15g}")  # 12.3% is 0.123, not 0.12300000000000001
    return number


def settle_decimal(frame: pd.DataFrame, both: dict[str, np.ndarray], job: Job) -> str:
    """The table's one decimal mark, from each numeric column's values by both readings."""
    # The columns with a cell of each kind, and the first such cell
    points: dict[str, Cell] = {}  # 0.5 proves the mark
    commas: dict[str, Cell] = {}  # and so does 0,5
    doubts: dict[str, Cell] = {}  # 1,234 depends on it
    has_small_number = False  # a file with 1,234 throughout may mean 1.234
    for name, values in both.items():
        point, comma = values.T
        kinds = [
            (points, np.isnan(comma) & ~np.isnan(point)),
            (commas, np.isnan(point) & ~np.isnan(comma)),
            (doubts, abs(point - comma) > 0),
        ]
        for columns, rows in kinds:
            if rows.any():
                columns[name] = frame[name].iloc[rows.argmax()]
        has_small_number |= (abs(point) <= abs(comma)).any()

    def example(columns: dict[str, Cell]) -> str:
        name = next(iter(columns))
        return place(frame[name], columns[name])

    mark = job.decimal or ("," if commas and not points else ".")
    against = commas if mark == "." else points
    if against:
        raise refusal(OTHER_MARK, cell=example(against), mark=mark)

    if commas:  # one column of 1,2 may be lists of choices, and must not make 1,200 into 1.2
        is_proven = len(commas) > 1 or doubts.keys() <= commas.keys()
        is_sure = job.sep == ";" or job.sep != "," and is_proven
    else:
        is_sure = bool(points) or job.sep in (",", " ") and has_small_number
    if doubts and not is_sure and not job.decimal:
        lists = [name for name in commas if name not in job.target and name not in doubts]
        drop = ", " + job.plus("drop", *lists) if lists else ""
        raise refusal(WHICH_MARK, cell=example(doubts), drop=drop)
    if doubts and (commas or not points):
        job.note(DECIMAL, mark=mark)
    if points or commas or doubts:
        job.decimal = mark  # for a second file, which may be too short to show it
    return mark
