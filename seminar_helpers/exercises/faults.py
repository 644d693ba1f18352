"""Try an author's own exercise before a learner is judged by it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import signature
from typing import Any

import numpy as np

from ..language import Text
from .checker import all_same, as_numbers, call, problems
from .exercise import Arguments, Exercise, Mistake

FAULT = Text(
    "The fault is in the exercise {name!r}, not in your answer. Its author must mend `{part}`. {reason}",
    "あなたの解答ではなく、演習 {name!r} のほうに誤りがあります。作成者が `{part}` を直す必要があります。{reason}",
)
NOT_A_DICT = Text(
    'It must return the arguments by name, as in {"x": x}.',
    '{"x": x} のように、引数を名前つきの辞書で返してください。',
)
OTHER_ORDER = Text(
    "It must take its arguments in the order in which `problem` returns them.",
    "引数は、`problem` が返す順に受け取ってください。",
)
NOT_NUMBERS = Text(
    "It must return a finite real number, or one array of them.",
    "有限の実数か、その配列を 1 つ返してください。",
)
NOT_REPEATABLE = Text(
    "It gave two different answers to one problem.",
    "同じ問題に対して、呼び出すたびに違う答えを返しています。",
)
NOT_MISTAKES = Text(
    "It must be a list of Mistake(function, nudge).",
    "Mistake(関数, 助言) のリストにしてください。",
)
NOT_WRONG = Text(
    "It gives the right answer to every problem, so it would pass.",
    "どの問題でも正しい答えと一致するため、正解になってしまいます。",
)


class FaultyExercise(ValueError):
    """The exercise cannot judge anyone's answer."""


def try_out(exercise: Exercise) -> None:
    """Raise FaultyExercise, with the name of the part that is at fault, if one is."""
    with blaming(exercise.name, "problem"):
        cases = problems(exercise)
        _require(all(isinstance(case, dict) for case in cases), NOT_A_DICT)
    with blaming(exercise.name, "answer"):
        expected = _answers(exercise.answer, cases)
        _require(all(map(_is_finite, expected)), NOT_NUMBERS)
        again = _answers(exercise.answer, cases)
        _require(all_same(again, expected), NOT_REPEATABLE)
    with blaming(exercise.name, "mistakes"):
        _require(isinstance(exercise.mistakes, list | tuple), NOT_MISTAKES)
        _require(all(isinstance(m, Mistake) for m in exercise.mistakes), NOT_MISTAKES)
    for i, mistake in enumerate(exercise.mistakes):
        with blaming(exercise.name, f"mistakes[{i}]"):
            mistaken = _answers(mistake.function, cases)
            _require(not all_same(mistaken, expected), NOT_WRONG)


def _answers(function: Callable[..., Any], cases: list[Arguments]) -> list[Any]:
    # Arguments are passed by position, so a name in another place would get the wrong value.
    given = list(cases[0])
    taken = signature(function).parameters if hasattr(function, "__code__") else []
    for taken_name, given_name in zip(taken, given):
        _require(taken_name == given_name or taken_name not in given, OTHER_ORDER)
    return [call(function, case) for case in cases]


def _is_finite(value: Any) -> bool:
    numbers = as_numbers(value)
    return numbers is not None and bool(np.isfinite(numbers).all())


def _require(holds: bool, reason: Text) -> None:
    if not holds:
        raise FaultyExercise(reason)


@contextmanager
def blaming(name: str, part: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        is_named = isinstance(error, FaultyExercise)
        reason = error if is_named else f"{type(error).__name__}: {error}"
        message = FAULT.format(name=name, part=part, reason=reason)
        raise FaultyExercise(message) from (None if is_named else error)
