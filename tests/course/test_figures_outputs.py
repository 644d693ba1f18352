"""The figures of chapters 00, 01, 02 and 11 on other data, and under other assumptions."""

from functools import cache

import chapters
import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import seminar_helpers as sh

LOADERS = [sh.load_prostate, sh.load_hitters, sh.load_credit, sh.load_cement, sh.load_schools]
DATA_SETS = [pytest.param(load, id=load.__name__, marks=pytest.mark.sweep) for load in LOADERS]


def draw_still(draw, **options):
    fig = Figure()
    draw(fig)
    return fig.axes


def draw_live(frame, stage, **controls):
    """A function from the controls' values to the panels and the caption."""

    def at(**values):
        panels = draw_still(stage)
        return *panels, frame(*panels, **values)

    at.key_frames = controls["key_frames"]
    return at


@cache
def chapter(number):
    """A chapter's drawing functions, made to return their panels."""
    (source,) = (source for source in chapters.SOURCES if source.stem[:2] == number)
    names = {}
    for cell in chapters.notebook(source, "en").cells:
        if cell.cell_type == "code" and cell.source.startswith(("# Set-up", "# Drawing")):
            exec(cell.source, names)
    names.update(explore=draw_live, picture=draw_still)
    return names


@pytest.fixture(params=["arrays", *DATA_SETS])
def data(request):
    if request.param == "arrays":
        return [table.to_numpy() for table in sh.load_cement()]
    X, y = request.param()
    return X, pd.DataFrame(y).iloc[:, 0]


def first_column(X):
    return X[:, 0] if isinstance(X, np.ndarray) else X.iloc[:, 0]


def standardised(X):
    X = np.array(X)
    return (X - X.mean(axis=0)) / X.std(axis=0)


def test_the_tilted_line_is_best_at_the_least_squares_slope(data):
    X, y = data
    x = first_column(X)
    figure = chapter("00")["tilt_a_line"](x, y)
    left, _, _ = figure(**figure.key_frames[1])
    drawn = np.polyfit(*left.lines[-1].get_data(), 1)
    assert drawn == pytest.approx(np.polyfit(x, y, 1), rel=0.01)


def test_each_pair_is_headed_by_its_correlation():
    Y = sh.load_schools()[1].to_numpy()
    titles = [ax.get_title() for ax in chapter("01")["scatter_pairs"](Y)]
    assert titles == [f"correlation {r:.2f}" for r in np.corrcoef(Y.T)[np.triu_indices(3, 1)]]


def test_the_whitened_cloud_and_the_caption_follow_the_noise_and_its_size():
    def coin(rng, size):
        return rng.choice([-1, 1], size)

    figure = chapter("01")["whitening"]((2, 1), (2, -1), sd=(2, 1), noise=coin)
    left, right, caption = figure(correlation=0.8, N=200, sample=0)
    assert np.allclose(np.abs(right.lines[0].get_xydata()), 1)
    assert np.cov(left.lines[0].get_data()) == pytest.approx(np.array([[4, 1.6], [1.6, 1]]), 0.15)
    assert "u adds 1.11 and v adds 10.00" in caption


def test_the_contours_are_those_of_the_criterion_around_least_squares(data):
    X, y = data
    x = first_column(X)
    Y = np.column_stack([y, np.array(X)[:, 1]])
    _, right, _ = chapter("02")["move_the_fit"](x, Y)(correlation=0.6, sd=2)
    *rings, star = (line.get_xydata() for line in right.lines)
    assert star[0] == pytest.approx(np.polyfit(x, Y, 1)[0])

    def criterion(slopes):
        residuals = Y - np.outer(x, slopes)
        residuals -= residuals.mean(axis=0)
        return np.sum(residuals @ np.linalg.inv([[1, 1.2], [1.2, 4]]) * residuals)

    for ring, height in zip(rings, [1, 4, 9], strict=True):
        heights = [criterion(slopes) - criterion(star[0]) for slopes in ring[::9]]
        assert heights == pytest.approx([height] * len(heights), abs=1e-5)


