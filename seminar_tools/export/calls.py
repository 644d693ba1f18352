"""Find a notebook's calls of `check`, which are all that marks an author's own exercise.

Cells are searched as text, since a half-written answer need not be valid Python.
"""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

_IMPORTS_CHECK = re.compile(r"from seminar_helpers\S* import (\([^)]*|.*)\bcheck\b")
_CALL = re.compile(
    r"""
    \bcheck\( \s*
    (?:name \s* = \s*)?              # the first argument may be given by its keyword
    (?P<exercise>
        "[^"\n]*"                    # a name in double quotes,
        | '[^'\n]*'                  # or in single quotes,
        | [\w.]+                     # or a variable
    )
    \s* , \s*
    (?:function \s* = \s*)?          # and so may the second
    (?:                              # a function that is written out in the call has no name
        (?P<function> \w+ )
        \s* ,? \s* \)                # the end of the call
    )?
    """,
    re.VERBOSE,
)
_DEFINES = re.compile(r"^def (\w+)|^([\w.]+) *(?::.*)?=", re.MULTILINE)


class Call(NamedTuple):
    """One `check(exercise, function)`, with the positions of the cells that define each."""

    cell: int
    exercise: str  # a variable, or a name in double quotes
    exercise_cell: int | None
    function: str  # "" if it is written out in the call
    function_cell: int

    @property
    def sets_a_task(self) -> bool:
        """Otherwise it may only try the exercise on a function that the chapter already has."""
        return self.function_cell == self.cell or self.function.startswith("my_")

    @property
    def home(self) -> int:
        """The cell in whose place a handout shows the stub."""
        return self.function_cell if self.sets_a_task else self.cell


def calls_in(sources: list[str]) -> Iterator[Call]:
    defined: dict[str, int] = {}  # for each name, the latest cell that sets it
    for i, source in enumerate(sources):
        for function, variable in _DEFINES.findall(source):
            defined[function or variable] = i
        for exercise, function in _CALL.findall(source):
            quoted = exercise.replace("'", '"')
            yield Call(i, quoted, defined.get(exercise), function, defined.get(function, i))


def is_our_check(code: str, calls: list[Call]) -> bool:
    """Any notebook may have a function of its own with that name."""
    if _IMPORTS_CHECK.search(code):
        return True
    if "seminar_helpers" in code and defines_exercise(code):
        return True
    return any(course_parameters(call.exercise) for call in calls)


def defines_exercise(source: str) -> bool:
    return re.search(r"\bExercise\(", source) is not None


def shows_feedback(source: str) -> bool:
    """After `if`, the result only chooses what the cell goes on to show."""
    return re.search(r"(?<!if )\bcheck\(", source) is not None


def course_parameters(exercise: str) -> list[str]:
    """Those of the course's exercise that has this name in double quotes, if there is one."""
    from numpy.random import default_rng  # late, as an export needs NumPy for nothing else

    from seminar_helpers.exercises import EXERCISES

    for name, known in EXERCISES.items():
        if exercise == f'"{name}"':
            return list(known.problem(default_rng(0), 0))
    return []


def written_parameters(source: str, function: str) -> list[str]:
    """Their names alone: a default value may be part of the answer."""
    by_def = rf"def {function}\((.*?)\)\s*(?:->.*?)?:"
    by_lambda = rf"{function} *= *lambda(.*?):"
    headers = re.findall(f"{by_def}|{by_lambda}", source, re.DOTALL)
    try:
        written = "".join(headers[-1])
        tree = ast.parse(f"def f({written}): pass")
    except (IndexError, SyntaxError):
        return ["*arguments"]
    return [node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)]
