"""Cross-validation's folds, and paths on any index."""

import numpy as np
import pandas as pd
import pytest
from brute_force import random_problem, with_ones
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import GroupKFold, KFold, TimeSeriesSplit, cross_val_score

import seminar_helpers as sh
from seminar_helpers.path import Path
from seminar_helpers.problem import prepare

X, y = random_problem(0)


@pytest.mark.parametrize("splitter", [KFold(4, shuffle=True, random_state=0), TimeSeriesSplit(2)])
def test_a_splitter_or_its_pairs_give_the_errors_of_scikit_learn(splitter):
    expected = -cross_val_score(
        LinearRegression(), X, y, cv=splitter, scoring="neg_mean_squared_error"
    )
    masks = [[np.isin(np.arange(30), rows) for rows in pair] for pair in splitter.split(X)]
    for folds in (splitter, splitter.split(X), list(splitter.split(X)), masks):
        assert_allclose(sh.cross_validate(sh.least_squares, X, y, folds).errors, [expected])
    assert_allclose(sh.cross_validate(sh.best_subset, X, y, splitter).errors.loc[8], expected)


def test_pairs_are_positions_whatever_the_row_labels_and_one_pair_is_enough():
    frame = pd.DataFrame(X, index=np.arange(30)[::-1])
    cv = sh.cross_validate(sh.forward_stepwise, frame, y, [(range(20), range(20, 30))])
    coef = np.linalg.lstsq(with_ones(X[:20]), y[:20])[0]
    assert cv.errors.loc[8, 0] == pytest.approx(np.mean((y[20:] - with_ones(X[20:]) @ coef) ** 2))
    assert cv.one_se == cv.best == cv.errors[0].idxmin()


@pytest.mark.parametrize(
    ("folds", "message"),
    [
        ([(range(20), range(19, 30))], "tested on row 19, which it trains on"),
        ([(range(20), [30])], "from 0 to 29"),
        ([(range(20), [-1])], "from 0 to 29"),
        ([(range(20), [])], "needs training rows and test rows"),
        ([(range(20), [21], [22])], "not a .train, test. pair"),
        ([(range(8), [21])], "With fold 0 held out: There is no unique fit"),
        (GroupKFold(), "groups"),
    ],
)
def test_bad_folds(folds, message):
    with pytest.raises(ValueError, match=message):
        sh.cross_validate(sh.least_squares, X, y, folds)


@pytest.mark.parametrize("method", [sh.forward_stagewise, sh.hybrid_stepwise])
@pytest.mark.parametrize("seed", range(6))
def test_the_steps_scored_are_those_of_the_path_on_all_rows(method, seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(40, 4))
    y = X @ rng.normal(size=4) + rng.normal(size=40)
    cv, path = sh.cross_validate(method, X, y), method(X, y)
    assert cv.errors.index.equals(path.index) and cv.errors.index.name == "step"
    assert np.isfinite(path.coef(cv.best)).all()


def shrunk(X, y, grid=lambda N: [0, 0.1 + 0.2, 1], name="s"):
    """A path of least squares' slopes times s."""
    problem, index = prepare(X, y), pd.Index(grid(len(X)), dtype=float, name=name)
    slopes = np.linalg.lstsq(with_ones(X), np.ravel(y))[0][1:]
    return Path("shrunk", problem, pd.Series(1.0, index), lambda s: (np.arange(8), s * slopes), 1)


def test_a_path_may_be_indexed_by_floats():
    path = shrunk(X, y)
    assert_allclose(path.coef(0.3)[1:], 0.3 * path.coef(1)[1:])
    assert list(path.summary()) == ["rss", "r2"]
    assert "Intercept" in repr(path) and "Intercept" in path._repr_html_()
    for wrong in (0.5, np.nan, "1", None, [1]):
        with pytest.raises(ValueError, match="no model at s = .*. It has models at 0, 0.3, 1"):
            path.coef(wrong)
    cv = sh.cross_validate(shrunk, X, y)
    assert cv.best == cv.errors.mean(axis=1).idxmin() and cv.one_se in path.index


def test_entries_that_a_fold_does_not_reach():
    folds = np.arange(30) < 10  # trains on 10 rows, then on 20
    grids = {10: [0, 1], 20: [0, 0.5, 1, 2, 3], 30: [0, 0.5, 1, 2, 9, 9.5]}
    errors = sh.cross_validate(shrunk, X, y, folds, grid=grids.get, name="df").errors
    assert list(errors.index) == [0, 1, 2, 9]  # 0.5 was skipped, and 10 rows cannot give 9.5
    assert errors[False][1] == errors[False][2] == errors[False][9]
    assert errors[True][1] != errors[True][2]
