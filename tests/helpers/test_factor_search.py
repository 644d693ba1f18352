"""Branch and bound over terms that may be factors, against refitting every subset."""

from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from brute_force import random_problem
from numpy.testing import assert_allclose

import seminar_helpers as sh
from seminar_helpers.dependence import dependent_terms
from seminar_helpers.problem import prepare
from seminar_helpers.selection.exact import search, walk
from seminar_helpers.selection.exact.records import Records
from seminar_helpers.selection.progress import Progress

pytestmark = pytest.mark.filterwarnings("ignore::seminar_helpers.DependentColumnsWarning")


def mixed(seed, N, numbers, levels):
    """Correlated numbers, and factors that go with them. Half of the factors have an effect."""
    rng, (X, y) = np.random.default_rng(seed), random_problem(seed, N, max(numbers, 1))
    X = pd.DataFrame(X.round(3)).add_prefix("x")
    for j, count in enumerate(levels):
        codes = (X.x0 + 3 * X.x0.std() * rng.normal(size=N)).rank().astype(int) * count // (N + 1)
        X[f"f{j}"], y = pd.Categorical(codes), y + j % 2 * rng.normal(size=count)[codes]
    return X.drop(columns=[] if numbers else "x0"), y


@cache
def problem(name, seed):
    """X and y for the search, and a well-scaled X with the same spans for brute force."""
    X, y = mixed(seed, 12 if name == "wide" else 40, 4, [3, 6, 2, 4])
    if name == "nested":
        X["f0"] = pd.Categorical(X.f1.cat.codes // 2)
        y = y + 9 * (X.f0 == 1)
    if name == "factors alone":
        X, y = mixed(seed, 40, 0, [3, 5, 3, 4, 3, 4, 5, 3])
        X = X.set_axis(["x0", "x1", "x2", "x3", "f0", "f1", "f2", "f3"], axis=1)
    if name == "overlapping":
        for f in ("f0", "f3"):
            X[f] = pd.Categorical(X[f].cat.codes.where(X.index > 1, 9))
    if name == "number of a level":  # its last level is almost the baseline
        X["x1"] = np.array([0, 3, 1, 4, 2, 2**-14])[X.f1.cat.codes]
    if name == "copies and constants":
        X = X.assign(
            f2=X.f3.cat.reorder_categories([2, 0, 3, 1]), x2=X.x3, f0=pd.Categorical([1] * 40)
        )
    if name.endswith("with offsets"):
        X = X.assign(x2=X.x0 - X.x3) if "sum" in name else X.assign(x3=X.f1.cat.codes / 7 - X.x0)
        return X.assign(x0=X.x0 + 1e6, x3=X.x3 + 1e6), y, X
    if name == "scales":
        return X.assign(x0=X.x0 * 1e-12, x1=X.x1 * 1e12), y, X
    return X, y, X


@cache
def every_model(name, seed):
    """{terms: (RSS, coefficients)}, with a dummy for every level."""
    _, y, X = problem(name, seed)
    blocks, models = {t: pd.get_dummies(X[[t]]).to_numpy(float) for t in X}, {}
    for terms in (terms for k in range(9) for terms in combinations(X, k)):
        A = np.column_stack([np.ones(len(y)), *(blocks[t] for t in terms)])
        coef, _, d, _ = np.linalg.lstsq(A, y, rcond=1e-11)
        models[frozenset(terms)] = np.sum((y - A @ coef) ** 2), d
    return models


@cache
def scores(name, seed, forced):
    """N exp(AIC / N), up to a factor for each size, of the subsets in which no term is idle."""
    y, models, table = problem(name, seed)[1], every_model(name, seed), {}
    for terms, (rss, d) in models.items():
        order = [*forced, *sorted(terms - {*forced}, key=lambda t: (-models[frozenset([t])][1], t))]
        ranks = [models[frozenset(order[:k])][1] for k in range(len(forced), len(order) + 1)]
        if terms >= {*forced} and len({*ranks}) == len(ranks):
            table[terms] = rss * np.exp(2 * (d - 1 - len(terms)) / len(y))
    return table


NAMES = ["plain", "factors alone", "scales", "nested", "overlapping", "number of a level", "wide"]
NAMES += ["copies and constants", "sum with offsets", "factor with offsets"]
seeds = pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.sweep)])


@seeds
@pytest.mark.parametrize("name", NAMES)
def test_the_best_and_the_runners_up_equal_brute_force(name, seed):
    (X, y, _), models = problem(name, seed), every_model(name, seed)
    for nbest, size, forced in [(3, 8, ()), (1, 4, ("x1",)), (2, 6, ("x0", "x3")), (1, 3, ("f3",))]:
        allowed = {s: x for s, x in scores(name, seed, forced).items() if len(s) <= size}
        table = sh.runners_up(X, y, nbest, size, forced)
        assert {k for k, _ in table.index} == {*map(len, allowed)}
        for (k, rank), terms, rss, _ in table.itertuples():
            expected = sorted(x for s, x in allowed.items() if len(s) == k)[rank - 1]
            found = [allowed[frozenset(terms)], rss]
            assert_allclose(found, [expected, models[frozenset(terms)][0]], 1e-7, 1e-15)
        assert len(table) == sum(min(nbest, n) for n in Counter(map(len, allowed)).values())


