"""The exact search. Its seeds are nearly the best, so they would hide a wrong bound."""

from itertools import combinations, product

import numpy as np
import pandas as pd
import pytest
from brute_force import chosen, lstsq_rss, random_problem
from numpy.testing import assert_allclose

import seminar_helpers as sh
from seminar_helpers.dependence import dependent_terms
from seminar_helpers.problem import prepare
from seminar_helpers.selection import best, progress
from seminar_helpers.selection.exact import bounds, pairs, search, tree, walk
from seminar_helpers.selection.exact.records import Records


def sweep(*values):
    return [pytest.param(value, marks=pytest.mark.sweep) for value in values]


@pytest.mark.parametrize("seed", range(25))
def test_each_bound_holds_for_every_subset_of_every_child(seed):
    m, (X, y) = 7, random_problem(seed, N=12, p=7)
    R = prepare(X, y).triangle(range(m))[None]
    V = np.linalg.inv(R[:, :m, :m].mT @ R[:, :m, :m])
    beta = np.linalg.solve(R[0, :m, :m], R[0, :m, m])[None]
    least = np.full((m, m), np.inf)
    for i in range(m):
        for s in range(i, m):
            subsets = combinations(range(i + 1, m), s - i)
            least[i, s] = min(lstsq_rss(X, y, [*range(i), *rest]) for rest in subsets)
    slack = 1e-8 * np.var(y)
    each = bounds.dropping_bound, bounds.adding_bound, bounds.child_bounds
    for bound, count in product(each, (2, m)):
        assert (bound(R, V, beta, count)[0] <= least[:count] + slack).all()


def test_both_bounds_are_exact_for_orthogonal_columns():
    R = np.eye(5)[None]
    R[0, :, 4] = z = np.array([3.0, 1, 4, 2, 1])
    V, beta = np.eye(4)[None], z[None, :4]
    # Child 1 keeps 3 and drops 1. It then takes nothing, the 4, or both the 4 and the 2.
    expected = [np.inf, 1 + 1 + 16 + 4, 1 + 1 + 4, 1 + 1]
    assert_allclose(bounds.dropping_bound(R, V, beta, 4)[0, 1], expected)
    assert_allclose(bounds.adding_bound(R, V, beta, 4)[0, 1], expected)


def unseeded(X, y, way, forced=()):
    problem, forced = prepare(X, y), list(forced)
    free = [j for j in range(problem.p) if j not in forced]
    rank = np.linalg.matrix_rank(X - X.mean(axis=0))
    records = Records(problem, forced, rank, 1, dependent_terms(problem))
    records.offer(forced, lstsq_rss(X, y, forced))
    with progress.Progress("test") as bar:
        if way == "tree":
            roots = tree.independent_roots(records, forced, free, 1.0, bar)
        else:
            roots = walk.Walk(records, free, rank if way == "walk" else len(forced) + 1, bar).run()
        tree.search_tree(records, roots, bar)
        if way == "pairs":
            pairs.search_pairs(records, free, rank, bar)
    return {len(model.terms): lstsq_rss(X, y, model.terms) for model in records.ranked()}


@pytest.mark.parametrize("way", ["tree", "walk", "pairs"])
@pytest.mark.parametrize("seed", [*range(8, 16), *sweep(*range(8), *range(16, 24))])
def test_the_unseeded_search_equals_brute_force(seed, way, monkeypatch):
    X, y = random_problem(seed, N=[7, 10, 40][seed % 3], p=9)
    forced = [[], [4]][seed % 2]
    if seed % 4 == 0:
        X[:, 2], X[:, 7] = X[:, 0] - X[:, 1], X[:, 1] + X[:, 5] + X[:, 8]
    if seed >= 12:  # so that pools overflow
        monkeypatch.setattr(tree, "POOL_LIMIT", 50)
        monkeypatch.setattr(walk, "WAITING", 500)
        monkeypatch.setattr(pairs, "BLOCK", 20)
    expected = {
        k: min(lstsq_rss(X, y, s) for s in combinations(range(9), k) if set(forced) <= set(s))
        for k in range(len(forced), np.linalg.matrix_rank(X - X.mean(axis=0)) + 1)
    }
    assert unseeded(X, y, way, forced) == pytest.approx(expected, rel=1e-8, abs=1e-15)


@pytest.mark.parametrize("seed", range(6))
def test_the_unseeded_tree_equals_enumeration_at_17_columns(seed):
    X, y = random_problem(seed, N=25, p=17)
    expected = sh.all_subsets(X, y).groupby("k").rss.min().to_dict()
    assert unseeded(X, y, "tree") == pytest.approx(expected, rel=1e-8)


