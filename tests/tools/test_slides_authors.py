"""An author's own notebook: what is wrong in it is put right, or is named in the terminal."""

import shutil
from base64 import b64decode
from pathlib import Path

import nbformat
import pytest
from browser import require_chromium
from exports import code, handout, markdown, read, shown, slides, text, words
from nbformat.v4 import new_notebook, new_output

from seminar_tools.export import deck_html, export, handout_html
from seminar_tools.export.offline import parse
from seminar_tools.export.pages import notebook_language, sections

TESTS = Path(__file__).parents[1]
CASES = TESTS / "cases/notebooks"
COURSE = TESTS.parent / "notebooks"
sweep = pytest.mark.sweep


@pytest.fixture
def exported(tmp_path, capsys):
    """Export cells or a notebook under a name; return the page and the terminal's warnings."""

    def make(notebook, name="mine", **options):
        if isinstance(notebook, list):
            notebook = new_notebook(cells=notebook)
        nbformat.write(notebook, tmp_path / f"{name}.ipynb")
        export([tmp_path / f"{name}.ipynb"], tmp_path / "out", **{"run": False, **options})
        return read(tmp_path / "out" / f"{name}.html"), capsys.readouterr().err

    return make


@pytest.fixture
def no_browser(monkeypatch):
    monkeypatch.delenv("SEMINAR_BROWSER", raising=False)
    monkeypatch.setattr("seminar_tools.export.chrome._BROWSERS", ())


def case(name):
    return nbformat.read(CASES / f"{name}.ipynb", 4)


@sweep
def test_each_faulty_formula_is_named_by_its_cell_and_no_sound_one(exported):
    require_chromium()
    notebook = case("broken_quietly")
    notebook.cells += [
        text(r"$\newcommand{\RSS}{\mathrm{RSS}}$", "skip"),
        text(r"Sound: $\RSS$, $\bm\beta^{\bm{a}}$, $a<b$, \eqref{later} $$x \tag1\label{later}$$"),
        text(r"Brace $\frac{a}{b$", "notes"),
        text(r"Unseen $\nonsense$", tags=["remove-cell"]),
    ]
    _, terminal = exported(notebook)
    first, second = (line for line in terminal.splitlines() if "formula" in line)
    assert "Cell 4 (## 図)" in first and r"Undefined control sequence \lamda" in first
    assert "Cell 8 (Brace" in second and "Missing close brace" in second


def test_without_a_browser_the_terminal_says_that_formulas_were_not_checked(exported, no_browser):
    assert "were not checked" in exported([text("# $x$")])[1]
    assert "were not checked" not in exported([text("# x")])[1]


def test_a_browser_that_fails_costs_only_the_check(exported, monkeypatch):
    monkeypatch.setenv("SEMINAR_BROWSER", shutil.which("false") or "false")
    page, terminal = exported([text("# $x$")])
    assert "were not checked" in terminal and words(sections(page), ".math") == ["x"]


def test_formulas_that_are_as_released_need_no_browser(exported, no_browser):
    template = nbformat.read(COURSE / "my_chapter.ipynb", 4)
    template.cells[0].source += "\n\nMy name"
    assert "were not checked" not in exported(template, "my_chapter")[1]
    template.cells[0].source += " $x$"
    assert "were not checked" in exported(template, "my_chapter")[1]


@sweep
def test_pyplot_draws_japanese_unasked_and_boxes_are_named(exported):
    plot = "plt.figure(figsize=(1, 1)).text(0, 0, '{}'); plt.gca(); plt.show()"
    cells = [
        code(f"import matplotlib.pyplot as plt; {plot.format('主')}"),
        code(plot.format("成")),
        code(f"plt.rcParams['font.family'] = 'DejaVu Sans'; {plot.format('主')}"),
        code(plot.format("成")),
    ]
    page, terminal = exported(cells, run=True)
    pictures = [b64decode(image["src"].split(",")[1]) for image in sections(page).select("img")]
    assert pictures[0] != pictures[1] and pictures[0] != pictures[2]
    named = [line.split("Cell ")[1][0] for line in terminal.splitlines() if "as boxes" in line]
    assert named == ["3", "4"]


