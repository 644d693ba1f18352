"""Ridge, the lasso and the two methods of directions: references, optimality, and hard data."""

import json
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import seminar_helpers as sh
from seminar_helpers import textbook

METHODS = ["ridge", "lasso", "principal_components", "partial_least_squares"]
LOADERS = {
    "prostate_train": lambda: sh.load_prostate("train", standardize=False),
    "hitters": sh.load_hitters,
}
dependent_on_purpose = pytest.mark.filterwarnings("ignore::seminar_helpers.DependentColumnsWarning")


def reference(name):
    return json.loads((Path(__file__).parents[1] / "reference" / f"{name}.json").read_text())


def standardised(X, y):
    """Centred inputs of unit length, centred y, and the lengths that they had."""
    X = X - X.mean(axis=0)
    length = np.linalg.norm(X, axis=0)
    length[length < 1e-9] = np.inf
    return X / length, y - y.mean(), length


def slopes(path):
    return path.coefs().to_numpy()[:, 1:]


def correlated(seed, N=40, p=6):
    rng = np.random.default_rng(seed)
    X = (rng.normal(size=(N, p)) + rng.normal(size=(N, 1)) + 3) * 10 ** rng.uniform(-2, 2, p)
    return X, X @ (rng.normal(size=p) / X.std(axis=0)) + rng.normal(size=N)


def hard(kind, seed):
    rng = np.random.default_rng(seed)
    X, y = correlated(seed, *((12, 30) if kind == "wide" else (30, 6)))
    if kind == "dependent":
        X = np.column_stack([X[:, 2], np.full(30, 0.1), X, -3 * X[:, 0], X[:, 3] + X[:, 4]])
    elif kind == "ties":  # few small integers: inputs tie, repeat and depend on each other
        N, p = rng.integers(4, 10), rng.integers(2, 16)
        X, y = rng.integers(2, size=(N, p)) * 1.0, rng.integers(3, size=N) * 1.0
    elif kind == "orthogonal":
        X = np.array(list(product([-1.0, 1.0], repeat=4)))
        y = X @ rng.integers(-2, 3, 4) + X.prod(axis=1)
    elif kind == "perfect":
        y = X[:, 1] - X[:, 4]
    return X, y


HARD = ["wide", "dependent", "ties", "orthogonal", "perfect"]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("data", LOADERS)
def test_coefficients_match_scikit_learn(data, method):
    expected = reference(f"shrinkage_{data}")
    table = getattr(sh, method)(*LOADERS[data]()).coefs()[expected["terms"]]
    for model in expected["methods"][method]:
        assert_allclose(table.loc[model["at"]], model["coef"], rtol=1e-7)


def test_the_plain_forms_give_table_3_3():
    (A, y), (A_test, y_test) = (map(np.array, sh.load_prostate(part)) for part in ("train", "test"))
    Z, r, length = standardised(A, y)
    fits = {
        "ridge": textbook.ridge(A, r, 5),
        "lasso": textbook.lasso(Z, r, 0.375) / length,
        "pcr": textbook.principal_components(A, r, 7),
        "pls": textbook.partial_least_squares(A, r, 2),
    }
    for name, printed in reference("esl_table_3_3")["columns"].items():
        intercept = y.mean() - (A.mean(axis=0) @ fits[name] if name in ("lasso", "pcr") else 0)
        squares = (y_test - intercept - A_test @ fits[name]) ** 2
        column = [intercept, *fits[name], squares.mean(), squares.std(ddof=1) / np.sqrt(30)]
        assert_allclose(column, printed, rtol=0, atol=0.0005)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", range(4))
def test_fast_equals_plain(method, seed):
    X, y = correlated(seed)
    Z, r, length = standardised(X, y)
    at = np.random.default_rng(seed).uniform(0, 1 if method == "lasso" else 6)
    at = at if method in ("ridge", "lasso") else 1 + int(at)
    path = getattr(sh, method)(X, y, at)
    plain = getattr(textbook, method)(Z, r, at)
    assert path.index[-1] == at
    assert_allclose(slopes(path)[-1] * length, plain, atol=1e-7)
    assert_allclose(path.predict(X, at), y.mean() + Z @ plain, atol=1e-7)
    assert path.rss[at] == pytest.approx(np.sum((r - Z @ plain) ** 2))


def assert_lasso_is_optimal(X, y):
    """Every slope's inner product with the residual is the largest, and has the slope's sign."""
    Z, r, length = standardised(X, y)
    path = sh.lasso(X, y)
    B = slopes(path) * np.where(np.isfinite(length), length, 0)
    products = (r - B @ Z.T) @ Z
    lam, rounding = np.abs(products).max(axis=1, keepdims=True), 1e-9 * np.linalg.norm(r)
    assert_allclose(products[B != 0], (lam * np.sign(B))[B != 0], atol=rounding)
    assert lam[-1] <= rounding
    t = np.abs(B).sum(axis=1)
    assert_allclose(t, path.index * t[-1], rtol=1e-11)
    assert (lam[:-1] > rounding).all() or t[-1] == 0  # least squares is not reached before s = 1