def test_both_mean_squared_errors_follow_the_rows_the_signs_and_the_noise(data):
    inputs = np.array(data[0])[:12, :2]
    X = np.column_stack([np.ones(12), inputs])
    figure = chapter("02")["two_estimates"](X, signs=[1, 1, -1], sd=(1, 3))
    _, right, _ = figure(correlation=0.5, covariance="per row", sample=0)
    alone, joint = (line.get_ydata()[-1] for line in right.lines[:2])

    information = 0
    for x, covariance in zip(X, [1.5, 1.5, -1.5] * 4):
        weights = np.linalg.inv([[1, covariance], [covariance, 9]])
        information += np.kron(weights, np.outer(x, x))
    assert alone == pytest.approx((1 + 9) * np.trace(np.linalg.inv(X.T @ X)))
    assert joint == pytest.approx(np.trace(np.linalg.inv(information)))


def test_the_first_directions_are_the_leading_eigenvector_and_the_inner_products(data):
    X, y = data
    (ax,) = chapter("11")["first_directions"](X, y)
    pcr, pls = (bars.datavalues for bars in ax.containers)
    Z = standardised(X)
    leading = np.linalg.eigh(Z.T @ Z).eigenvectors[:, -1]
    inner_products = Z.T @ np.array(y)
    assert abs(pcr @ leading) == pytest.approx(1)
    assert pls == pytest.approx(inner_products / np.linalg.norm(inner_products))


def test_steps_that_reach_least_squares_end_where_the_lasso_does(data):
    X, y = data
    slopes = np.linalg.lstsq(standardised(X), y - y.mean())[0]
    (ax,) = chapter("11")["lasso_and_steps"](X, y, [0 * slopes, slopes])
    ends = np.array([line.get_xydata()[-1] for line in ax.lines[-len(slopes) :]])
    assert ends[:, 0] == pytest.approx(1)
    assert ends[:, 1] == pytest.approx(slopes)


def test_the_fractions_that_ridge_keeps_add_up_to_its_degrees_of_freedom(data):
    (ax,) = chapter("11")["shares_kept"](standardised(data[0]), df=3, m=2)
    assert ax.lines[0].get_ydata().sum() == pytest.approx(3)
    assert ax.containers[0].datavalues.sum() == 2


def test_a_figure_that_cannot_take_its_arguments_says_what_it_needs():
    X, y = sh.load_wages()
    numbers = X[["education", "experience"]]
    for number, name, arguments, needed in [
        ("00", "tilt_a_line", (X, y), "one column of numbers"),
        ("00", "tilt_a_line", (X["gender"], y), "one column of numbers"),
        ("01", "scatter_pairs", (X,), "at least two columns, all numeric"),
        ("01", "whitening", ((1, 1), (1, -1), (1, 0)), "two positive numbers"),
        ("01", "whitening", ((1, 1), (1, -1), (1, 1), np.random.Generator.random), "mean 0"),
        ("02", "move_the_fit", (X["gender"], numbers), "one column of numbers"),
        ("02", "move_the_fit", (X["education"], y), "two columns"),
        ("02", "two_estimates", (X,), "column of ones"),
        ("02", "two_estimates", (numbers,), "column of ones"),
        ("11", "first_directions", (X, y), "'ethnicity' is not numeric"),
        ("11", "lasso_and_steps", (X, y, np.zeros((2, 9))), "'ethnicity' is not numeric"),
        ("11", "lasso_and_steps", (numbers, y, np.zeros((2, 8))), "each of the 2 inputs"),
        ("11", "shares_kept", (X, 1, 1), "'ethnicity' is not numeric"),
        ("11", "shares_kept", (numbers, 5, 5), "at most 2"),
    ]:
        with pytest.raises(ValueError, match=needed):
            chapter(number)[name](*arguments)
