"""Properties of the four methods, on seeded random problems."""

import pickle
import tracemalloc
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from brute_force import chosen, lstsq_rss, random_problem, with_ones
from numpy.testing import assert_allclose

import seminar_helpers as sh
from seminar_helpers.selection.folds import fold_labels

SEARCHES = [sh.best_subset, sh.forward_stepwise, sh.backward_stepwise]
METHODS = [*SEARCHES, sh.forward_stagewise]


def named_problem(seed):
    X, y = random_problem(seed)
    rows = [f"row {i}" for i in range(len(y))]
    return pd.DataFrame(X, rows, list("abcdefgh")), pd.Series(y, rows)


@pytest.mark.parametrize("seed", range(15))
def test_best_is_never_worse_than_either_stepwise_path(seed):
    best, forward, backward = (m(*random_problem(seed, 50, 22)).rss for m in SEARCHES)
    assert (best <= np.minimum(forward, backward) * (1 + 1e-10)).all()


@pytest.mark.parametrize("forced", [(), (5,), (1, 6, 7)])
@pytest.mark.parametrize("seed", range(8))
def test_each_search_equals_refitting_every_candidate(seed, forced):
    X, y = random_problem(seed)
    best, forward, backward = (m(X, y, force_in=[f"x{j + 1}" for j in forced]) for m in SEARCHES)
    assert all(
        list(path.index) == list(range(len(forced), 9)) for path in (best, forward, backward)
    )

    def winner(subsets):
        return min(subsets, key=lambda subset: lstsq_rss(X, y, subset))

    for k in best.index:
        allowed = [
            set(subset) for subset in combinations(range(8), k) if set(forced) <= set(subset)
        ]
        assert chosen(best, k) == winner(allowed)
        if k > len(forced):
            assert chosen(forward, k) == winner(s for s in allowed if s > chosen(forward, k - 1))
        if k < 8:
            assert chosen(backward, k) == winner(s for s in allowed if s < chosen(backward, k + 1))
        for path in (best, forward, backward):
            A = with_ones(X[:, sorted(chosen(path, k))])
            assert_allclose(path.coef(k), np.linalg.lstsq(A, y)[0], rtol=1e-7)
            assert path.rss[k] == pytest.approx(lstsq_rss(X, y, chosen(path, k)))


@pytest.mark.parametrize("size", [0, 3, 8, 50])
@pytest.mark.parametrize("method", SEARCHES)
def test_max_size_only_cuts_the_path_short(method, size):
    X, y = random_problem(1)
    pd.testing.assert_frame_equal(method(X, y, size).summary(), method(X, y).summary().loc[:size])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("method", METHODS)
def test_the_order_of_rows_and_columns_does_not_matter(method, seed):
    X, y = named_problem(seed)
    folds = pd.Series(np.arange(30) % 3, X.index)
    shuffled = X.sample(frac=1, random_state=0).sample(frac=1, axis=1, random_state=0)
    rows = shuffled.index
    options = {"max_steps": 50} if method is sh.forward_stagewise else {}
    one, other = method(X, y, **options).coefs(), method(shuffled, y[rows], **options).coefs()
    assert_allclose(one, other[one.columns], rtol=1e-7, atol=1e-11)
    assert_allclose(
        sh.cross_validate(method, X, y, folds, **options).summary(),
        sh.cross_validate(method, shuffled, y[rows], folds[rows], **options).summary(),
    )


@pytest.mark.parametrize("method", [*METHODS, sh.least_squares])
def test_a_result_neither_changes_nor_shares_the_callers_arrays(method):
    X, y = (np.asfortranarray(a) for a in random_problem(0))
    result = method(X, y)
    assert all(map(np.array_equal, (X, y), random_problem(0)))
    before = result.summary()
    X[:], y[:] = 0, 0
    pd.testing.assert_frame_equal(pickle.loads(pickle.dumps(result)).summary(), before)


