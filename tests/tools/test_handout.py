"""Handouts: as a page, in a browser, on paper and as Markdown."""

import re

import nbformat
import numpy as np
import pandas as pd
import pytest
from browser import PHONE, audit, chromium, open_page, require_chromium
from exports import (
    BUTTONS,
    PLAY,
    SAMPLE,
    SLIDER,
    SWITCHES,
    code,
    expect_setting,
    figure,
    handout,
    markdown,
    printed,
    shown,
    text,
    words,
)
from markdown_it import MarkdownIt
from nbformat.v4 import new_notebook
from PIL import Image
from playwright.sync_api import expect

from seminar_helpers.mime import FOR_EXPORT
from seminar_tools.export import article, export, handout_html
from seminar_tools.export.markdown import to_html
from seminar_tools.export.offline import parse
from seminar_tools.export.pages import sections

ANSWER = "<details><summary>Answer</summary>\n\nIt is $42$, **exactly**.\n\n</details>"
COURSE = {"seminar": {"language": "en"}}


def test_a_handout_has_all_the_prose_and_the_code_that_is_not_folded():
    cells = [
        text("# Title", "slide"),
        code("setup", printed("kept"), role="skip", jupyter={"source_hidden": True}),
        text("### Exercise", "skip"),
        code(
            "stub",
            shown({"text/plain": "Not attempted", FOR_EXPORT: {}}),
            tags=["hide-input"],
        ),
        text("prose", "notes"),
        text("more", "subslide"),
        code("def frame(ax): ...\nexplore(frame)", printed("drawn")),
        text(ANSWER, "fragment"),
    ]
    cells[4].id = "01-004"  # as the chapter's own
    page = sections(handout(*cells, **COURSE))
    assert " ".join(words(page, "section")) == (
        "Title kept Exercise stub prose more drawn Answer It is 42 , exactly ."
    )
    assert page.select("details[open]") == []
    assert "stub" not in sections(handout(*cells)).text  # someone's own hide-input
    assert "stub" not in sections(handout(*cells, seminar={"template": True})).text


@pytest.fixture(scope="module")
def notebook():
    wide = pd.DataFrame([[123456789] * 20]).to_html()
    return new_notebook(
        cells=[
            text("# 過学習"),
            text("## Maths\n\n$$" + "x + " * 30 + "y \\tag{3.6}$$\n\n" + ANSWER),
            code("print('" + "long " * 40 + "')", shown({"text/html": wide})),
            text("## Figures"),
            figure(SLIDER, BUTTONS),
            text("## Game"),
            figure(PLAY, SAMPLE, SWITCHES),
        ]
    )


def test_a_handout_on_a_phone_and_on_paper(notebook, tmp_path):
    (path := tmp_path / "a.html").write_text(handout_html(notebook, tmp_path), "utf-8")
    with chromium() as browser, open_page(browser, path, PHONE, has_touch=True) as (page, problems):
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        expect(page.get_by_text("exactly")).to_be_hidden()
        page.get_by_text("Answer", exact=True).tap()
        expect(page.locator("details .math svg")).to_be_visible()

        page.get_by_text("Contents").tap()
        page.get_by_role("link", name="Game").tap()
        expect(page.get_by_role("heading", name="Game")).to_be_in_viewport()
        page.get_by_role("checkbox", name="age").tap()
        page.get_by_role("button", name="New sample").tap()
        page.get_by_role("slider", name="step").press("ArrowRight")
        expect_setting(page, 1, 2, 3, within="section:last-of-type")

        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        page.emulate_media(media="print")
        paper = " ".join(page.locator("main").inner_text().split())
        assert re.search(
            r"Answer ?see \[1\] at the end .* first tenth Game first tenth "
            r"Answers and details Maths \[1\] Answer It is , exactly\.$",
            paper,
        )
        assert paper.count("exactly") == 1

        page.evaluate("dispatchEvent(new Event('afterprint'))")
        page.emulate_media(media="screen")
        expect(page.locator("section summary")).to_have_text("Answer")
        expect(page.get_by_text("exactly")).to_be_visible()
        assert problems == []


