"""Decide what a column holds: numbers, a factor, or nothing that can be a predictor."""

import re
import unicodedata
from collections import Counter

import numpy as np
import pandas as pd

from ..inputs import Array
from ..language import Text
from .account import refusal
from .job import Job
from .numbers import Reading, read_number
from .values import MISSING, Cell, as_text, fold, place

# Why a column is left out, or in doubt
DROPPED = Text("named in drop=", "drop= による指定")
DATES = Text("dates or times", "日付または時刻")
IDS = Text("row numbers or IDs", "行番号または ID")
LABELS = Text(
    "labels or free text. To use a column as a factor, name it in categories=",
    "名前または文章。カテゴリ変数として使う列は、categories= に指定してください",
)
SPARSE = Text(
    "mostly empty. If its cells were merged, write the value in every row",
    "ほとんどが空欄。もとが結合セルなら、すべての行に値を書いてください",
)
CONSTANT = Text("empty, or only one value", "空欄だけか、値が 1 種類だけ")
ONLY_YES = Text(
    "one number and empty cells, which may mean 0", "1 種類の数値と空欄。空欄は 0 の意味でしょうか"
)
BANDS = Text("bands, such as '30-' for 30 and over", "「30-」（30 以上）のような階級")
RATIOS = Text("ratios or times of day", "比または時刻")
CODES = Text(
    "codes, which would be a factor; for a quantity, use keep=",
    "カテゴリ変数にすべきコード。数量なら keep= に指定します",
)
LIKELY_FACTORS = (BANDS, RATIOS, CODES)

STRAY = Text(
    "{cell}, but a number is needed. Correct the cell, or pass `{missing}` if it means 'no "
    "value', or `{none}` if it means 0.{more}",
    "{cell}が、ここには数値が必要です。セルを直すか、欠測の意味なら `{missing}`、"
    "0 の意味なら `{none}` を指定してください。{more}",
)
TEXT_TARGET = Text(
    "{cell}, but the target must be numbers.", "{cell}が、目的変数は数値でなければなりません。"
)
OTHERWISE = Text(
    " If the column is a factor, pass `{categories}`. To leave it out, pass `{drop}`.",
    "この列がカテゴリ変数（因子）なら `{categories}`、使わないなら `{drop}` を指定します。",
)
WITH_UNIT = Text(
    "{cell}: a number with a unit. Move the unit from the cells to the header.{more}",
    "{cell}。セルから単位を消して、単位は列名に書いてください。{more}",
)
TWO_UNITS = Text("{a}. {b}. Write the column in one unit.", "{a}。{b}。単位をそろえてください。")
EXCEL_ERROR = Text(
    "{cell}: a formula that failed, or was saved without its value. Mend it in Excel, or pass "
    "`{missing}` to take it as missing.",
    "{cell}。数式がエラーになっているか、計算されていません。"
    "Excel で直すか、欠測として扱うなら `{missing}` を指定してください。",
)

YEAR = r"(?:19|20)\d\d"
MM = r"(?:0[1-9]|1[0-2])"
DD = r"(?:0[1-9]|[12]\d|3[01])"
MONTH = (
    r"(jan(uary?)?|feb(ruary?)?|m[aä]r(ch|z)?|apr(il)?|ma[iy]|ju[nl][eiy]?|aug(ust)?"
    r"|(sept?|o[ck]t|nov|de[cz])([eo]m?ber)?)\.?"
)
DATE = re.compile(
    r"(.* |[rhs])?\d{1,4}([-/.]) ?\d\d?\2 ?\d{1,4}([ t].*|\.)?"  # 2024-01-31, R6.1.31
    rf"|{YEAR}{MM}{DD}t\d+z?"  # 20240131T093000
    r"|.*\d:\d\d.*"  # 10:45 PM
    r"|\d\d?(/\d\d?|\.\d\d?\.)"  # 1/31, 31.1.
    rf"|{YEAR}[-/ ]?[-/mqw]\d\d?|q?\d\d?[-/ ]{YEAR}"  # 2024-01, Q1 2024
    r"|.*\d[年月] ?\d+[月日].*"
    rf"|(.*\W|\d+)?{MONTH}([-/ ]+\d.*|{YEAR})|\d\w*[-./ ]+{MONTH}"  # Feb-24, 31-Jan
)
# These also read as numbers: 20240131, 31012024, 202401, 01.2024.
COMPACT_DATE = rf"{YEAR}{MM}{DD}|({DD}{MM}|{MM}{DD}){YEAR}|{YEAR}\.?{MM}|{MM}\.{YEAR}"
EXCEL_DAY = r"4[3-7]\d{3}"  # Excel's count of days, from 2017
LONG_NUMBER = r"\d{5,}(\.\d+)?"
DATE_NAME = re.compile(r"(?<!to )\b(date|datum|timestamp)\b|日付|年月|日時")