@pytest.mark.parametrize("method", METHODS)
def test_predictions_match_columns_by_name(method):
    X, y = named_problem(0)
    path, new = method(X, y), named_problem(1)[0]
    coef = path.coef(3)
    expected = coef["Intercept"] + new[coef.index[1:]] @ coef.iloc[1:]
    assert_allclose(path.predict(new.iloc[:, ::-1].assign(note="text"), 3), expected)
    assert_allclose(path.predict(new[path.variables(3)], 3), expected)
    assert_allclose(path.predict(new.to_numpy(), 3), expected)
    assert_allclose(path.predict(new, 0), np.full(30, y.mean()))
    assert path.errors(new, y)[3] == pytest.approx(np.mean((y - expected) ** 2))
    assert type(path) is type(sh.best_subset(X, y))


def test_stagewise_is_indexed_by_step_and_has_no_criteria():
    summary = sh.forward_stagewise(*random_problem(0), max_steps=5).summary()
    assert (summary.index.name, list(summary.index)) == ("step", [0, 1, 2, 3, 4, 5])
    assert list(summary.columns) == ["rss", "r2"]


def test_stagewise_says_when_it_gives_up():
    x = np.linspace(0, 1, 30)
    with pytest.warns(UserWarning, match="not converged in 10,000 steps"):
        sh.forward_stagewise(x[:, None] ** np.arange(1, 8), np.sin(9 * x))


def test_stagewise_holds_no_table_of_steps_by_columns():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(200, 1000)), rng.normal(size=200)
    tracemalloc.start()
    path = sh.forward_stagewise(X, y, max_steps=1500)
    repr(path), path.coef(1500), path.summary()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1500 * 1000 * 8 / 2


def test_stepwise_scores_a_triangular_number_of_models():
    for method in SEARCHES[1:]:
        assert method(*sh.load_hitters()).models_visited == 191


def test_the_table_of_stars_keeps_names_as_text():
    X, y = sh.load_prostate()
    path = sh.best_subset(X.rename(columns={"lcavol": "</table><b>$x$"}), y, max_size=2)
    html = path._repr_html_()
    assert "&lt;/table&gt;&lt;b&gt;$x$" in html and "<b>" not in html
    assert html.count(">*<") == repr(path).count("*") == 3


def test_random_folds_are_balanced_seeded_and_not_blocks():
    X, _ = sh.load_prostate()
    labels = fold_labels(X, 10, seed=0)
    assert sorted(set(labels.value_counts())) == [6, 7]
    assert labels.equals(fold_labels(X, 10, seed=0))
    assert not labels.equals(fold_labels(X, 10, seed=1))


def test_several_outputs_are_separate_regressions():
    X, Y = sh.load_schools()
    together, A = sh.least_squares(X, Y).summary(), with_ones(X)
    for name in Y:
        coef, rss = np.linalg.lstsq(A, Y[name])[:2]
        error = np.sqrt(rss / (70 - 6) * np.diag(np.linalg.inv(A.T @ A)))
        assert_allclose(together.loc[name], np.column_stack([coef, error, coef / error]))


@pytest.mark.parametrize("method", SEARCHES[1:])
def test_a_nested_path_is_factored_once_for_all_its_models(method, monkeypatch):
    X, y = random_problem(0)
    path, calls, qr = method(X, y), [], np.linalg.qr
    monkeypatch.setattr(np.linalg, "qr", lambda *a, **options: calls.append(1) or qr(*a, **options))
    path.included()
    assert not calls
    assert_allclose(path.errors(X, y), path.rss / 30)
    assert_allclose(path.coefs().iloc[-1], np.linalg.lstsq(with_ones(X), y)[0])
    assert len(calls) == 1


def test_a_paths_caption_is_in_the_readers_language(monkeypatch):
    monkeypatch.setattr("seminar_helpers.language._language", "ja")
    data = sh.load_prostate()
    assert repr(sh.best_subset(*data, max_size=0)) == "最良部分集合選択：切片のみ"
    assert "段階的回帰（step = 91 のうち 60 まで" in sh.forward_stagewise(*data)._repr_html_()
    assert repr(sh.hybrid_stepwise(*data, "bic")).startswith("BIC による変数増減法")
