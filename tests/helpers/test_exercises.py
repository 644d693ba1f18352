"""`check` tells the kinds of wrong answer apart. The chapters' tests try the solutions."""

import runpy
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from IPython.core.formatters import DisplayFormatter
from scipy.optimize import minimize_scalar

from seminar_helpers import Exercise, Mistake, check, set_language, textbook
from seminar_helpers.exercises import EXERCISES
from seminar_helpers.exercises.checker import problems
from seminar_helpers.exercises.faults import FaultyExercise
from seminar_helpers.mime import FOR_EXPORT

MISTAKES = [(name, mistake) for name, e in EXERCISES.items() for mistake in e.mistakes]


@pytest.fixture
def japanese():
    set_language("ja")
    yield
    set_language("en")


@pytest.mark.parametrize(("name", "mistake"), MISTAKES, ids=[name for name, _ in MISTAKES])
def test_each_recognised_mistake_fails_with_its_own_message(name, mistake):
    result = check(name, mistake.function)
    assert not result and result.status == "mistake"
    assert result.message == f"✗ A common mistake. {mistake.nudge.en}"


def one_se_by_std(errors):
    mean = errors.mean(axis=1)
    i = mean.argmin()
    return np.argmax(mean <= mean[i] + errors[i].std())


@pytest.mark.parametrize(
    ("name", "first_try", "both"),
    [
        ("stagewise choice", lambda X, r: np.argmax(X.T @ r), ["absolute value", "length"]),
        ("one standard error", one_se_by_std, ["square root", "ddof=1"]),
        ("gradient", lambda X, Y, B, S: X.T @ (Y - X @ B) @ np.linalg.inv(S), ["sign", "of 2"]),
    ],
)
def test_two_mistakes_at_once_are_both_named(name, first_try, both):
    result = check(name, first_try)
    assert result.status == "mistake" and all(words in result.message for words in both)


@pytest.mark.parametrize(("case", "checks"), [("optimiser.py", 1), ("reused_list.py", 2)])
def test_unusual_right_answers_pass(case, checks, capsys):
    runpy.run_path(Path(__file__).parents[1] / "cases" / "answers" / case)
    assert capsys.readouterr().out == "✓ Correct on all 20 problems.\n" * checks


def test_an_optimiser_passes_where_the_answer_is_zero():
    def slope(x, y, lam):
        return minimize_scalar(lambda b: np.sum((y - b * x) ** 2) / 2 + lam * abs(b)).x

    assert check("soft threshold", slope)


def test_room_for_optimisers_admits_no_near_mistake_and_no_wrong_count():
    near = replace(SQUARE, mistakes=[Mistake(lambda x: 1.0005 * x**2, "Near.")])
    assert check(near, lambda x: 1.0005 * x**2).message.endswith("Near.")
    assert check(near, lambda x: 0.9995 * x**2) and not check(near, lambda x: 0.998 * x**2)
    count = replace(SQUARE, answer=lambda x: 5000 + len(x), mistakes=[])
    assert not check(count, lambda x: 5001 + len(x))


def test_each_mistake_has_a_japanese_nudge(japanese):
    assert [name for name, mistake in MISTAKES if "。" not in mistake.nudge.ja] == []
    name, mistake = MISTAKES[0]
    assert mistake.nudge.ja in check(name, mistake.function).message


@pytest.mark.parametrize("name", EXERCISES)
def test_a_constant_answer_fails_with_a_short_report(name):
    exercise = EXERCISES[name]
    first = exercise.answer(*problems(exercise)[0].values())
    assert not check(name, lambda *arguments: first)
    result = check(name, lambda *arguments: np.asarray(exercise.answer(*arguments)) + 1000)
    assert result.status == "wrong value" and len(result.detail.splitlines()) <= 45


