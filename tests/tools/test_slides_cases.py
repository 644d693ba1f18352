"""Other people's notebooks: what an export cannot show is named, in the page and the terminal."""

from pathlib import Path

import nbformat
import pytest
from browser import audit, chromium, open_page
from exports import code, handout, markdown, printed, read, shown, slides, text, words
from nbformat.v4 import new_notebook
from playwright.sync_api import expect

from seminar_helpers.mime import FOR_EXPORT
from seminar_tools.export import ExportError, deck_html, export, handout_html
from seminar_tools.export.cells import WIDGET
from seminar_tools.export.offline import parse
from seminar_tools.export.pages import sections

CASES = Path(__file__).parents[1] / "cases/notebooks"
RUN = pytest.mark.sweep  # for the cases that need a kernel


@pytest.fixture(autouse=True)
def formulas_unchecked(monkeypatch):
    """The check starts a browser for each export, and has tests of its own."""
    monkeypatch.setattr("seminar_tools.export.writing.tex_warnings", lambda *arguments: [])


@pytest.fixture
def exported(tmp_path, capsys):
    def make(name, **options):
        path = CASES / f"{name}.ipynb"
        options.setdefault("run", any("outputs" in c for c in nbformat.read(path, 4).cells))
        (page,) = export([path], tmp_path, **options)
        return sections(page.read_text("utf-8")), capsys.readouterr().err

    return make


@pytest.mark.parametrize(
    "name",
    ["video", "mermaid", *(pytest.param(n, marks=RUN) for n in ("plotly", "nbagg", "animation"))],
)
def test_what_cannot_be_shown_leaves_one_line_and_names_its_cell(exported, name):
    page, terminal = exported(name)
    assert len(page.select(".left-out")) == 1
    assert f"{name}.ipynb: Cell " in terminal and "cannot be shown" in terminal
    for tag in page.select(".left-out, pre[data-language=python]"):
        tag.extract()
    assert page.text.strip() == "Case" and page.select("input, button, img") == []


@RUN
def test_interact_shows_its_plot_at_the_starting_values(exported):
    page, terminal = exported("interact")
    assert len(page.select("img[src^='data:image/png']")) == len(page.select(".left-out")) == 1
    assert "Cell 2 (import ipywidgets" in terminal


@RUN
def test_a_progress_bar_is_left_out_without_a_word(tmp_path):
    cell = code("from tqdm.notebook import tqdm\nprint(sum(tqdm(range(4))))", tags=["hide-input"])
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "a.ipynb")
    (deck,) = export([tmp_path / "a.ipynb"], tmp_path)
    assert sections(deck.read_text("utf-8")).text.strip() == "6"


def everything(name, folder, **options):
    """The text of a case in each format."""
    path, texts = CASES / f"{name}.ipynb", {}
    for kind in ("slides", "handout"):
        for file in export([path], folder / kind, kind=kind, markdown=kind == "handout", **options):
            texts[f"{kind}{''.join(file.suffixes)}"] = read(file)
    return texts


def test_what_a_tag_removes_is_in_no_export(tmp_path):
    for page in everything("book_tags", tmp_path, run=False).values():
        assert "six times seven" in page and "TEACHER" not in page and "HIDDEN" not in page


@pytest.mark.parametrize("render", [deck_html, handout_html])
@pytest.mark.parametrize("dash", "-_")
def test_each_tag_removes_its_own_part(render, dash):
    cells = [
        text("# a", tags=["screen-only"]),
        text("## SECRET $\\def\\a{SECRET}$", "skip", tags=[f"remove{dash}cell"]),
        text("## SECRET", "skip", tags=[f"remove{dash}input"]),
        code("SECRET", printed("SECRET"), role="notes", tags=[f"remove{dash}cell"]),
        code("SECRET", printed("b"), tags=[f"remove{dash}input", "show-input"]),
        code("c", printed("SECRET"), shown({"text/html": "SECRET"}), tags=[f"remove{dash}output"]),
        code("", printed("SECRET"), shown({"text/plain": "d"}), tags=[f"remove{dash}stdout"]),
        code("", shown({"text/html": "SECRET", FOR_EXPORT: {"text/plain": "e"}})),
        code("", shown({"text/html": "SECRET", FOR_EXPORT: {}})),
    ]
    page = render(new_notebook(cells=cells), Path())
    assert "SECRET" not in page and words(sections(page), "section") == ["a b c d e"]


def test_cues_and_screen_only_cells_stay_out_of_what_is_handed_out():
    cells = text("a"), text("cue", "notes", tags=["speaker-only"]), text("b", tags=["screen-only"])
    assert words(sections(handout(*cells)), "section") == ["a b"]
    assert markdown(*cells) == "a"


def test_footnotes_are_kept_in_every_format(tmp_path):
    notes = ["Measured on the north field.", "Almanac", "南の田で測った値です。"]
    for name, page in everything("footnotes", tmp_path, run=False).items():
        if name.endswith(".html"):
            assert words(sections(page), ".footnote") == notes
            assert words(sections(page), "sup") == ["1", "2", "3"]
        else:
            assert page.strip() == nbformat.read(CASES / "footnotes.ipynb", 4).cells[0].source