@pytest.mark.sweep
def test_the_audit_finds_a_handouts_faults(notebook, tmp_path):
    (sound := tmp_path / "a.html").write_text(handout_html(notebook, tmp_path), "utf-8")
    faults = (
        text("## a\n<div style='width: 400px'>wide</div>"),
        text("## b\n" + ANSWER.replace("42", r"\no")),
    )
    (faulty := tmp_path / "b.html").write_text(handout(*faults), "utf-8")
    with chromium() as browser:
        assert audit(browser, sound) == []
        first, second = audit(browser, faulty)
    assert "(a): overflows" in first and "(b): maths error" in second


@pytest.mark.sweep
def test_the_pdf_is_a4_with_the_answers_on_a_page_of_their_own(tmp_path):
    require_chromium()
    Image.new("RGB", (1350, 630), "red").save(tmp_path / "a.png")
    answer = ANSWER.replace("It is", "![Red.](a.png) It is")
    nbformat.write(new_notebook(cells=[text(f"# Title\n\n{answer}")]), tmp_path / "a.ipynb")
    _, pdf = export([tmp_path / "a.ipynb"], tmp_path, kind="handout", pdf=True, run=False)
    assert b"/Width 1350" in pdf.read_bytes()
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf.read_bytes())
    assert np.array(boxes, dtype=float) * 25.4 / 72 == pytest.approx(
        np.array([[210, 297]] * 2), abs=0.5
    )


@pytest.mark.sweep
def test_on_paper_a_tall_picture_shrinks_and_a_question_stays_with_its_output(tmp_path):
    def box(millimetres):
        return f"<div style='height: {millimetres}mm'>.</div>"

    require_chromium()
    Image.new("RGB", (400, 4000), "red").save(tmp_path / "a.png")
    # A page holds 265 mm. The question would fit on the first, and pushes the last box to a third.
    output = code("", shown({"text/html": box(200)}))
    last = text(f"<div style='break-inside: avoid'>{box(60)}</div>")
    cells = [text("![Red.](a.png)"), text("> Will it rise?"), output, last]
    nbformat.write(new_notebook(cells=cells), tmp_path / "a.ipynb")
    _, pdf = export([tmp_path / "a.ipynb"], tmp_path, kind="handout", pdf=True, run=False)
    assert pdf.read_bytes().count(b"/MediaBox") == 3


def test_markdown_says_what_the_notebook_said():
    source = (
        "## A *b* `c`\n\n> **Predict.** $x$?\n>\n> more\n\n3. one\n4. two\n   - [in](https://a.invalid)\n\n"
        "| a | b |\n| --- | --- |\n| 1 | ~~2~~ |\n\n"
        "````python\nprint('```')\n````\n\n$$\nx^2\n$$\n\n---\n\n" + ANSWER
    )
    assert markdown(text(source), end=".hackmd.md") == source.replace("two\n", "two\n\n")


def test_zenn_gets_its_own_folds():
    nested = f"<details><summary>Proof</summary>\n\n{ANSWER}\n\n</details>"
    assert markdown(text(nested), end=".zenn.md") == (
        "::::details Proof\n\n:::details Answer\n\nIt is $42$, **exactly**.\n\n:::\n\n::::"
    )


INLINE = r"\{a\}_i * \|b\|_{j} < c\,|d|*[e](f) \text{ 5\%}"
DISPLAY = "\\begin{align*} a &= b % why\n\\\\[2pt]\n- \\operatorname*{min} c \\end{align*}"


