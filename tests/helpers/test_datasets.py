"""The cement data against R, and the simulation of Figure 3.6 against its definition."""

import json
from pathlib import Path

import numpy as np
import pytest

from seminar_helpers import figure_3_6_problem, load_cement, textbook

REFERENCE = Path(__file__).parents[1] / "reference" / "lm_cement.json"


def test_every_subset_of_the_cement_data_has_the_rss_that_r_finds():
    X, y = load_cement()
    subsets = json.loads(REFERENCE.read_text("utf-8"))["subsets"]
    assert len(subsets) == 16
    for subset in subsets:
        columns = [X.columns.get_loc(name) for name in subset["variables"]]
        assert textbook.rss(X.to_numpy(), y.to_numpy(), columns) == pytest.approx(subset["rss"])


@pytest.mark.parametrize("correlation", [0, 0.3, 0.85])
def test_the_simulated_inputs_have_the_correlation_that_was_asked_for(correlation):
    X, _, _ = figure_3_6_problem(np.random.default_rng(0), 40_000, 3, correlation)
    expected = correlation + (1 - correlation) * np.eye(3)
    assert np.cov(X.T) == pytest.approx(expected, abs=0.03)


@pytest.mark.parametrize("correlation", [-0.1, 1, np.nan])
def test_a_correlation_that_the_simulation_cannot_give_is_refused(correlation):
    with pytest.raises(ValueError, match="correlation must be at least 0"):
        figure_3_6_problem(np.random.default_rng(0), correlation=correlation)
