"""Missing values: the codes that stand for them, and the rows that they cost."""

import re

import numpy as np
import pandas as pd

from ..inputs import Array, listed
from ..language import Text
from .account import FEW, TableError, refusal
from .job import Job

INCOMPLETE = Text(
    "Dropped {lost:,} of {rows:,} rows for missing values in {causes}.",
    "欠測のため {rows:,} 行のうち {lost:,} 行を除きました：{causes}",
)
WHICH_CODES = Text(
    "These values are far from the rest of their column: {codes}. "
    "If they mean 'no value', pass `{gone}`. If they are measurements, pass `{keep}`.",
    "次の値は、同じ列のほかの値から大きく離れています：{codes}。"
    "欠測を表すなら `{gone}`、測定値なら `{keep}` を指定してください。",
)
TOO_MANY = Text(
    "Missing inputs would cost {lost:,} of {rows:,} rows, which may bias the rest: {causes}. "
    "If you can, fill in the missing values in the file.",
    "説明変数の欠測のため、{rows:,} 行中 {lost:,} 行が使えず、結果が偏りかねません：{causes}。"
    "できれば、ファイルの欠測を補ってください。",
)
TO_DROP = Text(
    "To leave out the emptiest columns, pass `{way}`.",
    "欠測の多い列を除くなら、`{way}` を指定してください。",
)
TO_GO_ON = Text(
    "To use the complete rows alone, pass `max_loss=1`.",
    "欠測のない行だけを使うなら、`max_loss=1` を指定してください。",
)

NINES = re.compile(r"-?99+(\.9+)?")


def far_values(values: Array, others: int) -> list[float]:
    """The values, other than 0, that lie far outside the range of at least so many others."""
    rest = np.unique(values[np.isfinite(values)]).tolist()
    far = []
    while len(rest) > others:
        lowest, second_lowest = rest[:2]
        second_highest, highest = rest[-2:]
        is_only_negative = lowest <= -9 and second_lowest >= 0
        if highest - second_highest > 3 * (second_highest - lowest):
            far.append(rest.pop())
        elif is_only_negative or second_lowest - lowest > 3 * (highest - second_lowest):
            far.append(rest.pop(0))
        else:
            break
    return [value if value % 1 else int(value) for value in far if abs(value) >= 1]


def check_codes(numbers: pd.DataFrame, job: Job) -> None:
    """Ask about a far value that is written as 999 is, or is repeated, as a sensor's -200 is."""
    far = []  # pairs of a column and a value: in another column, it may be a measurement
    codes = set()
    for name, column in numbers.drop(columns=job.keep, errors="ignore").items():
        values = column.to_numpy()
        # Doses of 0, 1, 10 and 100 are far apart too, so among a few values only nines count.
        among_many = far_values(values, others=5)
        nines = [v for v in far_values(values, others=2) if NINES.fullmatch(f"{v:g}")]
        codes.update(nines)
        codes.update(v for v in among_many if (values == v).sum() > 1)
        far += [(name, v) for v in dict.fromkeys(among_many + nines)]
    far = [(name, value) for name, value in far if value in codes]
    if far:
        shown = [f"{name!r} = {value:.15g}" for name, value in far]
        gone = job.plus("missing", *far)
        keep = job.plus("keep", *dict(far))
        raise refusal(WHICH_CODES, codes=listed(shown, str, FEW), gone=gone, keep=keep)


def complete_rows(X: pd.DataFrame, Y: pd.DataFrame, job: Job) -> pd.Series:
    """Mark the rows that lack nothing, but refuse to lose too many."""
    counts = pd.concat([Y, X], axis=1).isna().sum()
    counts = counts[counts > 0].sort_values(ascending=False, kind="stable")
    described = [f"{name!r} ({count:,})" for name, count in counts.items()]
    causes = listed(described, str, FEW)

    has_target = Y.notna().all(axis=1)
    gaps = X[has_target].isna()
    allowed = job.max_loss * len(gaps)
    if gaps.any(axis=1).sum() > allowed:
        raise ask_about_gaps(gaps, allowed, causes, job)
    rows = has_target & X.notna().all(axis=1)
    if not rows.all():
        job.note(INCOMPLETE, lost=(~rows).sum(), rows=len(rows), causes=causes)
    return rows


def ask_about_gaps(gaps: pd.DataFrame, allowed: float, causes: str, job: Job) -> TableError:
    """Offer only the remedies that would leave a table."""
    lost = gaps.any(axis=1).sum()
    lines = [TOO_MANY.format(lost=lost, rows=len(gaps), causes=causes)]
    fullest_first = gaps.sum().sort_values(kind="stable").index
    lost_so_far = gaps[fullest_first].cummax(axis=1).sum()
    emptiest = fullest_first[lost_so_far > allowed][::-1]
    if len(emptiest) < gaps.shape[1]:
        lines.append(TO_DROP.format(way=job.plus("drop", *emptiest)))
    if len(gaps) - lost > 1:
        lines.append(str(TO_GO_ON))
    return TableError("\n  ".join(lines))
