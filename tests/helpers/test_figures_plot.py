"""`plot` draws the numbers of its path or cross-validation, whatever the data."""

import json
import re
import warnings
from pathlib import Path

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from matplotlib.text import Text

import seminar_helpers as sh
from seminar_helpers import plot
from seminar_helpers.figures.still import render
from seminar_helpers.figures.style import new_figure
from seminar_helpers.selection.validation import CrossValidation

X, y = sh.load_prostate("train")
LEAPS = Path(__file__).parents[1] / "reference" / "leaps_prostate_train.json"


def panel(result, view=None):
    ax = new_figure(4, 50).subplots()
    assert plot(result, view, ax=ax) is None
    return ax


def test_each_criterion_marks_its_choice():
    strips = panel(sh.best_subset(X, y), "criteria").child_axes
    choices = {strip.get_ylabel(): strip.lines[-1].get_xdata()[0] for strip in strips}
    reference = json.loads(LEAPS.read_text("utf-8"))["methods"]["exhaustive"]
    leaps = pd.DataFrame(reference).set_index("k")
    aic = len(y) * np.log(leaps.rss) + 2 * leaps.index
    assert choices == {
        "adj. R²": leaps.adj_r2.idxmax(),
        "Cp": leaps.cp.idxmin(),
        "AIC": aic.idxmin(),
        "BIC": leaps.bic.idxmin(),
    }


def test_the_grid_has_a_cell_for_each_variable_of_each_model():
    ax = panel(sh.forward_stepwise(X, y, max_size=2), "included")
    names = [label.get_text() for label in ax.get_yticklabels()]
    centres = [path.vertices[:4].mean(axis=0).round() for path in ax.collections[0].get_paths()]
    cells = {(k, names[int(row)]) for k, row in centres}
    assert cells == {(1, "lcavol"), (2, "lcavol"), (2, "lweight")}


def test_coefficients_end_at_least_squares_on_standardized_inputs_whatever_the_units():
    standardized = (X - X.mean()) / X.std(ddof=0)
    expected = np.linalg.lstsq(standardized, y - y.mean())[0]
    ax = panel(sh.forward_stagewise(X * np.arange(1, 9) ** 3, y, tol=1e-7))
    ends = {text.get_text(): text.xy[1] for text in ax.texts}
    assert [ends[name] for name in X] == pytest.approx(expected, abs=1e-4)
    assert np.diff(sorted(text.xyann[1] for text in ax.texts)).min() > 0.06  # none overlap


@pytest.mark.parametrize(("second", "choices"), [(1.05, [2, 1]), (2.0, [2, 2])])
def test_both_choices_of_cross_validation_are_in_view(second, choices):
    means = pd.Series([3, second, 1, 1.5, 1e6]).rename_axis("k")
    ax = panel(CrossValidation(pd.DataFrame({0: means - 0.1, 1: means + 0.1})))
    dot, ring = ax.get_legend_handles_labels()[0]
    assert [dot.get_xdata()[0], ring.get_xdata()[0]] == choices
    assert ring.get_markerfacecolor() == "none" and ring.get_ms() > 1.5 * dot.get_ms()
    assert 3 < ax.get_ylim()[1] < 10


def test_the_alternative_text_is_in_the_readers_language(monkeypatch):
    monkeypatch.setattr("seminar_helpers.language._language", "ja")
    alt = plot(sh.best_subset(X, y))._repr_mimebundle_()[1]["image/png"]["alt"]
    assert "部分集合のサイズ" in alt and "BIC: 2" in alt


@pytest.mark.parametrize("index", ["k", "step", "df", "s", "directions"])
def test_no_english_word_is_drawn_in_japanese(index, monkeypatch):
    monkeypatch.setattr("seminar_helpers.language._language", "ja")
    errors = pd.DataFrame({0: [3, 1, 2], 1: [4, 2, 2]}).rename_axis(index)
    panels = [panel(CrossValidation(errors))]
    if index == "k":
        path = sh.forward_stepwise(X.set_axis(list("あいうえおかきく"), axis=1), y)
        panels += [panel(path, view) for view in ("criteria", "included", "coefs")]
    drawn = " ".join(text.get_text() for ax in panels for text in ax.findobj(Text))
    assert set(re.findall("[A-Za-z]{3,}", drawn)) <= {"AIC", "BIC"}
    assert ("有効自由度" in drawn) == (index == "df")


