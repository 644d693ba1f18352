"""The map of the searches, against R's numbers and the package's own searches."""

import json
from pathlib import Path

import numpy as np
import pytest

import seminar_helpers as sh
from seminar_helpers.figures.search_map import marked_map, search_map

REFERENCE = Path(__file__).parents[1] / "reference" / "lm_cement.json"
SEARCHES = dict(best=sh.best_subset, forward=sh.forward_stepwise, backward=sh.backward_stepwise)


def drawn(figure, k):
    """The number in each box, and the boxes that are lit and chosen, as they are on the page."""
    (ax,) = figure.painter.whole_figure({"k": k}).axes
    names, numbers = ax.texts[::2], ax.texts[1::2]

    def inside(boxes):
        paths = boxes.get_paths()
        return [t.get_text() for p in paths for t in names if p.contains_point(t.get_position())]

    values = {name.get_text(): float(number.get_text()) for name, number in zip(names, numbers)}
    return values, inside(ax.collections[-2]), inside(ax.collections[-1])


@pytest.mark.parametrize(("score", "key"), [("RSS", "rss"), ("leave-one-out", "leave_one_out")])
def test_each_box_has_the_number_that_r_finds(score, key):
    subsets = json.loads(REFERENCE.read_text("utf-8"))["subsets"]
    expected = {" ".join(s["variables"]) or "no input": s[key] for s in subsets}
    values, _, _ = drawn(search_map(*sh.load_cement(), "best", score), 0)
    assert values == pytest.approx(expected, rel=5e-4 if score == "RSS" else 5e-3)


def test_forward_never_scores_the_best_pair_and_backward_the_best_input():
    _, lit, chosen = drawn(search_map(*sh.load_cement(), "forward"), 2)
    assert lit == ["no input", "x1", "x2", "x3", "x4", "x1 x4", "x2 x4", "x3 x4"]
    assert chosen == ["no input", "x4", "x1 x4"]
    _, lit, chosen = drawn(search_map(*sh.load_cement(), "backward"), 1)
    assert chosen == ["x1 x2 x3 x4", "x1 x2 x4", "x1 x2", "x2"]
    assert "x4" not in lit and len(lit) == 10


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("p", [1, 3, 4])
def test_on_arrays_the_map_takes_the_path_of_the_search(search, p):
    X, y, _ = sh.figure_3_6_problem(np.random.default_rng(p), N=12, p=p)
    path = SEARCHES[search](X, y)
    figure = search_map(X, y, search)
    _, _, chosen = drawn(figure, figure.key_frames[-1]["k"])
    assert set(chosen) == {" ".join(sorted(path.variables(k))) or "no input" for k in range(p + 1)}
    (k,) = figure.controls
    assert k.values[k.start] == (p if search == "backward" else 0)


def test_long_names_get_a_key():
    X, y = sh.load_prostate()
    figure = search_map(X[["lcavol", "svi"]], y, "best")
    assert figure.painter.whole_figure({"k": 0}).axes[0].get_xlabel() == "x1 = lcavol,   x2 = svi"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: search_map(*sh.load_hitters(), "best"), "room for 4 inputs, and X has 19"),
        (lambda: search_map(*sh.load_wages(), "best"), "is a factor"),
        (lambda: search_map(*sh.load_cement(), "both"), "search must be one of 'best'"),
        (lambda: search_map(*sh.load_cement(), "best", "AIC"), "score must be one of"),
        (lambda: search_map(np.eye(9, 2), np.eye(9, 3), "best"), "y has 3 columns"),
        (lambda: search_map(np.eye(9, 2), np.arange(9), "best", "leave-one-out"), "not unique"),
        (lambda: marked_map(*sh.load_cement(), chosen=[["x5"]]), "not 'x5'"),
    ],
)
def test_the_map_says_what_it_needs(call, message):
    with pytest.raises(ValueError, match=message):
        call()
