"""The template from which a presenter writes a chapter of their own."""

import re
from pathlib import Path

import nbformat
import numpy as np
import pytest
from browser import audit, chromium
from matplotlib.figure import Figure
from sklearn.linear_model import Ridge

from seminar_helpers import load_hitters, load_prostate
from seminar_helpers.figures import titled
from seminar_tools.export import export
from seminar_tools.export.pages import handout_html, sections
from seminar_tools.export.typed import check_typed
from seminar_tools.fingerprint import fingerprint

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
TEMPLATES = {"en": NOTEBOOKS / "my_chapter.ipynb", "ja": NOTEBOOKS / "ja" / "my_chapter.ipynb"}
every_language = pytest.mark.parametrize("language", TEMPLATES)


@every_language
def test_the_template_is_untouched_by_its_fingerprint(language):
    notebook = nbformat.read(TEMPLATES[language], 4)
    about = {"language": language, "template": True, "fingerprint": fingerprint(notebook)}
    assert notebook.metadata.seminar == about


@every_language
def test_its_exercise_can_be_checked_in_a_handout(language):
    notebook = nbformat.read(TEMPLATES[language], 4)
    [box] = sections(handout_html(notebook, NOTEBOOKS)).select(".exercise")
    solution = re.search("```python(.*)```", notebook.cells[-1].source, re.DOTALL)[1]
    by_trace = (
        "my_df = lambda X, k: np.trace(X @ np.linalg.inv(X.T @ X + k * np.eye(len(X.T))) @ X.T)"
    )
    statuses = [
        check_typed(box["data-name"], "my_df", box["data-definition"], answer, []).status
        for answer in (box["data-stub"], solution, by_trace, solution.replace("**2", ""))
    ]
    assert statuses == ["not attempted", "passed", "passed", "mistake"]


@pytest.mark.sweep
def test_the_answer_to_its_question_is_true():
    X, y = load_prostate("train")
    inputs = (X - X.mean()) / X.std()
    fits = np.array([Ridge(alpha).fit(inputs, y).coef_ for alpha in (0, 10, 100, 1000)])
    changes_sign = np.ptp(np.sign(fits), axis=0) > 0
    assert list(X.columns[changes_sign]) == ["age", "lcp", "gleason"]
    assert (fits[0, changes_sign] < 0).all() and (fits[2, changes_sign] > 0).all()
    assert (np.diff(np.linalg.norm(fits, axis=1)) < 0).all()


@every_language
def test_its_figure_draws_the_data_that_it_is_given_and_reads_no_other(language):
    cells = nbformat.read(TEMPLATES[language], 4).cells
    [source] = [cell.source for cell in cells if cell.source.startswith("def watch_ridge")]
    only_imports = {"np": np, "titled": titled, "explore": lambda frame, stage, **_: (frame, stage)}
    exec(source, only_imports)
    X, y = load_hitters()
    X = X[["Hits", "Years", "Walks"]]
    frame, stage = only_imports["watch_ridge"](X, y)
    stage(fig := Figure())
    frame(ax := fig.axes[0], penalty=100)
    heights = [bar.get_height() for bar in ax.patches]
    assert heights == pytest.approx(Ridge(100).fit((X - X.mean()) / X.std(), y).coef_)
    assert ax.get_ylim()[0] <= min(heights) and max(heights) < ax.get_ylim()[1]


@pytest.mark.sweep
@pytest.mark.parametrize("kind", ["slides", "handout"])
@every_language
def test_it_runs_and_exports(language, kind, tmp_path):
    [page] = export([TEMPLATES[language]], tmp_path, kind=kind)
    body = sections(page.read_text("utf-8"))
    assert len(body.select("section")) == 3 and len(body.select("figure.live")) == 1
    assert "def watch_ridge" not in body.text
    assert "remove-cell" not in body.text and not body.select("[data-left-out]")
    with chromium() as browser:
        assert audit(browser, page) == []