# Names, as `words` gives them. A column of numbers with this one goes unasked,
ID_NAME = re.compile(r"(\b|[^\0-\x7f])id$")
# and with this one, if it counts the rows.
COUNTER_NAME = re.compile(r"(\bn[or]|番号|^(num(ber)?|index|obs|case|row ?(names?|labels?)?)|^)$")
# These lead to a question: the first only if the numbers all differ.
KEY_NAME = re.compile(r"\b([psu]id|n[or]|number|code|key|row|obs|case|subject|index)$|コード$")
ID_LIKE_NAME = re.compile(r"\bid\b|番号$|^(n[or]|number|row ?(names?|labels?))$")
CODE_NAME = re.compile(r"\b(zip|postal|plz)\b|code$|郵便番号|コード$")
# A column of text with this name is no factor.
TEXT_ID_NAME = re.compile(r"\bid\b|(番号|[^\0-\x7f]id)$|^row ?(names?|labels?)$")

FAILED_FORMULA = re.compile(r"#[A-ZÜÄÖ/0]+[!?]|#{3,}|#NV")
# 12.5 kg, 80 m2, ₽80
MEASUREMENT = re.compile(r"[-+]?\d[\d.,]* ?([^\d.,]\D{0,8}\d?)|(\D{0,2}[^\w\0-\x7f]) ?\d[\d.,]*")
SIGNS = " _-–,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~≤≥$£¥€"  # in the Unicode collation order, as R has them


def words(name: str) -> str:
    """Set a name's words apart: "SaleDate" and "sale_date" give "sale date"."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name)
    return re.sub(r"[\W_]+", " ", fold(spaced)).strip()


def judge_cells(name: str, cells: list[Cell], job: Job) -> None:
    """Leave out dates, and doubt the numbers that look like dates, bands or ratios."""
    sample = [fold(cell)[:60] for cell in cells[:50]]

    def all_are(pattern: str) -> bool:
        return bool(cells) and all(re.fullmatch(pattern, as_text(cell)) for cell in cells)

    def most_are(pattern: str | re.Pattern[str]) -> bool:
        matches = [cell for cell in sample if re.fullmatch(pattern, cell)]
        return 2 * len(matches) > len(sample)

    has_date_name = DATE_NAME.search(words(name))
    doubt = None
    if most_are(r"\d+:\d+") and not mostly_differ(len(set(cells)), len(cells)):
        doubt = RATIOS
    elif most_are(DATE) or has_date_name and all_are(r"\d\d?-\d\d?"):
        job.left_out[name] = DATES
    elif all_are(COMPACT_DATE) or all_are(LONG_NUMBER if has_date_name else EXCEL_DAY):
        doubt = DATES
    elif most_are(r"\d+-"):  # or an accountant's minus
        doubt = BANDS
    if doubt:
        job.left_out[name] = doubt
        job.doubts[name] = doubt


def whole_numbers(values: Array) -> Array:
    """The values that are not missing, if all of them are whole; or else none."""
    known = values[np.isfinite(values)]
    return known[:0] if (known % 1).any() else known


def counts_rows(values: Array, share: float = 0.5) -> bool:
    """Are they different whole numbers, of which that share follow another? Rows may have gone."""
    steps = np.diff(np.sort(whole_numbers(values)))
    return bool(len(steps) and steps.all() and (steps == 1).mean() >= share)


def is_id(name: str, values: Array) -> bool:
    """Are these numbers so surely IDs that they may go without a question?"""
    if ID_NAME.search(words(name)):
        return len(whole_numbers(values)) > 1
    return bool(COUNTER_NAME.search(words(name))) and counts_rows(values)


def doubt_about(name: str, values: Array) -> Text | None:
    """What these numbers may be instead of measurements, if anything."""
    name = words(name)
    known = whole_numbers(values)
    distinct = len(np.unique(known))
    if distinct < 2:
        return None
    all_differ = distinct == len(known)
    if CODE_NAME.search(name) and distinct > 2:
        return IDS if mostly_differ(distinct, len(known)) else CODES
    if ID_LIKE_NAME.search(name) or all_differ and KEY_NAME.search(name):
        return IDS

    are_years = known.min() >= 1800 and known.max() <= 2100
    if are_years or name in ("year", "time", "t", "age"):
        return None
    is_rising = (np.diff(known) > 0).all()
    enough = 10 if is_rising else 20  # in any other order, they may be ranks
    return IDS if len(known) >= enough and counts_rows(known, share=0.9) else None


def readings_of(cells: list[Cell], is_target: bool) -> dict[Cell, Reading]:
    """The reading of each cell that has one, if the column is mostly numbers."""
    distinct = set(cells)
    if is_target and all(fold(cell) in ("true", "false") for cell in distinct):
        truths = {"true": Reading(1, 1), "false": Reading(0, 0)}
        return {cell: truths[fold(cell)] for cell in distinct}
    readings = {cell: reading for cell in distinct if (reading := read_number(cell))}
    in_most_cells = 2 * sum(cell in readings for cell in cells) >= len(cells)
    in_most_values = 2 * len(readings) > len(distinct)
    return readings if in_most_cells or in_most_values or is_target else {}


def check_cells(column: pd.Series, readings: dict[Cell, Reading], job: Job) -> None:
    """Refuse a word among numbers, a formula that failed, and numbers with units or in two."""
    blanks = MISSING | job.missing_in(column.name)
    cells = [cell for cell in dict.fromkeys(column.tolist()) if cell not in blanks]
    others = [str(cell) for cell in cells if cell not in readings]
    failed = list(filter(FAILED_FORMULA.fullmatch, others))
    if failed:
        missing = job.plus("missing", *failed)
        raise refusal(EXCEL_ERROR, cell=place(column, failed[0]), missing=missing)
    if others and column.name not in job.categories:
        check_words(column, others, bool(readings), job)
    check_units(column, {cell: readings[cell] for cell in cells if cell in readings}, job)


def check_words(column: pd.Series, others: list[str], has_numbers: bool, job: Job) -> None:
    """`others` are the column's cells that are no numbers. They may be a factor's levels."""
    name = column.name
    is_target = name in job.target
    cell = place(column, others[0])
    more = ""
    if not is_target:
        more = OTHERWISE.format(
            categories=job.plus("categories", name), drop=job.plus("drop", name)
        )
    has_odd_sign = not others[0].isascii() and bool(MEASUREMENT.fullmatch(others[0]))

    matches = [MEASUREMENT.fullmatch(other) for other in others]
    units = {match and match.groups() for match in matches}
    have_one_unit = len(units) == 1 and None not in units
    are_many = len(others) > min(10, len(column) - 1)
    if have_one_unit and (is_target or are_many):
        raise refusal(WITH_UNIT, has_odd_sign, cell=cell, more=more)
    if is_target and not has_numbers and not job.first:
        raise refusal(TEXT_TARGET, has_odd_sign, cell=cell)
    if is_target or has_numbers:
        missing = job.plus("missing", *others[:5])
        none = job.plus("means_none", *[(name, other) for other in others[:5]])
        raise refusal(STRAY, has_odd_sign, cell=cell, missing=missing, none=none, more=more)


def check_units(column: pd.Series, readings: dict[Cell, Reading], job: Job) -> None:
    """5 beside $5 is harmless, but 5 beside 5% may be 5 or 0.05. Note the column's one unit."""
    examples = {}  # a cell for each unit
    for cell, reading in readings.items():
        if reading.point or reading.comma:  # zero is zero in any unit
            examples[reading.unit] = cell
    mixed = [cell for unit, cell in examples.items() if unit or "%" in examples]
    if len(mixed) > 1:
        raise refusal(TWO_UNITS, a=place(column, mixed[0]), b=place(column, mixed[1]))
    unit = max(examples, default="")
    job.units[column.name] = unit or job.units.get(column.name, "")