def test_footnotes_across_cells():
    cells = [
        text("## a\nx[^n] y[^far] [^a-z]\n\n[^n]: first\n\n    more", "slide"),
        text("## b\nz[^n]\n\n[^n]: second $x$", "slide"),
        text("## c\n\n[^far]: from afar\n\n[^spare]: never cited", "slide"),
    ]
    assert [words(slide)[0] for slide in slides(*cells)] == [
        "a x 1 y 2 [^a-z] first more from afar",
        "b z 3 second x",
        "c never cited",
    ]
    assert markdown(*cells, end=".zenn.md").split("\n\n") == [
        *("## a", r"x[^1] y[^2] \[^a-z\]", "[^1]: first", "    more", "[^2]: from afar"),
        *("## b", "z[^3]", "[^3]: second $x$", "## c", "never cited"),
    ]


def test_starred_tex_is_not_respelt(tmp_path):
    tex = nbformat.read(CASES / "starred_tex.ipynb", 4).cells[0].source.split("$$")[1].split()
    for name, page in everything("starred_tex", tmp_path, run=False).items():
        assert name.endswith(".html") or page.split()[3:-1] == tex


def test_a_bare_address_is_a_link_but_a_files_name_is_not():
    (slide,) = slides(text("See https://example.org/a_b_c, and textbook.py."))
    assert [link["href"] for link in slide.select("a")] == ["https://example.org/a_b_c"]


@RUN
def test_a_wide_table_is_printed_in_parts_that_can_be_read(exported, tmp_path):
    whole = exported("wide_table", kind="handout")[0].table
    with chromium() as browser, open_page(browser, tmp_path / "wide_table.html") as (page, _):
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        assert page.locator("table:visible").count() == 1
        page.emulate_media(media="print")
        parts = page.locator("table:visible").all()
        assert all(part.bounding_box()["width"] < 174 / 25.4 * 96 for part in parts)
        size = "t => parseFloat(getComputedStyle(t).fontSize) * t.currentCSSZoom * 0.75"
        assert min(part.evaluate(size) for part in parts) > 6.5  # points
        tables = [parse(part.inner_html()).select("tr") for part in parts]
    for row, *pieces in zip(whole.select("tr"), *tables, strict=True):
        name, *values = words(row, "th, td")
        assert {words(piece, "th, td")[0] for piece in pieces} == {name}
        assert [value for piece in pieces for value in words(piece, "th, td")[1:]] == values


def test_raw_html_is_applied_and_front_matter_is_no_slide(exported):
    page, _ = exported("raw_cells")
    assert words(page) == ["Case strong"] and page.b.text == "strong"


def test_a_slide_that_will_scroll_is_named(exported):
    assert "Cell 1 (## Case) starts a slide so long" in exported("long_section")[1]
    assert "Cell" not in exported("bare_eqref")[1]


@RUN
def test_a_failing_notebook_is_pointed_to_no_run(exported):
    with pytest.raises(ExportError, match="Cell 3 .*--no-run"):
        exported("stale_last_cell")
    page, terminal = exported("stale_last_cell", run=False)
    assert words(page) == ["Case 1 + 1"] and "2 of its code cells had not been run" in terminal


def test_a_stored_live_figure_is_its_still_picture():
    stored = [
        {WIDGET: {"model_id": "gone"}, FOR_EXPORT: {}},
        {"image/png": "AAAA"},
        {"text/markdown": "Run All", FOR_EXPORT: {"text/markdown": "*Still.*"}},
    ]
    (slide,) = slides(code("figure()", *map(shown, stored)))
    assert words(slide) == ["Still."] and slide.img


def test_maths_in_an_output_is_marked_unless_the_output_opts_out():
    html = r"<th>$R^2$ \(a\)</th><code>$b$</code><p class='mathjax_ignore'><i>$c$</i></p>"
    (slide,) = slides(text("## a"), code("", shown({"text/html": html})))
    assert words(slide, ".math") == ["R^2", "a"]


@RUN
def test_the_cases_in_a_browser(exported, tmp_path):
    with chromium() as browser:
        for name, formulas in {"skip_macro": 2, "bare_eqref": 2, "table_maths": 1}.items():
            assert len(exported(name)[0].select(".math")) == formulas
            assert audit(browser, tmp_path / f"{name}.html") == []
        with open_page(browser, tmp_path / "bare_eqref.html") as (page, _):
            signs = (
                page.locator(".math")
                .last.locator("use")
                .evaluate_all("all => all.map(use => use.dataset.c)")
            )
            assert "".join(chr(int(sign, 16)) for sign in signs) == "(1)"
        exported("details_output")
        with open_page(browser, tmp_path / "details_output.html") as (page, _):
            expect(page.locator("details p").first).to_be_hidden()
            page.locator("summary").click()
            expect(page.locator("details p").first).to_be_visible()
