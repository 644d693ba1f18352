"""Check an answer that was typed into a handout. This file runs in the reader's browser."""

import linecache
import re
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import replace
from io import StringIO
from symtable import symtable
from traceback import format_exception_only
from typing import Any, NoReturn
from unicodedata import east_asian_width

import numpy as np

import seminar_helpers
from seminar_helpers import Exercise, Mistake, check, textbook
from seminar_helpers.exercises.checker import describe_error
from seminar_helpers.exercises.faults import FaultyExercise, blaming
from seminar_helpers.exercises.feedback import Result
from seminar_helpers.language import Text

from .definitions import bound_names

# What code in a handout may use without an import.
GIVEN = {"np": np, "textbook": textbook, "Exercise": Exercise, "Mistake": Mistake}
_ONLY_IN_NOTEBOOKS = {"pd", "plt", *seminar_helpers.__all__}
_WIDE_SPACE = "\u3000"

_UNREADABLE = Text("✗ Python cannot read your code.", "✗ コードに構文エラーがあります。")
_FAILED = Text(
    "✗ Your code raised an exception before the check began.",
    "✗ 答え合わせを始める前に、コードの実行中に例外が発生しました。",
)
_NO_FUNCTION = Text(
    "✗ Your code must define a function named {}.", "✗ {} という名前の関数を定義してください。"
)
_NO_LIBRARY = Text(
    "✗ Your code needs something that this box does not have. The box has NumPy as np, Python's "
    "standard library, and the course's algorithms as textbook, such as textbook.least_squares. "
    "For SciPy, pandas, plots or the rest of seminar_helpers, use the notebook.",
    "✗ この欄では使えないものが、コードに含まれています。使えるのは、NumPy（np）、Python の標準"
    "ライブラリ、textbook にある本コースのアルゴリズム（textbook.least_squares など）です。"
    "SciPy、pandas、作図、seminar_helpers のそれ以外の機能は、ノートブックで使ってください。",
)
_NO_INPUT = Text(
    "✗ input() does not work in this box. The check passes the data to your function as "
    "arguments. To look at a value, use print().",
    "✗ この欄では input() は使えません。データは、答え合わせのときに関数の引数として渡されます。"
    "値を確かめるには print() を使ってください。",
)
_HAS_WIDE_SPACE = Text(
    "✗ Line {line} has a full-width space, which Python cannot read. Replace it with ordinary "
    "spaces.",
    "✗ {line} 行目に全角スペースがあります。Python は全角スペースを読めないので、"
    "半角スペースに直してください。",
)
_HAS_WIDE_CHARACTER = Text(
    "✗ Line {line} has the full-width character {character}, which Python cannot read. Type it "
    "again with Japanese input turned off.",
    "✗ {line} 行目に全角の「{character}」があります。日本語入力をオフにして、"
    "半角で入力し直してください。",
)
_MIXED_TABS = Text(
    "✗ Some lines are indented with tabs and others with spaces, first at line {line}. Indent "
    "every line with spaces. In this box, the Tab key types four of them.",
    "✗ 字下げにタブとスペースが混在しています（{line} 行目）。すべての行をスペースで"
    "字下げしてください。この欄では、Tab キーを押すとスペースが 4 つ入ります。",
)


def check_typed(
    name: str, function: str, definition: str, code: str, earlier: Sequence[str]
) -> Result:
    """Run `code`, after those of the `earlier` boxes that it uses, and check its `function`.

    `name` is one of the course's exercises, or the variable that the code `definition` sets.
    """
    names: dict[str, Any] = {name: None, **GIVEN, "__name__": "__main__", "input": _no_input}
    # A cell that is pasted from the notebook ends with a call of `check`. The button does that.
    names["check"] = lambda *_: None
    for number, answer in _used_by(code, earlier):
        with suppress(Exception), redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            _run(answer, f"<answer {number}>", names)
    names.pop(function, None)  # it must be in this box

    result = _run_answer(code, function, names)
    if result is None:
        result = _check(name, definition, names[function])
    limit = _limit_behind(result.error)
    return replace(result, message=limit) if limit else result


def _used_by(code: str, earlier: Sequence[str]) -> list[tuple[int, str]]:
    """Only these boxes run, so that a fault in any other cannot spoil this check."""
    used: list[tuple[int, str]] = []
    words = set(re.findall(r"\w+", code))
    for number in reversed(range(len(earlier))):
        answer = earlier[number]
        if words & _names_defined_by(answer):
            used.insert(0, (number + 1, answer))
            words.update(re.findall(r"\w+", answer))
    return used


def _names_defined_by(code: str) -> set[str]:
    try:
        return bound_names(symtable(code, "<answer>", "exec")) - GIVEN.keys()
    except SyntaxError:
        return set()


def _run_answer(code: str, function: str, names: dict[str, Any]) -> Result | None:
    """What went wrong, if anything did."""
    try:
        _run(code, "<answer>", names)
    except SyntaxError as error:
        detail = "".join(format_exception_only(error)).rstrip()
        return Result("error", str(_UNREADABLE), detail, error)
    except (Exception, SystemExit) as error:
        own_frames = error.__traceback__.tb_next.tb_next  # type: ignore[union-attr]
        detail = describe_error(error.with_traceback(own_frames), {})
        return Result("error", str(_FAILED), detail, error)
    if not callable(names.get(function)):
        return Result("error", _NO_FUNCTION.format(function))
    return None


def _check(name: str, definition: str, function: Any) -> Result:
    try:
        with blaming(name, name):
            exercise = _run(definition, "<exercise>", dict(GIVEN))[name] if definition else name
        return check(exercise, function)
    except FaultyExercise as fault:
        return Result("faulty exercise", str(fault))


def _limit_behind(error: BaseException | None) -> str | None:
    """An explanation, if the error comes from a limit of the box or from how the code was typed."""
    if isinstance(error, NoKeyboard):
        return str(_NO_INPUT)
    if isinstance(error, ModuleNotFoundError):
        return str(_NO_LIBRARY)
    if isinstance(error, NameError) and error.name in _ONLY_IN_NOTEBOOKS:
        return str(_NO_LIBRARY)
    if isinstance(error, TabError):
        return _MIXED_TABS.format(line=error.lineno)
    if isinstance(error, SyntaxError) and (invalid := re.search(r"U\+(\w+)", error.msg)):
        character = chr(int(invalid[1], 16))
        if character == _WIDE_SPACE:
            return _HAS_WIDE_SPACE.format(line=error.lineno)
        if east_asian_width(character) in ("F", "W"):
            return _HAS_WIDE_CHARACTER.format(line=error.lineno, character=character)
    return None


class NoKeyboard(OSError):
    """A worker in a browser cannot ask its user anything."""


def _no_input(prompt: str = "") -> NoReturn:
    raise NoKeyboard("input()")


def _run(code: str, file: str, names: dict[str, Any]) -> dict[str, Any]:
    linecache.cache[file] = (len(code), None, code.splitlines(True), file)  # for tracebacks
    exec(compile(code, file, "exec"), names)
    return names