def one_output_of_the_schools():
    X, Y = sh.load_schools()
    return X, Y.iloc[:, 0]


def numbered_columns():
    return X.set_axis(range(8), axis=1), y


@pytest.mark.parametrize(
    "load",
    [
        sh.load_wages,
        numbered_columns,
        *(
            pytest.param(load, marks=pytest.mark.sweep)
            for load in (sh.load_credit, sh.load_hitters, sh.load_cement, one_output_of_the_schools)
        ),
    ],
)
def test_every_view_shows_what_plain_least_squares_gives(load):
    X, y = load()
    path = sh.forward_stepwise(X, y)
    grid = panel(path, "included")
    assert [label.get_text() for label in grid.get_yticklabels()] == [str(name) for name in X]
    cells = [cell.vertices[:4].mean(axis=0).round() for cell in grid.collections[0].get_paths()]

    # Each model is read off the grid and fitted anew. A factor costs one slope for each dummy.
    aic, slopes = [], []
    for k in range(1, X.shape[1] + 1):
        rows = [int(row) for size, row in cells if size == k]
        assert len(rows) == k
        A = pd.get_dummies(X.iloc[:, rows], drop_first=True, dtype=float).to_numpy(float)
        A = (A - A.mean(axis=0)) / A.std(axis=0)
        beta, (rss,), *_ = np.linalg.lstsq(A, y - y.mean())
        aic.append(len(y) * np.log(rss / len(y)) + 2 * (len(beta) + 1))
        slopes.append(beta)

    (strip,) = [s for s in panel(path, "criteria").child_axes if s.get_ylabel() == "AIC"]
    curve, choice = strip.lines
    assert curve.get_ydata() == pytest.approx(aic)
    assert choice.get_xdata()[0] == 1 + np.argmin(aic)
    curves = panel(path, "coefs").lines[1 : 1 + len(slopes[-1])]
    for beta, drawn in zip(slopes, np.array([c.get_ydata()[1:] for c in curves]).T, strict=True):
        assert drawn[drawn != 0] == pytest.approx(beta)


def test_no_two_named_paths_look_alike():
    ax = panel(sh.ridge(X, y))
    assert len({(line.get_color(), line.get_linestyle()) for line in ax.lines[-8:]}) == 8
    assert ax.get_xlabel() == "effective degrees of freedom"


@pytest.mark.filterwarnings("error:Glyph")
def test_japanese_names_have_a_font_in_a_panel_of_the_readers_own():
    path = sh.forward_stepwise(X.add_prefix("変数"), y, max_size=1)
    with mpl.rc_context({"font.family": "sans-serif"}):  # as if the language had never been "ja"
        panel(path, "included").figure.canvas.draw()


def test_wrong_arguments_are_named():
    with pytest.raises(ValueError, match="of type DataFrame"):
        plot(X)
    with pytest.raises(ValueError, match="'criteria', 'included', 'coefs'.*was 'coef'"):
        plot(sh.forward_stepwise(X, y), "coef")


def wide():
    rng = np.random.default_rng(0)
    names = [f"価格 $_{j}^$ {'とても長い名前' * (j % 5)}" for j in range(60)]
    return pd.DataFrame(rng.normal(size=(12, 60)), columns=names), rng.normal(size=12)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "make",
    [
        lambda: sh.forward_stepwise(*wide()),
        lambda: sh.best_subset(*sh.load_wages()),
        lambda: sh.hybrid_stepwise(*sh.load_credit(), start="full"),
        lambda: sh.hybrid_stepwise(X[["gleason"]], X["lweight"]),  # no move at all
        lambda: sh.forward_stepwise(X, 2 * X["age"]),  # a perfect fit
        lambda: sh.forward_stepwise(X, 0 * y),
        lambda: sh.backward_stepwise(X, y, force_in=["age"]),
        lambda: sh.forward_stagewise(*sh.load_hitters()),
        lambda: sh.lasso(X, y),
        lambda: sh.ridge(X, y, df=[2.5]),
        lambda: sh.partial_least_squares(X, y),
    ],
)
def test_every_view_of_every_kind_of_path_draws_cleanly(make, caplog):
    path = make()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert plot(path).data.startswith(b"\x89PNG")
        for view in ("criteria", "included", "coefs"):
            assert np.asarray(render(panel(path, view).figure)).min() < 100
    assert caplog.text == ""
