"""The simulations of chapters 03, 07 and 09 follow their assumptions, whatever those are."""

import json
import re
from functools import cache
from pathlib import Path

import chapters
import numpy as np
import pandas as pd
import pytest
from look import is_folded
from matplotlib.figure import Figure

import seminar_helpers as helpers

BOOK = Path(__file__).parents[1] / "reference" / "esl_figure_3_6.json"


def unpainted(frame, stage, **options):
    """Stands in for `explore`: a function from the controls to the caption and the panels."""

    def show(**controls):
        figure = Figure()
        stage(figure)
        return frame(*figure.axes, **options.get("start", {}) | controls), figure.axes

    return show


@cache
def folded(number):
    (source,) = chapters.TEXTS.glob(f"{number}_*.py")
    names = {}
    for cell in filter(is_folded, chapters.notebook(source, "en").cells):
        exec(cell.source, names)
    names["explore"] = unpainted
    return names


def numbers(caption):
    return [float(number) for number in re.findall(r"\d+\.\d+", caption)]


def parabola(x):
    return 4 * x**2


UNEVEN = np.linspace(0, 1, 9) ** 1.5
other_noise = pytest.mark.parametrize(
    "noise",
    [lambda rng, size: rng.uniform(-1, 1, size), lambda rng, size: rng.exponential(0.5, size)],
    ids=["uniform", "mean not zero"],
)


@other_noise
def test_the_first_fit_is_to_the_visible_targets_and_is_scored_on_that_noise(noise):
    t = parabola(UNEVEN) + noise(np.random.RandomState(0), 9)
    fit = np.polynomial.Polynomial.fit(UNEVEN, t, 3)
    rng = np.random.default_rng(0)
    new_x = rng.uniform(size=200_000)
    new_t = parabola(new_x) + noise(rng, len(new_x))
    caption, _ = folded("03")["overfitting"](parabola, noise, UNEVEN)(M=3, sample=0)
    training, test = numbers(caption)[:2]
    assert training == pytest.approx(np.mean((t - fit(UNEVEN)) ** 2), abs=1e-3)
    assert test == pytest.approx(np.mean((new_t - fit(new_x)) ** 2), rel=0.02)


@other_noise
def test_bias_and_variance_are_those_of_many_refits(noise):
    errors = noise(np.random.default_rng(0), (9, 20_000))
    lines = np.polyfit(UNEVEN, parabola(UNEVEN)[:, None] + errors, 1)
    grid = np.arange(0.005, 1, 0.01)
    fits = np.vander(grid, 2) @ lines
    bias = fits.mean(axis=1) - parabola(grid) - errors.mean()
    expected = [np.mean(bias**2), fits.var(axis=1).mean()]
    caption, _ = folded("03")["thirty_fits"](parabola, noise, UNEVEN)(M=1)
    table = folded("03")["bias_variance_table"](parabola, noise, UNEVEN, degrees=[1, 10])
    assert numbers(caption)[:2] == pytest.approx(expected, rel=0.03)
    assert list(table) == ["M = 1"]
    assert list(table["M = 1"]) == pytest.approx([*expected, sum(expected) + errors.var()], 0.03)


def test_a_number_is_the_standard_deviation_of_normal_noise():
    caption, _ = folded("03")["thirty_fits"](parabola, noise=0.5)(M=0)
    assert numbers(caption)[1] == pytest.approx(0.5**2 / 11, abs=1e-4)


def test_points_outside_the_unit_interval_are_refused():
    with pytest.raises(ValueError, match="between 0 and 1, but it runs from 0 to 2"):
        folded("03")["overfitting"](parabola, 0.2, np.linspace(0, 2, 11))


