"""Dependent, wide, badly scaled and degenerate data, against 120-digit brute force."""

import warnings
from functools import cache

import numpy as np
import pandas as pd
import polars as pl
import pytest
from brute_force import chosen, exact_rss, lstsq_rss, with_ones
from numpy.testing import assert_allclose

import seminar_helpers as sh
from seminar_helpers.selection.exact import search

SEARCHES = [sh.best_subset, sh.forward_stepwise, sh.backward_stepwise]
METHODS = [*SEARCHES, sh.forward_stagewise]
pytestmark = pytest.mark.filterwarnings("ignore::seminar_helpers.DependentColumnsWarning")


def whole(seed, N, p):
    """Multiples of 1/64, so that sums and offsets are exact."""
    return np.random.default_rng(seed).normal(0, 64, (N, p)).round() / 64


def hard_problems():
    """name: (X, y, the columns that a warning must name)"""
    A, noise = whole(0, 40, 5), whole(1, 40, 1)[:, 0]
    a, b, y = A[:, 0], A[:, 1], 2 * (A[:, 0] + A[:, 1]) + A[:, 3] + noise
    dummies, more = np.eye(4)[np.arange(40) % 4], np.eye(3)[np.arange(40) % 3]
    stack, x = np.column_stack, np.linspace(0, 1, 40)
    wave = np.sin(2 * np.pi * x) + 0.2 * noise
    signs = np.array([[(-1) ** (i & j).bit_count() for j in range(1, 8)] for i in range(16)])
    return {
        "duplicate": (stack([A, a]), y, [0, 5]),
        "multiples": (stack([A, 3 - 2 * a, a, b]), y, [0, 1, 5, 6, 7]),
        "sum": (stack([A, a + b]), y, [0, 1, 5]),
        "sum first": (stack([a + b, A]), y, [0, 1, 2]),
        "sum with offsets": (stack([A + 1e9, a + b + 2e9]), y, [0, 1, 5]),
        "small difference of large columns": (stack([A + 1e9, a - b]), y, [0, 1, 5]),
        "dummies": (stack([A[:, :3], dummies]), y + dummies @ [0, 3, 3, 1], [3, 4, 5, 6]),
        "two sets of dummies": (stack([a, dummies, more]), y + more[:, 2], list(range(1, 8))),
        "constant": (stack([np.full(40, 7), A, np.zeros(40)]), y, [0, 6]),
        "only a constant": (np.ones((40, 1)), y, [0]),
        "scales": (A * 2.0 ** np.array([-30, 30, 0, -30, 30]), y, []),
        "offsets": (A + 1e9, y + 1e9, []),
        "powers": (x[:, None] ** np.arange(1, 16), wave, []),
        "powers and a duplicate": (x[:, None] ** [*range(1, 12), 4], wave, [3, 11]),
        "perfect fit": (A, 2 * a - b, []),
        "ties": (signs, signs.sum(axis=1), []),
        "constant response": (A, np.full(40, 3.0), []),
        "one column": (A[:, :1], y, []),
        "no column": (A[:, :0], y, []),
        "N = p + 1": (whole(2, 8, 7), y[:8], []),
        "N = p": (whole(3, 8, 8), y[:8], []),
        "N < p": (whole(4, 7, 11), y[:7], []),
        "N < p with a duplicate": (whole(5, 7, 9)[:, [*range(9), 2]], y[:7], [2, 9]),
        "two rows": (whole(6, 2, 1), y[:2], []),
    }


PROBLEMS = hard_problems()
SLOW = ["powers", "powers and a duplicate", "N < p", "N = p + 1"]
CASES = {name: pytest.param(name, marks=[pytest.mark.sweep] * (name in SLOW)) for name in PROBLEMS}
every_problem = pytest.mark.parametrize("name", CASES.values())


@cache
def oracle(name):
    return exact_rss(*PROBLEMS[name][:2])


def rivals(method, table, path, k):
    """The subsets that the method should have compared at size k."""
    same_size = [subset for subset in table if len(subset) == k]
    if method is sh.forward_stepwise and k > 0:
        return [subset for subset in same_size if subset > chosen(path, k - 1)]
    if method is sh.backward_stepwise and k < path.index[-1]:
        return [subset for subset in same_size if subset < chosen(path, k + 1)]
    return same_size


def assert_right(method, name, unit=1):
    (X, y, _), table = PROBLEMS[name], oracle(name)
    path = method(unit * X, y)
    assert list(path.index) == list(range(max(map(len, table)) + 1))
    close = dict(
        rel=1e-5 if "powers" in name or unit != 1 else 1e-9, abs=1e-14 * table[frozenset()]
    )
    for k in path.index:
        least = min(table[subset] for subset in rivals(method, table, path, k))
        assert table[chosen(path, k)] == pytest.approx(least, **close)
        assert path.summary().rss[k] == pytest.approx(least, **close)
        assert list(path.coef(k).index) == ["Intercept", *path.variables(k)]
        rss = np.sum((y - path.predict(unit * X, k)) ** 2)
        assert rss == pytest.approx(least, rel=1e-4, abs=1e-12)


