"""Each fault has its own message, which says what was given, in the reader's language."""

import re
import warnings

import numpy as np
import pandas as pd
import pytest

import seminar_helpers as sh

X, y = sh.load_prostate()
wages, wage = sh.load_wages()
path = sh.forward_stepwise(X, y)
twins = X.assign(twin=X.age)
rare = X.assign(rare=np.arange(67) == 0)
noise = np.random.default_rng(0).normal(size=(67, 100))
nearly = np.c_[noise[:, 0], noise[:, 0] + 2e-12 * noise[:, 1]]
slow = np.c_[noise[:, 0], noise[:, 0] + 1e-3 * noise[:, 1]]


def validate(folds, **options):
    return sh.cross_validate(sh.forward_stepwise, X, y, folds, **options)


# What the message must mention in either language, and the call that is at fault.
FAULTS = [
    ('data["y"]', lambda: sh.ridge(X, "lpsa")),
    ("np.sqrt", lambda: sh.ridge(X, y, weights=y)),
    ("1", lambda: sh.ridge(X[:1], y[:1])),
    ("y", lambda: sh.ridge(X, X[[]])),
    ("'Intercept'", lambda: sh.ridge(X.assign(Intercept=1), y)),
    ("'town'", lambda: sh.ridge(X.assign(town="Kyoto"), y)),
    ("category", lambda: sh.ridge(X, y.astype("category"))),
    ("'svi'", lambda: sh.ridge(X.assign(svi=np.nan), y)),
    ("'svi'", lambda: sh.ridge(X.assign(svi=np.inf), y)),
    ("dict", lambda: sh.ridge(dict(X), y)),
    ("3", lambda: sh.ridge(np.ones((67, 2, 2)), y)),
    ("'svi'", lambda: sh.ridge(X[["svi", "svi"]], y)),
    ("66", lambda: sh.ridge(X, y[:66])),
    ("y.loc[X.index]", lambda: sh.ridge(X, y[::-1])),
    ("'svi'", lambda: sh.ridge(X.assign(svi=1e200), y)),
    ("'svi'", lambda: sh.ridge(X.assign(svi=1e-200), y)),
    ("'reading'", lambda: sh.ridge(*sh.load_schools())),
    ("[-1]", lambda: sh.ridge(X, y, df=[-1])),
    ("1.5", lambda: sh.lasso(X, y, s=1.5)),
    ("'x1', 'x2'", lambda: sh.lasso(nearly, y)),
    ("9", lambda: sh.least_squares(X[:8], y[:8])),
    ("'age', 'twin'", lambda: sh.least_squares(twins, y)),
    ("'age', 'twin'", lambda: sh.forward_stepwise(twins, y)),
    ("70", lambda: sh.forward_stepwise(0 * noise, y)),
    ("'rare'", lambda: sh.cross_validate(sh.forward_stepwise, rare, y, 2)),
    ("'3'", lambda: sh.best_subset(X, y, max_size="3")),
    ("force_in", lambda: sh.best_subset(X, y, 1, ["age", "svi"])),
    ("'age'", lambda: sh.best_subset(X, y, force_in="Age")),
    ("'lcavol'", lambda: sh.best_subset(X, y, force_in="town")),
    ("'age', 'twin'", lambda: sh.best_subset(twins, y, force_in=["age", "twin"])),
    ("-5", lambda: sh.best_subset(X, y, time_limit=-5)),
    ("1e-09", lambda: sh.best_subset(X, y, time_limit=1e-9)),
    ("100", lambda: sh.best_subset(noise, y)),
    ("100", lambda: sh.all_subsets(noise, y)),
    ("p = 100", lambda: sh.backward_stepwise(noise, y)),
    ("'cp'", lambda: sh.hybrid_stepwise(X, y, "cp")),
    ("start='empty'", lambda: sh.hybrid_stepwise(noise[:5], y[:5], start="full")),
    ("force_in", lambda: sh.hybrid_stepwise(noise[:2], y[:2], force_in="x1")),
    ("-1", lambda: sh.forward_stagewise(X, y, tol=-1)),
    ("10,000", lambda: sh.forward_stagewise(slow, noise[:, 1])),
    ("9", lambda: path.coef(9)),
    ("df = 3", lambda: sh.ridge(X, y, [1, 2]).coef(3)),
    ("8", lambda: path.errors(X, X)),
    ("'lcavol'", lambda: path.predict(X[["age"]], 1)),
    ("7", lambda: path.predict(np.ones((2, 7)), 1)),
    ("'lcavol'", lambda: path.predict(X.astype("category"), 1)),
    ("'sea'", lambda: sh.least_squares(wages, wage).predict(wages.assign(sector="sea"))),
    ("Path", lambda: sh.cross_validate(path, X, y)),
    ("DataFrame", lambda: sh.cross_validate(sh.all_subsets, X, y)),
    ("N = 5", lambda: sh.cross_validate(sh.backward_stepwise, X, y, [(range(5), [9])])),
    ("5", lambda: sh.cross_validate(sh.ridge, X, y, [(range(5), [9])], df=7)),
    ("(67, 8)", lambda: validate(X)),
    ("66", lambda: validate([0, 1] * 33 + [None])),
    ("tokyo", lambda: validate(pd.Series("tokyo", X.index))),
    ("(train, test)", lambda: validate([([0], [1], [2])])),
    ("0", lambda: validate([(range(20), [])])),
    ("float64", lambda: validate([(range(20), [30.5])])),
    ("99", lambda: validate([(range(20), [99])])),
    ("19", lambda: validate([(range(20), [19])])),
]


def message_of(call):
    """That of the error, or else of the first warning."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            call()
        except (ValueError, TimeoutError) as error:
            return str(error)
    return str(caught[0].message)


@pytest.mark.parametrize(("mentioned", "call"), FAULTS)
def test_a_fault_is_explained_in_both_languages(mentioned, call):
    english = message_of(call)
    sh.set_language("ja")
    japanese = message_of(call)
    assert mentioned in english and mentioned in japanese
    assert english.isascii() and english.endswith((".", "?"))
    assert japanese.endswith("。") and not re.search("[a-z]+ [a-z]+ [a-z]+", japanese)