def test_qiita_gets_tex_where_markdown_leaves_it_alone():
    source = f"${INLINE}$\n$$\n{DISPLAY}\n$$\n\n| a |\n|---|\n| ${INLINE}$ |"
    posted = parse(MarkdownIt().enable("table").render(markdown(text(source))))
    assert [tag.text.strip() for tag in posted.select("code")] == [INLINE, DISPLAY, INLINE]
    assert posted.p.text == f"${INLINE}$" and posted.select("pre .language-math")


def test_zenn_and_hackmd_get_tex_as_it_was_written():
    source = f"${INLINE}$\n\n$$\n{DISPLAY}\n$$"
    assert markdown(text(source), end=".zenn.md") == source
    one_line = DISPLAY.replace("% why\n", "").replace("\n", " ")
    assert markdown(text(source), end=".hackmd.md") == source.replace(DISPLAY, one_line)


def test_any_text_in_a_table_stays_text_in_markdown():
    rng = np.random.default_rng(0)
    pieces = [*"*_`[]()<>|~&#!\\a1", "&amp;", "<b>", "**"]
    names = ["".join(rng.choice(pieces, 6)) for _ in range(200)]
    html = f"<div class='mathjax_ignore'>{pd.DataFrame({'n': names}).to_html(index=False)}</div>"
    posted = parse(to_html(markdown(code("", shown({"text/html": html})))))
    assert [cell.text for cell in posted.select("td")] == names


def test_merged_headings_repeat_in_markdown():
    both = pd.MultiIndex.from_product([["x"], ["a", "b"]])
    table = pd.DataFrame([[1, 2], [3, 4]], index=both, columns=both).to_html()
    assert markdown(code("", shown({"text/html": table}))).splitlines() == [
        "|  |  | x a | x b |",
        "| --- | --- | --- | --- |",
        "| x | a | 1 | 2 |",
        "| x | b | 3 | 4 |",
    ]


def test_an_answers_attached_picture_is_a_file_in_markdown():
    answer = ANSWER.replace("It is", "![A dot.](attachment:a.png)\n\nIt is")
    cell = text(answer, "subslide", attachments={"a.png": {"image/png": "AAAA"}})
    files = article.files("a", handout(cell))
    assert files["a_pictures/figure-01.png"] == bytes(3)
    for end in article.SITES:
        assert "\n\n![A dot.](a_pictures/figure-01.png)\n\n" in files[f"a{end}"].decode()


def test_key_frames_that_would_give_an_answer_away_are_folded():
    def frames(*cells):
        page = sections(handout(*cells))
        return words(page, ".strip > figure"), words(page, ".strip > details figure")

    live, other = figure(SLIDER, SWITCHES), figure(SLIDER, SWITCHES)
    keys = ["first", "tenth"]
    opening = "i = 10, inputs = {dose}"
    assert frames(live, text(ANSWER)) == ([opening], keys)
    assert frames(live, text("## Its answer"), text(ANSWER)) == ([opening], keys)
    assert frames(text(ANSWER), live) == (keys, [])
    assert frames(live, text("## Next"), other, text(ANSWER)) == ([*keys, opening], keys)
    assert frames(figure(PLAY, PLAY), text(ANSWER)) == (["first"], ["tenth"])  # it opens on one

    tenth = sections(handout(live)).select(".strip img")[1]["src"]
    illustrated = text(ANSWER.replace("It is", f"![]({tenth})"))
    assert frames(live, illustrated) == ([opening], ["first"])  # and the tenth is printed once

    shown, folded = markdown(live, text(ANSWER)).split("<details>", 1)
    assert (shown.count("!["), folded.count("![")) == (1, 2)


def test_a_live_figure_is_a_strip_of_pictures_in_markdown():
    files = article.files("a b", handout(figure(SLIDER, BUTTONS)))
    assert files["a b.md"].decode().split("\n\n") == [
        "**first**",
        "![One colour.](a%20b_pictures/figure-01.png)",
        "**tenth**",
        "![One colour.](a%20b_pictures/figure-02.png)\n",
    ]
    assert files["a b_pictures/figure-02.png"].startswith(b"\x89PNG")
