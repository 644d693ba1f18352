"""Results can be indexed by the labels of X, and X by those of a result."""

import numpy as np
import pandas as pd
import pytest
from brute_force import random_problem
from numpy.testing import assert_allclose

import seminar_helpers as sh

SEARCHES = [sh.best_subset, sh.forward_stepwise, sh.backward_stepwise, sh.hybrid_stepwise]
SLOPE_PATHS = [sh.forward_stagewise, sh.ridge, sh.lasso]
SLOPE_PATHS += [sh.principal_components, sh.partial_least_squares]
LABELS = {
    "counted": pd.RangeIndex(4),
    "shuffled": pd.Index([3, 0, 10, 2]),
    "floats": pd.Index([0.5, 1.0, 1.5, 2.0]),
    "mixed": pd.Index(["a", 7, "b", 2.5]),
    "dates": pd.date_range("2020-01-01", periods=4),
    "tuples": pd.MultiIndex.from_product([["a", "b"], [1, 2]]),
}
every_kind = pytest.mark.parametrize("labels", LABELS.values(), ids=LABELS)
A = np.random.default_rng(0).normal(size=(30, 4))
y = pd.Series(3 * A[:, 1] - A[:, 3] + np.random.default_rng(1).normal(0, 0.01, 30), name=5)


@pytest.mark.parametrize("method", SLOPE_PATHS)
def test_a_slope_of_zero_is_listed(method):
    X, y = sh.load_prostate()
    with pytest.warns(sh.DependentColumnsWarning):
        path = method(X.assign(constant=1), y)
    assert path.coef(0).to_dict() == pytest.approx(
        {"Intercept": y.mean(), **dict.fromkeys(X, 0), "constant": 0}
    )
    for k in path.index[[1, 2, -1]]:
        pd.testing.assert_series_equal(path.coef(k), path.coefs().loc[k], check_names=False)


@every_kind
@pytest.mark.parametrize("method", SEARCHES + SLOPE_PATHS)
def test_a_path_speaks_in_the_labels_of_x(method, labels):
    X = pd.DataFrame(A, columns=labels)
    path, plain = method(X, y), method(A, y)
    k = path.index[2]
    chosen = [int(name[1:]) - 1 for name in plain.variables(k)]
    assert_allclose(X[path.variables(k)], A[:, chosen])
    assert path.variables(k) == [labels[j] for j in chosen]
    assert path.coef(k)[labels[1]] == path.coefs()[labels[1]][k] == plain.coef(k)["x2"]
    assert list(path.included()) == list(labels)
    assert_allclose(path.predict(X.iloc[:, ::-1], k), plain.predict(A, k))
    assert_allclose(path.predict(X.iloc[4], k), plain.predict(A[4], k))
    assert path.predict(X, k).name == 5
    assert path.title in repr(path) and path.title in path._repr_html_()


@every_kind
def test_the_other_results_do_too(labels):
    X = pd.DataFrame(A, columns=labels)
    assert sh.runners_up(X, y).variables[2, 1] == (labels[1], labels[3])
    assert sh.best_subset(X, y, force_in=[labels[2]]).variables(1) == [labels[2]]
    assert sh.least_squares(X, y).summary().coef[labels[1]] == pytest.approx(3, abs=0.01)

    Y = pd.DataFrame(2 * A + 1, columns=labels)
    fit = sh.least_squares(X, Y)
    assert list(fit.coef) == list(fit.rss.index) == list(labels)
    assert list(fit.coef.index) == ["Intercept", *labels]
    assert_allclose(Y - fit.predict(X), np.zeros((30, 4)), atol=1e-12)
    assert_allclose(fit.summary().coef, np.c_[np.ones(4), 2 * np.eye(4)].ravel(), atol=1e-12)

    with pytest.warns(sh.DependentColumnsWarning) as caught:
        sh.forward_stepwise(pd.DataFrame(A[:, [0, 1, 2, 1]], columns=labels), y)
    assert caught[0].message.columns == [labels[1], labels[3]]


@every_kind
def test_a_method_under_cross_validation_sees_the_labels_of_x(labels):
    def first_two(X, y):
        return sh.forward_stepwise(X[list(labels[:2])], y)

    cv = sh.cross_validate(first_two, pd.DataFrame(A, columns=labels), y, folds=3)
    assert_allclose(cv.errors, sh.cross_validate(sh.forward_stepwise, A[:, :2], y, 3).errors)


def test_a_factor_keeps_its_label_and_its_dummies_are_named():
    X, y = random_problem(0, p=2)
    X = pd.DataFrame(X)
    X[7] = pd.Categorical(list("abc") * 10)
    path = sh.best_subset(X, y)
    assert path.variables(3) == [0, 1, 7]
    assert list(path.coef(3).index) == ["Intercept", 0, 1, "7b", "7c"]
    assert np.sum((y - path.predict(X, 3)) ** 2) == pytest.approx(path.rss[3])