@seeds
@pytest.mark.parametrize("few_factors", [0, 8], ids=["walk", "tree"])
@pytest.mark.parametrize("name", NAMES)
def test_no_bound_cuts_off_a_subset_that_barely_wins(name, few_factors, seed, monkeypatch):
    """Only one size is open, so that no looser record shelters its subsets."""
    monkeypatch.setattr(search, "FEW_FACTORS", few_factors)
    monkeypatch.setattr(walk, "WAITING", [1e6, 1e3][seed])
    monkeypatch.setattr(Records, "offer_nested", lambda *seeds: None)
    task, table = prepare(*problem(name, seed)[:2]), scores(name, seed, ())
    for k in {*map(len, table)} - {0}:
        least = min(x for s, x in table.items() if len(s) == k)
        records = Records(task, [], k, 1, dependent_terms(task))
        records.to_beat[:k], records.to_beat[k] = -np.inf, least * (1 + 1e-6) + 1e-15
        search.search(records, k, Progress("test"))
        assert [*records.held[k].values()] == pytest.approx([least], rel=1e-6, abs=1e-15)


@pytest.mark.parametrize("name", NAMES)
def test_all_subsets_and_the_paths_fits_equal_brute_force(name):
    (X, y, _), models = problem(name, 0), every_model(name, 0)
    subsets = [frozenset(t for j, t in enumerate(X) if i >> j & 1) for i in range(256)]
    assert_allclose(sh.all_subsets(X, y).rss, [models[s][0] for s in subsets], 1e-7, 1e-15)
    path = sh.best_subset(X, y)
    for k, aic in path.summary().aic.dropna().items():
        rss, d = models[frozenset(path.variables(k))]
        assert np.sum((y - path.predict(X, k)) ** 2) == pytest.approx(rss)
        assert aic == pytest.approx(len(y) * np.log(rss / len(y)) + 2 * d)


@pytest.mark.parametrize(("numbers", "levels"), [(10, [3, 5, 4] * 2), (2, [3, 4] * 7)])
@seeds
def test_sixteen_terms_equal_the_list_of_all_subsets(numbers, levels, seed):
    X, y = mixed(seed, 60, numbers, levels)
    cloud = sh.all_subsets(X, y)
    slopes = (cloud.index.to_numpy()[:, None] >> np.arange(16) & 1) @ ([2] * numbers + levels)
    cloud["aic"] = 60 * np.log(cloud.rss) + 2 * (slopes - cloud.k)
    expected = cloud.sort_values(["k", "aic"]).groupby("k").head(3)
    assert_allclose(sh.runners_up(X, y).rss, expected.rss)
    assert_allclose(sh.best_subset(X, y).rss, expected.groupby("k").rss.first())


@pytest.mark.parametrize(("numbers", "factors"), [(25, 1), (25, 5), (0, 20)])
def test_a_tiny_share_of_the_models_is_visited(numbers, factors):
    assert sh.best_subset(*mixed(0, 300, numbers, [3] * factors)).models_visited < 30_000


def test_nothing_is_searched_above_a_perfect_fit():
    X, _ = mixed(0, 200, 15, [3] * 15)
    path = sh.best_subset(X, X.x3 + X.f4.cat.codes**2)
    assert path.variables(2) == ["x3", "f4"] and path.rss[1] > 0 == path.rss.loc[2:].max()
    assert path.index[-1] == 30 and path.models_visited < 100


def test_the_tree_gets_no_root_whose_dependency_only_rounding_hides():
    X, y = mixed(0, 40, 10, [3])
    X = X.assign(x0=X.x0 + 1e6, x1=X.x1 + 1e6, x2=X.x0 - X.x1)
    table = sh.runners_up(X, y, force_in=["x0", "x1"])
    assert table.index[-1] == (10, 1) and not any("x2" in terms for terms in table.variables)


def test_the_time_limit_holds():
    with pytest.raises(TimeoutError, match="time_limit"):
        sh.best_subset(*mixed(0, 150, 0, [3] * 60), time_limit=0.05)


@pytest.mark.parametrize("nbest", [1, 3])
def test_a_forced_factor_among_many_terms_starts_the_path(nbest):
    X, y = mixed(0, 40, 120, [6])
    dummies = pd.get_dummies(X.f0).to_numpy(float)
    alone = np.linalg.lstsq(dummies, y)[1][0]
    added = sorted(np.linalg.lstsq(np.c_[dummies, X[t]], y)[1][0] for t in X.columns[:-1])
    assert_allclose(sh.runners_up(X, y, nbest, 1, "f0").rss, [alone])
    assert_allclose(sh.runners_up(X, y, nbest, 2, "f0").rss, [alone, *added[:nbest]])
