"""Run each chapter with its claims, and make its pages from that one run."""

import copy
import re
import symtable
from functools import cache

import chapters
import pandas as pd
import pytest
from browser import audit, chromium
from built import stored
from nbformat.v4 import new_code_cell

from seminar_helpers import (
    load_credit,
    load_hitters,
    load_prostate,
    load_schools,
    load_wages,
    set_language,
    show_source,
    textbook,
)
from seminar_helpers.mime import FRAMES
from seminar_tools.export import deck_html, handout_html
from seminar_tools.export.execute import execute

FOLDER = chapters.FOLDERS["en"]
STEMS = [source.stem for source in chapters.SOURCES]
every_chapter = pytest.mark.parametrize("source", chapters.SOURCES, ids=STEMS)
every_language = pytest.mark.parametrize("language", chapters.FOLDERS)
# The quick tests run each chapter with its "Going further" removed.
core_then_whole = pytest.mark.parametrize(
    "whole", [False, pytest.param(True, marks=pytest.mark.sweep)], ids=["core", "whole"]
)

# Names that Japanese writes in Latin letters
NOT_ENGLISH = {"rmse", "lasso", "cook"}

RECORD = """
from matplotlib.text import Text as __Text
from seminar_helpers.figures.live import LiveFigure as __Live
__labels, __draw, __figures, __show = set(), __Text.draw, [], __Live._ipython_display_
__Text.draw = lambda text, renderer: __labels.add(text.get_text()) or __draw(text, renderer)
__Live._ipython_display_ = lambda figure: __figures.append(figure) or __show(figure)
"""

# As a reader might: change every table in place, then give every name another value.
REBIND = """
def __rebind():
    import numpy as np, pandas as pd

    def frames():
        ends = [{c.name: c.values[-1] for c in figure.controls} for figure in __figures]
        return [figure.painter.paint(end).tobytes() for figure, end in zip(__figures, ends)]

    before = frames()
    for name in NAMES:
        value = globals().get(name)
        if isinstance(value, pd.DataFrame | pd.Series):
            value.iloc[:] = value.iloc[::-1].to_numpy()
        elif isinstance(value, np.ndarray) and value.flags.writeable:
            value[...] = 0
        globals()[name] = None
    return [old == new for old, new in zip(before, frames())]

__rebind()
"""


@cache
def run(source, language, whole):
    """Every live figure is drawn at all combinations of its controls' ends and starts."""
    written = chapters.read(source) if whole else chapters.core(chapters.read(source))
    checked = written if language == "en" else []  # the claims check both editions' numbers
    notebook = chapters.assemble(written, language, source.stem[:2])
    for cell, built in zip(notebook.cells, stored(source.stem, language).cells):
        if "attachments" in built:
            cell.attachments = built.attachments
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    symbols = symtable.symtable(code, "chapter", "exec").get_symbols()
    names = [s.get_name() for s in symbols if s.is_assigned() and s.get_name()[0] != "_"]
    key_frames = "[len(figure.key_frames) for figure in __figures]"
    probes = [key_frames, REBIND.replace("NAMES", repr(names)), "print(*__labels, sep='\\n')"]
    notebook.cells += [
        *chapters.claims(checked, language),
        *map(new_code_cell, probes),
    ]
    notebook.cells.insert(0, new_code_cell(RECORD))
    done = execute(notebook, FOLDER, frames="ends")
    del done.cells[0]
    return done


def outputs(notebook, kind):
    """The outputs that have this MIME type."""
    shown = [out for cell in notebook.cells for out in cell.get("outputs", [])]
    return [out for out in shown if kind in out.get("data", {})]


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@every_chapter
@core_then_whole
def test_chapter_runs_without_a_warning_and_its_claims_hold(source, whole):
    for cell in run(source, "en", whole).cells:
        outputs = cell.get("outputs", [])
        assert [out.text for out in outputs if out.get("name") == "stderr"] == []
        assert "np.False_" not in str(outputs) and "'False'" not in str(outputs), cell.source


@every_chapter
@core_then_whole
def test_nothing_that_a_reader_assigns_changes_a_figure(source, whole):
    same = eval(run(source, "en", whole).cells[-2].outputs[-1].data["text/plain"])
    assert all(same) and (same or source.stem == "12_summary")


@every_chapter
@core_then_whole
def test_each_figure_has_alternative_text_and_frames_for_paper(source, whole):
    assert (
        min(eval(run(source, "en", whole).cells[-3].outputs[0].data["text/plain"]), default=2) >= 2
    )
    for output in outputs(run(source, "en", whole), "image/png"):
        live = output.data.get(FRAMES)
        alt = live["alt"] if live else output.metadata.get("image/png", {}).get("alt", "")
        assert len(alt.split()) >= 5


@every_chapter
@every_language
def test_the_code_that_a_stored_chapter_shows_is_the_packages(source, language):
    set_language(language)
    for cell in stored(source.stem, language).cells:
        if cell.cell_type == "code" and "show_source(textbook." in cell.source:
            current = eval(cell.source, {"show_source": show_source, "textbook": textbook})
            assert cell.outputs[0].data["text/markdown"] == current.data, "build it again"


@pytest.mark.sweep
@every_chapter
def test_japanese_figures_controls_and_tables_have_no_english_left(source):
    done = run(source, "ja", True)
    shown = [done.cells[-1].outputs[0].text] if done.cells[-1].outputs else []
    for output in outputs(done, FRAMES):
        shown += [f"{c['name']} {c['labels']}" for c in output.data[FRAMES]["controls"]]
    for output in outputs(done, "text/html"):
        shown += re.findall("<th[ >].*?</th>", output.data["text/html"])
    data = [load() for load in (load_credit, load_hitters, load_prostate, load_wages)]
    columns = [name for X, y in data for name in (*X, *pd.get_dummies(X), y.name)]
    columns += [name for table in load_schools() for name in table]
    assert words(shown) - words(columns) - NOT_ENGLISH == set()


def words(texts):
    plain = re.sub(r"\$.*?\$|<.*?>", "", " ".join(texts))
    found = re.findall("[a-z]{4,}", plain.lower())
    return {word for word in found if word.strip("abcde")}  # which name chapter 04's nodes


@pytest.mark.sweep
@every_chapter
@every_language
@pytest.mark.parametrize("render", [deck_html, handout_html])
def test_page_is_fit_to_show(render, source, language, browser, tmp_path):
    notebook = copy.deepcopy(run(source, language, True))
    del notebook.cells[len(stored(source.stem, language).cells) :]
    (tmp_path / "page.html").write_text(render(notebook, FOLDER, STEMS), "utf-8")
    assert audit(browser, tmp_path / "page.html") == []