def test_the_keys_that_have_parts_to_get_wrong_agree_with_the_textbook():
    def exits(X, y):
        subsets = textbook.backward_stepwise(X, y)[::-1]
        return [j for before, after in pairwise(subsets) for j in {*before} - {*after}]

    def fold_errors(X, y, fold):
        return textbook.cross_validate(lambda X, y: textbook.forward_stepwise(X, y, 1), X, y, fold)

    assert check("forward stepwise", lambda X, y: textbook.forward_stepwise(X, y)[-1])
    assert check("backward stepwise", exits)
    assert check("stagewise", lambda X, y, steps: textbook.forward_stagewise(X, y, steps)[-1])
    assert check("cross-validation", lambda X, y, fold: fold_errors(X, y, fold)[1])


def test_any_correct_method_passes():
    def normal_equations(x, t, M):
        X = np.vander(x, M + 1, increasing=True)
        t[:], original = 0, t.copy()  # working in place must not spoil the expected answer
        return list(np.linalg.solve(X.T @ X, X.T @ original))

    assert check("polynomial", normal_equations)
    assert check("polynomial", lambda x, t, M: np.polyfit(x, t, M)[::-1])


def not_implemented(x, t, M):
    raise NotImplementedError


@pytest.mark.parametrize("stub", [lambda x, t, M: None, lambda x, t, M: ..., not_implemented])
def test_a_stub_is_not_attempted(stub):
    result = check("polynomial", stub)
    assert not result and result.status == "not attempted"


def test_only_the_feedback_on_a_stub_asks_to_be_left_out_of_exports():
    stub, _ = DisplayFormatter().format(check("polynomial", lambda x, t, M: None))
    wrong, _ = DisplayFormatter().format(check("polynomial", lambda x, t, M: t))
    assert stub[FOR_EXPORT] == {} and "Not attempted" in stub["text/html"]
    assert set(wrong) == {"text/plain", "text/html"}


@pytest.mark.parametrize(
    ("name", "slip"),
    [
        ("polynomial", lambda x, t, M: np.linalg.lstsq(np.vander(x, M + 1, True), t)),
        ("3.11", lambda X, Y, covariances: np.linalg.lstsq(X, Y)),
        ("ridge", lambda X, y, lam: np.linalg.lstsq(X, y)),  # one problem has p > N
        ("stagewise", lambda X, y, steps: np.linalg.lstsq(X, y)),
        ("whiten", lambda E, Sigma: np.linalg.lstsq(np.linalg.cholesky(Sigma), E.T)),
    ],
)
def test_returning_all_of_lstsq_is_named(name, slip):
    result = check(name, slip)
    assert result.status == "mistake" and "np.linalg.lstsq(...)[0]" in result.message


def test_a_tuple_of_four_numbers_is_an_answer_like_any_other():
    assert check("best subset", lambda X, y, k: tuple(EXERCISES["best subset"].answer(X, y, k)))


@pytest.mark.parametrize("silent", [True, False], ids=["first case", "a later case"])
def test_a_path_without_a_return_is_named_with_its_case(silent):
    first = problems(EXERCISES["polynomial"])[0]["M"]

    def mine(x, t, M):
        if (first == M) != silent:
            return np.polyfit(x, t, M)[::-1]

    result = check("polynomial", mine)
    assert not result and result.status == "no return"
    assert (f"M = {first}" in result.detail.splitlines()) == silent


def test_an_exception_is_shown_with_the_learners_line():
    def mine(x, t, M):
        return np.linalg.solve(np.ones((len(x), M + 1)), t)

    result = check("polynomial", mine)
    assert result.status == "error" and "LinAlgError" in result.detail
    assert f"line {mine.__code__.co_firstlineno + 1}, in mine" in result.detail
    assert "np.linalg.solve(np.ones" in result.detail
    assert "(x, t, M)" in check("polynomial", lambda x: x).detail


def test_a_wrong_shape_names_both_shapes():
    result = check("polynomial", lambda x, t, M: np.zeros((M + 1, 1)))
    assert (
        result.status == "wrong shape" and "(2,)" in result.message and "(2, 1)" in result.message
    )
    assert "str" in check("polynomial", lambda x, t, M: "w").message


def test_nan_is_a_wrong_value():
    assert check("squared bias", lambda curves, truth: np.nan).status == "wrong value"


