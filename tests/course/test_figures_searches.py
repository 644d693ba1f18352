"""The figures of chapters 04, 05, 06 and 08, on data other than their own.

What a figure says is compared with searches that refit every model by np.linalg.lstsq.
"""

from functools import cache
from itertools import combinations

import chapters
import numpy as np
import pandas as pd
import pytest
from look import is_folded
from matplotlib.figure import Figure

import seminar_helpers as helpers
from seminar_helpers.language import set_language


def schools():
    X, Y = helpers.load_schools()
    return X, Y["reading"]


def arrays():
    X, y = helpers.load_cement()
    return X.to_numpy(), y.to_numpy()


def numbered_columns():
    X, y = arrays()
    return pd.DataFrame(X, columns=[7, 5, 3, 1]), y[:, None]


def wage_dummies():
    X, y = helpers.load_wages()
    return pd.get_dummies(X[["education", "occupation"]], drop_first=True), y


IN_THE_SWEEP = [
    helpers.load_cement,
    helpers.load_prostate,
    helpers.load_credit,
    helpers.load_hitters,
    schools,
    numbered_columns,
    wage_dummies,
]
NUMERIC = [arrays, *(pytest.param(load, marks=pytest.mark.sweep) for load in IN_THE_SWEEP)]
numeric_data = pytest.mark.parametrize("load", NUMERIC)
any_data = pytest.mark.parametrize("load", [*NUMERIC, helpers.load_wages])


class Drawn:
    """Stands in for `explore`, so that a test can read a frame without painting it."""

    def __init__(self, frame, stage, **options):
        self.frame = frame
        self.figure = Figure()
        self.options = options
        stage(self.figure)

    def caption(self, **values):
        return self.frame(*self.figure.axes, **values)


def still(draw, **options):
    figure = Figure()
    draw(figure)
    return figure


@cache
def chapter(number):
    """What a chapter's folded cells define."""
    (source,) = (source for source in chapters.SOURCES if source.stem[:2] == number)
    namespace = {}
    for cell in filter(is_folded, chapters.notebook(source, "en").cells):
        exec(cell.source, namespace)
    namespace.update(explore=Drawn, picture=still)
    return namespace


@pytest.fixture(autouse=True)
def english():
    set_language("en")


class Refits:
    def __init__(self, X, y):
        if isinstance(X, np.ndarray):
            X = pd.DataFrame(X).rename(columns=lambda j: f"x{j + 1}")
        X = X.rename(columns=str)
        self.names = list(X)
        self.columns = {name: pd.get_dummies(X[[name]], drop_first=True) for name in X}
        self.y = np.ravel(y)

    def rss(self, names):
        blocks = [np.asarray(self.columns[name], float) for name in names]
        A = np.column_stack([np.ones(len(self.y)), *blocks])
        residual = self.y - A @ np.linalg.lstsq(A, self.y)[0]
        return residual @ residual

    def ranking(self, k):
        return sorted(combinations(self.names, k), key=self.rss)

    def to_add(self, model):
        outside = [name for name in self.names if name not in model]
        return min(outside, key=lambda name: self.rss([*model, name]))

    def to_drop(self, model):
        return min(model, key=lambda name: self.rss(set(model) - {name}))


def as_printed(rss):
    return f"{rss:,.2f}" if rss < 1000 else f"{rss:,.0f}"


@any_data
def test_the_cloud_and_the_ranks_agree_with_fitting_every_pair(load):
    refits = Refits(*load())
    pairs = refits.ranking(2)
    cloud = chapter("04")["subset_cloud"](*load())
    assert cloud.caption(k=2).endswith(f"RSS {as_printed(refits.rss(pairs[0]))}")
    game = chapter("04")["beat_the_search"](*load())
    expected = f"Size 2: RSS {as_printed(refits.rss(pairs[1]))}, rank 2 of {len(pairs)}"
    assert game.caption(inputs=pairs[1]) == expected
    listed = [text.get_text().replace("\n", " ") for text in game.figure.axes[1].texts]
    assert listed[-5::2] == ["? (find it)", ", ".join(pairs[1]), ", ".join(pairs[2])]


@any_data
def test_the_grid_names_the_first_input_to_enter(load):
    (name,) = Refits(*load()).ranking(1)[0]
    grid = chapter("04")["who_is_in"](helpers.best_subset(*load(), max_size=2))
    assert grid.caption(k=1).split() == ["enters:", name, "leaves:", "none"]


