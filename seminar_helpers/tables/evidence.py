"""What a row's numbers say: are they a statistic of the cases, and could that be chance?

Each function takes the row's numbers, none of them missing, and the same columns of the cases.
"""

import numpy as np

from ..inputs import Array

SHORT_SCALE = 10  # whole numbers that lie this close together, as ratings do, agree by chance


def decimals(values: Array) -> Array:
    """How many digits each number has after the decimal mark."""
    shifted = np.multiply.outer(values, 10.0 ** np.arange(9))
    is_fraction = abs(shifted - shifted.round()) > abs(shifted) / 1e13
    return is_fraction.sum(axis=-1)


def agrees(row: Array, statistic: Array, last_digits: Array | float = 0.501) -> np.ndarray:
    """For each column, is the row that statistic, to the last digit that the row shows?"""
    last_digit = 0.1 ** decimals(row)
    return abs(row - statistic) <= last_digits * last_digit + abs(statistic) / 1e12


def is_copy(row: Array, cases: Array) -> bool:
    return bool((cases == row).all(axis=1).any())


def is_total(row: Array, cases: Array) -> bool:
    """A copy of a case sums up nothing but that one case."""
    if is_copy(row, cases):
        return len(cases) == 1
    return is_sum_or_mean(row, cases)


def is_sum_or_mean(row: Array, cases: Array) -> bool:
    """Is every number the sum or the mean of its column? One row may hold some of each."""
    total = np.nansum(cases, axis=0)
    N = np.isfinite(cases).sum(axis=0)
    is_sum = agrees(row, total, np.sqrt(N - 1))  # the cases' rounding errors add up
    is_sum &= abs(row - total) <= abs(total) / 100
    is_mean = agrees(row, total / N)
    return bool((is_sum | is_mean).all())


def is_statistic(row: Array, cases: Array) -> bool:
    """Is the row a total, or the minima, maxima, medians, counts, spreads or variances?"""
    if is_total(row, cases):
        return True
    if len(cases) < 4 or is_copy(row, cases):
        return False
    sd = np.nanstd(cases, axis=0, ddof=1)
    statistics = [
        np.nanmin(cases, axis=0),
        np.nanmax(cases, axis=0),
        np.nanmedian(cases, axis=0),
        np.isfinite(cases).sum(axis=0),
        np.nanstd(cases, axis=0),
        sd,
        sd**2,
    ]
    return bool(agrees(row, np.array(statistics)).all(axis=1).any())


def has_sum(row: Array, cases: Array, tolerance: float = 1e-4) -> bool:
    """Is one of the numbers a sum, far too large for a case? The others may be rates."""
    total = np.nansum(cases, axis=0)
    is_sum = abs(row - total) <= tolerance * abs(total)
    is_large = abs(row) > 2 * np.nanmax(abs(cases), axis=0)
    is_no_rating = (abs(row) > SHORT_SCALE) | (row % 1 != 0)
    return bool((is_sum & is_large & is_no_rating).any())


def has_rough_sum(row: Array, cases: Array) -> bool:
    """A total may be out of date, or cover cases that the table does not list."""
    return len(cases) > 3 and has_sum(row, cases, tolerance=0.2)


def is_finer(row: Array, cases: Array) -> bool:
    """Has it a digit that no case has, as a mean of whole numbers does?"""
    most = decimals(cases[-1000:]).max(axis=0)  # so many show every digit that the cases use
    return len(cases) > 3 and bool((decimals(row) > most).any())


def wide_columns(row: Array, cases: Array) -> int:
    """How many of the columns are no short scale of whole numbers."""
    values = np.vstack([row, cases])
    span = np.nanmax(values, axis=0) - np.nanmin(values, axis=0)
    is_wide = (span > SHORT_SCALE) | (row % 1 != 0)
    return int(is_wide.sum())


def weight(row: Array, cases: Array) -> int:
    """How much an agreement tells. On a scale of 1 to 5 it tells nothing, and the weight is 0."""
    fractions = np.count_nonzero(row % 1)
    return wide_columns(row, cases) + int(fractions)