def test_a_notebook_that_names_no_language_is_in_that_of_its_text():
    assert '<html lang="ja"' in deck_html(case("japanese_unmarked"), Path())
    glossed = [text("# Shrinkage"), text("In Japanese, 縮小する."), text("More.")]
    assert notebook_language(new_notebook(cells=glossed)) == "en"
    assert notebook_language(new_notebook(cells=[text("# 线性回归")])) == "en"


@pytest.mark.parametrize(
    "release, name, saved_as, is_prose",
    [
        ("eadeff4", "route-60", "route-60", False),
        ("eadeff4", "my_chapter", "my_chapter", False),
        ("f250bd6", "00_start_here", "my_talk", False),
        ("f250bd6", "00_start_here", "00_start_here", True),
    ],
)
def test_notes_are_handed_out_only_in_a_chapter(
    exported, no_browser, tmp_path, release, name, saved_as, is_prose
):
    notebook = nbformat.read(TESTS / "released" / release / f"{name}.ipynb", 4)
    notebook.cells[1:] = [text("## UNSURE\n\nSkip it if asked.", "notes"), text("Read.", "skip")]
    notebook.cells[1].id = "00-001"  # as the chapter's own
    _, terminal = exported(notebook, saved_as, kind="handout", markdown=True)
    for file in (tmp_path / "out").glob(f"{saved_as}.*"):
        assert ("UNSURE" in read(file)) == is_prose and "Read." in read(file)
    assert ("Notes cells are for the speaker" in terminal) != is_prose


def test_a_macro_in_the_notes_still_serves_the_handout():
    page = sections(handout(text(r"Private $\def\a{1}$", "notes"), text(r"$\a$")))
    assert words(page, ".math") == [r"\def\a{1}", r"\a"] and "Private" not in page.text


@pytest.mark.parametrize("render", [deck_html, handout_html])
def test_a_link_to_no_heading_is_named_and_keeps_its_words(render):
    cells = [text("## A b <a name='c'></a>"), text("[one](#A-b-) [two](#c) [three](#a-b)")]
    warnings = []
    page = sections(render(new_notebook(cells=cells), Path(), warn=warnings.append))
    assert words(page, "a[href]") == ["one", "two"] and "three" in page.text
    (warning,) = warnings
    assert warning.startswith("Cell 2 ") and "#a-b," in warning


def test_an_anchor_inside_a_heading_is_not_repeated_in_the_contents():
    page = parse(handout(text('## 発展<span id="%E7%99%BA%E5%B1%95"></span>'), text("## *b*")))
    assert [link.decode_contents() for link in page.select(".contents a")] == ["発展", "<em>b</em>"]
    assert page.find(id="%E7%99%BA%E5%B1%95").parent["id"] == "発展"


def test_markdown_files_get_bold_and_bm_in_a_form_that_sites_read():
    source = r"これは**「縮小」**と**太字**です。$\bm{y} \bmod a \\bm$"
    posted = r"これは **「縮小」** と**太字**です。$\boldsymbol{y} \bmod a \\bm$"
    assert markdown(text(source), end=".zenn.md") == posted
    own = r"$\newcommand{\bm}[1]{\boldsymbol{#1}} \bm{y}$"
    assert markdown(text(own), end=".zenn.md") == own


PIXEL = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
)
LOGO = f"<img src='data:image/png;base64,{PIXEL}'>"


@pytest.mark.parametrize(
    "source",
    [
        f"{LOGO}\n\n# Lasso\n\nby me",
        f"<center>{LOGO}<h1>Lasso</h1>by me</center>",
        f"$\\newcommand{{\\b}}{{b}}$\n\n# Lasso\n\n{LOGO} by me",
    ],
)
def test_a_logo_or_macros_may_come_before_a_slides_heading(source):
    first, second = slides(text("## Before"), text(source))
    assert words(first) == ["Before"]
    assert words(second, "header") == ["Lasso"] and words(second, ".step") == ["by me"]
    assert len(second.select(".step img")) == 1
    assert ("newcommand" in second.text) == ("newcommand" in source)


