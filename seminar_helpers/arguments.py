"""Check the arguments other than the data, and say what each may be and what it was."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from difflib import get_close_matches
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import numpy as np

from .inputs import NO_FORMULAS, Label, listed, names_of
from .language import Text

P = ParamSpec("P")
T = TypeVar("T")

NO_WEIGHTS = Text(
    "These fits take no weights. For weighted least squares, set s = np.sqrt(np.asarray(w)) and "
    "call textbook.least_squares(s[:, None] * textbook.with_ones(X), s * y).",
    "重みは指定できません。重み付き最小二乗法には、s = np.sqrt(np.asarray(w)) として "
    "textbook.least_squares(s[:, None] * textbook.with_ones(X), s * y) を使ってください。",
)
WHOLE_FROM = Text(
    "{what} must be a whole number of at least {lowest}, not {given}.",
    "{what} には {lowest} 以上の整数を指定してください。指定された値は {given} です。",
)
WHOLE_BETWEEN = Text(
    "{what} must be a whole number from {lowest} to {highest}, not {given}.",
    "{what} には {lowest} から {highest} までの整数を指定してください。"
    "指定された値は {given} です。",
)
ONE_OF_TWO = Text(
    "{what} must be {first!r} or {second!r}, not {given}.",
    "{what} には {first!r} か {second!r} を指定してください。指定された値は {given} です。",
)
DID_YOU_MEAN = Text(" Did you mean {names}?", "{names} の間違いではありませんか。")
ITS_COLUMNS = Text(" The columns given were {names}.", "渡された列は {names} です。")


def explains_misuse(fit: Callable[P, T]) -> Callable[P, T]:
    """Answer the keywords of R, statsmodels and scikit-learn by saying what to pass instead."""

    @wraps(fit)
    def checked(*args: P.args, **options: P.kwargs) -> T:
        if options.keys() & {"formula", "data"}:
            raise ValueError(str(NO_FORMULAS))
        if options.keys() & {"weights", "sample_weight"}:
            raise ValueError(str(NO_WEIGHTS))
        return fit(*args, **options)

    return checked


def as_typed(value: Any) -> str:
    """A value as its caller would type it: '5' for text, and 5 for any kind of integer."""
    return repr(value) if isinstance(value, str) else str(value)


def whole_number(value: Any, what: str, lowest: int, highest: float = np.inf) -> int:
    whole = isinstance(value, int | np.integer) and not isinstance(value, bool)
    if whole and lowest <= value <= highest:
        return int(value)
    message = WHOLE_FROM if highest == np.inf else WHOLE_BETWEEN
    given = as_typed(value)
    raise ValueError(message.format(what=what, lowest=lowest, highest=highest, given=given))


def require_either(value: Any, what: str, first: str, second: str) -> None:
    if value not in (first, second):
        given = as_typed(value)
        raise ValueError(ONE_OF_TWO.format(what=what, first=first, second=second, given=given))


def positions(wanted: Iterable[Label], labels: Sequence[Label], absent: Text) -> list[int]:
    """Where each wanted column stands among `labels`. `absent` is the error for a missing one."""
    by_label = {label: j for j, label in enumerate(labels)}
    by_name = {str(label): j for j, label in enumerate(labels)}  # a CSV file turns 7 into "7"
    found = []
    for label in wanted:
        if isinstance(label, Hashable) and label in by_label:
            found.append(by_label[label])
        elif str(label) in by_name:
            found.append(by_name[str(label)])
        else:
            raise ValueError(absent.format(label=as_typed(label)) + _hint(str(label), labels))
    return found


def _hint(name: str, labels: Sequence[Label]) -> str:
    similar = get_close_matches(name, names_of(labels))
    if similar:
        return DID_YOU_MEAN.format(names=listed(similar))
    return ITS_COLUMNS.format(names=listed(labels, most=12)) if labels else ""