def test_a_learners_text_stays_text():
    def mine(x, t, M):
        raise ValueError("<b>bold</b>")

    assert "<b>" not in check("polynomial", mine)._repr_html_()


def test_feedback_follows_the_language(japanese):
    assert "まだ" in repr(check("polynomial", lambda x, t, M: None))
    assert "正しい答え" in repr(check("squared bias", lambda curves, truth: -1))


def test_misuse_is_named():
    with pytest.raises(ValueError, match="no exercise 'polynomials'.*'polynomial'"):
        check("polynomials", print)
    with pytest.raises(ValueError, match="without calling it"):
        check("polynomial", 3)
    with pytest.raises(ValueError, match="'fr'"):
        set_language("fr")


SQUARE = Exercise(
    "square",
    problem=lambda rng, size: {"x": rng.normal(size=2 + size)},
    answer=lambda x: x**2,
    mistakes=[Mistake(lambda x: 2 * x, "That doubles {x}.")],
)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_an_authors_own_exercise_is_checked_like_any_other(language):
    set_language(language)
    assert check(SQUARE, lambda x: x * x)
    assert check(SQUARE, lambda x: None).status == "not attempted"
    assert check(SQUARE, lambda x: x + x).message.endswith("That doubles {x}.")
    assert check(SQUARE, lambda x: x**3).status == "wrong value"
    assert check(SQUARE, lambda x: sys.exit()).status == "error"


def test_a_failing_case_may_have_arguments_that_are_not_arrays():
    groups = Exercise("n", lambda rng, size: {"groups": [[1], [2, 3]], "way": "sum"}, lambda *_: 6)
    assert "groups = [[1], [2, 3]]\nway = 'sum'" in check(groups, lambda *_: 5).detail


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"problem": lambda rng: {}}, "`problem`. TypeError"),
        ({"problem": lambda rng, size: {"x": [1, 2, 3][size]}}, "`problem`. IndexError"),
        ({"problem": lambda rng, size: (1, 2)}, "`problem`. It must return the arguments by name"),
        ({"problem": lambda rng, size: {"x": 1, "y": 2}}, "`answer`. TypeError"),
        ({"problem": lambda *_: {"x": 1, "y": 2}, "answer": lambda y, x: x - y}, "in the order"),
        ({"answer": lambda x: x[2]}, "`answer`. IndexError"),
        ({"answer": 4}, "`answer`. TypeError"),
        ({"answer": lambda x: None}, "`answer`. It must return a finite real"),
        ({"answer": lambda x: x * np.inf}, "`answer`. It must return a finite real"),
        ({"answer": lambda x: x * 1j}, "`answer`. It must return a finite real"),
        ({"answer": lambda x: (x[0], x)}, "`answer`. It must return a finite real"),
        ({"answer": lambda x: np.random.default_rng().normal()}, "two different answers"),
        ({"mistakes": [(abs, "No.")]}, "`mistakes`. It must be a list"),
        ({"mistakes": Mistake(abs, "No.")}, "`mistakes`. It must be a list"),
        ({"mistakes": [Mistake("No.", abs)]}, "`mistakes[0]`. TypeError"),
        ({"mistakes": [Mistake(abs, ""), Mistake(np.square, "")]}, "[1]`. It gives the right"),
    ],
)
@pytest.mark.parametrize("learner", [lambda *_: None, lambda x, *_: x**2], ids=["stub", "solved"])
def test_a_fault_in_an_exercise_is_its_authors(fault, words, learner):
    with pytest.raises(FaultyExercise, match="in the exercise 'square', not in your") as caught:
        check(replace(SQUARE, **fault), learner)
    assert words in str(caught.value)


@pytest.mark.sweep
@pytest.mark.parametrize("name", EXERCISES)
def test_the_courses_exercises_have_none_of_those_faults(name):
    assert check(EXERCISES[name], EXERCISES[name].answer)


def test_the_checker_needs_numpy_alone():
    script = """
import sys, numpy, numpy.random, numpy.typing
before = set(sys.modules)
from seminar_helpers import Exercise, Mistake, check
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert set(printed.split()) - {"numpy"} == {"seminar_helpers"}