@every_problem
@pytest.mark.parametrize("unit", [1, 0.1], ids=["exact", "rounded"])
@pytest.mark.parametrize("method", SEARCHES)
def test_every_size_is_right(method, name, unit):
    X, y, _ = PROBLEMS[name]
    if method is sh.backward_stepwise and X.shape[1] >= len(X):
        with pytest.raises(ValueError, match="needs N > p"):
            method(X, y)
    else:
        assert_right(method, name, unit)


@every_problem
@pytest.mark.parametrize("way", ["tree", "walk", "pairs"])
def test_each_exact_search_is_right(name, way, monkeypatch):
    monkeypatch.setattr(search, "screening_is_quicker", lambda *sizes: way == "pairs")
    monkeypatch.setattr(search, "walking_is_quicker", lambda *sizes: way == "walk")
    assert_right(sh.best_subset, name, 0.1)


@pytest.mark.parametrize("name", [CASES[name] for name in PROBLEMS if "powers" not in name])
def test_stagewise_ends_at_least_squares(name):
    (X, y, _), table = PROBLEMS[name], oracle(name)
    path = sh.forward_stagewise(X, y, max_steps=200_000)
    rss = np.sum((y - path.predict(X, path.index[-1])) ** 2)
    assert rss == pytest.approx(min(table.values()), rel=1e-5, abs=1e-12)