def test_a_heading_after_words_or_in_a_fold_starts_no_slide():
    fold = "<details>\n\n## Inside\n\n</details>"
    assert len(slides(text("## One"), text("$x$\n\n## Two"), text(fold))) == 1


@pytest.mark.parametrize("role", [None, "fragment"])
def test_an_answer_waits_for_a_click_without_being_told_to(role):
    answer = "<details><summary>Answer</summary>Yes</details>"
    (slide,) = slides(text(f"## Is it?\n\n{answer}"), text("And this?"), text(answer, role))
    assert words(slide, ".step") == ["", "Answer Yes And this?", "Answer Yes"]


@pytest.mark.parametrize("title", ["Cues", "発表メモ"])
def test_a_cue_typed_like_the_talks_own_is_only_for_the_speaker(title):
    cue = f"<details><summary>{title}</summary>\n\nUNSURE\n\n</details>"
    assert cue.partition("\n")[0] in read(COURSE / "route.ipynb") + read(COURSE / "ja/route.ipynb")
    cells = [text("## One"), text(cue), text(f"## Two\n\n{cue}")]
    assert [words(slide) for slide in slides(*cells)] == [["One"], ["Two"]]
    assert [words(slide, ".notes") for slide in slides(*cells)] == [["UNSURE"]] * 2
    assert "UNSURE" not in handout(*cells, text(cue, "skip"))


def test_notes_that_a_reader_adds_to_a_chapter_are_not_handed_out():
    notebook = nbformat.read(COURSE / "12_summary.ipynb", 4)
    notebook.cells[1:] = [text("UNSURE", "notes")]
    warnings = []
    page = handout_html(notebook, COURSE, warn=warnings.append, file_name="12_summary.ipynb")
    assert "UNSURE" not in page and "(1 here)" in warnings[0]


def test_hidden_code_stays_out_of_a_talks_handout():
    notebook = nbformat.read(COURSE / "route-60.ipynb", 4)
    notebook.cells[1:] = [code("UNSURE", tags=["hide-input"])]
    assert "UNSURE" not in handout_html(notebook, COURSE, file_name="route-60.ipynb")


@pytest.mark.parametrize(
    "last_line, value, is_kept",
    [
        ("plt.title('a')", "Text(0.5, 1.0, 'a')", False),
        ("ax.plot(x)", "[<matplotlib.lines.Line2D at 0x7f8f>]", False),
        ("plt.hist(x)", "(array([1.]),\n array([0., 1.]),\n <BarContainer object of 1>)", False),
        ("X.plot()", "<Axes: >", False),
        ("ax.set_xlim(0, 1)", "(0.0, 1.0)", False),
        ("plt.xlim(0, 1)\nlow, high", "(0.0, 1.0)", True),
    ],
)
def test_what_a_plotting_call_returns_is_left_out(last_line, value, is_kept):
    result = new_output("execute_result", {"text/plain": value})
    (with_plot,) = slides(code(last_line, result, shown({"image/png": PIXEL})))
    (alone,) = slides(code(last_line, result))
    assert bool(with_plot.select("pre.text")) == is_kept and with_plot.img
    assert alone.select("pre.text")


@pytest.mark.parametrize(
    "source, sign",
    [
        (r"Big $\lambda is bad", r"\lambda"),
        ("If $a is big, $b$ is not", "$"),
        ("$$\na = b\n\n+ c\n$$", "$$"),
        (r"\[ \beta = 0 \]", r"\beta"),
        (r"Sound: $\beta$, `\beta`, `df$x`, C:\Users\me, US$ 5, $5", None),
        (r"Prices in \$", None),
    ],
)
def test_tex_outside_a_formula_is_named(source, sign):
    warnings = []
    deck_html(new_notebook(cells=[text(source)]), Path(), warn=warnings.append)
    assert len(warnings) == bool(sign)
    assert all(f"outside any formula: {sign}. " in warning for warning in warnings)
