"""Try a learner's function on seeded problems, and work out what kind of wrong it is."""

import traceback
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from . import feedback
from .exercise import Arguments, Array, Exercise, Mistake
from .feedback import Result, result

# Enough problems that a wrong rule cannot pick the right index every time by luck.
SIZES = [0] * 8 + [1] * 4 + [2] * 4 + [3] * 4


class Tolerance(NamedTuple):
    """An entry may be off by a share of its own size, and a share of the largest entry's."""

    of_entry: float
    of_largest: float


ROUNDING = Tolerance(1e-5, 1e-5)  # enough for any direct method, such as the normal equations
OPTIMISER = Tolerance(1e-3, 1e-4)  # enough for one that stops when it is near the minimum


def problems(exercise: Exercise) -> list[Arguments]:
    cases = []
    for seed, size in enumerate(SIZES):
        rng = np.random.default_rng(seed)
        cases.append(exercise.problem(rng, size))
    return cases


def judge(exercise: Exercise, function: Callable[..., Any]) -> Result:
    cases = problems(exercise)
    try:
        returned = [call(function, case) for case in cases]
    except NotImplementedError:
        return result("not attempted")
    except (Exception, SystemExit) as error:
        return replace(result("error", describe_error(error, cases[0])), error=error)

    is_missing = [value is None or value is Ellipsis for value in returned]
    if all(is_missing):
        return result("not attempted")
    if any(is_missing):
        case = cases[is_missing.index(True)]
        return result("no return", _describe_case(case))
    if any(map(_is_whole_lstsq, returned)):
        return result("mistake", nudge=feedback.WHOLE_LSTSQ)

    expected = [call(exercise.answer, case) for case in cases]
    # The tight tolerance comes first, so that a mistake which is nearly right is still named.
    for tolerance in (ROUNDING, OPTIMISER):
        if all_same(returned, expected, tolerance):
            return result("passed", count=len(cases))
        if mistake := _mistake_behind(returned, exercise, cases, tolerance):
            return result("mistake", nudge=mistake.nudge)
    return _first_difference(returned, expected, cases)


def call(function: Callable[..., Any], case: Arguments) -> Any:
    """With copies both ways: a function may work in place, or reuse the list that it returns."""
    arguments = deepcopy(case).values()
    value = function(*arguments)
    try:
        return deepcopy(value)
    except TypeError:  # such as a generator, which is no answer anyway
        return value


def _mistake_behind(
    returned: list[Any], exercise: Exercise, cases: list[Arguments], tolerance: Tolerance
) -> Mistake | None:
    """The first one that explains every answer."""
    for mistake in exercise.mistakes:
        mistaken = (call(mistake.function, case) for case in cases)
        if all_same(returned, mistaken, tolerance):
            return mistake
    return None


def _first_difference(returned: list[Any], expected: list[Any], cases: list[Arguments]) -> Result:
    for value, key in zip(returned, expected):
        numbers = as_numbers(value)
        if numbers is None or numbers.shape != np.shape(key):
            return result("wrong shape", expected=_describe_shape(key), got=_describe_shape(value))
    is_right = [same(value, key, OPTIMISER) for value, key in zip(returned, expected)]
    i = is_right.index(False)
    answers = {feedback.EXPECTED: expected[i], feedback.RETURNED: returned[i]}
    return result("wrong value", _describe_case({**cases[i], **answers}))


def _is_whole_lstsq(value: Any) -> bool:
    """The solution, the residuals, the rank and the singular values."""
    if not isinstance(value, tuple):
        return False
    is_array = [isinstance(part, np.ndarray) for part in value]
    return is_array == [True, True, False, True]


def as_numbers(value: Any) -> Array | None:
    """None for anything but a real number or an array of them."""
    if value is None:
        return None
    try:
        numbers = np.real_if_close(value)  # as np.linalg.eig may return
        is_complex_or_text = numbers.dtype.kind in "cSU"
        return None if is_complex_or_text else numbers.astype(float)
    except (TypeError, ValueError):
        return None


def same(value: Any, key: Any, tolerance: Tolerance = ROUNDING) -> bool:
    a = as_numbers(value)
    b = as_numbers(key)
    if a is None or b is None or a.shape != b.shape:
        return False
    if np.asarray(key).dtype.kind in "biu":  # an index or a count is right or wrong
        tolerance = ROUNDING
    largest = np.abs(b).max(initial=0) or 1
    margin = 1e-9 + tolerance.of_largest * largest
    return np.allclose(a, b, rtol=tolerance.of_entry, atol=margin)


def all_same(values: Iterable[Any], keys: Iterable[Any], tolerance: Tolerance = ROUNDING) -> bool:
    return all(same(value, key, tolerance) for value, key in zip(values, keys))


def _describe_shape(value: Any) -> str:
    numbers = as_numbers(value)
    if numbers is None:
        return feedback.OTHER.format(kind=type(value).__name__)
    if numbers.ndim == 0:
        return str(feedback.NUMBER)
    return feedback.ARRAY.format(shape=numbers.shape)


def describe_error(error: BaseException, case: Arguments) -> str:
    """The exception, under the last line of the learner's own file or cell that it passed."""
    frames = traceback.extract_tb(error.__traceback__)
    outside = [frame for frame in frames if frame.filename != __file__]
    if outside:
        own_file = outside[0].filename
        last = [frame for frame in outside if frame.filename == own_file][-1]
        place = feedback.LINE.format(number=last.lineno, function=last.name)
        where = f"{place}\n    {last.line}"
    else:  # the call itself failed
        where = feedback.CALLED_AS.format(arguments=", ".join(case))
    return f"{where}\n{type(error).__name__}: {error}"


def _describe_case(values: dict[Any, Any]) -> str:
    lines = []
    for name, value in values.items():
        text = _describe_value(value)
        gap = "\n" if "\n" in text else " "
        lines.append(f"{name} ={gap}{text}")
    return "\n".join(lines)


def _describe_value(value: Any) -> str:
    if callable(value):
        return str(getattr(value, "__name__", value))
    if isinstance(value, float):
        return f"{value:.6g}"
    if as_numbers(value) is None:
        return repr(value)
    return np.array2string(np.asarray(value), precision=5, suppress_small=True)