@pytest.mark.parametrize("name", ["sum", "sum with offsets", "dummies", "N < p"])
def test_all_subsets_gives_a_dependent_subset_the_rss_of_its_span(name):
    (X, y, _), table = PROBLEMS[name], oracle(name)
    rss = sh.all_subsets(0.1 * X, y).rss
    for i in range(0, len(rss), 1 + len(rss) // 200):
        subset = frozenset(j for j in range(X.shape[1]) if i >> j & 1)
        least = min(value for part, value in table.items() if part <= subset)
        assert rss[i] == pytest.approx(least, rel=1e-5, abs=1e-12)


@every_problem
@pytest.mark.parametrize("method", METHODS)
def test_one_warning_names_the_dependent_columns(method, name):
    X, y, dependent = PROBLEMS[name]
    if method is sh.backward_stepwise and X.shape[1] >= len(X):
        X, y, dependent = PROBLEMS["duplicate"]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        method(0.1 * X, y, 1)
    expected = [[f"x{j + 1}" for j in dependent]] if dependent else []
    assert [warning.message.columns for warning in caught] == expected
    assert all(warning.filename == __file__ for warning in caught)


@pytest.mark.parametrize("name", ["duplicate", "sum with offsets", "dummies", "constant"])
def test_least_squares_names_the_dependent_columns(name):
    X, y, dependent = PROBLEMS[name]
    with pytest.raises(ValueError, match=", ".join(f"'x{j + 1}'" for j in dependent) + r"\."):
        sh.least_squares(0.1 * X, y)


@pytest.mark.parametrize("name", ["scales", "offsets", CASES["powers"], "N = p + 1", "no column"])
def test_least_squares_on_hard_data(name):
    X, y, _ = PROBLEMS[name]
    exact = oracle(name)[frozenset(range(X.shape[1]))]
    assert sh.least_squares(X, y).rss == pytest.approx(exact, rel=1e-5, abs=1e-15)


@pytest.mark.parametrize("N", [16, 20, 100])
def test_fifteen_honest_powers_are_not_called_dependent(N):
    x = np.linspace(0, 1, N)
    fit = sh.least_squares(x[:, None] ** np.arange(1, 16), x**2)
    assert fit.coef["x2"] == pytest.approx(1, abs=1e-6)


@pytest.mark.parametrize("method", SEARCHES[:2])
def test_undefined_criteria_are_nan(method):
    summary = method(*PROBLEMS["N < p"][:2]).summary()
    assert summary.cp.isna().all()
    assert summary.loc[6, ["adj_r2", "bic"]].isna().all()
    assert np.isfinite(summary.loc[:5, ["adj_r2", "bic"]]).all(axis=None)
    assert (
        method(*PROBLEMS["constant response"][:2])
        .summary()
        .drop(columns="rss")
        .isna()
        .all(axis=None)
    )


def test_a_perfect_fit_is_chosen_at_its_true_size():
    X, y, _ = PROBLEMS["perfect fit"]
    summary = sh.best_subset(0.1 * X, y).summary()
    cv = sh.cross_validate(sh.best_subset, 0.1 * X, y)
    assert summary.bic.idxmin() == summary.adj_r2.idxmax() == cv.best == cv.one_se == 2


def test_cp_counts_the_rank_and_ignores_max_size():
    X, y, _ = PROBLEMS["sum"]
    summary = sh.best_subset(X, y, max_size=2).summary()
    sigma2 = oracle("sum")[frozenset(range(5))] / (40 - 5 - 1)
    assert_allclose(summary.cp, summary.rss / sigma2 - 40 + 2 * (np.arange(3) + 1))


@pytest.mark.parametrize("method", METHODS)
def test_a_dummy_that_is_constant_within_one_fold(method):
    y = PROBLEMS["scales"][1]
    folds = np.arange(40) % 4
    X = pd.DataFrame(whole(0, 40, 5)).assign(rare=np.isin(np.arange(40), [0, 4]))
    with pytest.warns(sh.DependentColumnsWarning, match="1 of the folds: 'rare'") as caught:
        cv = sh.cross_validate(method, X, y, folds=folds)
    assert len(caught) == 1
    for fold in range(4):
        train, A = folds != fold, with_ones(X.to_numpy(float))
        miss = y[~train] - A[~train] @ np.linalg.lstsq(A[train], y[train])[0]
        assert cv.errors[fold].iloc[-1] == pytest.approx(np.mean(miss**2), rel=1e-3)


def test_cross_validation_of_wide_data_stops_where_the_smallest_fold_does():
    X, y, _ = PROBLEMS["N < p"]
    cv = sh.cross_validate(sh.best_subset, X, y, folds=3)  # trains on 4, 5 and 5 rows
    assert list(cv.summary().dropna().index) == [0, 1, 2, 3]
    with pytest.raises(ValueError, match="With fold 0 held out: Backward stepwise needs N > p"):
        sh.cross_validate(sh.backward_stepwise, *PROBLEMS["N = p + 1"][:2], folds=4)


@pytest.mark.parametrize("seed", range(70, 90))
def test_the_tie_in_a_full_set_of_dummies_does_not_make_order_matter(seed):
    rng = np.random.default_rng(seed)
    X = pd.get_dummies(np.arange(40) % 4, prefix="g", dtype=float).assign(a=rng.normal(size=40))
    y = X @ rng.normal(size=5) + rng.normal(size=40)
    expected = sh.backward_stepwise(X, y).rss
    assert_allclose(sh.backward_stepwise(X[::-1], y[::-1]).rss, expected)
    assert_allclose(sh.backward_stepwise(X.iloc[:, ::-1], y).rss, expected)


@pytest.mark.parametrize("offset", [1e4, 1e9])
@pytest.mark.parametrize("order", [[0, 1, 2, 3], [3, 2, 0, 1]])
def test_all_subsets_gains_nothing_from_the_rounding_of_a_sum(offset, order):
    rng = np.random.default_rng(0)
    start, length, other, y = rng.normal(size=(4, 8))
    start, length = offset + 10 * start, length / 100
    X = np.column_stack([start, start + length, length, other])[:, order]
    exact = exact_rss(np.column_stack([start, length, other]), y)[frozenset(range(3))]
    assert sh.all_subsets(X, y).rss[15] == pytest.approx(exact, rel=1e-3)


@pytest.mark.parametrize("N", [12, 200])
@pytest.mark.parametrize(
    "given",
    [
        np.asarray,
        pl.DataFrame,
        lambda X: pd.DataFrame(X, dtype="Float32"),
        lambda X: pd.DataFrame(X).astype({0: float, 3: float}),
        lambda X: X.astype(np.float16),
    ],
)
def test_shares_that_sum_to_one_in_low_precision_are_dependent(given, N):
    rng = np.random.default_rng(N)
    X, y = rng.random((N, 5), dtype=np.float32), rng.normal(size=N)
    assert_allclose(sh.least_squares(given(X), y).rss, lstsq_rss(X, y, range(5)), rtol=0.02)
    X[:, 1:] /= X[:, 1:].sum(axis=1, keepdims=True)
    with pytest.raises(ValueError, match=r"dependent: ([\w']+, ){3}[\w']+\."):
        sh.least_squares(given(X), y)
    assert sh.best_subset(given(X), y).index[-1] == 4
    assert sh.cross_validate(sh.forward_stepwise, given(X), y, 3).errors.index[-1] == 4


def test_a_fit_that_is_perfect_in_float32_is_chosen_at_its_true_size():
    X = np.random.default_rng(0).normal(size=(40, 8)).astype(np.float32)
    path = sh.best_subset(X, X[:, 0] / 3 + X[:, 1])
    assert path.rss[2] == 0 < path.rss[1]


@pytest.mark.parametrize("method", METHODS[1:])
def test_ties_do_not_depend_on_the_order_of_rows_or_columns(method):
    X, y, _ = PROBLEMS["ties"]
    X, y = pd.DataFrame(X * np.arange(1, 8) / 7 + 0.3), pd.Series(y / 3)
    expected = method(X, y).included()
    for seed in range(8):
        shuffled = X.sample(frac=1, random_state=seed).sample(frac=1, axis=1, random_state=seed)
        assert method(shuffled, y[shuffled.index]).included()[expected.columns].equals(expected)


def test_cp_of_wide_data_with_a_repeated_row_uses_the_one_residual():
    X, y = whole(0, 8, 20), whole(1, 8, 1)[:, 0]
    X[1] = X[0]
    summary = sh.forward_stepwise(X, y, max_size=2).summary()
    assert_allclose(summary.cp, summary.rss / ((y[0] - y[1]) ** 2 / 2) - 8 + [2, 4, 6])