def mostly_differ(distinct: int, n: int) -> bool:
    """Are there too many different values among n for a factor?"""
    return distinct == n or distinct > max(10, n / 2)


def why_no_factor(values: pd.Series) -> Text | None:
    """Why a column of text is no predictor, if it is none."""
    n = values.count()
    levels = values.nunique()
    least_share = 1 / 2 if levels == n else 1 / 4
    if n < least_share * len(values):
        return SPARSE
    has_id_name = TEXT_ID_NAME.search(words(values.name))
    return LABELS if has_id_name or mostly_differ(levels, n) else None


def as_factor(column: pd.Series, job: Job, order: list[str]) -> pd.Series:
    """A column as a factor, with its levels in `order`, or else in R's."""
    blanks = MISSING.difference(job.not_missing) | {""} | job.missing_in(column.name)
    texts = {}  # of the cells, the commonest first
    for cell, _ in Counter(column.tolist()).most_common():
        text = re.sub(r"^(-?\d+)\.0$", r"\1", as_text(cell))  # 1.0 is the level 1
        if cell not in blanks and text not in blanks:
            texts[cell] = text

    spelling: dict[str, str] = {}  # a level is spelt as most rows spell it
    for text in texts.values():
        usual = spelling.setdefault(job.level_key(text), text)
        if usual != text:
            job.merged.append(repr(text))
    if set(spelling) <= {"true", "false"}:  # pandas writes True, and R and Excel TRUE
        spelling = {word: word.upper() for word in spelling}

    rank = {level: i for i, level in enumerate(order)}
    levels = sorted(spelling.values(), key=order_in_r)
    levels.sort(key=lambda level: rank.get(fold(level), 0))
    level_of = {cell: spelling[job.level_key(text)] for cell, text in texts.items()}
    return column.map(level_of).astype(pd.CategoricalDtype(levels))


def order_in_r(level: str) -> tuple[object, ...]:
    """Numbers by value; then signs, digits and letters, where accents and case only break ties."""
    reading = None if level.endswith("-") else read_number(level)
    if reading:
        return 0, np.fmin(reading.point, reading.comma)
    letters = unicodedata.normalize("NFKD", level.casefold())
    plain = [letter for letter in letters if not unicodedata.combining(letter)]
    ranks = [SIGNS.index(letter) - 99 if letter in SIGNS else ord(letter) for letter in plain]
    return 1, ranks, level.swapcase()