@dependent_on_purpose
@pytest.mark.parametrize("kind", HARD)
def test_the_lasso_is_optimal_on_hard_data(kind):
    for seed in range(60 if kind == "ties" else 6):
        assert_lasso_is_optimal(*hard(kind, seed))


@pytest.mark.parametrize("gap", [1e-6, 1e-8, 1e-10])
def test_the_lasso_is_optimal_beside_nearly_equal_columns(gap):
    """As when a column is stored twice, once in single precision."""
    for seed in range(8):
        rng = np.random.default_rng(seed)
        X, y = rng.normal(size=(30, 5)), rng.normal(size=30)
        X = np.c_[X, X + gap * rng.normal(size=X.shape)]
        Z, r, length = standardised(X, y)
        B = slopes(sh.lasso(X, y, np.geomspace(gap / 100, 1, 50))) * length
        products = (r - B @ Z.T) @ Z
        lam = np.abs(products).max(axis=1, keepdims=True)
        assert_allclose(products[B != 0], (lam * np.sign(B))[B != 0], atol=1e-13 / gap)


def stored_twice(gap, seed):
    """`again` is `a` but for `gap` times `extra`, so a, b, c and extra span the same fits."""
    rng = np.random.default_rng(seed)
    plain = pd.DataFrame(rng.normal(size=(30, 4)), columns=["a", "b", "c", "extra"])
    y = 0.02 * plain.b + plain.c + 10 * plain.extra
    return plain[["a", "b", "c"]].assign(again=plain.a + gap * plain.extra), y


@pytest.mark.parametrize("gap", [1e-9, 1e-10, 4e-11])
def test_huge_slopes_that_cancel_do_not_hide_a_small_one(gap):
    for seed in range(5):
        coef = sh.lasso(*stored_twice(gap, seed)).coefs().loc[1]
        assert_allclose(coef[["b", "c"]], [0.02, 1], atol=1e-3)


@pytest.mark.parametrize("gap", [5e-12, 1e-12, 4e-13])
def test_the_lasso_names_columns_that_only_just_differ(gap):
    for seed in range(5):
        with pytest.raises(ValueError, match="nearly dependent.*: 'a', 'again'\\. Drop"):
            sh.lasso(*stored_twice(gap, seed))


@dependent_on_purpose
@pytest.mark.sweep
def test_the_lasso_is_optimal_however_inputs_tie():
    for seed in range(3000):
        assert_lasso_is_optimal(*hard("ties", seed))


@dependent_on_purpose
def test_s_is_a_share_of_the_least_norm_among_perfect_fits():
    from scipy.optimize import linprog  # comes with scikit-learn

    X, y = hard("wide", 0)
    Z, r, length = standardised(X, y)
    least = linprog(np.ones(60), A_eq=np.hstack([Z, -Z]), b_eq=r).fun
    assert np.abs(slopes(sh.lasso(X, y, [0.3])) * length).sum() == pytest.approx(0.3 * least)


@dependent_on_purpose
@pytest.mark.parametrize("kind", ["wide", "dependent"])
def test_ridge_is_optimal_and_its_hat_matrix_has_trace_df(kind):
    X, y = hard(kind, 0)
    Z, r, length = standardised(X, y)
    for df in (0.01, 2.5, 5.9):
        beta = slopes(sh.ridge(X, y, [df]))[0] * np.where(np.isfinite(length), length, 0)
        products = (r - Z @ beta) @ Z
        lam = products @ beta / (beta @ beta)
        assert_allclose(products, lam * beta, atol=1e-9)
        hat = Z @ np.linalg.solve(Z.T @ Z + lam * np.eye(len(beta)), Z.T)
        assert np.trace(hat) == pytest.approx(df)


@dependent_on_purpose
@pytest.mark.parametrize("method", METHODS[2:])
@pytest.mark.parametrize("kind", ["wide", "dependent"])
def test_directions_equal_the_plain_form_on_hard_data(method, kind):
    X, y = hard(kind, 1)
    Z, r, length = standardised(X, y)
    plain = [getattr(textbook, method)(Z, r, m) / length for m in range(6)]
    assert_allclose(slopes(getattr(sh, method)(X, y, max_size=5)), plain, rtol=1e-7, atol=1e-12)