@numeric_data
def test_the_tree_ends_with_the_best_of_each_size(load):
    refits = Refits(*load())
    letters = dict(zip(refits.names, "abcd"))
    tree = chapter("04")["pruning_tree"](*load(), "abcd")
    tree.caption(**tree.options["key_frames"][-1])
    (ax,) = tree.figure.axes
    nodes = {text.get_text(): text.get_position()[0] for text in ax.texts}
    records = ax.lines[-3]
    for place, k in zip(*records.get_data(), strict=True):
        winner = min(combinations(letters, int(k)), key=refits.rss)
        assert place == nodes["".join(letters[name] for name in winner)]
    assert sorted(records.get_ydata()) == [1, 2, 3, 4]


@numeric_data
def test_forward_figures_name_the_input_that_lowers_rss_most(load):
    refits = Refits(*load())
    figure = chapter("05")["forward_path"](*load())
    model = []
    for k in range(4):
        name = refits.to_add(model)
        gain = refits.rss(model) - refits.rss([*model, name])
        assert f", {name} enters next: RSS falls by {as_printed(gain)}" in figure.caption(k=k)
        model.append(name)
    scores = {"gain": lambda x, z, r: (z @ r) ** 2 / (z @ z)}
    assert list(chapter("05")["choices"](*load(), scores)["gain"][:4]) == model


@numeric_data
def test_be_the_search_measures_the_distance_from_the_best(load):
    refits = Refits(*load())
    best, second = refits.ranking(2)[:2]
    figure = chapter("05")["be_the_search"](*load())
    excess = 100 * (refits.rss(second) / refits.rss(best) - 1)
    assert figure.caption(inputs=second).endswith(f", {excess:,.2f}% above the best")
    assert figure.caption(inputs=best).endswith("the best of its size")


@numeric_data
def test_backward_figures_name_the_input_that_raises_rss_least(load):
    refits = Refits(*load())
    model = list(refits.names)
    rises = [refits.rss(set(model) - {name}) - refits.rss(model) for name in model]
    table = chapter("06")["slopes_and_rises"](*load())
    assert np.allclose(table["rise in RSS"], rises, atol=0.006)
    figure = chapter("06")["watch_backward"](*load())
    while len(model) > 1:
        name = refits.to_drop(model)
        assert figure.caption(k=len(model)).startswith(f"{name} goes next")
        model.remove(name)
    backward, forward = chapter("06")["above_best"](*load()).axes[0].lines
    excess = 100 * (refits.rss(model) / refits.rss(refits.ranking(1)[0]) - 1)
    assert backward.get_ydata()[1] == pytest.approx(excess, abs=1e-6)
    assert forward.get_ydata()[1] == pytest.approx(0, abs=1e-6)


@any_data
def test_the_first_move_lowers_aic_most(load):
    refits = Refits(*load())
    falls = {}
    for name, columns in refits.columns.items():
        ratio = refits.rss([]) / refits.rss([name])
        falls[name] = len(refits.y) * np.log(ratio) - 2 * columns.shape[1]
    name = max(falls, key=falls.get)
    caption = chapter("06")["every_move"](*load()).caption(criterion="AIC", step=0)
    assert caption == f"Next, add {name}: AIC falls by {falls[name]:.1f}"


@any_data
def test_the_shuffled_curve_starts_at_the_error_of_the_mean(load):
    X, y = load()
    figure = chapter("08")["reshuffle"](X, y, shuffles=2)
    figure.caption(shuffle=1, folds=3)
    y = np.ravel(y)
    fold = np.random.default_rng(0).permutation(len(y)) % 3
    errors = [np.mean((y[fold == v] - y[fold != v].mean()) ** 2) for v in range(3)]
    left = figure.figure.axes[0]
    assert left.lines[0].get_ydata()[0] == pytest.approx(np.mean(errors))
    assert np.mean(errors) < left.get_ylim()[1]


NEED_NUMBERS = [
    ("04", "pruning_tree", ["abc"]),
    ("05", "forward_path", []),
    ("05", "be_the_search", []),
    ("05", "choices", [{}]),
    ("06", "slopes_and_rises", []),
    ("06", "watch_backward", []),
    ("06", "above_best", []),
]


@pytest.mark.parametrize(("number", "name", "more"), NEED_NUMBERS)
def test_a_figure_that_cannot_show_the_data_says_what_it_needs(number, name, more):
    figure = chapter(number)[name]
    with pytest.raises(ValueError, match=r"the factors .*'occupation'.*pd\.get_dummies"):
        figure(*helpers.load_wages(), *more)
    with pytest.raises(ValueError, match="needs one output, but y has the columns 'reading'"):
        figure(*helpers.load_schools(), *more)
    X, y = helpers.load_cement()
    with pytest.raises(ValueError, match="linearly dependent.*'copy'"):
        figure(X.assign(copy=X.x1), y, *more)


def test_z_scores_are_not_drawn_without_a_row_to_spare():
    X, y = helpers.load_cement()
    with pytest.raises(ValueError, match="need at least 6 rows, but X has 5"):
        chapter("06")["watch_backward"](X[:5], y[:5])
