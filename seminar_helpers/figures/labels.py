"""How a control spells its values."""

from typing import Any

FEWEST_DIGITS = 3
TYPED_DIGITS = 6  # a number with no more than these was chosen by hand, and is shown whole
TRUSTED_DIGITS = 10  # beyond these lies rounding error, as in 0.1 + 0.2
ALL_DIGITS = 17


def label(value: Any, digits: int = TRUSTED_DIGITS) -> str:
    """A value as text. A float is rounded to this many significant digits."""
    if not isinstance(value, float):
        return str(value)
    rounded = float(f"{value:.{digits}g}") + 0.0  # which turns -0.0 into 0.0
    return f"{rounded:.{max(digits, TRUSTED_DIGITS)}g}"  # 1230, not 1.23e+03


def short_labels(values: list[Any]) -> list[str]:
    """A label for each value, in as few digits as keep different values apart."""
    values = _with_true_zero(values)
    floats = {value for value in values if isinstance(value, float)}
    typed = all(label(value, TYPED_DIGITS) == label(value) for value in floats)
    for digits in range(TYPED_DIGITS if typed else FEWEST_DIGITS, ALL_DIGITS + 1):
        different = {label(value, digits) for value in floats}
        if len(different) == len(floats):
            break
    return [label(value, digits) for value in values]


def _with_true_zero(values: list[Any]) -> list[Any]:
    """np.arange(-0.3, 0.3, 0.1) holds 6e-17 where it means 0: a value far below all others."""
    sizes = sorted(abs(value) for value in values if isinstance(value, float))
    if len(sizes) < 2 or sizes[0] >= 1e-12 * min(sizes[1], 1):
        return values
    return [0.0 if isinstance(v, float) and abs(v) == sizes[0] else v for v in values]