def test_excess_test_error_follows_the_inputs_and_the_noise():
    """Least squares on p normal inputs has a known excess, whatever their mean and covariance."""
    N, p, sd = 30, 3, 2
    beta = np.array([1.0, -2.0, 0.0])
    mixing = np.array([[1, 0.9, 0], [0, 0.3, 2], [0, 0, 5]])

    def data_set(rng):
        X = 3 + rng.normal(size=(N, p)) @ mixing
        return X, X @ beta + rng.normal(0, sd, N), beta

    expected = sd**2 * (1 / N + (1 + 1 / N) * p / (N - p - 2))
    in_07 = folded("07")["excess_errors"](data_set, repeats=60, steps=1)["forward stepwise"]
    in_09 = folded("09")["fit_four_methods"](lambda rng: data_set(rng)[:2], beta, repeats=60)
    for errors in (in_07[:, p], in_09["excess"][:, 0, p]):
        assert errors.mean() == pytest.approx(expected, rel=0.25)


def test_the_switch_draws_the_parts_of_the_error():
    estimates = np.array([[1.2, 0.5], [0.0, -0.5]])  # of the slopes 1 and 0, in two data sets
    miss = np.broadcast_to((estimates - [1, 0])[:, None, None], (2, 4, 3, 2))
    figure = folded("09")["split_error"]({"miss": miss})
    for show, height in {"squared bias": 0.16, "variance": 0.36 + 0.25, "total": 0.77}.items():
        _, (left, _) = figure(show=show)
        assert np.allclose([line.get_ydata() for line in left.lines], height)


@pytest.mark.sweep
def test_the_squared_bias_has_the_shape_of_the_books_figure_and_the_whole_error_has_not():
    book = json.loads(BOOK.read_text("utf-8"))
    printed = book["best_subset"] + book["forward_stagewise"]
    likeness = {"squared bias": [], "total": []}
    for seed in range(5):
        _, _, beta = helpers.figure_3_6_problem(np.random.default_rng(seed))

        def data_set(rng, beta=beta):
            X, y, other_beta = helpers.figure_3_6_problem(rng)
            return X, y + X @ (beta - other_beta)

        figure = folded("09")["split_error"](folded("09")["fit_four_methods"](data_set, beta))
        for show, correlations in likeness.items():
            _, (left, _) = figure(show=show)
            subset, _, _, stagewise = (line.get_ydata() for line in left.lines)
            correlations.append(np.corrcoef([*subset, *stagewise], printed)[0, 1])
    assert np.median(likeness["squared bias"]) > 0.97
    assert min(likeness["squared bias"]) > 0.93
    assert max(likeness["total"]) < 0.89  # which the plain curve 1/k scores


def test_searching_first_scores_each_size_as_separate_fits_do():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(30, 6))
    y = X[:, 4] + rng.normal(size=30)
    subsets = helpers.textbook.forward_stepwise(X, y, 3)
    errors = helpers.textbook.cross_validate(lambda X, y: subsets, X, y, np.arange(30) % 10)
    assert np.allclose(folded("09")["search_first"](X, y, 3), errors.mean(axis=1))


DATA = {
    "arrays": lambda: [table.to_numpy() for table in helpers.load_prostate()],
    "cement": helpers.load_cement,
    "credit": helpers.load_credit,
    "hitters": helpers.load_hitters,
    "schools": lambda: (helpers.load_schools()[0], helpers.load_schools()[1]["reading"]),
}


@pytest.mark.parametrize("name", DATA)
def test_the_coefficient_paths_name_the_input_that_moves_next(name):
    X, y = DATA[name]()
    caption, (left, _) = folded("07")["coefficient_paths"](X, y)(step=3)
    X = pd.DataFrame(X).rename(columns=lambda j: f"x{j + 1}" if name == "arrays" else j)
    residual = pd.Series(y, X.index)
    slopes = pd.Series(0.0, X.columns)
    for _ in range(3):
        chosen = X.corrwith(residual).abs().idxmax()
        step = np.polyfit(X[chosen], residual, 1)[0]
        slopes[chosen] += step
        residual = residual - step * X[chosen]
    assert caption.endswith(f"next is {X.corrwith(residual).abs().idxmax()}")
    assert np.allclose([line.get_ydata()[-1] for line in left.lines[:-1]], slopes)


def test_the_coefficient_paths_say_that_they_need_numbers_and_one_output():
    with pytest.raises(ValueError, match="has the factors"):
        folded("07")["coefficient_paths"](*helpers.load_wages())
    with pytest.raises(ValueError, match="needs one output"):
        folded("07")["coefficient_paths"](*helpers.load_schools())
