"""Coding exercises that answer back."""

from collections.abc import Callable
from typing import Any

from ..language import Text
from . import assessment, outputs, penalties, pitfalls, polynomials, small_steps, stepwise, subsets
from .checker import judge
from .exercise import Exercise
from .faults import try_out
from .feedback import Result

TOPICS = (outputs, polynomials, subsets, stepwise, small_steps, assessment, pitfalls, penalties)
EXERCISES = {exercise.name: exercise for topic in TOPICS for exercise in topic.EXERCISES}

NO_SUCH_EXERCISE = Text(
    "There is no exercise {name!r}. The first argument of check must be an Exercise of your own, without quotes, or one of these names, with its quotes: {names}.",
    "{name!r} という演習はありません。check の最初の引数には、自分で定義した Exercise（引用符なし）か、次の名前のどれか（引用符つき）を指定してください：{names}",
)
NOT_A_FUNCTION = Text(
    "The second argument of check must be a function, but it was of type {kind}. Pass the function itself, without calling it, as in check(..., my_function).",
    "check の 2 番目の引数には関数を指定してください。渡されたのは {kind} 型の値です。check(..., my_function) のように、関数を呼び出さずにそのまま渡します。",
)


def check(name: str | Exercise, function: Callable[..., Any]) -> Result:
    """Try your function on an exercise of the course, or your own. True only if it passes."""
    exercise = EXERCISES.get(name) if isinstance(name, str) else name
    if not isinstance(exercise, Exercise):
        names = ", ".join(map(repr, EXERCISES))
        raise ValueError(NO_SUCH_EXERCISE.format(name=name, names=names))
    if not callable(function):
        raise ValueError(NOT_A_FUNCTION.format(kind=type(function).__name__))
    if exercise is name:  # the course's own exercises are tried out by its tests
        try_out(exercise)
    return judge(exercise, function)