@pytest.mark.parametrize("seed", range(8))
def test_the_screen_passes_a_pair_that_barely_wins_and_stops_one_that_barely_loses(seed):
    X, y = random_problem(seed, N=12, p=7)
    least = min(lstsq_rss(X, y, pair) for pair in combinations(range(7), 2))
    A = np.stack([prepare(X, y).triangle(range(7))] * 2)
    assert list(bounds.pair_may_win(A, least * np.array([1 + 1e-11, 1 - 1e-7]))) == [True, False]


@pytest.mark.parametrize("spread", [1, 1e-4, 1e-7])
def test_a_hidden_triple_is_found_among_many_nearly_parallel_columns(spread):
    rng = np.random.default_rng(0)
    E = rng.normal(size=(60, 120))
    E[:, 100] = (E[:, 7] + E[:, 50]) / 2 + 0.01 * rng.normal(size=60)
    X = rng.normal(size=(60, 1)) + spread * E
    y = 2 * E[:, 100] - E[:, 7] - E[:, 50] + 0.001 * rng.normal(size=60)
    assert chosen(sh.best_subset(X, y, max_size=3), 3) == {7, 50, 100}
    assert chosen(sh.forward_stepwise(X, y, max_size=3), 3) != {7, 50, 100}


@pytest.mark.filterwarnings("ignore::seminar_helpers.DependentColumnsWarning")
@pytest.mark.parametrize(("N", "p", "size"), [(30, 8, 8), (6, 9, 3), (20, 50, 2)])
@pytest.mark.parametrize("seed", range(3))
def test_runners_up_equal_brute_force(seed, N, p, size):
    X, y = random_problem(seed, N, p)
    if seed == 2:
        X[:, 3] = X[:, 0]
    table = sh.runners_up(X, y, nbest=4, max_size=size)
    for k in range(size + 1):
        subsets = (s for s in combinations(range(p), k) if seed < 2 or not {0, 3} <= set(s))
        if expected := sorted(lstsq_rss(X, y, subset) for subset in subsets)[:4]:
            rows = table.loc[k]
            assert list(rows.index) == list(range(1, len(expected) + 1))
            assert rows.variables.is_unique
            assert_allclose(rows.rss, expected)
            assert_allclose(rows.gap, np.subtract(expected, expected[0]), atol=1e-9)
            named = [[int(name[1:]) - 1 for name in names] for names in rows.variables]
            assert_allclose([lstsq_rss(X, y, subset) for subset in named], expected)


def test_the_tree_visits_a_tiny_share_of_the_models():
    X, y, _ = sh.figure_3_6_problem(np.random.default_rng(0), p=40)
    assert sh.best_subset(X, y).models_visited < 80_000


def test_wide_data_finds_a_pair_that_forward_stepwise_misses():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(40, 400))
    X[:, 300] = X[:, 7] + 0.01 * rng.normal(size=40)
    y = X[:, 300] - X[:, 7] + 0.001 * rng.normal(size=40)
    assert chosen(sh.best_subset(X, y, max_size=2), 2) == {7, 300}
    assert chosen(sh.forward_stepwise(X, y, max_size=2), 2) != {7, 300}


def test_only_a_hopeless_search_is_refused():
    with pytest.raises(ValueError, match="max_size of at most 5, or use forward_stepwise"):
        sh.best_subset(*random_problem(0, N=200, p=100))
    with pytest.raises(ValueError, match="max_size of at most 7,"):  # which counts force_in
        sh.best_subset(*random_problem(0, N=200, p=102), force_in=["x1", "x2"])
    for p, size in [(60, 60), (100, 5), (14_000, 2)]:
        best.refuse_if_hopeless(p, size)


@pytest.mark.parametrize("shape", [(70, 60), (30, 50), (20, 24)])
def test_a_search_past_its_limit_returns_nothing(shape):
    with pytest.raises(TimeoutError, match="time_limit.*max_size.*forward_stepwise"):
        sh.best_subset(*random_problem(0, *shape), time_limit=1e-6)


def test_the_bar_appears_only_for_slow_work_and_adds_up(monkeypatch, capsys):
    X, y = random_problem(0, N=30, p=20)
    sh.best_subset(X[:, :3], y)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    mixed = pd.DataFrame(X).assign(f=pd.Categorical(np.arange(30) % 3))
    for problem, size in [(prepare(X, y), 20), (prepare(mixed, y), 9), (prepare(X[:9], y[:9]), 3)]:
        with progress.Progress("searching") as bar:
            shares = []
            monkeypatch.setattr(
                bar, "advance", lambda x, a=bar.advance, s=shares: a(x) or s.append(x)
            )
            search.search(Records(problem, [], size, 1, []), size, bar)
            assert sum(shares) == pytest.approx(1)
    assert "searching" in capsys.readouterr().err


def test_an_interrupt_stops_the_search(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(tree, "child_bounds", interrupt)
    with pytest.raises(KeyboardInterrupt):
        sh.cross_validate(sh.best_subset, *random_problem(0, p=12))