@dependent_on_purpose
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("kind", HARD)
def test_a_path_runs_from_the_mean_to_least_squares(method, kind):
    for seed in range(5):
        X, y = hard(kind, seed)
        Z, r, length = standardised(X, y)
        path = getattr(sh, method)(X, y)
        assert path.variables(0) == [] and not slopes(path)[:, np.isinf(length)].any()
        fitted = y.mean() + Z @ np.linalg.lstsq(Z, r, rcond=1e-10)[0]
        assert_allclose(path.predict(X, path.index[-1]), fitted, atol=1e-8)
        assert (np.diff(path.rss) <= 1e-12 * (r @ r)).all()
        assert path.index[-1] == (1 if method == "lasso" else np.linalg.matrix_rank(Z, 1e-10))


@pytest.mark.parametrize("method", METHODS)
def test_nearly_dependent_powers_still_reach_least_squares(method):
    x = np.linspace(0, 1, 50)
    X, y = x[:, None] ** np.arange(1, 12), np.random.default_rng(0).normal(np.sin(6 * x), 0.2)
    fitted = np.polynomial.Legendre.fit(x, y, 11)(x)
    path = getattr(sh, method)(X, y)
    assert_allclose(path.predict(X, path.index[-1]), fitted, atol=1e-6)


@dependent_on_purpose
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(("offset", "unit"), [(1e9, 1), (0, 1e-120), (0, 1e120)])
def test_fits_do_not_depend_on_origins_or_units(method, offset, unit):
    """At a large offset, a sum of two columns differs from them by rounding, which is no input."""
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(30, 4)) @ np.c_[np.eye(4), [1, 1, 0, 0]], rng.normal(size=30)
    plain, moved = getattr(sh, method)(X, y), getattr(sh, method)((X + offset) * unit, y * unit)
    assert_allclose(slopes(moved), slopes(plain), atol=1e-5)


@dependent_on_purpose
@pytest.mark.parametrize("method", METHODS)
def test_with_nothing_to_fit_every_model_is_the_mean(method):
    X, y = correlated(0)
    for inputs, output in [(X, np.full(40, 0.1)), (X * 0 + 7, y), (X[:, :0], y)]:
        path = getattr(sh, method)(inputs, output)
        assert not slopes(path).any()
        assert_allclose(path.coefs()["Intercept"], output.mean())


@dependent_on_purpose
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("p", [4, 40])
def test_folds_share_a_grid_and_standardise_their_own_rows(method, p):
    X, y = correlated(0, 23, p)
    X[:, 0] = np.arange(23) == 0  # constant once row 0 is held out
    method, fold = getattr(sh, method), np.arange(23) % 4
    cv, path = sh.cross_validate(method, X, y, folds=fold), method(X, y)
    assert list(cv.errors.index) == list(path.index[: len(cv.errors)])
    assert cv.errors.notna().all(axis=None) and cv.one_se <= cv.best and cv.best in path.index
    for v in range(4):
        own = method(X[fold != v], y[fold != v]).errors(X[fold == v], y[fold == v])
        assert_allclose(cv.errors[v], own.reindex(cv.errors.index, method="ffill"))


def test_a_df_above_the_rank_is_least_squares():
    X, y = correlated(0)
    with pytest.warns(sh.DependentColumnsWarning, match="x7"):
        path = sh.ridge(np.c_[X, np.ones(40)], y, df=[7, 6.5])
    assert list(path.index) == [6.5, 7]
    assert_allclose(path.coef(7), [*textbook.least_squares(textbook.with_ones(X), y), 0])


@pytest.mark.parametrize("bad", [[-1], [np.inf], [np.nan], [], "2", [None], [True]])
def test_a_bad_grid_is_refused(bad):
    with pytest.raises(ValueError, match="df must be .* at least 0"):
        sh.ridge(*correlated(0), df=bad)
    with pytest.raises(ValueError, match="s must be .* from 0 to 1"):
        sh.lasso(*correlated(0), s=bad)


def test_s_above_one_is_refused():
    with pytest.raises(ValueError, match="s must be .* from 0 to 1"):
        sh.lasso(*correlated(0), s=[0.5, 1.5])


def test_a_fold_that_lacks_a_level_still_takes_the_full_df():
    X, y = correlated(0, 20, 2)
    X = pd.DataFrame({"a": X[:, 0], "f": pd.Categorical(["rare", *"uv" * 9, "u"])})
    errors = sh.cross_validate(sh.ridge, X, y, folds=4, df=[1, 3]).errors
    assert_allclose(
        errors.loc[3], sh.cross_validate(sh.least_squares, X, y, folds=4).errors.iloc[0]
    )


@pytest.mark.parametrize("method", METHODS)
def test_a_factor_is_shrunk_as_its_dummies(method):
    X, y = sh.load_wages()
    dummies = pd.get_dummies(X, prefix_sep="", drop_first=True, dtype=float)
    whole, split = getattr(sh, method)(X, y), getattr(sh, method)(dummies, y)
    assert_allclose(whole.errors(X, y), split.errors(dummies, y))
